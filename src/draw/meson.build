draw_deps = [core, pangocairo, gdk_pixbuf]

# The web page has these too, and its own text layouts and pictures.
portable_draw_sources = files('pb-draw-text.c', 'pb-draw.c', 'pb-layer.c', 'pb-theme.c', 'pb-view.c')

draw_lib = static_library('pb-draw', portable_draw_sources,
  'pb-band-edit.c',
  'pb-caption.c',
  'pb-chart-line.c',
  'pb-chart.c',
  'pb-contact-sheet.c',
  'pb-diff-picture.c',
  'pb-picture-folder.c',
  'pb-picture.c',
  'pb-render.c',
  'pb-sound.c',
  'pb-text-layout.c',
  'pb-tints.c',
  'pb-trace.c',
  dependencies: [draw_deps, formats],
)

draw = declare_dependency(link_with: draw_lib, include_directories: '.', dependencies: draw_deps)

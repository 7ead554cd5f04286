draw_deps = [core, pangocairo, gdk_pixbuf]

# The web page has these too, and its own text, layers and pictures.
portable_draw_sources = files('pb-draw.c', 'pb-theme.c', 'pb-view.c')

draw_lib = static_library('pb-draw', portable_draw_sources,
  'pb-caption.c',
  'pb-chart.c',
  'pb-contact-sheet.c',
  'pb-diff-picture.c',
  'pb-draw-text.c',
  'pb-layer.c',
  'pb-picture-folder.c',
  'pb-picture.c',
  'pb-render.c',
  'pb-sound.c',
  'pb-tints.c',
  'pb-trace.c',
  dependencies: [draw_deps, formats],
)

draw = declare_dependency(link_with: draw_lib, include_directories: '.', dependencies: draw_deps)

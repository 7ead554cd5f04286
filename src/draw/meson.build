draw_deps = [core, pangocairo, gdk_pixbuf]

draw_lib = static_library('pb-draw',
  'pb-caption.c',
  'pb-chart.c',
  'pb-contact-sheet.c',
  'pb-diff-picture.c',
  'pb-draw-text.c',
  'pb-draw.c',
  'pb-layer.c',
  'pb-picture-folder.c',
  'pb-picture.c',
  'pb-render.c',
  'pb-theme.c',
  'pb-tints.c',
  'pb-trace.c',
  'pb-view.c',
  dependencies: [draw_deps, formats],
)

draw = declare_dependency(link_with: draw_lib, include_directories: '.', dependencies: draw_deps)

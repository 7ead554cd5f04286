sources = files(
  'pb-application.c',
  'pb-window-files.c',
  'pb-window-formats.c',
  'pb-window-load.c',
  'pb-window-notices.c',
  'pb-window-open.c',
  'pb-window-paste.c',
  'pb-window-results.c',
  'pb-window-state.c',
  'pb-window-views.c',
  'pb-window.c',
)

templates += [
  'window/pb-window.ui',
]

sources = files(
  'pb-export-dialog.c',
  'pb-generate-dialog.c',
  'pb-import-dialog.c',
  'pb-obstacle-list.c',
  'pb-preferences.c',
  'pb-shortcuts-window.c',
)

templates += [
  'dialogs/pb-export-dialog.ui',
  'dialogs/pb-generate-dialog.ui',
  'dialogs/pb-import-dialog.ui',
  'dialogs/pb-preferences.ui',
  'dialogs/pb-shortcuts-window.ui',
]

sources = files(
  'pb-adapter-group.c',
  'pb-export-consent.c',
  'pb-export-dialog.c',
  'pb-generate-dialog.c',
  'pb-import-dialog.c',
  'pb-level-summary.c',
  'pb-obstacle-list.c',
  'pb-preferences.c',
  'pb-question-list.c',
  'pb-question-row.c',
  'pb-setup-dialog.c',
  'pb-setup-preview.c',
  'pb-shortcuts-window.c',
)

templates += [
  'dialogs/pb-export-dialog.ui',
  'dialogs/pb-generate-dialog.ui',
  'dialogs/pb-import-dialog.ui',
  'dialogs/pb-preferences.ui',
  'dialogs/pb-question-row.ui',
  'dialogs/pb-setup-dialog.ui',
  'dialogs/pb-setup-preview.ui',
  'dialogs/pb-shortcuts-window.ui',
]

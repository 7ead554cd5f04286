sources = files(
  'pb-level-browser-actions.c',
  'pb-level-browser-drag.c',
  'pb-level-browser.c',
  'pb-level-selection.c',
  'pb-renumber-dialog.c',
)

templates += [
  'levels/pb-level-menu.ui',
  'levels/pb-renumber-dialog.ui',
]

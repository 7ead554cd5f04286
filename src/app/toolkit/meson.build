sources = files(
  'pb-accessibility-fixes.c',
  'pb-latin-keys.c',
  'pb-menu-anchor.c',
  'pb-second-button.c',
  'pb-toolkit-fixes.c',
)

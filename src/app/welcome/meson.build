sources = files(
  'pb-draft-row.c',
  'pb-game-card.c',
  'pb-recent-files.c',
  'pb-sample-packs.c',
  'pb-welcome.c',
)

templates += [
  'welcome/pb-draft-row.ui',
  'welcome/pb-game-card.ui',
  'welcome/pb-welcome.ui',
]

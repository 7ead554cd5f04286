sources = files(
  'pb-level-list.c',
  'pb-level-row.c',
)

templates += [
  'sidebar/pb-level-list.ui',
  'sidebar/pb-level-row.ui',
]

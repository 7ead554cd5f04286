sources = files(
  'pb-figure-text.c',
  'pb-marks.c',
  'pb-verdict-bar.c',
)

templates += [
  'verdict/pb-verdict-bar.ui',
]

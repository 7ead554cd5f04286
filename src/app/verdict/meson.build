sources = files(
  'pb-mark-slot.c',
  'pb-marks.c',
  'pb-verdict-bar.c',
)

templates += [
  'verdict/pb-verdict-bar.ui',
]

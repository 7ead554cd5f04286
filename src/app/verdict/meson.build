sources = files(
  'pb-figure-text.c',
  'pb-marks.c',
  'pb-measure-picker.c',
  'pb-tuning-view.c',
  'pb-verdict-bar.c',
)

templates += [
  'verdict/pb-measure-picker.ui',
  'verdict/pb-tuning-view.ui',
  'verdict/pb-verdict-bar.ui',
]

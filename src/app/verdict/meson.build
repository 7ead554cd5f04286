sources = files(
  'pb-figure-text.c',
  'pb-marks.c',
  'pb-tuning-view.c',
  'pb-measure-picker.c',
  'pb-verdict-bar.c',
)

templates += [
  'verdict/pb-tuning-view.ui',
  'verdict/pb-measure-picker.ui',
  'verdict/pb-verdict-bar.ui',
]

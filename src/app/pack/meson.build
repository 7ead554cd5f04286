sources = files(
  'pb-calibration-bar.c',
  'pb-pack-cell.c',
  'pb-pack-column.c',
  'pb-pack-survey.c',
  'pb-pack-table.c',
  'pb-pack-view-csv.c',
  'pb-pack-view-curve.c',
  'pb-pack-view-ramp.c',
  'pb-pack-view-sort.c',
  'pb-pack-view-targets.c',
  'pb-pack-view.c',
  'pb-people-figure.c',
  'pb-target-curve-panel.c',
  'pb-tune-dialog.c',
  'pb-tuned-number-row.c',
  'pb-tuning-list.c',
)

templates += [
  'pack/pb-calibration-bar.ui',
  'pack/pb-pack-table.ui',
  'pack/pb-pack-view.ui',
  'pack/pb-target-curve-panel.ui',
  'pack/pb-tune-dialog.ui',
  'pack/pb-tuned-number-row.ui',
]

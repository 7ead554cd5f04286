# The web page has these too.
portable_analysis_sources = files('pb-autoplay.c', 'pb-tally.c')

analysis_lib = static_library('pb-analysis', portable_analysis_sources,
  'pb-batch.c',
  'pb-compare.c',
  'pb-curve.c',
  'pb-diff.c',
  'pb-estimate.c',
  'pb-export-gate.c',
  'pb-find-run.c',
  'pb-generate.c',
  'pb-heat.c',
  'pb-histogram.c',
  'pb-measure.c',
  'pb-solve.c',
  'pb-sweep.c',
  'pb-time-series.c',
  'pb-tune.c',
  'pb-upgrade-report.c',
  'pb-work.c',
  'players/pb-bot-profile.c',
  'players/pb-calibration.c',
  'players/pb-regression.c',
  dependencies: formats,
)

analysis = declare_dependency(
  link_with: analysis_lib,
  include_directories: ['.', 'players'],
  dependencies: core,
)

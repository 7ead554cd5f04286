analysis_lib = static_library('pb-analysis',
  'pb-autoplay.c',
  'pb-batch.c',
  'pb-compare.c',
  'pb-curve.c',
  'pb-diff.c',
  'pb-generate.c',
  'pb-histogram.c',
  'pb-solve.c',
  'pb-sweep.c',
  'pb-tally.c',
  'pb-tune.c',
  'pb-work.c',
  dependencies: core,
)

analysis = declare_dependency(link_with: analysis_lib, include_directories: '.', dependencies: core)

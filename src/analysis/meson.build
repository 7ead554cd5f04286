analysis_lib = static_library('pb-analysis',
  'pb-autoplay.c',
  'pb-batch.c',
  'pb-solve.c',
  'pb-tally.c',
  dependencies: core,
)

analysis = declare_dependency(link_with: analysis_lib, include_directories: '.', dependencies: core)

# The web page has all of these too.
play_sources = files(
  'pb-attempt.c',
  'pb-held-keys.c',
  'pb-moment.c',
  'pb-outcome.c',
  'pb-seat-inputs.c',
)

play_lib = static_library('pb-play', play_sources, 'pb-rerun.c', dependencies: [analysis, draw])
play = declare_dependency(
  link_with: play_lib,
  include_directories: '.',
  dependencies: [analysis, draw],
)

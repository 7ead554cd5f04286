core_deps = [gio, json_glib, libm]
core_includes = include_directories('.', 'base', 'json', 'model', 'play')

configure_file(
  output: 'pb-program-config.h',
  configuration: {
    'PB_BINDIR': '"@0@"'.format(get_option('bindir')),
    'PB_PREFIX': '"@0@"'.format(get_option('prefix')),
  },
)

# These need no operating system, so the web page has them too.
portable_core_sources = files(
  'base/pb-data-url.c',
  'base/pb-error.c',
  'base/pb-progress.c',
  'base/pb-text.c',
  'json/pb-json-guard.c',
  'json/pb-json-parse.c',
  'json/pb-json-write.c',
  'json/pb-json.c',
  'json/pb-keys.c',
  'json/pb-reader.c',
  'model/pb-board-limit.c',
  'model/pb-game.c',
  'model/pb-geometry.c',
  'model/pb-grid-text.c',
  'model/pb-grid.c',
  'model/pb-keep.c',
  'model/pb-level-entry.c',
  'model/pb-level-targets.c',
  'model/pb-level.c',
  'model/pb-metric.c',
  'model/pb-pack.c',
  'model/pb-param.c',
  'model/pb-problem.c',
  'model/pb-version.c',
  'play/pb-campaign.c',
  'play/pb-recording.c',
  'play/pb-report.c',
  'play/pb-run.c',
  'play/pb-script.c',
  'play/pb-test.c',
)

core_lib = static_library('pb-core', portable_core_sources, 'base/pb-file.c', 'base/pb-program.c',
  include_directories: core_includes,
  dependencies: core_deps,
)

core = declare_dependency(
  link_with: core_lib,
  include_directories: core_includes,
  dependencies: core_deps,
)

core_deps = [gio, json_glib, libm]

core_lib = static_library('pb-core',
  'pb-error.c',
  'pb-export.c',
  'pb-file.c',
  'pb-game.c',
  'pb-geometry.c',
  'pb-import.c',
  'pb-json-parse.c',
  'pb-json-write.c',
  'pb-json.c',
  'pb-level.c',
  'pb-pack.c',
  'pb-param.c',
  'pb-problem.c',
  'pb-reader.c',
  'pb-report.c',
  'pb-run.c',
  'pb-script.c',
  'pb-tape.c',
  'pb-test.c',
  'pb-text.c',
  dependencies: core_deps,
)

core = declare_dependency(link_with: core_lib, include_directories: '.', dependencies: core_deps)

# Only the rules are linked. The command line's header names the views, but "merge" uses none.
fuzz_deps = [rules, analysis, games.partial_dependency(compile_args: true, includes: true)]

fuzz_lib = static_library('fuzz', 'fuzz-mutate.c', 'fuzz-targets.c', cli_merge_sources,
  include_directories: '../../src/cli',
  dependencies: fuzz_deps,
)

test('fuzz',
  executable('test-fuzz', 'test-fuzz.c',
    c_args: '-DFUZZ_CORPUS="@0@"'.format(meson.current_source_dir() / 'corpus'),
    link_with: fuzz_lib,
    dependencies: rules,
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 120,
)

# Compiled even without libFuzzer, so that the compiler's warnings and the linter reach it.
fuzz_main = static_library('fuzz-main', 'fuzz-main.c', dependencies: rules)

if get_option('fuzz')
  executable('fuzzer',
    link_whole: fuzz_main,
    link_args: '-fsanitize=fuzzer',
    link_with: fuzz_lib,
    dependencies: rules,
  )
endif

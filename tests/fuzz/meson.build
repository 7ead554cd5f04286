fuzz_lib = static_library('fuzz', 'fuzz-mutate.c', 'fuzz-targets.c', cli_merge_sources,
  include_directories: '../../src/cli',
  dependencies: games,
)

test('fuzz',
  executable('test-fuzz', 'test-fuzz.c',
    c_args: '-DFUZZ_CORPUS="@0@"'.format(meson.current_source_dir() / 'corpus'),
    link_with: fuzz_lib,
    dependencies: games,
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 120,
)

# Compiled even without libFuzzer, so that the compiler's warnings and the linter reach it.
fuzz_main = static_library('fuzz-main', 'fuzz-main.c', dependencies: games)

if get_option('fuzz')
  executable('fuzzer',
    link_whole: fuzz_main,
    link_args: '-fsanitize=fuzzer',
    link_with: fuzz_lib,
    dependencies: games,
  )
endif

# Run with "meson test --benchmark -v". Each prints its figures. Only a ratio within
# one run can fail, and the stated limits on refusing oversized input and on suggestions.

benchmark('adapters',
  executable('bench-adapters', 'bench-adapters.c', dependencies: [test_support, adapters]),
  timeout: 300,
)

benchmark('batch',
  executable('bench-batch', 'bench-batch.c', dependencies: test_support),
  timeout: 300,
)

benchmark('farmix',
  executable('bench-farmix', 'bench-farmix.c', dependencies: games),
  timeout: 120,
)

benchmark('limits',
  executable('bench-limits', 'bench-limits.c', dependencies: [test_support, adapters]),
  timeout: 120,
)

# The baseline lies outside the project, and is built as its own header says: with -O2 alone.
match3_baseline_source = meson.project_source_root() / '..' / 'shared' / 'bench' / 'match3-baseline.c'
match3_baseline = []

if import('fs').is_file(match3_baseline_source)
  match3_baseline = custom_target('match3-baseline',
    input: match3_baseline_source,
    output: 'match3-baseline',
    command: [cc.cmd_array(), '-O2', '@INPUT@', '-o', '@OUTPUT@'],
  )
endif

benchmark('match3',
  executable('bench-match3', 'bench-match3.c', dependencies: games),
  args: match3_baseline,
  timeout: 120,
)

benchmark('match3-mechanics',
  executable('bench-match3-mechanics', 'bench-match3-mechanics.c', dependencies: games),
  timeout: 120,
)

benchmark('path',
  executable('bench-path', 'bench-path.c', '../games/path/path-big-level.c',
    include_directories: '../games/path',
    dependencies: [games, game_deps['path']],
  ),
  timeout: 120,
)

benchmark('pointer-move',
  executable('bench-pointer-move', 'bench-pointer-move.c',
    dependencies: [test_support, game_deps['path']],
  ),
  timeout: 120,
)

benchmark('release', test_python,
  args: [files('bench-release.py'), cli],
  timeout: 900,
)

benchmark('replay',
  executable('bench-replay', 'bench-replay.c', dependencies: test_support),
  timeout: 300,
)

big_pack = declare_dependency(
  link_with: static_library('big-pack', 'big-pack.c', dependencies: test_support),
  include_directories: '.',
  dependencies: test_support,
)

benchmark('scale',
  executable('bench-scale', 'bench-scale.c', dependencies: big_pack),
  timeout: 600,
)

benchmark('suggest',
  executable('bench-suggest', 'bench-suggest.c', dependencies: test_support),
  timeout: 900,
)

benchmark('tetris',
  executable('bench-tetris', 'bench-tetris.c', dependencies: [games, game_deps['rogue-tetris']]),
  timeout: 120,
)

benchmark('thuai6-check',
  executable('bench-thuai6-check', 'bench-thuai6-check.c',
    dependencies: [games, game_deps['thuai6']],
  ),
  timeout: 120,
)

benchmark('thuai6-view',
  executable('bench-thuai6-view', 'bench-thuai6-view.c', dependencies: [games, game_deps['thuai6']]),
  timeout: 120,
)

benchmark('thuai6-bots',
  executable('bench-thuai6-bots', 'bench-thuai6-bots.c', dependencies: [games, game_deps['thuai6']]),
  timeout: 120,
)

if has_web
  benchmark('page', find_program('env'),
    args: ['node', '--test-reporter=spec', files('bench-page.js')],
    depends: cli,
    env: {'PB_BUILD_DIR': meson.project_build_root()},
    timeout: 600,
  )
endif

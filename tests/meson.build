test_env = environment({
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
})
# In front, so that the caller's own options win.
test_env.prepend('LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
)
test_env.prepend('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

test_support = declare_dependency(
  link_with: static_library('test-support', 'support.c',
    c_args: [
      '-DTEST_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
      '-DTEST_CLI="@0@"'.format(cli.full_path()),
    ],
    dependencies: games,
  ),
  include_directories: '.',
  dependencies: games,
)

# Each topic is test-NAME.c. Only a game's own tests see its headers.
engine_tests = {
  'analysis': {},
  'cli': {},
  'cli-analysis': {},
  'contract': {},
  'export': {},
  'file': {},
  'history': {},
  'json': {},
  'match3-analysis': {'game': 'match3'},
  'match3-editor': {'game': 'match3'},
  'match3-reference': {'game': 'match3', 'sources': ['match3-reference.c']},
  'match3-rules': {'game': 'match3'},
  'match3-solve': {'game': 'match3', 'sources': ['match3-reference.c']},
  'pack': {},
  'path-analysis': {'game': 'path'},
  'path-editor': {'game': 'path'},
  'path-formats': {'game': 'path'},
  'path-generate': {'game': 'path'},
  'path-rules': {'game': 'path'},
  'real-time': {'sources': ['race-game.c']},
  'thuai6-controls': {'game': 'thuai6'},
  'thuai6-check': {'game': 'thuai6'},
  'thuai6-formats': {'game': 'thuai6'},
  'thuai6-generate': {'game': 'thuai6'},
  'thuai6-editor': {'game': 'thuai6'},
  'thuai6-survey': {'game': 'thuai6'},
  'thuai6-bots': {'game': 'thuai6', 'sources': ['thuai6-arena.c']},
  'thuai6-combat': {'game': 'thuai6', 'sources': ['thuai6-arena.c']},
  'thuai6-moving': {'game': 'thuai6', 'sources': ['thuai6-arena.c']},
  'thuai6-props': {'game': 'thuai6', 'sources': ['thuai6-arena.c']},
  'thuai6-skills': {'game': 'thuai6', 'sources': ['thuai6-arena.c']},
  'thuai6-work': {'game': 'thuai6', 'sources': ['thuai6-arena.c']},
}

foreach name, options : engine_tests
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), options.get('sources', []),
      dependencies: [test_support, game_deps.get(options.get('game', ''), [])],
    ),
    depends: cli,
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach

subdir('bench')

if get_option('app')
  subdir('window')
endif

test_env = environment({
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/app',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
})
# In front, so that the caller's own options win.
test_env.prepend('LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
)
test_env.prepend('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

vector_env = test_env
vector_env.append('LSAN_OPTIONS',
  'suppressions=' + meson.current_source_dir() / 'lsan-vector.supp',
)

test_support = declare_dependency(
  link_with: static_library('test-support', 'random-edits.c', 'support.c',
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
  'contact-sheet': {'env': vector_env},
  'contract': {},
  'course': {},
  'editing': {},
  'export': {},
  'export-folder': {},
  'export-gate': {},
  'farmix-check': {'game': 'farmix'},
  'farmix-editor': {'game': 'farmix'},
  'farmix-formats': {'game': 'farmix'},
  'farmix-properties': {'game': 'farmix'},
  'farmix-rules': {'game': 'farmix'},
  'farmix-unity': {'game': 'farmix'},
  'farmix-view': {'game': 'farmix'},
  'farmix-bots': {'game': 'farmix'},
  'figures': {},
  'file': {},
  'fixtures': {},
  'folder': {},
  'history': {},
  'import': {},
  'input': {'env': vector_env},
  'json': {},
  'limits': {'sources': ['oversized.c']},
  'match3-analysis': {'game': 'match3'},
  'match3-bots': {'game': 'match3'},
  'match3-check': {'game': 'match3'},
  'match3-editor': {'game': 'match3'},
  'match3-view': {'game': 'match3'},
  'match3-mechanics': {'game': 'match3'},
  'match3-generate': {'game': 'match3'},
  'match3-layered-solve': {'game': 'match3'},
  'match3-reference': {'game': 'match3', 'sources': ['match3-reference.c']},
  'match3-rows': {'game': 'match3'},
  'match3-text': {'game': 'match3'},
  'match3-rules': {'game': 'match3'},
  'match3-samples': {},
  'match3-solve': {'game': 'match3', 'sources': ['match3-reference.c']},
  'output': {'env': vector_env},
  'pack': {},
  'path-analysis': {'game': 'path'},
  'path-editor': {'game': 'path'},
  'path-formats': {'game': 'path'},
  'path-generate': {'game': 'path'},
  'path-layouts': {},
  'path-rules': {'game': 'path'},
  'path-samples': {},
  'real-time': {'sources': ['race-game.c']},
  'tetris-rules': {'game': 'rogue-tetris', 'sources': ['tetris-scene.c']},
  'tetris-upgrades': {'game': 'rogue-tetris', 'sources': ['tetris-scene.c']},
  'tetris-generate': {'game': 'rogue-tetris'},
  'tetris-solve': {'game': 'rogue-tetris'},
  'upgrades': {},
  'table': {},
  'tetris-check': {'game': 'rogue-tetris'},
  'tetris-editor': {'game': 'rogue-tetris'},
  'tetris-view': {'game': 'rogue-tetris'},
  'thuai6-controls': {'game': 'thuai6'},
  'thuai6-check': {'game': 'thuai6'},
  'thuai6-formats': {'game': 'thuai6'},
  'thuai6-generate': {'game': 'thuai6'},
  'thuai6-editor': {'game': 'thuai6'},
  'thuai6-tiled': {'game': 'thuai6'},
  'thuai6-survey': {'game': 'thuai6'},
  'tetris-bots': {'game': 'rogue-tetris'},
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
    env: options.get('env', test_env),
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach

# The system's Python comes first, since that is the one for which Debian installs jsonschema.
test_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
foreach name : ['manual', 'schemas']
  test(name, test_python,
    args: [files('test-@0@.py'.format(name)), cli],
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach

# Few systems have the German locale compiled, but most have its source.
german = []
locale_dir = meson.current_build_dir()
localedef = find_program('localedef', required: false)
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  german = custom_target(
    output: 'de_DE.UTF-8',
    command: [localedef, '--inputfile=de_DE', '--charmap=UTF-8', '@OUTPUT@'],
  )
endif
test('german', find_program('test-german'),
  args: [meson.project_source_root(), cli, locale_dir],
  depends: [german, translations],
  env: vector_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 300,
)

subdir('bench')
subdir('install')
subdir('fuzz')
subdir('library')

if get_option('app')
  subdir('window')
endif

test_env = environment({
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/app',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  # Without the adapters of whoever runs the tests.
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-data',
})
# In front, so that the caller's own options win.
test_env.prepend('LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/lsan.supp',
)
test_env.prepend('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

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
german_env = test_env
german_env.set('LOCPATH', locale_dir)

vector_env = test_env
vector_env.append('LSAN_OPTIONS',
  'suppressions=' + meson.current_source_dir() / 'support/lsan-vector.supp',
)

# Without a registry, so that a test can choose its own.
test_helpers = declare_dependency(
  link_with: static_library('test-support',
    'support/board-changes.c',
    'support/live-game.c', 'support/oversized.c', 'support/random-edits.c', 'support/saved-form.c',
    'support/support.c', 'support/testers.c',
    'support/tuning.c',
    c_args: [
      '-DTEST_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
      '-DTEST_CLI="@0@"'.format(cli.full_path()),
    ],
    dependencies: games.partial_dependency(compile_args: true, includes: true),
  ),
  include_directories: 'support',
)
test_support = declare_dependency(dependencies: [test_helpers, games])

simulated_players = ['../../analysis/simulated-players.c']
match3_reference = [
  'match3-random-level.c',
  'match3-reference-fall.c',
  'match3-reference-json.c',
  'match3-reference.c',
]

# Each topic is FOLDER/test-NAME.c. Only a game's own tests see its headers.
engine_tests = {
  'adapters': {
    'adapter-errors': {'sources': ['pond.c']},
    'adapters': {'sources': ['pond.c']},
    'sandbox': {'env': german_env},
  },
  'analysis': {
    'analysis': {'sources': ['lottery.c']},
    'calibration': {'sources': ['simulated-players.c']},
    'goal-name': {},
    'curve': {},
    'live-table': {},
    'measures': {},
    'pass-rate': {'sources': ['simulated-players.c']},
    'results': {},
    'stars': {},
    'suggest': {},
    'time-series': {},
    'tuning': {'sources': ['lottery.c']},
    'export-gate': {},
    'upgrades': {},
  },
  'cli': {
    'cli': {},
    'cli-analysis': {},
    'cli-prediction': {},
    'cli-tune': {},
    'cli-suggest': {},
    'figures': {},
    'players': {},
    'targets': {},
  },
  'core': {
    'file': {},
    'fixtures': {},
    'grid': {},
    'json': {'env': german_env},
    'keep': {},
    'pack': {},
    'real-time': {'sources': ['race-game.c']},
    'version': {},
  },
  'draw': {
    'band-edit': {},
    'contact-sheet': {'env': vector_env},
  },
  'edit': {
    'cell-tools': {},
    'format-trial': {'adapters': true},
    'history': {},
    'keep-tool': {},
    'renumber': {},
  },
  'formats': {
    'export': {},
    'export-folder': {},
    'folder': {},
    'import': {},
    'input': {'env': vector_env},
    'interrupted': {'link_args': '-Wl,--wrap=fsync,--wrap=linkat,--wrap=renameat,--wrap=unlinkat'},
    'json-rewrite': {'sources': ['random-json.c']},
    'limits': {'adapters': true},
    'output': {'env': vector_env},
    'table': {},
    'unity-asset': {'sources': ['random-json.c']},
  },
  'games': {
    'contract': {'registry': 'with-example'},
    'editing': {'registry': 'with-example'},
    'suggestions': {},
  },
  'games/farmix': {
    'farmix-bots': {},
    'farmix-check': {},
    'farmix-editor': {},
    'farmix-formats': {},
    'farmix-properties': {},
    'farmix-rules': {},
    'farmix-unity': {},
    'farmix-view': {},
  },
  'games/match3': {
    'match3-analysis': {},
    'match3-bots': {},
    'match3-bots-shipped': {},
    'match3-calibration': {'sources': simulated_players},
    'match3-change': {},
    'match3-check': {'sources': match3_reference},
    'match3-defeats': {},
    'match3-editor': {},
    'match3-features': {},
    'match3-fix': {'sources': match3_reference},
    'match3-generate': {},
    'match3-gravity': {},
    'match3-layered-solve': {'sources': match3_reference},
    'match3-mechanics': {},
    'match3-reference': {'sources': match3_reference},
    'match3-rows': {},
    'match3-rules': {},
    'match3-samples': {},
    'match3-solve': {'sources': match3_reference},
    'match3-text': {},
    'match3-view': {},
  },
  'games/path': {
    'path-analysis': {},
    'path-calibration': {'sources': simulated_players},
    'path-editor': {},
    'path-features': {},
    'path-fix': {},
    'path-formats': {},
    'path-generate': {},
    'path-layouts': {},
    'path-mechanics': {},
    'path-mistakes': {},
    'path-pictures': {},
    'path-piece-tools': {},
    'path-reference': {'sources': ['path-reference.c']},
    'path-rules': {},
    'path-samples': {},
    'path-search': {'sources': ['path-big-level.c']},
    'path-vary': {},
    'path-view': {},
  },
  'games/rogue-tetris': {
    'tetris-bots': {},
    'tetris-change': {},
    'tetris-check': {},
    'tetris-editor': {},
    'tetris-generate': {},
    'tetris-rules': {'sources': ['tetris-scene.c']},
    'tetris-solve': {},
    'tetris-upgrades': {'sources': ['tetris-scene.c']},
    'tetris-view': {},
  },
  'games/thuai6': {
    'thuai6-bots': {'sources': ['thuai6-arena.c']},
    'thuai6-change': {},
    'thuai6-check': {},
    'thuai6-combat': {'sources': ['thuai6-arena.c']},
    'thuai6-controls': {},
    'thuai6-editor': {},
    'thuai6-formats': {},
    'thuai6-generate': {},
    'thuai6-moving': {'sources': ['thuai6-arena.c']},
    'thuai6-props': {'sources': ['thuai6-arena.c']},
    'thuai6-skills': {'sources': ['thuai6-arena.c']},
    'thuai6-survey': {},
    'thuai6-tiled': {},
    'thuai6-work': {'sources': ['thuai6-arena.c']},
  },
  'play': {
    'attempt': {},
    'rerun': {},
  },
}

foreach folder, topics : engine_tests
  foreach name, options : topics
    test_sources = []
    foreach source : ['test-@0@.c'.format(name)] + options.get('sources', [])
      test_sources += folder / source
    endforeach
    test(name,
      executable('test-' + name, test_sources,
        dependencies: [
          test_helpers,
          registries[options.get('registry', 'whole')],
          game_deps.get(folder.split('/')[-1], []),
          folder == 'adapters' or options.get('adapters', false) ? adapters : [],
          folder == 'play' ? play : [],
        ],
        link_args: options.get('link_args', []),
      ),
      depends: [cli, german],
      env: options.get('env', test_env),
      protocol: 'tap',
      suite: 'engine',
      timeout: 480,
    )
  endforeach
endforeach

# Each topic is adapters/test-NAME.lua.
lua_tests = [
  'arrow-forms',
  'arrow-guess',
  'arrow-layouts',
  'arrows',
  'format',
  'fumen',
  'goals',
  'grid',
  'guess-cases',
  'guess-edits',
  'guess-frame',
  'guess-goals',
  'guess-grid',
  'guess-values',
  'match3-kit',
  'shipped-grids',
  'text',
]

executable('simulate-testers', 'analysis/simulate-testers.c', dependencies: test_support)

run_lua = executable('run-lua', 'adapters/run-lua.c', dependencies: [test_support, adapters])
foreach name : lua_tests
  test('lua-' + name, run_lua,
    args: files('adapters/test-@0@.lua'.format(name)),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach

# The system's Python comes first, since that is the one for which Debian installs jsonschema.
test_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
foreach name : ['manual', 'schemas']
  test(name, test_python,
    args: [files('cli/test-@0@.py'.format(name)), cli],
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach

test('german', find_program('cli/test-german'),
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
subdir('web')

if get_option('app')
  subdir('app')
endif

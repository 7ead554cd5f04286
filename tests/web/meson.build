# Each topic is test-NAME.js, for node:test. support.js tells it where the build's programs are.
node_tests = [
  'engine',
  'i18n',
  'memory',
  'parity',
  'runtime',
  'sound',
]
# These also import browser.js, which needs Chromium and "npm ci".
browser_tests = [
  'canvas',
  'games',
  'page',
  'stage',
]

if not has_web
  test('web', find_program('echo'),
    args: '1..0 # SKIP the build has no web feature',
    protocol: 'tap',
    suite: 'web',
  )
  subdir_done()
endif

# All but the probes are compiled natively too, so that the results can be compared.
test_objects = {}
foreach name : ['exercise-glib', 'figures', 'probes', 'replay', 'scenes']
  test_objects += {
    name: custom_target(input: name + '.c', output: name + '.o', depfile: name + '.d',
      command: wasm_compile,
    ),
  }
endforeach

test_modules = {'runtime': wasm_objects['runtime'] + wasm_objects['shared'] + test_objects['exercise-glib']}
game_test_objects = [test_objects['figures'], test_objects['replay'], test_objects['scenes']]
foreach game, objects : web_objects
  test_modules += {game: objects + game_test_objects}
endforeach

web_test_needs = [cli]
foreach name, objects : test_modules
  web_test_needs += custom_target(
    input: objects + test_objects['probes'],
    output: 'test-@0@.wasm'.format(name),
    command: [wasm_link, '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free'],
    build_by_default: true,
  )
endforeach

wasm_header = include_directories('../../src/web/runtime')
web_test_needs += [
  executable('draw-scenes', 'draw-scenes.c', 'figures.c', 'replay.c', 'scenes.c',
    dependencies: [test_support, play],
    include_directories: wasm_header,
  ),
  executable('list-runs', 'list-runs.c', 'replay.c',
    dependencies: [test_helpers, registries['with-example']],
    include_directories: wasm_header,
  ),
  executable('print-exercise', 'print-exercise.c', 'exercise-glib.c',
    dependencies: core,
    include_directories: wasm_header,
  ),
]
foreach game, module : web_modules
  web_test_needs += module
endforeach

web_env = test_env
web_env.set('PB_BUILD_DIR', meson.project_build_root())
# Meson's TAP reader refuses Node's subtests and the details of its failures, so it goes by the exit
# status. CI counts the cases from the TAP, and people read the other report.
reporters = [
  '--test-reporter=tap', '--test-reporter-destination=stdout',
  '--test-reporter=spec', '--test-reporter-destination=stderr',
]
foreach name : node_tests + browser_tests
  # Node.js is looked for only now, so that building needs none.
  test('web-' + name, find_program('env'),
    args: ['node', reporters, files('test-@0@.js'.format(name))],
    depends: web_test_needs,
    env: web_env,
    suite: name in browser_tests ? ['web', 'browser'] : 'web',
    timeout: 600,
  )
endforeach

with_display = find_program('support/with-display')

# Optional, so that whoever only builds the program does not need it.
xtest = [dependency('x11'), dependency('xtst', required: false, disabler: true)]
fake_input = declare_dependency(
  link_with: static_library('test-fake-input', 'support/fake-input.c',
    dependencies: [test_support, xtest],
  ),
  include_directories: 'support',
  dependencies: xtest,
)

driver = declare_dependency(
  link_with: static_library('test-driver',
    'support/driver.c', 'support/driver-input.c', 'support/driver-wait.c',
    'support/results-driver.c', 'support/setup-driver.c',
    dependencies: [app_deps, app.partial_dependency(includes: true), fake_input, test_support],
  ),
  dependencies: [app, fake_input, test_support],
)

# Each topic is test-NAME.c.
window_topics = [
  'access',
  'analysis',
  'arrow-pack',
  'compare',
  'defeats',
  'curve',
  'disk',
  'drafts',
  'episode',
  'export',
  'farmix',
  'figures',
  'files',
  'first-steps',
  'format-setup',
  'gallery',
  'generate',
  'import',
  'judging',
  'keyboards',
  'layout',
  'levels',
  'match3',
  'match3-mechanics',
  'opening',
  'own-formats',
  'path',
  'path-mechanics',
  'people',
  'prediction',
  'results',
  'results-store',
  'resume',
  'selection',
  'settings',
  'shortcuts',
  'sound',
  'stars',
  'strokes',
  'table',
  'target',
  'tetris',
  'thuai6',
  'toolkit',
  'tuning',
  'upgrades',
]

window_tests = {}
foreach name : window_topics
  window_tests += {
    name: executable('test-window-' + name, 'test-@0@.c'.format(name), dependencies: driver),
  }
  test('window-' + name, with_display,
    args: window_tests[name],
    env: test_env,
    is_parallel: false,
    protocol: 'tap',
    suite: 'window',
    timeout: 900,
  )
endforeach

test('window-100-levels', with_display,
  args: [window_tests['analysis'], '-m', 'slow', '-p', '/window/analysis/make-pack'],
  env: test_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'slow',
  timeout: 1200,
)

random_test = executable('test-window-random',
  'support/random-user.c', 'support/sandbox.c', 'test-random.c',
  dependencies: driver,
)
test('window-random', with_display,
  args: random_test,
  env: test_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'window',
  timeout: 600,
)
test('window-20000-events', with_display,
  args: [random_test, '-m', 'slow'],
  env: test_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'slow',
  timeout: 14400,
)

test('window-locale', find_program('env'),
  args: [
    'LOCPATH=' + locale_dir,
    with_display.full_path(),
    executable('test-window-locale', 'test-locale.c', dependencies: driver),
  ],
  depends: german,
  env: test_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'window',
  timeout: 900,
)

kill_test = executable('test-window-processes', 'test-processes.c',
  dependencies: [app, fake_input, test_support],
)
test('window-processes', with_display,
  args: [kill_test, playbench],
  env: test_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'window',
  timeout: 900,
)
test('window-100-kills', with_display,
  args: [kill_test, playbench, '-m', 'slow', '-p', '/window/processes/kill'],
  env: test_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'slow',
  timeout: 1800,
)

benchmark('window-frames', with_display,
  args: executable('bench-frames', 'bench/bench-frames.c', 'bench/stopwatch.c', dependencies: driver),
  env: test_env,
  timeout: 120,
)

benchmark('window-edit', with_display,
  args: executable('bench-edit', 'bench/bench-edit.c', 'bench/stopwatch.c', dependencies: driver),
  env: test_env,
  timeout: 600,
)

benchmark('window-heavy', with_display,
  args: executable('bench-heavy', 'bench/bench-heavy.c', 'bench/stopwatch.c', dependencies: driver),
  env: test_env,
  timeout: 120,
)

benchmark('window-process', with_display,
  args: [
    executable('bench-process', 'bench/bench-process.c',
      dependencies: [fake_input, test_support, dependency('xdamage')],
    ),
    playbench,
  ],
  env: test_env,
  timeout: 1800,
)

benchmark('window-scale', with_display,
  args: executable('bench-window-scale', 'bench/bench-scale.c', 'bench/stopwatch.c',
    dependencies: [driver, big_pack],
  ),
  env: test_env,
  timeout: 600,
)

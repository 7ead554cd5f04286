with_display = find_program('with-display')

driver = declare_dependency(
  link_with: static_library('test-driver', 'driver.c',
    dependencies: [app_deps, app.partial_dependency(includes: true), test_support],
  ),
  dependencies: [app, test_support],
)

window_tests = {}
foreach name : ['analysis', 'files', 'levels', 'match3', 'path', 'thuai6']
  window_tests += {
    name: executable('test-window-' + name, 'test-@0@.c'.format(name), dependencies: driver),
  }
  test('window-' + name, with_display,
    args: window_tests[name],
    env: test_env,
    is_parallel: false,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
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

benchmark('window-frames', with_display,
  args: executable('bench-frames', 'bench-frames.c', dependencies: driver),
  env: test_env,
  timeout: 120,
)

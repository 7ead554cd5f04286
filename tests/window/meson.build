with_display = find_program('with-display')

driver = declare_dependency(
  link_with: static_library('test-driver', 'driver.c', dependencies: [app_deps, app.partial_dependency(includes: true), test_support]),
  dependencies: [app, test_support],
)

foreach name : ['files', 'levels', 'match3', 'path']
  test('window-' + name, with_display,
    args: executable('test-window-' + name, 'test-@0@.c'.format(name), dependencies: driver),
    env: test_env,
    is_parallel: false,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

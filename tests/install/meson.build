test('install', find_program('test-install'),
  args: [
    meson.project_source_root(), meson.project_build_root(), get_option('prefix'),
    get_option('app').to_string(), has_web.to_string(),
  ],
  depends: [cli, libplaybench, data_targets, translations],
  env: test_env,
  # It opens a window, and other tests install from this build too.
  is_parallel: false,
  protocol: 'tap',
  suite: get_option('app') ? 'window' : 'engine',
  timeout: 300,
)

test('install-routes', find_program('test-routes'),
  args: meson.project_source_root(),
  is_parallel: false,
  protocol: 'tap',
  suite: 'slow',
  timeout: 3600,
)

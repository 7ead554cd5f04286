# These see the library as a game does: through its header alone.
test('library',
  executable('test-library', 'test-library.c', dependencies: [library, gio]),
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
)

# Built here too, so that the compiler's warnings and the linter reach it.
executable('example-game', meson.project_source_root() / 'docs/example/game.c',
  dependencies: library,
)

# A program that is built without the sanitizers cannot load a library that has them.
if get_option('b_sanitize') == 'none'
  test('installed-library', find_program('test-installed'),
    args: [meson.project_source_root(), meson.project_build_root(), get_option('prefix'), cli],
    depends: libplaybench,
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endif

benchmark('tetris',
  executable('bench-tetris', 'bench-tetris.c', dependencies: [games, game_deps['rogue-tetris']]),
  timeout: 120,
)

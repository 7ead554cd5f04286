benchmark('path',
  executable('bench-path', 'bench-path.c', dependencies: [games, game_deps['path']]),
  timeout: 120,
)

benchmark('thuai6-view',
  executable('bench-thuai6-view', 'bench-thuai6-view.c', dependencies: [games, game_deps['thuai6']]),
  timeout: 120,
)

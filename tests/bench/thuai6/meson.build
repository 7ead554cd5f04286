benchmark('thuai6-bots',
  executable('bench-thuai6-bots', 'bench-thuai6-bots.c', dependencies: [games, game_deps['thuai6']]),
  timeout: 120,
)

benchmark('thuai6-check',
  executable('bench-thuai6-check', 'bench-thuai6-check.c',
    dependencies: [games, game_deps['thuai6']],
  ),
  timeout: 120,
)

benchmark('farmix',
  executable('bench-farmix', 'bench-farmix.c', dependencies: games),
  timeout: 120,
)

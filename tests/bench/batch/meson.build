benchmark('batch',
  executable('bench-batch', 'bench-batch.c', dependencies: test_support),
  timeout: 300,
)

benchmark('limits',
  executable('bench-limits', 'bench-limits.c', '../../oversized.c',
    include_directories: '../..',
    dependencies: rules,
  ),
  timeout: 120,
)

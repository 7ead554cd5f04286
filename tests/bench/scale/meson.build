big_pack = declare_dependency(
  link_with: static_library('big-pack', 'big-pack.c', dependencies: test_support),
  include_directories: '.',
  dependencies: test_support,
)

benchmark('scale',
  executable('bench-scale', 'bench-scale.c', dependencies: big_pack),
  timeout: 600,
)

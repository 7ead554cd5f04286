libplaybench = shared_library('playbench', 'playbench-pack.c', 'playbench-run.c', 'playbench.c',
  dependencies: registries['library'],
  # Only what playbench.h declares is exported.
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'playbench.map',
  link_depends: 'playbench.map',
  version: '1.0.0',
  install: true,
  install_tag: 'library',
)

library = declare_dependency(link_with: libplaybench, include_directories: '.')

install_headers('playbench.h')

import('pkgconfig').generate(libplaybench,
  name: 'Playbench',
  filebase: 'playbench',
  description: 'The rules of Playbench’s games, and its level packs',
)

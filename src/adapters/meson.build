lua = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>= 5.4', '< 5.5'], include_type: 'system')

adapter_resources = gnome.compile_resources('pb-adapter-resources', 'adapters.gresource.xml',
  source_dir: ['lua', '../games', '../../data'],
  c_name: 'pb_adapter',
)

adapters = declare_dependency(
  link_with: static_library('pb-adapters',
    'pb-adapter.c',
    'pb-adapters.c',
    'pb-guess.c',
    'pb-host.c',
    'pb-lua-json.c',
    'pb-lua-library.c',
    'pb-lua-pattern.c',
    'pb-lua-tables.c',
    'pb-lua-to-json.c',
    'pb-sandbox.c',
    dependencies: [formats, lua],
  ),
  link_whole: static_library('pb-adapter-resources', adapter_resources, dependencies: gio),
  include_directories: '.',
  dependencies: [formats, lua],
)

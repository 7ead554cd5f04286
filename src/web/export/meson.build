# What an export puts into a page is a resource of the programs, so exporting needs no compiler.
web_resources = []
if web_modules.keys().length() > 0
  build_aux = meson.project_source_root() / 'build-aux'
  assets = [
    sounds,
    custom_target(
      output: 'page.html',
      depfile: 'page.html.d',
      command: [
        find_program(build_aux / 'make-page'), meson.current_source_dir() / '../page', '@OUTPUT@',
        '@DEPFILE@',
      ],
    ),
  ]
  lines = ['<file>page.html</file>']

  foreach name : sound_names
    lines += '<file>@0@.ulaw</file>'.format(name)
  endforeach

  foreach name, module : web_modules
    catalogs = custom_target(
      input: [module, catalog_files],
      output: name + '.json',
      command: [find_program(build_aux / 'make-page-catalogs'), '@OUTPUT@', '@INPUT@'],
    )
    assets += [module, catalogs]
    lines += '<file alias="@0@.wasm">playbench-@0@.wasm</file>'.format(name)
    lines += '<file>@0@.json</file>'.format(name)
  endforeach

  web_resources = static_library('pb-web-resources',
    gnome.compile_resources('pb-web-resources',
      configure_file(
        input: 'web.gresource.xml.in',
        output: 'web.gresource.xml',
        configuration: {'FILES': '\n    '.join(lines)},
      ),
      dependencies: assets,
      c_name: 'pb_web',
    ),
    dependencies: gio,
  )
endif

web_export = declare_dependency(
  link_with: static_library('pb-web-export', 'pb-web-page.c', dependencies: [draw, formats]),
  link_whole: web_resources,
  include_directories: '.',
)

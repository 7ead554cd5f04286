app_deps = [
  games,
  adapters,
  web_export,
  play,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('x11', required: dependency('gtk4-x11', required: false).found()),
]

# Each folder sees the headers of those that it names, and of what they see.
views = ['sidebar', 'edit', 'play', 'analyze', 'pack', 'dialogs', 'welcome']
app_folders = {
  'base': [],
  'document': ['base'],
  'widgets': ['base'],
  'toolkit': ['widgets'],
  'verdict': ['document', 'widgets'],
  'levels': ['document', 'widgets'],
}
foreach view : views
  app_folders += {view: ['levels', 'toolkit', 'verdict']}
endforeach
app_folders += {'window': views}

app_parts = {}
templates = []
foreach folder, used : app_folders
  # Sets sources, and adds to templates, which are in ui/.
  subdir(folder)
  deps = folder in ['base', 'document'] ? [games, adapters] : app_deps
  foreach name : used
    deps += app_parts[name]
  endforeach
  part_lib = static_library('pb-app-' + folder, sources,
    c_args: ['-DPB_SCHEMADIR="@0@"'.format(schema_dir), '-DPB_PKGDATADIR="@0@"'.format(pkgdata_dir)],
    implicit_include_directories: false,
    dependencies: deps,
  )
  app_parts += {
    folder: declare_dependency(link_with: part_lib, include_directories: folder, dependencies: deps),
  }
endforeach

icons = [
  'analyze',
  'bot',
  'brush',
  'dice',
  'eraser',
  'error',
  'fill',
  'fog',
  'follow',
  'generate',
  'good',
  'keep',
  'line',
  'mirror-horizontal',
  'mirror-vertical',
  'not-carried',
  'overlays',
  'pack',
  'pending',
  'proved',
  'rectangle',
  'reverse',
  'room',
  'select',
  'shape',
  'shape-fill',
  'stamp',
  'step-back',
  'step-on',
  'target',
  'turns',
  'unknown',
  'warning',
]

# Everything that the window needs is inside the program, so it also runs uninstalled.
resource_files = {
  'style.css': 'ui/style.css',
  'icons/scalable/apps' / app_id + '.svg': 'data/icons/scalable/apps' / app_id + '.svg',
}
foreach name : templates
  resource_files += {name.split('/')[-1]: 'ui' / name}
endforeach
foreach name : icons
  icon = 'icons/scalable/actions/pb-@0@-symbolic.svg'.format(name)
  resource_files += {icon: 'data' / icon}
endforeach
foreach name : game_names + ['match3-puzzles']
  sample = 'levels/@0@.json'.format(name)
  resource_files += {sample: sample}
endforeach

resource_lines = []
foreach alias, path : resource_files
  resource_lines += '<file alias="@0@">@1@</file>'.format(alias, path)
endforeach

resources = gnome.compile_resources('pb-resources',
  configure_file(
    input: 'playbench.gresource.xml.in',
    output: 'playbench.gresource.xml',
    configuration: {'FILES': '\n    '.join(resource_lines)},
  ),
  source_dir: meson.project_source_root(),
  c_name: 'pb',
)

sound_lines = []
foreach name : sound_names
  sound_lines += '<file alias="sounds/@0@.wav">@0@.wav</file>'.format(name)
endforeach

sound_resources = gnome.compile_resources('pb-sounds',
  configure_file(
    input: 'playbench.gresource.xml.in',
    output: 'sounds.gresource.xml',
    configuration: {'FILES': '\n    '.join(sound_lines)},
  ),
  dependencies: sounds,
  c_name: 'pb_sounds',
)

# With it, the program also runs uninstalled, or from an installation that was only unpacked.
compiled_schema = custom_target(
  input: meson.project_source_root() / 'data' / app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  install: true,
  install_dir: pkgdata_dir,
  install_tag: 'runtime',
)

app = declare_dependency(
  link_whole: static_library('pb-app-resources', resources, sound_resources, compiled_schema,
    dependencies: gio,
  ),
  dependencies: app_parts['window'],
)

playbench = executable('playbench', 'main.c',
  dependencies: app,
  link_depends: translations,
  install: true,
)

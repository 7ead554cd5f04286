app_deps = [
  games,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# Each is src/app/pb-NAME.c with ui/pb-NAME.ui.
templates = [
  'analyze-view',
  'compare-card',
  'edit-view',
  'export-dialog',
  'game-card',
  'generate-dialog',
  'inspector',
  'level-details',
  'level-list',
  'level-row',
  'pack-view',
  'play-view',
  'resize-popover',
  'result-panel',
  'sample-charts',
  'seat-bar',
  'tune-card',
  'verdict-bar',
  'welcome',
  'window',
]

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
  'line',
  'mirror-horizontal',
  'mirror-vertical',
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
  'turns',
  'unknown',
  'warning',
]

app_sources = files(
  'pb-analyst.c',
  'pb-application.c',
  'pb-canvas.c',
  'pb-chart-view.c',
  'pb-crew.c',
  'pb-document.c',
  'pb-edit-view-actions.c',
  'pb-file-chooser.c',
  'pb-findings.c',
  'pb-game-keys.c',
  'pb-heat-map.c',
  'pb-hud-bar.c',
  'pb-job-bar.c',
  'pb-job.c',
  'pb-level-item.c',
  'pb-level-text.c',
  'pb-pack-cell.c',
  'pb-pack-column.c',
  'pb-pack-table.c',
  'pb-pack-view-actions.c',
  'pb-palette.c',
  'pb-param-field.c',
  'pb-param-form.c',
  'pb-problem-list.c',
  'pb-test-list.c',
  'pb-thumbnail.c',
  'pb-timeline.c',
  'pb-widgets.c',
  'pb-window-files.c',
)

# Everything that the window needs is inside the program, so it also runs uninstalled.
resource_files = {
  'style.css': 'ui/style.css',
  'gtk/help-overlay.ui': 'ui/help-overlay.ui',
  'icons/scalable/apps' / app_id + '.svg': 'data/icons/scalable/apps' / app_id + '.svg',
}
foreach name : templates
  app_sources += files('pb-@0@.c'.format(name))
  resource_files += {'pb-@0@.ui'.format(name): 'ui/pb-@0@.ui'.format(name)}
endforeach
foreach name : icons
  icon = 'icons/scalable/actions/pb-@0@-symbolic.svg'.format(name)
  resource_files += {icon: 'data' / icon}
endforeach
foreach name : game_names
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

app_lib = static_library('pb-app', app_sources, resources, dependencies: app_deps)
app = declare_dependency(link_whole: app_lib, include_directories: '.', dependencies: app_deps)

playbench = executable('playbench', 'main.c', dependencies: app, install: true)

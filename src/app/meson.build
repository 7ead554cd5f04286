app_deps = [
  games,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# Each is src/app/pb-NAME.c with ui/pb-NAME.ui.
templates = [
  'analyze-view',
  'bot-picker',
  'compare-card',
  'course-cards',
  'draft-row',
  'edit-view',
  'export-dialog',
  'game-card',
  'generate-dialog',
  'import-dialog',
  'inspector',
  'level-details',
  'level-list',
  'level-row',
  'message-row',
  'notice-bar',
  'pack-view',
  'play-view',
  'preferences',
  'resize-popover',
  'result-panel',
  'sample-charts',
  'seat-bar',
  'toast',
  'tune-card',
  'upgrade-card',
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
  'pb-course-charts.c',
  'pb-crew.c',
  'pb-culling.c',
  'pb-disk-version.c',
  'pb-document-file.c',
  'pb-document.c',
  'pb-draft-keeper.c',
  'pb-draft.c',
  'pb-edit-view-actions.c',
  'pb-edit-view-guard.c',
  'pb-exhibit.c',
  'pb-export-memory.c',
  'pb-export-order.c',
  'pb-file-chooser.c',
  'pb-findings-cache.c',
  'pb-findings.c',
  'pb-game-keys.c',
  'pb-heat-map.c',
  'pb-hud-bar.c',
  'pb-intake.c',
  'pb-job-bar.c',
  'pb-job.c',
  'pb-latin-keys.c',
  'pb-level-facts.c',
  'pb-level-item.c',
  'pb-level-text.c',
  'pb-mark-slot.c',
  'pb-marks.c',
  'pb-menu-anchor.c',
  'pb-obstacle-list.c',
  'pb-overwrite-dialog.c',
  'pb-pack-cell.c',
  'pb-pack-column.c',
  'pb-pack-survey.c',
  'pb-pack-table.c',
  'pb-pack-view-actions.c',
  'pb-pack-view-csv.c',
  'pb-palette.c',
  'pb-param-field.c',
  'pb-param-form.c',
  'pb-param-grid.c',
  'pb-play-view-actions.c',
  'pb-play-view-clock.c',
  'pb-play-view-input.c',
  'pb-play-view-sound.c',
  'pb-problem-list.c',
  'pb-recent-files.c',
  'pb-recovery.c',
  'pb-replay.c',
  'pb-sample-packs.c',
  'pb-second-button.c',
  'pb-settings.c',
  'pb-shortcuts-window.c',
  'pb-speaker.c',
  'pb-stock-names.c',
  'pb-test-list.c',
  'pb-tester.c',
  'pb-thumbnail.c',
  'pb-timeline.c',
  'pb-toolkit.c',
  'pb-widgets.c',
  'pb-width-first-layout.c',
  'pb-window-files.c',
  'pb-window-intake.c',
  'pb-window-notices.c',
  'pb-window-open.c',
  'pb-window-paste.c',
  'pb-window-state.c',
  'pb-window-views.c',
)

# Everything that the window needs is inside the program, so it also runs uninstalled.
resource_files = {
  'style.css': 'ui/style.css',
  'help-overlay.ui': 'ui/help-overlay.ui',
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

subdir('sounds')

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

app_lib = static_library('pb-app', app_sources, resources, sound_resources, compiled_schema,
  c_args: ['-DPB_SCHEMADIR="@0@"'.format(schema_dir), '-DPB_PKGDATADIR="@0@"'.format(pkgdata_dir)],
  dependencies: app_deps,
)
app = declare_dependency(link_whole: app_lib, include_directories: '.', dependencies: app_deps)

playbench = executable('playbench', 'main.c',
  dependencies: app,
  link_depends: translations,
  install: true,
)

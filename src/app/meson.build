app_deps = [
  games,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('x11', required: dependency('gtk4-x11', required: false).found()),
]

app_includes = include_directories(
  'analyze',
  'base',
  'dialogs',
  'document',
  'edit',
  'pack',
  'play',
  'sidebar',
  'toolkit',
  'verdict',
  'welcome',
  'widgets',
  'window',
)

# Each is in ui/.
templates = [
  'analyze/pb-analyze-view.ui',
  'analyze/pb-batch-charts.ui',
  'analyze/pb-compare-card.ui',
  'analyze/pb-time-series-cards.ui',
  'analyze/pb-tune-card.ui',
  'analyze/pb-upgrade-card.ui',
  'dialogs/help-overlay.ui',
  'dialogs/pb-export-dialog.ui',
  'dialogs/pb-generate-dialog.ui',
  'dialogs/pb-import-dialog.ui',
  'dialogs/pb-preferences.ui',
  'edit/pb-edit-view.ui',
  'edit/pb-inspector.ui',
  'edit/pb-level-details.ui',
  'edit/pb-resize-popover.ui',
  'pack/pb-pack-view.ui',
  'play/pb-play-view.ui',
  'play/pb-result-panel.ui',
  'play/pb-seat-bar.ui',
  'sidebar/pb-level-list.ui',
  'sidebar/pb-level-row.ui',
  'verdict/pb-verdict-bar.ui',
  'welcome/pb-draft-row.ui',
  'welcome/pb-game-card.ui',
  'welcome/pb-welcome.ui',
  'widgets/pb-bot-picker.ui',
  'widgets/pb-message-row.ui',
  'widgets/pb-notice-bar.ui',
  'widgets/pb-toast.ui',
  'window/pb-window.ui',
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
  'analyze/pb-analyze-view.c',
  'analyze/pb-batch-charts.c',
  'analyze/pb-chart-replays.c',
  'analyze/pb-compare-card.c',
  'analyze/pb-heat-map.c',
  'analyze/pb-time-series-cards.c',
  'analyze/pb-time-series-charts.c',
  'analyze/pb-tune-card.c',
  'analyze/pb-upgrade-card.c',
  'base/pb-job.c',
  'base/pb-settings.c',
  'dialogs/pb-export-dialog.c',
  'dialogs/pb-generate-dialog.c',
  'dialogs/pb-import-dialog.c',
  'dialogs/pb-obstacle-list.c',
  'dialogs/pb-preferences.c',
  'dialogs/pb-shortcuts-window.c',
  'document/pb-analysis-cache.c',
  'document/pb-analysis-result.c',
  'document/pb-autosave.c',
  'document/pb-background-analyzer.c',
  'document/pb-disk-version.c',
  'document/pb-document-file.c',
  'document/pb-document.c',
  'document/pb-draft.c',
  'document/pb-export-job.c',
  'document/pb-export-memory.c',
  'document/pb-level-facts.c',
  'document/pb-level-item.c',
  'document/pb-level-text.c',
  'document/pb-load-job.c',
  'document/pb-recovery.c',
  'document/pb-test-runner.c',
  'edit/pb-edit-view-actions.c',
  'edit/pb-edit-view-guard.c',
  'edit/pb-edit-view.c',
  'edit/pb-inspector.c',
  'edit/pb-level-details.c',
  'edit/pb-palette.c',
  'edit/pb-problem-list.c',
  'edit/pb-resize-popover.c',
  'edit/pb-test-list.c',
  'pack/pb-pack-cell.c',
  'pack/pb-pack-column.c',
  'pack/pb-pack-survey.c',
  'pack/pb-pack-table.c',
  'pack/pb-pack-view-actions.c',
  'pack/pb-pack-view-csv.c',
  'pack/pb-pack-view.c',
  'play/pb-game-keys.c',
  'play/pb-hud-bar.c',
  'play/pb-play-view-actions.c',
  'play/pb-play-view-clock.c',
  'play/pb-play-view-input.c',
  'play/pb-play-view-sound.c',
  'play/pb-play-view.c',
  'play/pb-result-panel.c',
  'play/pb-seat-bar.c',
  'play/pb-seat-inputs.c',
  'play/pb-sound-player.c',
  'play/pb-timeline.c',
  'sidebar/pb-level-list.c',
  'sidebar/pb-level-row.c',
  'toolkit/pb-accessibility-fixes.c',
  'toolkit/pb-latin-keys.c',
  'toolkit/pb-menu-anchor.c',
  'toolkit/pb-second-button.c',
  'toolkit/pb-toolkit-fixes.c',
  'verdict/pb-mark-slot.c',
  'verdict/pb-marks.c',
  'verdict/pb-verdict-bar.c',
  'welcome/pb-draft-row.c',
  'welcome/pb-game-card.c',
  'welcome/pb-recent-files.c',
  'welcome/pb-sample-packs.c',
  'welcome/pb-welcome.c',
  'widgets/pb-bot-picker.c',
  'widgets/pb-canvas.c',
  'widgets/pb-chart-view.c',
  'widgets/pb-file-chooser.c',
  'widgets/pb-job-bar.c',
  'widgets/pb-message-row.c',
  'widgets/pb-notice-bar.c',
  'widgets/pb-overwrite-dialog.c',
  'widgets/pb-param-field.c',
  'widgets/pb-param-form.c',
  'widgets/pb-param-grid.c',
  'widgets/pb-replay.c',
  'widgets/pb-thumbnail.c',
  'widgets/pb-toast.c',
  'widgets/pb-widgets.c',
  'widgets/pb-width-first-layout.c',
  'window/pb-application.c',
  'window/pb-window-files.c',
  'window/pb-window-load.c',
  'window/pb-window-notices.c',
  'window/pb-window-open.c',
  'window/pb-window-paste.c',
  'window/pb-window-state.c',
  'window/pb-window-views.c',
  'window/pb-window.c',
)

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
  include_directories: app_includes,
  dependencies: app_deps,
)
app = declare_dependency(
  link_whole: app_lib,
  include_directories: app_includes,
  dependencies: app_deps,
)

playbench = executable('playbench', 'main.c',
  dependencies: app,
  link_depends: translations,
  install: true,
)

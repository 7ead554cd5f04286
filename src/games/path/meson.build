rules_sources = files(
  'path-check.c',
  'path-formats.c',
  'path-game.c',
  'path-graph.c',
  'path-level.c',
  'path-rules.c',
)

ui_sources = files(
  'path-art.c',
  'path-editor.c',
  'path-tools.c',
  'path-view.c',
)

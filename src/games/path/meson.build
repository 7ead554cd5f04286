rules_sources = files(
  'path-analysis.c',
  'path-bots.c',
  'path-check.c',
  'path-compare.c',
  'path-formats.c',
  'path-game.c',
  'path-graph.c',
  'path-level.c',
  'path-rules.c',
  'path-solve.c',
)

ui_sources = files(
  'path-art.c',
  'path-editor.c',
  'path-tools.c',
  'path-view.c',
)

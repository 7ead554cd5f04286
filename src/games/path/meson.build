rules_sources = files(
  'path-analysis.c',
  'path-arrow.c',
  'path-bots.c',
  'path-carve.c',
  'path-check.c',
  'path-compare.c',
  'path-formats.c',
  'path-game.c',
  'path-generate.c',
  'path-graph.c',
  'path-keys.c',
  'path-layouts.c',
  'path-level.c',
  'path-mend.c',
  'path-reading.c',
  'path-rules.c',
  'path-shape.c',
  'path-solve.c',
  'path-weave.c',
)

ui_sources = files(
  'path-art.c',
  'path-editor.c',
  'path-tools.c',
  'path-untangle.c',
  'path-view.c',
)

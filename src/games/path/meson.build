sources = {
  'rules': files(
    'rules/path-check.c',
    'rules/path-game.c',
    'rules/path-graph.c',
    'rules/path-level.c',
    'rules/path-rules.c',
    'rules/path-shape.c',
  ),
  'analysis': files(
    'analysis/path-analysis.c',
    'analysis/path-bots.c',
    'analysis/path-carve.c',
    'analysis/path-compare.c',
    'analysis/path-generate.c',
    'analysis/path-lanes.c',
    'analysis/path-mend.c',
    'analysis/path-solve.c',
    'analysis/path-tint.c',
    'analysis/path-weave.c',
  ),
  'formats': files(
    'formats/path-arrow.c',
    'formats/path-formats.c',
    'formats/path-keys.c',
    'formats/path-layouts.c',
    'formats/path-reading.c',
  ),
  'view': files(
    'view/path-art.c',
    'view/path-view.c',
  ),
  'editor': files(
    'editor/path-editor.c',
    'editor/path-tools.c',
    'editor/path-untangle.c',
  ),
}

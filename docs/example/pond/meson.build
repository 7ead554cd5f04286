sources = {
  'rules': files('rules/pond-game.c', 'rules/pond-level.c', 'rules/pond-rules.c'),
  'analysis': files('analysis/pond-analysis.c'),
  'view': files('view/pond-view.c'),
  'editor': files('editor/pond-editor.c'),
}

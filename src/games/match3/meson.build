rules_sources = files(
  'match3-analysis.c',
  'match3-balance.c',
  'match3-board.c',
  'match3-bots.c',
  'match3-check.c',
  'match3-complete.c',
  'match3-deal.c',
  'match3-game.c',
  'match3-generate.c',
  'match3-layout.c',
  'match3-level.c',
  'match3-puzzle.c',
  'match3-rules.c',
  'match3-search.c',
  'match3-solve.c',
  'match3-text.c',
)

ui_sources = files(
  'match3-art.c',
  'match3-editor.c',
  'match3-swap-marks.c',
  'match3-view.c',
)

rules_sources = files(
  'thuai6-attack.c',
  'thuai6-cast.c',
  'thuai6-game.c',
  'thuai6-level.c',
  'thuai6-map-format.c',
  'thuai6-move.c',
  'thuai6-new-level.c',
  'thuai6-player.c',
  'thuai6-props.c',
  'thuai6-rules.c',
  'thuai6-script.c',
  'thuai6-skills.c',
  'thuai6-space.c',
  'thuai6-survey.c',
  'thuai6-survey-loops.c',
  'thuai6-survey-passages.c',
  'thuai6-work.c',
  'thuai6-pending.c',
)

ui_sources = files(
  'thuai6-editor.c',
  'thuai6-overlays.c',
  'thuai6-pending-ui.c',
)

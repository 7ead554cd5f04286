sources = files(
  'pb-game-keys.c',
  'pb-hud-bar.c',
  'pb-play-view-actions.c',
  'pb-play-view-clock.c',
  'pb-play-view-input.c',
  'pb-play-view-resume.c',
  'pb-play-view-sound.c',
  'pb-play-view.c',
  'pb-result-panel.c',
  'pb-seat-bar.c',
  'pb-sound-player.c',
  'pb-timeline.c',
)

templates += [
  'play/pb-play-view.ui',
  'play/pb-result-panel.ui',
  'play/pb-seat-bar.ui',
]

sources = files(
  'pb-bot-picker.c',
  'pb-canvas.c',
  'pb-chart-legend.c',
  'pb-chart-view-bands.c',
  'pb-chart-view.c',
  'pb-file-chooser.c',
  'pb-job-bar.c',
  'pb-loss-mark.c',
  'pb-message-row.c',
  'pb-notice-bar.c',
  'pb-overwrite-dialog.c',
  'pb-pane-width.c',
  'pb-param-field.c',
  'pb-param-form.c',
  'pb-param-grid.c',
  'pb-replay.c',
  'pb-thumbnail.c',
  'pb-toast.c',
  'pb-widgets.c',
  'pb-width-first-layout.c',
)

templates += [
  'widgets/pb-bot-picker.ui',
  'widgets/pb-message-row.ui',
  'widgets/pb-notice-bar.ui',
  'widgets/pb-toast.ui',
]

sources = files(
  'pb-analyze-view.c',
  'pb-batch-charts.c',
  'pb-batch-figures.c',
  'pb-chart-replays.c',
  'pb-compare-card.c',
  'pb-heat-map.c',
  'pb-time-series-cards.c',
  'pb-time-series-charts.c',
  'pb-tune-card.c',
  'pb-upgrade-card.c',
)

templates += [
  'analyze/pb-analyze-view.ui',
  'analyze/pb-batch-charts.ui',
  'analyze/pb-compare-card.ui',
  'analyze/pb-time-series-cards.ui',
  'analyze/pb-tune-card.ui',
  'analyze/pb-upgrade-card.ui',
]

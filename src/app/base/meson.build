sources = files(
  'pb-date.c',
  'pb-job.c',
  'pb-settings.c',
)

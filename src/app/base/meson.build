sources = files(
  'pb-job.c',
  'pb-settings.c',
)

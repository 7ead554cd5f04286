#include "pb-metric.h"

#include <glib/gi18n-lib.h>

const PbMetric pb_win_rate_metric = { PB_WIN_RATE_KEY, N_ ("Win rate"), .unit = PB_UNIT_SHARE,
                                      .max = 1 };
const PbMetric pb_difficulty_metric = { "difficulty", N_ ("Difficulty"), PB_HARDER_IF_HIGHER,
                                        .max = 100 };
const PbMetric pb_time_to_win_metric = { "timeToWinMs", N_ ("Time to win"), PB_HARDER_IF_HIGHER,
                                         PB_UNIT_MS };
static const PbMetric time_metric = { "timeMs", N_ ("Time (ms)"), PB_HARDER_IF_LONGER, PB_UNIT_MS,
                                      N_ ("Length of a run") };

/* They are the first member of a PbAnalyzable, and all that this layer knows of it. */
static const PbMetric *
get_own (const PbGame *game)
{
  static const PbMetric none = { NULL };
  const PbAnalyzable *analysis = pb_game_get_analysis (game);

  return analysis != NULL ? *(const PbMetric *const *) analysis : &none;
}

int
pb_metrics_count (const PbGame *game)
{
  int count = 0;

  while (get_own (game)[count].key != NULL)
    count++;
  return count + 1;
}

const PbMetric *
pb_metrics_get (const PbGame *game, int index)
{
  return get_own (game)[index].key != NULL ? &get_own (game)[index] : &time_metric;
}

const PbMetric *
pb_metrics_get_targetable (const PbGame *game, int index)
{
  static const PbMetric *const shared[] = { &pb_difficulty_metric, &pb_time_to_win_metric };
  int own_index = index - (int) G_N_ELEMENTS (shared);

  if (own_index < 0)
    return shared[index];
  return own_index < pb_metrics_count (game) ? pb_metrics_get (game, own_index) : NULL;
}

const PbMetric *
pb_metrics_find_targetable (const PbGame *game, const char *key)
{
  const PbMetric *metric;

  for (int i = 0; (metric = pb_metrics_get_targetable (game, i)) != NULL; i++)
    if (g_str_equal (metric->key, key))
      break;
  return metric;
}

#include "pb-compare.h"

#include <glib/gi18n-lib.h>

/* @map with the line-up of @teams[0] on the first side, and that of @teams[1] on the second. */
static PbLevel *
line_up (PbLevel *map, PbLevel *const *teams)
{
  const PbChoice *sides = pb_game_get_analysis (pb_level_get_game (map))->sides.names;
  PbLevel *level = pb_level_ref (map);

  for (int side = 0; sides != NULL && side < PB_N_SIDES; side++)
    {
      g_autoptr (JsonNode) data = pb_level_dup_data (teams[side]);
      JsonNode *players = pb_json_get (data, sides[side].value);
      g_autoptr (PbLevel) before = level;

      level = pb_level_with_param (before, sides[side].value,
                                   players != NULL ? json_node_ref (players) : NULL, NULL);
    }
  return level;
}

static int
count_halves (const PbGame *game)
{
  return pb_game_get_analysis (game)->sides.names != NULL ? 2 : 1;
}

gint64
pb_compare_count_runs (const PbGame *game, PbBatch batch)
{
  return (gint64) batch.n_runs * 2 * count_halves (game);
}

PbComparison *
pb_compare (PbLevel *first, PbLevel *second, PbBatch batch, PbWork *work, GError **error)
{
  g_autoptr (PbComparison) comparison = g_new0 (PbComparison, 1);
  PbLevel *levels[] = { first, second, first };

  comparison->game = pb_level_get_game (first);
  comparison->n_halves = count_halves (comparison->game);

  for (int map = 0; map < 2; map++)
    for (int half = 0; half < comparison->n_halves; half++)
      {
        g_autoptr (PbLevel) level = line_up (levels[map], &levels[half]);

        if ((comparison->results[map][half] = pb_batch_record (level, batch, work, error)) == NULL)
          return NULL;
      }
  return g_steal_pointer (&comparison);
}

void
pb_comparison_free (PbComparison *comparison)
{
  for (int i = 0; i < 4; i++)
    g_clear_pointer (&comparison->results[i / 2][i % 2], pb_batch_result_free);
  g_free (comparison);
}

PbTally
pb_comparison_get_tally (const PbComparison *comparison, int level)
{
  PbTally tally = { 0 };

  for (int half = 0; half < comparison->n_halves; half++)
    pb_tally_add (&tally, &comparison->results[level][half]->tally);
  return tally;
}

gboolean
pb_comparison_has_rates (const PbComparison *comparison)
{
  PbTally first = pb_comparison_get_tally (comparison, 0);
  PbTally second = pb_comparison_get_tally (comparison, 1);

  return pb_tally_has_rate (&first) && pb_tally_has_rate (&second);
}

char *
pb_comparison_dup_limits (const PbComparison *comparison, PbLevel *const *levels)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  for (int i = 0; i < 2; i++)
    {
      PbTally tally = pb_comparison_get_tally (comparison, i);
      g_autofree char *figure = pb_tally_describe (&tally, comparison->game);
      g_autofree char *line = NULL;

      if (tally.is_endless && tally.undecided > 0)
        line = g_strdup_printf (
          _ ("In “%s” the bot %s: runs that are cut off count as they stood."),
          pb_level_get_title (levels[i]), figure);
      else if (!tally.is_endless && !pb_tally_has_rate (&tally))
        line = g_strdup_printf (_ ("In “%s” the bot wins %s: undecided runs count as they stood."),
                                pb_level_get_title (levels[i]), figure);
      else if (tally.other_rules)
        line = g_strdup_printf (_ ("The figures of “%s” are under other rules."),
                                pb_level_get_title (levels[i]));
      if (line != NULL)
        g_strv_builder_add (builder, line);
    }
  if (comparison->results[0][0]->batch.n_runs == 1)
    g_strv_builder_add (builder, _ ("One run cannot show how much of a difference is chance."));
  lines = g_strv_builder_end (builder);
  return g_strjoinv ("\n", lines);
}

static int
count_runs (const PbComparison *comparison)
{
  return comparison->results[0][0]->batch.n_runs;
}

static double
value_of (const PbComparison *comparison, int level, int half, int run, int metric)
{
  const PbOutcome *outcome = &comparison->results[level][half]->outcomes[run];

  return metric == PB_METRIC_WIN_PERCENT ? 100.0 * (outcome->status == PB_STATUS_WON)
                                         : (double) outcome->values[metric];
}

static double
mean_of_halves (const PbComparison *comparison, int level, int run, int metric)
{
  return (value_of (comparison, level, 0, run, metric)
          + value_of (comparison, level, comparison->n_halves - 1, run, metric))
         / 2;
}

double
pb_comparison_get_mean (const PbComparison *comparison, int level, int metric)
{
  PbMoments moments = { 0 };

  for (int run = 0; run < count_runs (comparison); run++)
    pb_moments_add (&moments, mean_of_halves (comparison, level, run, metric));
  return pb_moments_estimate (&moments).mean;
}

static double
difference_of (const PbComparison *comparison, int run, int metric)
{
  return mean_of_halves (comparison, 1, run, metric) - mean_of_halves (comparison, 0, run, metric);
}

static PbEstimate
get_win_difference (const PbComparison *comparison)
{
  PbPairedWins wins = { 0 };

  for (int run = 0; run < count_runs (comparison); run++)
    pb_paired_wins_add (&wins, difference_of (comparison, run, PB_METRIC_WIN_PERCENT) / 100);
  return pb_estimate_scale (pb_paired_wins_estimate (&wins), 100);
}

PbEstimate
pb_comparison_get_difference (const PbComparison *comparison, int metric)
{
  PbMoments moments = { 0 };

  if (metric == PB_METRIC_WIN_PERCENT)
    return get_win_difference (comparison);

  for (int run = 0; run < count_runs (comparison); run++)
    pb_moments_add (&moments, difference_of (comparison, run, metric));
  return pb_moments_estimate (&moments);
}

PbEstimate
pb_comparison_get_lead (const PbComparison *comparison, int level)
{
  const int *scores = pb_game_get_analysis (comparison->game)->sides.score_metrics;
  PbMoments moments = { 0 };

  g_return_val_if_fail (comparison->n_halves == 2, (PbEstimate){ 0 });

  for (int run = 0; run < count_runs (comparison); run++)
    {
      double lead = 0;

      /* In half h, the first team is on side h. */
      for (int half = 0; half < 2; half++)
        lead += value_of (comparison, level, half, run, scores[1 - half])
                - value_of (comparison, level, half, run, scores[half]);
      pb_moments_add (&moments, lead);
    }
  return pb_moments_estimate (&moments);
}

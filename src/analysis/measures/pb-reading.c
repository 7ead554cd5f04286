/* Reading a measure. See pb-measure.h. */

#include "pb-estimate.h"
#include "pb-measure-text.h"
#include "pb-script.h"
#include "pb-solve.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define EPSILON 1e-9
#define VAGUE_WIDTH 0.8

static gboolean
read_difficulty (PbLevel *level, PbWork *work, PbReading *reading, GError **error)
{
  PbSearch search = { PB_DEFAULT_SEED, PB_QUICK_BUDGET, pb_work_get_cancellable (work) };
  g_autoptr (PbSolution) solution = pb_solve (level, &search);

  if (g_cancellable_set_error_if_cancelled (search.cancellable, error))
    return FALSE;

  *reading = pb_reading_of_solution (level, solution);
  return TRUE;
}

gboolean
pb_measure_read_on (const PbMeasure *measure,
                    PbLevel *level,
                    PbBatch batch,
                    PbWork *work,
                    PbRunsSoFar *so_far,
                    PbReading *reading,
                    GError **error)
{
  int n_bots = pb_measure_count_bots (measure);

  if (measure->kind == PB_MEASURE_PREDICTED)
    return measure->predict (measure->fit, level, batch, work, reading, error);
  if (measure->kind == PB_MEASURE_DIFFICULTY)
    return read_difficulty (level, work, reading, error);

  for (int i = 0; i < n_bots; i++)
    {
      PbTally *tally = &so_far->tallies[i];
      PbBatch rest = batch;

      if (measure->all_bots)
        rest.bot = &pb_game_get_analysis (pb_level_get_game (level))->bots[i];
      rest.first_run += tally->runs;
      rest.n_runs -= (int) tally->runs;
      if (rest.n_runs > 0 && !pb_batch_tally (level, rest, work, tally, error))
        return FALSE;
    }

  *reading = pb_reading_of_tallies (measure, so_far->tallies, n_bots);
  return TRUE;
}

gboolean
pb_measure_read (const PbMeasure *measure,
                 PbLevel *level,
                 PbBatch batch,
                 PbWork *work,
                 PbReading *reading,
                 GError **error)
{
  PbRunsSoFar so_far = { 0 };

  return pb_measure_read_on (measure, level, batch, work, &so_far, reading, error);
}

PbReading
pb_reading_of_tally (const PbTally *tally)
{
  return (PbReading){
    .tally = *tally,
    .n_runs = tally->runs,
    .value = pb_tally_get_win_rate (tally),
    .ceiling = (double) (tally->wins + tally->undecided) / (double) MAX (tally->runs, 1),
    .interval = pb_tally_get_interval (tally),
    .is_known = pb_tally_has_rate (tally),
    .is_won = tally->wins > 0,
  };
}

/* Student's interval has no width if all runs agree, though a share of runs that is too small to
 * have shown may differ, and then by 1 at least. */
static PbInterval
get_interval_of_mean (const PbMeasure *measure, const PbMoments *moments)
{
  PbEstimate estimate = pb_moments_estimate (moments);
  PbInterval range = pb_measure_get_range (measure);
  double reach = MAX (estimate.high - estimate.mean, pb_wilson_interval (0, moments->count).high);

  return (PbInterval){ MAX (estimate.mean - reach, MIN (range.low, estimate.mean)),
                       MIN (estimate.mean + reach, range.high) };
}

static PbReading
read_mean (const PbMeasure *measure, const PbTally *tally)
{
  gboolean is_of_wins = measure->kind == PB_MEASURE_TIME_TO_WIN;
  PbMoments moments = {
    .count = (int) (is_of_wins ? tally->wins : tally->runs),
    .sum = (double) (is_of_wins ? tally->win_time_ms : tally->sums[measure->metric]),
    .sum_of_squares = pb_square_sum_get (is_of_wins ? tally->win_time_squares
                                                    : tally->squares[measure->metric]),
  };
  PbReading reading = { .tally = *tally, .n_runs = tally->runs, .is_won = tally->wins > 0 };

  if (moments.count < 2)
    return reading;

  reading.value = reading.ceiling = moments.sum / moments.count;
  reading.interval = get_interval_of_mean (measure, &moments);
  reading.is_known = tally->is_endless || pb_tally_has_rate (tally);
  reading.is_lower_bound = tally->is_endless && tally->undecided > 0;
  return reading;
}

/* The bots play the same seeds, so their luck may agree. The mean of their intervals holds even if
 * it agrees wholly. */
PbReading
pb_reading_of_tallies (const PbMeasure *measure, const PbTally *tallies, int n_tallies)
{
  PbReading mean = { .measure = *measure, .n_runs = tallies[0].runs, .is_known = TRUE };

  mean.measure.all_bots = n_tallies > 1;
  for (int i = 0; i < n_tallies; i++)
    {
      PbReading own = pb_measure_is_rate (measure) ? pb_reading_of_tally (&tallies[i])
                                                   : read_mean (measure, &tallies[i]);

      pb_tally_add (&mean.tally, &own.tally);
      mean.n_runs = MIN (mean.n_runs, own.n_runs);
      mean.value += own.value;
      mean.ceiling += own.ceiling;
      mean.interval.low += own.interval.low;
      mean.interval.high += own.interval.high;
      mean.is_known &= own.is_known;
      mean.is_won |= own.is_won;
      mean.is_lower_bound |= own.is_lower_bound;
    }

  mean.value /= n_tallies;
  mean.ceiling /= n_tallies;
  mean.interval.low /= n_tallies;
  mean.interval.high /= n_tallies;
  return mean;
}

PbReading
pb_reading_of_solution (const PbLevel *level, const PbSolution *solution)
{
  PbReading reading = { .measure = { PB_MEASURE_DIFFICULTY, .game = pb_level_get_game (level) },
                        .tally.other_rules = pb_level_count_not_played (level) > 0 };

  if (solution == NULL || solution->verdict != PB_VERDICT_SOLVED || solution->difficulty < 0)
    return reading;

  reading.value = reading.ceiling = solution->difficulty;
  reading.interval = (PbInterval){ reading.value, reading.value };
  reading.is_known = reading.is_won = TRUE;
  return reading;
}

gboolean
pb_reading_is_vague (const PbReading *reading)
{
  return reading->is_predicted && reading->interval.high - reading->interval.low > VAGUE_WIDTH;
}

gboolean
pb_reading_meets_target (const PbReading *reading, PbInterval target)
{
  PbInterval band = pb_measure_widen_target (&reading->measure, target);

  /* An undecided run might have been a win. */
  if (reading->value < band.low - EPSILON || reading->ceiling > band.high + EPSILON)
    return FALSE;
  if (!pb_measure_is_rate (&reading->measure))
    return reading->is_known;

  /* A level that nobody wins is not merely hard. */
  return !reading->tally.is_endless && !pb_reading_is_vague (reading)
         && (reading->is_won || target.high == 0);
}

static char *
describe_rate (const PbReading *reading, const PbGame *game)
{
  int low = (int) floor (100 * reading->interval.low);
  int high = (int) ceil (100 * reading->interval.high);
  g_autofree char *value = pb_measure_format (&reading->measure, reading->value);

  if (reading->is_predicted && !reading->is_known)
    return g_strdup ("");
  if (!reading->is_predicted && !(reading->measure.all_bots && reading->is_known))
    return pb_tally_describe (&reading->tally, game);
  return g_strdup_printf (reading->tally.other_rules ? _ ("%s (%d–%d%%, under other rules)")
                                                     : _ ("%s (%d–%d%%)"),
                          value, low, high);
}

char *
pb_reading_describe (const PbReading *reading, const PbGame *game)
{
  gboolean other_rules = reading->tally.other_rules;
  g_autofree char *value = NULL;
  g_autofree char *interval = NULL;

  if (pb_measure_is_rate (&reading->measure))
    return describe_rate (reading, game);
  if (!reading->is_known)
    return g_strdup ("");

  value = pb_measure_format (&reading->measure, reading->value);
  if (reading->measure.kind == PB_MEASURE_DIFFICULTY)
    return g_steal_pointer (&value);
  if (reading->is_lower_bound)
    return g_strdup_printf (other_rules ? _ ("at least %s (under other rules)") : _ ("at least %s"),
                            value);

  interval = pb_measure_format_interval (&reading->measure, reading->interval);
  /* Translators: a mean and its interval. */
  return g_strdup_printf (other_rules ? _ ("%s (%s, under other rules)") : _ ("%s (%s)"), value,
                          interval);
}

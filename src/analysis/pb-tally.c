#include "pb-tally.h"

#include <glib/gi18n-lib.h>
#include <math.h>

gboolean
pb_level_is_endless (const PbLevel *level)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));

  return analysis->endless.is_endless != NULL
         && analysis->endless.is_endless (pb_level_get_body (level));
}

char *
pb_format_duration (double time_ms)
{
  long seconds = lround (time_ms / 1000);

  if (seconds < 3600)
    return g_strdup_printf ("%ld:%02ld", seconds / 60, seconds % 60);
  return g_strdup_printf ("%ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

PbOutcome
pb_outcome_of (const PbLevel *level, const PbState *state)
{
  const PbGame *game = pb_level_get_game (level);
  PbOutcome outcome = { state->status,
                        state->status != PB_STATUS_PLAYING ? state->reason : PB_REASON_UNFINISHED,
                        state->time_ms };

  pb_game_get_analysis (game)->measure (state, pb_level_get_body (level), outcome.values);
  outcome.values[pb_metrics_count (game) - 1] = state->time_ms;
  return outcome;
}

static void
add_squares (PbSquareSum *sum, PbSquareSum other)
{
  sum->low += other.low;
  sum->high += other.high + (sum->low < other.low);
}

/* (a·2³² + b)² = a²·2⁶⁴ + ab·2³³ + b² */
static void
add_square_of (PbSquareSum *sum, gint64 value)
{
  guint64 size = value < 0 ? -(guint64) value : (guint64) value;
  guint64 a = size >> 32;
  guint64 b = (guint32) size;

  add_squares (sum, (PbSquareSum){ a * a, b * b });
  add_squares (sum, (PbSquareSum){ (a * b) >> 31, (a * b) << 33 });
}

double
pb_square_sum_get (PbSquareSum sum)
{
  return 0x1p64 * (double) sum.high + (double) sum.low;
}

void
pb_tally_count (PbTally *tally, const PbOutcome *outcome)
{
  tally->runs++;
  tally->wins += outcome->status == PB_STATUS_WON;
  tally->losses += outcome->status == PB_STATUS_LOST;
  tally->undecided = tally->runs - tally->wins - tally->losses;
  tally->reasons[outcome->reason]++;
  if (outcome->status == PB_STATUS_WON)
    {
      tally->win_time_ms += outcome->time_ms;
      add_square_of (&tally->win_time_squares, outcome->time_ms);
    }
  for (int i = 0; i < PB_MAX_METRICS; i++)
    {
      tally->sums[i] += outcome->values[i];
      add_square_of (&tally->squares[i], outcome->values[i]);
    }
}

void
pb_tally_add (PbTally *tally, const PbTally *other)
{
  tally->runs += other->runs;
  tally->wins += other->wins;
  tally->losses += other->losses;
  tally->undecided += other->undecided;
  tally->win_time_ms += other->win_time_ms;
  add_squares (&tally->win_time_squares, other->win_time_squares);
  tally->is_endless |= other->is_endless;
  tally->other_rules |= other->other_rules;
  for (guint i = 0; i < G_N_ELEMENTS (tally->reasons); i++)
    tally->reasons[i] += other->reasons[i];
  for (int i = 0; i < PB_MAX_METRICS; i++)
    {
      tally->sums[i] += other->sums[i];
      add_squares (&tally->squares[i], other->squares[i]);
    }
}

gboolean
pb_tally_has_rate (const PbTally *tally)
{
  return tally->runs > 0 && !tally->is_endless && tally->undecided <= tally->runs / 100;
}

double
pb_tally_get_win_rate (const PbTally *tally)
{
  return tally->runs > 0 ? (double) tally->wins / (double) tally->runs : 0;
}

double
pb_tally_get_time_to_win (const PbTally *tally)
{
  return tally->wins > 0 ? (double) tally->win_time_ms / (double) tally->wins : 0;
}

double
pb_tally_get_share (const PbTally *tally, const PbBreakdown *breakdown, int metric)
{
  double whole = 0;

  for (int i = 0; i < breakdown->n_metrics; i++)
    whole += (double) tally->sums[breakdown->first_metric + i];
  return whole > 0 ? (double) tally->sums[metric] / whole : 0;
}

PbInterval
pb_wilson_interval (double count, double runs)
{
  const double z_squared = PB_Z_95 * PB_Z_95;
  double spread = count * (runs - count) / MAX (runs, 1);
  double centre = (count + z_squared / 2) / (runs + z_squared);
  double reach = PB_Z_95 * sqrt (spread + z_squared / 4) / (runs + z_squared);

  return (PbInterval){ count > 0 ? centre - reach : 0, count < runs ? centre + reach : 1 };
}

PbInterval
pb_tally_get_interval (const PbTally *tally)
{
  return (PbInterval){
    pb_wilson_interval ((double) tally->wins, (double) tally->runs).low,
    pb_wilson_interval ((double) (tally->wins + tally->undecided), (double) tally->runs).high
  };
}

double
pb_tally_get_mean (const PbTally *tally, int metric)
{
  return tally->runs > 0 ? (double) tally->sums[metric] / (double) tally->runs : 0;
}

double
pb_tally_get_survival_ms (const PbTally *tally, const PbGame *game)
{
  return pb_tally_get_mean (tally, pb_metrics_count (game) - 1);
}

static char *
describe_survival (const PbTally *tally, const PbGame *game)
{
  g_autofree char *time = pb_format_duration (pb_tally_get_survival_ms (tally, game));
  g_autofree char *text = g_strdup_printf (
    tally->undecided > 0 ? _ ("lasts at least %s, scores at least %.0f")
                         : _ ("lasts %s, scores %.0f"),
    time, pb_tally_get_mean (tally, pb_game_get_analysis (game)->endless.score_metric));

  return tally->other_rules ? g_strdup_printf (_ ("%s (under other rules)"), text)
                            : g_steal_pointer (&text);
}

char *
pb_tally_describe (const PbTally *tally, const PbGame *game)
{
  PbInterval interval = pb_tally_get_interval (tally);
  int low = (int) floor (100 * interval.low);
  int high = (int) ceil (100 * interval.high);
  /* "0%" and "100%" are kept for none and all. */
  int percent = CLAMP ((int) lround (100 * pb_tally_get_win_rate (tally)), tally->wins > 0,
                       100 - (tally->wins < tally->runs));

  if (tally->is_endless)
    return describe_survival (tally, game);
  if (!pb_tally_has_rate (tally))
    return g_strdup_printf (tally->other_rules ? _ ("%d–%d%% (%.0f undecided, under other rules)")
                                               : _ ("%d–%d%% (%.0f undecided)"),
                            low, high, (double) tally->undecided);
  return g_strdup_printf (tally->other_rules ? _ ("%d%% (%d–%d%%, under other rules)")
                                             : _ ("%d%% (%d–%d%%)"),
                          percent, low, high);
}

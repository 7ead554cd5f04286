#include "pb-tally.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The normal distribution's 97.5th percentile. */
#define Z_95 1.959963984540054

static const PbMetric time_metric = { "timeMs", N_ ("Time (ms)") };

int
pb_metrics_count (const PbGame *game)
{
  int count = 0;

  while (game->analysis->metrics[count].key != NULL)
    count++;
  return count + 1;
}

const PbMetric *
pb_metrics_get (const PbGame *game, int index)
{
  return game->analysis->metrics[index].key != NULL ? &game->analysis->metrics[index]
                                                    : &time_metric;
}

PbOutcome
pb_outcome_of (const PbLevel *level, const PbState *state)
{
  const PbGame *game = pb_level_get_game (level);
  PbOutcome outcome = { state->status,
                        state->status != PB_STATUS_PLAYING ? state->reason : PB_REASON_UNFINISHED };

  game->analysis->measure (state, pb_level_get_body (level), outcome.values);
  outcome.values[pb_metrics_count (game) - 1] = state->time_ms;
  return outcome;
}

void
pb_tally_count (PbTally *tally, const PbOutcome *outcome)
{
  tally->runs++;
  tally->wins += outcome->status == PB_STATUS_WON;
  tally->losses += outcome->status == PB_STATUS_LOST;
  tally->undecided = tally->runs - tally->wins - tally->losses;
  tally->reasons[outcome->reason]++;
  for (int i = 0; i < PB_MAX_METRICS; i++)
    tally->sums[i] += outcome->values[i];
}

void
pb_tally_add (PbTally *tally, const PbTally *other)
{
  tally->runs += other->runs;
  tally->wins += other->wins;
  tally->losses += other->losses;
  tally->undecided += other->undecided;
  for (guint i = 0; i < G_N_ELEMENTS (tally->reasons); i++)
    tally->reasons[i] += other->reasons[i];
  for (int i = 0; i < PB_MAX_METRICS; i++)
    tally->sums[i] += other->sums[i];
}

double
pb_tally_get_win_rate (const PbTally *tally)
{
  return tally->runs > 0 ? (double) tally->wins / (double) tally->runs : 0;
}

PbInterval
pb_tally_get_interval (const PbTally *tally)
{
  double runs = (double) tally->runs;
  double wins = (double) tally->wins;
  double centre = (wins + Z_95 * Z_95 / 2) / (runs + Z_95 * Z_95);
  double reach = Z_95 * sqrt (wins * (1 - pb_tally_get_win_rate (tally)) + Z_95 * Z_95 / 4)
                 / (runs + Z_95 * Z_95);

  return (PbInterval){ tally->wins > 0 ? centre - reach : 0,
                       tally->wins < tally->runs ? centre + reach : 1 };
}

char *
pb_tally_describe (const PbTally *tally)
{
  PbInterval interval = pb_tally_get_interval (tally);
  /* "0%" and "100%" are kept for none and all. */
  int percent = CLAMP ((int) lround (100 * pb_tally_get_win_rate (tally)), tally->wins > 0,
                       100 - (tally->wins < tally->runs));

  return g_strdup_printf (_ ("%d%% (%d–%d%%)"), percent, (int) floor (100 * interval.low),
                          (int) ceil (100 * interval.high));
}

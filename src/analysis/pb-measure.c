#include "pb-measure.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define EPSILON 1e-9
#define VAGUE_WIDTH 0.8

gboolean
pb_measure_read (const PbMeasure *measure,
                 PbLevel *level,
                 PbBatch batch,
                 PbWork *work,
                 PbReading *reading,
                 GError **error)
{
  PbTally tally = { 0 };

  if (measure != NULL)
    return measure->read (measure->data, level, batch, work, reading, error);
  if (!pb_batch_tally (level, batch, work, &tally, error))
    return FALSE;

  *reading = pb_reading_of_tally (&tally);
  return TRUE;
}

PbReading
pb_reading_of_tally (const PbTally *tally)
{
  return (PbReading){
    .tally = *tally,
    .value = pb_tally_get_win_rate (tally),
    .ceiling = (double) (tally->wins + tally->undecided) / (double) MAX (tally->runs, 1),
    .interval = pb_tally_get_interval (tally),
    .is_known = pb_tally_has_rate (tally),
    .is_won = tally->wins > 0,
  };
}

gboolean
pb_reading_is_vague (const PbReading *reading)
{
  return reading->is_predicted && reading->interval.high - reading->interval.low > VAGUE_WIDTH;
}

gboolean
pb_reading_meets_target (const PbReading *reading, PbInterval target)
{
  double slack = EPSILON + (target.low == target.high ? PB_TUNE_TOLERANCE : 0);

  /* An undecided run might have been a win, and a level that nobody wins is not merely hard. */
  return !reading->tally.is_endless && !pb_reading_is_vague (reading)
         && reading->value >= target.low - slack && reading->ceiling <= target.high + slack
         && (reading->is_won || target.high == 0);
}

char *
pb_reading_describe (const PbReading *reading, const PbGame *game)
{
  if (!reading->is_predicted)
    return pb_tally_describe (&reading->tally, game);
  if (!reading->is_known)
    return g_strdup ("");
  return g_strdup_printf (_ ("%d%% (%d–%d%%)"), (int) lround (100 * reading->value),
                          (int) floor (100 * reading->interval.low),
                          (int) ceil (100 * reading->interval.high));
}

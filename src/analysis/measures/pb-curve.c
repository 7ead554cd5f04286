#include "pb-curve.h"

#include <math.h>
#include <stdlib.h>

/* How much harder a spike is than the levels around it: a share of the measure's range if that has
 * an end, and otherwise of their value. */
#define SPIKE_SHARE_OF_RANGE 0.2
#define SPIKE_SHARE_OF_VALUE 0.5
/* How many of them count on each side. */
#define SPIKE_REACH 2

PbJudgement
pb_curve_judge (const PbReading *reading, PbInterval target)
{
  gboolean is_rate = pb_measure_is_rate (&reading->measure);
  gboolean rises = pb_measure_get_harder_sign (&reading->measure) > 0;

  /* A rate that undecided runs leave unknown still has an interval. */
  if (reading->tally.other_rules
      || !(reading->is_known || (is_rate && reading->tally.runs > 0 && !reading->tally.is_endless)))
    return PB_JUDGEMENT_NONE;

  if (reading->is_known && pb_reading_meets_target (reading, target))
    return PB_JUDGEMENT_ON_TARGET;
  if (reading->interval.low > target.high)
    return rises ? PB_JUDGEMENT_TOO_HARD : PB_JUDGEMENT_TOO_EASY;
  if (reading->interval.high < target.low && !reading->is_lower_bound)
    return rises ? PB_JUDGEMENT_TOO_EASY : PB_JUDGEMENT_TOO_HARD;
  return reading->is_known ? PB_JUDGEMENT_MAYBE_OFF : PB_JUDGEMENT_NONE;
}

/* The harder first. */
static int
compare_readings (const void *a, const void *b)
{
  const PbReading *first = *(const PbReading *const *) a;
  const PbReading *second = *(const PbReading *const *) b;

  return pb_measure_get_harder_sign (&first->measure)
         * ((first->value < second->value) - (first->value > second->value));
}

static gboolean
is_much_harder (const PbReading *own, const PbReading *usual)
{
  double top = pb_measure_get_range (&own->measure).high;
  double least = isfinite (top) ? SPIKE_SHARE_OF_RANGE * top
                                : SPIKE_SHARE_OF_VALUE * MAX (usual->value, 1);

  if (pb_measure_get_harder_sign (&own->measure) > 0)
    return own->value - usual->value >= least && own->interval.low > usual->interval.high
           && !usual->is_lower_bound;
  return usual->value - own->value >= least && own->interval.high < usual->interval.low
         && !own->is_lower_bound;
}

static gboolean
is_comparable (const PbReading *reading)
{
  return reading->is_known && !reading->tally.other_rules;
}

gboolean
pb_curve_is_spike (const PbReading *readings, guint count, guint index)
{
  const PbReading *own = &readings[index];
  const PbReading *around[2 * SPIKE_REACH];
  guint n_around = 0;

  if (!is_comparable (own))
    return FALSE;

  for (int way = -1; way <= 1; way += 2)
    {
      guint enough = n_around + SPIKE_REACH;

      for (gint64 i = (gint64) index + way; i >= 0 && i < count && n_around < enough; i += way)
        if (is_comparable (&readings[i]))
          around[n_around++] = &readings[i];
    }
  if (n_around == 0)
    return FALSE;

  /* The harder median: a breather nearby makes no spike, and a second spike hides none. */
  qsort (around, n_around, sizeof *around, compare_readings);
  return is_much_harder (own, around[(n_around - 1) / 2]);
}

GBytes *
pb_level_dup_fingerprint (const PbLevel *level)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (analysis != NULL && analysis->fingerprint != NULL)
    analysis->fingerprint (pb_level_get_body (level), bytes);
  return bytes->len > 0 ? g_bytes_new (bytes->data, bytes->len) : NULL;
}

int *
pb_fingerprints_find_duplicates (GBytes *const *fingerprints, guint count)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  int *originals = g_new (int, MAX (count, 1));

  for (guint i = 0; i < count; i++)
    {
      GBytes *const *first = fingerprints[i] != NULL ? g_hash_table_lookup (firsts, fingerprints[i])
                                                     : NULL;

      originals[i] = first != NULL ? (int) (first - fingerprints) : -1;
      if (first == NULL && fingerprints[i] != NULL)
        g_hash_table_insert (firsts, fingerprints[i], (gpointer) &fingerprints[i]);
    }
  return originals;
}

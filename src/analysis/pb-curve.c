#include "pb-curve.h"

#include <math.h>
#include <stdlib.h>

/* How much higher a breather's win rate is than the line. */
#define BREATHER_LIFT 0.15
/* How much lower a spike's win rate is than those around it, and how many count on each side. */
#define SPIKE_DROP 0.2
#define SPIKE_REACH 2

static double
to_whole_percents (double rate)
{
  return round (100 * CLAMP (rate, 0, 1)) / 100;
}

PbInterval
pb_target_curve_get (const PbTargetCurve *curve, guint index, guint count)
{
  double rate = curve->first + (curve->last - curve->first) * index / (MAX (count, 2) - 1);

  /* The lift ends where the band would begin to shrink against 100%. */
  if (curve->breather_every > 0 && (index + 1) % curve->breather_every == 0)
    rate = MAX (rate, MIN (rate + BREATHER_LIFT, 1 - curve->spread));

  return (PbInterval){ to_whole_percents (rate - curve->spread),
                       to_whole_percents (rate + curve->spread) };
}

static int
compare_values (const void *a, const void *b)
{
  double difference = ((const PbReading *) a)->value - ((const PbReading *) b)->value;

  return (difference > 0) - (difference < 0);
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
  PbReading around[2 * SPIKE_REACH];
  const PbReading *usual;
  guint n_around = 0;

  if (!is_comparable (own))
    return FALSE;

  for (int way = -1; way <= 1; way += 2)
    {
      guint enough = n_around + SPIKE_REACH;

      for (gint64 i = (gint64) index + way; i >= 0 && i < count && n_around < enough; i += way)
        if (is_comparable (&readings[i]))
          around[n_around++] = readings[i];
    }
  if (n_around == 0)
    return FALSE;

  /* The lower median: a breather nearby makes no spike, and a second spike hides none. */
  qsort (around, n_around, sizeof *around, compare_values);
  usual = &around[(n_around - 1) / 2];

  return usual->value - own->value >= SPIKE_DROP && own->interval.high < usual->interval.low;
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

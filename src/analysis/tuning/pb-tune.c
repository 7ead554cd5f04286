/* The search for the numbers that bring a measure on target.
 *
 * It walks up and down a ladder in growing steps until the measure crosses the aim, and then halves
 * the bracket. Every rung is played on the same seeds, and only until it is clear on which side of
 * the aim it lies.
 */

#include "pb-tune.h"

#include "pb-goal-name.h"
#include "pb-measure-text.h"

#include <glib/gi18n-lib.h>

#define FIRST_RUNS 48
/* In standard errors. It is wide, because a reading is looked at again after each doubling. */
#define CLEAR_DISTANCE 3.0
/* Nearer than this share of the tolerance, the search would only chase the noise of its seeds. */
#define NEAR_ENOUGH 0.2
/* The aim lies this far into a band, from the nearer end: a small change, with room for chance. */
#define AIM_DEPTH (1.0 / 3)
/* A change that misses the target must come at least this share of the way. */
#define WORTHWHILE_SHARE 0.25
/* A bracket of one part in this many is worth halving only for a clear step in the measure. */
#define FINEST_PART 50
/* How often a step is halved that leads to a rung without a reading. */
#define MAX_RETREATS 4
#define EPSILON 1e-9

typedef struct
{
  gint64 rung;
  PbLevel *level;
  PbRunsSoFar runs;
  int n_runs;
  PbReading reading;
} Probe;

typedef struct
{
  const PbLadder *ladder;
  const PbMeasure *measure;
  PbInterval target;
  double aim;
  PbBatch batch;
  PbWork *work;

  GPtrArray *probes; /* the first is the start */
  Probe *bracket[2]; /* the lower and the higher rung, on either side of the aim; or NULL */
  int n_confirmed;   /* the batches of fresh runs that are used up */
  GError *error;     /* once it is set, nothing more is played */
} Search;

static void
probe_free (gpointer pointer)
{
  Probe *probe = pointer;

  pb_level_unref (probe->level);
  g_free (probe);
}

static void
search_clear (Search *search)
{
  g_ptr_array_unref (search->probes);
  g_clear_error (&search->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* The rung with the fewest digits that is at most @slack away from @rung. */
static gint64
round_rung (gint64 rung, gint64 slack)
{
  gint64 roundest = rung;

  for (gint64 unit = 10; unit <= ABS (rung); unit *= 10)
    {
      gint64 rounded = llround ((double) rung / (double) unit) * unit;

      if (ABS (rounded - rung) <= slack)
        roundest = rounded;
    }
  return roundest;
}

/* A rung strictly between @low and @high. Over a wide range it halves their ratio. */
static gint64
split (gint64 low, gint64 high)
{
  gint64 middle = low > 0 && high > 4 * low ? llround (sqrt ((double) low * (double) high))
                                            : low + (high - low) / 2;

  return round_rung (middle, (middle - low) / 2);
}

static gboolean
overlap (PbInterval a, PbInterval b)
{
  return a.low <= b.high && b.low <= a.high;
}

/* Probes */

static Probe *
get_start (const Search *search)
{
  return search->probes->pdata[0];
}

/* A rate is at least a lower bound. A time to win is nothing without wins. */
static gboolean
has_value (const Search *search, const Probe *probe)
{
  return probe->reading.is_known || pb_measure_is_rate (search->measure);
}

static double
get_miss (const Search *search, const Probe *probe)
{
  return has_value (search, probe) ? probe->reading.value - search->aim : INFINITY;
}

static gboolean
is_hit (const Search *search, const Probe *probe)
{
  PbInterval band = pb_measure_widen_target (search->measure, search->target);
  double reach = MIN (NEAR_ENOUGH * pb_measure_get_tolerance (search->measure, search->aim),
                      AIM_DEPTH * (band.high - band.low));

  return fabs (get_miss (search, probe)) <= reach + EPSILON;
}

static gboolean
are_opposite (const Search *search, const Probe *a, const Probe *b)
{
  return has_value (search, a) && has_value (search, b)
         && (get_miss (search, a) > 0) != (get_miss (search, b) > 0);
}

/* Whether more runs would hardly turn the sign of @miss, which is as uncertain as @probe is. */
static gboolean
is_clear (const Search *search, double miss, const Probe *probe)
{
  PbInterval interval = probe->reading.interval;
  double rate = CLAMP (search->aim, 0.02, 0.98);
  double standard_error = pb_measure_is_rate (search->measure)
                            ? sqrt (rate * (1 - rate) / probe->n_runs)
                            : (interval.high - interval.low) / (2 * PB_Z_95);

  return probe->n_runs >= search->batch.n_runs || search->error != NULL
         || (isfinite (miss) && fabs (miss) > CLEAR_DISTANCE * standard_error);
}

static void
play_up_to (Search *search, Probe *probe, int n_runs)
{
  PbBatch batch = search->batch;

  if (pb_measure_is_gradual (search->measure))
    batch.n_runs = MIN (batch.n_runs, n_runs);
  if (batch.n_runs <= probe->n_runs || search->error != NULL)
    return;

  pb_measure_read_on (search->measure, probe->level, batch, search->work, &probe->runs,
                      &probe->reading, &search->error);
  probe->n_runs = batch.n_runs;
}

static void
play_all (Search *search, Probe *probe)
{
  play_up_to (search, probe, search->batch.n_runs);
}

/* Takes @level. Where several whole numbers move together, many rungs are the same level. */
static Probe *
add_probe (Search *search, gint64 rung, PbLevel *level)
{
  Probe *probe = g_new0 (Probe, 1);

  for (guint i = 0; i < search->probes->len; i++)
    if (pb_level_data_equal (level, ((Probe *) search->probes->pdata[i])->level))
      *probe = *(Probe *) search->probes->pdata[i];
  probe->rung = rung;
  probe->level = level;
  g_ptr_array_add (search->probes, probe);

  play_up_to (search, probe, FIRST_RUNS);
  while (!is_clear (search, get_miss (search, probe), probe))
    play_up_to (search, probe, 2 * probe->n_runs);
  return probe;
}

/* Probes @rung or, if that is barred by an error, the last one on the way there that is not.
 * Returns NULL if there is no getting past @from. */
static Probe *
probe_towards (Search *search, const Probe *from, gint64 rung)
{
  PbLevel *level = rung != from->rung ? pb_ladder_dup_level (search->ladder, rung) : NULL;
  gint64 allowed = level != NULL ? rung : from->rung;

  while (ABS (rung - allowed) > 1)
    {
      gint64 middle = allowed + (rung - allowed) / 2;
      PbLevel *candidate = pb_ladder_dup_level (search->ladder, middle);

      if (candidate == NULL)
        rung = middle;
      else
        {
          g_clear_pointer (&level, pb_level_unref);
          level = candidate;
          allowed = middle;
        }
    }
  return level != NULL ? add_probe (search, allowed, level) : NULL;
}

/* The search */

/* Probes @rung, or a nearer one if there is nothing to read there. */
static Probe *
step_towards (Search *search, const Probe *from, gint64 rung)
{
  Probe *probe = probe_towards (search, from, rung);

  for (int i = 0; probe != NULL && has_value (search, from) && !has_value (search, probe); i++)
    probe = i < MAX_RETREATS
              ? probe_towards (search, from, from->rung + (probe->rung - from->rung) / 2)
              : NULL;
  return probe;
}

/* Walks away from @start both ways, since nothing says which way the parameter pulls. Returns a
 * probe that hits the aim, or else NULL, with the bracket set if the aim was crossed. */
static Probe *
find_bracket (Search *search, Probe *start)
{
  Probe *ends[2] = { start, start };

  for (gint64 step = search->ladder->first_step;
       (ends[0] != NULL || ends[1] != NULL) && search->error == NULL;
       step = MIN (3 * step, G_MAXINT64 / 4))
    for (int up = 0; up < 2; up++)
      {
        Probe *from = ends[up];
        gint64 rung;

        if (from == NULL)
          continue;

        rung = round_rung (from->rung + (up ? step : -step), step / 3);
        ends[up] = step_towards (search, from,
                                 CLAMP (rung, search->ladder->bottom, search->ladder->top));
        if (ends[up] != NULL && is_hit (search, ends[up]))
          return ends[up];
        if (ends[up] != NULL && are_opposite (search, from, ends[up]))
          {
            search->bracket[!up] = from;
            search->bracket[up] = ends[up];
            return NULL;
          }
      }
  return NULL;
}

static Probe *
pick_nearer_end (Search *search)
{
  Probe *low = search->bracket[0];
  Probe *high = search->bracket[1];
  Probe *nearer;
  Probe *other;

  for (;;)
    {
      Probe *rougher = low->n_runs <= high->n_runs ? low : high;

      if (is_clear (search, (get_miss (search, low) + get_miss (search, high)) / 2, rougher))
        break;
      play_up_to (search, rougher, 2 * rougher->n_runs);
    }

  /* The aim is not the band's middle, so the end that is further from it may be the one inside. */
  nearer = fabs (get_miss (search, low)) <= fabs (get_miss (search, high)) ? low : high;
  other = nearer == low ? high : low;
  return pb_reading_meets_target (&other->reading, search->target)
             && !pb_reading_meets_target (&nearer->reading, search->target)
           ? other
           : nearer;
}

/* On a ladder of millions of rungs, halving would go on long after the runs can tell the ends
 * apart. */
static gboolean
is_narrow (const Probe *low, const Probe *high)
{
  gint64 width = high->rung - low->rung;

  return width <= 1
         || (width <= ABS (low->rung) / FINEST_PART
             && overlap (low->reading.interval, high->reading.interval));
}

static Probe *
narrow_bracket (Search *search)
{
  Probe **bracket = search->bracket;

  while (!is_narrow (bracket[0], bracket[1]) && search->error == NULL)
    {
      Probe *probe = probe_towards (search, bracket[0], split (bracket[0]->rung, bracket[1]->rung));

      if (probe == NULL || !has_value (search, probe))
        break;
      if (is_hit (search, probe))
        {
          bracket[0] = bracket[1] = NULL;
          return probe;
        }
      bracket[are_opposite (search, bracket[0], probe)] = probe;
    }
  return pick_nearer_end (search);
}

/* Of equals the earliest, which changes the level least. */
static Probe *
pick_nearest (const Search *search)
{
  Probe *nearest = search->probes->pdata[0];

  for (guint i = 1; i < search->probes->len; i++)
    if (fabs (get_miss (search, search->probes->pdata[i])) < fabs (get_miss (search, nearest)))
      nearest = search->probes->pdata[i];
  return nearest;
}

static Probe *
find_best (Search *search)
{
  Probe *start = get_start (search);
  Probe *hit;

  if (is_hit (search, start))
    return start;
  if ((hit = find_bracket (search, start)) != NULL)
    return hit;
  return search->bracket[0] != NULL ? narrow_bracket (search) : pick_nearest (search);
}

/* The choice */

/* Whether a probe's reading says how hard the level is, rather than that the level is broken there
 * or that nothing can be told of it. */
static gboolean
is_sound (const Search *search, const Probe *probe)
{
  const PbReading *start = &get_start (search)->reading;
  gboolean needs_win = pb_measure_is_rate (search->measure) ? search->aim > 0 : start->is_won;

  return probe->reading.is_known && !pb_reading_is_vague (&probe->reading)
         && (probe->reading.is_won || !needs_win)
         && (probe->reading.tally.undecided == 0 || start->tally.undecided > 0
             || start->tally.is_endless);
}

/* The sound probe nearest to the aim, which may be @best. If there is none, a value without a
 * reading is no nearer than the start. */
static Probe *
prefer_sound (Search *search, Probe *best)
{
  Probe *nearest = NULL;

  if (!is_sound (search, best))
    play_all (search, best);
  if (is_sound (search, best))
    return best;

  for (guint i = 0; i < search->probes->len; i++)
    {
      Probe *probe = search->probes->pdata[i];

      if (is_sound (search, probe)
          && (nearest == NULL
              || fabs (get_miss (search, probe)) < fabs (get_miss (search, nearest))))
        nearest = probe;
    }
  if (nearest != NULL)
    return nearest;
  return best->reading.is_known || pb_reading_meets_target (&best->reading, search->target)
           ? best
           : get_start (search);
}

/* A level is not changed for a gain that chance explains, or that leaves it about as far off. */
static gboolean
is_worthwhile (Search *search, Probe *best)
{
  const Probe *start = get_start (search);

  play_all (search, best);
  if (!is_sound (search, start) || pb_reading_meets_target (&best->reading, search->target))
    return TRUE;

  return !overlap (start->reading.interval, best->reading.interval)
         && fabs (get_miss (search, best))
              <= (1 - WORTHWHILE_SHARE) * fabs (get_miss (search, start));
}

/* Reads @probe on the runs that come after those of the search. */
static PbReading
confirm (Search *search, const Probe *probe)
{
  PbBatch fresh = search->batch;
  PbReading reading = { 0 };

  if (pb_measure_count_bots (search->measure) == 0)
    return probe->reading;

  fresh.first_run += (guint64) fresh.n_runs * (1 + search->n_confirmed);
  if (search->error == NULL)
    pb_measure_read (search->measure, probe->level, fresh, search->work, &reading, &search->error);
  return reading;
}

/* What stands in the way */

/* Whether some value might give the aim, for all that its undecided runs tell. */
static gboolean
is_aim_open (const Search *search)
{
  for (guint i = 0; i < search->probes->len; i++)
    {
      const PbReading *reading = &((const Probe *) search->probes->pdata[i])->reading;
      PbInterval interval = reading->interval;

      if (!reading->is_known && !reading->tally.is_endless && interval.low <= search->aim
          && search->aim <= interval.high)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_effect (const Search *search)
{
  const Probe *first = get_start (search);

  for (guint i = 1; i < search->probes->len; i++)
    if (get_miss (search, search->probes->pdata[i]) != get_miss (search, first))
      return TRUE;
  return FALSE;
}

static char *
explain_jump (Search *search)
{
  g_auto (PbLadderSpan) span = pb_ladder_describe (search->ladder, search->bracket[0]->rung,
                                                   search->bracket[1]->rung);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  play_all (search, search->bracket[0]);
  play_all (search, search->bracket[1]);
  first = pb_measure_format (search->measure, search->bracket[0]->reading.value);
  second = pb_measure_format (search->measure, search->bracket[1]->reading.value);
  /* Translators: "Win rate jumps from 40% to 80% with “Moves” going from 3 to 4." */
  return g_strdup_printf (_ ("%s jumps from %s to %s with %s going from %s to %s."),
                          pb_measure_get_label (search->measure), first, second, span.names,
                          span.from, span.to);
}

/* The lowest rung that was probed, or the highest. */
static const Probe *
get_end (const Search *search, gboolean is_top)
{
  const Probe *end = get_start (search);

  for (guint i = 1; i < search->probes->len; i++)
    {
      const Probe *probe = search->probes->pdata[i];

      if (is_top ? probe->rung > end->rung : probe->rung < end->rung)
        end = probe;
    }
  return end;
}

/* What stopped the search at an end that is as near to the aim as @found, as far as the runs tell.
 * Of two, it is the one that the designer can do more about. */
static PbStop
find_stop (const Search *search, const Probe *found, const char **key)
{
  PbStop stop = PB_STOP_NONE;

  for (int is_top = 0; is_top < 2; is_top++)
    {
      const Probe *end = get_end (search, is_top);
      const char *own_key = NULL;
      PbStop own = end->rung == (is_top ? search->ladder->top : search->ladder->bottom)
                     ? pb_ladder_get_stop (search->ladder, is_top, &own_key)
                     : PB_STOP_RANGE;
      gboolean is_near = own == PB_STOP_RANGE
                           ? pb_level_data_equal (end->level, found->level)
                           : overlap (end->reading.interval, found->reading.interval);

      if (is_near && own > stop)
        {
          stop = own;
          *key = own_key;
        }
    }
  return stop;
}

/* For a search that never crossed the aim. */
static char *
explain_shortfall (Search *search, const Probe *found, PbStop *stop)
{
  const char *name = pb_measure_get_label (search->measure);
  const char *key = NULL;
  g_autofree char *value = pb_measure_format (search->measure, found->reading.value);
  g_auto (PbLadderSpan) span = pb_ladder_describe (search->ladder, get_end (search, FALSE)->rung,
                                                   get_end (search, TRUE)->rung);

  *stop = find_stop (search, found, &key);
  if (*stop > PB_STOP_RANGE)
    {
      g_autofree char *label = pb_levels_dup_number_label (&found->level, 1, key);

      return g_strdup_printf (
        *stop == PB_STOP_ORDER
          ? _ ("“%s” can go no further without breaking its order through the pack.")
          : _ ("“%s” can go no further than its bound."),
        label);
    }
  if (!has_effect (search) && search->probes->len > 1)
    return g_strdup_printf (_ ("%s stays at about %s: changing %s has next to no effect."), name,
                            value, span.names);
  if (*stop == PB_STOP_RANGE)
    return g_strdup_printf (get_miss (search, found) < 0
                              ? _ ("%s is %s at best, even with %s at the limit.")
                              : _ ("%s is still %s, even with %s at the limit."),
                            name, value, span.names);

  return g_strdup_printf (
    _ ("The search tried %s from %s to %s, and no other value came nearer to the target."),
    span.names, span.from, span.to);
}

static const char *
explain_unknown (const Search *search, const PbReading *fresh)
{
  if (fresh->is_predicted && fresh->tally.other_rules)
    return _ ("The level is played under other rules, so no pass rate is predicted.");
  if (search->measure->kind == PB_MEASURE_DIFFICULTY)
    return _ ("The solver gives the level no difficulty.");
  if (search->measure->kind == PB_MEASURE_TIME_TO_WIN && fresh->tally.undecided == 0)
    return _ ("Too few runs are won, so the time is not known.");
  if (pb_measure_is_rate (search->measure))
    return _ ("Runs end undecided, as when a refill queue runs out, so the win rate is not known.");
  return _ ("Runs end undecided, so the mean is not known.");
}

/* @found is the nearest probe, and @sound the nearest that could be chosen. */
static char *
explain (Search *search, const Probe *found, Probe *sound, PbTuned *tuned)
{
  const PbReading *fresh = &tuned->reading;

  play_all (search, sound);
  if (!fresh->is_known || (pb_measure_is_rate (search->measure) && is_aim_open (search))
      || (found != sound && found->reading.tally.undecided > 0))
    return g_strdup (explain_unknown (search, fresh));
  if (pb_reading_is_vague (fresh) || pb_reading_is_vague (&found->reading))
    return g_strdup (_ ("Near the target, the level is too unlike those that people have played "
                        "for the prediction to tell."));
  if (pb_reading_meets_target (&sound->reading, search->target) || is_hit (search, sound))
    {
      g_autofree char *seen = pb_measure_format (search->measure, sound->reading.value);
      g_autofree char *confirmed = pb_measure_format (search->measure, fresh->value);

      return g_strdup_printf (
        _ ("The search saw %s, but fresh runs give %s, which misses the target."), seen, confirmed);
    }
  if (found != sound && !found->reading.is_won && is_hit (search, found))
    return g_strdup (_ ("The target is met only where the level is never won."));
  if (search->bracket[0] != NULL)
    return explain_jump (search);
  return explain_shortfall (search, sound, &tuned->stop);
}

/* Returns whether the search met the target, whatever the fresh runs made of that. */
static gboolean
search_once (Search *search, PbTuned *tuned)
{
  Probe *start = get_start (search);
  Probe *found = find_best (search);
  Probe *sound = prefer_sound (search, found);
  Probe *best = is_worthwhile (search, sound) ? sound : start;

  tuned->reading = confirm (search, best);
  /* No level is changed on the strength of a prediction that rules out nothing. */
  if (pb_reading_is_vague (&tuned->reading) && best != start)
    {
      found = best;
      found->reading = tuned->reading;
      best = sound = start;
      tuned->reading = confirm (search, best);
    }

  tuned->level = pb_level_ref (best->level);
  tuned->reached = pb_reading_meets_target (&tuned->reading, search->target);
  if (!tuned->reached)
    tuned->why_not = explain (search, found, sound, tuned);
  return pb_reading_meets_target (&best->reading, search->target);
}

gboolean
pb_tune (const PbLadder *ladder,
         const PbMeasure *measure,
         PbInterval target,
         PbBatch batch,
         const PbReading *start_reading,
         PbWork *work,
         PbTuned *tuned,
         GError **error)
{
  g_auto (Search) search = { ladder,       measure,
                             target,       .batch = batch,
                             .work = work, .probes = g_ptr_array_new_with_free_func (probe_free) };
  Probe *start = g_new (Probe, 1);
  double depth = AIM_DEPTH * (target.high - target.low);

  *start = (Probe){ ladder->start, pb_ladder_dup_level (ladder, ladder->start) };
  g_ptr_array_add (search.probes, start);
  if (start_reading != NULL)
    {
      start->reading = *start_reading;
      start->n_runs = batch.n_runs;
    }
  play_all (&search, start);

  search.aim = CLAMP (start->reading.value, target.low + depth, target.high - depth);
  if (pb_reading_meets_target (&start->reading, target))
    search.aim = start->reading.value;

  /* Where chance has carried the fresh runs over the band's end, its middle is safer. */
  if (search_once (&search, tuned) && !tuned->reached && depth > 0)
    {
      pb_tuned_clear (tuned);
      search.aim = (target.low + target.high) / 2;
      search.bracket[0] = search.bracket[1] = NULL;
      search.n_confirmed++;
      search_once (&search, tuned);
    }

  if (search.error == NULL)
    return TRUE;

  pb_tuned_clear (tuned);
  g_propagate_error (error, g_steal_pointer (&search.error));
  return FALSE;
}

void
pb_tuned_clear (PbTuned *tuned)
{
  g_clear_pointer (&tuned->level, pb_level_unref);
  g_free (tuned->why_not);
  *tuned = (PbTuned){ 0 };
}

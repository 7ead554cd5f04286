/* The search for a value that gives a win rate, or another measure.
 *
 * The values of a parameter are the rungs of a ladder. The search walks up and down it in growing
 * steps until the win rate crosses the aim, and then halves the bracket. Every rung is played on
 * the same seeds, and a bot's win rate only until it is clear on which side of the aim it lies.
 */

#include "pb-tune.h"

#include "pb-report.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FIRST_RUNS 48
/* In standard errors. It is wide, because a rate is looked at again after each doubling. */
#define CLEAR_DISTANCE 3.0
/* Nearer than this, the search would only chase the noise of its own seeds. */
#define NEAR_ENOUGH 0.01
/* A bracket of one part in this many is worth halving only for a clear step in the win rate. */
#define FINEST_PART 50
#define EPSILON 1e-9

typedef struct
{
  gint64 rung;
  PbLevel *level;
  PbReading reading;
} Probe;

typedef struct
{
  const PbLevel *level;
  const char *key;
  const PbParam *param;
  PbProblems *problems; /* those that the level came with */
  const PbMeasure *measure;
  double aim;
  PbBatch batch;
  PbWork *work;

  double scale; /* rungs to a unit */
  gint64 bottom;
  gint64 top; /* where 0 means "no limit", this rung is 0 */
  gint64 start;
  double start_value; /* it may lie between the rungs */

  GPtrArray *probes;
  Probe *bracket[2]; /* the lower and the higher rung, on either side of the aim; or NULL */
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
  g_ptr_array_unref (search->problems);
  g_ptr_array_unref (search->probes);
  g_clear_error (&search->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* The ladder */

static void
build_ladder (Search *search)
{
  const PbParam *param = search->param;

  search->scale = pb_number_get_scale (param);
  search->bottom = (gint64) ceil (param->min * search->scale - EPSILON);
  search->top = (gint64) floor (param->max * search->scale + EPSILON);
  search->start_value = pb_level_get_number (search->level, search->key);
  search->start = llround (search->start_value * search->scale);

  if (param->flags & PB_PARAM_ZERO_IS_UNLIMITED)
    {
      search->bottom = MAX (search->bottom, 1);
      search->top++;
      if (search->start_value == 0)
        search->start = search->top;
    }
  search->start = CLAMP (search->start, search->bottom, search->top);
}

static double
value_at (const Search *search, gint64 rung)
{
  if (rung == search->start)
    return search->start_value;
  if (rung == search->top && (search->param->flags & PB_PARAM_ZERO_IS_UNLIMITED))
    return 0;
  return (double) rung / search->scale;
}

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

/* A part that is not played turns errors into warnings, but the runs would suffer from them all the
 * same. */
static PbProblems *
check_as_played (const PbLevel *level)
{
  g_autoptr (PbLevel) played = NULL;

  if (pb_level_count_not_played (level) == 0)
    return pb_level_check (level);

  played = pb_level_with_field (level, "notPlayed", NULL, NULL);
  return pb_level_check (played);
}

static gboolean
is_new_error (const Search *search, const PbProblem *problem)
{
  for (guint i = 0; i < search->problems->len; i++)
    {
      const PbProblem *old = search->problems->pdata[i];

      if (old->severity >= problem->severity && g_str_equal (old->code, problem->code)
          && g_strcmp0 (old->pointer, problem->pointer) == 0)
        return FALSE;
    }
  return problem->severity >= PB_SEVERITY_ERROR;
}

/* NULL if the value would give the level an error that it did not have. */
static PbLevel *
level_at (const Search *search, gint64 rung)
{
  g_autoptr (PbLevel) level = pb_level_with_number (search->level, search->key,
                                                    value_at (search, rung), NULL);
  g_autoptr (PbProblems) problems = level != NULL ? check_as_played (level) : NULL;

  for (guint i = 0; problems != NULL && i < problems->len; i++)
    if (is_new_error (search, problems->pdata[i]))
      return NULL;
  return g_steal_pointer (&level);
}

/* Probes */

static double
get_miss (const Search *search, const Probe *probe)
{
  return probe->reading.value - search->aim;
}

static gboolean
is_hit (const Search *search, const Probe *probe)
{
  return fabs (get_miss (search, probe)) <= NEAR_ENOUGH + EPSILON;
}

static gboolean
are_opposite (const Search *search, const Probe *a, const Probe *b)
{
  return (get_miss (search, a) > 0) != (get_miss (search, b) > 0);
}

/* Whether more runs would hardly turn the sign of @miss, which was measured on @n_runs. */
static gboolean
is_clear (const Search *search, double miss, gint64 n_runs)
{
  double aim = CLAMP (search->aim, 0.02, 0.98);

  return n_runs >= search->batch.n_runs || search->error != NULL
         || fabs (miss) * sqrt ((double) n_runs) > CLEAR_DISTANCE * sqrt (aim * (1 - aim));
}

/* Only a bot's win rate is read a few runs at a time. */
static void
play_up_to (Search *search, Probe *probe, gint64 n_runs)
{
  PbTally tally = probe->reading.tally;
  PbBatch more = search->batch;

  more.first_run += tally.runs;
  more.n_runs = (int) (MIN (n_runs, more.n_runs) - tally.runs);
  if (more.n_runs <= 0 || search->error != NULL)
    return;

  if (search->measure != NULL)
    pb_measure_read (search->measure, probe->level, search->batch, search->work, &probe->reading,
                     &search->error);
  else if (pb_batch_tally (probe->level, more, search->work, &tally, &search->error))
    probe->reading = pb_reading_of_tally (&tally);
}

/* Takes @level. */
static Probe *
add_probe (Search *search, gint64 rung, PbLevel *level)
{
  Probe *probe = g_new (Probe, 1);

  *probe = (Probe){ rung, level };
  g_ptr_array_add (search->probes, probe);
  do
    play_up_to (search, probe, MAX (FIRST_RUNS, 2 * probe->reading.tally.runs));
  while (!is_clear (search, get_miss (search, probe), probe->reading.tally.runs));
  return probe;
}

/* Probes @rung or, if that is barred by an error, the last one on the way there that is not.
 * Returns NULL if there is no getting past @from. */
static Probe *
probe_towards (Search *search, const Probe *from, gint64 rung)
{
  PbLevel *level = rung != from->rung ? level_at (search, rung) : NULL;
  gint64 allowed = level != NULL ? rung : from->rung;

  while (ABS (rung - allowed) > 1)
    {
      gint64 middle = allowed + (rung - allowed) / 2;
      PbLevel *candidate = level_at (search, middle);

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

/* Walks away from @start both ways, since nothing says which way the parameter pulls. Returns a
 * probe that hits the aim, or else NULL, with the bracket set if the aim was crossed. */
static Probe *
find_bracket (Search *search, Probe *start)
{
  Probe *ends[2] = { start, start };

  for (gint64 step = MAX (1, ABS (start->rung) / 5);
       (ends[0] != NULL || ends[1] != NULL) && search->error == NULL; step *= 3)
    for (int up = 0; up < 2; up++)
      {
        Probe *from = ends[up];
        gint64 rung;

        if (from == NULL)
          continue;

        rung = round_rung (from->rung + (up ? step : -step), step / 3);
        ends[up] = probe_towards (search, from, CLAMP (rung, search->bottom, search->top));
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
  gint64 n_runs = MIN (low->reading.tally.runs, high->reading.tally.runs);

  while (!is_clear (search, (get_miss (search, low) + get_miss (search, high)) / 2, n_runs))
    {
      n_runs *= 2;
      play_up_to (search, low, n_runs);
      play_up_to (search, high, n_runs);
    }
  return fabs (get_miss (search, low)) <= fabs (get_miss (search, high)) ? low : high;
}

/* On a ladder of millions of rungs, halving would go on long after the runs can tell the ends
 * apart. */
static gboolean
is_narrow (const Probe *low, const Probe *high)
{
  PbInterval a = low->reading.interval;
  PbInterval b = high->reading.interval;
  gint64 width = high->rung - low->rung;

  return width <= 1
         || (width <= ABS (low->rung) / FINEST_PART && a.low <= b.high && b.low <= a.high);
}

static Probe *
narrow_bracket (Search *search)
{
  Probe **bracket = search->bracket;

  while (!is_narrow (bracket[0], bracket[1]) && search->error == NULL)
    {
      Probe *probe = probe_towards (search, bracket[0], split (bracket[0]->rung, bracket[1]->rung));

      if (probe == NULL)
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
  PbLevel *level = level_at (search, search->start);
  Probe *start = add_probe (search, search->start,
                            level != NULL ? level : pb_level_ref ((PbLevel *) search->level));
  Probe *hit = is_hit (search, start) ? start : find_bracket (search, start);

  if (hit != NULL)
    return hit;
  return search->bracket[0] != NULL ? narrow_bracket (search) : pick_nearest (search);
}

/* The verdict */

static int
get_percent (const PbReading *reading)
{
  return (int) lround (100 * reading->value);
}

/* Whether a probe's rate says how hard the level is, rather than that the level is broken there or
 * that nothing can be told of it. */
static gboolean
is_sound (const Search *search, const Probe *probe)
{
  const Probe *start = search->probes->pdata[0];

  return probe->reading.is_known && !pb_reading_is_vague (&probe->reading)
         && (probe->reading.is_won || search->aim == 0)
         && (probe->reading.tally.undecided == 0 || start->reading.tally.undecided > 0);
}

/* The sound probe nearest to the aim, which may be @best. If there is none, a value without a rate
 * is no nearer than the start. */
static Probe *
prefer_sound (Search *search, Probe *best, PbInterval target)
{
  Probe *nearest = NULL;

  if (!is_sound (search, best))
    play_up_to (search, best, search->batch.n_runs);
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
  return best->reading.is_known || pb_reading_meets_target (&best->reading, target)
           ? best
           : search->probes->pdata[0];
}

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
  const Probe *first = search->probes->pdata[0];

  for (guint i = 1; i < search->probes->len; i++)
    if (get_miss (search, search->probes->pdata[i]) != get_miss (search, first))
      return TRUE;
  return FALSE;
}

static char *
explain_jump (Search *search, const char *label)
{
  Probe *low = search->bracket[0];
  Probe *high = search->bracket[1];
  g_autofree char *from = pb_text_format_number (value_at (search, low->rung));
  g_autofree char *to = pb_text_format_number (value_at (search, high->rung));

  play_up_to (search, low, search->batch.n_runs);
  play_up_to (search, high, search->batch.n_runs);
  return g_strdup_printf (
    low->reading.is_predicted
      ? _ ("The predicted pass rate jumps from %d%% to %d%% as “%s” goes from %s to %s.")
      : _ ("The win rate jumps from %d%% to %d%% as “%s” goes from %s to %s."),
    get_percent (&low->reading), get_percent (&high->reading), label, from, to);
}

/* For a search that went to both ends of the ladder and never crossed the aim. */
static char *
explain_shortfall (const Search *search,
                   const Probe *best,
                   const PbReading *fresh,
                   const char *label)
{
  gint64 lowest = best->rung;
  gint64 highest = best->rung;
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  for (guint i = 0; i < search->probes->len; i++)
    {
      const Probe *probe = search->probes->pdata[i];

      lowest = MIN (lowest, probe->rung);
      highest = MAX (highest, probe->rung);
    }

  if ((best->rung == lowest || best->rung == highest) && fresh->is_predicted)
    return g_strdup_printf (_ ("The predicted pass rate is %d%%, even with “%s” at its limit."),
                            get_percent (fresh), label);
  if (best->rung == lowest || best->rung == highest)
    return g_strdup_printf (get_miss (search, best) < 0
                              ? _ ("The win rate is %d%% at best, even with “%s” at its limit.")
                              : _ ("The win rate is still %d%%, even with “%s” at its limit."),
                            get_percent (fresh), label);

  from = pb_text_format_number (value_at (search, lowest));
  to = pb_text_format_number (value_at (search, highest));
  return g_strdup_printf (
    _ ("The search tried “%s” from %s to %s, and no other value came nearer to the target."), label,
    from, to);
}

static char *
explain (Search *search, const Probe *found, Probe *best, const PbReading *fresh, PbInterval target)
{
  g_autofree char *label = pb_params_dup_label (pb_level_get_game (search->level)->params,
                                                search->key);
  gboolean varies = has_effect (search);

  play_up_to (search, best, search->batch.n_runs);
  if (fresh->tally.is_endless)
    return g_strdup (_ ("The level is endless, so it has no win rate."));
  if (fresh->is_predicted && fresh->tally.other_rules)
    return g_strdup (_ ("The level is played under other rules, so no pass rate is predicted."));
  if (!fresh->is_known || is_aim_open (search)
      || (found != best && found->reading.tally.undecided > 0))
    return g_strdup (
      _ ("Runs end undecided, as when a refill queue runs out, so the win rate is not known."));
  if (pb_reading_is_vague (fresh) || pb_reading_is_vague (&found->reading))
    return g_strdup (_ ("Near the target, the level is too unlike those that people have played "
                        "for the prediction to tell."));
  if (pb_reading_meets_target (&best->reading, target) || is_hit (search, best))
    return g_strdup_printf (
      _ ("The search saw %d%%, but fresh runs give %d%%, which misses the target."),
      get_percent (&best->reading), get_percent (fresh));
  if (search->bracket[0] != NULL)
    return explain_jump (search, label);
  if (!varies && search->probes->len > 1)
    return g_strdup_printf (
      fresh->is_predicted
        ? _ ("“%s” has next to no effect on the predicted pass rate, which stays at about %d%%.")
        : _ ("“%s” has next to no effect on the win rate, which stays at about %d%%."),
      label, get_percent (fresh));
  return explain_shortfall (search, best, fresh, label);
}

/* Reads @probe on the runs that come after those of the search. */
static PbReading
confirm (Search *search, const Probe *probe)
{
  PbBatch fresh = search->batch;
  PbReading reading = { 0 };

  fresh.first_run += fresh.n_runs;
  if (search->error == NULL)
    pb_measure_read (search->measure, probe->level, fresh, search->work, &reading, &search->error);
  return reading;
}

static gboolean
breaks_tests (PbLevel *level, PbLevel *tuned)
{
  g_autoptr (PbReport) after = pb_report_new (tuned);
  g_autoptr (PbReport) before = after->n_failed > 0 ? pb_report_new (level) : NULL;

  return before != NULL && after->n_failed > before->n_failed;
}

PbTuning *
pb_tune (const PbLevel *level,
         const char *key,
         const PbMeasure *measure,
         PbInterval target,
         PbBatch batch,
         PbWork *work,
         GError **error)
{
  g_autoptr (PbTuning) tuning = g_new0 (PbTuning, 1);
  g_auto (Search) search = {
    .level = level,
    .key = key,
    .param = pb_params_find (pb_level_get_game (level)->params, key),
    .problems = check_as_played (level),
    .measure = measure,
    .aim = (target.low + target.high) / 2,
    .batch = batch,
    .work = work,
    .probes = g_ptr_array_new_with_free_func (probe_free),
  };
  Probe *found;
  Probe *best;

  if (!pb_level_check_number (level, key, error) || !pb_level_check_playable (level, error))
    return NULL;

  build_ladder (&search);
  found = find_best (&search);
  best = prefer_sound (&search, found, target);
  tuning->reading = confirm (&search, best);
  /* No level is changed on the strength of a prediction that rules out nothing. */
  if (pb_reading_is_vague (&tuning->reading) && best != search.probes->pdata[0])
    {
      found = best;
      found->reading = tuning->reading;
      best = search.probes->pdata[0];
      tuning->reading = confirm (&search, best);
    }

  tuning->value = pb_level_get_number (best->level, key);
  tuning->reached = pb_reading_meets_target (&tuning->reading, target);
  if (!tuning->reached)
    tuning->why_not = explain (&search, found, best, &tuning->reading, target);

  if (search.error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&search.error));
      return NULL;
    }

  tuning->breaks_tests = breaks_tests ((PbLevel *) level, best->level);
  return g_steal_pointer (&tuning);
}

void
pb_tuning_free (PbTuning *tuning)
{
  g_free (tuning->why_not);
  g_free (tuning);
}

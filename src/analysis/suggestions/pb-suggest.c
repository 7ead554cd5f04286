#include "pb-suggest.h"

#include "pb-climb.h"
#include "pb-error.h"
#include "pb-keep.h"
#include "pb-measure-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A climb that the fresh seeds do not bear out goes on from where it is, this often in all. */
#define N_LEGS 2
/* The search ends after this many misses in a row, or half as many if it wants one variant, */
#define PATIENCE 6
/* and in any case after this many climbs for each variant, and as many more. */
#define CLIMBS_PER_VARIANT 3
/* A game that usually plays fewer runs can afford neither: each climb has one leg. */
#define SLOW_RUNS 100

typedef struct
{
  const PbSuggestRequest *request;
  PbMeasure measure;
  PbBrief *brief;
  PbClimb climb;
  double least_step; /* towards easier or harder */
  PbSuggestions *result;
  GPtrArray *misses; /* PbVariant */
} Search;

PbVariant *
pb_variant_copy (const PbVariant *variant)
{
  PbVariant *copy = g_memdup2 (variant, sizeof *variant);

  pb_level_ref (copy->level);
  g_array_ref (copy->cells);
  return copy;
}

void
pb_variant_free (PbVariant *variant)
{
  pb_level_unref (variant->level);
  g_array_unref (variant->cells);
  g_free (variant);
}

void
pb_suggestions_free (PbSuggestions *suggestions)
{
  g_ptr_array_unref (suggestions->variants);
  g_free (suggestions->why_not);
  g_free (suggestions);
}

/* Which levels can have variants */

static gboolean
is_all_kept (const PbLevel *level, const PbBoardChanges *changes)
{
  g_auto (PbGrid) layout = changes->dup_layout (pb_level_get_body (level));
  g_auto (PbGrid) kept = pb_keep_dup_mask (level);

  PB_FOR_EACH_CELL (cell, pb_grid_area (&layout))
    if (pb_grid_get (&layout, 0, cell) && !pb_grid_get (&kept, 0, cell))
      return FALSE;
  return TRUE;
}

static const char *
find_obstacle (const PbLevel *level)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  g_autoptr (PbProblems) problems = NULL;
  const char *refusal;

  if (analysis == NULL || analysis->changes.change == NULL)
    return _ ("This game has no suggestions for boards. Tune one of the level’s numbers instead.");
  if (pb_level_count_not_played (level) > 0)
    return _ ("A part of this level is not played here, so other boards would be measured under "
              "other rules.");

  problems = pb_level_check (level);
  if (pb_problems_severity (problems) >= PB_SEVERITY_ERROR)
    return _ ("The level has an error. Mend that first.");
  if (analysis->changes.refuse != NULL
      && (refusal = analysis->changes.refuse (pb_level_get_body (level))) != NULL)
    return refusal;
  if (pb_keep_is_painted (level) && is_all_kept (level, &analysis->changes))
    return _ ("Every cell is kept, so nothing may change. Release some cells first.");
  return NULL;
}

gboolean
pb_suggest_check (const PbLevel *level, GError **error)
{
  const char *obstacle = find_obstacle (level);

  if (obstacle != NULL)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, obstacle);
  return obstacle == NULL;
}

/* The aim */

static double
get_reach (const PbReading *reading)
{
  return (reading->interval.high - reading->interval.low) / 2;
}

/* 1 if the aim is a higher value, and -1 if it is a lower one. */
static int
get_sign (const Search *search)
{
  return pb_measure_get_harder_sign (&search->measure)
         * (search->request->aim == PB_AIM_HARDER ? 1 : -1);
}

/* The middle half of the target, so that what is aimed at stays on it in other runs. */
static void
aim_at_target (Search *search)
{
  PbInterval band = pb_measure_widen_target (&search->measure, search->request->target);
  PbInterval range = pb_measure_get_range (&search->measure);
  double inset = (band.high - band.low) / 4;

  search->climb.goal = (PbInterval){ band.low <= range.low ? band.low : band.low + inset,
                                     band.high >= range.high ? band.high : band.high - inset };
}

/* Returns FALSE if the scale has no room for a clear step. */
static gboolean
aim_a_step_on (Search *search)
{
  const PbReading *original = &search->result->original;
  PbInterval range = pb_measure_get_range (&search->measure);
  double tolerance = pb_measure_get_tolerance (&search->measure, original->value);
  double room = get_sign (search) > 0 ? range.high - original->value : original->value - range.low;
  double least = MAX (tolerance, G_SQRT2 * get_reach (original));
  /* The hard end of a scale is no place for a level. */
  double far = MIN (3 * least + tolerance,
                    search->request->aim == PB_AIM_HARDER ? 0.85 * room : room);
  double near = MIN (least + tolerance, 0.6 * room);
  double ends[2] = { original->value + get_sign (search) * near,
                     original->value + get_sign (search) * far };

  search->least_step = MIN (tolerance, room / 3);
  search->climb.goal = (PbInterval){ MIN (ends[0], ends[1]), MAX (ends[0], ends[1]) };
  return room >= tolerance / 2 && room > get_reach (original);
}

/* By how much @reading is nearer to the aim than the original. */
static double
get_progress (const Search *search, const PbReading *reading)
{
  const PbReading *original = &search->result->original;
  double middle = (search->request->target.low + search->request->target.high) / 2;

  if (search->request->aim != PB_AIM_TARGET)
    return get_sign (search) * (reading->value - original->value);
  return fabs (original->value - middle) - fabs (reading->value - middle);
}

static gboolean
is_sound (const Search *search, const PbReading *reading)
{
  return reading->is_known && (reading->is_won || !search->climb.needs_win);
}

static gboolean
is_beyond_chance (const Search *search, const PbReading *reading)
{
  return is_sound (search, reading)
         && get_progress (search, reading)
              > hypot (get_reach (reading), get_reach (&search->result->original));
}

static gboolean
meets_aim (const Search *search, const PbReading *reading)
{
  if (search->request->aim == PB_AIM_TARGET)
    return pb_reading_meets_target (reading, search->request->target);
  return is_beyond_chance (search, reading) && get_progress (search, reading) >= search->least_step;
}

/* Searching */

static PbVariant *
confirm (const Search *search, const PbCandidate *candidate)
{
  PbVariant variant = { candidate->level, .cells = candidate->cells };

  if (!pb_brief_prove (search->brief, candidate)
      || !pb_measure_read (&search->measure, candidate->level, search->request->batch,
                           search->climb.work, &variant.reading, NULL))
    return NULL;

  variant.reached = meets_aim (search, &variant.reading);
  return pb_variant_copy (&variant);
}

/* NULL if no change is fit to be offered. */
static PbVariant *
find_variant (const Search *search, guint64 seed)
{
  g_autoptr (PbCandidate) latest = pb_candidate_ref (pb_brief_get_start (search->brief));
  g_autoptr (PbVariant) best = NULL;

  for (int leg = 0; leg < (search->climb.is_slow ? 1 : N_LEGS) && (best == NULL || !best->reached);
       leg++)
    {
      g_autoptr (PbCandidate) from = g_steal_pointer (&latest);
      g_autoptr (PbVariant) variant = NULL;

      latest = pb_climb (&search->climb, from, pb_seed_derive (seed, leg));
      if (latest == NULL || latest == from || (variant = confirm (search, latest)) == NULL)
        break;

      if (best == NULL || variant->reached
          || get_progress (search, &variant->reading) > get_progress (search, &best->reading))
        {
          g_clear_pointer (&best, pb_variant_free);
          best = g_steal_pointer (&variant);
        }
      if (!is_beyond_chance (search, &best->reading) && get_progress (search, &best->reading) <= 0
          && !meets_aim (search, &search->result->original))
        break;
    }
  return g_steal_pointer (&best);
}

/* Takes @variant. */
static void
hand_over (const Search *search, PbVariant *variant)
{
  g_ptr_array_add (search->result->variants, variant);
  if (search->request->on_variant != NULL)
    search->request->on_variant (variant, search->request->user_data);
}

static gboolean
is_cancelled (const Search *search)
{
  return g_cancellable_is_cancelled (pb_work_get_cancellable (search->climb.work));
}

/* A slow game's few runs seldom prove a step, so it is enough that they point the right way. */
static gboolean
is_worth_showing (const Search *search, const PbVariant *variant)
{
  if (variant->reached || !search->climb.is_slow)
    return variant->reached;
  return search->request->takes_any
         || (is_sound (search, &variant->reading) && get_progress (search, &variant->reading) > 0);
}

static void
climb_repeatedly (Search *search)
{
  const GPtrArray *found = search->result->variants;
  guint count = search->request->count;
  guint n_missed = 0;

  for (guint i = 0; i < CLIMBS_PER_VARIANT * (count + 1) && found->len < count; i++)
    {
      PbVariant *variant = find_variant (search, pb_seed_derive (~search->request->batch.seed, i));

      if (is_cancelled (search))
        {
          g_clear_pointer (&variant, pb_variant_free);
          return;
        }

      if (variant != NULL)
        pb_brief_avoid (search->brief, variant->level);
      if (variant != NULL && is_worth_showing (search, variant))
        {
          hand_over (search, variant);
          n_missed = 0;
          continue;
        }

      if (variant != NULL)
        g_ptr_array_add (search->misses, variant);
      if (++n_missed >= (count > 1 ? PATIENCE : PATIENCE / 2)
          && (variant == NULL || !search->request->takes_any
              || found->len + search->misses->len >= count))
        return;
    }
}

static int
compare_misses (gconstpointer a, gconstpointer b, gpointer user_data)
{
  double one = get_progress (user_data, &(*(const PbVariant *const *) a)->reading);
  double other = get_progress (user_data, &(*(const PbVariant *const *) b)->reading);

  return (one < other) - (one > other);
}

static void
add_misses (const Search *search)
{
  const PbSuggestRequest *request = search->request;

  for (guint i = 0; i < search->misses->len && (int) search->result->variants->len < request->count;
       i++)
    {
      const PbVariant *miss = search->misses->pdata[i];

      if (request->takes_any || is_beyond_chance (search, &miss->reading))
        hand_over (search, pb_variant_copy (miss));
    }
}

/* Why there are too few */

static const char *
explain_unknown (const PbReading *reading)
{
  if (reading->measure.kind == PB_MEASURE_DIFFICULTY)
    return _ ("The solver finds no win, so the level has no difficulty to start from.");
  if (reading->measure.kind == PB_MEASURE_TIME_TO_WIN)
    return _ ("The bot never wins this level, so there is no time to start from. Go by the win "
              "rate instead.");
  return _ ("Too many runs are undecided for this measure to have a value. Go by another.");
}

static char *
explain_end_of_scale (const Search *search)
{
  g_autofree char *value = pb_measure_format (&search->measure, search->result->original.value);

  return g_strdup_printf (
    search->request->aim == PB_AIM_HARDER
      /* Translators: a measure, such as “Win rate”, and its value. */
      ? _ ("“%s” is already at %s, so it cannot show a harder board. Go by another measure or bot.")
      : _ ("“%s” is already at %s, so it cannot show an easier board. Go by another measure or "
           "bot."),
    pb_measure_get_label (&search->measure), value);
}

static int
count_reached (const Search *search)
{
  int count = 0;

  for (guint i = 0; i < search->result->variants->len; i++)
    count += ((const PbVariant *) search->result->variants->pdata[i])->reached;
  return count;
}

/* The misses are in order. */
static char *
explain_shortage (const Search *search)
{
  const PbVariant *nearest = search->misses->len > 0 ? search->misses->pdata[0] : NULL;
  const PbLevel *original = pb_brief_get_start (search->brief)->level;
  g_autofree char *from = pb_measure_format (&search->measure, search->result->original.value);
  g_autofree char *to = NULL;

  if (search->climb.is_slow && count_reached (search) < (int) search->result->variants->len)
    return g_strdup (_ ("This game’s runs are long, and so few of them do not show that every "
                        "board gets there. Analyze one with more runs to be sure."));
  if (search->result->variants->len > 0)
    return g_strdup (_ ("No more boards were found that get there and are unlike these."));
  if (nearest == NULL && search->request->shown != NULL && search->request->shown->len > 0)
    return g_strdup (_ ("No more boards were found that are unlike those shown."));
  if (nearest == NULL)
    return g_strdup (pb_keep_is_painted (original)
                       ? _ ("No change was found that leaves the kept cells, the symmetry and a "
                            "win. Release more cells.")
                       : _ ("No change was found that leaves the board its symmetry and a win."));
  if (!nearest->reading.is_known)
    return g_strdup (explain_unknown (&nearest->reading));
  if (!is_beyond_chance (search, &nearest->reading))
    return g_strdup_printf (
      /* Translators: a measure, such as “Win rate”, and its value. */
      _ ("Small changes of this board do not clearly move “%s” that way from %s. Tune one of the "
         "level’s numbers, or go by another measure or bot."),
      pb_measure_get_label (&search->measure), from);

  to = pb_measure_format (&search->measure, nearest->reading.value);
  /* Translators: a measure, such as “Win rate”, and two of its values. */
  return g_strdup_printf (_ ("Small changes of this board took “%s” from %s to %s, and no nearer."),
                          pb_measure_get_label (&search->measure), from, to);
}

/* Returns why there is nothing to search for, or NULL. */
static char *
take_aim (Search *search)
{
  if (search->request->aim == PB_AIM_TARGET)
    aim_at_target (search);
  else if (!search->result->original.is_known)
    return g_strdup (explain_unknown (&search->result->original));
  else if (!aim_a_step_on (search))
    return explain_end_of_scale (search);
  return NULL;
}

static void
run_search (Search *search, PbLevel *level)
{
  const PbSuggestRequest *request = search->request;
  g_autoptr (PbBrief) brief = pb_brief_new (level, pb_work_get_cancellable (search->climb.work));
  g_autoptr (GPtrArray) misses = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_variant_free);

  search->climb.brief = search->brief = brief;
  search->misses = misses;
  for (guint i = 0; request->shown != NULL && i < request->shown->len; i++)
    pb_brief_avoid (brief, request->shown->pdata[i]);

  climb_repeatedly (search);
  if (count_reached (search) == request->count || is_cancelled (search))
    return;

  g_ptr_array_sort_with_data (misses, compare_misses, search);
  search->result->why_not = explain_shortage (search);
  add_misses (search);
}

PbSuggestions *
pb_suggest (PbLevel *level, const PbSuggestRequest *request, PbWork *work, GError **error)
{
  g_autoptr (PbSuggestions) result = g_new0 (PbSuggestions, 1);
  Search search = { request, request->measure != NULL ? *request->measure : (PbMeasure){ 0 },
                    .result = result };

  result->variants = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_variant_free);
  if (!pb_suggest_check (level, error)
      || !pb_measure_read (&search.measure, level, request->batch, work, &result->original, error))
    return NULL;

  if (request->on_original != NULL)
    request->on_original (&result->original, request->user_data);
  search.climb = (PbClimb){ .measure = &search.measure,
                            .batch = request->batch,
                            .needs_win = result->original.is_won,
                            .is_slow = pb_batch_usual_runs (pb_level_get_game (level)) < SLOW_RUNS,
                            .work = work };

  if (!pb_measure_applies (&search.measure, level))
    result->why_not = g_strdup (_ ("This level has no win. Go by its score or its time instead."));
  else if ((result->why_not = take_aim (&search)) == NULL)
    run_search (&search, level);

  if (g_cancellable_set_error_if_cancelled (pb_work_get_cancellable (work), error))
    return NULL;
  return g_steal_pointer (&result);
}

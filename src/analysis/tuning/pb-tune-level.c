#include "pb-tune-level.h"

#include "pb-report.h"
#include "pb-stars.h"
#include "pb-suggest.h"

#include <glib/gi18n-lib.h>

static void
tuning_clear (gpointer data)
{
  PbTuning *tuning = data;

  pb_level_unref (tuning->before);
  pb_tuned_clear (&tuning->after);
  g_array_unref (tuning->cells);
  g_ptr_array_unref (tuning->failing_tests);
}

PbTuning *
pb_tuning_ref (PbTuning *tuning)
{
  return g_atomic_rc_box_acquire (tuning);
}

void
pb_tuning_unref (PbTuning *tuning)
{
  g_atomic_rc_box_release_full (tuning, tuning_clear);
}

PbInterval
pb_tune_get_target (const PbTuneRequest *request, guint index)
{
  PbInterval target;

  if (request->target != NULL)
    return *request->target;

  pb_measure_get_target (request->measure, pb_pack_get_level (request->pack, index), &target);
  return target;
}

PbTuning *
pb_tune_leave_level (const PbTuneRequest *request, guint index, const PbReading *before)
{
  PbTuning *tuning = g_atomic_rc_box_new (PbTuning);
  PbLevel *level = pb_pack_get_level (request->pack, index);
  PbInterval target = pb_tune_get_target (request, index);

  *tuning = (PbTuning){
    .index = index,
    .target = target,
    .before = pb_level_ref (level),
    .before_reading = *before,
    .after = { pb_level_ref (level), *before, pb_reading_meets_target (before, target) },
    .cells = pb_cells_new (),
    .failing_tests = g_ptr_array_new_with_free_func (g_free),
  };
  return tuning;
}

static void
give_up (PbTuning *tuning, const char *why_not)
{
  tuning->after.reached = FALSE;
  tuning->after.why_not = g_strdup (why_not);
}

static void
set_level (PbTuning *tuning, PbLevel *level)
{
  g_autoptr (PbLevel) old = tuning->after.level;

  tuning->after.level = pb_level_ref (level);
}

static gboolean
tune_board (const PbTuneRequest *request,
            PbTuning *tuning,
            const GPtrArray *avoided,
            PbWork *work,
            GError **error)
{
  PbSuggestRequest wanted = { .aim = PB_AIM_TARGET,
                              .target = tuning->target,
                              .measure = request->measure,
                              .batch = request->batch,
                              .count = 1,
                              .shown = avoided };
  g_autoptr (PbSuggestions) suggestions = NULL;
  g_autoptr (GError) refusal = NULL;

  if (!pb_suggest_check (tuning->before, &refusal))
    {
      give_up (tuning, refusal->message);
      return TRUE;
    }
  if ((suggestions = pb_suggest (tuning->before, &wanted, work, error)) == NULL)
    return FALSE;

  if (suggestions->variants->len > 0)
    {
      const PbVariant *variant = suggestions->variants->pdata[0];

      set_level (tuning, variant->level);
      tuning->after.reading = variant->reading;
      tuning->after.reached = variant->reached;
      g_array_append_vals (tuning->cells, variant->cells->data, variant->cells->len);
    }
  if (!tuning->after.reached)
    give_up (tuning, suggestions->why_not);
  return TRUE;
}

static gboolean
tune_numbers (const PbTuneRequest *request,
              PbTuning *tuning,
              const GArray *dials,
              PbWork *work,
              GError **error)
{
  g_autoptr (PbLadder) ladder = pb_ladder_new (tuning->before, (const PbDial *) dials->data,
                                               dials->len);
  g_autoptr (PbLevel) start = pb_ladder_dup_level (ladder, ladder->start);
  g_autoptr (PbLevel) with_stars = NULL;

  if (start == NULL)
    {
      give_up (tuning, _ ("Within the bounds and the order, the level would have an error."));
      return TRUE;
    }

  pb_tuned_clear (&tuning->after);
  if (!pb_tune (ladder, request->measure, tuning->target, request->batch,
                start == tuning->before ? &tuning->before_reading : NULL, work, &tuning->after,
                error)
      || (with_stars = pb_stars_follow (tuning->before, tuning->after.level, work, error)) == NULL)
    return FALSE;

  set_level (tuning, with_stars);
  return TRUE;
}

static void
list_failing_tests (PbTuning *tuning)
{
  g_autoptr (PbReport) after = pb_report_new (tuning->after.level);
  g_autoptr (PbReport) before = after->n_failed > 0 ? pb_report_new (tuning->before) : NULL;

  for (guint i = 0; before != NULL && i < after->failures->len; i++)
    if (after->failures->pdata[i] != NULL && before->failures->pdata[i] == NULL)
      g_ptr_array_add (tuning->failing_tests, pb_level_dup_test_name (tuning->before, i));
}

PbTuning *
pb_tune_level (const PbTuneRequest *request,
               guint index,
               const PbReading *before,
               const GArray *dials,
               const GPtrArray *avoided,
               PbWork *work,
               GError **error)
{
  g_autoptr (PbTuning) tuning = pb_tune_leave_level (request, index, before);

  if (!pb_measure_applies (request->measure, tuning->before))
    give_up (tuning, _ ("The level is endless, so it is neither won nor lost."));
  else if (request->numbers->len > 0 && dials->len == 0)
    give_up (tuning, _ ("The level has none of the numbers that are tuned."));
  else if (dials->len > 0 ? !tune_numbers (request, tuning, dials, work, error)
                          : !tune_board (request, tuning, avoided, work, error))
    return NULL;

  if (pb_tuning_has_changes (tuning))
    list_failing_tests (tuning);
  return g_steal_pointer (&tuning);
}

/* Reads @level with @key at @value, or as near as it can be. It keeps its own if that would give it
 * an error. */
static gboolean
read_with (const PbTuneRequest *request,
           PbLevel *level,
           const char *key,
           double value,
           PbWork *work,
           PbReading *reading,
           GError **error)
{
  PbDial dial = { key, PB_UNBOUNDED, { value, value } };
  g_autoptr (PbLadder) ladder = pb_ladder_new (level, &dial, 1);
  g_autoptr (PbLevel) changed = pb_ladder_dup_level (ladder, ladder->start);

  return pb_measure_read (request->measure, changed != NULL ? changed : level, request->batch, work,
                          reading, error);
}

gboolean
pb_tune_find_pull (const PbTuneRequest *request,
                   const char *key,
                   PbWork *work,
                   int *pull,
                   GError **error)
{
  /* In a level that is always won, a number shows nothing until it has moved far. */
  static const struct
  {
    double place; /* among the levels */
    double factor;
  } trials[] = { { 0.5, 2 }, { 1, 4 }, { 0, 8 } };

  *pull = 0;
  for (guint i = 0; *pull == 0 && i < G_N_ELEMENTS (trials); i++)
    {
      guint place = (guint) (trials[i].place * (request->indices->len - 1));
      PbLevel *level = pb_pack_get_level (request->pack,
                                          g_array_index (request->indices, guint, place));
      double rank = pb_level_get_rank (level, key);
      const PbParam *param = pb_params_find (pb_level_get_game (level)->params, key);
      double scale;
      PbReading low;
      PbReading high;

      if (!isfinite (rank))
        continue;

      scale = pb_number_get_scale (param);
      if (!read_with (request, level, key, floor (rank * scale / trials[i].factor) / scale, work,
                      &low, error)
          || !read_with (request, level, key,
                         MIN (MAX (rank, 1 / scale) * trials[i].factor, param->max), work, &high,
                         error))
        return FALSE;
      if (low.is_known && high.is_known)
        *pull = (high.interval.low > low.interval.high) - (high.interval.high < low.interval.low);
    }
  return TRUE;
}

#include "pb-ladder.h"

#include "pb-error.h"
#include "pb-goal-name.h"
#include "pb-progression.h"
#include "pb-text.h"
#include "pb-tune.h"

#include <glib/gi18n-lib.h>

/* For several numbers. They at most double or halve, unless bounds allow more. */
#define RUNGS_TO_DOUBLE 100
#define MOST_DOUBLINGS 4

/* The way of one number along the ladder. Its values are ranks. */
typedef struct
{
  PbDial dial;
  const PbParam *param;
  double scale;
  double own;
  double start;
  PbInterval reach;
} Rail;

gboolean
pb_number_fit_bounds (const PbParam *param, const char *name, PbInterval *bounds, GError **error)
{
  double least = param->flags & PB_PARAM_ZERO_IS_UNLIMITED
                   ? MAX (param->min, 1 / pb_number_get_scale (param))
                   : param->min;
  g_autofree char *min = pb_text_format_number (least);
  g_autofree char *max = pb_text_format_number (param->max);

  if (param->type == PB_PARAM_INT)
    *bounds = (PbInterval){ ceil (bounds->low), floor (bounds->high) };

  if (bounds->low > bounds->high)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("No value of “%s” lies between the bounds."),
                 name);
  else if (bounds->low > param->max || bounds->high < least)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("The bounds lie outside of “%s”, which goes from %s to %s."), name, min, max);
  else
    return TRUE;
  return FALSE;
}

static const Rail *
get_rail (const PbLadder *ladder, guint index)
{
  return &g_array_index (ladder->rails, Rail, index);
}

/* What a doubling adds. */
static double
get_size (const Rail *rail)
{
  return CLAMP (fabs (rail->start), 1 / rail->scale, rail->param->max - rail->param->min);
}

static Rail
lay_rail (const PbLevel *level, const PbDial *dial)
{
  Rail rail = { *dial, pb_params_find (pb_level_get_game (level)->params, dial->key) };
  PbInterval range = { rail.param->min, rail.param->max };

  rail.scale = pb_number_get_scale (rail.param);
  if (rail.param->flags & PB_PARAM_ZERO_IS_UNLIMITED)
    range = (PbInterval){ MAX (range.low, 1 / rail.scale), INFINITY };

  rail.reach.low = CLAMP (dial->room.low, range.low, range.high);
  rail.reach.high = CLAMP (dial->room.high, range.low, range.high);
  if (isfinite (rail.reach.high))
    rail.reach.high = MIN (rail.reach.high, rail.param->max);
  rail.own = pb_level_get_rank (level, dial->key);
  rail.start = CLAMP (rail.own, rail.reach.low, rail.reach.high);
  return rail;
}

/* Several numbers have fine enough steps between them, so each goes by those of its spin button. */
static double
round_to (const Rail *rail, double value)
{
  double step = rail->param->step > 0 && rail->param->step < 1 ? rail->param->step
                                                               : 1 / rail->scale;

  return round (round (value / step) * step * rail->scale) / rail->scale;
}

static void
keep_near_start (Rail *rail)
{
  if (isinf (rail->dial.bounds.low))
    rail->reach.low = CLAMP (round_to (rail, rail->start - get_size (rail) / 2), rail->reach.low,
                             rail->start);
  if (isinf (rail->dial.bounds.high))
    rail->reach.high = CLAMP (round_to (rail, rail->start + get_size (rail)), rail->start,
                              MIN (rail->reach.high, rail->param->max));
}

/* "No limit" is one above the greatest value. */
static double
to_rung (const Rail *rail, double rank)
{
  return isinf (rank) ? floor (rail->param->max * rail->scale) + 1 : rank * rail->scale;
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

PbLadder *
pb_ladder_new (PbLevel *level, const PbDial *dials, guint n_dials)
{
  PbLadder *ladder = g_new0 (PbLadder, 1);

  ladder->level = pb_level_ref (level);
  ladder->problems = check_as_played (level);
  ladder->rails = g_array_new (FALSE, FALSE, sizeof (Rail));
  for (guint i = 0; i < n_dials; i++)
    {
      Rail rail = lay_rail (level, &dials[i]);

      /* No factor moves a limit that is off, so it stays off if another number can do the work. */
      if (isfinite (rail.start) || (i == n_dials - 1 && ladder->rails->len == 0))
        g_array_append_val (ladder->rails, rail);
    }

  if (ladder->rails->len == 1)
    {
      const Rail *rail = get_rail (ladder, 0);

      ladder->bottom = llround (to_rung (rail, rail->reach.low));
      ladder->top = llround (to_rung (rail, rail->reach.high));
      ladder->start = llround (to_rung (rail, rail->start));
      ladder->first_step = MAX (1, ABS (ladder->start) / 5);
      return ladder;
    }

  for (guint i = 0; i < ladder->rails->len; i++)
    keep_near_start (&g_array_index (ladder->rails, Rail, i));
  ladder->top = (gint64) MOST_DOUBLINGS * RUNGS_TO_DOUBLE;
  ladder->bottom = -ladder->top;
  ladder->first_step = RUNGS_TO_DOUBLE / 5;
  return ladder;
}

void
pb_ladder_free (PbLadder *ladder)
{
  pb_level_unref (ladder->level);
  g_ptr_array_unref (ladder->problems);
  g_array_unref (ladder->rails);
  g_free (ladder);
}

static double
get_rank (const PbLadder *ladder, const Rail *rail, gint64 rung)
{
  double rank = (double) rung / rail->scale;

  /* The start and the ends may lie between two values that tuning would choose. */
  if (rung == ladder->start || (ladder->rails->len > 1 && rail->dial.pull == 0))
    return rail->start;

  if (ladder->rails->len > 1)
    {
      double factor = exp2 ((double) rung * rail->dial.pull / RUNGS_TO_DOUBLE);

      rank = MIN (round_to (rail, rail->start + get_size (rail) * (factor - 1)), rail->param->max);
    }
  else if (rung == ladder->top || rung == ladder->bottom)
    rank = rung == ladder->top ? rail->reach.high : rail->reach.low;
  return CLAMP (rank, rail->reach.low, rail->reach.high);
}

static gboolean
is_new_error (const PbLadder *ladder, const PbProblem *problem)
{
  for (guint i = 0; i < ladder->problems->len; i++)
    {
      const PbProblem *old = ladder->problems->pdata[i];

      if (old->severity >= problem->severity && g_str_equal (old->code, problem->code)
          && g_strcmp0 (old->pointer, problem->pointer) == 0)
        return FALSE;
    }
  return problem->severity >= PB_SEVERITY_ERROR;
}

PbLevel *
pb_ladder_dup_level (const PbLadder *ladder, gint64 rung)
{
  g_autoptr (PbLevel) level = pb_level_ref (ladder->level);
  g_autoptr (PbProblems) problems = NULL;

  for (guint i = 0; i < ladder->rails->len; i++)
    {
      const Rail *rail = get_rail (ladder, i);
      double rank = get_rank (ladder, rail, rung);
      g_autoptr (PbLevel) earlier = g_steal_pointer (&level);

      level = rank == rail->own
                ? pb_level_ref (earlier)
                : pb_level_with_number (earlier, rail->dial.key, isinf (rank) ? 0 : rank, NULL);
      if (level == NULL)
        return NULL;
    }

  problems = check_as_played (level);
  for (guint i = 0; i < problems->len; i++)
    if (is_new_error (ladder, problems->pdata[i]))
      return NULL;
  return g_steal_pointer (&level);
}

static PbStop
get_stop (const PbLadder *ladder, const Rail *rail, gboolean at_top)
{
  const PbDial *dial = &rail->dial;
  gboolean goes_up = ladder->rails->len > 1 && dial->pull < 0 ? !at_top : at_top;
  double rank = get_rank (ladder, rail, at_top ? ladder->top : ladder->bottom);
  double room = goes_up ? dial->room.high : dial->room.low;
  double bound = goes_up ? dial->bounds.high : dial->bounds.low;

  if (rank != room || (ladder->rails->len > 1 && dial->pull == 0))
    return PB_STOP_RANGE;
  if (room != bound)
    return PB_STOP_ORDER;
  return isfinite (bound) ? PB_STOP_BOUND : PB_STOP_RANGE;
}

PbStop
pb_ladder_get_stop (const PbLadder *ladder, gboolean at_top, const char **key)
{
  PbStop last = PB_STOP_NONE;

  for (guint i = 0; i < ladder->rails->len; i++)
    {
      PbStop stop = get_stop (ladder, get_rail (ladder, i), at_top);

      if (stop > last)
        {
          last = stop;
          *key = get_rail (ladder, i)->dial.key;
        }
    }
  return last;
}

PbLadderSpan
pb_ladder_describe (const PbLadder *ladder, gint64 from, gint64 to)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) firsts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) lasts = g_ptr_array_new_with_free_func (g_free);

  for (int takes_all = 0; takes_all < 2 && names->len == 0; takes_all++)
    for (guint i = 0; i < ladder->rails->len; i++)
      {
        const Rail *rail = get_rail (ladder, i);
        g_autofree char *name = pb_levels_dup_number_label (&ladder->level, 1, rail->dial.key);

        if (!takes_all && get_rank (ladder, rail, from) == get_rank (ladder, rail, to))
          continue;
        g_ptr_array_add (names, g_strdup_printf (_ ("“%s”"), name));
        g_ptr_array_add (firsts, pb_rank_format (get_rank (ladder, rail, from)));
        g_ptr_array_add (lasts, pb_rank_format (get_rank (ladder, rail, to)));
      }
  return (PbLadderSpan){ pb_text_join (names, G_MAXUINT), pb_text_join (firsts, G_MAXUINT),
                         pb_text_join (lasts, G_MAXUINT) };
}

void
pb_ladder_span_clear (PbLadderSpan *span)
{
  g_free (span->names);
  g_free (span->from);
  g_free (span->to);
}

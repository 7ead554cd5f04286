#include "pb-progression.h"

#include "pb-analyzable.h"
#include "pb-goal-name.h"
#include "pb-text.h"
#include "pb-tune.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LEAST_LEVELS 3

/* The indices of the first level at which a number falls and rises; 0 for never. */
typedef struct
{
  guint first_fall;
  guint first_rise;
  guint n_levels; /* that have it */
} Course;

double
pb_level_get_rank (const PbLevel *level, const char *key)
{
  double value;

  if (!pb_level_check_number (level, key, NULL))
    return NAN;

  value = pb_level_get_number (level, key);
  return value == 0
             && (pb_params_find (pb_level_get_game (level)->params, key)->flags
                 & PB_PARAM_ZERO_IS_UNLIMITED)
           ? INFINITY
           : value;
}

char *
pb_rank_format (double rank)
{
  return isinf (rank) ? g_strdup (_ ("no limit")) : pb_text_format_local_number (rank);
}

gboolean
pb_order_allows (PbOrder order, double earlier, double later)
{
  return !(order == PB_ORDER_NEVER_FALLS && later < earlier)
         && !(order == PB_ORDER_NEVER_RISES && later > earlier);
}

static Course
follow (const PbPack *pack, const char *key)
{
  Course course = { 0 };
  double earlier = NAN;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      double rank = pb_level_get_rank (pb_pack_get_level (pack, i), key);

      if (isnan (rank))
        continue;
      if (rank < earlier && course.first_fall == 0)
        course.first_fall = i;
      if (rank > earlier && course.first_rise == 0)
        course.first_rise = i;
      course.n_levels++;
      earlier = rank;
    }
  return course;
}

static gboolean
is_allowance (const PbGame *game, const char *key)
{
  return (pb_params_find (game->params, key)->flags & PB_PARAM_ZERO_IS_UNLIMITED)
         || g_strcmp0 (key, pb_game_get_analysis (game)->move_limit.key) == 0
         || pb_goal_of_number (game, key) != NULL;
}

PbOrder
pb_order_resolve (PbOrder order, const PbPack *pack, const char *key, guint n_tuned)
{
  Course course;

  if (order != PB_ORDER_KEEP)
    return order;

  course = follow (pack, key);
  if (course.n_levels < LEAST_LEVELS || (course.first_fall > 0 && course.first_rise > 0))
    return PB_ORDER_FREE;
  if (course.first_rise > 0)
    return PB_ORDER_NEVER_FALLS;
  if (course.first_fall > 0)
    return PB_ORDER_NEVER_RISES;
  return n_tuned < 2 || is_allowance (pb_pack_get_game (pack), key) ? PB_ORDER_FREE
                                                                    : PB_ORDER_ONE_WAY;
}

char *
pb_order_describe_breach (PbOrder order, const PbPack *pack, const char *key)
{
  Course course = follow (pack, key);
  g_autofree char *label = pb_params_dup_label (pb_pack_get_game (pack)->params, key);
  guint index;

  if (order == PB_ORDER_ONE_WAY && course.first_rise > 0 && course.first_fall > 0)
    order = course.first_rise < course.first_fall ? PB_ORDER_NEVER_FALLS : PB_ORDER_NEVER_RISES;
  if (order != PB_ORDER_NEVER_FALLS && order != PB_ORDER_NEVER_RISES)
    return NULL;

  index = order == PB_ORDER_NEVER_FALLS ? course.first_fall : course.first_rise;
  if (index == 0)
    return NULL;
  return g_strdup_printf (order == PB_ORDER_NEVER_FALLS ? _ ("“%s” falls at level %u, “%s”.")
                                                        : _ ("“%s” rises at level %u, “%s”."),
                          label, index + 1, pb_level_get_title (pb_pack_get_level (pack, index)));
}

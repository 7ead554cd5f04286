#include "farmix-fix.h"

#include "farmix-roster.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

/* Between the bears' default speeds, in cells a second. */
#define GEAR_STEP 1.5

static char *
set_number (FarmixLevel *level, const char *key, double value)
{
  g_autofree char *text = pb_text_format_number (value);

  farmix_level_set_number (level, key, value);
  return g_strdup_printf (_ ("Set “%s” to %s"), _ (pb_params_find (farmix_params, key)->label),
                          text);
}

static int
count_shown (const FarmixLevel *level, FarmixKind kind)
{
  g_autofree FarmixRoster *roster = farmix_roster_new (level);

  return roster->lengths[kind];
}

static char *
shrink_wolves (FarmixLevel *level)
{
  PbArea inner = farmix_field_inner (level->field);

  for (int size = MIN (level->config.wolf_size, MIN (inner.cols, inner.rows)); size > 0; size--)
    {
      level->config.wolf_size = size;
      if (count_shown (level, FARMIX_WOLF) == level->config.counts[FARMIX_WOLF])
        return set_number (level, "wolfSize", size);
    }
  return NULL;
}

/* Moves each spawn that is no place to stand to the nearest that is. */
static char *
move_spawns (FarmixLevel *level)
{
  g_autofree FarmixRoster *roster = farmix_roster_new (level);
  int n_moved = 0;

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (int i = 0; i < roster->lengths[kind]; i++)
      {
        const FarmixMember *member = &roster->members[kind][i];

        if (!pb_cell_equal (member->spawn, member->cell))
          n_moved += farmix_roster_pin (roster, level, kind, i, member->spawn);
      }

  farmix_roster_store (roster, level);
  return n_moved > 0
           ? g_strdup (g_dngettext (GETTEXT_PACKAGE, "Move the Spawn", "Move the Spawns", n_moved))
           : NULL;
}

static char *
drop_spare_spawns (FarmixLevel *level)
{
  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    g_array_set_size (level->spawns[kind],
                      MIN ((int) level->spawns[kind]->len, level->config.counts[kind]));
  return g_strdup (_ ("Remove Unused Spawns"));
}

static char *
outrun_bears (FarmixLevel *level)
{
  const double *speeds = level->config.bear_speeds;
  double top = MAX (speeds[1], speeds[2]);

  return set_number (level, "playerStepPerSecond",
                     level->config.counts[FARMIX_BEAR] > 0 ? MAX (speeds[0], top) : top);
}

/* Sets the speed at @key, which a timeout brings, a step above the one before it. */
static char *
quicken_bears (FarmixLevel *level, const char *key)
{
  double speed = level->config.bear_speeds[g_str_equal (key, "bearFastSpeed") ? 0 : 1] + GEAR_STEP;

  return speed <= pb_params_find (farmix_params, key)->max ? set_number (level, key, speed) : NULL;
}

char *
farmix_fix (gpointer body, const PbProblem *problem)
{
  FarmixLevel *level = body;
  const char *code = problem->code;

  if (g_str_equal (code, "value-clamped"))
    return set_number (level, problem->pointer + 1,
                       pb_params_get_number (farmix_params, level->params, problem->pointer + 1));
  if (g_str_equal (code, "farmix-no-wolf"))
    return set_number (level, "numWolves", 1);
  if (g_str_equal (code, "farmix-wolf-does-not-fit"))
    return shrink_wolves (level);
  if (g_str_equal (code, "farmix-bear-too-fast"))
    return outrun_bears (level);
  if (g_str_equal (code, "farmix-bear-speeds"))
    return quicken_bears (level, problem->pointer + 1);
  if (g_str_equal (code, "farmix-no-room-for-sheep"))
    return set_number (level, "numSheep", count_shown (level, FARMIX_SHEEP));
  if (g_str_equal (code, "farmix-spawn-outside") || g_str_equal (code, "farmix-spawn-ground"))
    return move_spawns (level);
  if (g_str_equal (code, "farmix-spare-spawns"))
    return drop_spare_spawns (level);
  return NULL;
}

#include "farmix-level.h"

#include "farmix-rules.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define N_GEARS 3

static const char *const bear_pointers[N_GEARS] = { "/bearSpeed", "/bearFastSpeed",
                                                    "/bearFasterSpeed" };

static const char *
get_label (const char *pointer)
{
  return _ (pb_params_find (farmix_params, pointer + 1)->label);
}

/* Adds the cells of @area that are on the field. */
static void
add_cells (PbProblem *problem, const FarmixField *field, PbArea area)
{
  PB_FOR_EACH_CELL (cell, area)
    if (pb_area_contains (farmix_field_area (field), cell))
      g_array_append_val (problem->cells, cell);
}

static void
check_goal (const FarmixLevel *level, PbProblems *problems)
{
  int claimed = farmix_field_count (level->field, FARMIX_CLAIMED);
  int needed = farmix_level_get_cells_to_win (level);

  if (claimed >= needed)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "farmix-won-at-start", "/field",
                     _ ("The level is won at the start: the claimed cells are %d, and a win takes "
                        "%d. Erase some ground, or raise the share to win."),
                     claimed, needed);
}

/* The first wolf that the rules had to put on top of another, or -1. */
static int
find_crowded_wolf (const FarmixLevel *level, const FarmixState *start)
{
  for (int i = (int) level->spawns[FARMIX_WOLF]->len; i < start->n_wolves; i++)
    for (int j = 0; j < i; j++)
      {
        PbCell gap = pb_cell_subtract (start->wolves[i].cell, start->wolves[j].cell);

        if (MAX (ABS (gap.col), ABS (gap.row)) < level->config.wolf_size)
          return i;
      }
  return -1;
}

static void
check_wolves (const FarmixLevel *level, const FarmixState *start, PbProblems *problems)
{
  int size = level->config.wolf_size;
  int crowded = find_crowded_wolf (level, start);

  if (level->config.counts[FARMIX_WOLF] == 0)
    pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-no-wolf", "/numWolves",
                     _ ("There is no wolf, so a closure fills all the ground that no bear "
                        "guards. Add a wolf."));
  else if (start->n_wolves < level->config.counts[FARMIX_WOLF])
    pb_problems_add (problems, PB_SEVERITY_ERROR, "farmix-wolf-does-not-fit", "/wolfSize",
                     _ ("The empty ground has no room for a wolf of %d × %d cells. Make the wolves "
                        "smaller, or erase some ground."),
                     size, size);
  else if (crowded >= 0)
    add_cells (
      pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-wolves-crowded", "/numWolves",
                       _ ("The wolves do not fit side by side, and start on top of each "
                          "other. Use fewer or smaller wolves.")),
      level->field, farmix_level_get_footprint (level, FARMIX_WOLF, start->wolves[crowded].cell));
}

static void
check_bear_speeds (const FarmixLevel *level, PbProblems *problems)
{
  const FarmixConfig *config = &level->config;
  double player_speed = pb_params_get_number (farmix_params, level->params, "playerStepPerSecond");
  g_autofree char *player_text = pb_text_format_number (player_speed);
  /* No bear has the first speed unless one is there from the start. */
  int first_gear = config->counts[FARMIX_BEAR] > 0 ? 0 : 1;
  gboolean has_outrun = FALSE;

  if (config->counts[FARMIX_BEAR] + config->extra_bears == 0)
    return;

  for (int gear = first_gear; gear < N_GEARS; gear++)
    {
      const char *pointer = bear_pointers[gear];
      g_autofree char *text = pb_text_format_number (config->bear_speeds[gear]);

      if (gear > first_gear && config->bear_speeds[gear] <= config->bear_speeds[gear - 1])
        {
          g_autofree char *before = pb_text_format_number (config->bear_speeds[gear - 1]);

          pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-bear-speeds", pointer,
                           _ ("“%s” is %s, so that timeout does not speed the bears up. Set it "
                              "above %s."),
                           get_label (pointer), text, before);
        }

      if (!has_outrun && config->bear_speeds[gear] > player_speed)
        {
          has_outrun = TRUE;
          pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-bear-too-fast", pointer,
                           _ ("“%s” is %s, so the farmer cannot outrun a bear. Set it to %s or "
                              "less, or speed the farmer up."),
                           get_label (pointer), text, player_text);
        }
    }
}

static void
check_sheep (const FarmixLevel *level, const FarmixState *start, PbProblems *problems)
{
  if (start->n_sheep < level->config.counts[FARMIX_SHEEP])
    pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-no-room-for-sheep", "/numSheep",
                     _ ("The empty ground has room for %d of the %d sheep. Use fewer, or erase "
                        "some ground."),
                     start->n_sheep, level->config.counts[FARMIX_SHEEP]);
}

static char *
dup_spawn_pointer (FarmixKind kind, int index)
{
  return kind == FARMIX_PLAYER ? g_strdup ("/spawns/player")
                               : g_strdup_printf ("/spawns/%s/%d", farmix_spawn_keys[kind], index);
}

static void
check_spawn (const FarmixLevel *level,
             const FarmixState *start,
             FarmixKind kind,
             int index,
             PbProblems *problems)
{
  static const char *const outside[] = {
    N_ ("The farmer’s spawn lies outside the field, so the rules choose another. Move it in."),
    N_ ("A wolf’s spawn lies outside the field, so the rules choose another. Move it in."),
    N_ ("A bear’s spawn lies outside the field, so the rules choose another. Move it in."),
    N_ ("A sheep’s spawn lies outside the field, so the rules choose another. Move it in."),
  };
  static const char *const misplaced[] = {
    N_ ("The farmer’s spawn is not claimed, so the rules choose another. Move it onto claimed "
        "ground."),
    N_ ("A wolf’s spawn covers claimed ground, so the rules choose another. Move it onto empty "
        "ground."),
    N_ ("A bear’s spawn is not claimed, so the rules choose another. Move it onto claimed ground."),
    N_ ("A sheep’s spawn is claimed, so the rules choose another. Move it onto empty ground."),
  };
  PbCell cell = g_array_index (level->spawns[kind], PbCell, index);
  g_autofree char *pointer = dup_spawn_pointer (kind, index);
  g_autofree char *place = pb_cell_name (cell);
  PbProblem *problem;

  if (!pb_area_contains (farmix_field_area (level->field), cell))
    problem = pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-spawn-outside", pointer, "%s",
                               _ (outside[kind]));
  else if (!farmix_level_can_stand (level, kind, cell))
    problem = pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-spawn-ground", pointer,
                               _ ("%s: %s"), place, _ (misplaced[kind]));
  else if (kind == FARMIX_BEAR && pb_cell_equal (cell, start->player.cell))
    problem = pb_problems_add (problems, PB_SEVERITY_WARNING, "farmix-bear-on-player", pointer,
                               _ ("A bear starts on the farmer at %s. Move one of them."), place);
  else
    return;

  add_cells (problem, level->field, farmix_level_get_footprint (level, kind, cell));
}

static void
check_spawns (const FarmixLevel *level,
              const FarmixState *start,
              FarmixKind kind,
              PbProblems *problems)
{
  int n_listed = (int) level->spawns[kind]->len;
  int count = level->config.counts[kind];
  g_autofree char *pointer = g_strconcat ("/spawns/", farmix_spawn_keys[kind], NULL);
  PbProblem *problem;

  for (int i = 0; i < MIN (n_listed, count); i++)
    check_spawn (level, start, kind, i, problems);
  if (n_listed <= count)
    return;

  problem = pb_problems_add (
    problems, PB_SEVERITY_WARNING, "farmix-spare-spawns", pointer,
    g_dngettext (GETTEXT_PACKAGE,
                 "“%s” is %d, which leaves %d spawn unused. Remove it, or raise the count.",
                 "“%s” is %d, which leaves %d spawns unused. Remove them, or raise the count.",
                 n_listed - count),
    _ (pb_params_find (farmix_params, farmix_count_keys[kind])->label), count, n_listed - count);
  for (int i = count; i < n_listed; i++)
    {
      PbCell cell = g_array_index (level->spawns[kind], PbCell, i);

      add_cells (problem, level->field, pb_area_between (cell, cell));
    }
}

void
farmix_level_check (gconstpointer body, PbProblems *problems)
{
  const FarmixLevel *level = body;
  g_autofree FarmixState *start = farmix_preview_new (level);

  check_goal (level, problems);
  check_wolves (level, start, problems);
  check_bear_speeds (level, problems);
  check_sheep (level, start, problems);
  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    check_spawns (level, start, kind, problems);
}

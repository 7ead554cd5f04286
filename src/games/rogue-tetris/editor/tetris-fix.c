#include "tetris-fix.h"

#include "tetris-ceiling.h"

#include <glib/gi18n-lib.h>

char *
tetris_fix_board (gpointer body, const PbProblem *problem)
{
  TetrisBoard *board = &((TetrisLevel *) body)->board;

  if (g_str_equal (problem->code, "tetris-full-row"))
    {
      tetris_board_remove_row (board, g_array_index (problem->cells, PbCell, 0).row);
      return g_strdup (_ ("Remove the Row"));
    }
  if (g_str_equal (problem->code, "tetris-spawn-blocked"))
    {
      for (guint i = 0; i < problem->cells->len; i++)
        tetris_board_set (board, g_array_index (problem->cells, PbCell, i), TETRIS_NONE);
      return g_strdup (_ ("Erase the Blocks"));
    }
  return NULL;
}

static gboolean
has_problem_like (const PbLevel *level, const PbProblem *problem)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);

  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (((PbProblem *) problems->pdata[i])->pointer, problem->pointer))
      return TRUE;
  return FALSE;
}

/* To the ceiling, which play may still fall short of. NULL if that would leave no goal to meet. */
static PbLevel *
lower_goal (const PbLevel *level, const char *key, char **label)
{
  TetrisCeiling ceiling = tetris_level_get_ceiling (pb_level_get_body (level));
  int most = 0;

  if (g_str_equal (key, "goal.lines"))
    most = (int) ceiling.lines;
  else if (g_str_equal (key, "goal.score"))
    most = (int) ceiling.score;
  else if (ceiling.level_ups > 0)
    most = ceiling.level_ups + 1;
  if (most == 0)
    return NULL;

  *label = g_strdup_printf (_ ("Lower the Goal to %d"), most);
  return pb_level_with_param (level, key, pb_json_int (most), NULL);
}

PbLevel *
tetris_fix_params (const PbLevel *level, const PbProblem *problem, char **label)
{
  /* These are mended by leaving out what they point to. */
  static const PbChoice removals[] = {
    { "tetris-no-pieces", N_ ("Reset the Weights") },
    { "tetris-start-upgrade-over-max", N_ ("Remove the Upgrade") },
    { "tetris-offer-repeats", N_ ("Remove the Card") },
    { "tetris-offer-maxed", N_ ("Remove the Card") },
    { NULL },
  };
  int removal = pb_choices_find (removals, problem->code);
  g_autofree char *key = NULL;

  if (problem->pointer[0] != '/')
    return NULL;

  key = g_strdelimit (g_strdup (problem->pointer + 1), "/", '.');
  if (g_str_equal (problem->code, "tetris-goal-met-at-start"))
    {
      *label = g_strdup (_ ("Ask for Level 2"));
      return pb_level_with_param (level, key, pb_json_int (2), NULL);
    }
  if (removal >= 0)
    {
      *label = g_strdup (_ (removals[removal].label));
      return pb_level_with_param (level, key, NULL, NULL);
    }
  if (g_str_equal (problem->code, "tetris-goal-out-of-reach"))
    {
      g_autoptr (PbLevel) unlimited = pb_level_with_param (level, "maxPieces", NULL, NULL);

      if (has_problem_like (unlimited, problem))
        return lower_goal (level, key, label);
      *label = g_strdup (_ ("Remove the Piece Limit"));
      return g_steal_pointer (&unlimited);
    }
  return NULL;
}

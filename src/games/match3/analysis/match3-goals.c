#include "match3-goals.h"

#include "match3-rules.h"

int
match3_count_goals (gconstpointer body)
{
  return ((const Match3Level *) body)->n_goals;
}

const char *
match3_get_goal_label (gconstpointer body, int goal)
{
  return match3_goal_get_label (&((const Match3Level *) body)->goals[goal]);
}

int
match3_get_shortfall (const PbState *base, gconstpointer body, int goal)
{
  return match3_state_still_needed ((const Match3State *) base, body, goal);
}

static gboolean
stands_against (Match3Cell cell, Match3GoalType type)
{
  switch (type)
    {
    case MATCH3_GOAL_JELLY:
      return cell.jelly > 0;
    case MATCH3_GOAL_CRATES:
      return match3_is_crate (cell.thing);
    case MATCH3_GOAL_LOCKS:
      return cell.locked;
    case MATCH3_GOAL_DROP:
      return cell.thing == MATCH3_ACORN;
    default:
      /* The other goals have no cells of their own, and only want room to play in. */
      return match3_is_crate (cell.thing) || cell.locked;
    }
}

void
match3_list_survivors (const PbState *base, gconstpointer body, GArray *cells)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;

  if (level->is_plain)
    return;

  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    for (int i = 0; i < level->n_goals; i++)
      if (match3_state_still_needed (state, level, i) > 0
          && stands_against (match3_layers_get (&state->layers, cell), level->goals[i].type))
        {
          g_array_append_val (cells, cell);
          break;
        }
}

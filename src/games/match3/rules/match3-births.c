#include "match3-births.h"

typedef struct
{
  const Match3Board *board;
  const Match3Layers *layers;
  const Match3Swap *swap;
  Match3Marks unseen;

  /* Of the group so far */
  int longest[2]; /* run across, and run down */
  int best_claim; /* 0 while every cell is locked */
  PbCell best;
} Group;

/* The special goes where the player moved a tile, else to a crossing, else anywhere; among equals
 * to the lowest cell, and then to the leftmost. */
static void
weigh_place (Group *group, PbCell cell, gboolean is_crossing)
{
  const Match3Swap *swap = group->swap;
  gboolean was_moved = swap != NULL
                       && (pb_cell_equal (cell, swap->a) || pb_cell_equal (cell, swap->b));
  int claim = ((2 * was_moved + is_crossing) * MATCH3_MAX_SIDE + cell.row) * MATCH3_MAX_SIDE
              + MATCH3_MAX_SIDE - cell.col;

  if (claim > group->best_claim && !match3_layers_get (group->layers, cell).locked)
    {
      group->best_claim = claim;
      group->best = cell;
    }
}

static void
gather (Group *group, PbCell cell)
{
  Match3Tile tile = match3_board_get (group->board, cell);
  int n_runs = 0;

  if (!match3_marks_has (&group->unseen, group->board, cell))
    return;

  match3_marks_set (&group->unseen, group->board, cell, FALSE);
  for (int axis = 0; axis < 2; axis++)
    {
      int ahead = match3_board_count_along (group->board, cell, pb_directions[axis], tile);
      int behind = match3_board_count_along (group->board, cell, pb_directions[axis + 2], tile);

      if (ahead + behind < 2)
        continue;

      n_runs++;
      group->longest[axis] = MAX (group->longest[axis], behind + 1 + ahead);
      if (ahead > 0)
        gather (group, pb_cell_add (cell, pb_directions[axis]));
      if (behind > 0)
        gather (group, pb_cell_add (cell, pb_directions[axis + 2]));
    }
  weigh_place (group, cell, n_runs == 2);
}

static Match3Thing
get_reward (int across, int down)
{
  if (MAX (across, down) >= 5)
    return MATCH3_COLOR_CLEARER;
  if (across > 0 && down > 0)
    return MATCH3_BOMB;
  if (across == 4)
    return MATCH3_ROW_CLEARER;
  return down == 4 ? MATCH3_COLUMN_CLEARER : MATCH3_PLAIN;
}

void
match3_find_births (Match3Clear *clear,
                    const Match3Board *board,
                    const Match3Layers *layers,
                    const Match3Swap *swap)
{
  Group group = { board, layers, swap, clear->matched };

  for (PbCell cell = { 0, 0 }; cell.col < board->cols; cell.col++)
    for (cell.row = 0; group.unseen.columns[cell.col] != 0; cell.row++)
      {
        Match3Thing special;

        group.longest[0] = group.longest[1] = group.best_claim = 0;
        gather (&group, cell);
        special = get_reward (group.longest[0], group.longest[1]);
        if (special != MATCH3_PLAIN && group.best_claim > 0)
          clear->births[clear->n_births++] = (Match3Birth){ group.best, special };
      }
}

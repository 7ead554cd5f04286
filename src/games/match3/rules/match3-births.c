#include "match3-births.h"

/* Runs that share cells. */
typedef struct
{
  guint64 fives; /* each of these four is 0 unless the group has one */
  guint64 crossings;
  guint64 fours_across;
  guint64 fours_down;
  int best_claim; /* 0 while every cell is locked */
  PbCell best;
} Group;

typedef struct
{
  const Match3Board *board;
  const Match3Layers *layers;
  const Match3Swap *swap;
  guint64 unseen[MATCH3_MAX_SIDE];
  /* The cells that share a run with their left neighbour, with room to look four columns on. */
  guint64 joined[MATCH3_MAX_SIDE + 4];
} Survey;

/* The special goes where the player moved a tile, else to a crossing, else anywhere; among equals
 * to the lowest cell, and then to the leftmost. */
static void
weigh_place (Group *group, const Match3Swap *swap, PbCell cell, gboolean is_crossing)
{
  gboolean was_moved = swap != NULL
                       && (pb_cell_equal (cell, swap->a) || pb_cell_equal (cell, swap->b));
  int claim = ((2 * was_moved + is_crossing) * MATCH3_MAX_SIDE + cell.row) * MATCH3_MAX_SIDE
              + MATCH3_MAX_SIDE - cell.col;

  if (claim > group->best_claim)
    {
      group->best_claim = claim;
      group->best = cell;
    }
}

/* Adds the unseen ones of @cells to @group, and all that shares a run with them. */
static void
gather (Survey *survey, Group *group, int col, guint64 cells)
{
  const guint64 *joined = &survey->joined[col];
  guint64 begins = match3_column_begins_run (&survey->board->columns[MATCH3_PADDING + col], 0, 1);
  guint64 joined_up = begins | begins << 4;
  guint64 crossings = (joined_up | joined_up << 4) & (joined[0] | joined[1]);
  guint64 fours_across = joined[1] & joined[2] & joined[3];

  cells &= survey->unseen[col];
  for (guint64 known = 0; known != cells;)
    {
      known = cells;
      cells |= (cells & joined_up) << 4 | (cells >> 4 & joined_up);
    }
  survey->unseen[col] &= ~cells;

  group->fives |= cells & ((begins & begins >> 8) | (fours_across & joined[4]));
  group->crossings |= cells & crossings;
  group->fours_across |= cells & fours_across;
  group->fours_down |= cells & begins & begins >> 4;
  for (guint64 left = cells & ~survey->layers->covers[col]; left != 0; left &= left - 1)
    weigh_place (group, survey->swap, match3_board_cell (survey->board, match3_spot_at (col, left)),
                 (match3_column_lowest (left) & crossings) != 0);

  if ((cells & joined[1]) != 0 && (cells & joined[1] & survey->unseen[col + 1]) != 0)
    gather (survey, group, col + 1, cells & joined[1]);
  if (col > 0 && (cells & joined[0] & survey->unseen[col - 1]) != 0)
    gather (survey, group, col - 1, cells & joined[0]);
}

static Match3Thing
get_reward (const Group *group)
{
  if (group->fives != 0)
    return MATCH3_COLOR_CLEARER;
  if (group->crossings != 0)
    return MATCH3_BOMB;
  if (group->fours_across != 0)
    return MATCH3_ROW_CLEARER;
  return group->fours_down != 0 ? MATCH3_COLUMN_CLEARER : MATCH3_PLAIN;
}

void
match3_find_births (Match3Clear *clear,
                    const Match3Board *board,
                    const Match3Layers *layers,
                    const Match3Swap *swap)
{
  Survey survey = { board, layers, swap };

  for (int col = 0; col < board->cols; col++)
    {
      guint64 begins = match3_column_begins_run (&board->columns[MATCH3_PADDING + col], 1, 0);

      survey.unseen[col] = clear->matched.columns[col];
      survey.joined[col + 1] |= begins;
      survey.joined[col + 2] = begins;
    }

  for (int col = 0; col < board->cols; col++)
    while (survey.unseen[col] != 0)
      {
        Group group = { 0 };

        gather (&survey, &group, col, match3_column_highest (survey.unseen[col]));
        if (get_reward (&group) != MATCH3_PLAIN && group.best_claim > 0)
          clear->births[clear->n_births++] = (Match3Birth){ group.best, get_reward (&group),
                                                            match3_board_get (board, group.best) };
      }
}

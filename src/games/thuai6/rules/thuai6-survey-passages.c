/* Chokepoints, the dead ends behind them, and narrow gaps. */

#include "thuai6-survey.h"

#define MIN_CHOKED_CELLS 4

static void
mark (Thuai6Grid *passages, const Thuai6ReachNode *nodes, int first, int end, Thuai6Passage passage)
{
  for (int i = first; i < end; i++)
    passages->at[nodes[i].cell.row][nodes[i].cell.col] |= (int) passage;
}

static void
mark_cuts (const Thuai6ReachNode *nodes, int n_nodes, gpointer passages)
{
  for (int i = 1; i < n_nodes; i++)
    {
      int cut = nodes[i].parent;
      int n_behind = nodes[i].size;
      int n_before = n_nodes - 1 - n_behind;

      if (!thuai6_reach_hangs_on_parent (&nodes[i], n_nodes))
        continue;

      if (MIN (n_behind, n_before) >= MIN_CHOKED_CELLS)
        mark (passages, nodes, cut, cut + 1, THUAI6_PASSAGE_CHOKEPOINT);
      if (n_behind <= n_before)
        mark (passages, nodes, i, i + n_behind, THUAI6_PASSAGE_DEAD_END);
      else
        {
          mark (passages, nodes, 0, cut, THUAI6_PASSAGE_DEAD_END);
          mark (passages, nodes, cut + 1, i, THUAI6_PASSAGE_DEAD_END);
          mark (passages, nodes, i + n_behind, n_nodes, THUAI6_PASSAGE_DEAD_END);
        }
    }
}

static gboolean
is_narrow (const Thuai6Map *map, PbCell cell)
{
  gboolean open[G_N_ELEMENTS (pb_directions)];

  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    open[side] = thuai6_survey_is_floor (map, pb_cell_add (cell, pb_directions[side]));
  return open[0] == open[2] && open[1] == open[3] && open[0] != open[1];
}

void
thuai6_survey_passages (const Thuai6Map *map, Thuai6Grid *passages)
{
  *passages = (Thuai6Grid){ 0 };
  thuai6_reach_each_region (map, mark_cuts, passages);

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    if (thuai6_survey_is_floor (map, cell) && thuai6_grid_get (passages, cell) == 0
        && is_narrow (map, cell))
      passages->at[cell.row][cell.col] = THUAI6_PASSAGE_NARROW;
}

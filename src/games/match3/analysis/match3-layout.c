/* How the layouts of two levels relate: their boards, layers and queues, without goals or moves. */

#include "match3-analysis.h"
#include "match3-level.h"

/* A grid with the queues in its first @n_slots rows, as they stand above the board. */
static PbGrid
draw_queues (const Match3Level *level, int n_slots, int cols, int rows)
{
  PbGrid grid = pb_grid_new (match3_grid_layers, cols, rows);

  for (int col = 0; col < cols; col++)
    for (int i = 0; i < (int) level->queues[col]->len; i++)
      pb_grid_set (&grid, MATCH3_LAYER_BOARD, (PbCell){ col, n_slots - 1 - i },
                   level->queues[col]->data[i]);
  return grid;
}

void
match3_fingerprint (gconstpointer body, GByteArray *bytes)
{
  const Match3Level *level = body;
  int n_slots = match3_level_longest_queue (level);
  g_auto (PbGrid) whole = { 0 };

  if (pb_grid_is_blank (&level->grid))
    return;

  whole = draw_queues (level, n_slots, level->grid.cols, n_slots + level->grid.rows);
  pb_grid_blit (&whole, &level->grid, (PbTransform){ .shift.row = n_slots });
  g_byte_array_append (bytes, (const guint8 *) &n_slots, sizeof n_slots);
  /* Queues stand above their columns, so they can follow a mirroring only. */
  pb_grid_fingerprint (&whole, n_slots > 0 ? PB_GRID_MIRRORED : PB_GRID_TURNED, bytes);
}

void
match3_compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  const Match3Level *a = before;
  const Match3Level *b = after;
  int n_slots = MAX (match3_level_longest_queue (a), match3_level_longest_queue (b));
  g_auto (PbGrid) queues_a = draw_queues (a, n_slots, MATCH3_MAX_SIDE, n_slots);
  g_auto (PbGrid) queues_b = draw_queues (b, n_slots, MATCH3_MAX_SIDE, n_slots);
  guint first = cells->len;

  pb_grid_diff (&queues_a, &queues_b, cells);
  for (guint i = first; i < cells->len; i++)
    g_array_index (cells, PbCell, i).row -= n_slots;
  pb_grid_diff (&a->grid, &b->grid, cells);
}

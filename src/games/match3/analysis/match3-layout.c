/* How the layouts of two levels relate: their boards, layers, queues and gravity, without goals or
 * moves. */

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

/* The gravity as far as it makes a difference: to blockers, and to cells that no spawner is above.
 */
static Match3Gravity
get_telling_gravity (const Match3Level *level)
{
  for (int col = 0; col < level->board.cols; col++)
    if ((match3_layers_mark_breakable (&level->layers, col)
         | match3_layers_mark (&level->layers, col, MATCH3_STONE, MATCH3_STONE)
         | (match3_layers_mark_loose (&level->layers, col) & level->routes.indirect.columns[col]))
        != 0)
      return level->gravity;
  return MATCH3_GRAVITY_THROUGH;
}

/* Whether it would be another level if it were turned. */
static gboolean
is_upright (const Match3Level *level)
{
  return match3_level_longest_queue (level) > 0 || level->routes.n_portals > 0
         || pb_grid_count (&level->grid, MATCH3_LAYER_SPAWNERS, NULL) > 0
         || get_telling_gravity (level) != MATCH3_GRAVITY_THROUGH;
}

void
match3_fingerprint (gconstpointer body, GByteArray *bytes)
{
  const Match3Level *level = body;
  int n_slots = match3_level_longest_queue (level);
  guint8 gravity = get_telling_gravity (level);
  g_auto (PbGrid) whole = { 0 };

  if (pb_grid_is_blank (&level->grid))
    return;

  whole = draw_queues (level, n_slots, level->grid.cols, n_slots + level->grid.rows);
  pb_grid_blit (&whole, &level->grid, (PbTransform){ .shift.row = n_slots });
  g_byte_array_append (bytes, (const guint8 *) &n_slots, sizeof n_slots);
  g_byte_array_append (bytes, &gravity, sizeof gravity);
  pb_grid_fingerprint (&whole, is_upright (level) ? PB_GRID_MIRRORED : PB_GRID_TURNED, bytes);
}

static gboolean
has_portal (const Match3Routes *routes, Match3Portal portal)
{
  for (int i = 0; i < routes->n_portals; i++)
    if (pb_cell_equal (routes->portals[i].from, portal.from))
      return pb_cell_equal (routes->portals[i].to, portal.to);
  return FALSE;
}

/* A portal's label is only its place in the list. In this copy of the grid of @level, the portals
 * that @other lacks have @label, and the rest are left out. */
static PbGrid
draw_for_diff (const Match3Level *level, const Match3Level *other, int label)
{
  PbGrid grid = pb_grid_copy (&level->grid);

  for (int i = 0; i < level->routes.n_portals; i++)
    {
      Match3Portal portal = level->routes.portals[i];
      int value = has_portal (&other->routes, portal) ? 0 : label;

      pb_grid_set (&grid, MATCH3_LAYER_PORTAL_FROM, portal.from, value);
      pb_grid_set (&grid, MATCH3_LAYER_PORTAL_TO, portal.to, value);
    }
  return grid;
}

void
match3_compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  const Match3Level *a = before;
  const Match3Level *b = after;
  int n_slots = MAX (match3_level_longest_queue (a), match3_level_longest_queue (b));
  g_auto (PbGrid) queues_a = draw_queues (a, n_slots, MATCH3_MAX_SIDE, n_slots);
  g_auto (PbGrid) queues_b = draw_queues (b, n_slots, MATCH3_MAX_SIDE, n_slots);
  g_auto (PbGrid) grid_a = draw_for_diff (a, b, 1);
  g_auto (PbGrid) grid_b = draw_for_diff (b, a, 2);
  guint first = cells->len;

  pb_grid_diff (&queues_a, &queues_b, cells);
  for (guint i = first; i < cells->len; i++)
    g_array_index (cells, PbCell, i).row -= n_slots;
  pb_grid_diff (&grid_a, &grid_b, cells);
}

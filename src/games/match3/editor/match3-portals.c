#include "match3-portals.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* 0 if there is none. */
static int
find_free_label (const PbGrid *grid)
{
  gsize n_cells = (gsize) grid->cols * grid->rows;

  for (int label = 1; label <= MATCH3_MAX_PORTALS; label++)
    if (memchr (pb_grid_plane (grid, MATCH3_LAYER_PORTAL_FROM), label, n_cells) == NULL
        && memchr (pb_grid_plane (grid, MATCH3_LAYER_PORTAL_TO), label, n_cells) == NULL)
      return label;
  return 0;
}

/* Whether another image of @stroke has put an end on @layer at @cell. */
static gboolean
is_taken (const PbGrid *grid, const PbStroke *stroke, Match3Layer layer, PbCell cell)
{
  const Match3Level *before = stroke->before;

  return pb_grid_get (grid, layer, cell) != pb_grid_get (&before->grid, layer, cell);
}

/* A portal that had one of these ends is left with the other, and goes. */
static void
apply_portal (gpointer body, const PbStroke *stroke)
{
  PbGrid *grid = &((Match3Level *) body)->grid;
  PbCell first = stroke->trail[0];
  PbCell last = pb_area_clamp (pb_grid_area (grid), stroke->trail[stroke->length - 1]);
  Match3Portal portal = stroke->transform.flip & PB_FLIP_VERTICAL ? (Match3Portal){ last, first }
                                                                  : (Match3Portal){ first, last };
  int label = find_free_label (grid);

  if (label == 0 || !pb_area_contains (pb_grid_area (grid), first) || pb_cell_equal (first, last)
      || is_taken (grid, stroke, MATCH3_LAYER_PORTAL_FROM, portal.from)
      || is_taken (grid, stroke, MATCH3_LAYER_PORTAL_TO, portal.to))
    return;

  pb_grid_set (grid, MATCH3_LAYER_PORTAL_FROM, portal.from, label);
  pb_grid_set (grid, MATCH3_LAYER_PORTAL_TO, portal.to, label);
}

const PbTool match3_portal_tool = {
  .label = N_ ("Portal"),
  .hint = N_ ("Drag from the cell that tiles fall out of to the cell where they come back"),
  .spans = TRUE,
  .apply = apply_portal,
};

void
match3_portals_erase (Match3Level *level, PbCell cell)
{
  pb_grid_set (&level->grid, MATCH3_LAYER_PORTAL_FROM, cell, 0);
  pb_grid_set (&level->grid, MATCH3_LAYER_PORTAL_TO, cell, 0);
}

/* Whether each portal with an end among @cells has the other there too. */
static gboolean
holds_whole_portals (const PbGrid *grid, const GArray *cells)
{
  int balance[MATCH3_MAX_PORTALS + 1] = { 0 };

  for (guint i = 0; i < cells->len; i++)
    {
      balance[pb_grid_get (grid, MATCH3_LAYER_PORTAL_FROM, g_array_index (cells, PbCell, i))]++;
      balance[pb_grid_get (grid, MATCH3_LAYER_PORTAL_TO, g_array_index (cells, PbCell, i))]--;
    }
  for (int label = 1; label <= MATCH3_MAX_PORTALS; label++)
    if (balance[label] != 0)
      return FALSE;
  return TRUE;
}

void
match3_portals_reverse (Match3Level *level, const GArray *cells)
{
  PbGrid *grid = &level->grid;

  if (!holds_whole_portals (grid, cells))
    return;

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);
      int from = pb_grid_get (grid, MATCH3_LAYER_PORTAL_FROM, cell);

      pb_grid_set (grid, MATCH3_LAYER_PORTAL_FROM, cell,
                   pb_grid_get (grid, MATCH3_LAYER_PORTAL_TO, cell));
      pb_grid_set (grid, MATCH3_LAYER_PORTAL_TO, cell, from);
    }
}

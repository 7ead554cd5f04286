#include "pb-keep-tool.h"

#include "pb-keep.h"

#include <glib/gi18n-lib.h>

static void
set_cells (PbGrid *mask, const PbCell *cells, guint n_cells, gboolean is_kept)
{
  for (guint i = 0; i < n_cells; i++)
    pb_grid_set (mask, 0, cells[i], is_kept);
}

static void
keep (gpointer mask, const PbStroke *stroke)
{
  set_cells (mask, stroke->trail, stroke->length, TRUE);
}

static void
release (gpointer mask, const PbStroke *stroke)
{
  set_cells (mask, stroke->trail, stroke->length, FALSE);
}

const PbTool pb_keep_tool = {
  .label = N_ ("Keep"),
  .hint = N_ ("Paint the cells that suggestions must leave; paint again to release them"),
  .icon = "pb-keep-symbolic",
  .key = 'k',
  .ignores_entry = TRUE,
  .apply = keep,
};

const PbTool pb_release_tool = { .apply = release };

PbLevel *
pb_keep_toggle_cells (const PbLevel *level, const GArray *cells)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);
  int n_kept = pb_grid_count (&mask, 0, NULL);

  set_cells (&mask, (const PbCell *) cells->data, cells->len, TRUE);
  if (pb_grid_count (&mask, 0, NULL) == n_kept)
    set_cells (&mask, (const PbCell *) cells->data, cells->len, FALSE);
  return pb_keep_set_mask (level, &mask);
}

PbLevel *
pb_keep_flip (const PbLevel *level, PbArea area, PbFlip flip)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);
  g_auto (PbGrid) part = pb_grid_crop (&mask, area);

  pb_grid_flip (&part, flip);
  pb_grid_blit (&mask, &part, (PbTransform){ .shift = { area.col, area.row } });
  return pb_keep_set_mask (level, &mask);
}

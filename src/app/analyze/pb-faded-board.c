#include "pb-faded-board.h"

#include "pb-widgets.h"

#define COOL 0xffc933
#define HOT 0xd4141e

static const PbView *
get_view (const PbLevel *level)
{
  return pb_game_get_view (pb_level_get_game (level));
}

/* As pb_view_draw_fitted() places the level. */
cairo_matrix_t
pb_faded_board_get_placement (GtkWidget *widget, const PbLevel *level)
{
  PbRect frame = { 0, 0, MAX (1, gtk_widget_get_width (widget)),
                   MAX (1, gtk_widget_get_height (widget)) };

  return pb_rect_place (
    get_view (level)->get_bounds (pb_level_get_body (level), PB_PURPOSE_THUMBNAIL), frame);
}

PbCell
pb_faded_board_pick (GtkWidget *widget, const PbLevel *level, double x, double y)
{
  cairo_matrix_t placement = pb_faded_board_get_placement (widget, level);

  cairo_matrix_invert (&placement);
  cairo_matrix_transform_point (&placement, &x, &y);
  return pb_point_cell ((PbPoint){ x, y });
}

static void
draw_level (GtkWidget *widget, cairo_t *cr, const PbLevel *level)
{
  PbScene scene = { .level = level,
                    .theme = pb_get_theme (),
                    .purpose = PB_PURPOSE_THUMBNAIL,
                    .cell_px = pb_faded_board_get_placement (widget, level).xx };

  get_view (level)->draw_level (cr, &scene);
}

cairo_t *
pb_faded_board_append (GtkWidget *widget, GtkSnapshot *snapshot, const PbLevel *level)
{
  cairo_matrix_t placement = pb_faded_board_get_placement (widget, level);
  cairo_t *cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                   (float) gtk_widget_get_height (widget)));

  cairo_transform (cr, &placement);
  draw_level (widget, cr, level);

  /* The level fades, so that its colours are not taken for heat. */
  pb_path_rounded (cr, pb_area_rect (pb_level_get_board (level), 0.1), 0.22);
  pb_fill (cr, pb_get_theme ()->board, 0.68);
  return cr;
}

void
pb_faded_board_reveal (GtkWidget *widget, cairo_t *cr, const PbLevel *level, const GArray *cells)
{
  cairo_save (cr);
  for (guint i = 0; i < cells->len; i++)
    cairo_rectangle (cr, g_array_index (cells, PbCell, i).col, g_array_index (cells, PbCell, i).row,
                     1, 1);
  cairo_clip (cr);
  draw_level (widget, cr, level);
  cairo_restore (cr);
}

PbColor
pb_heat_color (double heat)
{
  return pb_color_mix (COOL, HOT, heat);
}

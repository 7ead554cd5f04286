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

cairo_t *
pb_faded_board_append (GtkWidget *widget, GtkSnapshot *snapshot, const PbLevel *level)
{
  cairo_matrix_t placement = pb_faded_board_get_placement (widget, level);
  PbScene scene = { .level = level,
                    .theme = pb_get_theme (),
                    .purpose = PB_PURPOSE_THUMBNAIL,
                    .cell_px = placement.xx };
  cairo_t *cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                   (float) gtk_widget_get_height (widget)));

  cairo_transform (cr, &placement);
  get_view (level)->draw_level (cr, &scene);

  /* The level fades, so that its colours are not taken for heat. */
  pb_path_rounded (cr, pb_area_rect (pb_level_get_board (level), 0.1), 0.22);
  pb_fill (cr, scene.theme->board, 0.68);
  return cr;
}

PbColor
pb_heat_color (double heat)
{
  return pb_color_mix (COOL, HOT, heat);
}

#include "match3-inlets.h"

#include "pb-draw-text.h"
#include "pb-layer.h"

#define HOPPER_COLOR 0x5d8f6c
/* From a cell's edge to the middle of a portal's ring, so that an exit under an entrance shows. */
#define RING_INSET 0.08
/* In smaller cells, a portal's letter could not be read. */
#define MIN_LETTER_CELL_PX 14

/* Each picture has the middle of the edge that it sits on at the origin. */
static const PbRect extent = { -0.56, -0.3, 1.12, 0.6 };

/* Neighbours among them differ in lightness as well. */
PbColor
match3_portal_color (int index)
{
  static const PbColor colors[] = { 0x9141ac, 0xff9a2e, 0x1c71d8, 0x57c785, 0xd0306a, 0x5ccfe0 };

  return colors[index % G_N_ELEMENTS (colors)];
}

static void
path_chevron (cairo_t *cr, double y, double reach)
{
  cairo_move_to (cr, -reach, y - 0.4 * reach);
  cairo_line_to (cr, 0, y + 0.4 * reach);
  cairo_line_to (cr, reach, y - 0.4 * reach);
}

static void
draw_hopper (cairo_t *cr, gconstpointer key)
{
  static const PbPoint funnel[] = {
    { -0.42, -0.17 }, { 0.42, -0.17 }, { 0.22, 0.06 },
    { 0.22, 0.13 },   { -0.22, 0.13 }, { -0.22, 0.06 },
  };

  pb_path_polygon (cr, funnel, G_N_ELEMENTS (funnel));
  pb_fill_glossy (cr, HOPPER_COLOR);
  pb_path_rounded (cr, (PbRect){ -0.46, -0.22, 0.92, 0.08 }, 0.04);
  pb_fill_glossy (cr, pb_color_mix (HOPPER_COLOR, PB_WHITE, 0.35));
  path_chevron (cr, 0, 0.11);
  pb_stroke (cr, PB_WHITE, 1, 0.05);
}

static void
path_ring (cairo_t *cr, PbPoint centre, double half_width, double half_height)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, half_width, half_height);
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 1);
  cairo_restore (cr);
}

/* An entrance is a dark pit, and an exit is full of light. */
static void
draw_ring (cairo_t *cr, PbPoint centre, double half_height, PbColor color, gboolean is_entrance)
{
  path_ring (cr, centre, 0.42, half_height);
  pb_stroke (cr, pb_color_mix (color, PB_BLACK, 0.5), 1, 0.09);
  path_ring (cr, centre, 0.42, half_height);
  pb_fill_preserve (cr, pb_color_mix (color, is_entrance ? PB_BLACK : PB_WHITE, 0.85), 1);
  pb_stroke (cr, color, 1, 0.055);
}

typedef struct
{
  int index;
  gboolean is_entrance;
  gboolean has_letter;
} PortalEnd;

static void
draw_portal_end (cairo_t *cr, gconstpointer key)
{
  const PortalEnd *end = key;
  PbColor color = match3_portal_color (end->index);
  Match3PortalName name = match3_name_portal (end->index);
  double y = end->is_entrance ? -RING_INSET : RING_INSET;

  draw_ring (cr, (PbPoint){ 0, y }, 0.085, color, end->is_entrance);
  path_chevron (cr, y, 0.085);
  pb_stroke (cr, end->is_entrance ? PB_WHITE : pb_color_mix (color, PB_BLACK, 0.5), 1, 0.035);
  if (end->has_letter)
    pb_draw_badge (cr, name.text, (PbPoint){ 0.34, 1.7 * y }, 0.13, color);
}

static PbPoint
top_edge (PbCell cell)
{
  return (PbPoint){ cell.col + 0.5, cell.row };
}

static PbPoint
bottom_edge (PbCell cell)
{
  return (PbPoint){ cell.col + 0.5, cell.row + 1 };
}

/* A thumbnail has a scale of its own, at which nothing is worth keeping. */
static void
place (cairo_t *cr, const PbScene *scene, PbPoint at, PbLayerFunc draw, PortalEnd key)
{
  cairo_new_path (cr);
  if (scene->purpose != PB_PURPOSE_THUMBNAIL)
    {
      pb_layer_draw (cr, at, extent, draw, &key, sizeof key);
      return;
    }

  pb_save_at (cr, at, 1);
  draw (cr, &key);
  cairo_restore (cr);
}

static void
draw_link (cairo_t *cr, const PbScene *scene, Match3Portal portal, PbColor color)
{
  PbPoint from = bottom_edge (portal.from);
  PbPoint to = top_edge (portal.to);

  cairo_save (cr);
  cairo_set_dash (cr, (double[]){ 0.1, 0.16 }, 2, 0);
  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, from.x, from.y);
      cairo_curve_to (cr, from.x, from.y + 1, to.x, to.y - 1, to.x, to.y);
      pb_stroke (cr, pass == 0 ? scene->theme->board : color, 1, pass == 0 ? 0.12 : 0.07);
    }
  cairo_restore (cr);
}

void
match3_draw_inlets (cairo_t *cr, const PbScene *scene)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  gboolean has_letter = scene->cell_px >= MIN_LETTER_CELL_PX;

  PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
    if (pb_grid_get (&level->grid, MATCH3_LAYER_SPAWNERS, cell) != 0)
      place (cr, scene, top_edge (cell), draw_hopper, (PortalEnd){ 0 });

  for (int i = 0; i < level->routes.n_portals; i++)
    {
      Match3Portal portal = level->routes.portals[i];

      if (scene->purpose == PB_PURPOSE_EDIT && scene->hover != NULL
          && (pb_cell_equal (*scene->hover, portal.from)
              || pb_cell_equal (*scene->hover, portal.to)))
        draw_link (cr, scene, portal, match3_portal_color (i));
      place (cr, scene, bottom_edge (portal.from), draw_portal_end,
             (PortalEnd){ i, TRUE, has_letter });
      place (cr, scene, top_edge (portal.to), draw_portal_end, (PortalEnd){ i, FALSE, has_letter });
    }
}

void
match3_draw_spawner_icon (cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, 0, -0.1);
  cairo_scale (cr, 1, 1.6);
  draw_hopper (cr, NULL);
  cairo_restore (cr);
  pb_path_circle (cr, (PbPoint){ 0, 0.33 }, 0.14);
  pb_fill_glossy (cr, HOPPER_COLOR);
}

void
match3_draw_portal_icon (cairo_t *cr)
{
  draw_ring (cr, (PbPoint){ 0, -0.25 }, 0.16, match3_portal_color (0), FALSE);
  draw_ring (cr, (PbPoint){ 0, 0.25 }, 0.16, match3_portal_color (0), TRUE);
}

/* How Pond looks. Each picture is one unit wide around the origin, so it is its own icon too. */

#include "pb-view.h"
#include "pond-rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define HOP_MS 280
#define DARK_INK 0x241f31

static void
draw_water (cairo_t *cr, const PbTheme *theme, PbRect rect)
{
  pb_path_rounded (cr, rect, 0.3);
  pb_fill (cr, theme->dark ? 0x1b4660 : 0x9fd8ea, 1);
}

static void
draw_pad (cairo_t *cr)
{
  cairo_move_to (cr, 0.06, -0.06);
  cairo_arc (cr, 0, 0, 0.44, -0.55, 2 * G_PI - 1);
  cairo_close_path (cr);
  pb_fill_glossy (cr, 0x2e9150);
}

static void
draw_rock (cairo_t *cr)
{
  static const PbPoint corners[] = { { -0.42, 0.2 },  { -0.3, -0.2 }, { 0.02, -0.38 },
                                     { 0.34, -0.16 }, { 0.42, 0.22 }, { 0.04, 0.36 } };

  pb_path_polygon (cr, corners, G_N_ELEMENTS (corners));
  pb_fill_glossy (cr, 0x8b8a91);
}

static void
draw_fly (cairo_t *cr)
{
  pb_path_circle (cr, (PbPoint){ -0.14, -0.04 }, 0.13);
  pb_path_circle (cr, (PbPoint){ 0.14, -0.04 }, 0.13);
  pb_fill (cr, PB_WHITE, 0.85);
  pb_path_rounded (cr, (PbRect){ -0.07, -0.1, 0.14, 0.3 }, 0.07);
  pb_path_circle (cr, (PbPoint){ 0, -0.15 }, 0.065);
  pb_fill (cr, DARK_INK, 1);
}

static void
draw_frog (cairo_t *cr)
{
  pb_path_rounded (cr, (PbRect){ -0.32, -0.18, 0.64, 0.46 }, 0.23);
  pb_fill_glossy (cr, 0xb5dd3c);
  for (int side = -1; side <= 1; side += 2)
    {
      pb_path_circle (cr, (PbPoint){ 0.16 * side, -0.19 }, 0.11);
      pb_fill_glossy (cr, PB_WHITE);
      pb_path_circle (cr, (PbPoint){ 0.15 * side, -0.18 }, 0.05);
      pb_fill (cr, DARK_INK, 1);
    }
  cairo_arc (cr, 0, -0.1, 0.24, G_PI / 4, 3 * G_PI / 4);
  pb_stroke (cr, DARK_INK, 0.8, 0.03);
}

static gboolean
draw_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  if (g_str_equal (id, "."))
    draw_water (cr, theme, (PbRect){ -0.45, -0.45, 0.9, 0.9 });
  else if (g_str_equal (id, "O"))
    draw_pad (cr);
  else if (g_str_equal (id, "#"))
    draw_rock (cr);
  else if (g_str_equal (id, "F"))
    draw_frog (cr);
  else if (g_str_equal (id, "*"))
    {
      draw_pad (cr);
      draw_fly (cr);
    }
  else
    return FALSE;
  return TRUE;
}

static void
draw_at (cairo_t *cr, void (*draw) (cairo_t *cr), PbPoint centre, double size)
{
  if (size <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
  draw (cr);
  cairo_restore (cr);
}

/* Without a @state, as the level is edited. @hop is how far the last hop has come, from 0 to 1. */
static void
draw_board (cairo_t *cr, const PbScene *scene, const PondState *state, double hop)
{
  const PbGrid *grid = &((const PondLevel *) pb_level_get_body (scene->level))->grid;

  draw_water (cr, scene->theme, pb_area_rect (pb_grid_area (grid), 0.15));
  for (PbCell cell = { 0, 0 }; cell.row < grid->rows; cell.row++)
    for (cell.col = 0; cell.col < grid->cols; cell.col++)
      {
        PondTile tile = pb_grid_get (grid, POND_LAYER_BOARD, cell);
        PbPoint centre = pb_cell_centre (cell);
        gboolean is_sunk = state != NULL && state->sunk[cell.row][cell.col];
        gboolean is_reached = state != NULL && hop == 1 && pb_cell_equal (cell, state->frog);

        pb_path_circle (cr, centre, 0.04);
        pb_fill (cr, PB_WHITE, 0.35);
        if (tile == POND_ROCK)
          draw_at (cr, draw_rock, centre, 1);
        else if (tile != POND_WATER && (!is_sunk || pb_cell_equal (cell, state->from)))
          draw_at (cr, draw_pad, centre, is_sunk ? 1 - hop : 1);

        if (tile == POND_FROG && state == NULL)
          draw_at (cr, draw_frog, centre, 1);
        if (pb_grid_get (grid, POND_LAYER_FLIES, cell) != 0 && !is_sunk && !is_reached)
          draw_at (cr, draw_fly, centre, 1);
      }
}

static void
draw_level (cairo_t *cr, const PbScene *scene)
{
  draw_board (cr, scene, NULL, 1);
}

static void
draw_state (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const PondState *state = (const PondState *) moment->state;
  double hop = pb_cell_equal (state->from, state->frog)
                 ? 1
                 : pb_progress (moment->time_ms, (double) state->hop_ms, HOP_MS);

  draw_board (cr, scene, state, hop);
  draw_at (cr, draw_frog,
           pb_point_mix (pb_cell_centre (state->from), pb_cell_centre (state->frog), pb_ease (hop)),
           1 + 0.5 * sin (G_PI * hop));
}

static PbRect
get_bounds (gconstpointer body, PbPurpose purpose)
{
  return pb_area_rect (pb_grid_level_get_board (body), 0.4);
}

static char *
describe_cell (gconstpointer body, PbCell cell)
{
  static const char *const names[] = { NULL, N_ ("Lily pad"), N_ ("Rock"), N_ ("Frog") };
  const PbGrid *grid = &((const PondLevel *) body)->grid;
  const char *name = pb_grid_get (grid, POND_LAYER_FLIES, cell) != 0
                       ? N_ ("Fly")
                       : names[pb_grid_get (grid, POND_LAYER_BOARD, cell)];

  return name != NULL ? g_strdup (_ (name)) : NULL;
}

static void
fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const PondState *state = (const PondState *) base;

  pb_hud_add (hud, _ ("Hops"), "moves", "%d", state->hops_left);
  pb_hud_add (hud, _ ("Flies"), "*", "%d", state->flies_left);
}

static gboolean
point (PbPointerGrab *grab,
       const PbState *state,
       gconstpointer body,
       PbPointerPhase phase,
       PbPoint at,
       PbInput *input)
{
  PbCell pad;

  for (int direction = 0; phase == PB_POINTER_PRESS && direction < 4; direction++)
    if (pond_find_pad ((const PondState *) state, body, direction, &pad)
        && pb_cell_equal (pad, pb_point_cell (at)))
      {
        *input = pond_input_hop (direction);
        return TRUE;
      }
  return FALSE;
}

static const PbCue cues[] = {
  { PB_SOUND_TAP, POND_EVENT_HOP },
  { PB_SOUND_POP, POND_EVENT_CATCH },
  { PB_SOUND_NONE },
};

const PbView pond_view = {
  .play_hint = N_ ("Click the next pad in the frog’s row or column"),
  .get_bounds = get_bounds,
  .draw_level = draw_level,
  .draw_state = draw_state,
  .draw_icon = draw_icon,
  .describe_cell = describe_cell,
  .fill_hud = fill_hud,
  .point = point,
  .sound = { .cues = cues },
};

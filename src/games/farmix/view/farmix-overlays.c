#include "farmix-overlays.h"

#include "farmix-art-ground.h"
#include "farmix-effects.h"
#include "farmix-rules.h"
#include "farmix-timeline.h"
#include "pb-draw-text.h"

#include <glib/gi18n-lib.h>

/* Each step of a route is a search, so a long one is shown only this far, and then its goal. */
#define MAX_ROUTE_STEPS 48
#define PATROL_STEPS 8
#define MIN_MASK_PX 9

typedef gboolean (*RouteFunc) (const FarmixState *state, PbCell from, FarmixRoute *route);

const PbOverlay farmix_overlays[] = {
  [FARMIX_OVERLAY_WIN_AREA] = { N_ ("Area Needed to Win"), .shown_at_first = TRUE },
  [FARMIX_OVERLAY_EDGES] = { N_ ("Legal Edges"), .in_play = TRUE },
  [FARMIX_OVERLAY_MASKS] = { N_ ("Mask Bits"), .in_play = TRUE },
  [FARMIX_OVERLAY_PATHS] = { N_ ("Paths of Units"), .in_play = TRUE },
  { NULL },
};

double
farmix_overlays_get_headroom (const FarmixField *field)
{
  return farmix_timeline_get_bounds (field).width / 30;
}

/* Any cells would do for a win. These are the first empty ones, column by column from the left. */
static void
draw_win_area (cairo_t *cr, const PbScene *scene)
{
  const FarmixLevel *level = pb_level_get_body (scene->level);
  const FarmixField *field = level->field;
  int needed = farmix_level_get_cells_to_win (level) - farmix_field_count (field, FARMIX_CLAIMED);
  double size = MIN (13 / scene->cell_px, farmix_overlays_get_headroom (field) / 1.4);
  double dash = 6 / scene->cell_px;
  g_autofree char *text = NULL;
  PbCell last = { 1, 1 };
  int missing = needed;

  if (needed <= 0)
    return;

  for (int col = 1; col < field->width - 1; col++)
    for (int row = 1; row < field->height - 1 && missing > 0; row++)
      if (farmix_field_get (field, (PbCell){ col, row }) == FARMIX_EMPTY)
        {
          cairo_rectangle (cr, col, row, 1, 1);
          last = (PbCell){ col, row };
          missing--;
        }
  pb_fill (cr, 0xffe066, scene->theme->dark ? 0.14 : 0.3);

  cairo_save (cr);
  cairo_move_to (cr, last.col + 1, 1);
  cairo_line_to (cr, last.col + 1, last.row + 1);
  if (last.row < field->height - 2)
    {
      cairo_line_to (cr, last.col, last.row + 1);
      cairo_line_to (cr, last.col, field->height - 1);
    }
  cairo_set_dash (cr, &dash, 1, 0);
  pb_stroke (cr, PB_WHITE, 0.95, 2 / scene->cell_px);
  cairo_restore (cr);

  /* Translators: how many cells are yet to be claimed, and the share of the field that wins. */
  text = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "Tinted: %d more cell claims the %.4g%% that wins",
                                       "Tinted: %d more cells claim the %.4g%% that wins", needed),
                          needed, 100.0 * level->config.win_share / FARMIX_WHOLE);
  pb_set_color (cr, scene->theme->ink, 1);
  pb_draw_text (cr, text, (PbPoint){ field->width / 2.0, -FARMIX_FRAME - size }, size);
}

static void
draw_edges (cairo_t *cr, const FarmixField *field)
{
  PbArea area = farmix_ground_get_visible (cr, field);

  PB_FOR_EACH_CELL (cell, area)
    if (farmix_field_is_edge (field, cell))
      cairo_rectangle (cr, cell.col + 0.08, cell.row + 0.08, 0.84, 0.84);
  pb_fill (cr, 0x1c8cf0, 0.6);
}

static void
draw_masks (cairo_t *cr, const FarmixField *field)
{
  PbArea area = farmix_ground_get_visible (cr, field);

  PB_FOR_EACH_CELL (cell, area)
    {
      guint mask = farmix_field_get_mask (field, cell);
      char text[4];

      if (mask == 0 && !farmix_field_is_edge (field, cell))
        continue;
      g_snprintf (text, sizeof text, "%u", mask);
      farmix_draw_label (cr, text, pb_cell_centre (cell), 0.62, PB_WHITE, 1);
    }
}

static void
path_step (cairo_t *cr, PbPoint from, FarmixWay way, double length, gboolean has_head)
{
  PbCell unit = farmix_neighbour ((PbCell){ 0, 0 }, way);

  cairo_move_to (cr, from.x, from.y);
  cairo_rel_line_to (cr, unit.col * length, unit.row * length);
  if (!has_head)
    return;

  cairo_rel_move_to (cr, -0.3 * (unit.col + unit.row), -0.3 * (unit.row + unit.col));
  cairo_rel_line_to (cr, 0.3 * (unit.col + unit.row), 0.3 * (unit.row + unit.col));
  cairo_rel_line_to (cr, -0.3 * (unit.col - unit.row), -0.3 * (unit.row - unit.col));
}

/* Returns FALSE if there is no step to make. */
static gboolean
path_route (cairo_t *cr, const FarmixState *state, PbCell cell, RouteFunc find)
{
  FarmixRoute route;
  PbCell goal = cell;
  int steps = 0;

  while (steps < MAX_ROUTE_STEPS && find (state, cell, &route) && !pb_cell_equal (route.goal, cell))
    {
      path_step (cr, pb_cell_centre (cell), route.way, 1, FALSE);
      cell = farmix_neighbour (cell, route.way);
      goal = route.goal;
      steps++;
    }
  if (steps > 0)
    pb_path_circle (cr, pb_cell_centre (goal), 0.3);
  return steps > 0;
}

/* Up to where the bear has a choice. */
static void
path_patrol (cairo_t *cr, const FarmixState *state, FarmixUnit bear)
{
  for (int steps = 1; steps <= PATROL_STEPS; steps++)
    {
      guint ways = farmix_get_bear_ways (state, &bear);
      gboolean goes_on = ways != 0 && (ways & (ways - 1)) == 0 && steps < PATROL_STEPS;

      for (int way = 0; way < FARMIX_N_WAYS; way++)
        if (ways & 1U << way)
          path_step (cr, pb_cell_centre (bear.cell), way, goes_on || steps > 1 ? 1 : 1.6, !goes_on);
      if (!goes_on)
        return;

      bear.facing = g_bit_nth_lsf (ways, -1);
      bear.from = bear.cell;
      bear.cell = farmix_neighbour (bear.cell, bear.facing);
    }
}

/* Its square, and straight on for as long as it has room. */
static void
path_heading (cairo_t *cr,
              const FarmixLevel *level,
              const FarmixField *field,
              const FarmixUnit *wolf)
{
  double size = level->config.wolf_size;
  PbCell ahead = farmix_neighbour (wolf->cell, wolf->facing);
  int steps = 0;

  while (farmix_field_is_all (field, farmix_level_get_footprint (level, FARMIX_WOLF, ahead),
                              FARMIX_EMPTY))
    {
      ahead = farmix_neighbour (ahead, wolf->facing);
      steps++;
    }
  cairo_rectangle (cr, wolf->cell.col, wolf->cell.row, size, size);
  path_step (cr, (PbPoint){ wolf->cell.col + size / 2, wolf->cell.row + size / 2 }, wolf->facing,
             steps + size / 2, TRUE);
}

static void
stroke_paths (cairo_t *cr, PbColor color)
{
  cairo_path_t *path = cairo_copy_path (cr);

  pb_stroke (cr, PB_WHITE, 0.85, 0.26);
  cairo_append_path (cr, path);
  pb_stroke (cr, color, 1, 0.13);
  cairo_path_destroy (path);
}

static void
draw_paths (cairo_t *cr, const FarmixLevel *level, const FarmixState *state)
{
  for (int i = 0; i < state->n_wolves; i++)
    path_heading (cr, level, farmix_get_field (state), &state->wolves[i]);
  stroke_paths (cr, 0xd0202c);

  for (int i = 0; i < state->n_bears; i++)
    if (!path_route (cr, state, state->bears[i].cell, farmix_route_bear))
      path_patrol (cr, state, state->bears[i]);
  stroke_paths (cr, 0x8f3fbf);

  for (int i = 0; i < state->n_locusts; i++)
    path_route (cr, state, state->locusts[i].cell, farmix_route_locust);
  stroke_paths (cr, 0x1b7a3d);

  if (state->pause == FARMIX_PAUSE_BLINK || state->pause == FARMIX_PAUSE_RESCUE)
    {
      path_route (cr, state, state->player.cell, farmix_route_rescue);
      stroke_paths (cr, 0x1c5fd8);
    }
}

void
farmix_overlays_draw (cairo_t *cr, const PbScene *scene, const FarmixState *state)
{
  if (scene->purpose == PB_PURPOSE_THUMBNAIL)
    return;

  if (scene->overlays & 1U << FARMIX_OVERLAY_WIN_AREA && scene->purpose == PB_PURPOSE_EDIT)
    draw_win_area (cr, scene);
  if (scene->overlays & 1U << FARMIX_OVERLAY_EDGES)
    draw_edges (cr, farmix_get_field (state));
  if (scene->overlays & 1U << FARMIX_OVERLAY_PATHS)
    draw_paths (cr, pb_level_get_body (scene->level), state);
  if (scene->overlays & 1U << FARMIX_OVERLAY_MASKS && scene->cell_px >= MIN_MASK_PX)
    draw_masks (cr, farmix_get_field (state));
}

void
farmix_overlays_draw_pins (cairo_t *cr, const PbScene *scene, const FarmixState *preview)
{
  const FarmixLevel *level = pb_level_get_body (scene->level);

  for (int kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (int i = 0; i < farmix_count_units (preview, kind); i++)
      {
        PbCell cell = farmix_get_unit_cell (preview, kind, i);
        PbPoint head = { cell.col + farmix_level_get_footprint (level, kind, cell).cols + 0.3,
                         cell.row - 0.45 };

        if (!farmix_level_has_spawn (level, kind, cell))
          continue;

        cairo_move_to (cr, head.x, head.y);
        cairo_rel_line_to (cr, -0.35, 0.55);
        pb_stroke (cr, 0x2e3436, 1, 0.1);
        pb_path_circle (cr, head, 0.33);
        pb_fill (cr, PB_WHITE, 1);
        pb_path_circle (cr, head, 0.25);
        pb_fill (cr, 0x1c71d8, 1);
      }
}

static char *
describe_ground (const FarmixField *field, PbCell cell)
{
  guint mask = farmix_field_get_mask (field, cell);
  gboolean is_inner = pb_area_contains (farmix_field_inner (field), cell);

  if (farmix_field_get (field, cell) == FARMIX_EMPTY)
    return g_strdup (_ ("Empty ground"));
  if (!farmix_field_is_edge (field, cell))
    return g_strdup (is_inner ? _ ("Claimed ground") : _ ("Border"));
  return g_strdup_printf (
    is_inner ? _ ("Claimed ground, legal edge, mask %u") : _ ("Border, legal edge, mask %u"), mask);
}

char *
farmix_overlays_describe_cell (gconstpointer body, PbCell cell)
{
  static const char *const names[FARMIX_N_PLACED_KINDS][2] = {
    [FARMIX_PLAYER] = { N_ ("Farmer, placed by the rules"), N_ ("Farmer, pinned") },
    [FARMIX_WOLF] = { N_ ("Wolf, placed by the rules"), N_ ("Wolf, pinned") },
    [FARMIX_BEAR] = { N_ ("Bear, placed by the rules"), N_ ("Bear, pinned") },
    [FARMIX_SHEEP] = { N_ ("Sheep, placed by the rules"), N_ ("Sheep, pinned") },
  };
  const FarmixLevel *level = body;
  g_autofree FarmixState *preview = NULL;
  g_autofree char *ground = NULL;

  if (!pb_area_contains (farmix_field_area (level->field), cell))
    return NULL;

  preview = farmix_preview_new (level);
  ground = describe_ground (level->field, cell);
  for (int kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (int i = 0; i < farmix_count_units (preview, kind); i++)
      {
        PbCell at = farmix_get_unit_cell (preview, kind, i);

        if (pb_area_contains (farmix_level_get_footprint (level, kind, at), cell))
          return g_strjoin (" · ", _ (names[kind][farmix_level_has_spawn (level, kind, at)]),
                            ground, NULL);
      }
  return g_steal_pointer (&ground);
}

/* Farmix's picture, HUD and controls. */

#include "farmix-art-ground.h"
#include "farmix-overlays.h"
#include "farmix-rules.h"
#include "farmix-scene.h"
#include "support.h"

#define CELL_PX 20
/* 10 by 6 inner cells, and nobody on them but the farmer. */
#define SMALL "'width': 12, 'height': 8, 'numSheep': 0, 'numWolves': 0, 'initialBears': 0"

static const PbView *
get_view (void)
{
  return pb_game_get_view (&farmix_game);
}

static cairo_t *
canvas_new (void)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                                                    12 * CELL_PX, 8 * CELL_PX);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, CELL_PX, CELL_PX);
  return cr;
}

static char *
dup_checksum (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                      (gsize) cairo_image_surface_get_stride (surface)
                                        * cairo_image_surface_get_height (surface));
}

static char *
dup_picture (const PbLevel *level, guint overlays, PbMoment moment)
{
  g_autoptr (cairo_t) cr = canvas_new ();
  PbScene scene = { level, pb_theme_get (FALSE), PB_PURPOSE_PLAY, CELL_PX, .overlays = overlays };

  get_view ()->draw_state (cr, &scene, &moment);
  return dup_checksum (cr);
}

static void
test_masks_look_different (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PbCell cell = { 4, 4 };

  for (FarmixGround ground = FARMIX_CLAIMED; ground <= FARMIX_TRAIL; ground++)
    for (guint mask = 0; mask < 16; mask++)
      {
        g_autofree FarmixField *field = farmix_field_new (12, 8);
        g_autoptr (cairo_t) cr = canvas_new ();

        farmix_field_set (field, cell, ground);
        for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
          if (!(mask & 1U << way))
            farmix_field_set (field, farmix_neighbour (cell, way), ground);

        /* Short of where the neighbours' rails reach in. */
        cairo_rectangle (cr, cell.col + 0.1, cell.row + 0.1, 0.8, 0.8);
        cairo_clip (cr);
        farmix_ground_draw (cr, pb_theme_get (FALSE), field);
        g_assert_true (g_hash_table_add (seen, dup_checksum (cr)));
      }
}

static void
test_ground_has_no_seams (void)
{
  g_autofree FarmixField *field = farmix_field_new (20, 20);
  g_autoptr (cairo_t) cr = canvas_new ();
  cairo_surface_t *surface = cairo_get_target (cr);
  const guint32 *pixels;

  cairo_scale (cr, 0.685, 0.685);
  cairo_translate (cr, -0.37, -0.61);
  farmix_ground_draw (cr, pb_theme_get (TRUE), field);
  cairo_surface_flush (surface);
  pixels = (gconstpointer) cairo_image_surface_get_data (surface);
  for (int i = 0; i < 12 * CELL_PX * 8 * CELL_PX; i++)
    g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
}

static void
test_units_slide (void)
{
  FarmixUnit unit = { .cell = { 3, 2 }, .from = { 2, 2 }, .stepped_ms = 1000 };

  g_assert_cmpfloat (farmix_scene_locate (&unit, 200000, 1000).x, ==, 2.5);
  g_assert_cmpfloat (farmix_scene_locate (&unit, 200000, 1100).x, ==, 3);
  g_assert_cmpfloat (farmix_scene_locate (&unit, 200000, 5000).x, ==, 3.5);

  unit.from.col = 9;
  g_assert_cmpfloat (farmix_scene_locate (&unit, 200000, 1000).x, ==, 3.5);
}

static void
test_overlays_in_play (void)
{
  g_autoptr (PbLevel) level = test_level (&farmix_game, "{'width': 12, 'height': 8}");
  g_autofree FarmixState *state = farmix_preview_new (pb_level_get_body (level));
  g_autofree char *plain = dup_picture (level, 0, (PbMoment){ .state = &state->base });

  for (guint i = 0; farmix_overlays[i].label != NULL; i++)
    {
      g_autofree char *picture = dup_picture (level, 1U << i, (PbMoment){ .state = &state->base });

      g_assert_cmpint (!g_str_equal (picture, plain), ==, farmix_overlays[i].in_play);
    }
}

static void
test_effects_come_and_go (void)
{
  static const FarmixEvent types[] = { FARMIX_EVENT_CLOSED, FARMIX_EVENT_SHEEP_CAUGHT,
                                       FARMIX_EVENT_DEATH, FARMIX_EVENT_TIMEOUT,
                                       FARMIX_EVENT_EATEN };
  g_autoptr (PbLevel) level = test_level (&farmix_game, "{" SMALL "}");
  g_autofree FarmixState *state = farmix_preview_new (pb_level_get_body (level));
  g_autofree char *plain = dup_picture (level, 0, (PbMoment){ .state = &state->base });

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      PbEvent event = { 0, types[i], { 5, 4 }, 3 };
      PbMoment moment = { &state->base, 200, .events = &event, .n_events = 1 };
      g_autofree char *early = dup_picture (level, 0, moment);
      g_autofree char *late = NULL;

      moment.time_ms = PB_EFFECT_MS;
      late = dup_picture (level, 0, moment);
      g_assert_cmpstr (early, !=, plain);
      g_assert_cmpstr (late, ==, plain);
    }
}

static void
test_hud (void)
{
  g_autoptr (PbLevel) level = test_level (&farmix_game, "{" SMALL "}");
  g_autofree FarmixState *state = farmix_preview_new (pb_level_get_body (level));
  PbHud hud = { 0 };

  state->score = 120;
  state->lives = 2;
  state->claimed_cells = 9; /* of 60, and 45 win */
  state->base.time_ms = 10500;
  state->paused_ms = 1000;
  get_view ()->fill_hud (&state->base, pb_level_get_body (level), 0, &hud);

  g_assert_cmpint (hud.length, ==, 4);
  g_assert_cmpstr (hud.items[0].text, ==, "120");
  g_assert_cmpint (hud.items[1].n_pips, ==, 3);
  g_assert_cmpint (hud.items[1].n_full, ==, 2);
  g_assert_cmpstr (hud.items[2].text, ==, "15.0% of 75%");
  g_assert_cmpfloat_with_epsilon (hud.items[2].meter, 0.2, 1e-9);
  g_assert_cmpstr (hud.items[3].text, ==, "0:28");
}

static void
test_icons (void)
{
  static const char *const ids[] = {
    "empty", "claimed", "player", "wolf", "bear", "sheep", "score"
  };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (cairo_t) cr = canvas_new ();

      g_assert_true (
        pb_view_draw_icon (get_view (), cr, pb_theme_get (FALSE), ids[i], (PbPoint){ 2, 2 }, 2));
      g_assert_true (g_hash_table_add (seen, dup_checksum (cr)));
    }
}

static void
test_describe_cell (void)
{
  g_autoptr (PbLevel) level = test_level (
    &farmix_game, "{'numSheep': 0, 'initialBears': 0, 'spawns': {'wolves': [[3, 3]]}}");
  gconstpointer body = pb_level_get_body (level);
  g_autofree char *wolf = get_view ()->describe_cell (body, (PbCell){ 4, 4 });
  g_autofree char *top = get_view ()->describe_cell (body, (PbCell){ 4, 0 });

  g_assert_cmpstr (wolf, ==, "Wolf, pinned · Empty ground");
  g_assert_cmpstr (top, ==, "Border, legal edge, mask 4");
  g_assert_null (get_view ()->describe_cell (body, (PbCell){ -1, 0 }));
}

static void
test_controls (void)
{
  g_autoptr (PbLevel) level = test_level (&farmix_game, "{" SMALL "}");
  gconstpointer body = pb_level_get_body (level);
  g_autofree FarmixState *state = farmix_preview_new (body);
  const PbView *view = get_view ();
  PbEvents events = { 0 };
  PbInput input;

  g_assert_cmpuint (view->controls.tilt ((PbPoint){ 0.3, -0.3 }), ==, 0);
  g_assert_cmpuint (view->controls.tilt ((PbPoint){ 1, -2 }), ==, FARMIX_TILT (FARMIX_UP));
  g_assert_cmpuint (view->controls.tilt ((PbPoint){ -3, 2 }), ==, FARMIX_TILT (FARMIX_LEFT));

  g_assert_false (view->setups.place (body, (PbCell){ 3, 3 }, &input));
  g_assert_false (view->setups.place (body, (PbCell){ -1, 3 }, &input));
  g_assert_true (view->setups.place (body, (PbCell){ 0, 3 }, &input));
  farmix_input (&state->base, body, 0, input, &events);
  g_assert_true (pb_cell_equal (state->player.cell, (PbCell){ 0, 3 }));

  g_assert_true (view->controls.steer (&state->base, body, 0, 1U << FARMIX_RIGHT, TRUE, &input));
  farmix_input (&state->base, body, 0, input, &events);
  g_assert_false (view->controls.steer (&state->base, body, 0, 1U << FARMIX_RIGHT, FALSE, &input));
  g_assert_true (view->controls.steer (&state->base, body, 0, 0, TRUE, &input));
  g_assert_cmpuint (input.held, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/farmix/view/masks-look-different", test_masks_look_different);
  g_test_add_func ("/farmix/view/ground-has-no-seams", test_ground_has_no_seams);
  g_test_add_func ("/farmix/view/units-slide", test_units_slide);
  g_test_add_func ("/farmix/view/overlays-in-play", test_overlays_in_play);
  g_test_add_func ("/farmix/view/effects-come-and-go", test_effects_come_and_go);
  g_test_add_func ("/farmix/view/hud", test_hud);
  g_test_add_func ("/farmix/view/icons", test_icons);
  g_test_add_func ("/farmix/view/describe-cell", test_describe_cell);
  g_test_add_func ("/farmix/view/controls", test_controls);

  return g_test_run ();
}

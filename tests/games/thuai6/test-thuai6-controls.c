/* THUAI6's keys, played through the real rules, and what the view tells the player. */

#include "support.h"
#include "thuai6-controls.h"
#include "thuai6-rules.h"

#include <string.h>

#define WALL_ROW 10
#define GAP_COL 10
#define PILLAR ((PbCell){ 30, 30 })
#define DESK ((PbCell){ 20, 20 })
#define DOWN_RIGHT (THUAI6_HELD_DOWN | THUAI6_HELD_RIGHT)

typedef struct
{
  const PbView *view;
  PbLevel *level;
  const Thuai6Level *body;
  Thuai6State *state;
  Thuai6Player *player; /* seat 0 */
} Fixture;

/* Open ground with a wall across it that has one gap, a pillar, a desk and two sites for the hidden
 * exit. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (PbLevel) usual = pb_level_new_default (&thuai6_game);
  Thuai6Level *body = pb_level_dup_body (usual);

  memset (&body->map, THUAI6_LAND, sizeof body->map);
  memset (body->map.codes[WALL_ROW], THUAI6_WALL, THUAI6_SIDE);
  body->map.codes[WALL_ROW][GAP_COL] = THUAI6_LAND;
  body->map.codes[PILLAR.row][PILLAR.col] = THUAI6_WALL;
  body->map.codes[DESK.row][DESK.col] = THUAI6_GENERATOR;
  body->map.codes[1][18] = body->map.codes[48][48] = THUAI6_EXIT;
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    body->map.codes[45][5 + seat] = THUAI6_SPAWN + seat;
  thuai6_level_prepare (body);

  fixture->view = pb_game_get_view (&thuai6_game);
  fixture->level = pb_level_with_body (usual, body);
  fixture->body = pb_level_get_body (fixture->level);
  fixture->state = g_malloc0 (thuai6_state_size (fixture->body));
  fixture->player = &fixture->state->players[0];
  thuai6_start (&fixture->state->base, fixture->body, 1);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_free (fixture->state);
  pb_level_unref (fixture->level);
}

static void
give (Fixture *fixture, Thuai6Command command, int a, int b)
{
  thuai6_input (&fixture->state->base, fixture->body, 0,
                (PbInput){ .command = command, .a = a, .b = b }, NULL);
}

/* Returns how many inputs that took. */
static int
hold (Fixture *fixture, guint held, gboolean changed, int ms)
{
  int n_inputs = 0;

  for (int passed = 0; passed < ms; passed += THUAI6_TICK_MS)
    {
      PbInput input;

      if (fixture->view->controls.steer (&fixture->state->base, fixture->body, 0, held,
                                         changed && passed == 0, &input))
        {
          give (fixture, input.command, input.a, input.b);
          n_inputs++;
        }
      fixture->state->base.time_ms += THUAI6_TICK_MS;
      thuai6_step (&fixture->state->base, fixture->body, NULL);
    }
  return n_inputs;
}

static void
test_open_ground (Fixture *fixture, gconstpointer data)
{
  give (fixture, THUAI6_SETUP_PLACE, 40300, 40300);
  g_assert_cmpint (hold (fixture, THUAI6_HELD_UP, TRUE, 1000), ==, 1);
  g_assert_cmpint (fixture->player->position.x, <, 39500);
  g_assert_cmpint (fixture->player->position.y, ==, 40300);
  g_assert_cmpint (hold (fixture, 0, TRUE, 100), ==, 1);
  g_assert_cmpint (fixture->player->heading.x, ==, 0);
  g_assert_cmpint (hold (fixture, THUAI6_HELD_LEFT | THUAI6_HELD_RIGHT, TRUE, 100), ==, 0);
}

static void
test_finds_the_gap (Fixture *fixture, gconstpointer data)
{
  for (int y = 9720; y < 11290; y += 37)
    for (int x = 8500; x <= 9600; x += 550)
      {
        give (fixture, THUAI6_SETUP_PLACE, x, y);
        g_assert_cmpint (hold (fixture, THUAI6_HELD_DOWN, TRUE, 4000), <=, 6);
        g_assert_cmpint (fixture->player->position.x, >, 11400);
      }
}

static void
test_stops_at_a_wall (Fixture *fixture, gconstpointer data)
{
  give (fixture, THUAI6_SETUP_PLACE, 8500, 20900);
  g_assert_cmpint (hold (fixture, THUAI6_HELD_DOWN, TRUE, 2000), ==, 1);
  g_assert_cmpint (fixture->player->position.x, ==, 9600);
  g_assert_cmpint (fixture->player->position.y, ==, 20900);
}

static void
test_slides_into_the_gap (Fixture *fixture, gconstpointer data)
{
  for (int y = 7000; y < 9450; y += 41)
    {
      give (fixture, THUAI6_SETUP_PLACE, 8500, y);
      g_assert_cmpint (hold (fixture, DOWN_RIGHT, TRUE, 6000), <=, 10);
      g_assert_cmpint (fixture->player->position.x, >, 11400);
    }
}

static void
test_rounds_a_corner (Fixture *fixture, gconstpointer data)
{
  for (int y = 27700; y < 29300; y += 25)
    {
      give (fixture, THUAI6_SETUP_PLACE, 28500, y);
      g_assert_cmpint (hold (fixture, DOWN_RIGHT, TRUE, 6000), <=, 10);
      g_assert_cmpint (MIN (fixture->player->position.x, fixture->player->position.y), >, 31000);
    }
}

static void
test_held_key_lets_one_study (Fixture *fixture, gconstpointer data)
{
  g_autofree char *hint = NULL;

  give (fixture, THUAI6_SETUP_PLACE, 18500, 20500);
  hold (fixture, THUAI6_HELD_DOWN, TRUE, 1000);
  hint = fixture->view->controls.hint (&fixture->state->base, fixture->body, 0);
  g_assert_cmpstr (hint, ==, "K: study");

  give (fixture, THUAI6_COMMAND_STUDY, 0, 0);
  hold (fixture, THUAI6_HELD_DOWN, FALSE, 500);
  hold (fixture, 0, TRUE, 500);
  g_assert_cmpint (fixture->player->activity, ==, THUAI6_STUDYING);
  hold (fixture, THUAI6_HELD_UP, TRUE, 10);
  g_assert_cmpint (fixture->player->activity, ==, THUAI6_IDLE);
}

static void
test_pointer (Fixture *fixture, gconstpointer data)
{
  const PbView *view = fixture->view;
  const PbState *state = &fixture->state->base;
  PbPoint at = view->seats.locate (state, THUAI6_TRICKER);
  PbInput input;

  g_assert_false (view->controls.aim (state, fixture->body, 0, at, &input));
  g_assert_true (view->controls.aim (state, fixture->body, THUAI6_TRICKER,
                                     (PbPoint){ at.x + 2, at.y - 1 }, &input));
  g_assert_cmpint (input.a, ==, -1000);
  g_assert_cmpint (input.b, ==, 2000);

  g_assert_false (view->setups.place (fixture->body, DESK, &input));
  g_assert_false (view->setups.place (fixture->body, (PbCell){ -1, 3 }, &input));
  g_assert_true (view->setups.place (fixture->body, (PbCell){ 7, 3 }, &input));
  g_assert_cmpint (input.a, ==, 3500);
  g_assert_cmpint (input.b, ==, 7500);
}

static void
test_hud_has_its_icons (Fixture *fixture, gconstpointer data)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 16, 16);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  give (fixture, THUAI6_SETUP_GIVE, THUAI6_PROP_KEY5, 0);
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    {
      PbHud hud = { 0 };

      fixture->view->fill_hud (&fixture->state->base, fixture->body, seat, &hud);
      for (int i = 0; i < hud.length; i++)
        g_assert_true (pb_view_draw_icon (fixture->view, cr, pb_theme_get (FALSE),
                                          hud.items[i].icon, (PbPoint){ 8, 8 }, 16));
    }
}

static gboolean
hud_has_text (Fixture *fixture, int seat, const char *text)
{
  PbHud hud = { 0 };

  fixture->view->fill_hud (&fixture->state->base, fixture->body, seat, &hud);
  for (int i = 0; i < hud.length; i++)
    if (g_str_equal (hud.items[i].text, text))
      return TRUE;
  return FALSE;
}

static void
test_hud_hides_unseen_health (Fixture *fixture, gconstpointer data)
{
  fixture->player->hp /= 4;
  g_assert_true (hud_has_text (fixture, THUAI6_TRICKER, "25%"));

  give (fixture, THUAI6_SETUP_PLACE, 2500, 45500);
  g_assert_false (hud_has_text (fixture, THUAI6_TRICKER, "25%"));
  g_assert_true (hud_has_text (fixture, 1, "25%"));
}

/* A saved test states the amount, so it replays the same. */
static void
test_half_health (Fixture *fixture, gconstpointer data)
{
  PbAction action = { .input = { .command = THUAI6_SETUP_HP, .b = THUAI6_AMOUNT_HALF_HEALTH } };
  g_autoptr (JsonNode) json = pb_json_object ();
  int full = fixture->player->hp;

  give (fixture, action.input.command, action.input.a, action.input.b);
  g_assert_cmpint (fixture->player->hp, ==, full / 2);
  thuai6_game.write_action (&action, fixture->body, json);
  g_assert_cmpint (json_node_get_int (pb_json_get (json, "hp")), ==, full / 2);
}

/* What seat 0 sees with the tricker at @x and @y. */
static GBytes *
look (Fixture *fixture, int x, int y, gboolean sees_all)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 400);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  PbScene scene = { fixture->level, pb_theme_get (FALSE), PB_PURPOSE_PLAY, .cell_px = 20 };

  fixture->state->players[THUAI6_TRICKER].position = (Thuai6Vector){ x, y };
  cairo_scale (cr, scene.cell_px, scene.cell_px);
  fixture->view->draw_state (cr, &scene,
                             &(PbMoment){ &fixture->state->base, .sees_all = sees_all });
  cairo_surface_flush (surface);
  return g_bytes_new (cairo_image_surface_get_data (surface),
                      (gsize) 400 * cairo_image_surface_get_stride (surface));
}

static gboolean
shows_tricker (Fixture *fixture, int x, int y, gboolean sees_all)
{
  g_autoptr (GBytes) with = look (fixture, x, y, sees_all);
  g_autoptr (GBytes) without = look (fixture, 40500, 40500, sees_all);

  return !g_bytes_equal (with, without);
}

static void
test_fog_hides_the_tricker (Fixture *fixture, gconstpointer data)
{
  give (fixture, THUAI6_SETUP_PLACE, 8500, 4500);
  g_assert_true (shows_tricker (fixture, 5500, 4500, FALSE));
  g_assert_false (shows_tricker (fixture, 12500, 4500, FALSE));
  g_assert_true (shows_tricker (fixture, 12500, 4500, TRUE));
}

/* The picture holds only the site at which the exit does not appear. */
static void
test_spent_site_goes (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) before = look (fixture, 40500, 40500, TRUE);
  g_autoptr (GBytes) after = NULL;

  fixture->state->hidden_exit = fixture->body->object_at[48][48];
  after = look (fixture, 40500, 40500, TRUE);
  g_assert_false (g_bytes_equal (before, after));
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/thuai6/steer/open-ground", test_open_ground);
  add_test ("/thuai6/steer/finds-the-gap", test_finds_the_gap);
  add_test ("/thuai6/steer/stops-at-a-wall", test_stops_at_a_wall);
  add_test ("/thuai6/steer/slides-into-the-gap", test_slides_into_the_gap);
  add_test ("/thuai6/steer/rounds-a-corner", test_rounds_a_corner);
  add_test ("/thuai6/steer/held-key-lets-one-study", test_held_key_lets_one_study);
  add_test ("/thuai6/view/pointer", test_pointer);
  add_test ("/thuai6/view/hud-has-its-icons", test_hud_has_its_icons);
  add_test ("/thuai6/view/hud-hides-unseen-health", test_hud_hides_unseen_health);
  add_test ("/thuai6/view/half-health", test_half_health);
  add_test ("/thuai6/view/spent-site-goes", test_spent_site_goes);
  add_test ("/thuai6/view/fog-hides-the-tricker", test_fog_hides_the_tricker);
  return g_test_run ();
}

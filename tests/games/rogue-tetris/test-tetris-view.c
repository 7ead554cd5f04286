/* Rogue Tetris in Play: its picture, cards and controls. */

#include "support.h"
#include "tetris-play.h"

#define CELL_PX 12

typedef struct
{
  PbLevel *level;
  PbRun *run;
  const TetrisState *state;
} Fixture;

static const PbView *
get_view (void)
{
  return pb_game_get_view (&rogue_tetris_game);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->level = test_level (&rogue_tetris_game, "%s", (const char *) data);
  fixture->run = pb_run_new (fixture->level, 1);
  fixture->state = (const TetrisState *) pb_run_get_state (fixture->run);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  pb_run_free (fixture->run);
  pb_level_unref (fixture->level);
}

static void
give (Fixture *fixture, TetrisCommand command, int a)
{
  pb_run_input (fixture->run, 0, (PbInput){ .command = command, .a = a });
}

static char *
dup_picture (const Fixture *fixture, const PbCell *hover, PbMoment moment)
{
  PbRect bounds = TETRIS_PLAY_BOUNDS;
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (int) (bounds.width * CELL_PX), (int) (bounds.height * CELL_PX));
  g_autoptr (cairo_t) cr = cairo_create (surface);
  PbScene scene = { fixture->level, pb_theme_get (FALSE), PB_PURPOSE_PLAY, CELL_PX,
                    .hover = hover };

  moment.state = &fixture->state->base;
  cairo_scale (cr, CELL_PX, CELL_PX);
  cairo_translate (cr, -bounds.x, -bounds.y);
  get_view ()->draw_state (cr, &scene, &moment);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                      (gsize) cairo_image_surface_get_stride (surface)
                                        * cairo_image_surface_get_height (surface));
}

static void
test_every_upgrade_is_listed (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    {
      g_autofree char *sentence = tetris_cards_describe (upgrade, 77);
      PbRect line;

      give (fixture, TETRIS_SETUP_GRANT, (int) upgrade);
      line = tetris_panels_locate_upgrade (fixture->state, upgrade, FALSE);
      g_assert_cmpfloat (line.y + line.height, <=, TETRIS_ROWS);
      g_assert_true (g_hash_table_add (seen, dup_picture (fixture, NULL, (PbMoment){ 0 })));
      test_assert_contains (sentence, "77");
    }
}

static void
test_effects_come_and_go (Fixture *fixture, gconstpointer data)
{
  static const TetrisEvent types[] = {
    TETRIS_EVENT_HARD_DROP,   TETRIS_EVENT_BLAST,      TETRIS_EVENT_HOLE_FILLED,
    TETRIS_EVENT_ROW_CLEARED, TETRIS_EVENT_SCORED,     TETRIS_EVENT_ROW_REMOVED,
    TETRIS_EVENT_LEVEL_UP,    TETRIS_EVENT_UPGRADED,   TETRIS_EVENT_GAMBLE_WON,
    TETRIS_EVENT_GAMBLE_LOST, TETRIS_EVENT_LAST_STAND,
  };
  g_autofree char *plain = dup_picture (fixture, NULL, (PbMoment){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      PbEvent events[] = { { 0, types[i], { 3, 12 }, 6 },
                           { 0, TETRIS_EVENT_LOCKED, { 3, 12 }, TETRIS_T * TETRIS_N_TURNS } };
      g_autofree char *early = dup_picture (
        fixture, NULL, (PbMoment){ .time_ms = 100, .events = events, .n_events = 2 });
      g_autofree char *late = dup_picture (
        fixture, NULL, (PbMoment){ .time_ms = PB_EFFECT_MS, .events = events, .n_events = 2 });

      g_assert_cmpstr (early, !=, plain);
      g_assert_cmpstr (late, ==, plain);
    }
}

/* The place of the card that a press at (@x, @y) picks, or -1. */
static int
press_at (const Fixture *fixture, double x, double y)
{
  PbPointerGrab grab = { 0 };
  PbInput input;

  if (!get_view ()->point (&grab, &fixture->state->base, pb_level_get_body (fixture->level),
                           PB_POINTER_PRESS, (PbPoint){ x, y }, &input))
    return -1;

  g_assert_cmpint (input.command, ==, TETRIS_COMMAND_PICK);
  return input.a;
}

static void
test_cards (Fixture *fixture, gconstpointer data)
{
  g_autofree char *plain = NULL;
  g_autofree char *beside = NULL;
  g_autofree char *hovered = NULL;

  g_assert_cmpint (press_at (fixture, 5, 6), ==, -1);

  give (fixture, TETRIS_SETUP_LEVEL_UP, 0);
  g_assert_cmpint (press_at (fixture, -5, 6), ==, 0);
  g_assert_cmpint (press_at (fixture, 5, 6), ==, 1);
  g_assert_cmpint (press_at (fixture, 15, 6), ==, 2);
  g_assert_cmpint (press_at (fixture, 23, 6), ==, -1);
  g_assert_cmpint (press_at (fixture, 5, 18), ==, -1);

  plain = dup_picture (fixture, NULL, (PbMoment){ 0 });
  beside = dup_picture (fixture, &(PbCell){ 5, 18 }, (PbMoment){ 0 });
  hovered = dup_picture (fixture, &(PbCell){ 5, 6 }, (PbMoment){ 0 });
  g_assert_cmpstr (beside, ==, plain);
  g_assert_cmpstr (hovered, !=, plain);

  give (fixture, TETRIS_COMMAND_PICK, 0);
  give (fixture, TETRIS_SETUP_GRANT, TETRIS_MORE_CHOICES);
  give (fixture, TETRIS_SETUP_LEVEL_UP, 0);
  g_assert_cmpint (press_at (fixture, -14, 6), ==, 0);
  g_assert_cmpint (press_at (fixture, 23, 6), ==, 3);
}

static void
test_steer_tells_only_news (Fixture *fixture, gconstpointer data)
{
  gconstpointer body = pb_level_get_body (fixture->level);
  const PbState *state = &fixture->state->base;
  PbInput input;

  g_assert_false (get_view ()->controls.steer (state, body, 0, 0, TRUE, &input));
  g_assert_true (get_view ()->controls.steer (state, body, 0, 1U << TETRIS_KEY_LEFT, TRUE, &input));
  pb_run_input (fixture->run, 0, input);
  g_assert_cmpint (fixture->state->piece.at.col, ==, 2);
  g_assert_false (
    get_view ()->controls.steer (state, body, 0, 1U << TETRIS_KEY_LEFT, FALSE, &input));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/tetris/view/every-upgrade-is-listed", Fixture, "{}", set_up,
              test_every_upgrade_is_listed, tear_down);
  g_test_add ("/tetris/view/effects-come-and-go", Fixture, "{}", set_up, test_effects_come_and_go,
              tear_down);
  g_test_add ("/tetris/view/cards", Fixture, "{}", set_up, test_cards, tear_down);
  g_test_add ("/tetris/view/steer-tells-only-news", Fixture, "{}", set_up,
              test_steer_tells_only_news, tear_down);
  return g_test_run ();
}

/* Match-3's sample packs keep their promises. */

#include "match3-level.h"
#include "pb-batch.h"
#include "support.h"

#define CHAPTER_LENGTH 6
/* A rate this near to the edge of its band would leave it on another seed. */
#define SPARE_RATE 0.02

static PbPack *
load (const char *relative)
{
  g_autofree char *path = test_source_path (relative);

  return test_load_pack (path, NULL);
}

static void
test_stored_tests (gconstpointer relative)
{
  g_autofree char *path = test_source_path (relative);
  g_autoptr (PbPack) pack = load (relative);
  g_autoptr (TestCliResult) checked = test_cli ("check", "--strict", path, NULL);
  g_autoptr (TestCliResult) tested = test_cli ("test", path, NULL);

  g_assert_cmpint (checked->status, ==, 0);
  g_assert_cmpint (tested->status, ==, 0);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    test_assert_json (pb_level_get_field (pb_pack_get_level (pack, i), "tests"), "0.expect.status",
                      "'won'");
}

/* The targets fall through each chapter, and lie below those of the chapter before. */
static void
test_bands (void)
{
  g_autoptr (PbPack) pack = load ("levels/match3.json");
  double highs[30];

  g_assert_cmpuint (pb_pack_get_length (pack), ==, G_N_ELEMENTS (highs));
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      PbBatch batch = { pb_bots_find (pb_level_get_game (level), "casual", NULL), .seed = 1,
                        .n_runs = PB_DEFAULT_RUNS };
      PbTally tally = { 0 };
      double low;
      double high;

      g_test_message ("level “%s”", pb_level_get_id (level));
      g_assert_true (pb_level_get_target (level, &low, &high));
      highs[i] = high;
      if (i % CHAPTER_LENGTH > 0)
        g_assert_cmpfloat (high, <, highs[i - 1]);
      if (i >= CHAPTER_LENGTH)
        g_assert_cmpfloat (high, <, highs[i - CHAPTER_LENGTH]);

      pb_batch_tally (level, batch, NULL, &tally, NULL);
      g_assert_cmpfloat (pb_tally_get_win_rate (&tally), >=, low + SPARE_RATE);
      g_assert_cmpfloat (pb_tally_get_win_rate (&tally), <=, high - SPARE_RATE);
    }
}

static gboolean
has_goal (const Match3Level *level, Match3GoalType type, gboolean is_partial)
{
  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].type == type && level->goals[i].is_partial == is_partial)
      return TRUE;
  return FALSE;
}

/* A bit for each mechanic that @level has. Counts them all in @n_known. */
static guint
list_mechanics (const Match3Level *level, int *n_known)
{
  const PbGrid *grid = &level->grid;
  const gboolean has[] = {
    level->makes_specials,
    has_goal (level, MATCH3_GOAL_SCORE, FALSE),
    has_goal (level, MATCH3_GOAL_SPECIALS, FALSE),
    has_goal (level, MATCH3_GOAL_LOCKS, FALSE),
    has_goal (level, MATCH3_GOAL_JELLY, TRUE),
    pb_grid_count (grid, MATCH3_LAYER_JELLY, NULL) > 0,
    pb_grid_count (grid, MATCH3_LAYER_JELLY, "345") > 0,
    pb_grid_count (grid, MATCH3_LAYER_BOARD, "12345") > 0,
    pb_grid_count (grid, MATCH3_LAYER_BOARD, "45") > 0,
    pb_grid_count (grid, MATCH3_LAYER_BOARD, "X") > 0,
    pb_grid_count (grid, MATCH3_LAYER_BOARD, "A") > 0,
    pb_grid_count (grid, MATCH3_LAYER_BOARD, "_") > 0,
    pb_grid_count (grid, MATCH3_LAYER_BOARD, "#") > 0,
    pb_grid_count (grid, MATCH3_LAYER_SPAWNERS, NULL) > 0,
    level->acorn_supply > 0,
    level->routes.n_portals > 0,
    level->layers.has_fuses,
    level->time_limit_ms > 0,
  };
  guint mechanics = 0;

  *n_known = G_N_ELEMENTS (has);
  for (int i = 0; i < *n_known; i++)
    mechanics |= has[i] ? 1U << i : 0;
  return mechanics;
}

static void
test_one_mechanic_at_a_time (void)
{
  g_autoptr (PbPack) pack = load ("levels/match3.json");
  guint seen = 0;
  int n_known = 0;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      const Match3Level *body = pb_level_get_body (level);
      guint unseen = list_mechanics (body, &n_known) & ~seen;

      g_test_message ("level “%s”", pb_level_get_id (level));
      g_assert_cmphex (unseen & (unseen - 1), ==, 0);
      seen |= unseen;
      g_assert_cmpint (body->gravity, ==, MATCH3_GRAVITY_SLIDE);
      test_assert_json (pb_level_get_field (level, "tests"), "0.expect.stars", "3");
    }
  g_assert_cmphex (seen, ==, (1U << n_known) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/match3-samples/garden/tests", "levels/match3.json", test_stored_tests);
  g_test_add_func ("/match3-samples/garden/bands", test_bands);
  g_test_add_func ("/match3-samples/garden/mechanics", test_one_mechanic_at_a_time);
  g_test_add_data_func ("/match3-samples/puzzles/tests", "levels/match3-puzzles.json",
                        test_stored_tests);
  return g_test_run ();
}

/* The generator of dig-out boards. */

#include "pb-generate.h"
#include "pb-solve.h"
#include "support.h"
#include "tetris-level.h"

#define N_LEVELS 20

static GPtrArray *
generate (const char *settings_json)
{
  g_autoptr (JsonNode) settings = test_json ("%s", settings_json);
  g_autoptr (GError) error = NULL;
  GPtrArray *levels = pb_generate (
    &rogue_tetris_game, &(PbSeries){ .settings = settings, .seed = 3, .count = N_LEVELS }, NULL,
    &error);

  g_assert_no_error (error);
  return levels;
}

static int
count_holes (const TetrisLevel *level, int row)
{
  return __builtin_popcount (TETRIS_FULL_ROW ^ tetris_board_get_row (&level->board, row));
}

static void
test_shape (void)
{
  g_autoptr (GPtrArray) levels = generate ("{'rows': 5, 'holes': 2, 'sparePieces': 3}");

  for (guint i = 0; i < levels->len; i++)
    {
      const TetrisLevel *level = pb_level_get_body (levels->pdata[i]);

      for (int row = 0; row < TETRIS_ROWS; row++)
        g_assert_cmpint (count_holes (level, row), ==, row < TETRIS_ROWS - 5 ? TETRIS_COLS : 2);
      /* Ten holes and five more rows are 60 cells, or 15 pieces. */
      g_assert_cmpint (level->goal.lines, ==, 10);
      g_assert_cmpint (level->max_pieces, ==, 15 + 3);
    }
}

/* Of the 200 pairs of neighbouring rows in a series. */
static int
count_moved_holes (int messiness)
{
  g_autofree char *settings = g_strdup_printf ("{'rows': 11, 'messiness': %d}", messiness);
  g_autoptr (GPtrArray) levels = generate (settings);
  int n_moved = 0;

  for (guint i = 0; i < levels->len; i++)
    {
      const TetrisLevel *level = pb_level_get_body (levels->pdata[i]);

      for (int row = TETRIS_ROWS - 10; row < TETRIS_ROWS; row++)
        n_moved += tetris_board_get_row (&level->board, row)
                   != tetris_board_get_row (&level->board, row - 1);
    }
  return n_moved;
}

static void
test_messiness (void)
{
  g_assert_cmpint (count_moved_holes (0), ==, 0);
  g_assert_cmpint (count_moved_holes (100), ==, 200);
  /* Four standard deviations. */
  g_assert_cmpfloat_with_epsilon (count_moved_holes (50), 100, 28);
}

static void
test_passes_check (void)
{
  static const char *const settings[] = {
    "{}",
    "{'rows': 1, 'holes': 1, 'sparePieces': 0}",
    "{'rows': 12, 'holes': 4, 'messiness': 100, 'sparePieces': 0}",
    "{'rows': 12, 'holes': 1, 'messiness': 0, 'sparePieces': 999}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GPtrArray) levels = generate (settings[i]);

      for (guint j = 0; j < levels->len; j++)
        {
          g_autofree char *codes = test_problem_codes (levels->pdata[j]);

          g_assert_cmpstr (codes, ==, "");
        }
    }
}

/* With each piece in turn for a supply, the solver can speak for a board. */
static void
test_can_be_won (void)
{
  g_autoptr (GPtrArray) levels = generate ("{'sequence': 'IOTSZJLIOTSZJLIOTSZJLIOTSZJL'}");

  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (PbSolution) solution = pb_solve (
        levels->pdata[i], &(PbSearch){ .seed = PB_DEFAULT_SEED, .budget = PB_QUICK_BUDGET });

      g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
    }
}

static void
test_series_rises (void)
{
  g_autoptr (TestCliResult) result = test_cli ("generate", "rogue-tetris", "--count", "3", "-o",
                                               "digs.json", NULL);
  g_autofree char *path = test_temp_path ("digs.json");
  g_autoptr (PbPack) pack = NULL;

  g_assert_cmpint (result->status, ==, 0);
  pack = test_load_pack (path, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "goal.lines", "8");
  test_assert_data (pb_pack_get_level (pack, 1), "goal.lines", "16");
  test_assert_data (pb_pack_get_level (pack, 2), "goal.lines", "24");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tetris/generate/shape", test_shape);
  g_test_add_func ("/tetris/generate/messiness", test_messiness);
  g_test_add_func ("/tetris/generate/passes-check", test_passes_check);
  g_test_add_func ("/tetris/generate/can-be-won", test_can_be_won);
  g_test_add_func ("/tetris/generate/series-rises", test_series_rises);
  return g_test_run ();
}

/* The changes that Rogue Tetris offers to suggestions. */

#include "board-changes.h"
#include "pb-solve.h"
#include "support.h"
#include "tetris-analysis.h"
#include "tetris-level.h"

static const TetrisBoard *
get_board (const PbLevel *level)
{
  return &((const TetrisLevel *) pb_level_get_body (level))->board;
}

static gboolean
has_block (const PbLevel *level, PbCell cell)
{
  return tetris_board_get (get_board (level), cell) != TETRIS_NONE;
}

static int
count_floating (const PbLevel *level)
{
  g_auto (PbGrid) grid = tetris_board_to_grid (get_board (level), 0);

  PB_FOR_EACH_CELL (cell, TETRIS_VISIBLE)
    pb_grid_set (&grid, 0, cell, has_block (level, cell));
  for (PbCell cell = { 0, TETRIS_ROWS - 1 }; cell.col < TETRIS_COLS; cell.col++)
    pb_grid_fill (&grid, 0, cell, 0);
  return pb_grid_count (&grid, 0, NULL);
}

static void
check_stack (const PbLevel *original,
             const PbLevel *before,
             const PbLevel *after,
             gboolean is_harder)
{
  g_autoptr (JsonNode) rest = pb_level_dup_data (after);
  g_autoptr (JsonNode) original_rest = pb_level_dup_data (original);
  g_autofree char *codes = test_problem_codes (after);

  json_object_remove_member (json_node_get_object (rest), "board");
  json_object_remove_member (json_node_get_object (original_rest), "board");
  g_assert_true (pb_json_equal (rest, original_rest));
  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (tetris_board_get_top (get_board (after)), ==,
                   tetris_board_get_top (get_board (original)));
  g_assert_cmpint (count_floating (after), <=, count_floating (original));

  if (tetris_is_puzzle (pb_level_get_body (original)))
    {
      g_autoptr (PbSolution) solution = pb_solve (
        (PbLevel *) after, &(PbSearch){ .seed = 1, .budget = PB_QUICK_BUDGET });

      g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
      return;
    }

  /* The dig-outs here are of rubble, with one or two holes in a row. */
  for (int row = tetris_board_get_top (get_board (after)); row < TETRIS_ROWS; row++)
    {
      int n_rubble = 0;

      for (PbCell cell = { 0, row }; cell.col < TETRIS_COLS; cell.col++)
        n_rubble += tetris_board_get (get_board (after), cell) == TETRIS_RUBBLE;
      g_assert_cmpint (n_rubble, >=, 6);
      g_assert_cmpint (n_rubble, <=, 9);
    }
}

static void
test_samples (void)
{
  g_autofree char *path = test_samples_path (&rogue_tetris_game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      gboolean is_empty = g_str_equal (pb_level_get_id (level), "endless");

      g_assert_cmpint (tetris_refuse_changes (pb_level_get_body (level)) != NULL, ==, is_empty);
      if (!is_empty)
        test_each_change (level, check_stack);
    }
}

static void
check_mirrored (const PbLevel *original,
                const PbLevel *before,
                const PbLevel *after,
                gboolean is_harder)
{
  check_stack (original, before, after, is_harder);
  PB_FOR_EACH_CELL (cell, TETRIS_VISIBLE)
    g_assert_cmpint (has_block (after, cell), ==,
                     has_block (after, (PbCell){ TETRIS_COLS - 1 - cell.col, cell.row }));
}

static void
test_mirrored_and_kept (void)
{
  g_autoptr (PbLevel) level = test_level (
    &rogue_tetris_game, "{'board': ['#.######.#', '####..####', '##.####.##', '.########.'], "
                        "'goal': {'lines': 8}, 'maxPieces': 30}");
  g_autoptr (PbLevel) kept = test_keep_area (level, (PbArea){ 0, TETRIS_ROWS - 1, 5, 1 });

  test_each_change (kept, check_mirrored);
}

/* With two holes, the only easier stack has one under the other. */
static void
test_easier_joins_holes (void)
{
  g_autoptr (PbLevel) level = test_level (
    &rogue_tetris_game, "{'board': ['##.#######', '#######.##'], 'goal': {'lines': 4}}");
  g_autoptr (PbLevel) kept = test_keep_area (level, (PbArea){ 0, TETRIS_ROWS - 2, 10, 1 });
  g_autoptr (GPtrArray) levels = test_change_board (kept, FALSE, 1, 1);

  g_assert_cmpuint (levels->len, ==, 1);
  test_assert_data (levels->pdata[0], "board", "['##.#######', '##.#######']");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tetris-change/samples", test_samples);
  g_test_add_func ("/tetris-change/mirrored-and-kept", test_mirrored_and_kept);
  g_test_add_func ("/tetris-change/easier-joins-holes", test_easier_joins_holes);
  return g_test_run ();
}

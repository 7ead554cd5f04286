/* The changes that match-3 offers to suggestions. */

#include "board-changes.h"
#include "match3-level.h"
#include "pb-pack-tuner.h"
#include "pb-solve.h"
#include "support.h"

#include <string.h>

#define OPEN_BOARD                                                                                 \
  "'board': ['??????\?', '??????\?', '??????\?', '??????\?', '??????\?', '??????\?', "             \
  "'??????\?'], "                                                                                  \
  "'refill': 'random', 'colors': 'RTGVB', 'goals': [{'tile': 'R', 'count': 50}]"

static PbPack *
load (const char *relative)
{
  g_autofree char *path = test_source_path (relative);

  return test_load_pack (path, NULL);
}

static const PbGrid *
get_grid (const PbLevel *level)
{
  return &((const Match3Level *) pb_level_get_body (level))->grid;
}

static char
get_symbol (const PbLevel *level, Match3Layer layer, PbCell cell)
{
  return match3_grid_layers[layer].symbols[pb_grid_get (get_grid (level), (int) layer, cell)];
}

static int
count (const PbLevel *level, Match3Layer layer, const char *symbols)
{
  return pb_grid_count (get_grid (level), (int) layer, symbols);
}

static gboolean
mirrors (const PbLevel *level, Match3Layer layer)
{
  const PbGrid *grid = get_grid (level);

  PB_FOR_EACH_CELL (cell, pb_grid_area (grid))
    if (get_symbol (level, layer, cell)
        != get_symbol (level, layer, (PbCell){ grid->cols - 1 - cell.col, cell.row }))
      return FALSE;
  return TRUE;
}

static JsonNode *
dup_rest (const PbLevel *level)
{
  JsonNode *data = pb_level_dup_data (level);

  for (Match3Layer layer = MATCH3_LAYER_BOARD; layer <= MATCH3_LAYER_PLACED; layer++)
    json_object_remove_member (json_node_get_object (data), match3_grid_layers[layer].key);
  return data;
}

/* The hits that jelly, crates, vines and locks take. */
static int
count_work (const PbLevel *level)
{
  int work = count (level, MATCH3_LAYER_BOARD, "#") + count (level, MATCH3_LAYER_LOCKS, NULL);

  for (char digit[] = "1"; digit[0] <= '5'; digit[0]++)
    work += (digit[0] - '0')
            * (count (level, MATCH3_LAYER_BOARD, digit) + count (level, MATCH3_LAYER_JELLY, digit));
  return work;
}

static void
check_sample (const PbLevel *original,
              const PbLevel *before,
              const PbLevel *after,
              gboolean is_harder)
{
  g_autoptr (JsonNode) rest = dup_rest (after);
  g_autoptr (JsonNode) original_rest = dup_rest (original);
  g_autofree char *codes = test_problem_codes (after);
  int n_jelly = count (original, MATCH3_LAYER_JELLY, NULL);

  g_assert_true (pb_json_equal (rest, original_rest));
  g_assert_null (strstr (codes, "match3-initial-match"));
  g_assert_null (strstr (codes, "match3-goal-empty"));
  PB_FOR_EACH_CELL (cell, pb_grid_area (get_grid (original)))
    {
      char was = get_symbol (original, MATCH3_LAYER_BOARD, cell);
      char is = get_symbol (after, MATCH3_LAYER_BOARD, cell);

      g_assert_true (was == is || (strchr (".X_", was) == NULL && strchr (".X_", is) == NULL));
    }

  if (mirrors (original, MATCH3_LAYER_BOARD) && mirrors (original, MATCH3_LAYER_JELLY))
    for (Match3Layer layer = MATCH3_LAYER_BOARD; layer <= MATCH3_LAYER_PLACED; layer++)
      g_assert_true (mirrors (after, layer));

  g_assert_cmpint (count_work (is_harder ? after : before), >=,
                   count_work (is_harder ? before : after));
  g_assert_cmpint (count (after, MATCH3_LAYER_JELLY, NULL), >=, (n_jelly + 1) / 2);
  g_assert_cmpint (count (after, MATCH3_LAYER_JELLY, NULL) - n_jelly, <=, n_jelly);
  g_assert_cmpint (count (after, MATCH3_LAYER_BOARD, "A"), ==,
                   count (original, MATCH3_LAYER_BOARD, "A"));
  if (count (original, MATCH3_LAYER_BOARD, "#") == 0)
    g_assert_cmpint (count (after, MATCH3_LAYER_BOARD, "#"), ==, 0);
  if (count (original, MATCH3_LAYER_BOARD, "?") == 0)
    g_assert_cmpint (count (after, MATCH3_LAYER_BOARD, "?"), ==, 0);
}

static void
test_samples (gconstpointer relative)
{
  g_autoptr (PbPack) pack = load (relative);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    test_each_change (pb_pack_get_level (pack, i), check_sample);
}

static void
test_kept_cells (void)
{
  g_autoptr (PbPack) pack = load ("levels/match3.json");

  for (guint i = 0; i < pb_pack_get_length (pack); i += 4)
    {
      g_autoptr (PbLevel) level = test_keep_area (pb_pack_get_level (pack, i),
                                                  (PbArea){ 0, 0, 3, 4 });

      test_each_change (level, check_sample);
    }
}

static void
check_puzzle (const PbLevel *original,
              const PbLevel *before,
              const PbLevel *after,
              gboolean is_harder)
{
  g_autoptr (PbSolution) solution = pb_solve ((PbLevel *) after,
                                              &(PbSearch){ .budget = PB_QUICK_BUDGET });
  g_autoptr (GArray) cells = pb_cells_new ();

  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
  g_assert_false (solution->halts);
  g_assert_cmpint (solution->inputs->len, ==,
                   ((const Match3Level *) pb_level_get_body (original))->moves);
  g_assert_cmpint (count (after, MATCH3_LAYER_BOARD, "RTGVBP"), ==,
                   count (original, MATCH3_LAYER_BOARD, "RTGVBP"));
  pb_grid_diff (get_grid (before), get_grid (after), cells);
  g_assert_cmpuint (cells->len, <=, 2);
}

/* Each sample puzzle needs all of its moves, and no line runs out of its queues. */
static void
test_puzzles (void)
{
  g_autoptr (PbPack) pack = load ("levels/match3-puzzles.json");
  int n_puzzles = 0;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (!pb_level_uses_chance (pb_pack_get_level (pack, i)))
      {
        test_each_change (pb_pack_get_level (pack, i), check_puzzle);
        n_puzzles++;
      }
  g_assert_cmpint (n_puzzles, ==, 4);
}

static void
check_plain (const PbLevel *original,
             const PbLevel *before,
             const PbLevel *after,
             gboolean is_harder)
{
  g_assert_cmpint (count (after, MATCH3_LAYER_BOARD, is_harder ? "?123" : "?R"), ==, 49);
  g_assert_cmpint (count (after, MATCH3_LAYER_BOARD, "123"), <=, 49 / 3);
  for (Match3Layer layer = MATCH3_LAYER_JELLY; layer < MATCH3_N_LAYERS; layer++)
    g_assert_cmpint (count (after, layer, NULL), ==, 0);
  for (PbCell cell = { 0, 0 }; cell.col < 7 && is_harder; cell.col++)
    g_assert_cmpint (get_symbol (after, MATCH3_LAYER_BOARD, cell), ==, '?');
}

/* A level without any mechanic gets only crates below its top row, or tiles that it collects. */
static void
test_plain_board (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, "{" OPEN_BOARD "}");

  test_each_change (level, check_plain);
}

static void
test_new_motifs_hang_together (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, "{" OPEN_BOARD "}");

  for (int seed = 0; seed < 50; seed++)
    {
      g_autoptr (GPtrArray) levels = test_change_board (level, TRUE, seed, 1);

      g_assert_cmpuint (levels->len, ==, 1);
      PB_FOR_EACH_CELL (cell, pb_grid_area (get_grid (level)))
        if (get_symbol (levels->pdata[0], MATCH3_LAYER_BOARD, cell) != '?')
          {
            g_auto (PbGrid) around = pb_grid_crop (get_grid (levels->pdata[0]),
                                                   (PbArea){ cell.col - 1, cell.row - 1, 3, 3 });

            g_assert_cmpint (pb_grid_count (&around, MATCH3_LAYER_BOARD, "123"), >, 1);
          }
    }
}

static void
check_dam (const PbLevel *original, const PbLevel *before, const PbLevel *after, gboolean is_harder)
{
  for (PbCell cell = { 0, 3 }; cell.col < 5; cell.col++)
    g_assert_true (g_ascii_isdigit (get_symbol (after, MATCH3_LAYER_BOARD, cell)));
  g_assert_cmpint (count (after, MATCH3_LAYER_LOCKS, NULL), ==, 0);
}

static void
test_dam_holds (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['????\?', '????\?', '????\?', '22222', '_____', '_____'], "
                  "'gravity': 'slide', 'refill': 'random', 'goals': [{'type': 'crates'}]}");

  test_each_change (level, check_dam);
}

/* On the same seeds, three copies of one level would get one board. */
static void
test_tuned_boards_differ (void)
{
  g_autoptr (PbPack) pack = test_pack ("{'game': 'match3', 'levels': [{'data': {" OPEN_BOARD
                                       ", 'moves': 32}}, {'data': {" OPEN_BOARD
                                       ", 'moves': 32}}, {'data': {" OPEN_BOARD ", 'moves': 32}}]}",
                                       NULL);
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (PbTunedNumber));
  g_autoptr (GPtrArray) tunings = NULL;
  PbTuneRequest request = {
    .pack = pack,
    .indices = g_array_append_vals (indices, (guint[]){ 0, 1, 2 }, 3),
    .numbers = numbers,
    .measure = &(PbMeasure){ PB_MEASURE_WIN_RATE },
    .batch = { pb_bots_find (&match3_game, "casual", NULL), .seed = 1, .n_runs = 200 },
    .target = &(PbInterval){ 0.3, 0.6 },
  };

  tunings = pb_tune_pack (&request, NULL, NULL);
  for (guint i = 0; i < tunings->len; i++)
    {
      const PbTuning *tuning = tunings->pdata[i];
      const PbTuning *next = tunings->pdata[(i + 1) % tunings->len];

      g_assert_true (tuning->after.reached);
      g_assert_false (pb_grid_equal (get_grid (tuning->after.level), get_grid (next->after.level)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/match3-change/garden", "levels/match3.json", test_samples);
  g_test_add_data_func ("/match3-change/year", "levels/match3-puzzles.json", test_samples);
  g_test_add_func ("/match3-change/kept-cells", test_kept_cells);
  g_test_add_func ("/match3-change/puzzles", test_puzzles);
  g_test_add_func ("/match3-change/plain-board", test_plain_board);
  g_test_add_func ("/match3-change/new-motifs-hang-together", test_new_motifs_hang_together);
  g_test_add_func ("/match3-change/dam-holds", test_dam_holds);
  g_test_add_func ("/match3-change/tuned-boards-differ", test_tuned_boards_differ);
  return g_test_run ();
}

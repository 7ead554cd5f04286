/* The bit-packed rules against match3-reference.c, on random boards of every size. */

#include "match3-reference.h"
#include "match3-rules.h"
#include "support.h"

#define LETTERS "RTGVBP"
#define QUEUE_LENGTH 20
#define N_MOVES 6

static void
for_every_size (void (*check) (Reference *game, int n_colors, PbRng *rng))
{
  PbRng rng = { 1 };

  for (int cols = 3; cols <= 16; cols++)
    for (int rows = 3; rows <= 16; rows++)
      for (int n_colors = 3; n_colors <= 6; n_colors++)
        check (&(Reference){ .cols = cols, .rows = rows }, n_colors, &rng);
}

static void
check_runs (Reference *game, int n_colors, PbRng *rng)
{
  Match3Board board = { .cols = game->cols, .rows = game->rows };
  gboolean any = FALSE;
  gboolean found;
  Match3Marks runs;

  for (PbCell cell = { 0, 0 }; cell.row < game->rows; cell.row++)
    for (cell.col = 0; cell.col < game->cols; cell.col++)
      {
        Match3Tile tile = pb_rng_below (rng, n_colors + 1);

        game->tiles[cell.row][cell.col] = ("_" LETTERS)[tile];
        match3_board_set (&board, cell, tile);
      }

  found = match3_board_find_runs (&board, &runs);
  for (PbCell cell = { 0, 0 }; cell.row < game->rows; cell.row++)
    for (cell.col = 0; cell.col < game->cols; cell.col++)
      {
        g_assert_cmpint (match3_marks_has (&runs, &board, cell), ==,
                         reference_is_in_run (game, cell));
        any |= reference_is_in_run (game, cell);
      }
  g_assert_cmpint (found, ==, any);
}

/* Returns the reference's rows and queues, under the keys that a level and a state share. */
static JsonNode *
reference_to_json (const Reference *game)
{
  JsonNode *json = pb_json_object ();
  JsonNode *rows = pb_json_set (json, "board", pb_json_array ());
  JsonNode *queues = pb_json_set (json, "queues", pb_json_array ());

  for (int row = 0; row < game->rows; row++)
    pb_json_add (rows, pb_json_string (game->tiles[row]));
  for (int col = 0; col < game->cols; col++)
    pb_json_add (queues, pb_json_string (game->queues[col]));
  return json;
}

static void
assert_same_swaps (const Reference *game, const Match3State *state)
{
  gboolean listed[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE][2] = { 0 };

  for (int i = 0; i < state->n_swaps; i++)
    {
      Match3Swap swap = match3_swaps_get (&state->swaps, &state->board, i);

      g_assert_cmpint (pb_cell_distance (swap.a, swap.b), ==, 1);
      g_assert_false (listed[swap.a.row][swap.a.col][swap.b.row - swap.a.row]);
      listed[swap.a.row][swap.a.col][swap.b.row - swap.a.row] = TRUE;
    }

  for (PbCell cell = { 0, 0 }; cell.row < game->rows; cell.row++)
    for (cell.col = 0; cell.col < game->cols; cell.col++)
      for (int down = 0; down < 2; down++)
        g_assert_cmpint (listed[cell.row][cell.col][down], ==,
                         reference_is_legal (game, cell, pb_cell_add (cell, pb_directions[down])));
}

static void
assert_same_result (const Reference *game, const PbRun *run)
{
  g_autoptr (JsonNode) expected = reference_to_json (game);
  g_autoptr (JsonNode) state = pb_run_state_to_json (run);
  const Match3State *fast = (const Match3State *) pb_run_get_state (run);

  g_assert_true (pb_json_equal (pb_json_get (state, "board"), pb_json_get (expected, "board")));
  g_assert_true (pb_json_equal (pb_json_get (state, "queues"), pb_json_get (expected, "queues")));
  for (int i = 0; i < MATCH3_N_COLORS; i++)
    g_assert_cmpint (fast->collected[MATCH3_RED + i], ==, game->collected[(guchar) LETTERS[i]]);
  g_assert_cmpint (fast->clear_step, ==, game->clear_step);
  g_assert_cmpint (fast->base.status == PB_STATUS_HALTED, ==, game->empty_column > 0);
  g_assert_cmpint (match3_state_find_unfilled (fast) + 1, ==, game->empty_column);
}

static void
check_moves (Reference *game, int n_colors, PbRng *rng)
{
  char queues[REFERENCE_MAX_SIDE][QUEUE_LENGTH + 1] = { 0 };
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (PbRun) run = NULL;
  const Match3State *state;

  for (PbCell cell = { 0, 0 }; cell.row < game->rows; cell.row++)
    for (cell.col = 0; cell.col < game->cols; cell.col++)
      do
        game->tiles[cell.row][cell.col] = LETTERS[pb_rng_below (rng, n_colors)];
      while (reference_is_in_run (game, cell));

  for (int col = 0; col < game->cols; col++)
    {
      game->queues[col] = queues[col];
      for (int i = pb_rng_between (rng, 3, QUEUE_LENGTH) - 1; i >= 0; i--)
        queues[col][i] = LETTERS[pb_rng_below (rng, n_colors)];
    }

  level = pb_level_new (&match3_game, reference_to_json (game), NULL);
  run = pb_run_new (level, 1);
  state = (const Match3State *) pb_run_get_state (run);
  for (int move = 0; move < N_MOVES && game->empty_column == 0; move++)
    {
      Match3Swap swap;

      assert_same_swaps (game, state);
      g_assert_cmpint (state->base.status, ==,
                       state->n_swaps > 0 ? PB_STATUS_PLAYING : PB_STATUS_LOST);
      if (state->n_swaps == 0)
        break;

      swap = match3_swaps_get (&state->swaps, &state->board, pb_rng_below (rng, state->n_swaps));
      reference_move (game, swap.a, swap.b);
      pb_run_input (run, 0, match3_input_swap (swap));
      pb_run_settle (run, 0);
      assert_same_result (game, run);
    }
}

static void
test_runs (void)
{
  for_every_size (check_runs);
}

static void
test_swaps_and_moves (void)
{
  for_every_size (check_moves);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-reference/runs", test_runs);
  g_test_add_func ("/match3-reference/swaps-and-moves", test_swaps_and_moves);
  return g_test_run ();
}

/* The bit-packed rules against match3-reference.c, on random boards of every size. */

#include "match3-random-level.h"
#include "match3-reference.h"
#include "match3-step.h"
#include "match3-ways.h"
#include "pb-file.h"
#include "support.h"

#include <string.h>

#define LETTERS "RTGVBP"
#define N_MOVES 6
#define PLACED EXTRA_MECHANIC

/* What a comparison with a mechanic has to meet. */
static const struct
{
  const char *name;
  Mechanics mechanic;
  ReferenceSeen first;
  ReferenceSeen last;
} mechanics[] = {
  { "holes", HOLES, SEEN_FALL_PAST_HOLE, SEEN_FALL_PAST_HOLE },
  { "jelly", JELLY, SEEN_JELLY_CLEARED, SEEN_JELLY_GONE },
  { "crates", CRATES, SEEN_CRATE_DENTED, SEEN_FALL_PAST_CRATE },
  { "locks", LOCKS, SEEN_LOCK_BROKEN, SEEN_FALL_PAST_LOCK },
  { "vines", VINES, SEEN_VINE_CLEARED, SEEN_VINE_GROWN },
  { "acorns", ACORNS, SEEN_ACORN_SWAPPED, SEEN_ACORN_DROPPED },
  { "specials", SPECIALS, SEEN_LINE_MADE, SEEN_CHAIN },
  { "placed", PLACED, SEEN_CHAIN, SEEN_COLOR_AND_COLOR },
  { "stones", STONES, SEEN_FALL_PAST_STONE, SEEN_FALL_PAST_STONE },
  { "stop", STOP | CRATES | LOCKS, SEEN_HELD_UP, SEEN_LEFT_EMPTY },
  { "slide", SLIDE | STONES, SEEN_HELD_UP, SEEN_LONG_STEP },
  { "empties", EMPTIES, SEEN_EMPTY_FILLED, SEEN_EMPTY_FILLED },
  { "spawners", SPAWNERS, SEEN_LOW_SPAWNER, SEEN_LOW_SPAWNER },
  { "portals", PORTALS, SEEN_PORTAL_PASSED, SEEN_PORTAL_PASSED },
  { "fuses", FUSES, SEEN_FUSE_SWAPPED, SEEN_FUSE_BURNT },
  { "supply", SUPPLY, SEEN_ACORN_ENTERED, SEEN_ACORN_ENTERED },
  { "thick", THICK | JELLY | CRATES, SEEN_THICK_JELLY, SEEN_THICK_CRATE },
  { "time", TIME, SEEN_TIMEOUT_AT_REST, SEEN_TIMEOUT_AFTER_MOVE },
  { "results", WINNABLE, SEEN_BONUS, SEEN_OUT_OF_MOVES },
};

/* Sums over the games of a test. */
typedef struct
{
  int seen[N_SEEN];
  int n_halts;
  int n_shuffles;
  int n_dead_ends;
} Tally;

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
assert_agrees (const Reference *game, JsonNode *state)
{
  g_autoptr (JsonNode) expected = reference_state_to_json (game);
  PbJsonMembers members = pb_json_members (state);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (!pb_json_equal (value, pb_json_get (expected, key)))
      g_error ("“%s” differs: %s is not %s", key, pb_json_write_line (state),
               pb_json_write_line (expected));
}

static void
assert_same_result (const Reference *game, const PbRun *run)
{
  g_autoptr (JsonNode) state = pb_run_state_to_json (run);
  const Match3State *fast = (const Match3State *) pb_run_get_state (run);

  assert_agrees (game, state);
  g_assert_cmpint (fast->clear_step, ==, game->clear_step);
  g_assert_cmpstr (match3_game.audit (&fast->base, pb_level_get_body (pb_run_get_level (run))), ==,
                   NULL);
}

/* The ways of a clear step are unbroken, and end on the board that the rules leave. */
static void
assert_ways_are_true (const Match3State *state, const Match3Level *level)
{
  g_autoptr (Match3Ways) ways = match3_ways_new (state, level);
  Match3State after = *state;
  int n_movable = 0;

  match3_take_step (&after, level, NULL);
  for (int col = 0; col < after.board.cols; col++)
    n_movable += match3_column_count (
      match3_layers_mark_movable (&after.layers, &after.board, col));
  g_assert_cmpint (ways->ways->len, ==, n_movable + after.n_dropped - state->n_dropped);

  for (guint i = 0; i < ways->ways->len; i++)
    {
      const Match3Way *way = ways->ways->pdata[i];
      Match3Hop last = { .to = { way->start.col, way->start.row - way->enters }, .beat = -1 };

      for (guint j = 0; j < way->hops->len; j++)
        {
          Match3Hop hop = g_array_index (way->hops, Match3Hop, j);

          g_assert_true (pb_cell_equal (hop.from, last.to) && hop.beat > last.beat);
          g_assert_true (hop.kind == MATCH3_HOP_PORTAL
                         || (hop.to.row == hop.from.row + 1
                             && ABS (hop.to.col - hop.from.col) == (hop.kind == MATCH3_HOP_SLIDE)));
          last = hop;
        }
      if (last.kind != MATCH3_HOP_LEAVE)
        {
          Match3Stack stack = match3_stack_at (&after.board, &after.layers, last.to);

          g_assert_true (stack.tile == way->stack.tile && stack.cell.thing == way->stack.cell.thing
                         && stack.cell.fuse == way->stack.cell.fuse);
        }
    }
}

/* Stage by stage, which must come to the same as the quick way that searches take. */
static void
play_move (PbRun *run, Match3Swap swap)
{
  const Match3State *state = (const Match3State *) pb_run_get_state (run);
  const Match3Level *level = pb_level_get_body (pb_run_get_level (run));
  Match3State quick = *state;

  match3_play_move (&quick, level, swap);
  pb_run_input (run, 0, match3_input_swap (swap));
  pb_run_advance (run, pb_run_get_next_step (run));
  assert_ways_are_true (state, level);
  pb_run_settle (run, 0);
  g_assert_cmpmem (&quick, sizeof quick, state, sizeof *state);
}

static gboolean
is_stuck (const Reference *game)
{
  for (PbCell cell = { 0, 0 }; cell.row < game->rows; cell.row++)
    for (cell.col = 0; cell.col < game->cols; cell.col++)
      for (int down = 0; down < 2; down++)
        if (reference_is_legal (game, cell, pb_cell_add (cell, pb_directions[down])))
          return FALSE;
  return TRUE;
}

/* Takes over the game's order of the plain, unlocked tiles, if it is one that a shuffle may give.
 */
static void
follow_shuffle (Reference *game, const Match3State *state)
{
  int surplus[128][32] = { 0 }; /* by tile and fuse */

  FOR_EACH_CELL (cell, game)
    {
      Match3Stack stack = match3_stack_at (&state->board, &state->layers, cell);
      char *tile = &AT (game->tiles, cell);

      if (strchr (LETTERS, *tile) == NULL || AT (game->placed, cell) || AT (game->locks, cell))
        continue;

      surplus[(guchar) *tile][AT (game->fuses, cell)]--;
      *tile = *match3_tile_letter (stack.tile);
      AT (game->fuses, cell) = stack.cell.has_fuse ? stack.cell.fuse + game->n_moves : 0;
      surplus[(guchar) *tile][AT (game->fuses, cell)]++;
    }

  g_assert_cmpmem (surplus, sizeof surplus, ((int[128][32]){ 0 }), sizeof surplus);
  g_assert_false (is_stuck (game));
  game->rng = state->rng;
}

/* Two specials seldom lie side by side for long, so their swap gets several chances. */
static Match3Swap
pick_swap (const Reference *game, const Match3State *state, PbRng *rng)
{
  for (int chance = 0;; chance++)
    {
      Match3Swap swap = match3_swaps_get (&state->swaps, &state->board,
                                          pb_rng_below (rng, state->n_swaps));

      if (chance == 3
          || (game->placed[swap.a.row][swap.a.col] && game->placed[swap.b.row][swap.b.col]))
        return swap;
    }
}

/* Takes @data. */
static void
compare_game (JsonNode *data, PbRng *rng, Tally *tally)
{
  g_autoptr (PbLevel) level = pb_level_new (&match3_game, json_node_ref (data), NULL);
  Reference game = reference_from_json (data, pb_rng_below (rng, 1000));
  g_autoptr (PbRun) run = pb_run_new (level, game.rng.state);
  const Match3State *state = (const Match3State *) pb_run_get_state (run);

  for (int move = 0;; move++)
    {
      Match3Swap swap;
      int pause_ms = pb_rng_below (rng, 300);

      if (game.reason == NULL && is_stuck (&game))
        {
          if (game.colors != NULL && state->base.status == PB_STATUS_PLAYING)
            follow_shuffle (&game, state);
          else
            game.reason = "no-swaps";
          tally->n_shuffles += game.reason == NULL;
          tally->n_dead_ends += game.reason != NULL;
        }
      if (game.reason == NULL)
        {
          reference_wait (&game, pause_ms);
          pb_run_advance (run, state->base.time_ms + pause_ms);
        }
      assert_same_result (&game, run);
      if (game.reason != NULL || move == N_MOVES)
        break;

      assert_same_swaps (&game, state);
      swap = pick_swap (&game, state, rng);
      reference_move (&game, swap.a, swap.b);
      play_move (run, move % 2 == 0 ? swap : (Match3Swap){ swap.b, swap.a });
    }

  for (int i = 0; i < N_SEEN; i++)
    tally->seen[i] += game.seen[i];
  tally->n_halts += state->base.status == PB_STATUS_HALTED;
  json_node_unref (data);
}

static void
check_moves (Reference *game, int n_colors, PbRng *rng)
{
  if ((game->cols + game->rows + n_colors) % 4 == 0)
    compare_game (match3_random_level (game->cols, game->rows, n_colors, FALSE, 0, rng), rng,
                  &(Tally){ 0 });
}

/* Mostly small boards, where mechanics meet most; every other one has random refill. */
static void
compare_games (int n_games, Mechanics used, PbRng *rng, Tally *tally)
{
  for (int i = 0; i < n_games; i++)
    {
      int max_side = pb_rng_below (rng, 16) == 0 ? REFERENCE_MAX_SIDE : 7;
      int cols = pb_rng_between (rng, 3, max_side);
      int rows = pb_rng_between (rng, 3, max_side);

      compare_game (
        match3_random_level (cols, rows, pb_rng_between (rng, 3, 5), i % 2 == 0, used, rng), rng,
        tally);
    }
}

static void
assert_met (const Tally *tally, guint index)
{
  for (ReferenceSeen seen = mechanics[index].first; seen <= mechanics[index].last; seen++)
    if (tally->seen[seen] == 0)
      g_error ("no game with %s met case %u of ReferenceSeen", mechanics[index].name, seen);
}

static void
test_mechanic (gconstpointer data)
{
  guint index = GPOINTER_TO_UINT (data);
  PbRng rng = { mechanics[index].mechanic };
  Tally tally = { 0 };

  compare_games (g_test_slow () ? 2000 : 120, mechanics[index].mechanic, &rng, &tally);
  assert_met (&tally, index);
}

static void
test_mixtures (void)
{
  PbRng rng = { 1 };
  Tally tally = { 0 };

  for (guint used = 0; used <= ALL_MECHANICS; used++)
    compare_games (2, used, &rng, &tally);
  for (int i = 0; i < (g_test_slow () ? 10000 : 400); i++)
    compare_games (2, pb_rng_below (&rng, EVERYTHING + 1), &rng, &tally);

  for (guint i = 0; i < G_N_ELEMENTS (mechanics); i++)
    assert_met (&tally, i);
  g_assert_cmpint (tally.n_halts, >, 0);
  g_assert_cmpint (tally.n_shuffles, >, 0);
  g_assert_cmpint (tally.n_dead_ends, >, 0);
}

static void
confirm_test (JsonNode *data, JsonNode *test)
{
  Reference game = reference_from_json (data, json_node_get_int (pb_json_get (test, "seed")));
  JsonNode *actions = pb_json_get (test, "actions");

  for (guint i = 0; i < pb_json_length (actions); i++)
    {
      JsonNode *action = pb_json_at (actions, i);
      PbCell a;
      PbCell b;

      if (pb_json_get (action, "ms") != NULL)
        {
          reference_wait (&game, (int) json_node_get_int (pb_json_get (action, "ms")));
          continue;
        }
      g_assert_true (pb_cell_parse (pb_json_text (pb_json_get (action, "a")), &a));
      g_assert_true (pb_cell_parse (pb_json_text (pb_json_get (action, "b")), &b));
      g_assert_true (reference_is_legal (&game, a, b));
      reference_move (&game, a, b);
    }
  assert_agrees (&game, pb_json_get (test, "expect"));
}

static void
test_fixture (void)
{
  g_autofree char *path = test_source_path ("tests/fixtures/v2/match3.json");
  g_autoptr (JsonNode) pack = pb_file_read_json (path, NULL);
  JsonNode *levels = pb_json_get (pack, "levels");

  g_assert_cmpuint (pb_json_length (levels), >, 0);
  for (guint i = 0; i < pb_json_length (levels); i++)
    {
      JsonNode *tests = pb_json_get (pb_json_at (levels, i), "tests");

      for (guint j = 0; j < pb_json_length (tests); j++)
        confirm_test (pb_json_get (pb_json_at (levels, i), "data"), pb_json_at (tests, j));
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
  for (guint i = 0; i < G_N_ELEMENTS (mechanics); i++)
    {
      g_autofree char *path = g_strconcat ("/match3-reference/only-", mechanics[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_mechanic);
    }
  g_test_add_func ("/match3-reference/mixtures", test_mixtures);
  g_test_add_func ("/match3-reference/fixture", test_fixture);
  return g_test_run ();
}

/* The bit-packed rules against match3-reference.c, on random boards of every size. */

#include "match3-mechanics.h"
#include "match3-reference.h"
#include "match3-rules.h"
#include "support.h"

#include <string.h>

#define LETTERS "RTGVBP"
#define QUEUE_LENGTH 20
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
  { "jelly", JELLY, SEEN_JELLY_CLEARED, SEEN_JELLY_CLEARED },
  { "crates", CRATES, SEEN_CRATE_DENTED, SEEN_FALL_PAST_CRATE },
  { "locks", LOCKS, SEEN_LOCK_BROKEN, SEEN_FALL_PAST_LOCK },
  { "vines", VINES, SEEN_VINE_CLEARED, SEEN_VINE_GROWN },
  { "acorns", ACORNS, SEEN_ACORN_SWAPPED, SEEN_ACORN_DROPPED },
  { "specials", SPECIALS, SEEN_LINE_MADE, SEEN_CHAIN },
  { "placed", PLACED, SEEN_CHAIN, SEEN_COLOR_AND_COLOR },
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

/* @letters spells the values of a layer that holds numbers, and is NULL if it holds letters. */
static JsonNode *
layer_to_json (const Reference *game, const char (*layer)[REFERENCE_MAX_SIDE], const char *letters)
{
  JsonNode *rows = pb_json_array ();

  for (int row = 0; row < game->rows; row++)
    {
      char text[REFERENCE_MAX_SIDE + 1] = "";

      memset (text, '.', game->cols);
      for (int col = 0; col < game->cols; col++)
        if (layer[row][col] != 0)
          text[col] = *(letters != NULL ? &letters[(guchar) layer[row][col]] : &layer[row][col]);
      pb_json_add (rows, pb_json_string (text));
    }
  return rows;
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
  pb_json_set (json, "jelly", layer_to_json (game, game->jelly, ".12"));
  pb_json_set (json, "locks", layer_to_json (game, game->locks, ".L"));
  pb_json_set (json, "placed", layer_to_json (game, game->placed, NULL));
  return json;
}

/* Its goals are jelly, crates, and one that is never met. */
static PbLevel *
reference_to_level (const Reference *game)
{
  JsonNode *data = reference_to_json (game);

  pb_json_set (data, "goals",
               test_json ("[{'type': 'jelly'}, {'type': 'crates'}, {'count': 999999}]"));
  pb_json_set (data, "specials", test_json ("%s", game->makes_specials ? "true" : "false"));
  if (game->colors != NULL)
    {
      pb_json_set (data, "refill", pb_json_string ("random"));
      pb_json_set (data, "colors", pb_json_string (game->colors));
    }
  return pb_level_new (&match3_game, data, NULL);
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
assert_same_needs (const Reference *game, const Match3State *state, const Match3Level *level)
{
  int jelly = 0;
  int crates = 0;

  for (int row = 0; row < game->rows; row++)
    for (int col = 0; col < game->cols; col++)
      {
        jelly += game->jelly[row][col];
        crates += strchr ("123#", game->tiles[row][col]) != NULL;
      }
  g_assert_cmpint (match3_state_still_needed (state, level, 0), ==, jelly);
  g_assert_cmpint (match3_state_still_needed (state, level, 1), ==, crates);
}

static void
assert_same_result (const Reference *game, const PbRun *run)
{
  g_autoptr (JsonNode) expected = reference_to_json (game);
  g_autoptr (JsonNode) state = pb_run_state_to_json (run);
  const Match3State *fast = (const Match3State *) pb_run_get_state (run);
  const Match3Level *level = pb_level_get_body (pb_run_get_level (run));

  g_assert_true (pb_json_equal (pb_json_get (state, "board"), pb_json_get (expected, "board")));
  g_assert_true (pb_json_equal (pb_json_get (state, "queues"), pb_json_get (expected, "queues")));
  for (const char *const *key = (const char *const[]){ "jelly", "locks", "placed", NULL };
       !level->is_plain && *key != NULL; key++)
    g_assert_true (pb_json_equal (pb_json_get (state, *key), pb_json_get (expected, *key)));
  for (int i = 0; i < MATCH3_N_COLORS; i++)
    g_assert_cmpint (fast->collected[MATCH3_RED + i], ==, game->collected[(guchar) LETTERS[i]]);
  g_assert_cmpint (fast->n_dropped, ==, game->collected['A']);
  g_assert_cmpint (fast->score, ==, game->score);
  g_assert_cmpint (fast->clear_step, ==, game->clear_step);
  g_assert_cmpint (fast->base.status == PB_STATUS_HALTED, ==, game->empty_column > 0);
  g_assert_cmpint (match3_state_find_unfilled (fast) + 1, ==, game->empty_column);
  assert_same_needs (game, fast, level);
  g_assert_null (match3_game.audit (&fast->base, level));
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
  int surplus[128] = { 0 };

  for (PbCell cell = { 0, 0 }; cell.row < game->rows; cell.row++)
    for (cell.col = 0; cell.col < game->cols; cell.col++)
      {
        char *tile = &game->tiles[cell.row][cell.col];

        if (strchr (LETTERS, *tile) == NULL || game->placed[cell.row][cell.col]
            || game->locks[cell.row][cell.col])
          continue;

        surplus[(guchar) *tile]--;
        *tile = *match3_tile_letter (match3_board_get (&state->board, cell));
        surplus[(guchar) *tile]++;
      }

  for (guint i = 0; i < G_N_ELEMENTS (surplus); i++)
    g_assert_cmpint (surplus[i], ==, 0);
  g_assert_false (is_stuck (game));
  game->rng = state->rng;
}

static void
scatter (Reference *game, PbCell cell, Mechanics used, PbRng *rng)
{
  char *tile = &game->tiles[cell.row][cell.col];

  if (used & JELLY)
    game->jelly[cell.row][cell.col] = (char) pb_rng_below (rng, 3);
  if (used & LOCKS && pb_rng_below (rng, 8) == 0)
    game->locks[cell.row][cell.col] = 1;

  if (used & HOLES && pb_rng_below (rng, 10) == 0)
    *tile = '.';
  else if (used & CRATES && pb_rng_below (rng, 10) == 0)
    *tile = "123"[pb_rng_below (rng, 3)];
  else if (used & VINES && pb_rng_below (rng, 20) == 0)
    *tile = '#';
  else if (used & ACORNS && pb_rng_below (rng, 10) == 0)
    *tile = 'A';
  else if (used & PLACED && pb_rng_below (rng, 4) == 0)
    game->placed[cell.row][cell.col] = "-|*@"[pb_rng_below (rng, 4)];
}

static void
paint (Reference *game, int n_colors, Mechanics used, PbRng *rng)
{
  game->makes_specials = (used & SPECIALS) != 0;
  for (PbCell cell = { 0, 0 }; cell.row < game->rows; cell.row++)
    for (cell.col = 0; cell.col < game->cols; cell.col++)
      {
        do
          game->tiles[cell.row][cell.col] = LETTERS[pb_rng_below (rng, n_colors)];
        while (reference_is_in_run (game, cell));
        scatter (game, cell, used, rng);
      }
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

static void
compare_game (Reference *game, int n_colors, Mechanics used, PbRng *rng, Tally *tally)
{
  char queues[REFERENCE_MAX_SIDE][QUEUE_LENGTH + 1] = { 0 };
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (PbRun) run = NULL;
  const Match3State *state;

  paint (game, n_colors, used, rng);
  for (int col = 0; col < game->cols; col++)
    {
      game->queues[col] = queues[col];
      for (int i = pb_rng_between (rng, 3, QUEUE_LENGTH) - 1; i >= 0; i--)
        queues[col][i] = LETTERS[pb_rng_below (rng, n_colors)];
    }

  game->rng.state = pb_rng_below (rng, 1000);
  level = reference_to_level (game);
  run = pb_run_new (level, game->rng.state);
  state = (const Match3State *) pb_run_get_state (run);
  for (int move = 0;; move++)
    {
      gboolean is_over = state->base.status != PB_STATUS_PLAYING;
      Match3Swap swap;

      if (!is_over && game->colors != NULL && is_stuck (game))
        {
          follow_shuffle (game, state);
          tally->n_shuffles++;
        }
      assert_same_result (game, run);
      if (game->empty_column > 0)
        break;

      assert_same_swaps (game, state);
      g_assert_cmpint (is_over, ==, state->n_swaps == 0);
      if (is_over || move == N_MOVES)
        break;

      swap = pick_swap (game, state, rng);
      reference_move (game, swap.a, swap.b);
      pb_run_input (run, 0,
                    match3_input_swap (move % 2 == 0 ? swap : (Match3Swap){ swap.b, swap.a }));
      pb_run_settle (run, 0);
    }

  for (int i = 0; i < N_SEEN; i++)
    tally->seen[i] += game->seen[i];
  tally->n_halts += state->base.status == PB_STATUS_HALTED;
  tally->n_dead_ends += state->base.status == PB_STATUS_LOST;
}

static void
check_moves (Reference *game, int n_colors, PbRng *rng)
{
  compare_game (game, n_colors, 0, rng, &(Tally){ 0 });
}

/* Mostly small boards, where mechanics meet most; every other one has random refill. */
static void
compare_games (int n_games, Mechanics used, PbRng *rng, Tally *tally)
{
  for (int i = 0; i < n_games; i++)
    {
      int max_side = pb_rng_below (rng, 8) == 0 ? REFERENCE_MAX_SIDE : 8;
      Reference game = { .colors = i % 2 == 0 ? "RTGVB" : NULL };

      game.cols = pb_rng_between (rng, 3, max_side);
      game.rows = pb_rng_between (rng, 3, max_side);
      compare_game (&game, pb_rng_between (rng, 3, 5), used, rng, tally);
    }
}

static void
assert_exercised (const Tally *tally, Mechanics used)
{
  for (guint i = 0; i < G_N_ELEMENTS (mechanics); i++)
    for (ReferenceSeen seen = mechanics[i].first; seen <= mechanics[i].last; seen++)
      if (used & mechanics[i].mechanic && tally->seen[seen] == 0)
        g_error ("no game with %s met case %u of ReferenceSeen", mechanics[i].name, seen);

  g_assert_cmpint (tally->n_halts, >, 0);
  g_assert_cmpint (tally->n_shuffles, >, 0);
  g_assert_cmpint (tally->n_dead_ends, >, 0);
}

static void
test_mechanics (gconstpointer data)
{
  Mechanics used = GPOINTER_TO_UINT (data);
  PbRng rng = { used };
  Tally tally = { 0 };

  compare_games (200, used, &rng, &tally);
  assert_exercised (&tally, used);
}

static void
test_every_mixture (void)
{
  PbRng rng = { 1 };
  Tally tally = { 0 };

  for (guint used = 0; used <= ALL_MECHANICS; used++)
    compare_games (4, used, &rng, &tally);
  assert_exercised (&tally, ALL_MECHANICS);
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

      g_test_add_data_func (path, GUINT_TO_POINTER (mechanics[i].mechanic), test_mechanics);
    }
  g_test_add_data_func ("/match3-reference/all-mechanics", GUINT_TO_POINTER (ALL_MECHANICS),
                        test_mechanics);
  g_test_add_func ("/match3-reference/every-mixture", test_every_mixture);
  return g_test_run ();
}

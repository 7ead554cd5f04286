/* The match-3 solver on levels with optional mechanics, against brute force that copies whole
 * states, joins none, and tries every two neighbours both ways. */

#include "match3-analysis.h"
#include "match3-random-level.h"
#include "match3-rules.h"
#include "pb-solve.h"
#include "support.h"

#define NO_WIN 1000
#define N_LEVELS 60
#define SCORE EXTRA_MECHANIC

typedef struct
{
  int shortest;
  gboolean halts;
} Truth;

static const PbSearch ample = { .seed = 5, .budget = PB_DEFAULT_BUDGET };

static Truth brute_force (const Match3State *state, const Match3Level *level);

/* A swap that is taken back neither wins nor halts. */
static Truth
try_swap (const Match3State *state, const Match3Level *level, Match3Swap swap)
{
  Match3State after = *state;

  match3_play_move (&after, level, swap);
  return after.moves_left < state->moves_left ? brute_force (&after, level) : (Truth){ NO_WIN };
}

static Truth
brute_force (const Match3State *state, const Match3Level *level)
{
  Truth all = { state->base.status == PB_STATUS_WON ? 0 : NO_WIN,
                state->base.status == PB_STATUS_HALTED };

  for (int i = 0;
       state->base.status == PB_STATUS_PLAYING && i < 4 * level->board.cols * level->board.rows;
       i++)
    {
      PbCell a = { i / 4 % level->board.cols, i / 4 / level->board.cols };
      PbCell b = pb_cell_add (a, pb_directions[i % 4]);
      Truth truth;

      /* Only specials could tell the two ways apart, and trying both everywhere is slow. */
      if (!pb_area_contains (match3_board_area (&level->board), b)
          || (i % 4 >= 2 && !match3_is_special (match3_layers_get (&state->layers, a).thing)))
        continue;

      truth = try_swap (state, level, (Match3Swap){ a, b });
      all.shortest = MIN (all.shortest, truth.shortest + 1);
      all.halts |= truth.halts;
    }
  return all;
}

/* One of @letters in about one cell of @rarity if @is_on, and else @usual. */
static char
sprinkle (PbRng *rng, guint is_on, int rarity, const char *letters, char usual)
{
  if (!is_on || pb_rng_below (rng, rarity) > 0)
    return usual;
  return letters[pb_rng_below (rng, (int) strlen (letters))];
}

static void
add_rows (JsonNode *data, PbRng *rng, Mechanics mechanics, int cols)
{
  char rows[4][MATCH3_MAX_SIDE + 1] = { 0 };
  static const char *const keys[] = { "board", "jelly", "locks", "placed" };

  for (int col = 0; col < cols; col++)
    {
      char letter = sprinkle (rng, mechanics & HOLES, 12, ".", '?');

      letter = sprinkle (rng, mechanics & CRATES, 14, "112", letter);
      letter = sprinkle (rng, mechanics & VINES, 16, "#", letter);
      letter = sprinkle (rng, mechanics & ACORNS, 10, "A", letter);
      rows[0][col] = letter;
      rows[1][col] = sprinkle (rng, mechanics & JELLY && letter != '.', 7, "112", '.');
      rows[2][col] = sprinkle (rng, mechanics & LOCKS && letter == '?', 8, "L", '.');
      rows[3][col] = sprinkle (rng, mechanics & SPECIALS && letter == '?', 7, "-|*-|*@", '.');
    }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    pb_json_add (pb_json_get (data, keys[i]), pb_json_string (rows[i]));
}

static PbLevel *
random_level (PbRng *rng, Mechanics mechanics)
{
  int cols = pb_rng_between (rng, 4, 5);
  int n_rows = pb_rng_between (rng, 4, 5);
  int moves = pb_rng_between (rng, 2, 3);
  JsonNode *data = test_json ("{'board': [], 'jelly': [], 'locks': [], 'placed': [], 'queues': [],"
                              " 'goals': [], 'moves': %d, 'specials': %s, 'refill': '%s'}",
                              moves, mechanics & SPECIALS ? "true" : "false",
                              pb_rng_below (rng, 3) == 0 ? "random" : "queue");
  JsonNode *goals = pb_json_get (data, "goals");

  for (int row = 0; row < n_rows; row++)
    add_rows (data, rng, mechanics, cols);
  for (int col = 0; col < cols; col++)
    {
      char queue[40] = "";

      for (int i = pb_rng_between (rng, 4, sizeof queue - 2); i >= 0; i--)
        queue[i] = "RTGV"[pb_rng_below (rng, 4)];
      pb_json_add (pb_json_get (data, "queues"), pb_json_string (queue));
    }

  pb_json_add (goals,
               test_json ("{'count': %d}", pb_rng_between (rng, 1, mechanics & SPECIALS ? 20 : 8)));
  if (mechanics & JELLY)
    pb_json_add (goals, test_json ("{'type': 'jelly'}"));
  if (mechanics & (CRATES | VINES))
    pb_json_add (goals, test_json ("{'type': 'crates'}"));
  if (mechanics & ACORNS)
    pb_json_add (goals, test_json ("{'type': 'drop', 'count': 1}"));
  if (mechanics & SCORE)
    pb_json_add (goals,
                 test_json ("{'type': 'score', 'count': %d}", pb_rng_between (rng, 60, 400)));
  return pb_level_new (&match3_game, data, NULL);
}

/* With a small budget the solver may leave a swap unknown. */
static void
assert_first_moves (const PbSolution *solution, const Match3State *start, const Match3Level *level)
{
  JsonNode *first_moves = pb_json_get (solution->details, "firstMoves");

  for (guint i = 0; i < pb_json_length (first_moves); i++)
    {
      JsonNode *move = pb_json_at (first_moves, i);
      const char *outcome = pb_json_text (pb_json_get (move, "outcome"));
      Match3Swap swap;
      Truth truth;

      g_assert_true (pb_cell_parse (pb_json_text (pb_json_get (move, "a")), &swap.a));
      g_assert_true (pb_cell_parse (pb_json_text (pb_json_get (move, "b")), &swap.b));
      truth = try_swap (start, level, swap);
      if (g_str_equal (outcome, "unknown") && solution->spent_budget)
        continue;
      if (truth.shortest < NO_WIN)
        g_assert_cmpstr (outcome, ==, "win");
      else
        g_assert_cmpstr (outcome, ==, truth.halts ? "unknown" : "loss");
    }
}

static PbVerdict
check_level (PbLevel *level, guint64 small_budget)
{
  const Match3Level *body = pb_level_get_body (level);
  g_autoptr (PbSolution) solution = pb_solve (level, &ample);
  g_autoptr (PbSolution) hasty = pb_solve (level, &(PbSearch){ ample.seed, small_budget });
  Match3State state = { 0 };
  Truth truth;

  match3_start (&state.base, body, ample.seed);
  truth = brute_force (&state, body);

  g_assert_false (solution->spent_budget);
  g_assert_cmpint (solution->halts, ==, truth.halts);
  g_assert_cmpint (solution->inputs->len, ==, truth.shortest % NO_WIN);
  g_assert_cmpint (solution->verdict == PB_VERDICT_IMPOSSIBLE, ==,
                   truth.shortest == NO_WIN && !truth.halts);
  assert_first_moves (solution, &state, body);
  assert_first_moves (hasty, &state, body);
  if (hasty->verdict != PB_VERDICT_UNKNOWN)
    g_assert_cmpint (hasty->verdict, ==, solution->verdict);

  for (guint i = 0; i < solution->inputs->len; i++)
    match3_play_move (&state, body,
                      match3_input_get_swap (g_array_index (solution->inputs, PbInput, i)));
  g_assert_cmpint (state.base.status == PB_STATUS_WON, ==, truth.shortest < NO_WIN);
  return solution->verdict;
}

/* Each mechanic of format version 2 with those that bring it into play, and then any mixture. */
static const Mechanics version_2_rounds[] = {
  STOP | CRATES | LOCKS,
  SLIDE | CRATES | HOLES,
  SLIDE | STONES | ACORNS,
  SLIDE | EMPTIES,
  SLIDE | SPAWNERS,
  PORTALS | ACORNS,
  FUSES,
  SUPPLY,
  THICK | JELLY | CRATES,
  TIME,
  0,
  0,
  0,
  0,
};

static PbLevel *
random_version_2_level (PbRng *rng, gsize round, gboolean refills_at_random)
{
  Mechanics used = version_2_rounds[round] != 0 ? version_2_rounds[round]
                                                : (Mechanics) pb_rng_below (rng, EVERYTHING + 1);

  return pb_level_new (
    &match3_game, match3_random_level (5, 4, 4, refills_at_random, used | WINNABLE, rng), NULL);
}

static void
test_version_2 (void)
{
  PbRng rng = { 2 };

  for (gsize round = 0; round < G_N_ELEMENTS (version_2_rounds); round++)
    {
      int n_verdicts[3] = { 0 };

      for (int i = 0; i < N_LEVELS; i++)
        {
          g_autoptr (PbLevel) level = random_version_2_level (&rng, round, i % 2 == 0);

          n_verdicts[check_level (level, pb_rng_below (&rng, 800))]++;
        }
      g_assert_cmpint (n_verdicts[PB_VERDICT_SOLVED], >, 2);
      g_assert_cmpint (n_verdicts[PB_VERDICT_IMPOSSIBLE], >, 2);
    }
}

static gboolean
some_line_halts (const Match3Level *level)
{
  Match3State state = { 0 };

  match3_start (&state.base, level, ample.seed);
  return brute_force (&state, level).halts;
}

/* The game's own completion, without the second solving that guards it. */
static void
test_complete_version_2 (void)
{
  int n_completed = 0;
  PbRng rng = { 3 };

  for (gsize i = 0; i < 12 * G_N_ELEMENTS (version_2_rounds); i++)
    {
      g_autoptr (PbLevel) level = random_version_2_level (&rng, i / 12, FALSE);
      Match3Level *body = match3_level_copy (pb_level_get_body (level));
      g_autofree char *label = NULL;

      match3_level_prepare (body);
      if (some_line_halts (body))
        label = match3_complete (body, &(PbSearch){ ample.seed, 10000 });
      if (label != NULL)
        g_assert_false (some_line_halts (body));
      n_completed += label != NULL;
      match3_level_free (body);
    }
  g_assert_cmpint (n_completed, >, 30);
}

/* Each mechanic alone, and then mixtures. */
static void
test_brute_force (void)
{
  PbRng rng = { 1 };

  for (int round = 0; round < 11; round++)
    {
      int n_verdicts[3] = { 0 };

      for (int i = 0; i < N_LEVELS; i++)
        {
          g_autoptr (PbLevel) level = random_level (
            &rng, round < 8 ? 1 << round : pb_rng_between (&rng, 1, ALL_MECHANICS));

          n_verdicts[check_level (level, pb_rng_below (&rng, 800))]++;
        }
      g_assert_cmpint (n_verdicts[PB_VERDICT_SOLVED], >, 3);
      g_assert_cmpint (n_verdicts[PB_VERDICT_IMPOSSIBLE], >, 3);
    }
}

static void
test_chance (void)
{
  g_autoptr (PbLevel) fixed = test_level (&match3_game, "{'board': ['RR.', 'A1R', 'TGV']}");
  g_autoptr (PbLevel) growing = test_level (
    &match3_game, "{'board': ['RRT', 'G#R', 'TGV'], 'goals': [{'type': 'crates'}]}");
  g_autoptr (PbSolution) solution = pb_solve (growing, &ample);

  g_assert_false (pb_level_uses_chance (fixed));
  g_assert_true (pb_level_uses_chance (growing));
  test_assert_contains (solution->why, "seed 5 only");
}

/* The one swap clears the top row. The hole and the crate below it want no tile. */
static void
test_complete (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['RRTB', '.3RP', 'TGV.'], 'moves': 1, 'goals': [{'count': 3}]}");
  g_autoptr (PbSolution) solution = pb_solve (level, &ample);
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) completed = pb_solve_complete (level, solution, &ample, &label);
  g_autoptr (PbSolution) proof = pb_solve (completed, &ample);

  g_assert_cmpstr (label, ==, "Extend 3 Queues by 3 Tiles");
  test_assert_data (completed, "board", "['RRTB', '.3RP', 'TGV.']");
  g_assert_false (proof->halts);
  g_assert_cmpint (proof->verdict, ==, PB_VERDICT_SOLVED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-layered-solve/brute-force", test_brute_force);
  g_test_add_func ("/match3-layered-solve/chance", test_chance);
  g_test_add_func ("/match3-layered-solve/complete", test_complete);
  g_test_add_func ("/match3-layered-solve/version-2/brute-force", test_version_2);
  g_test_add_func ("/match3-layered-solve/version-2/complete", test_complete_version_2);
  return g_test_run ();
}

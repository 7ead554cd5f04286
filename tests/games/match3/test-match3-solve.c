/* The match-3 solver, against the spec and against brute force on match3-reference.c. */

#include "match3-reference.h"
#include "match3-rules.h"
#include "pb-solve.h"
#include "support.h"

#define LETTERS "RTGV"
#define MAX_QUEUE 24
#define NO_WIN 1000
#define SPEC_LEVEL                                                                                 \
  "{'board': ['GTTV', 'TGRR', 'RRVR', 'VGTG'], 'moves': 1, 'queues': ['RT', 'RR', 'RT', ''],"      \
  " 'goals': [{'tile': 'R', 'count': %d}]}"
#define RANDOM_LEVEL                                                                               \
  "{'board': [\"???????\", \"???????\", \"???????\", \"???????\", \"???????\", \"???????\"], "     \
  "'moves': %d,"                                                                                   \
  " 'refill': 'random', 'colors': 'RTGVB', 'goals': [{'tile': 'R', 'count': %d}]}"

static const PbSearch quick = { .seed = 42, .budget = PB_QUICK_BUDGET };

typedef struct
{
  int red;
  int teal;
} Goals;

typedef struct
{
  int shortest;
  gboolean halts;
} Truth;

static const char *
outcome_of (Truth truth)
{
  if (truth.shortest < NO_WIN)
    return "win";
  return truth.halts ? "unknown" : "loss";
}

/* Also sets each swap's outcome in @outcomes (may be NULL), under a key such as "r1c1 r2c1". */
static Truth
brute_force (const Reference *game, Goals goals, int moves, JsonNode *outcomes)
{
  Truth all = { NO_WIN, game->empty_column > 0 };

  if (all.halts)
    return all;
  if (game->collected['R'] >= goals.red && game->collected['T'] >= goals.teal)
    return (Truth){ 0 };

  for (int i = 0; moves > 0 && i < 2 * game->cols * game->rows; i++)
    {
      PbCell a = { i / 2 % game->cols, i / 2 / game->cols };
      PbCell b = pb_cell_add (a, pb_directions[i % 2]);
      Reference after = *game;
      Truth truth;

      if (!reference_is_legal (game, a, b))
        continue;

      reference_move (&after, a, b);
      truth = brute_force (&after, goals, moves - 1, NULL);
      all.shortest = MIN (all.shortest, truth.shortest + 1);
      all.halts |= truth.halts;
      if (outcomes != NULL)
        {
          g_autofree char *key = g_strdup_printf ("r%dc%d r%dc%d", a.row + 1, a.col + 1, b.row + 1,
                                                  b.col + 1);

          pb_json_set (outcomes, key, pb_json_string (outcome_of (truth)));
        }
    }
  return all;
}

static JsonNode *
list_outcomes (const PbSolution *solution)
{
  JsonNode *first_moves = pb_json_get (solution->details, "firstMoves");
  JsonNode *outcomes = pb_json_object ();

  for (guint i = 0; i < pb_json_length (first_moves); i++)
    {
      JsonNode *move = pb_json_at (first_moves, i);
      g_autofree char *key = g_strjoin (" ", pb_json_text (pb_json_get (move, "a")),
                                        pb_json_text (pb_json_get (move, "b")), NULL);

      pb_json_set (outcomes, key, json_node_ref (pb_json_get (move, "outcome")));
    }
  return outcomes;
}

/* With a small budget the solver may know less, but nothing else. */
static void
assert_sound (PbLevel *level, guint64 budget, Truth truth, JsonNode *expected)
{
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .budget = budget });
  g_autoptr (JsonNode) outcomes = list_outcomes (solution);
  JsonNode *shortest = pb_json_get (solution->details, "shortest");
  PbJsonMembers members = pb_json_members (outcomes);
  const char *key;
  JsonNode *outcome;

  while (pb_json_next (&members, &key, &outcome))
    if (!g_str_equal (pb_json_text (outcome), "unknown"))
      g_assert_true (pb_json_equal (outcome, pb_json_get (expected, key)));
  if (solution->verdict == PB_VERDICT_IMPOSSIBLE)
    g_assert_cmpstr (outcome_of (truth), ==, "loss");
  if (shortest != NULL && json_node_get_boolean (shortest))
    g_assert_cmpint (solution->inputs->len, ==, truth.shortest);
}

static PbVerdict
check_random_level (PbRng *rng)
{
  char queues[REFERENCE_MAX_SIDE][MAX_QUEUE + 1] = { 0 };
  Reference game = { 0 };
  Goals goals;
  int moves = pb_rng_between (rng, 1, 4);
  int queue_length = pb_rng_between (rng, 1, MAX_QUEUE);
  g_autoptr (JsonNode) expected = pb_json_object ();
  g_autoptr (JsonNode) outcomes = NULL;
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (PbSolution) solution = NULL;
  JsonNode *data;
  Truth truth;

  game.cols = pb_rng_between (rng, 3, 5);
  game.rows = pb_rng_between (rng, 3, 5);
  goals.red = pb_rng_between (rng, 1, 9);
  goals.teal = pb_rng_between (rng, 1, 4);
  data = test_json ("{'board': [], 'queues': [], 'moves': %d, 'goals': [{'tile': 'R', 'count': %d},"
                    " {'tile': 'T', 'count': %d}]}",
                    moves, goals.red, goals.teal);

  for (PbCell cell = { 0, 0 }; cell.row < game.rows; cell.row++)
    {
      for (cell.col = 0; cell.col < game.cols; cell.col++)
        do
          game.tiles[cell.row][cell.col] = LETTERS[pb_rng_below (rng, 4)];
        while (reference_is_in_run (&game, cell));
      pb_json_add (pb_json_get (data, "board"), pb_json_string (game.tiles[cell.row]));
    }
  for (int col = 0; col < game.cols; col++)
    {
      for (int i = 0; i < queue_length; i++)
        queues[col][i] = LETTERS[pb_rng_below (rng, 4)];
      game.queues[col] = queues[col];
      pb_json_add (pb_json_get (data, "queues"), pb_json_string (queues[col]));
    }

  level = pb_level_new (&match3_game, data, NULL);
  truth = brute_force (&game, goals, moves, expected);
  solution = pb_solve (level, &quick);
  outcomes = list_outcomes (solution);

  g_assert_true (pb_json_equal (outcomes, expected));
  g_assert_cmpint (solution->halts, ==, truth.halts);
  g_assert_cmpint (solution->inputs->len, ==, truth.shortest % NO_WIN);
  g_assert_cmpint (solution->verdict == PB_VERDICT_SOLVED, ==, truth.shortest < NO_WIN);
  g_assert_cmpint (solution->verdict == PB_VERDICT_IMPOSSIBLE, ==,
                   truth.shortest == NO_WIN && !truth.halts);
  assert_sound (level, pb_rng_below (rng, 150), truth, expected);
  return solution->verdict;
}

static void
test_brute_force (void)
{
  int n_verdicts[3] = { 0 };
  PbRng rng = { 1 };

  for (int i = 0; i < 400; i++)
    n_verdicts[check_random_level (&rng)]++;
  for (gsize i = 0; i < G_N_ELEMENTS (n_verdicts); i++)
    g_assert_cmpint (n_verdicts[i], >, 20);
}

static void
test_spec (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, SPEC_LEVEL, 6);
  g_autoptr (PbSolution) solution = pb_solve (level, &quick);
  g_autoptr (JsonNode) outcomes = list_outcomes (solution);

  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
  g_assert_false (pb_level_uses_chance (level));
  test_assert_json (outcomes, "",
                    "{'r3c3 r3c4': 'win', 'r1c1 r2c1': 'loss', 'r2c2 r3c2': 'unknown',"
                    " 'r2c3 r3c3': 'unknown'}");
  test_assert_contains (solution->why, "column 4");
  test_assert_contains (solution->why, "queue-empty");
}

/* r2c3-r3c3 clears four leaves and draws three more into a row, so it wins whatever is added. */
static void
test_complete (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, SPEC_LEVEL, 6);
  g_autoptr (PbSolution) solution = pb_solve (level, &quick);
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) completed = pb_solve_complete (level, solution, &quick, &label);
  g_autoptr (PbSolution) proof = pb_solve (completed, &quick);
  g_autoptr (JsonNode) outcomes = list_outcomes (proof);

  g_assert_true (g_str_has_prefix (label, "Extend "));
  g_assert_false (proof->halts);
  test_assert_json (outcomes, "",
                    "{'r3c3 r3c4': 'win', 'r1c1 r2c1': 'loss', 'r2c2 r3c2': 'loss',"
                    " 'r2c3 r3c3': 'win'}");
}

static void
test_big_levels (void)
{
  g_autoptr (PbLevel) usual = test_level (&match3_game, RANDOM_LEVEL, 25, 60);
  g_autoptr (PbLevel) long_one = test_level (&match3_game, RANDOM_LEVEL, 9999, 5000);
  g_autoptr (PbLevel) hopeless = test_level (&match3_game, RANDOM_LEVEL, 9999, 999999);
  g_autoptr (PbSolution) win = pb_solve (usual, &quick);
  g_autoptr (PbSolution) long_win = pb_solve (long_one, &quick);
  g_autoptr (PbSolution) none = pb_solve (hopeless, &quick);

  g_assert_cmpint (win->verdict, ==, PB_VERDICT_SOLVED);
  test_assert_json (win->details, "shortest", "false");
  test_assert_contains (win->why, "not proved shortest");
  test_assert_contains (win->why, "seed 42");
  g_assert_cmpint (long_win->verdict, ==, PB_VERDICT_SOLVED);
  g_assert_cmpint (none->verdict, ==, PB_VERDICT_UNKNOWN);
}

/* Goals are checked before the swaps that are left, and a board without jelly has none to clear. */
static void
test_won_at_start (void)
{
  static const char *const boards[] = { "'GTTV', 'TGRR', 'RRVR', 'VGTG'", "'RTG', 'VBP', 'RTG'" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (PbLevel) level = test_level (
        &match3_game, "{'board': [%s], 'goals': [{'type': 'jelly'}]}", boards[i]);
      g_autoptr (PbSolution) solution = pb_solve (level, &quick);

      g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
      g_assert_cmpuint (solution->inputs->len, ==, 0);
      test_assert_json (solution->details, "shortest", "true");
      test_assert_json (solution->details, "firstMoves", "[]");
    }
}

static void
test_cancel (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, RANDOM_LEVEL, 9999, 999999);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PbSolution) solution = NULL;

  g_cancellable_cancel (cancellable);
  solution = pb_solve (level, &(PbSearch){ .budget = G_MAXUINT64, .cancellable = cancellable });
  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-solve/brute-force", test_brute_force);
  g_test_add_func ("/match3-solve/spec", test_spec);
  g_test_add_func ("/match3-solve/complete", test_complete);
  g_test_add_func ("/match3-solve/big-levels", test_big_levels);
  g_test_add_func ("/match3-solve/won-at-start", test_won_at_start);
  g_test_add_func ("/match3-solve/cancel", test_cancel);
  return g_test_run ();
}

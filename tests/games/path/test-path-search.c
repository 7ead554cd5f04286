/* The solver and the bots where the order of play matters. */

#include "path-big-level.h"
#include "path-rules.h"
#include "pb-autoplay.h"
#include "pb-solve.h"
#include "support.h"

#define N_RUNS 400

/* Path 0 needs the turner, and path 1 takes it if it goes first. */
#define TRAP                                                                                       \
  "{'cols': 4, 'rows': 4, 'paths': [{'points': [[0, 1], [1, 1]]}, {'points': [[2, 3], [2, 2]]}],"  \
  " 'pieces': [{'type': 'turn', 'cell': [2, 1], 'direction': 'up', 'once': %s},"                   \
  " {'type': 'wall', 'cell': [3, 1]}]}"

static PbSolution *
solve (PbLevel *level, guint64 budget)
{
  return pb_solve (level, &(PbSearch){ .budget = budget });
}

static void
test_big_levels (void)
{
  for (int seed = 0; seed < (g_test_slow () ? 100 : 8); seed++)
    {
      g_autoptr (PbLevel) level = big_level_new (seed);
      g_autoptr (PbSolution) solution = solve (level, PB_QUICK_BUDGET);
      PbRng rng = { seed };

      g_assert_cmpint (path_level_length (pb_level_get_body (level)), ==, 125);
      g_assert_cmpint (path_level_count_pieces (pb_level_get_body (level)), ==, 60);
      g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);

      while (solution->verdict == PB_VERDICT_SOLVED)
        {
          g_autoptr (PbLevel) before = level;

          level = big_level_spoil (before, &rng);
          pb_solution_free (solution);
          solution = solve (level, PB_QUICK_BUDGET);
        }
      g_assert_cmpint (solution->verdict, ==, PB_VERDICT_IMPOSSIBLE);
      g_assert_cmpuint (pb_json_length (pb_json_lookup (solution->details, "cause.paths")), >, 0);
    }
}

static void
test_budget (void)
{
  g_autoptr (PbLevel) level = big_level_new (1);
  g_autoptr (PbSolution) solution = solve (level, 1);

  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_UNKNOWN);
  g_assert_true (solution->spent_budget);
}

static void
test_shared_turners_add_difficulty (void)
{
  g_autoptr (PbLevel) trap = test_level (&path_game, TRAP, "true");
  g_autoptr (PbLevel) harmless = test_level (&path_game, TRAP, "false");
  g_autoptr (PbSolution) hard = solve (trap, PB_QUICK_BUDGET);
  g_autoptr (PbSolution) easy = solve (harmless, PB_QUICK_BUDGET);

  test_assert_json (hard->details, "waves", "2");
  test_assert_json (hard->details, "sharedTurners", "1");
  /* Depth 1/11 is 9%, three quarters of that 6, and 1/22 of the rest 4. */
  g_assert_cmpint (hard->difficulty, ==, 10);
  g_assert_cmpint (easy->difficulty, ==, 0);
}

/* Bots */

typedef struct
{
  int by_reason[PB_MAX_REASONS];
  int n_bumps;
} Record;

static Record
play (PbLevel *level, const char *bot, int n_runs)
{
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, pb_bots_find (&path_game, bot, NULL));
  const PathState *state = (const PathState *) pb_run_get_state (run);
  const PathLevel *body = pb_level_get_body (level);
  Record record = { { 0 } };

  for (int i = 0; i < n_runs; i++)
    {
      pb_autoplay_run (autoplay, 1, i);
      g_assert_cmpint (state->base.status, !=, PB_STATUS_PLAYING);
      record.by_reason[state->base.reason]++;
      record.n_bumps += body->lives - state->lives;
    }
  return record;
}

static void
test_bots_get_stuck_by_grade (void)
{
  g_autoptr (PbLevel) level = test_level (&path_game, TRAP, "true");
  int novice = play (level, "novice", N_RUNS).by_reason[PATH_REASON_NO_FREE_PATH];
  int casual = play (level, "casual", N_RUNS).by_reason[PATH_REASON_NO_FREE_PATH];
  int expert = play (level, "expert", N_RUNS).by_reason[PATH_REASON_NO_FREE_PATH];

  g_assert_cmpint (novice, >, casual);
  g_assert_cmpint (casual, >, N_RUNS / 4);
  g_assert_cmpint (expert, <, N_RUNS / 20);
}

static void
test_expert_clears_big_levels (void)
{
  int casual = 0;
  int expert = 0;

  for (int seed = 0; seed < (g_test_slow () ? 100 : 10); seed++)
    {
      g_autoptr (PbLevel) made = big_level_new (seed);
      g_autoptr (PbLevel) level = pb_level_with_param (made, "lives", pb_json_int (999), NULL);

      casual += play (level, "casual", 1).by_reason[PATH_REASON_CLEARED];
      expert += play (level, "expert", 1).by_reason[PATH_REASON_CLEARED];
    }
  g_test_message ("Levels cleared: casual %d, expert %d", casual, expert);
  g_assert_cmpint (expert, >, casual);
}

/* Path 0 waits for path 1, five cells away on a straight line or round two corners. */
static PbLevel *
waiting_level (gboolean bends, int max_clicks)
{
  return test_level (
    &path_game,
    "{'cols': 7, 'rows': 4, 'maxClicks': %d, 'paths': [{'points': [[0, 0], [1, 0]]}, %s}",
    max_clicks,
    bends ? "{'points': [[4, 2], [4, 3]]}], 'pieces': ["
            "{'type': 'turn', 'cell': [2, 0], 'direction': 'down'},"
            "{'type': 'turn', 'cell': [2, 2], 'direction': 'right'}]"
          : "{'points': [[6, 0], [6, 1]]}]");
}

static void
test_bends_mislead (void)
{
  g_autoptr (PbLevel) straight = waiting_level (FALSE, 0);
  g_autoptr (PbLevel) bent = waiting_level (TRUE, 0);

  g_assert_cmpint (play (bent, "casual", 4 * N_RUNS).n_bumps / 2, >,
                   play (straight, "casual", 4 * N_RUNS).n_bumps);
}

static void
test_click_limit_makes_careful (void)
{
  g_autoptr (PbLevel) loose = waiting_level (TRUE, 3);
  g_autoptr (PbLevel) tight = waiting_level (TRUE, 2);
  Record careful = play (tight, "novice", N_RUNS);

  g_assert_cmpint (careful.n_bumps, <, play (loose, "novice", N_RUNS).n_bumps * 3 / 4);
  g_assert_cmpint (careful.by_reason[PATH_REASON_OUT_OF_CLICKS], ==, careful.n_bumps);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-search/big-levels", test_big_levels);
  g_test_add_func ("/path-search/budget", test_budget);
  g_test_add_func ("/path-search/shared-turners-add-difficulty",
                   test_shared_turners_add_difficulty);
  g_test_add_func ("/path-search/bots/get-stuck-by-grade", test_bots_get_stuck_by_grade);
  g_test_add_func ("/path-search/bots/expert-clears-big-levels", test_expert_clears_big_levels);
  g_test_add_func ("/path-search/bots/bends-mislead", test_bends_mislead);
  g_test_add_func ("/path-search/bots/click-limit-makes-careful", test_click_limit_makes_careful);
  return g_test_run ();
}

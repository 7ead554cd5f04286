/* The fixes that are offered for problems with pieces, links and limits. */

#include "path-level.h"
#include "pb-solve.h"
#include "support.h"

#define EDITOR pb_game_get_editor (&path_game)
#define TOP "{'points': [[0, 0], [1, 0]]}"
#define BOTTOM "{'points': [[0, 4], [1, 4]]}"
#define TURNER(cell, way) "{'type': 'turn', 'cell': " cell ", 'direction': '" way "'}"

static PbVerdict
solve (PbLevel *level)
{
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ 1, 50000 });

  return solution->verdict;
}

static void
test_each_problem (void)
{
  static const char *const cases[][3] = {
    /* the level, its problem, and the fix */
    { "'paths': [" TOP ", " BOTTOM
      "], 'pieces': [{'type': 'wall', 'cell': [3, 0], 'opensAfter': 5}]",
      "path-wall-never-opens", "Open the Wall After 1 Path" },
    { "'paths': [" TOP ", " BOTTOM
      "], 'pieces': [{'type': 'wall', 'cell': [3, 2], 'opensAfter': 5}]",
      "path-wall-never-opens", "Open the Wall After 1 Path" },
    { "'paths': [" TOP "], 'pieces': [{'type': 'wall', 'cell': [3, 0]}]", "path-wall-blocks",
      "Reverse Path 0" },
    { "'paths': [{'points': [[1, 0], [2, 0]], 'twoHeaded': true}],"
      " 'pieces': [{'type': 'wall', 'cell': [3, 0]}, {'type': 'wall', 'cell': [0, 0]}]",
      "path-wall-blocks", "Remove the Wall" },
    { "'paths': [" TOP "], 'pieces': [" TURNER ("[3, 0]", "left") "]", "path-turner-loop",
      "Point the Turner at r1c4 Right" },
    { "'paths': [" TOP
      "], 'pieces': [" TURNER ("[2, 2]", "right") ", " TURNER ("[4, 2]", "left") "]",
      "path-turner-loop", "Point the Turner at r3c5 Right" },
    /* The second waits for the third, and that for the first, which is its partner. */
    { "'paths': [{'points': [[4, 1], [5, 1]], 'link': 1},"
      " {'points': [[2, 4], [3, 4]], 'link': 1, 'twoHeaded': true},"
      " {'points': [[4, 2], [4, 4], [5, 4], [5, 3]]}],"
      " 'pieces': [{'type': 'wall', 'cell': [1, 4]}]",
      "path-link-deadlock", "Unlink Path 0" },
    { "'paths': [" TOP ", " BOTTOM "], 'maxClicks': 1", "path-too-few-clicks", "Allow 2 Clicks" },
    { "'paths': [{'points': [[0, 1], [1, 1]]}, {'points': [[2, 1], [3, 1]]}], 'pieces': ["
      "{'type': 'turn', 'cell': [4, 1], 'direction': 'down', 'once': true},"
      " {'type': 'wall', 'cell': [5, 1]}]",
      "path-turner-conflict", "Make the Turner at r2c5 Permanent" },
    { "'paths': [{'points': [[0, 0], [3, 0]]}], 'pieces': [{'type': 'hole', 'cell': [3, 0]}]",
      "path-piece-on-path", "Shorten Path 0" },
    /* Shortened, the path would run into the wall. */
    { "'paths': [{'points': [[0, 0], [3, 0]]}], 'pieces': [{'type': 'wall', 'cell': [3, 0]}]",
      "path-piece-on-path", "Remove the Wall" },
    { "'paths': [" TOP "], 'pieces': [{'type': 'hole', 'cell': [9, 0]}]", "path-piece-off-board",
      "Remove the Hole" },
    { "'paths': [" TOP
      "], 'pieces': [{'type': 'wall', 'cell': [3, 3]}, {'type': 'hole', 'cell': [3, 3]}]",
      "path-piece-overlap", "Remove the Wall" },
    { "'paths': [" TOP "], 'pieces': [{'type': 'tunnel', 'cell': [3, 3], 'to': [3, 3]}]",
      "path-tunnel-no-exit", "Remove the Tunnel" },
    { "'paths': [" TOP "], 'pieces': [{'type': 'hole', 'cell': [3, 3]}], 'exit': 'shape',"
      " 'mask': ['###...', '......', '......', '......', '......']",
      "path-piece-outside-shape", "Remove the Hole" },
    { "'paths': [{'points': [[2, 2]], 'direction': 'up', 'twoHeaded': true}]",
      "path-second-head-unused", "Give Path 0 One Head" },
    /* They face each other through a tunnel. */
    { "'paths': [{'points': [[1, 0], [2, 0]]}, {'points': [[5, 3], [4, 3]]}], 'pieces': ["
      "{'type': 'tunnel', 'cell': [3, 0], 'to': [2, 3]}]",
      "path-deadlock", "Reverse Path 0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&path_game, "{'cols': 6, 'rows': 5, %s}",
                                              cases[i][0]);
      g_autoptr (PbProblems) problems = pb_level_check (level);
      const PbProblem *problem = pb_problems_worst (problems);
      g_autofree char *label = NULL;
      g_autoptr (PbLevel) fixed = pb_editor_fix (EDITOR, level, problem, &label);
      g_autofree char *codes = NULL;

      g_test_message ("%s", problem->message);
      g_assert_cmpstr (problem->code, ==, cases[i][1]);
      g_assert_true (problem->cells->len > 0 || g_str_equal (problem->pointer, "/maxClicks"));
      g_assert_cmpstr (label, ==, cases[i][2]);
      codes = test_problem_codes (fixed);
      g_assert_cmpstr (codes, ==, "");
      g_assert_cmpint (solve (fixed), ==, PB_VERDICT_SOLVED);
    }
}

static PbLevel *
random_level (PbRng *rng)
{
  g_autoptr (PbEditSession) session = pb_edit_session_new (EDITOR);

  test_session_commit (session, test_level (&path_game, "{'cols': 5, 'rows': 5, 'paths': []}"));
  for (int i = 0; i < 16; i++)
    {
      int entry = i < 6   ? PATH_ENTRY_ANY_COLOR
                  : i < 9 ? PATH_ENTRY_SINGLE_USE_TURNER
                          : PATH_ENTRY_TURNER
                              + pb_rng_below (rng, PATH_ENTRY_ONE_CELL - PATH_ENTRY_TURNER + 1);
      PbCell from = { pb_rng_below (rng, 5), pb_rng_below (rng, 5) };

      pb_edit_session_take_entry (session, entry);
      pb_edit_session_begin (session, from, PB_GESTURE_PLAIN);
      pb_edit_session_extend (session, pb_cell_add (from, pb_directions[pb_rng_below (rng, 4)]));
      test_session_commit (session, pb_edit_session_finish (session));
    }
  return pb_level_ref (pb_edit_session_get_level (session));
}

static int
count_errors (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const PbProblem *) problems->pdata[i])->severity >= PB_SEVERITY_ERROR;
  return count;
}

/* The solver is the judge. */
static void
test_fixes_ruin_nothing (void)
{
  PbRng rng = { 5 };
  int n_errors = 0;
  int n_fixed = 0;

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (PbLevel) level = random_level (&rng);
      g_autoptr (PbProblems) problems = pb_level_check (level);

      g_assert_true (pb_level_check_playable (level, NULL));
      for (guint j = 0; j < problems->len; j++)
        {
          const PbProblem *problem = problems->pdata[j];
          gboolean is_error = problem->severity == PB_SEVERITY_ERROR;
          g_autofree char *label = NULL;
          g_autoptr (PbLevel) fixed = pb_editor_fix (EDITOR, level, problem, &label);

          n_errors += is_error;
          if (fixed == NULL)
            continue;

          n_fixed += is_error;
          g_assert_cmpint (count_errors (fixed), <=, count_errors (level) - is_error);
          g_assert_cmpint (path_level_length (pb_level_get_body (fixed)), ==,
                           path_level_length (pb_level_get_body (level)));
          if (count_errors (fixed) == 0)
            g_assert_cmpint (solve (fixed), ==, PB_VERDICT_SOLVED);
        }
    }

  g_test_message ("%d of %d errors have a fix", n_fixed, n_errors);
  g_assert_cmpint (n_errors, >, 100);
  g_assert_cmpint (n_fixed, >, n_errors / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-fix/each-problem", test_each_problem);
  g_test_add_func ("/path-fix/fixes-ruin-nothing", test_fixes_ruin_nothing);
  return g_test_run ();
}

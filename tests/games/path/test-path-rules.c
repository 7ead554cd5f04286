#include "path-rules.h"
#include "support.h"

#include <string.h>

#define CLICK(col, row) "{'type': 'clickCell', 'col': " #col ", 'row': " #row "},"
#define CLICK_THEN(col, row, ms)                                                                   \
  "{'type': 'clickCell', 'col': " #col ", 'row': " #row ", 'delayAfterMs': " #ms "},"

/* Path 0 waits for 1, and 1 for 2. Their heads are [2, 1], [3, 2] and [4, 1]. */
static PbLevel *
chain_level (const char *params)
{
  return test_level (&path_game,
                     "{'cols': 5, 'rows': 4, 'paths': [{'points': [[0, 0], [2, 0], [2, 1]]},"
                     " {'points': [[0, 2], [3, 2]]}, {'points': [[4, 3], [4, 1]]}], %s}",
                     params);
}

/* Nine free paths, with their heads in column 1. */
static PbLevel *
free_level (const char *params)
{
  g_autoptr (GString) paths = g_string_new (NULL);

  for (int row = 0; row < 9; row++)
    g_string_append_printf (paths, "{'points': [[0, %d], [1, %d]]},", row, row);
  return test_level (&path_game, "{'cols': 2, 'rows': 9, 'paths': [%s], %s}", paths->str, params);
}

static void
test_win_and_lose (void)
{
  g_autoptr (PbLevel) level = chain_level ("");

  test_assert_play (level, CLICK (4, 1) CLICK (3, 2),
                    "'status': 'playing', 'reason': null, 'gameOver': false");
  test_assert_play (level, CLICK (4, 1) CLICK (3, 2) CLICK (2, 1),
                    "'status': 'won', 'reason': 'all-paths-eliminated', 'removedPaths': [2, 1, 0],"
                    "'lives': 3, 'allPathsEliminated': true, 'win': true, 'gameOver': true");
  test_assert_play (level, CLICK (2, 1) CLICK (3, 2) CLICK (2, 1) CLICK (4, 1),
                    "'status': 'lost', 'reason': 'no-lives', 'removedPaths': [], 'lives': 0,"
                    "'win': false, 'gameOver': true");
}

static void
test_input_lock (void)
{
  g_autoptr (PbLevel) level = chain_level ("");

  test_assert_play (level, CLICK_THEN (4, 1, 299), "'removedPaths': []");
  test_assert_play (level, CLICK_THEN (4, 1, 300), "'removedPaths': [2]");
  test_assert_play (level, CLICK_THEN (2, 1, 299), "'lives': 3");
  test_assert_play (level, CLICK_THEN (2, 1, 300), "'lives': 2");
  test_assert_play (level, CLICK_THEN (4, 1, 299) CLICK (3, 2), "'removedPaths': [2], 'lives': 3");
  test_assert_play (level, CLICK_THEN (4, 1, 300) CLICK (3, 2),
                    "'removedPaths': [2, 1], 'timeMs': 600");
  test_assert_play (level, CLICK_THEN (2, 1, 299) CLICK (4, 1), "'removedPaths': [], 'lives': 2");
}

static void
test_click_off_a_head (void)
{
  g_autoptr (PbLevel) level = chain_level ("");

  /* A body, a tail, an empty cell, off the board, and a head that has gone. None takes the lock. */
  test_assert_play (level,
                    CLICK (4, 1) CLICK_THEN (2, 0, 0) CLICK_THEN (0, 2, 0) CLICK_THEN (0, 3, 0)
                      CLICK_THEN (-1, 99, 0) CLICK_THEN (4, 1, 0) CLICK (3, 2),
                    "'removedPaths': [2, 1], 'lives': 3, 'combo.clickCount': 2, 'timeMs': 600");
}

static void
test_own_body_does_not_block (void)
{
  g_autoptr (PbLevel) level = test_level (
    &path_game,
    "{'cols': 3, 'rows': 3, 'paths': [{'points': [[2, 0], [2, 2], [0, 2], [0, 1], [1, 1]]}]}");
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autofree char *codes = test_problem_codes (level);

  g_assert_cmpstr (codes, ==, "path-aims-at-itself");
  g_assert_cmpint (pb_problems_severity (problems), ==, PB_SEVERITY_WARNING);
  test_assert_play (level, CLICK (1, 1), "'status': 'won'");
}

static void
test_combo_window (void)
{
  g_autoptr (PbLevel) level = free_level ("");
  g_autoptr (PbLevel) hasty = free_level ("'chainWindowMs': 500");
  g_autoptr (PbLevel) chain = chain_level ("");

  test_assert_play (level, CLICK_THEN (1, 0, 2000), "'combo.clickCount': 1");
  test_assert_play (level, CLICK_THEN (1, 0, 2001), "'combo.clickCount': 0");
  test_assert_play (level, CLICK_THEN (1, 0, 2000) CLICK (1, 1), "'combo.clickCount': 2");
  test_assert_play (level, CLICK_THEN (1, 0, 2001) CLICK (1, 1), "'combo.clickCount': 1");
  test_assert_play (level, CLICK_THEN (1, 0, 1500) CLICK_THEN (1, 1, 1500) CLICK (1, 2),
                    "'combo.clickCount': 3");
  test_assert_play (hasty, CLICK_THEN (1, 0, 500) CLICK (1, 1), "'combo.clickCount': 2");
  test_assert_play (hasty, CLICK_THEN (1, 0, 501) CLICK (1, 1), "'combo.clickCount': 1");
  test_assert_play (chain, CLICK (4, 1) CLICK (2, 1), "'combo.clickCount': 0");
  test_assert_play (chain, CLICK (4, 1) CLICK (2, 1) CLICK (3, 2), "'combo.clickCount': 1");
}

static void
test_praise (void)
{
  static const char *const words[] = { "null",      "'GOOD'",       "'NICE'",      "'GREAT'",
                                       "'AWESOME'", "'INCREDIBLE'", "'LEGENDARY'", "'LEGENDARY'" };
  g_autoptr (PbLevel) level = free_level ("");
  g_autoptr (GString) actions = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *expected = g_strdup_printf ("'combo': {'clickCount': %u, 'praise': %s}",
                                                   i + 1, words[i]);

      g_string_append_printf (actions, "{'type': 'clickCell', 'col': 1, 'row': %u},", i);
      test_assert_play (level, actions->str, expected);
    }
}

static void
test_timer (void)
{
  g_autoptr (PbLevel) level = chain_level ("'levelTime': 1");
  g_autoptr (PbLevel) untimed = chain_level ("'levelTime': 0");

  test_assert_play (untimed, "{'type': 'wait', 'ms': 86400000}", "'status': 'playing'");
  test_assert_play (level, "{'type': 'wait', 'ms': 999}", "'status': 'playing'");
  test_assert_play (level, "{'type': 'wait', 'ms': 5000}",
                    "'status': 'lost', 'reason': 'timeout', 'timeMs': 1000");
  test_assert_play (level, CLICK (4, 1) CLICK_THEN (3, 2, 699) CLICK (2, 1),
                    "'status': 'won', 'timeMs': 1299, 'timeLeftMs': 1");
  test_assert_play (level, CLICK (4, 1) CLICK_THEN (3, 2, 700) CLICK (2, 1), "'reason': 'timeout'");
  test_assert_play (level, CLICK_THEN (4, 1, 900) CLICK (3, 2),
                    "'reason': 'timeout', 'removedPaths': [2]");
}

static void
test_time_problem_agrees_with_play (void)
{
  g_autoptr (PbLevel) tight = chain_level ("'levelTime': 0.601");
  g_autoptr (PbLevel) too_tight = chain_level ("'levelTime': 0.6");
  g_autofree char *tight_codes = test_problem_codes (tight);
  g_autofree char *too_tight_codes = test_problem_codes (too_tight);

  g_assert_cmpstr (tight_codes, ==, "");
  test_assert_play (tight, CLICK (4, 1) CLICK (3, 2) CLICK (2, 1), "'status': 'won'");
  g_assert_cmpstr (too_tight_codes, ==, "path-time-too-short");
  test_assert_play (too_tight, CLICK (4, 1) CLICK (3, 2) CLICK (2, 1), "'status': 'lost'");
}

static void
test_problems (void)
{
  static const struct
  {
    const char *paths;
    const char *code;
    const char *cells;
    gboolean playable;
  } cases[] = {
    { "", "path-empty", "[]", TRUE },
    { "{'points': [[0, 0], [1, 0]]}, {'points': [[3, 0], [2, 0]]}, {'points': [[0, 3], [0, 2]]}",
      "path-deadlock", "[[0, 0], [1, 0], [3, 0], [2, 0]]", TRUE },
    { "{'points': [[0, 1], [2, 1]]}, {'points': [[1, 0], [1, 2]]}", "path-overlap", "[[1, 1]]" },
    { "{'points': [[0, 0], [2, 0], [1, 0]]}", "path-overlap", "[[1, 0]]" },
    { "{'points': [[0, 0], [1, 1]]}", "path-diagonal", "[[0, 0], [1, 1]]" },
    { "{'points': [[2, 2], [2, 2]]}", "path-too-short", "[[2, 2]]" },
    { "{'points': []}", "path-too-short", "[]" },
    { "{'points': [[0, 0], [4, 0]]}", "path-off-board", "[[4, 0]]" },
    { "{'points': [[0, -1], [0, 2]]}", "path-off-board", "[[0, -1]]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&path_game, "{'cols': 4, 'rows': 4, 'paths': [%s]}",
                                              cases[i].paths);
      g_autoptr (PbProblems) problems = pb_level_check (level);
      g_autoptr (JsonNode) json = pb_problem_to_json (problems->pdata[0]);
      g_autofree char *codes = test_problem_codes (level);

      g_assert_cmpstr (codes, ==, cases[i].code);
      test_assert_json (json, "severity", "'error'");
      test_assert_json (json, "cells", cases[i].cells);
      g_assert_cmpint (pb_level_check_playable (level, NULL), ==, cases[i].playable);
    }
}

#define SIDE 6

/* A board as plain arrays, with the rules worked out afresh at each question. */
typedef struct
{
  int n_paths;
  int owners[SIDE][SIDE]; /* a path's index + 1 */
  PbCell heads[SIDE * SIDE];
  PbCell directions[SIDE * SIDE];
  gboolean gone[SIDE * SIDE];
} PlainBoard;

static gboolean
is_inside (PbCell cell)
{
  return pb_area_contains ((PbArea){ 0, 0, SIDE, SIDE }, cell);
}

static void
add_random_path (PlainBoard *board, JsonNode *paths, PbRng *rng)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  int place = pb_rng_below (rng, SIDE * SIDE);
  PbCell next = { place % SIDE, place / SIDE };
  int index = board->n_paths;

  while (is_inside (next) && board->owners[next.row][next.col] == 0 && cells->len < 6)
    {
      board->owners[next.row][next.col] = index + 1;
      board->directions[index] = pb_cell_subtract (next, board->heads[index]);
      board->heads[index] = next;
      g_array_append_val (cells, next);
      next = pb_cell_add (next, pb_directions[pb_rng_below (rng, 4)]);
    }

  if (cells->len == 1)
    board->owners[place / SIDE][place % SIDE] = 0;
  if (cells->len < 2)
    return;

  pb_json_set (pb_json_add (paths, pb_json_object ()), "points", pb_json_cells (cells));
  board->n_paths++;
}

static gboolean
is_free (const PlainBoard *board, int index)
{
  for (PbCell cell = board->heads[index]; is_inside (cell);
       cell = pb_cell_add (cell, board->directions[index]))
    {
      int owner = board->owners[cell.row][cell.col] - 1;

      if (owner >= 0 && owner != index && !board->gone[owner])
        return FALSE;
    }
  return TRUE;
}

/* Clicks every head until none moves, and returns whether that cleared the board. */
static gboolean
clear_by_brute_force (PlainBoard *board, PbRun *run)
{
  const PathState *state = (const PathState *) pb_run_get_state (run);
  int n_left = board->n_paths;

  for (int round = 0; round < board->n_paths; round++)
    for (int i = 0; i < board->n_paths; i++)
      if (!board->gone[i])
        {
          board->gone[i] = is_free (board, i);
          n_left -= board->gone[i];
          pb_run_input (run, 0, path_input_click (board->heads[i]));
          pb_run_settle (run, 0);
          g_assert_cmpint (path_state_is_gone (state, i), ==, board->gone[i]);
        }
  return n_left == 0;
}

static void
test_deadlock_against_brute_force (void)
{
  int n_solvable = 0;

  for (guint64 seed = 0; seed < 400; seed++)
    {
      JsonNode *data = test_json ("{'cols': %d, 'rows': %d, 'lives': 999, 'paths': []}", SIDE,
                                  SIDE);
      g_autoptr (PbLevel) level = NULL;
      g_autoptr (PbRun) run = NULL;
      g_autofree char *codes = NULL;
      PlainBoard board = { 0 };
      PbRng rng = { seed };
      gboolean solvable;

      for (int i = 0; i < 40; i++)
        add_random_path (&board, pb_json_get (data, "paths"), &rng);
      level = pb_level_new (&path_game, data, NULL);
      codes = test_problem_codes (level);
      run = pb_run_new (level, 1);

      solvable = clear_by_brute_force (&board, run);
      n_solvable += solvable;
      g_assert_cmpint (strstr (codes, "path-deadlock") == NULL, ==, solvable);
      g_assert_cmpint (pb_run_get_state (run)->status == PB_STATUS_WON, ==, solvable);
    }
  g_assert_cmpint (n_solvable, >, 40);
  g_assert_cmpint (n_solvable, <, 360);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-rules/win-and-lose", test_win_and_lose);
  g_test_add_func ("/path-rules/input-lock", test_input_lock);
  g_test_add_func ("/path-rules/click-off-a-head", test_click_off_a_head);
  g_test_add_func ("/path-rules/own-body-does-not-block", test_own_body_does_not_block);
  g_test_add_func ("/path-rules/combo-window", test_combo_window);
  g_test_add_func ("/path-rules/praise", test_praise);
  g_test_add_func ("/path-rules/timer", test_timer);
  g_test_add_func ("/path-rules/time-problem-agrees-with-play", test_time_problem_agrees_with_play);
  g_test_add_func ("/path-rules/problems", test_problems);
  g_test_add_func ("/path-rules/deadlock-against-brute-force", test_deadlock_against_brute_force);
  return g_test_run ();
}

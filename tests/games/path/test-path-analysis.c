#include "path-graph.h"
#include "path-rules.h"
#include "pb-autoplay.h"
#include "pb-solve.h"
#include "support.h"

#define EDITOR pb_game_get_editor (&path_game)
#define FACING "{'points': [[0, 0], [1, 0]]}, {'points': [[4, 0], [3, 0]]}"
/* 0 is free, 1 waits for 0 from four cells away, and 2 waits for 1. */
#define CHAIN                                                                                      \
  "{'points': [[5, 3], [5, 0]]}, {'points': [[0, 1], [1, 1]]}, {'points': [[0, 3], [0, 2]]}"
#define MAX_RANDOM_LINES 7

static PbLevel *
level_of (const char *paths, const char *more)
{
  return test_level (&path_game, "{'cols': 6, 'rows': 4, 'paths': [%s]%s}", paths, more);
}

static PbSolution *
solve (PbLevel *level)
{
  return pb_solve (level, &(PbSearch){ .budget = PB_QUICK_BUDGET });
}

/* Random walks, with no regard for who blocks whom. */
static PbLevel *
random_level (PbRng *rng, int time_limit_ms)
{
  g_autoptr (PbLevel) blank = test_level (&path_game,
                                          "{'cols': 5, 'rows': 4, 'levelTime': %d.%03d}",
                                          time_limit_ms / 1000, time_limit_ms % 1000);
  PathLevel *level = pb_level_dup_body (blank);

  for (int try = 0; try < 14 && path_level_length (level) < MAX_RANDOM_LINES; try++)
    {
      g_autoptr (GArray) cells = pb_cells_new ();
      int offset = pb_rng_below (rng, 20);
      PbCell cell = { offset % 5, offset / 5 };

      while (cells->len < 5 && pb_area_contains (path_level_board (level), cell)
             && path_level_owner (level, cell) == PATH_NONE)
        {
          level->owners[path_level_offset (level, cell)] = 0;
          g_array_append_val (cells, cell);
          cell = pb_cell_add (cell, pb_directions[pb_rng_below (rng, 4)]);
        }
      if (cells->len > 1)
        path_level_add_line (level, cells, NULL);
      path_level_prepare (level);
    }
  return pb_level_with_body (blank, level);
}

/* Tries every order of clicks through the rules. A click that removes nothing only costs. */
static gboolean
can_win (PbRun *run, gboolean *visited, guint removed)
{
  const PathLevel *level = pb_level_get_body (pb_run_get_level (run));
  const PathState *now = (const PathState *) pb_run_get_state (run);
  g_autofree PathState *before = g_memdup2 (now, pb_run_get_state_size (run));

  if (now->base.status != PB_STATUS_PLAYING || visited[removed])
    return now->base.status == PB_STATUS_WON;

  visited[removed] = TRUE;
  for (int line = 0; line < path_level_length (level); line++)
    {
      pb_run_set_state (run, &before->base);
      pb_run_input (run, 0, path_input_click (path_line_head (path_level_line (level, line))));
      pb_run_settle (run, 0);
      if (now->n_removed > before->n_removed && can_win (run, visited, removed | 1U << line))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_winnable (PbLevel *level)
{
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  gboolean visited[1 << MAX_RANDOM_LINES] = { 0 };

  return can_win (run, visited, 0);
}

static void
test_brute_force (void)
{
  PbRng rng = { 1 };
  int n_won = 0;

  for (int i = 0; i < 600; i++)
    {
      /* Limits on, and just beyond, a whole number of locks. */
      g_autoptr (PbLevel) level = random_level (&rng, i % 3 > 0 ? 0 : 300 * (1 + i % 5) + i % 2);
      g_autoptr (PbSolution) solution = solve (level);
      gboolean wins = is_winnable (level);

      g_assert_cmpint (solution->verdict, ==, wins ? PB_VERDICT_SOLVED : PB_VERDICT_IMPOSSIBLE);
      n_won += wins;
    }
  g_assert_cmpint (n_won, >, 60);
  g_assert_cmpint (n_won, <, 540);
}

static void
test_details (void)
{
  g_autoptr (PbLevel) level = level_of (CHAIN, "");
  g_autoptr (PbSolution) solution = solve (level);

  /* Depth 2/12 is 16%, and both other ingredients are at their most. */
  test_assert_json (solution->details, "",
                    "{'waves': 3, 'stuckPaths': 0, 'difficulty': 16, 'freePathsPerStep': 1, "
                    "'distantBlockerPercent': 50}");
  g_assert_cmpint (solution->difficulty, ==, 16);
}

static void
test_length_is_not_difficulty (void)
{
  g_autoptr (PbLevel) level = level_of (
    "{'points': [[0, 0], [1, 0]]}, {'points': [[0, 1], [1, 1]]}, "
    "{'points': [[0, 2], [1, 2]]}, {'points': [[0, 3], [1, 3]]}",
    "");
  g_autoptr (PbSolution) solution = solve (level);

  g_assert_cmpint (solution->difficulty, ==, 0);
}

static void
test_why_not (void)
{
  static const char *const cases[][3] = {
    { FACING, "", "deadlock keeps 2 paths" },
    { CHAIN, ", 'levelTime': 0.6", "runs out at 0.6 s" },
    { "", "", "no path" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = level_of (cases[i][0], cases[i][1]);
      g_autoptr (PbSolution) solution = solve (level);

      g_assert_cmpint (solution->verdict, ==, PB_VERDICT_IMPOSSIBLE);
      test_assert_contains (solution->why, cases[i][2]);
    }
}

/* The fix */

static PbLevel *
fix_first (const PbLevel *level, char **label)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);
  const PbProblem *problem = pb_problems_worst (problems);

  if (problem == NULL || !g_str_equal (problem->code, "path-deadlock"))
    return NULL;
  return pb_editor_fix (EDITOR, level, problem, label);
}

static void
test_fix_reverses (void)
{
  g_autoptr (PbLevel) level = level_of (FACING, "");
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) fixed = fix_first (level, &label);

  test_assert_contains (label, "Reverse Path");
  g_assert_true (is_winnable (fixed));
}

static void
test_fix_shortens (void)
{
  /* Two brackets that face each other with both ends. */
  g_autoptr (PbLevel) level = level_of ("{'points': [[1, 0], [0, 0], [0, 1], [1, 1]]}, "
                                        "{'points': [[2, 0], [3, 0], [3, 1], [2, 1]]}",
                                        "");
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) fixed = fix_first (level, &label);

  test_assert_contains (label, "Shorten Path");
  g_assert_true (is_winnable (fixed));
}

static int
count_stuck (const PbLevel *level)
{
  const PathLevel *body = pb_level_get_body (level);

  return body->graph->length - body->graph->n_removable;
}

static gboolean
one_reversal_wins (const PbLevel *level)
{
  for (int line = 0; line < path_level_length (pb_level_get_body (level)); line++)
    {
      PathLevel *body = pb_level_dup_body (level);
      g_autoptr (PbLevel) reversed = NULL;

      path_line_reverse (path_level_line (body, line));
      reversed = pb_level_with_body (level, body);
      if (is_winnable (reversed))
        return TRUE;
    }
  return FALSE;
}

static void
test_fix_is_checked (void)
{
  PbRng rng = { 2 };
  int n_fixed = 0;

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (PbLevel) level = random_level (&rng, 0);
      g_autofree char *label = NULL;
      g_autoptr (PbLevel) fixed = fix_first (level, &label);

      if (count_stuck (level) > 0 && one_reversal_wins (level))
        g_assert_true (fixed != NULL && is_winnable (fixed));
      if (fixed == NULL)
        continue;

      g_assert_true (pb_level_check_playable (fixed, NULL));
      g_assert_cmpint (count_stuck (fixed), <, count_stuck (level));
      n_fixed++;
    }
  g_assert_cmpint (n_fixed, >, 40);
}

/* Bots */

#define N_RUNS 200

typedef struct
{
  int n_won;
  int n_timed_out;
  int n_undecided;
  gint64 won_ms; /* the mean */
} Record;

static Record
play (PbLevel *level, const char *bot)
{
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, pb_bots_find (&path_game, bot, NULL));
  const PbState *state = pb_run_get_state (run);
  Record record = { 0 };

  for (int i = 0; i < N_RUNS; i++)
    {
      pb_autoplay_run (autoplay, 1, i);
      record.n_won += state->status == PB_STATUS_WON;
      record.n_timed_out += state->status == PB_STATUS_LOST && state->reason == PATH_REASON_TIMEOUT;
      record.n_undecided += state->status == PB_STATUS_PLAYING;
      record.won_ms += state->status == PB_STATUS_WON ? state->time_ms : 0;
    }
  record.won_ms /= MAX (1, record.n_won);
  return record;
}

static PbLevel *
generate (int side, int difficulty)
{
  g_autoptr (JsonNode) settings = test_json ("{'cols': %d, 'rows': %d, 'difficulty': %d}", side,
                                             side, difficulty);

  return pb_game_get_analysis (&path_game)
    ->generator.generate (&(PbRecipe){ .settings = settings, .seed = 1 }, NULL);
}

static void
test_bots_are_graded (void)
{
  g_autoptr (PbLevel) level = generate (30, 90);
  Record novice = play (level, "novice");
  Record casual = play (level, "casual");
  Record expert = play (level, "expert");

  g_assert_cmpint (novice.n_won + N_RUNS / 10, <, casual.n_won);
  g_assert_cmpint (casual.n_won + N_RUNS / 10, <, expert.n_won);
  g_assert_cmpint (novice.won_ms, >, casual.won_ms * 5 / 4);
  g_assert_cmpint (casual.won_ms, >, expert.won_ms * 5 / 4);
}

static void
test_casual_feels_difficulty (void)
{
  g_autoptr (PbLevel) easy = generate (8, 10);
  g_autoptr (PbLevel) hard = generate (40, 90);

  g_assert_cmpint (play (easy, "casual").n_won, >, N_RUNS * 95 / 100);
  g_assert_cmpint (play (hard, "casual").n_won, <, N_RUNS * 60 / 100);
}

static void
test_timer_matters (void)
{
  g_autoptr (PbLevel) level = generate (14, 50);
  gint64 usual_ms = play (level, "casual").won_ms;
  int n_won = -1;

  for (int percent = 70; percent <= 130; percent += 15)
    {
      g_autoptr (PbLevel) timed = pb_level_with_param (
        level, "levelTime", pb_json_number ((double) usual_ms * percent / 100000), NULL);
      Record record = play (timed, "casual");

      g_assert_cmpint (record.n_won, >, n_won);
      g_assert_cmpint (record.n_won, <, n_won + N_RUNS / 2);
      n_won = record.n_won;
    }
}

static void
test_bots_end (void)
{
  g_autoptr (PbLevel) empty = level_of ("", "");
  /* A bot that bumps each of the two paths only once keeps its third life. */
  g_autoptr (PbLevel) stuck = level_of (FACING, ", 'lives': 3");
  g_autoptr (PbLevel) timed = level_of (FACING, ", 'levelTime': 20");

  for (const PbBot *bot = pb_game_get_analysis (&path_game)->bots; bot->id != NULL; bot++)
    {
      g_assert_cmpint (play (empty, bot->id).n_undecided, ==, N_RUNS);
      g_assert_cmpint (play (stuck, bot->id).n_undecided, ==, N_RUNS);
      g_assert_cmpint (play (timed, bot->id).n_timed_out, ==, N_RUNS);
    }
}

/* Comparing */

static GBytes *
fingerprint (const PbLevel *level)
{
  GByteArray *bytes = g_byte_array_new ();

  pb_game_get_analysis (&path_game)->fingerprint (pb_level_get_body (level), bytes);
  return g_byte_array_free_to_bytes (bytes);
}

/* Mirrored if asked, then turned by a quarter, recoloured and listed backwards. */
static PbLevel *
disguise (const PbLevel *level, gboolean mirrors)
{
  const PathLevel *body = pb_level_get_body (level);
  g_autoptr (PbLevel) blank = test_level (&path_game, "{'cols': %d, 'rows': %d}", body->rows,
                                          body->cols);
  PathLevel *turned = pb_level_dup_body (blank);

  for (int line = path_level_length (body) - 1; line >= 0; line--)
    {
      g_autoptr (GArray) points = g_array_copy (path_level_line (body, line)->points);

      for (guint i = 0; i < points->len; i++)
        {
          PbCell *point = &g_array_index (points, PbCell, i);

          *point = (PbCell){ mirrors ? point->row : body->rows - 1 - point->row, point->col };
        }
      path_level_add_line (turned, points, "#123456");
    }
  return pb_level_with_body (blank, turned);
}

static void
test_fingerprint (void)
{
  g_autoptr (PbLevel) level = level_of (CHAIN, "");
  g_autoptr (PbLevel) empty = level_of ("", "");
  g_autoptr (PbLevel) reversed = NULL;
  g_autoptr (GBytes) original = fingerprint (level);
  g_autoptr (GBytes) none = fingerprint (empty);
  g_autoptr (GBytes) other = NULL;
  PathLevel *body = pb_level_dup_body (level);

  for (int i = 0; i < 8; i++)
    {
      g_autoptr (PbLevel) before = level;
      g_autoptr (GBytes) bytes = NULL;

      level = disguise (before, i == 4);
      bytes = fingerprint (level);
      g_assert_true (g_bytes_equal (bytes, original));
    }

  path_line_reverse (path_level_line (body, 1));
  reversed = pb_level_with_body (level, body);
  other = fingerprint (reversed);
  g_assert_false (g_bytes_equal (other, original));
  g_assert_cmpuint (g_bytes_get_size (none), ==, 0);
}

static void
test_compare (void)
{
  static const char *const cases[][2] = {
    { "{'points': [[4, 0], [3, 0]]}, {'points': [[0, 0], [1, 0]]}", "[]" },
    { "{'points': [[0, 0], [1, 0]]}, {'points': [[3, 0], [4, 0]]}", "[[3, 0], [4, 0]]" },
    { "{'points': [[0, 0], [1, 0]]}, {'points': [[5, 0], [3, 0]]}", "[[5, 0]]" },
    { "{'points': [[0, 0], [1, 0]], 'color': '#fff'}, {'points': [[4, 0], [3, 0]]}",
      "[[0, 0], [1, 0]]" },
  };
  g_autoptr (PbLevel) before = level_of (FACING, "");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) after = level_of (cases[i][0], "");
      g_autoptr (GArray) cells = pb_cells_new ();
      g_autoptr (JsonNode) json = NULL;

      pb_game_get_analysis (&path_game)
        ->compare (pb_level_get_body (before), pb_level_get_body (after), cells);
      json = pb_json_cells (cells);
      test_assert_json (json, "", cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-analysis/solve/brute-force", test_brute_force);
  g_test_add_func ("/path-analysis/solve/details", test_details);
  g_test_add_func ("/path-analysis/solve/length-is-not-difficulty", test_length_is_not_difficulty);
  g_test_add_func ("/path-analysis/solve/why-not", test_why_not);
  g_test_add_func ("/path-analysis/fix/reverses", test_fix_reverses);
  g_test_add_func ("/path-analysis/fix/shortens", test_fix_shortens);
  g_test_add_func ("/path-analysis/fix/is-checked", test_fix_is_checked);
  g_test_add_func ("/path-analysis/bots/are-graded", test_bots_are_graded);
  g_test_add_func ("/path-analysis/bots/feel-difficulty", test_casual_feels_difficulty);
  g_test_add_func ("/path-analysis/bots/timer-matters", test_timer_matters);
  g_test_add_func ("/path-analysis/bots/end", test_bots_end);
  g_test_add_func ("/path-analysis/fingerprint", test_fingerprint);
  g_test_add_func ("/path-analysis/compare", test_compare);
  return g_test_run ();
}

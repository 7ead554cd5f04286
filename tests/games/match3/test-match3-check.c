/* The problems of match-3's optional mechanics. */

#include "match3-loops.h"
#include "match3-random-level.h"
#include "match3-reach.h"
#include "match3-rules.h"
#include "support.h"

/* Two rows with a legal swap, to stand under the row that a case is about. */
#define BASE "'RRGR', 'TGTV'"
#define GOAL(members) "'goals': [{" members "}]"
#define COLLECT GOAL ("'type': 'collect'")
#define JELLY GOAL ("'type': 'jelly'")
#define CRATES GOAL ("'type': 'crates'")
#define DROP GOAL ("'type': 'drop'")
#define ISLAND(letter) "'board': ['" letter "...', '....', " BASE "], "
#define CORNER(key, letter) "'" key "': ['" letter "...', '....', '....', '....'], "
#define LOW(letter) "'board': [" BASE ", '....', '" letter "...'], "
#define WALLED(letter) "'gravity': 'stop', 'board': [" BASE ", 'X...', '" letter "...'], "
#define LAST(key, letter) "'" key "': ['....', '....', '....', '" letter "...'], "
#define UPWARD(letter, to)                                                                         \
  "'gravity': 'slide', 'board': ['GVTGR', 'RT" letter                                              \
  "VG', 'VVGVT'], 'portals': [{'from': 'r3c3', 'to': '" to "'}], "
#define FUSE "'fuses': [{'cell': 'r4c1', 'moves': 3}], "

static PbLevel *
level_new (const char *members)
{
  return test_level (&match3_game, "{'refill': 'random', %s}", members);
}

static void
test_flaws (void)
{
  static const struct
  {
    const char *members;
    const char *code;
    PbSeverity severity;
    const char *cells;
  } cases[] = {
    { ISLAND ("2") CRATES, "match3-crate-unreachable", PB_SEVERITY_ERROR, "[[0, 0]]" },
    { ISLAND ("#") COLLECT, "match3-crate-unreachable", PB_SEVERITY_WARNING, "[[0, 0]]" },
    { ISLAND ("R") CORNER ("jelly", "1") JELLY, "match3-jelly-unreachable", PB_SEVERITY_ERROR,
      "[[0, 0]]" },
    { ISLAND (".") CORNER ("jelly", "2") JELLY, "match3-jelly-on-hole", PB_SEVERITY_ERROR,
      "[[0, 0]]" },
    { ISLAND ("X") CORNER ("jelly", "2") JELLY, "match3-jelly-under-stone", PB_SEVERITY_ERROR,
      "[[0, 0]]" },
    { ISLAND (".") CORNER ("locks", "L") COLLECT, "match3-lock-without-tile", PB_SEVERITY_WARNING,
      "[[0, 0]]" },
    { "'board': ['A.RRGR', 'G.TGTV', '..VVRT'], " DROP, "match3-acorn-stuck", PB_SEVERITY_ERROR,
      "[[0, 0]]" },
    { "'board': ['A.RRGR', 'G.TGAV', '..VVRT'], " GOAL ("'type': 'drop', 'count': 1"),
      "match3-acorn-stuck", PB_SEVERITY_WARNING, "[[0, 0]]" },
    { "'board': [" BASE ", 'VAV.'], " DROP, "match3-acorn-on-floor", PB_SEVERITY_WARNING,
      "[[1, 2]]" },
    { ISLAND ("R") JELLY, "match3-goal-empty", PB_SEVERITY_ERROR, "[]" },
    { ISLAND ("R") CRATES, "match3-goal-empty", PB_SEVERITY_ERROR, "[]" },
    { ISLAND ("R") GOAL ("'type': 'drop', 'count': 2"), "match3-goal-empty", PB_SEVERITY_ERROR,
      "[]" },
    { ISLAND ("A") GOAL ("'type': 'drop', 'count': 2"), "match3-too-few-acorns", PB_SEVERITY_ERROR,
      "[]" },
    { ISLAND ("A") COLLECT, "match3-no-acorn-goal", PB_SEVERITY_WARNING, "[]" },
    { "'board': ['VTVT', " BASE "], 'jelly': ['1...', '....', '....'], " COLLECT,
      "match3-no-jelly-goal", PB_SEVERITY_WARNING, "[]" },
    { ISLAND ("R") "'stars': [900, 300, 600], " COLLECT, "match3-stars-not-rising",
      PB_SEVERITY_WARNING, "[]" },
    { ISLAND ("R") "'stars': [1000, 1000, 1000], " COLLECT, "match3-stars-not-rising",
      PB_SEVERITY_WARNING, "[]" },
    { "'board': ['RRG', 'TGR', '...'], 'locks': ['..L', '...', '...'], 'onStuck': 'lose', " COLLECT,
      "match3-no-swap", PB_SEVERITY_ERROR, "[]" },
    { ISLAND ("R") "'moves': 12, " GOAL ("'type': 'score', 'count': 30"), "match3-score-too-low",
      PB_SEVERITY_WARNING, "[]" },
    { WALLED ("R") COLLECT, "match3-cell-unfilled", PB_SEVERITY_WARNING, "[[0, 3]]" },
    { WALLED ("_") LAST ("jelly", "1") JELLY, "match3-cell-unfilled", PB_SEVERITY_ERROR,
      "[[0, 3]]" },
    { "'board': [" BASE ", 'VTVT'], 'portals': [{'from': 'r3c1', 'to': 'r2c1'}], " COLLECT,
      "match3-portal-loop", PB_SEVERITY_FATAL, "[[0, 1], [0, 2]]" },
    /* Under the stone, the upper left comes first, and the portal refills that. */
    { UPWARD ("X", "r1c2") COLLECT, "match3-portal-loop", PB_SEVERITY_WARNING,
      "[[1, 0], [1, 1], [2, 2]]" },
    { UPWARD ("3", "r1c2") COLLECT, "match3-portal-loop", PB_SEVERITY_WARNING,
      "[[1, 0], [1, 1], [2, 2]]" },
    { WALLED ("X") "'portals': [{'from': 'r2c2', 'to': 'r4c1'}], " COLLECT, "match3-portal-unused",
      PB_SEVERITY_WARNING, "[[1, 1], [0, 3]]" },
    { WALLED ("X") "'spawners': ['SSSS', '....', '....', 'S...'], " COLLECT,
      "match3-spawner-blocked", PB_SEVERITY_WARNING, "[[0, 3]]" },
    { LOW ("R") FUSE COLLECT, "match3-fuse-unreachable", PB_SEVERITY_WARNING, "[[0, 3]]" },
    { LOW ("X") FUSE COLLECT, "match3-fuse-without-tile", PB_SEVERITY_WARNING, "[[0, 3]]" },
    { LOW ("R") LAST ("locks", "L") GOAL ("'type': 'locks'"), "match3-lock-unreachable",
      PB_SEVERITY_ERROR, "[[0, 3]]" },
    { LOW ("R") GOAL ("'type': 'locks'"), "match3-goal-empty", PB_SEVERITY_ERROR, "[]" },
    { "'board': [" BASE ", '2...'], " GOAL ("'type': 'crates', 'need': 2"), "match3-need-too-high",
      PB_SEVERITY_ERROR, "[[0, 2]]" },
    { "'board': [" BASE ", '.1..', '2...'], " GOAL ("'type': 'crates', 'need': 1"),
      "match3-crate-unreachable", PB_SEVERITY_WARNING, "[[0, 3]]" },
    { LOW ("R") LAST ("placed", "*") GOAL ("'type': 'specials', 'count': 2"),
      "match3-too-few-specials", PB_SEVERITY_ERROR, "[[0, 3]]" },
    { "'board': [" BASE ", 'XXXX'], 'acornSupply': {'count': 1}, " DROP,
      "match3-acorn-supply-stuck", PB_SEVERITY_ERROR, "[[0, 0], [1, 0], [2, 0], [3, 0]]" },
    { "'board': ['...', '...', '...'], " COLLECT, "match3-no-swap", PB_SEVERITY_ERROR, "[]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = level_new (cases[i].members);
      g_autoptr (PbProblems) problems = pb_level_check (level);
      g_autofree char *codes = test_problem_codes (level);
      g_autoptr (JsonNode) cells = NULL;
      const PbProblem *problem;

      g_assert_cmpstr (codes, ==, cases[i].code);
      problem = problems->pdata[0];
      cells = pb_json_cells (problem->cells);
      g_assert_cmpint (problem->severity, ==, cases[i].severity);
      test_assert_json (cells, "", cases[i].cells);
    }
}

static void
test_sound_levels (void)
{
  static const char *const cases[] = {
    /* Crates open the way to each other. */
    "'board': ['3...', '#...', '1...', " BASE "], " CRATES,
    ISLAND ("2") "'specials': true, " CRATES,
    ISLAND ("R") CORNER ("jelly", "1") "'specials': true, " JELLY,
    ISLAND ("A") DROP,
    ISLAND ("R") "'stars': [1, 2, 3], " GOAL ("'type': 'score', 'count': 500"),
    /* Tiles get to the last row once a crate is broken, by a slide, and by a portal. */
    "'gravity': 'stop', 'board': [" BASE ", '3...', '_...'], " COLLECT,
    "'gravity': 'slide', 'board': [" BASE ", 'XV..', '_...'], " COLLECT,
    WALLED ("_") "'portals': [{'from': 'r2c2', 'to': 'r4c1'}], " COLLECT,
    /* Tiles could slide back to these portals, but a spawner's always come first. */
    UPWARD ("X", "r1c4") COLLECT,
    UPWARD ("R", "r1c2") COLLECT,
    /* The only swap is of two specials, and then of an acorn. */
    "'board': ['RT.', '...', '...'], 'placed': ['*-.', '...', '...'], " COLLECT,
    "'board': ['RRAR', '..G.', '..T.'], 'onStuck': 'lose', " DROP,
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = level_new (cases[i]);
      g_autofree char *codes = test_problem_codes (level);

      g_assert_cmpstr (codes, ==, "");
    }
}

static void
test_supply (void)
{
  /* Holes are no random tiles. */
  g_autoptr (PbLevel) holed = test_level (
    &match3_game, "{" ISLAND (".") "'queues': ['G'], " GOAL ("'tile': 'R', 'count': 4") "}");
  /* Four leaves leave a fifth as a special. */
  g_autoptr (PbLevel) reborn = test_level (
    &match3_game,
    "{" ISLAND ("R") "'queues': ['G'], 'specials': true, " GOAL ("'tile': 'R', 'count': 5") "}");
  g_autofree char *holed_codes = test_problem_codes (holed);
  g_autofree char *reborn_codes = test_problem_codes (reborn);

  g_assert_cmpstr (holed_codes, ==, "match3-goal-unreachable");
  g_assert_cmpstr (reborn_codes, ==, "");
}

static PbLevel *
draw_level (PbRng *rng)
{
  g_autoptr (GString) board = g_string_new (NULL);

  for (int i = 0; i < 6 * 6; i++)
    g_string_append_printf (board, "%s%c", i % 6 == 0 && i > 0 ? "', '" : "",
                            "????????....12A"[pb_rng_below (rng, 15)]);
  return test_level (&match3_game,
                     "{'board': ['%s'], 'refill': 'random', 'colors': 'RTG', 'moves': 40, 'jelly':"
                     " ['111111', '111111', '111111', '111111', '111111', '111111']}",
                     board->str);
}

/* Real play is the reference: it never does what the survey has ruled out. */
static void
test_reach_is_never_too_strict (void)
{
  PbRng rng = { 8 };
  int n_ruled_out = 0;

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (PbLevel) level = draw_level (&rng);
      const Match3Level *body = pb_level_get_body (level);
      Match3Reach reach = match3_reach_survey (body);
      Match3State state = { 0 };
      int n_droppable = 0;

      match3_start (&state.base, body, i);
      while (state.base.status == PB_STATUS_PLAYING && state.n_swaps > 0)
        match3_play_move (
          &state, body,
          match3_swaps_get (&state.swaps, &state.board, pb_rng_below (&rng, state.n_swaps)));

      for (PbCell cell = { 0, 0 }; cell.row < 6; cell.row++)
        for (cell.col = 0; cell.col < 6; cell.col++)
          {
            Match3Cell first = match3_layers_get (&body->layers, cell);
            Match3Cell last = match3_layers_get (&state.layers, cell);

            n_droppable += first.thing == MATCH3_ACORN && match3_reach_can_drop (&reach, cell);
            n_ruled_out += first.thing != MATCH3_HOLE && !match3_reach_can_clear (&reach, cell);
            g_assert_true (match3_reach_can_clear (&reach, cell) || last.jelly == first.jelly);
            g_assert_true (match3_reach_can_open (&reach, cell) || last.thing == first.thing);
          }
      g_assert_cmpint (state.n_dropped, <=, n_droppable);
    }
  g_assert_cmpint (n_ruled_out, >, 0);
}

static void
assert_no_error_in_goals (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *problem = problems->pdata[i];

      /* A goal with nothing to count is met from the start. */
      if (problem->severity >= PB_SEVERITY_ERROR)
        g_assert_cmpstr (problem->code, ==, "match3-goal-empty");
    }
}

static void
test_won_levels_have_no_error (void)
{
  PbRng rng = { 3 };
  int n_won = 0;

  for (int i = 0; i < (g_test_slow () ? 40000 : 1500); i++)
    {
      JsonNode *data = match3_random_level (
        5, 5, 3, i % 3 > 0, (pb_rng_below (&rng, EVERYTHING + 1) | WINNABLE) & ~(TIME | FUSES),
        &rng);
      g_autoptr (PbLevel) level = NULL;
      const Match3Level *body;
      Match3State state = { 0 };

      pb_json_set (data, "moves", pb_json_int (30));
      level = pb_level_new (&match3_game, data, NULL);
      body = pb_level_get_body (level);
      match3_start (&state.base, body, 1);
      while (state.base.status == PB_STATUS_PLAYING)
        match3_play_move (
          &state, body,
          match3_swaps_get (&state.swaps, &state.board, pb_rng_below (&rng, state.n_swaps)));

      if (state.base.status == PB_STATUS_WON)
        assert_no_error_in_goals (level);
      n_won += state.base.status == PB_STATUS_WON;
    }
  g_assert_cmpint (n_won, >, 100);
}

static gboolean
slides_for_ever (const Match3Level *level, int n_games, PbRng *rng)
{
  for (int seed = 1; seed <= n_games; seed++)
    {
      Match3State state = { 0 };

      match3_start (&state.base, level, seed);
      while (state.base.status == PB_STATUS_PLAYING)
        match3_play_move (
          &state, level,
          match3_swaps_get (&state.swaps, &state.board, pb_rng_below (rng, state.n_swaps)));
      if (state.base.status == PB_STATUS_HALTED && state.clear_step < MATCH3_MAX_CLEAR_STEPS)
        return TRUE;
    }
  return FALSE;
}

/* Real play is the reference, from which the search may differ only now and then. */
static void
test_slide_loops_are_those_of_play (void)
{
  PbRng rng = { 4 };
  int n_levels[2][2] = { 0 }; /* by whether play halts, and whether a loop is found */

  for (int i = 0; i < (g_test_slow () ? 1500 : 100); i++)
    {
      Mechanics others = pb_rng_below (&rng, EVERYTHING + 1) & ~(STOP | TIME | FUSES | WINNABLE);
      JsonNode *data = match3_random_level (6, 6, 4, TRUE, others | SLIDE | PORTALS, &rng);
      g_autoptr (PbLevel) level = NULL;
      const Match3Level *body;
      Match3Marks cells;
      gboolean is_found;

      pb_json_set (data, "moves", pb_json_int (30));
      level = pb_level_new (&match3_game, data, NULL);
      body = pb_level_get_body (level);
      is_found = match3_find_slide_loop (body, &cells);
      n_levels[slides_for_ever (body, is_found ? 200 : 5, &rng)][is_found]++;
    }

  g_test_message ("Sound: %d, and %d with a warning. Halting: %d, and %d without one.",
                  n_levels[FALSE][FALSE], n_levels[FALSE][TRUE], n_levels[TRUE][TRUE],
                  n_levels[TRUE][FALSE]);
  g_assert_cmpint (n_levels[TRUE][TRUE] / 10, >, n_levels[TRUE][FALSE]);
  g_assert_cmpint (n_levels[FALSE][FALSE] / 20, >, n_levels[FALSE][TRUE]);
}

/* The inspector and the hash read the level's data, so the count must stand there. */
static void
test_new_acorn_goal (void)
{
  static const char *const cases[][3] = {
    { "goals.1.type", "'drop'", "goals.1.count" },
    { "goals.2", "{'type': 'drop', 'count': 10}", "goals.2.count" },
    { "goals.1.type", "'score'", NULL },
    { "goals.2", "{'type': 'collect', 'count': 10}", NULL },
    { "goals.1.count", "10", NULL },
    { "moves", "10", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonNode) list = test_json ("[%s]", cases[i][1]);
      g_autofree char *key = pb_params_dup_derived_key (match3_params, cases[i][0],
                                                        pb_json_at (list, 0));

      g_assert_cmpstr (key, ==, cases[i][2]);
    }
}

static void
test_all_acorns (void)
{
  g_autoptr (PbLevel) all = level_new ("'board': ['AVAT', " BASE "], " DROP);
  g_autoptr (PbLevel) two = pb_level_with_param (all, "goals.0.count", pb_json_int (2), NULL);
  g_autoptr (PbLevel) ten = pb_level_with_param (all, "goals.0.count", pb_json_int (10), NULL);
  g_autofree char *all_hash = pb_level_dup_hash (all);
  g_autofree char *two_hash = pb_level_dup_hash (two);
  g_autofree char *ten_hash = pb_level_dup_hash (ten);

  test_assert_data (all, "goals.0.count", "2");
  g_assert_cmpstr (all_hash, ==, two_hash);
  g_assert_cmpstr (all_hash, !=, ten_hash);
}

/* Playing tells which seeds are lost at once. Few deals of these small boards have a swap. */
static void
test_unlucky_deals (void)
{
  static const char *const boards[] = { "'R??.', '?...', '....'", "'???R', '....', '....'",
                                        "'??R', '.?.', '...'",    "'R??.', '...?', '....'",
                                        "'??R', '??T', '...'",    "'??R', '??T', '??G'" };
  int n_warned = 0;

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autofree char *members = g_strdup_printf (
        "'board': [%s], 'colors': 'RTGVBP', 'onStuck': 'lose', " COLLECT, boards[i]);
      g_autoptr (PbLevel) level = level_new (members);
      g_autofree char *codes = test_problem_codes (level);
      const char *expected = "";

      for (int seed = 16; seed >= 1; seed--)
        {
          Match3State state = { 0 };

          match3_start (&state.base, pb_level_get_body (level), seed);
          if (state.base.status == PB_STATUS_LOST)
            expected = seed == 1 ? "match3-no-swap" : "match3-unlucky-deal";
        }
      g_assert_cmpstr (g_strstrip (codes), ==, expected);
      n_warned += g_str_equal (expected, "match3-unlucky-deal");
    }
  g_assert_cmpint (n_warned, >, 0);
}

/* Eight queued tiles pay for clear steps of 3, 3 and 2 tiles: 30 + 60 + 60 points. */
static void
test_score_out_of_reach (void)
{
  static const char *const cases[][2] = {
    { GOAL ("'type': 'score', 'count': 150") ", 'stars': [150]", "" },
    { GOAL ("'type': 'score', 'count': 151"), "match3-score-out-of-reach" },
    { GOAL ("'type': 'score', 'count': 60") ", 'stars': [60, 151, 900]",
      "match3-star-out-of-reach" },
    { GOAL ("'type': 'score', 'count': 50000") ", 'stars': [90000], 'refill': 'random'", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (
        &match3_game, "{'board': ['VTVT', " BASE "], 'queues': ['BP', 'PB', 'BP', 'PB'], %s}",
        cases[i][0]);
      g_autofree char *codes = test_problem_codes (level);

      g_assert_cmpstr (codes, ==, cases[i][1]);
    }
}

/* Three strings of three @letters. */
static char *
draw_rows (PbRng *rng, const char *letters)
{
  char *rows = g_strdup ("['xxx', 'xxx', 'xxx']");

  for (char *at = rows; (at = strchr (at, 'x')) != NULL; at++)
    *at = letters[pb_rng_below (rng, (int) strlen (letters))];
  return rows;
}

/* Two colours on a tiny board cascade as far as anything does. */
static void
test_score_bound_is_never_passed (void)
{
  PbRng rng = { 5 };
  int n_met = 0;

  for (int i = 0; i < 6000; i++)
    {
      g_autofree char *board = draw_rows (&rng, i % 3 == 0 ? "RT" : "RRTTG");
      g_autofree char *queues = draw_rows (&rng, "RRTTG");
      g_autofree char *locks = draw_rows (&rng, i & 1 ? "..L" : ".");
      g_autofree char *placed = draw_rows (&rng, i & 2 ? "........-|@" : ".");
      g_autoptr (PbLevel) level = test_level (
        &match3_game, "{'board': %s, 'queues': %s, 'locks': %s, 'placed': %s, 'specials': %s}",
        board, queues, locks, placed, i & 4 ? "true" : "false");
      const Match3Level *body = pb_level_get_body (level);
      Match3Reach reach = match3_reach_survey (body);
      int bound = match3_reach_bound_score (&reach);
      Match3State state = { 0 };

      match3_start (&state.base, body, i);
      while (state.base.status == PB_STATUS_PLAYING && state.n_swaps > 0)
        {
          match3_play_move (
            &state, body,
            match3_swaps_get (&state.swaps, &state.board, pb_rng_below (&rng, state.n_swaps)));
          if (state.base.status != PB_STATUS_HALTED)
            {
              g_assert_cmpint (state.score, <=, bound);
              n_met += state.score == bound;
            }
        }
    }
  g_assert_cmpint (n_met, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-check/flaws", test_flaws);
  g_test_add_func ("/match3-check/sound-levels", test_sound_levels);
  g_test_add_func ("/match3-check/new-acorn-goal", test_new_acorn_goal);
  g_test_add_func ("/match3-check/all-acorns", test_all_acorns);
  g_test_add_func ("/match3-check/unlucky-deals", test_unlucky_deals);

  g_test_add_func ("/match3-check/supply", test_supply);
  g_test_add_func ("/match3-check/reach-is-never-too-strict", test_reach_is_never_too_strict);
  g_test_add_func ("/match3-check/score-out-of-reach", test_score_out_of_reach);
  g_test_add_func ("/match3-check/score-bound-is-never-passed", test_score_bound_is_never_passed);
  g_test_add_func ("/match3-check/won-levels-have-no-error", test_won_levels_have_no_error);
  g_test_add_func ("/match3-check/slide-loops-are-those-of-play",
                   test_slide_loops_are_those_of_play);
  return g_test_run ();
}

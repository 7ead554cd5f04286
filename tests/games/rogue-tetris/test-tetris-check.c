#include "support.h"
#include "tetris-level.h"

#define NO_WEIGHTS "'weights': {'I': 0, 'O': 0, 'T': 0, 'S': 0, 'Z': 0, 'J': 0, 'L': 0}"
#define OUT_OF_REACH "tetris-goal-out-of-reach"

static void
assert_codes (const char *data, const char *expected)
{
  g_autoptr (PbLevel) level = test_level (&rogue_tetris_game, "{%s}", data);
  g_autofree char *codes = test_problem_codes (level);

  if (!g_str_equal (codes, expected))
    g_test_message ("In %s", data);
  g_assert_cmpstr (codes, ==, expected);
}

/* The level has the one problem @code, at @pointer, whose fix leaves @expected at @key. */
static void
assert_fix (const char *data,
            const char *code,
            const char *pointer,
            const char *key,
            const char *expected)
{
  g_autoptr (PbLevel) level = test_level (&rogue_tetris_game, "{%s}", data);
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autoptr (PbLevel) mended = NULL;
  g_autofree char *label = NULL;
  g_autofree char *codes = NULL;

  assert_codes (data, code);
  g_assert_cmpstr (pb_problems_worst (problems)->pointer, ==, pointer);
  mended = pb_editor_fix (pb_game_get_editor (&rogue_tetris_game), level, problems->pdata[0],
                          &label);
  g_assert_nonnull (mended);
  test_assert_data (mended, key, expected);
  codes = test_problem_codes (mended);
  g_assert_cmpstr (codes, ==, "");
}

static void
test_full_row (void)
{
  assert_fix ("'board': ['I.........', '##########', '.#########']", "tetris-full-row", "/board/1",
              "board", "['I.........', '.#########']");
}

static char *
tower (const char *top_row, const char *sequence)
{
  GString *data = g_string_new (NULL);

  g_string_printf (data, "'sequence': '%s', 'board': ['%s'", sequence, top_row);
  for (int row = 1; row < TETRIS_ROWS; row++)
    g_string_append (data, ", '.#########'");
  return g_string_free (g_string_append_c (data, ']'), FALSE);
}

/* I comes in the columns 3 to 6, and O in 4 and 5. */
static void
test_spawn (void)
{
  g_autofree char *i_first = tower ("...#.....#", "IO");
  g_autofree char *o_first = tower ("...#.....#", "OI");
  g_autofree char *any_first = tower ("......#...", "");

  assert_fix (i_first, "tetris-spawn-blocked", "/board/0", "board.0", "'.........#'");
  assert_codes (o_first, "");
  assert_codes (any_first, "tetris-spawn-blocked");
}

static void
test_lines (void)
{
  assert_codes ("'goal': {'lines': 4}, 'maxPieces': 10", "");
  assert_fix ("'goal': {'lines': 4}, 'maxPieces': 9", OUT_OF_REACH, "/goal/lines", "maxPieces",
              NULL);
  assert_codes ("'goal': {'lines': 1}, 'sequence': 'II', " NO_WEIGHTS, OUT_OF_REACH);
  assert_codes ("'goal': {'lines': 1}, 'sequence': 'II', 'board': ['##........'], " NO_WEIGHTS, "");

  /* Five pieces are 20 blocks, and no limit is to blame. */
  assert_fix ("'goal': {'lines': 20}, 'sequence': 'IIIIO', " NO_WEIGHTS, OUT_OF_REACH,
              "/goal/lines", "goal.lines", "2");

  /* Stabilize may add a fifth block to each piece. */
  assert_codes ("'goal': {'lines': 4}, 'maxPieces': 8, 'startUpgrades': ['stabilize']", "");
}

/* Ten pieces make at best one Tetris: 800 points and 80 EXP, which is short of a level-up. */
static void
test_score_and_level (void)
{
  assert_codes ("'goal': {'score': 800}, 'maxPieces': 10", "");
  assert_codes ("'goal': {'score': 801}, 'maxPieces': 10", OUT_OF_REACH);
  assert_codes ("'goal': {'score': 960}, 'maxPieces': 10, 'startUpgrades': ['scoreMultiplier']",
                "");
  assert_codes ("'goal': {'score': 801}, 'maxPieces': 10, 'firstLevelExp': 10", "");

  assert_codes ("'goal': {'level': 2}, 'maxPieces': 10", OUT_OF_REACH);
  assert_codes ("'goal': {'level': 2}, 'maxPieces': 10, 'startUpgrades': ['expBoost']", "");
  assert_codes ("'goal': {'level': 2}, 'lineExp': [0, 0, 0, 0]", OUT_OF_REACH);
  assert_codes ("'goal': {'level': 9999, 'score': 999999999, 'lines': 999999}", "");
  assert_fix ("'goal': {'level': 1}", "tetris-goal-met-at-start", "/goal/level", "goal.level", "2");
}

static void
test_supply (void)
{
  assert_fix (NO_WEIGHTS, "tetris-no-pieces", "/weights", "weights", NULL);
}

static void
test_upgrades (void)
{
  assert_fix ("'startUpgrades': ['hold', 'bomb', 'hold']", "tetris-start-upgrade-over-max",
              "/startUpgrades/2", "startUpgrades", "['hold', 'bomb']");
  assert_fix ("'offers': [[], ['bomb', 'hold', 'bomb']]", "tetris-offer-repeats", "/offers/1/2",
              "offers", "[[], ['bomb', 'hold']]");
  assert_fix ("'startUpgrades': ['hold'], 'offers': [['hold', 'bomb']]", "tetris-offer-maxed",
              "/offers/0/0", "offers", "[['bomb']]");
}

static void
assert_pool (int n_upgrades, const char *more, const char *expected)
{
  g_autoptr (GString) data = g_string_new ("'upgrades': {");

  for (int i = n_upgrades; i < TETRIS_N_UPGRADES; i++)
    g_string_append_printf (data, "'%s': {'weight': 0},", tetris_upgrade_choices[i].value);
  g_string_append_printf (data, "}, %s", more);
  assert_codes (data->str, expected);
}

static void
test_pool (void)
{
  assert_pool (3, "", "");
  assert_pool (2, "", "tetris-too-few-upgrades");
  assert_pool (3, "'startUpgrades': ['moreChoices']", "tetris-too-few-upgrades");

  /* No card is ever drawn in these. */
  assert_pool (0, "'maxPieces': 5", "");
  assert_pool (0, "'goal': {'level': 3}, 'offers': [['hold']]", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tetris/check/full-row", test_full_row);
  g_test_add_func ("/tetris/check/spawn", test_spawn);
  g_test_add_func ("/tetris/check/lines", test_lines);
  g_test_add_func ("/tetris/check/score-and-level", test_score_and_level);
  g_test_add_func ("/tetris/check/supply", test_supply);
  g_test_add_func ("/tetris/check/upgrades", test_upgrades);
  g_test_add_func ("/tetris/check/pool", test_pool);
  return g_test_run ();
}

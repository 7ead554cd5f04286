/* The fixes that match-3's editor offers, and those that it must not. */

#include "match3-level.h"
#include "match3-random-level.h"
#include "pb-editor.h"
#include "support.h"

#include <string.h>

#define EDITOR pb_game_get_editor (&match3_game)
/* Two rows with a legal swap. */
#define BASE "'RRGR', 'TGTV'"
#define GOAL(members) "'goals': [{" members "}]"
#define COLLECT GOAL ("'type': 'collect'")
#define COLLECT_AND(members) "'goals': [{'type': 'collect'}, {" members "}]"
#define RANDOM "'refill': 'random', "
#define QUEUES "'queues': ['RT', 'RT', 'RT', 'RT'], "
/* No run can form at r4c1. */
#define LOW(letter) RANDOM "'board': [" BASE ", '....', '" letter "...'], "
/* Nothing gets past the stone to r4c1. */
#define WALLED(letter) "'gravity': 'stop', 'board': [" BASE ", 'X...', '" letter "...'], "
#define LAST(key, letter) "'" key "': ['....', '....', '....', '" letter "...'], "
#define FIRST_AND_LAST(key, letter)                                                                \
  "'" key "': ['" letter "...', '....', '....', '" letter "...'], "
#define FUSES "'fuses': [{'cell': 'r1c1', 'moves': 3}, {'cell': 'r4c1', 'moves': 3}], "
#define FULL RANDOM "'board': [" BASE ", 'VTVT'], "

typedef struct
{
  const char *code;
  const char *members;
  const char *label; /* NULL if no fix is offered */
  const char *key;
  const char *value;
} Case;

static const Case cases[] = {
  { "jelly-unreachable", LOW ("R") FIRST_AND_LAST ("jelly", "1") GOAL ("'type': 'jelly'"),
    "Remove That Jelly", "jelly", "['1...', '....', '....', '....']" },
  { "jelly-on-hole", LOW (".") FIRST_AND_LAST ("jelly", "2") GOAL ("'type': 'jelly'"),
    "Remove That Jelly", "jelly", "['2...', '....', '....', '....']" },
  { "jelly-under-stone", LOW ("X") FIRST_AND_LAST ("jelly", "2") GOAL ("'type': 'jelly'"),
    "Remove That Jelly", "jelly", "['2...', '....', '....', '....']" },
  { "lock-without-tile", LOW (".") LAST ("locks", "L") COLLECT, "Remove Those Locks", "locks",
    NULL },
  { "lock-unreachable", LOW ("R") FIRST_AND_LAST ("locks", "L") GOAL ("'type': 'locks'"),
    "Remove Those Locks", "locks", "['L...', '....', '....', '....']" },
  { "fuse-unreachable", LOW ("R") FUSES COLLECT, "Remove Those Fuses", "fuses",
    "[{'cell': 'r1c1', 'moves': 3}]" },
  { "fuse-without-tile", LOW ("X") FUSES COLLECT, "Remove Those Fuses", "fuses",
    "[{'cell': 'r1c1', 'moves': 3}]" },

  { "cell-unfilled", RANDOM "'gravity': 'stop', 'board': [" BASE ", 'XTVT', 'GVGV'], " COLLECT,
    "Let Tiles Slide Around Blockers", "gravity", "'slide'" },
  { "cell-unfilled",
    RANDOM "'gravity': 'stop', 'board': [" BASE ", 'XX..', 'R...', 'T...'], " COLLECT,
    "Add 1 Spawner", "spawners", "['SSSS', '....', '....', 'S...', '....']" },
  { "cell-unfilled", FULL "'spawners': ['S..S', '....', '....'], " COLLECT, "Add 2 Spawners",
    "spawners", "['SSSS', '....', '....']" },
  { "spawner-blocked", RANDOM WALLED ("X") "'spawners': ['SSSS', '....', '....', 'S...'], " COLLECT,
    "Remove That Spawner", "spawners", "['SSSS', '....', '....', '....']" },
  { "spawner-blocked", RANDOM WALLED ("X") LAST ("spawners", "S") COLLECT, "Remove That Stone",
    "board.3", "'?...'" },
  { "portal-loop",
    FULL "'portals': [{'from': 'r3c1', 'to': 'r2c2'}, {'from': 'r3c2', 'to': 'r2c1'},"
         " {'from': 'r3c4', 'to': 'r1c4'}], " COLLECT,
    "Remove 2 Portals", "portals", "[{'from': 'r3c1', 'to': 'r2c2'}]" },
  { "portal-loop",
    RANDOM "'gravity': 'slide', 'board': ['GVTGR', 'RTXVG', 'VVGVT'], 'portals': [{'from': 'r3c3', "
           "'to': 'r1c2'},"
           " {'from': 'r3c5', 'to': 'r1c4'}], " COLLECT,
    "Remove 1 Portal", "portals", "[{'from': 'r3c5', 'to': 'r1c4'}]" },
  { "portal-unused",
    RANDOM WALLED (
      "X") "'portals': [{'from': 'r2c2', 'to': 'r4c1'}, {'from': 'r2c3', 'to': 'r1c4'}], " COLLECT,
    "Remove 1 Portal", "portals", "[{'from': 'r2c3', 'to': 'r1c4'}]" },
  { "acorn-supply-stuck",
    RANDOM "'board': [" BASE ", 'XXXX'], 'acornSupply': {'count': 1}, " COLLECT,
    "Remove the Acorn Supply", "acornSupply", NULL },

  { "goal-empty", FULL COLLECT_AND ("'type': 'jelly'"), "Remove the Goal", "goals",
    "[{'type': 'collect'}]" },
  { "goal-empty", FULL "'goals': [{'type': 'locks'}, {'type': 'crates'}]", "Remove the Goal",
    "goals", "[{'type': 'crates'}]" },
  { "too-few-acorns", RANDOM "'board': ['VAVT', " BASE "], " GOAL ("'type': 'drop', 'count': 2"),
    "Lower the Goal to 1", "goals.0.count", "1" },
  { "need-too-high", RANDOM "'board': [" BASE ", '2...'], " GOAL ("'type': 'crates', 'need': 2"),
    "Lower the Goal to 1", "goals.0.need", "1" },
  { "need-too-high", FULL COLLECT_AND ("'type': 'jelly', 'need': 2"), "Remove the Goal", "goals",
    "[{'type': 'collect'}]" },
  { "too-few-specials", LOW ("R") LAST ("placed", "*") GOAL ("'type': 'specials', 'count': 2"),
    "Lower the Goal to 1", "goals.0.count", "1" },
  { "too-few-specials", FULL GOAL ("'type': 'specials', 'count': 2"), "Let Runs Make Specials",
    "specials", "true" },
  { "score-too-low", FULL "'moves': 12, " GOAL ("'type': 'score', 'count': 30"),
    "Raise the Goal to 1200", "goals.0.count", "1200" },
  { "no-acorn-goal", RANDOM "'board': ['VAVT', " BASE "], " COLLECT, "Add an Acorn Goal", "goals.1",
    "{'type': 'drop', 'count': 1}" },
  { "no-jelly-goal", FULL "'jelly': ['1...', '....', '....'], " COLLECT, "Add a Jelly Goal",
    "goals.1", "{'type': 'jelly'}" },
  { "stars-not-rising", FULL "'stars': [900, 300, 600], " COLLECT, "Make the Stars Rise", "stars",
    "[300, 600, 900]" },
  { "stars-not-rising", FULL "'stars': [1000, 1000, 1000], " COLLECT, "Make the Stars Rise",
    "stars", "[1000, 2000, 3000]" },

  /* Each of these would leave no goal, or one that cannot be met. */
  { "goal-empty", FULL GOAL ("'type': 'jelly'") },
  { "jelly-unreachable", LOW ("R") LAST ("jelly", "1") GOAL ("'type': 'jelly'") },
  { "lock-unreachable", LOW ("R") LAST ("locks", "L") GOAL ("'type': 'locks'") },
  { "no-jelly-goal", LOW ("R") LAST ("jelly", "1") COLLECT },
  { "acorn-supply-stuck",
    RANDOM "'board': [" BASE ", 'XXXX'], 'acornSupply': {'count': 1}, " GOAL ("'type': 'drop'") },
  { "score-too-low",
    QUEUES "'board': [" BASE ", 'VTVT'], 'moves': 999, " GOAL ("'type': 'score', 'count': 30") },
  /* More cells to feed would run a puzzle's queues dry. */
  { "cell-unfilled", QUEUES WALLED ("R") GOAL ("'type': 'collect', 'count': 3") },
};

static const PbProblem *
find_problem (const PbProblems *problems, const char *code)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (((const PbProblem *) problems->pdata[i])->code + strlen ("match3-"), code))
      return problems->pdata[i];
  return NULL;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (PbLevel) level = test_level (&match3_game, "{%s}", test->members);
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) fixed = NULL;

  g_assert_nonnull (find_problem (problems, test->code));
  fixed = pb_editor_fix (EDITOR, level, find_problem (problems, test->code), &label);
  g_assert_cmpstr (label, ==, test->label);
  if (test->label != NULL)
    test_assert_data (fixed, test->key, test->value);
  else
    g_assert_null (fixed);
}

static int
count_errors (const PbProblems *problems)
{
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const PbProblem *) problems->pdata[i])->severity >= PB_SEVERITY_ERROR;
  return count;
}

/* Taking one fix after another comes to an end, and never adds an error. Returns how many it took.
 */
static int
take_all_fixes (PbLevel *start)
{
  g_autoptr (PbLevel) level = pb_level_ref (start);

  for (int n_taken = 0;; n_taken++)
    {
      g_autoptr (PbProblems) before = pb_level_check (level);
      g_autoptr (PbProblems) after = NULL;
      g_autofree char *label = NULL;
      PbLevel *fixed = NULL;

      for (guint i = 0; i < before->len && fixed == NULL; i++)
        fixed = pb_editor_fix (EDITOR, level, before->pdata[i], &label);
      if (fixed == NULL)
        return n_taken;

      pb_level_unref (level);
      level = fixed;
      after = pb_level_check (level);
      g_assert_cmpint (count_errors (after), <=, count_errors (before));
      g_assert_cmpint (n_taken, <, 20);
    }
}

static void
test_random_levels (void)
{
  PbRng rng = { 15 };
  int n_taken = 0;

  for (int i = 0; i < 100; i++)
    {
      Mechanics used = pb_rng_below (&rng, EVERYTHING + 1);
      g_autoptr (PbLevel) level = pb_level_new (
        &match3_game, match3_random_level (5, 6, 4, TRUE, used, &rng), NULL);

      n_taken += take_all_fixes (level);
    }
  g_assert_cmpint (n_taken, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/match3-fix/%s/%u", cases[i].code, i);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/match3-fix/random-levels", test_random_levels);
  return g_test_run ();
}

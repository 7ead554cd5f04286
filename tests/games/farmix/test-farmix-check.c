#include "farmix-level.h"
#include "support.h"

/* Eight by four inner cells. */
#define SMALL "'width': 10, 'height': 6, "

typedef struct
{
  const char *name;
  const char *data;
  const char *codes;
  const char *pointer; /* of the first problem */
  const char *words;
  const char *key; /* that its fix sets, or NULL if it has none */
  const char *fixed;
} Case;

static const Case cases[] = {
  { "default", "", "" },
  { "clamped", "'winOccupyRatio': 1.5", "value-clamped", "/winOccupyRatio", "plays as 0.95",
    "winOccupyRatio", "0.95" },
  { "bear-speeds", "'bearFasterSpeed': 5.5", "farmix-bear-speeds", "/bearFasterSpeed", "above 5.5",
    "bearFasterSpeed", "7" },
  { "no-bears", "'bearFasterSpeed': 1, 'initialBears': 0, 'extraBearsOnFirstTimeout': 0", "" },
  { "late-bears", "'bearSpeed': 50, 'initialBears': 0", "" },
  { "bear-too-fast", "'playerStepPerSecond': 5", "farmix-bear-too-fast", "/bearFastSpeed", "5.5",
    "playerStepPerSecond", "7" },
  { "bear-as-fast", "'playerStepPerSecond': 7", "" },
  { "no-wolf", "'numWolves': 0", "farmix-no-wolf", "/numWolves", "no wolf", "numWolves", "1" },
  { "wolf-too-big", SMALL "'wolfSize': 5", "farmix-wolf-does-not-fit", "/wolfSize", "5 × 5",
    "wolfSize", "4" },
  { "wolves-crowded", SMALL "'wolfSize': 4, 'numWolves': 3", "farmix-wolves-crowded", "/numWolves",
    "on top" },
  { "won", "'wolfSize': 1, 'numSheep': 0, 'field': ['######', '####.#', '######']",
    "farmix-won-at-start", "/field", "are 3" },
  { "nearly-won", "'wolfSize': 1, 'numSheep': 0, 'field': ['######', '###..#', '######']", "" },
  { "sheep", SMALL "'numSheep': 33", "farmix-no-room-for-sheep", "/numSheep", "32 of the 33",
    "numSheep", "32" },
  { "outside", "'spawns': {'player': [-5, 3]}", "farmix-spawn-outside", "/spawns/player", "outside",
    "spawns.player", "[0, 3]" },
  { "ground", "'numSheep': 0, 'spawns': {'wolves': [[46, 5]]}", "farmix-spawn-ground",
    "/spawns/wolves/0", "r6c47", "spawns.wolves", "[[45, 5]]" },
  { "bear-on-player", "'spawns': {'bears': [[24, 26]]}", "farmix-bear-on-player", "/spawns/bears/0",
    "r27c25" },
  { "spare", "'spawns': {'bears': [[0, 1], [0, 2], [0, 3]]}", "farmix-spare-spawns",
    "/spawns/bears", "2 spawns", "spawns.bears", "[[0, 1]]" },
};

static void
run_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (PbLevel) level = test_level (&farmix_game, "{%s}", test->data);
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autofree char *codes = test_problem_codes (level);
  g_autoptr (PbLevel) fixed = NULL;
  g_autofree char *label = NULL;
  g_autofree char *left = NULL;
  const PbProblem *problem;

  g_assert_cmpstr (codes, ==, test->codes);
  g_assert_cmpint (pb_problems_severity (problems), <, PB_SEVERITY_FATAL);
  if (problems->len == 0)
    return;

  problem = problems->pdata[0];
  g_assert_cmpstr (problem->pointer, ==, test->pointer);
  test_assert_contains (problem->message, test->words);

  fixed = pb_editor_fix (pb_game_get_editor (&farmix_game), level, problem, &label);
  g_assert_cmpint (fixed != NULL, ==, test->key != NULL);
  if (fixed == NULL)
    return;

  left = test_problem_codes (fixed);
  test_assert_data (fixed, test->key, test->fixed);
  g_assert_cmpstr (left, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/farmix/check/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], run_case);
    }
  return g_test_run ();
}

/* Which paths draw the mistakes, and what blocks them. */

#include "path-rules.h"
#include "pb-defeats.h"
#include "pb-script.h"
#include "support.h"

#define CLICK(col, row) "{'type': 'clickCell', 'col': " #col ", 'row': " #row "},"
/* Rightwards from the left edge, with its head in column 1. */
#define EAST(row, more) "{'points': [[0, " #row "], [1, " #row "]], " more "},"
/* Upwards from the bottom edge, across rows 2 and 1. */
#define NORTH(col) "{'points': [[" #col ", 2], [" #col ", 1]]},"
#define LEVEL(paths, pieces)                                                                       \
  "{'cols': 8, 'rows': 3, 'lives': 4, 'paths': [" paths "], 'pieces': [" pieces "]}"

/* "Path 0: 2 by Path 1; " for each culprit of the run of @actions, in their ranking. */
static char *
rank (const char *data, const char *actions)
{
  g_autoptr (PbLevel) level = test_level (&path_game, "%s", data);
  g_autoptr (JsonNode) script = test_json ("{'actions': [%s]}", actions);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ .events = events }, NULL);
  g_autoptr (PbDefeats) defeats = pb_defeats_new (level);
  g_autoptr (GArray) culprits = NULL;
  GString *text = g_string_new (NULL);

  pb_defeats_count (defeats, NULL, run, events, 0);
  culprits = pb_defeats_rank_culprits (defeats);
  for (guint i = 0; i < culprits->len; i++)
    {
      const PbCulprit *culprit = &g_array_index (culprits, PbCulprit, i);
      g_autofree char *name = pb_game_get_analysis (&path_game)->mistakes.name (culprit->thing);
      g_autofree char *blockers = pb_culprit_describe_blockers (culprit, &path_game);

      g_string_append_printf (text, "%s: %d by %s; ", name, (int) culprit->mistakes.count,
                              blockers);
    }
  return g_string_free (text, FALSE);
}

static void
test_blockers (void)
{
  static const char *const cases[][3] = {
    { LEVEL (EAST (1, "") NORTH (3), ""), CLICK (3, 1) CLICK (1, 1), "" },
    /* The blocker is the nearest that was still there at the time. */
    { LEVEL (EAST (1, "") NORTH (3) NORTH (5), ""),
      CLICK (1, 1) CLICK (3, 1) CLICK (1, 1) CLICK (1, 1) CLICK (5, 1) CLICK (1, 1),
      "Path 0: 3 by Path 2 (67%) and Path 1 (33%); " },
    { LEVEL (EAST (1, "") EAST (2, "") NORTH (3), ""), CLICK (1, 1) CLICK (1, 2) CLICK (1, 2),
      "Path 1: 2 by Path 2; Path 0: 1 by Path 2; " },
    /* The first is free, and held by its partner. */
    { LEVEL (EAST (0, "'link': 1") EAST (1, "'link': 1") NORTH (3), ""), CLICK (1, 0),
      "Path 0: 1 by Path 2; " },
    { LEVEL (EAST (0, "") NORTH (3), "{'type': 'wall', 'cell': [5, 0], 'opensAfter': 1}"),
      CLICK (1, 0), "Path 0: 1 by a wall; " },
    { LEVEL (EAST (0, ""), "{'type': 'turn', 'cell': [2, 0], 'direction': 'right'},"
                           "{'type': 'turn', 'cell': [4, 0], 'direction': 'left'}"),
      CLICK (1, 0), "Path 0: 1 by a loop in its way out; " },
    /* Its head is free, and its tail is clicked. */
    { LEVEL (NORTH (1) "{'points': [[3, 1], [4, 1]], 'twoHeaded': true}", ""), CLICK (3, 1),
      "Path 1: 1 by Path 0; " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *ranking = rank (cases[i][0], cases[i][1]);

      g_assert_cmpstr (ranking, ==, cases[i][2]);
    }
}

/* Only the first path can ever be blocked, so it draws every mistake that is counted. */
static void
test_simulate (void)
{
  g_autoptr (TestCliResult) json = NULL;
  g_autoptr (TestCliResult) text = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *line = NULL;
  int count;

  test_write_json (
    "pack.json", "{'game': 'path', 'levels': [{'data': " LEVEL (EAST (1, "") NORTH (7), "") "}]}");
  json = test_cli ("simulate", "pack.json", "--bot", "novice", "--json", NULL);
  text = test_cli ("simulate", "pack.json", "--bot", "novice", NULL);

  count = (int) json_node_get_int (pb_json_lookup (json->json, "levels.0.sums.mistakes"));
  g_assert_cmpint (count, >, 0);
  expected = g_strdup_printf ("{'mistakes': [{'kind': 'path', 'index': 0, 'count': %d, "
                              "'blockedBy': [{'kind': 'path', 'index': 1, 'count': %d}]}]}",
                              count, count);
  test_assert_json (json->json, "levels.0.whyLost", expected);
  line = g_strdup_printf ("Path 0: %.1f mistakes per 100 runs, blocked by Path 1\n", count / 10.0);
  test_assert_contains (text->out, line);
}

static void
test_one_loss (void)
{
  g_autoptr (PbLevel) level = test_level (&path_game,
                                          LEVEL (EAST (0, "") EAST (1, "") NORTH (3), ""));
  g_autoptr (JsonNode) script = test_json ("{'actions': [" CLICK (1, 0) CLICK (1, 1) CLICK (1, 1)
                                             CLICK (1, 1) CLICK (1, 1) "]}");
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  g_autofree char *text = pb_run_explain (run);

  g_assert_cmpstr (text, ==, "No lives are left, with 2 paths still on the board.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-mistakes/blockers", test_blockers);
  g_test_add_func ("/path-mistakes/simulate", test_simulate);
  g_test_add_func ("/path-mistakes/one-loss", test_one_loss);
  return g_test_run ();
}

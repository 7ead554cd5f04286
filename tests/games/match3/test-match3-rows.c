/* Reading and writing a match-3 board with its layers. */

#include "match3-rules.h"
#include "support.h"

#define BOARD "'board': ['BTG', 'TGR', 'RRV']"

static void
test_layers_come_back (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['.a#?', '123r', 'TGVB'], 'jelly': ['....', '1...', '.2..'],"
                  " 'locks': ['...l', '....', 'L...'], 'placed': ['...*', '....', '-|@.']}");

  test_assert_data (level, "board", "['.A#?', '123R', 'TGVB']");
  test_assert_data (level, "jelly", "['....', '1...', '.2..']");
  test_assert_data (level, "locks", "['...L', '....', 'L...']");
  test_assert_data (level, "placed", "['...*', '....', '-|@.']");
}

static void
test_blank_layers_are_left_out (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{" BOARD ", 'jelly': ['...', '...', '...'], 'locks': []}");

  test_assert_data (level, "jelly", NULL);
  test_assert_data (level, "locks", NULL);
  g_assert_true (((const Match3Level *) pb_level_get_body (level))->is_plain);
}

static void
test_plain_level_gains_nothing (void)
{
  static const char data[] = "{" BOARD ", 'moves': 3, 'queues': ['P', 'R', 'P'], 'goals':"
                             " [{'type': 'collect', 'tile': 'R', 'count': 3}, {'tile': 'T'}]}";
  g_autoptr (PbLevel) level = test_level (&match3_game, "%s", data);
  g_autoptr (PbRun) run = pb_run_new (level, 1);
  g_autoptr (JsonNode) state = pb_run_state_to_json (run);

  test_assert_data (level, "", data);
  for (const char *const *key =
         (const char *[]){ "jelly", "locks", "placed", "dropped", "needed", "stars", NULL };
       *key != NULL; key++)
    test_assert_json (state, *key, NULL);
}

static void
test_goals_count_the_board (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['AA#', '3GR', 'RRV'], 'jelly': ['...', '.2.', '1..'], 'goals':"
                  " [{'type': 'jelly', 'count': 1}, {'type': 'crates'}, {'type': 'drop'},"
                  " {'type': 'drop', 'count': 1}]}");

  test_assert_play (level, "", "'needed': [3, 2, 2, 1]");
}

static void
test_errors (void)
{
  static const struct
  {
    const char *data;
    const char *place;
    const char *cause;
  } cases[] = {
    { "'board': ['BTG', 'T6R', 'RRV']", "board", "“6” at position 2" },
    { "'board': ['BTG', 'T*R', 'RRV']", "board", "“*” at position 2" },
    { "'board': ['BTG', 'T R', 'RRV']", "board", "“ ” at position 2" },
    { BOARD ", 'queues': ['RA']", "queues", "“A” at position 2" },
    { BOARD ", 'jelly': '...'", "jelly", "a list" },
    { BOARD ", 'jelly': ['...', 1, '...']", "jelly", "text" },
    { BOARD ", 'jelly': ['...', '...']", "jelly", "2 rows, and the board has 3" },
    { BOARD ", 'jelly': ['...', '...', '...', '1..']", "jelly", "4 rows, and the board has 3" },
    { BOARD ", 'jelly': ['...', '..6', '...']", "jelly", "character 3" },
    { BOARD ", 'locks': ['...', '....', '...']", "locks", "4 cells, and the board has 3" },
    { BOARD ", 'locks': ['é..', '...', '...']", "locks", "character 1" },
    { BOARD ", 'placed': ['.A.', '...', '...']", "placed", "character 2" },
    { "'board': ['B1G', 'TGR', 'RRV'], 'placed': ['.*.', '...', '...']", "placed",
      "position 2 has no coloured tile" },
    { BOARD ", 'goals': [{'type': 'keys'}]", "goals", "jelly" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_level_new (&match3_game, test_json ("{%s}", cases[i].data), &error));
      test_assert_contains (error->message, cases[i].place);
      test_assert_contains (error->message, cases[i].cause);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-rows/layers-come-back", test_layers_come_back);
  g_test_add_func ("/match3-rows/blank-layers-are-left-out", test_blank_layers_are_left_out);
  g_test_add_func ("/match3-rows/plain-level-gains-nothing", test_plain_level_gains_nothing);
  g_test_add_func ("/match3-rows/goals-count-the-board", test_goals_count_the_board);
  g_test_add_func ("/match3-rows/errors", test_errors);
  return g_test_run ();
}

/* What goals and their numbers are called. */

#include "pb-goal-name.h"
#include "support.h"

#define RED "{'type': 'collect', 'tile': 'R'}"

static void
assert_label (const char *first, const char *second, const char *key, const char *expected)
{
  g_autofree char *json = g_strdup_printf (
    "{'game': 'match3', 'levels': [{'data': {'board': ['RGB', 'GBR', 'RRG'], 'goals': [%s]}}, "
    "{'data': {'board': "
    "['RGB', 'GBR', 'RRG'], 'goals': [%s]}}]}",
    first, second);
  g_autoptr (PbPack) pack = test_pack (json, NULL);
  PbLevel *levels[] = { pb_pack_get_level (pack, 0), pb_pack_get_level (pack, 1) };
  g_autofree char *label = pb_levels_dup_number_label (levels, G_N_ELEMENTS (levels), key);

  g_assert_cmpstr (label, ==, expected);
}

static void
test_labels (void)
{
  assert_label (RED, RED, "goals.0.count", "Goal 1: Red leaf");
  assert_label (RED, RED, "moves", "Moves");
  assert_label (RED, "{'type': 'collect', 'tile': 'B'}", "goals.0.count", "Goal 1: Count");
  assert_label (RED, "{'type': 'score'}", "goals.0.count", "Goal 1: Count");
  /* A level without that number has no say. */
  assert_label (RED, "{'type': 'jelly'}", "goals.0.count", "Goal 1: Red leaf");
  assert_label (RED, "{'type': 'jelly'}", "goals.0.need", "Goal 1: Jelly");
  assert_label (RED, RED ", {'type': 'score'}", "goals.1.count", "Goal 2: Score");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/goal-name/labels", test_labels);
  return g_test_run ();
}

/* The sample pack keeps what docs/path-bots.md says of it. */

#include "support.h"

static void
test_levels_meet_their_targets (void)
{
  g_autofree char *path = test_source_path ("levels/path.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (TestCliResult) result = test_cli ("simulate", path, "--json", NULL);
  JsonNode *entries = pb_json_get (result->json, "levels");

  g_assert_cmpuint (pb_pack_get_length (pack), >=, 30);
  g_assert_cmpuint (pb_json_length (entries), ==, pb_pack_get_length (pack));

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      double win_rate = json_node_get_double (pb_json_get (pb_json_at (entries, i), "winRate"));
      double low;
      double high;

      g_test_message ("%s", pb_level_get_id (level));
      g_assert_true (pb_level_get_target (level, &low, &high));
      g_assert_cmpfloat (win_rate, >=, low);
      g_assert_cmpfloat (win_rate, <=, high);
      test_assert_json (pb_level_get_field (level, "tests"), "0.expect.status", "'won'");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path/samples/levels-meet-their-targets", test_levels_meet_their_targets);
  return g_test_run ();
}

/* Packs as each format version wrote them. People have such files, so these must open whole for
 * ever: mend the program, never a fixture. */

#include "pb-file.h"
#include "support.h"

static const char *const fixtures[] = {
  "v1/path.json",
  /* Its tests pass in the last release that knew only version 1. */
  "v1/path-own-keys.json",
  /* test-path-reference.c confirms its tests. */
  "v2/path.json",
  "v1/match3.json",
  /* Its tests expect what match3-reference.c plays. */
  "v1/match3-mechanics.json",
  /* Its tests are recordings of the last release that knew only version 1. */
  "v1/match3-own-keys.json",
  /* test-match3-reference.c confirms its tests. */
  "v2/match3.json",
  "v1/thuai6.json",
  "v1/farmix.json",
  "v1/rogue-tetris.json",
  /* Their tests are recordings of what a seed decides. */
  "v1/thuai6-seeds.json",
  "v1/farmix-seeds.json",
  "v1/rogue-tetris-seeds.json",
};

static char *
dup_path (const char *fixture)
{
  g_autofree char *relative = g_build_filename ("tests", "fixtures", fixture, NULL);

  return test_source_path (relative);
}

/* An object may gain keys. Nothing else may differ. */
static void
assert_survives (JsonNode *old, JsonNode *saved, const char *pointer)
{
  PbJsonMembers members = pb_json_members (old);
  const char *key;
  JsonNode *value;

  if (saved == NULL || JSON_NODE_TYPE (old) != JSON_NODE_TYPE (saved)
      || pb_json_length (old) != pb_json_length (saved)
      || (JSON_NODE_HOLDS_VALUE (old) && !pb_json_equal (old, saved)))
    g_test_fail_printf ("%s did not survive", pointer);

  while (pb_json_next (&members, &key, &value))
    {
      g_autofree char *inner = g_strconcat (pointer, "/", key, NULL);

      assert_survives (value, pb_json_get (saved, key), inner);
    }

  for (guint i = 0; i < pb_json_length (old); i++)
    {
      g_autofree char *inner = g_strdup_printf ("%s/%u", pointer, i);

      assert_survives (pb_json_at (old, i), pb_json_at (saved, i), inner);
    }
}

static void
test_opens_whole (gconstpointer data)
{
  g_autofree char *path = dup_path (data);
  g_autofree char *copy = test_temp_path ("copy.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (JsonNode) file = pb_file_read_json (path, NULL);
  /* A later Playbench may save a later version. */
  g_autoptr (JsonNode) old = pb_json_with (file, "version", NULL);
  g_autoptr (JsonNode) saved = NULL;

  test_save_pack (pack, copy);
  saved = pb_file_read_json (copy, NULL);
  assert_survives (old, saved, "");
}

static void
test_plays_the_same (gconstpointer data)
{
  g_autofree char *path = dup_path (data);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  g_assert_cmpuint (pb_pack_get_length (pack), >, 0);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);

      g_assert_true (pb_level_check_playable (level, NULL));
      g_assert_cmpuint (pb_level_count_tests (level), >, 0);
      for (guint j = 0; j < pb_level_count_tests (level); j++)
        {
          g_autofree char *difference = pb_test_run (level, pb_level_get_test (level, j));

          g_assert_cmpstr (difference, ==, NULL);
        }
    }
}

static PbPack *
save_and_reopen (const PbPack *pack, const char *path, const char *version)
{
  g_autoptr (JsonNode) saved = NULL;

  test_save_pack (pack, path);
  saved = pb_file_read_json (path, NULL);
  test_assert_json (saved, "version", version);
  return test_load_pack (path, NULL);
}

static void
test_match3_own_keys (void)
{
  g_autofree char *path = dup_path ("v1/match3-own-keys.json");
  g_autofree char *copy = test_temp_path ("copy.json");
  g_autoptr (JsonNode) original = pb_file_read_json (path, NULL);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbPack) same = save_and_reopen (pack, copy, "1");
  g_autoptr (PbLevel) sliding = pb_level_new_default (pb_pack_get_game (pack));
  g_autoptr (PbPack) grown = pb_pack_splice (same, 2, 0, &sliding, 1);
  g_autoptr (PbPack) newer = save_and_reopen (grown, copy, "2");
  g_autoptr (PbPack) shrunk = pb_pack_splice (newer, 2, 1, NULL, 0);
  g_autoptr (PbPack) older = save_and_reopen (shrunk, copy, "1");
  g_autoptr (JsonNode) saved = pb_file_read_json (copy, NULL);

  test_assert_data (pb_pack_get_level (newer, 0), "v1:gravity", "9.8");
  test_assert_data (pb_pack_get_level (newer, 1), "goals.0.v1:need", "1");
  for (guint i = 0; i < pb_pack_get_length (older); i++)
    {
      PbLevel *level = pb_pack_get_level (newer, i);

      g_assert_cmpstr (pb_test_run (level, pb_level_get_test (level, 0)), ==, NULL);
    }
  g_assert_true (pb_json_equal (saved, original));
}

static void
test_path_own_keys (void)
{
  g_autofree char *path = dup_path ("v1/path-own-keys.json");
  g_autofree char *copy = test_temp_path ("copy.json");
  g_autoptr (JsonNode) original = pb_file_read_json (path, NULL);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbPack) same = save_and_reopen (pack, copy, "1");
  g_autoptr (PbLevel) limited = test_level (pb_pack_get_game (pack), "{'maxClicks': 9}");
  g_autoptr (PbPack) grown = pb_pack_splice (same, 2, 0, &limited, 1);
  g_autoptr (PbPack) newer = save_and_reopen (grown, copy, "2");
  g_autoptr (PbPack) shrunk = pb_pack_splice (newer, 2, 1, NULL, 0);
  g_autoptr (PbPack) older = save_and_reopen (shrunk, copy, "1");
  g_autoptr (JsonNode) saved = pb_file_read_json (copy, NULL);

  test_assert_data (pb_pack_get_level (newer, 0), "v1:pieces", "7");
  test_assert_data (pb_pack_get_level (newer, 0), "paths.0.v1:direction", "'up'");
  for (guint i = 0; i < pb_pack_get_length (older); i++)
    {
      PbLevel *level = pb_pack_get_level (newer, i);

      g_assert_cmpstr (pb_test_run (level, pb_level_get_test (level, 0)), ==, NULL);
    }
  g_assert_true (pb_json_equal (saved, original));
}

static void
add_for_fixtures (const char *name, GTestDataFunc test)
{
  for (guint i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autofree char *path = g_strdup_printf ("/fixtures/%s/%s", fixtures[i], name);

      g_test_add_data_func (path, fixtures[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_fixtures ("opens-whole", test_opens_whole);
  add_for_fixtures ("plays-the-same", test_plays_the_same);
  g_test_add_func ("/fixtures/match3-own-keys", test_match3_own_keys);
  g_test_add_func ("/fixtures/path-own-keys", test_path_own_keys);
  return g_test_run ();
}

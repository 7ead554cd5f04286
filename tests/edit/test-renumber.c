/* Moving levels as a block, renumbering them, and what new ids do to people's results. */

#include "pb-renumber.h"
#include "pb-strays.h"
#include "support.h"
#include "testers.h"

/* Each of @levels is "ID" or "ID=NAME", and has as many lives as its position. */
static PbPack *
make_pack (const char *levels)
{
  g_auto (GStrv) entries = g_strsplit (levels, ",", -1);
  g_autoptr (GString) json = g_string_new ("{'game': 'path', 'levels': [");

  for (int i = 0; entries[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (entries[i], "=", 2);

      g_string_append_printf (json, "%s{'id': '%s', ", i > 0 ? ", " : "", parts[0]);
      if (parts[1] != NULL)
        g_string_append_printf (json, "'name': '%s', ", parts[1]);
      g_string_append_printf (
        json, "'data': {'lives': %d, 'paths': [{'points': [[0, 0], [1, 0]]}]}}", i + 1);
    }
  return test_pack (g_string_append (json, "]}")->str, NULL);
}

/* Takes @pack. */
static void
assert_pack (PbPack *pack, const char *expected)
{
  g_autoptr (PbPack) owned = pack;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, i);

      g_string_append_printf (text, "%s%s", i > 0 ? "," : "", pb_level_get_id (level));
      if (pb_level_get_field (level, "name") != NULL)
        g_string_append_printf (text, "=%s", pb_level_get_title (level));
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static GArray *
make_indices (const char *digits)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (; *digits != '\0'; digits++)
    g_array_append_vals (indices, (guint[]){ *digits - '0' }, 1);
  return indices;
}

static void
test_block (void)
{
  g_autoptr (PbPack) pack = make_pack ("a,b,c,d,e");
  g_autoptr (GArray) indices = make_indices ("13");

  assert_pack (pb_pack_without_levels (pack, indices), "a,c,e");
  assert_pack (pb_pack_move_levels (pack, indices, 0), "b,d,a,c,e");
  assert_pack (pb_pack_move_levels (pack, indices, 2), "a,c,b,d,e");
  assert_pack (pb_pack_move_levels (pack, indices, 3), "a,c,e,b,d");
}

static void
test_patterns (void)
{
  g_autoptr (PbPack) pack = make_pack ("l2=12. Bridge,l1=3 Pigs,l3=1-2");
  g_autoptr (GArray) all = make_indices ("012");
  g_autoptr (GArray) ends = make_indices ("02");

  assert_pack (pb_pack_renumber (pack, all, (PbNumbering){ "{number}. {name}", NULL, 1 }, NULL),
               "l2=1. Bridge,l1=2. 3 Pigs,l3=3. 1-2");
  assert_pack (pb_pack_renumber (pack, all, (PbNumbering){ NULL, "l{number}", 1 }, NULL),
               "l1=12. Bridge,l2=3 Pigs,l3=1-2");
  assert_pack (pb_pack_renumber (pack, ends, (PbNumbering){ "{id}", "w{number:3}", 9 }, NULL),
               "w009=l2,l1=3 Pigs,w010=l3");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "l{number}", "Levels 1 and 2 would both have the id “l1”" },
    { " ", "An id cannot be empty" },
    { "{n}", "only these in braces" },
    { "{number", "only these in braces" },
  };
  g_autoptr (PbPack) pack = make_pack ("l1,b");
  g_autoptr (GArray) second = make_indices ("1");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
        pb_pack_renumber (pack, second, (PbNumbering){ NULL, cases[i][0], 1 }, &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_guesses (void)
{
  static const char *const cases[][3] = {
    { "a,b,c", "Level {number}", "level-{number}" },
    { "a=Alder,b=2. Birch,c", "{number}. {name}", "level-{number}" },
    { "w2-09=Farm 7,w2-10=Boss,w2-11=Farm 3", "Farm {number}", "w2-{number:2}" },
  };
  g_autoptr (GArray) all = make_indices ("012");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbPack) pack = make_pack (cases[i][0]);
      g_autofree char *names = pb_renumber_guess_names (pack, all);
      g_autofree char *ids = pb_renumber_guess_ids (pack, all);

      g_assert_cmpstr (names, ==, cases[i][1]);
      g_assert_cmpstr (ids, ==, cases[i][2]);
    }
}

static guint
count_strays (const PbResults *results, const PbPack *pack, const char *ids)
{
  g_autoptr (GArray) all = make_indices ("012");
  g_autoptr (PbPack) after = pb_pack_renumber (pack, all, (PbNumbering){ NULL, ids, 1 }, NULL);
  g_autoptr (GArray) strays = pb_results_find_strays (results, pack, after);

  return strays->len;
}

/* Results find a level that plays alike if their id is gone, but not if another level has it. */
static void
test_strays (void)
{
  g_autoptr (PbPack) pack = make_pack ("l2,l1,l3");
  g_autoptr (JsonNode) file = test_results_simulate (pack, 1, 3);
  g_autoptr (PbResults) results = test_results_read (file, pack);

  g_assert_cmpuint (count_strays (results, pack, NULL), ==, 0);
  g_assert_cmpuint (count_strays (results, pack, "new-{number}"), ==, 0);
  g_assert_cmpuint (count_strays (results, pack, "l{number}"), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renumber/block", test_block);
  g_test_add_func ("/renumber/patterns", test_patterns);
  g_test_add_func ("/renumber/refusals", test_refusals);
  g_test_add_func ("/renumber/guesses", test_guesses);
  g_test_add_func ("/renumber/strays", test_strays);
  return g_test_run ();
}

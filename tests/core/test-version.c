/* The conversion between format versions, on a schema of its own. */

#include "pb-games.h"
#include "pb-version.h"
#include "support.h"

static const PbParam goal_params[] = {
  { .key = "count", .type = PB_PARAM_INT },
  { .key = "need", .type = PB_PARAM_INT, .flags = PB_PARAM_SINCE_VERSION_2 },
  { NULL },
};

static const PbParam params[] = {
  { .key = "moves", .type = PB_PARAM_INT },
  { .key = "gravity",
    .type = PB_PARAM_TEXT,
    .flags = PB_PARAM_SINCE_VERSION_2,
    .fallback_text = "through" },
  { .key = "supply",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_SINCE_VERSION_2,
    .fields = goal_params },
  { .key = "goals",
    .type = PB_PARAM_LIST,
    .item = &(const PbParam){ .type = PB_PARAM_RECORD, .fields = goal_params } },
  { NULL },
};

static void
test_own_data_is_set_aside (void)
{
  g_autoptr (JsonNode) old = test_json (
    "{'Gravity': 9.8, 'moves': 5, 'v1:gravity': 1, 'v1:moves': 2,"
    "'goals': [{'count': 1}, {'need': 'gold'}], 'x': {'gravity': 3}}");
  g_autoptr (JsonNode) held = pb_data_from_version_1 (params, old);
  g_autoptr (JsonNode) back = pb_data_to_version_1 (params, held);
  g_autofree char *old_text = pb_json_write (old);
  g_autofree char *back_text = pb_json_write (back);

  test_assert_json (held, "",
                    "{'v1:Gravity': 9.8, 'moves': 5, 'v1:v1:gravity': 1, 'v1:moves': 2,"
                    "'goals': [{'count': 1}, {'v1:need': 'gold'}], 'x': {'gravity': 3}}");
  g_assert_false (pb_data_needs_version_2 (params, held));
  g_assert_cmpstr (back_text, ==, old_text);
}

static void
test_defaults_need_no_version (void)
{
  g_autoptr (JsonNode) data = test_json (
    "{'gravity': 'through', 'supply': {'count': 0}, 'goals': [{'count': 1, 'need': 0}]}");
  g_autoptr (JsonNode) older = pb_data_to_version_1 (params, data);
  g_autoptr (JsonNode) played = pb_params_dup_gameplay (params, data);

  g_assert_false (pb_data_needs_version_2 (params, data));
  test_assert_json (older, "", "{'goals': [{'count': 1}]}");
  test_assert_json (played, "", "{'moves': 0, 'goals': [{'count': 1}]}");
}

static void
test_mechanics_need_version_2 (void)
{
  static const char *const texts[] = { "{'gravity': 'slide'}", "{'supply': {'count': 2}}",
                                       "{'supply': {'mine': 1}}", "{'goals': [{}, {'need': 3}]}" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (JsonNode) data = test_json ("%s", texts[i]);

      g_assert_true (pb_data_needs_version_2 (params, data));
    }
}

static void
test_defaults_in_any_spelling (void)
{
  static const struct
  {
    const char *keys;
    int version;
  } cases[] = {
    { "'direction': null, 'link': null, 'twoHeaded': null", 1 },
    { "'Direction': 'AUTO', 'link': '-1', 'twoheaded': 'false'", 1 },
    { "'Direction': 'UP'", 2 },
    { "'link': '0'", 2 },
    { "'twoheaded': 'true'", 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (pb_games_find (pb_games, "path"),
                                              "{'paths': [{'points': [[0, 0], [1, 0]], %s}]}",
                                              cases[i].keys);

      g_assert_cmpint (pb_level_get_version (level), ==, cases[i].version);
    }
}

/* It is a key of the game's own there, and `check --strict` has always passed it. */
static void
test_no_typo_for_a_later_key (void)
{
  for (int version = 1; version <= 2; version++)
    {
      g_autofree char *text = g_strdup_printf (
        "{'version': %d, 'game': 'match3', 'levels': [{'data': {'board': ['RGT', 'GRV', 'RTG'], "
        "'time_limit': 5}}]}",
        version);
      g_autoptr (PbPack) pack = test_pack (text, NULL);
      g_autoptr (PbProblems) problems = pb_level_check (pb_pack_get_level (pack, 0));
      int n_typos = 0;

      for (guint i = 0; i < problems->len; i++)
        n_typos += g_str_equal (((PbProblem *) problems->pdata[i])->code, "unknown-key");
      g_assert_cmpint (n_typos, ==, version == 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/version/own-data-is-set-aside", test_own_data_is_set_aside);
  g_test_add_func ("/version/defaults-need-no-version", test_defaults_need_no_version);
  g_test_add_func ("/version/defaults-in-any-spelling", test_defaults_in_any_spelling);
  g_test_add_func ("/version/mechanics-need-version-2", test_mechanics_need_version_2);
  g_test_add_func ("/version/no-typo-for-a-later-key", test_no_typo_for_a_later_key);
  return g_test_run ();
}

/* The JSON guard, the canonical writer, and numbers as people type them. */

#include "pb-error.h"
#include "pb-json-parse.h"
#include "pb-text.h"
#include "support.h"

#include <locale.h>

static void
test_refusals_give_the_place (void)
{
  static const char *const cases[][2] = {
    { "", "line 1, column 1" },
    { "[1 2]", "line 1, column 4" },
    { "[\n  \"é\" x]", "line 2, column 7" },
    { "{\"a\": 1, \"\\u0061\": 2}", "line 1, column 10" },
    { "{a: 1}", "column 2" },
    { "['a']", "column 2" },
    { "[,]", "column 2" },
    { "[01]", "column 2" },
    { "[1.]", "column 4" },
    { "[0x10]", "column 3" },
    { "[NaN]", "column 2" },
    { "[1e999]", "column 2" },
    { "[9223372036854775808]", "column 2" },
    { "[\"\\q\"]", "column 3" },
    { "[\"\\u0000\"]", "column 3" },
    { "[\"\\ud800\"]", "column 3" },
    { "[\"a\nb\"]", "column 4" },
    { "[1] 2", "column 5" },
    { "[1 /* open", "column 4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_json_parse (cases[i][0], &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_values_come_back (void)
{
  static const char *const cases[][2] = {
    { "[0.2, 0.1, -0.75, 0.30000000000000004, 0.6000000238418579]" },
    { "[9223372036854775807, -9223372036854775808, 9007199254740993]" },
    { "[1e+20, 1e-07, -1.5e+300]" },
    { "[3.0, 1E2, 1e+2, -0, -0.0, 0e0, 25e-1]", "[3, 100, 100, 0, 0, 0, 2.5]" },
    { "{\"\": null, \"b\": true, \"a\": [{}, []]}" },
    { "[\"\\\\ \\\" \\n \\u001f 关 🎈\", \"\", \"// /* */\"]" },
    { "[\"\\ud83c\\udf88\\u00e9\\/\\b\\f\"]", "[\"🎈é/\\u0008\\u000c\"]" },
    { "[\"\\uffff\\ufffe\\udbff\\udfff\"]", "[\"\xef\xbf\xbf\xef\xbf\xbe\xf4\x8f\xbf\xbf\"]" },
    { "// note\n[1, /* two */ {\"a\": 2,},]", "[1, {\"a\": 2}]" },
    { "7" },
    { "null" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) json = pb_json_parse (cases[i][0], &error);
      g_autofree char *text = NULL;

      g_assert_no_error (error);
      text = pb_json_write_line (json);
      g_assert_cmpstr (text, ==, cases[i][1] != NULL ? cases[i][1] : cases[i][0]);
    }
}

static char *
nest (int depth)
{
  g_autofree char *open = g_strnfill (depth, '[');
  g_autofree char *close = g_strnfill (depth, ']');

  return g_strconcat (open, close, NULL);
}

static void
test_depth_limit (void)
{
  g_autofree char *deepest = nest (64);
  g_autofree char *deeper = nest (65);
  g_autoptr (JsonNode) json = pb_json_parse (deepest, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (json);
  g_assert_null (pb_json_parse (deeper, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
  test_assert_contains (error->message, "64 levels");
}

static void
test_value_limit (void)
{
  const gsize n_numbers = 5000000;
  g_autofree char *text = g_strnfill (2 * n_numbers + 1, ',');
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < n_numbers; i++)
    text[2 * i + 1] = '0';
  text[0] = '[';
  text[2 * n_numbers] = ']';

  g_assert_null (pb_json_parse (text, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
  test_assert_contains (error->message, "5,000,000");
}

static void
test_parts (void)
{
  g_autoptr (PbGuardedJson) guarded = pb_json_guard (
    "{\"a\": {\"b\": [1]}, \"\\u0062\": [ 7 /* , */, {\"b\": [2]}, ], \"c\": 3}", "/b", NULL);
  g_autoptr (JsonNode) frame = pb_json_parse_frame (guarded, NULL);
  g_autoptr (JsonNode) first = pb_json_parse_entry (guarded, 0, NULL);
  g_autoptr (JsonNode) second = pb_json_parse_entry (guarded, 1, NULL);

  g_assert_cmpuint (guarded->entries->len, ==, 2);
  test_assert_json (frame, "", "{'a': {'b': [1]}, 'b': [], 'c': 3}");
  test_assert_json (first, "", "7");
  test_assert_json (second, "", "{'b': [2]}");
  g_assert_null (pb_json_parse_abridged (guarded));
}

/* Of @length entries: zeros, and then @tail. */
static char *
dup_list (int length, const char *tail, int n_in_tail)
{
  GString *text = g_string_new ("[");

  for (int i = n_in_tail; i < length; i++)
    g_string_append (text, "0,");
  g_string_append_printf (text, "%s]", tail);
  return g_string_free (text, FALSE);
}

static void
test_abridged_lists_in_lists (void)
{
  g_autofree char *skipped = dup_list (600000, "1", 1);
  g_autofree char *last = dup_list (20003, "2, 3", 2);
  g_autofree char *tail = g_strconcat (skipped, ",", last, NULL);
  g_autofree char *text = dup_list (20005, tail, 2);
  g_autoptr (PbGuardedJson) guarded = pb_json_guard (text, NULL, NULL);
  g_autoptr (JsonNode) json = pb_json_parse_abridged (guarded);

  g_assert_cmpuint (pb_json_length (json), ==, 20005);
  g_assert_cmpuint (pb_json_length (pb_json_at (json, 20004)), ==, 20003);
  test_assert_json (json, "20003", "0");
  test_assert_json (json, "20004.20000", "0");
  test_assert_json (json, "20004.20001", "2");
  test_assert_json (json, "20004.20002", "3");
}

static void
test_abridged_keeps_greatest (void)
{
  g_autofree char *text = dup_list (600000,
                                    "[9, 1], {\"a\\\",]\": [2, \"1e1\"]}, [-50, 3], [4, 4] , 0", 5);
  g_autoptr (PbGuardedJson) guarded = pb_json_guard (text, NULL, NULL);
  g_autoptr (JsonNode) json = pb_json_parse_abridged (guarded);

  g_assert_cmpuint (pb_json_length (json), ==, 600000);
  test_assert_json (json, "599995", "[9, 1]");
  g_assert_true (JSON_NODE_HOLDS_OBJECT (pb_json_at (json, 599996)));
  test_assert_json (json, "599997", "0");
  test_assert_json (json, "599998", "0");
}

static void
test_a_row_or_path_a_line (void)
{
  g_autoptr (JsonNode) json = test_json (
    "{'board': ['RT', 'GV'], 'paths': [{'points': [[0, 1], [2, 1]]}], 'band': [0.2, 0.5]}");
  g_autofree char *text = pb_json_write (json);

  g_assert_cmpstr (text, ==,
                   "{\n"
                   "  \"board\": [\n"
                   "    \"RT\",\n"
                   "    \"GV\"\n"
                   "  ],\n"
                   "  \"paths\": [\n"
                   "    {\"points\": [[0, 1], [2, 1]]}\n"
                   "  ],\n"
                   "  \"band\": [0.2, 0.5]\n"
                   "}\n");
}

static void
test_only_objects_have_members (void)
{
  g_autoptr (JsonNode) object = pb_json_object ();
  g_autoptr (JsonNode) array = pb_json_cell ((PbCell){ 1, 2 });
  JsonNode *others[] = { NULL, array, pb_json_at (array, 0) };

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      PbJsonMembers members = pb_json_members (others[i]);
      JsonNode *value;

      g_assert_false (pb_json_next (&members, NULL, &value));
      pb_json_merge (object, others[i], NULL);
      g_assert_cmpuint (json_object_get_size (json_node_get_object (object)), ==, 0);
    }
}

static void
test_with (void)
{
  static const char *const cases[][3] = {
    { "a.0.b", "2", "{'a': [{'b': 2}]}" },
    { "a.9", "2", "{'a': [{'b': 1}, 2]}" },
    { "c.d", "2", "{'a': [{'b': 1}], 'c': {'d': 2}}" },
    { "a.0", NULL, "{'a': []}" },
    { "c.d", NULL, "{'a': [{'b': 1}]}" },
    { "a.1.b", NULL, "{'a': [{'b': 1}]}" },
  };
  g_autoptr (JsonNode) json = test_json ("{'a': [{'b': 1}]}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonNode) changed = pb_json_with (
        json, cases[i][0], cases[i][1] != NULL ? test_json ("%s", cases[i][1]) : NULL);

      test_assert_json (changed, "", cases[i][2]);
      test_assert_json (json, "", "{'a': [{'b': 1}]}");
    }
}

static void
assert_decimals (void)
{
  g_autoptr (JsonNode) json = test_json ("[0.75]");
  g_autofree char *text = pb_json_write_line (json);
  double number;

  g_assert_cmpstr (text, ==, "[0.75]");
  g_assert_true (pb_text_parse_number ("0,75", &number));
  g_assert_cmpfloat (number, ==, 0.75);
  g_assert_true (pb_text_parse_number (" 0.75 ", &number));
  g_assert_cmpfloat (number, ==, 0.75);
  g_assert_false (pb_text_parse_number ("1,000", &number));
  g_assert_false (pb_text_parse_number ("inf", &number));
}

static void
test_decimals (void)
{
  assert_decimals ();
}

static void
test_decimals_in_german (void)
{
  if (setlocale (LC_NUMERIC, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("the locale de_DE.UTF-8 is not installed");
      return;
    }

  assert_decimals ();
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));
}

/* The leak checker fails this if a reference is left over. */
static void
test_set_same_member (void)
{
  g_autoptr (JsonNode) object = pb_json_object ();
  JsonNode *value = pb_json_set (object, "a", pb_json_int (7));

  pb_json_set (object, "a", json_node_ref (value));
  g_assert_cmpint (json_node_get_int (pb_json_get (object, "a")), ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/refusals-give-the-place", test_refusals_give_the_place);
  g_test_add_func ("/json/values-come-back", test_values_come_back);
  g_test_add_func ("/json/depth-limit", test_depth_limit);
  g_test_add_func ("/json/value-limit", test_value_limit);
  g_test_add_func ("/json/parts", test_parts);
  g_test_add_func ("/json/abridged-keeps-greatest", test_abridged_keeps_greatest);
  g_test_add_func ("/json/abridged-lists-in-lists", test_abridged_lists_in_lists);
  g_test_add_func ("/json/a-row-or-path-a-line", test_a_row_or_path_a_line);
  g_test_add_func ("/json/only-objects-have-members", test_only_objects_have_members);
  g_test_add_func ("/json/with", test_with);
  g_test_add_func ("/json/set-same-member", test_set_same_member);
  g_test_add_func ("/json/decimals", test_decimals);
  g_test_add_func ("/json/decimals-in-german", test_decimals_in_german);
  return g_test_run ();
}

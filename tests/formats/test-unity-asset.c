/* Reading Unity's assets, and rewriting them. In JSON, ` stands for ". */

#include "pb-error.h"
#include "pb-unity-asset.h"
#include "random-json.h"

#include <string.h>

#define N_SEEDS 400
#define N_EDITS 5

#define DIRECTIVES "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
#define HEAD DIRECTIVES "--- !u!114 &11400000\nMonoBehaviour:\n"
#define SECOND_HEAD "--- !u!114 &-42\nMonoBehaviour:\n"

/* The fields of one object. */
typedef struct
{
  const char *name;
  const char *text;
  const char *json;
  const char *expected; /* NULL if the text says just what the JSON does */
} Case;

static const Case cases[] = {
  { "read-fields",
    "  m_Script: {fileID: 11500000, guid: 0000000000000000e000000000000000,\n    type: 3}\n"
    "  m_Name: Level #3\n  m_EditorClassIdentifier: \n  speed: 1e-05\n  rows:\n  - cells:\n"
    "    - {x: -1, y: 0.5}\n  - cells: []\n",
    "{`m_Script`: {`fileID`: 11500000, `guid`: `0000000000000000e000000000000000`, `type`: 3},"
    "`m_Name`: `Level #3`, `m_EditorClassIdentifier`: ``, `speed`: 0.00001,"
    "`rows`: [{`cells`: [{`x`: -1, `y`: 0.5}]}, {`cells`: []}]}" },
  { "read-digits",
    "  a: 0100000002000000\n  b: 1000000002000000\n  c: 12345678901234567890123456789012\n"
    "  d: 007\n  e: 1.10\n  f: 12e45678\n  g: 8926484042661614526\n",
    "{`a`: `0100000002000000`, `b`: `1000000002000000`, `c`: `12345678901234567890123456789012`,"
    "`d`: `007`, `e`: `1.10`, `f`: `12e45678`, `g`: 8926484042661614526}" },
  { "one-value", "  a: 1e-05\n  b:   2  \n  c: 'x'\n", "{`a`: 0.00001, `b`: 3, `c`: `x`}",
    "  a: 1e-05\n  b:   3  \n  c: 'x'\n" },
  { "flow-map", "  a: {x: -0, y: 2,\n    z: 3}\n", "{`a`: {`x`: 0, `y`: 5, `z`: 3, `w`: `a, b`}}",
    "  a: {x: -0, y: 5,\n    z: 3, w: 'a, b'}\n" },
  { "packed", "  grid: 0100000002000000\n", "{`grid`: `1000000002000000`}",
    "  grid: 1000000002000000\n" },
  { "list-grows", "  rows:\n  - cells:\n    - {u: 1}\n    n: 1\n  z: 0\n",
    "{`rows`: [{`cells`: [{`u`: 1}, {`u`: 2}], `n`: 1}, {`cells`: [{`u`: 3}], `n`: 2}], `z`: 0}",
    "  rows:\n  - cells:\n    - {u: 1}\n    - {u: 2}\n    n: 1\n  - cells:\n    - {u: 3}\n"
    "    n: 2\n  z: 0\n" },
  { "list-shrinks", "  a:\n  - 'x'\n  - 'y'\n  - 'z'\n", "{`a`: [`z`, `y`]}",
    "  a:\n  - 'z'\n  - 'y'\n" },
  { "list-empties", "  a:\n  - b:\n    - 1\n    c: 2\n", "{`a`: [{`b`: [], `c`: 2}]}",
    "  a:\n  - b: []\n    c: 2\n" },
  { "list-fills", "  a: []\n  b: []\n", "{`a`: [{`x`: 1, `y`: 2}], `b`: [{`n`: 1, `m`: [`p`]}]}",
    "  a:\n  - {x: 1, y: 2}\n  b:\n  - n: 1\n    m:\n    - p\n" },
  { "own-type-like-sibling", "  a:\n  - x: 1\n    y: 2\n",
    "{`a`: [{`x`: 1, `y`: 2}, {`x`: 3, `y`: 4}]}",
    "  a:\n  - x: 1\n    y: 2\n  - x: 3\n    y: 4\n" },
  { "first-field-goes", "  a:\n  - b: 1\n    c: 2\n", "{`a`: [{`c`: 2, `d`: {`e`: 3}}]}",
    "  a:\n  - c: 2\n    d:\n      e: 3\n" },
  { "empty-values", "  a: \n  b:\n  c: x\n  d:\n", "{`a`: `p`, `b`: 1, `c`: ``, `d`: ``}",
    "  a: p\n  b: 1\n  c: \n  d:\n" },
  { "flags-and-null", "  a: 1\n  b: 1\n  c: x\n  d: {fileID: 5, guid: ab, type: 2}\n",
    "{`a`: true, `b`: false, `c`: null, `d`: null}", "  a: 1\n  b: 0\n  c: \n  d: {fileID: 0}\n" },
  { "quotes", "  a:\n  - x\n",
    "{`a`: [`12`, `no`, `a: b`, `it's`, `'s`, ` a`, `#1`, `-`, `?..?`, `é中🐸`, `a\\n\\`b`]}",
    "  a:\n  - '12'\n  - 'no'\n  - 'a: b'\n  - it's\n  - '''s'\n  - ' a'\n  - '#1'\n  - '-'\n"
    "  - ?..?\n  - \"\\xE9\\u4E2D\\U0001F438\"\n  - \"a\\n\\\"b\"\n" },
  { "long-text", "  a: 'one\n\n    two\n\n'\n  b: three\n    four\n  c: 1\n",
    "{`a`: `x`, `b`: `three four`, `c`: 2}", "  a: x\n  b: three\n    four\n  c: 2\n" },
  { "comments", "  a: 1 # one\n\n  # two\n  b: 2 # two\n", "{`a`: `x`, `b`: 3}",
    "  a: 'x' # one\n\n  # two\n  b: 3 # two\n" },
};

static JsonNode *
parse_json (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "`", '"');

  return pb_json_parse (json, NULL);
}

/* Takes @fields. */
static JsonNode *
new_object (JsonNode *fields)
{
  JsonNode *object = pb_json_object ();

  pb_json_set (object, "MonoBehaviour", fields);
  return object;
}

static char *
make_asset (const char *fields, const char *newline)
{
  GString *text = g_string_append (g_string_new (HEAD), fields);

  g_string_replace (text, "\n", newline, 0);
  return g_string_free (text, FALSE);
}

static void
check_case (const Case *c, const char *newline)
{
  g_autofree char *text = make_asset (c->text, newline);
  g_autofree char *expected = make_asset (c->expected != NULL ? c->expected : c->text, newline);
  g_autoptr (JsonNode) json = new_object (parse_json (c->json));
  g_autoptr (JsonNode) parsed = pb_unity_asset_parse (text, NULL);
  g_autofree char *result = pb_unity_asset_rewrite (text, json, NULL);

  if (c->expected == NULL)
    assert_same_tree (parsed, json, text);
  g_assert_cmpstr (result, ==, expected);
}

static void
test_case (gconstpointer c)
{
  check_case (c, "\n");
  check_case (c, "\r\n");
}

static void
test_recognise (void)
{
  g_assert_true (pb_unity_asset_recognise (HEAD));
  g_assert_true (pb_unity_asset_recognise (SECOND_HEAD));
  g_assert_false (pb_unity_asset_recognise (""));
  g_assert_false (pb_unity_asset_recognise ("%YAML 1.1\n---\na: 1\n"));
  g_assert_false (pb_unity_asset_recognise ("{\"a\": \"--- !u!114\"}"));
}

static void
test_several_objects (void)
{
  const char *text = HEAD "  a: 1\n" SECOND_HEAD "  a: 2";
  g_autoptr (JsonNode) expected = parse_json (
    "[{`MonoBehaviour`: {`a`: 1}}, {`MonoBehaviour`: {`a`: 2}}]");
  g_autoptr (JsonNode) parsed = pb_unity_asset_parse (text, NULL);
  g_autoptr (JsonNode) edited = pb_json_with (expected, "1.MonoBehaviour.b", pb_json_int (3));
  g_autofree char *result = pb_unity_asset_rewrite (text, edited, NULL);

  assert_same_tree (parsed, expected, text);
  g_assert_cmpstr (result, ==, HEAD "  a: 1\n" SECOND_HEAD "  a: 2\n  b: 3");
}

static void
assert_unreadable (const char *text, int code, const char *start)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pb_unity_asset_parse (text, &error));
  g_assert_error (error, PB_ERROR, code);
  g_assert_true (g_str_has_prefix (error->message, start));
}

static void
test_unreadable (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat (HEAD "  a: ", brackets, NULL);

  assert_unreadable ("a: 1\n", PB_ERROR_FORMAT, "line 1, column 1");
  assert_unreadable (DIRECTIVES "--- !u!114 &1\n", PB_ERROR_INVALID, "line 3, column 1");
  assert_unreadable (HEAD "  a: {x: 1\n", PB_ERROR_INVALID, "line 5, column 6");
  assert_unreadable (HEAD "  a: 1\n  a: 2\n", PB_ERROR_INVALID, "line 6, column 3");
  assert_unreadable (HEAD "  a: 1\nb: 2\n", PB_ERROR_INVALID, "line 6, column 1");
  assert_unreadable (deep, PB_ERROR_LIMIT, "line 5");
}

static void
test_unwritable (void)
{
  static const char *const trees[] = {
    "1",
    "{`GameObject`: {`a`: 1}}",
    "{`MonoBehaviour`: {`a`: 1}, `b`: 2}",
    "[{`MonoBehaviour`: {`a`: 1}}, {`MonoBehaviour`: {`a`: 1}}]",
    "{`MonoBehaviour`: {`a: b`: 1}}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (trees); i++)
    {
      g_autoptr (JsonNode) json = parse_json (trees[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_unity_asset_rewrite (HEAD "  a: 1\n", json, &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_INVALID);
    }
}

/* Each edit is made in the text that the one before gave, starting from one of the cases. */
static void
test_random_edits (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autofree char *text = make_asset (cases[seed % G_N_ELEMENTS (cases)].text, "\n");

      for (int i = 0; i < N_EDITS; i++)
        {
          g_autoptr (JsonNode) json = pb_unity_asset_parse (text, NULL);
          g_autoptr (JsonNode) edited = new_object (
            random_json_edit (rand, pb_json_get (json, "MonoBehaviour"), TRUE));
          g_autofree char *same = pb_unity_asset_rewrite (text, json, NULL);
          g_autofree char *old_text = g_steal_pointer (&text);
          g_autoptr (JsonNode) read_back = NULL;
          g_autoptr (GError) error = NULL;

          g_assert_cmpstr (same, ==, old_text);
          text = pb_unity_asset_rewrite (old_text, edited, &error);
          g_assert_no_error (error);
          read_back = pb_unity_asset_parse (text, NULL);
          assert_same_tree (read_back, edited, text);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/unity-asset/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/unity-asset/recognise", test_recognise);
  g_test_add_func ("/unity-asset/several-objects", test_several_objects);
  g_test_add_func ("/unity-asset/unreadable", test_unreadable);
  g_test_add_func ("/unity-asset/unwritable", test_unwritable);
  g_test_add_func ("/unity-asset/random-edits", test_random_edits);
  return g_test_run ();
}

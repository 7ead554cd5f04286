/* Files as people and their tools write them give what the clean file gives, in every game. */

#include "pb-error.h"
#include "pb-text.h"
#include "support.h"

#include <string.h>

#define ODD_NAME "a\\b \"c\"\n\x1f 关卡 🎈"
#define MARKUP_NAME "<b>&amp; </svg>\x1b[2J\xc2\x9b\xe2\x80\xae\xe2\x80\xac"

typedef enum
{
  HABIT_CAPITAL_KEYS = 1 << 0,
  HABIT_SMALL_LETTERS = 1 << 1,
  HABIT_QUOTED_NUMBERS = 1 << 2, /* with a decimal comma */
  HABIT_POINT_ZERO = 1 << 3,
  HABIT_TRAILING_COMMAS = 1 << 4,
  HABIT_COMMENTS = 1 << 5,
  N_HABITS = 6,
} Habits;

static void
append_scalar (GString *out, JsonNode *node, const char *key, Habits habits)
{
  static const char *const letter_keys[] = { "board", "map",   "queues",   "colors",
                                             "tile",  "locks", "sequence", NULL };
  g_autofree char *text = pb_json_write_line (node);
  g_autofree char *small = g_ascii_strdown (text, -1);

  if (pb_json_is_number (node) && (habits & HABIT_QUOTED_NUMBERS))
    g_string_append_printf (out, "\"%s\"", g_strdelimit (text, ".", ','));
  else if (pb_json_is_number (node) && (habits & HABIT_POINT_ZERO) && strchr (text, '.') == NULL)
    g_string_append_printf (out, "%s.0", text);
  else
    g_string_append (
      out, (habits & HABIT_SMALL_LETTERS) && g_strv_contains (letter_keys, key) ? small : text);
}

static void
append_node (GString *out, JsonNode *node, const char *key, Habits habits)
{
  PbJsonMembers members = pb_json_members (node);
  const char *name;
  JsonNode *value;

  if (!JSON_NODE_HOLDS_OBJECT (node) && !JSON_NODE_HOLDS_ARRAY (node))
    {
      append_scalar (out, node, key, habits);
      return;
    }

  g_string_append (out, habits & HABIT_COMMENTS ? "/* a */ // b\n" : "");
  g_string_append_c (out, JSON_NODE_HOLDS_ARRAY (node) ? '[' : '{');
  for (guint i = 0; i < pb_json_length (node); i++)
    {
      append_node (out, pb_json_at (node, i), key, habits);
      g_string_append_c (out, ',');
    }
  while (pb_json_next (&members, &name, &value))
    {
      /* Keys that Playbench does not know, such as an arrow's id, keep their spelling. */
      gboolean is_kept = g_str_equal (key, "arrows") && g_str_equal (name, "id");
      g_autofree char *capitals = g_ascii_strup (name, -1);

      g_string_append_printf (
        out, "\n\"%s\":", (habits & HABIT_CAPITAL_KEYS) && !is_kept ? capitals : name);
      append_node (out, value, name, habits);
      g_string_append_c (out, ',');
    }
  if (out->str[out->len - 1] == ',' && !(habits & HABIT_TRAILING_COMMAS))
    g_string_truncate (out, out->len - 1);
  g_string_append_c (out, JSON_NODE_HOLDS_ARRAY (node) ? ']' : '}');
}

static char *
read_seed (const char *name)
{
  g_autofree char *relative = g_strconcat ("tests/fuzz/corpus/", name, NULL);
  g_autofree char *path = test_source_path (relative);

  return test_read_file (path);
}

/* A pack of one level that sets most of the game's keys. */
static JsonNode *
load_seed (const PbGame *game)
{
  g_autofree char *name = g_strdup_printf ("pack/%s.json", game->id);
  g_autofree char *text = read_seed (name);

  return pb_json_parse (text, NULL);
}

static PbImport *
open_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  PbImport *import = pb_import_text (pb_games, text, NULL, &error);

  g_assert_no_error (error);
  return import;
}

static PbImport *
open_json (JsonNode *json)
{
  g_autofree char *text = pb_json_write (json);

  return open_text (text);
}

static void
assert_refused (const char *text, const char *place, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pb_import_text (pb_games, text, NULL, &error));
  test_assert_contains (error->message, place);
  test_assert_contains (error->message, cause);
}

static char *
join_remarks (const PbImport *import)
{
  return pb_text_join (import->remarks, G_MAXUINT);
}

/* The saved text, but with the tests' results in place of the tests, which are kept as written. */
static char *
describe (const PbImport *import)
{
  g_autoptr (JsonNode) json = pb_pack_to_json (import->pack);
  PbLevel *level = pb_pack_get_level (import->pack, 0);
  g_autofree char *failure = pb_level_count_tests (level) > 0
                               ? pb_test_run (level, pb_level_get_test (level, 0))
                               : NULL;
  g_autoptr (JsonNode) judged = pb_json_with (json, "levels.0.tests", pb_json_string (failure));

  return pb_json_write (judged);
}

static void
assert_same_pack (const char *text, const char *clean_text)
{
  g_autoptr (PbImport) clean = open_text (clean_text);
  g_autoptr (PbImport) import = open_text (text);
  g_autofree char *expected = describe (clean);
  g_autofree char *actual = describe (import);

  g_assert_cmpstr (actual, ==, expected);
}

static void
assert_habits_change_nothing (JsonNode *json)
{
  g_autofree char *clean = pb_json_write (json);

  for (int i = 0; i <= N_HABITS; i++)
    {
      Habits habits = i < N_HABITS ? 1 << i : (1 << N_HABITS) - 1;
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (PbImport) import = NULL;
      g_autofree char *remarks = NULL;

      append_node (text, json, "", habits);
      assert_same_pack (text->str, clean);
      import = open_text (text->str);
      remarks = join_remarks (import);
      g_assert_cmpint (strstr (remarks, "Saving drops them") != NULL, ==,
                       (habits & HABIT_COMMENTS) != 0);
    }
}

static void
test_habits (gconstpointer game)
{
  g_autoptr (JsonNode) json = load_seed (game);

  assert_habits_change_nothing (json);
}

static void
test_habits_in_formats (void)
{
  static const char *const seeds[] = { "raw-level/sample.json",
                                       "pgs/sample.json",
                                       "arrows-cells/sample.json",
                                       "arrows-head-first/sample.json",
                                       "arrows-unity-points/sample.json",
                                       "level-config/sample.json",
                                       "tiled/array.json" };

  for (guint i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      g_autofree char *text = read_seed (seeds[i]);
      g_autoptr (JsonNode) json = pb_json_parse (text, NULL);

      assert_habits_change_nothing (json);
    }
}

static void
test_byte_order_mark (gconstpointer game)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autoptr (JsonNode) json = load_seed (game);
  g_autofree char *clean = pb_json_write (json);

  for (guint i = 0; i < 4 * G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GString) text = g_string_new (i & 1 ? "\xef\xbb\xbf" : "");
      g_autofree char *bytes = NULL;
      g_autofree char *decoded = NULL;
      gsize length;

      g_string_append (text, clean);
      if (i & 2)
        g_string_replace (text, "\n", "\r\n", 0);
      bytes = g_convert (text->str, -1, encodings[i / 4], "UTF-8", NULL, &length, NULL);
      decoded = pb_text_decode (bytes, length, NULL);
      assert_same_pack (decoded, clean);
    }
}

static char *
save_with_name (const PbGame *game, const char *name)
{
  g_autoptr (JsonNode) json = load_seed (game);
  g_autoptr (PbImport) import = open_json (json);
  g_autoptr (PbLevel) named = pb_level_with_text (pb_pack_get_level (import->pack, 0), "name",
                                                  name);
  g_autoptr (PbLevel) noted = pb_level_with_text (named, "notes", name);
  g_autoptr (PbLevel) level = pb_level_with_text (noted, "id", name);
  g_autoptr (PbPack) pack = pb_pack_with_level (import->pack, 0, level);

  return pb_pack_write (pack, NULL);
}

static void
test_backslash_in_a_name (gconstpointer game)
{
  g_autofree char *text = save_with_name (game, ODD_NAME);
  g_autoptr (PbImport) import = open_text (text);

  test_assert_contains (text, "\"name\": \"a\\\\b \\\"c\\\"\\n\\u001f 关卡 🎈\"");
  g_assert_cmpstr (pb_level_get_title (pb_pack_get_level (import->pack, 0)), ==, ODD_NAME);
}

static void
test_cut_at_every_byte (gconstpointer game)
{
  g_autofree char *whole = save_with_name (game, ODD_NAME);

  /* Without its last newline, the file is still whole. */
  for (gsize length = 0; length + 1 < strlen (whole); length++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = pb_text_decode (whole, length, &error);

      if (text != NULL)
        g_assert_null (pb_import_text (pb_games, text, NULL, &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_SYNTAX);
      test_assert_contains (error->message, ", column ");
    }
}

static void
test_short_decimals (gconstpointer game)
{
  g_autoptr (JsonNode) seed = load_seed (game);
  g_autoptr (JsonNode) json = pb_json_with (seed, "levels.0.data.mine",
                                            test_json ("[0.1, 0.2, 1.005]"));
  g_autoptr (PbImport) import = open_json (json);
  g_autofree char *text = pb_pack_write (import->pack, NULL);

  test_assert_contains (text, "[0.2, 0.5]");
  test_assert_contains (text, "[0.1, 0.2, 1.005]");
  g_assert_false (g_regex_match_simple ("\\.[0-9]{4}", text, 0, 0));
}

/* Gives every object the key "custom", and lists the dotted keys of those. */
static void
plant_keys (JsonNode *node, const char *prefix, GPtrArray *keys)
{
  PbJsonMembers members = pb_json_members (node);
  const char *name;
  JsonNode *value;

  for (guint i = 0; i < pb_json_length (node); i++)
    {
      g_autofree char *inner = g_strdup_printf ("%s%u.", prefix, i);

      plant_keys (pb_json_at (node, i), inner, keys);
    }
  while (pb_json_next (&members, &name, &value))
    {
      g_autofree char *inner = g_strconcat (prefix, name, ".", NULL);

      plant_keys (value, inner, keys);
    }
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      pb_json_set (node, "custom", test_json ("{'a': [1, null], 'A': 0.2}"));
      g_ptr_array_add (keys, g_strconcat (prefix, "custom", NULL));
    }
}

static void
test_unknown_keys_survive (gconstpointer game)
{
  g_autoptr (JsonNode) json = load_seed (game);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PbEditSession) session = pb_edit_session_new (pb_game_get_editor (game));
  g_autoptr (PbImport) import = NULL;
  g_autoptr (PbPack) edited = NULL;
  g_autoptr (JsonNode) saved = NULL;
  g_autofree char *text = NULL;

  plant_keys (json, "", keys);
  import = open_json (json);
  pb_edit_session_set_level (session, pb_pack_get_level (import->pack, 0));
  g_assert_true (test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL)));
  edited = pb_pack_with_level (import->pack, 0, pb_edit_session_get_level (session));
  text = pb_pack_write (edited, NULL);
  saved = pb_json_parse (text, NULL);

  for (guint i = 0; i < keys->len; i++)
    test_assert_json (saved, keys->pdata[i], "{'a': [1, null], 'A': 0.2}");
}

/* Each key of the data in turn, beside its twin in capitals, and then with a letter too many. */
static void
test_misspelt_data_keys (gconstpointer game)
{
  g_autoptr (JsonNode) seed = load_seed (game);
  PbJsonMembers members = pb_json_members (pb_json_lookup (seed, "levels.0.data"));
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    {
      g_autofree char *capitals = g_ascii_strup (key, -1);
      g_autofree char *twin = g_strconcat ("levels.0.data.", capitals, NULL);
      g_autoptr (JsonNode) doubled = pb_json_with (seed, twin, json_node_ref (value));
      g_autofree char *doubled_text = pb_json_write (doubled);
      g_autofree char *clean = pb_json_write (seed);
      g_autoptr (GString) slipped = g_string_new (clean);
      g_autofree char *right = g_strdup_printf ("\n        \"%s\":", key);
      g_autofree char *wrong = g_strdup_printf ("\n        \"%sq\":", key);
      g_autofree char *hint = g_strdup_printf ("did you mean “%s”?", key);
      g_autoptr (GError) error = NULL;
      g_autoptr (PbImport) import = NULL;
      g_autoptr (PbProblems) problems = NULL;

      assert_refused (doubled_text, "level “a”: /levels/0/data: ", capitals);

      g_assert_cmpuint (g_string_replace (slipped, right, wrong, 0), ==, 1);
      if ((import = pb_import_text (pb_games, slipped->str, NULL, &error)) == NULL)
        {
          test_assert_contains (error->message, hint);
          continue;
        }
      problems = pb_level_check (pb_pack_get_level (import->pack, 0));
      g_assert_cmpuint (problems->len, >, 0);
      test_assert_contains (((PbProblem *) problems->pdata[problems->len - 1])->message, hint);
    }
}

static void
test_did_you_mean (void)
{
  g_autoptr (JsonNode) json = test_json (
    "{'game': 'path', 'nmae': 'n', 'studio': 1, 'levels': [{'note': 'n', 'game': 1, 'date': 1,"
    " 'data': {'level_time': 3, 'lives': 2, 'live': true, 'paths': [{'points': [[0, 0], [1, 0]],"
    " 'colour': '#fff'}]}, 'tests': [{'expected': {}}]}]}");
  g_autoptr (PbImport) import = open_json (json);
  g_autoptr (PbProblems) problems = pb_level_check (pb_pack_get_level (import->pack, 0));
  g_autofree char *remarks = join_remarks (import);
  static const char *const expected[][2] = {
    { "", "“notes”" },
    { "", "“expect”" },
    { "/paths/0/colour", "“color”" },
    { "/level_time", "“levelTime”" },
  };

  g_assert_cmpstr (remarks, ==, "The key “nmae” has no effect; did you mean “name”?");
  g_assert_cmpuint (problems->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < problems->len; i++)
    {
      gboolean is_there = FALSE;

      for (guint k = 0; k < problems->len; k++)
        {
          const PbProblem *problem = problems->pdata[k];

          is_there |= problem->severity == PB_SEVERITY_WARNING
                      && g_str_equal (problem->pointer, expected[i][0])
                      && strstr (problem->message, expected[i][1]) != NULL;
        }
      g_assert_true (is_there);
    }

  assert_refused ("{\"gmae\": \"path\", \"levels\": []}", "/game", "did you mean “game”?");
  assert_refused ("{\"game\": \"path\", \"level\": []}", "/levels", "did you mean “levels”?");
}

static void
test_ambiguous (void)
{
  static const char *const cases[][3] = {
    { "{'game': 'path',\n 'game': 'path'}", "line 2, column 2", "duplicate key" },
    { "{'game': 'path', 'Game': 'path', 'levels': []}", "“game” and “Game”", "another case" },
    { "{'game': 'path', 'levels': [{'id': 'a', 'ID': 'b', 'data': {}}]}", "/levels/0", "“ID”" },
    { "{'game': 'path', 'levels': [{'data': {'lives': '1,000'}}]}", "/data/lives", "1,000" },
    { "{'game': 'path', 'levels': [{'data': {'lives': 2.5}}]}", "/data/lives", "whole number" },
    { "{'game': 'path',\r 'x': 18446744073709551617}", "line 2, column 7", "too large" },
    { "{'game': 'match3', 'levels': [{'data': {'board': ['RTG', 'TGR', 'RTG'], 'weights': {'r': 1, "
      "'R': 2}}}]}",
      "/data/weights", "“r” and “R”" },
    { "MonoBehaviour:\n  levels:\n  - lives: 1\n    Lives: 2\n", "line 4, column 5", "duplicate" },
  };
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdelimit (g_strdup (cases[i][0]), "'", '"');

      assert_refused (text, cases[i][1], cases[i][2]);
    }

  g_assert_null (pb_text_decode ("{\"name\": \"Gr\xfcn\"}", 16, &error));
  test_assert_contains (error->message, "line 1, column 13: this is not UTF-8");
  g_clear_error (&error);

  g_assert_null (pb_text_decode ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, &error));
  test_assert_contains (error->message, "this is not text");
}

static void
test_titles (void)
{
  static const char *const seeds[] = { "text/plain.txt", "thuai6-map/lines.txt" };
  static const char *const titles[] = { "\n \r\n\n", "Level 12\n", "# The garden, second try\n\n",
                                        "第一关\r\n", "Map 1\nby the level team\n" };

  for (guint i = 0; i < G_N_ELEMENTS (seeds) * G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *clean = read_seed (seeds[i % G_N_ELEMENTS (seeds)]);
      g_autofree char *text = g_strconcat (titles[i / G_N_ELEMENTS (seeds)], clean, "\n\n", NULL);

      assert_same_pack (text, clean);
    }

  /* A first row with a wrong letter is no title. */
  assert_refused ("RTYV\nTGRB\nTGVP\nBPRT\n", "position 3", "“Y”");
  assert_refused ("RTYGV\nTGRB\nTGVP\nBPRT\n", "position 3", "“Y”");
}

static void
test_pasted_and_exported (void)
{
  static const char *const cases[][4] = {
    /* A seed, what is replaced in it and by what, and a frame around the whole. */
    { "pack/path.json", "\n", "\n", "```json\n~```\n" },
    { "unity-yaml/sample.unity", "lives: 3", "Lives: \"3\"", "~" },
    { "thuai6-map/lines.txt", " ", "\",\"", "~" },
    { "thuai6-map/lines.txt", "6 ", "6.0;", "~" },
    { "text/plain.txt", "T", "\"t\",", "~" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *clean = read_seed (cases[i][0]);
      g_autoptr (GString) text = g_string_new (cases[i][3]);

      g_string_replace (text, "~", clean, 1);
      g_assert_cmpuint (g_string_replace (text, cases[i][1], cases[i][2], 0), >, 0);
      assert_same_pack (text->str, clean);
    }
}

static void
test_markup_stays_text (gconstpointer game)
{
  static const char *const commands[] = { "check", "test" };
  g_autofree char *text = save_with_name (game, MARKUP_NAME);
  g_autofree char *other = save_with_name (game, "other");
  g_autoptr (GString) flawed = g_string_new (text);
  g_autofree char *picture = test_temp_path ("a.svg");
  g_autoptr (TestCliResult) drawn = NULL;
  g_autofree char *svg = NULL;

  g_string_replace (flawed, "\"tags\"", "\"tag\"", 1);
  g_free (test_write_file ("a.json", flawed->str));
  g_free (test_write_file ("b.json", other));

  for (guint i = 0; i < 2 * G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (TestCliResult) result = test_cli (commands[i / 2], "a.json", "b.json",
                                                   i % 2 ? "--json" : NULL, NULL);

      test_assert_contains (result->out, "<b>&amp; </svg>\\u001b[2J\\u009b");
      g_assert_null (strpbrk (result->out, "\x1b\x9b"));
      g_assert_true (i % 2 || g_utf8_strchr (result->out, -1, 0x202e) == NULL);
    }

  drawn = test_cli ("render", "a.json", "-o", "a.svg", NULL);
  g_assert_cmpint (drawn->status, ==, 0);
  svg = test_read_file (picture);
  g_assert_null (strstr (svg, "<b>"));
  g_assert_null (strchr (svg, '\x1b'));
}

static void
add_for_each_game (const char *name, GTestDataFunc test)
{
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autofree char *path = g_strdup_printf ("/input/%s/%s", name, (*game)->id);

      g_test_add_data_func (path, *game, test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("habits-change-nothing", test_habits);
  add_for_each_game ("byte-order-mark", test_byte_order_mark);
  add_for_each_game ("backslash-in-a-name", test_backslash_in_a_name);
  add_for_each_game ("cut-at-every-byte", test_cut_at_every_byte);
  add_for_each_game ("short-decimals-stay-short", test_short_decimals);
  add_for_each_game ("unknown-keys-survive-at-every-depth", test_unknown_keys_survive);
  add_for_each_game ("misspelt-data-keys", test_misspelt_data_keys);
  add_for_each_game ("markup-stays-text", test_markup_stays_text);
  g_test_add_func ("/input/habits-in-formats", test_habits_in_formats);
  g_test_add_func ("/input/did-you-mean", test_did_you_mean);
  g_test_add_func ("/input/ambiguous-is-refused", test_ambiguous);
  g_test_add_func ("/input/title-above-a-map", test_titles);
  g_test_add_func ("/input/pasted-and-exported", test_pasted_and_exported);
  return g_test_run ();
}

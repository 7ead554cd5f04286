#include "pb-error.h"
#include "pb-text.h"
#include "support.h"

#include <string.h>

#define PATH_DATA(data) "{'game': 'path', 'levels': [{'data': {" data "}}]}"
#define MATCH3_DATA(data) "{'game': 'match3', 'levels': [{'data': {" data "}}]}"
#define BOARD "'board': ['RTG', 'TGR', 'RTG']"
#define ODD_NAME "a\\b \"c\"\n\x1f 关卡 🎈"

static PbPack *
read_bytes (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = pb_text_decode (bytes, length, error);
  g_autoptr (PbImport) import = text != NULL ? pb_import_text (pb_games, text, NULL, error) : NULL;

  return import != NULL ? pb_pack_ref (import->pack) : NULL;
}

static void
assert_ids (const PbPack *pack, const char *expected)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "",
                            pb_level_get_id (pb_pack_get_level (pack, i)));
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_unknown_keys_survive_an_edit (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'x': 1, 'game': 'path', 'levels': [{'x': [2], 'targetWinRate': [0.2, 0.5],"
    " 'data': {'x': {'y': null}, 'cols': 3, 'rows': 1, 'background': {'x': 4},"
    " 'paths': [{'x': 5, 'points': [[0, 0], [1, 0]]}]},"
    " 'tests': [{'x': 6, 'actions': [{'type': 'wait', 'ms': 1, 'x': 7}], 'expect': {}}]}]}",
    NULL);
  g_autoptr (PbEditSession) session = pb_edit_session_new (
    pb_game_get_editor (pb_pack_get_game (pack)));
  g_autoptr (PbLevel) level = pb_level_accept_test (pb_pack_get_level (pack, 0), 0, NULL);
  g_autoptr (PbPack) edited = NULL;
  g_autoptr (JsonNode) json = NULL;
  g_autofree char *text = NULL;

  pb_edit_session_set_level (session, level);
  g_assert_true (test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL)));
  edited = pb_pack_with_level (pack, 0, pb_edit_session_get_level (session));
  text = pb_pack_write (edited, NULL);
  json = pb_json_parse (text, NULL);

  test_assert_contains (text, "[0.2, 0.5]");
  test_assert_json (
    json, "",
    "{'format': 'playbench-pack', 'version': 1, 'x': 1, 'game': 'path', 'levels':"
    " [{'id': 'level-1', 'x': [2], 'targetWinRate': [0.2, 0.5], 'data': {'x': {'y': null},"
    " 'cols': 3, 'rows': 1, 'background': {'x': 4}, 'paths': [{'x': 5, 'points': [[2, 0], [1, "
    "0]]}]},"
    " 'tests': [{'x': 6, 'actions': [{'type': 'wait', 'ms': 1, 'x': 7}], 'expect': {'status': "
    "'playing'}}]}]}");
}

static void
test_key_order_is_fixed (void)
{
  g_autoptr (PbPack) a = test_pack (
    "{'game': 'match3', 'name': 'n', 'levels': [{'id': 'a', 'data': {" BOARD
    ", 'moves': 3, 'goals': [{'tile': 'R', 'count': 3, 'x': 1}]}}]}",
    NULL);
  g_autoptr (PbPack) b = test_pack (
    "{'levels': [{'data': {'goals': [{'x': 1, 'count': 3.0, 'tile': 'R'}], 'moves': '3', " BOARD
    "}, 'id': 'a'}], 'name': 'n', 'game': 'match3'}",
    NULL);
  g_autofree char *text_a = pb_pack_write (a, NULL);
  g_autofree char *text_b = pb_pack_write (b, NULL);

  g_assert_cmpstr (text_a, ==, text_b);
  test_assert_data (pb_pack_get_level (b, 0), "goals.0.x", "1");
}

static void
test_ids (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'game': 'path', 'levels': [{'data': {}}, {'data': {}}, {'id': 'level-2', 'data': {}}, {'id': "
    "'boss', 'data': {}}]}",
    NULL);
  PbLevel *boss = pb_pack_get_level (pack, 3);
  g_autoptr (PbPack) duplicated = pb_pack_splice (pack, 0, 0, &boss, 1);
  g_autoptr (GArray) first = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (PbPack) moved = pb_pack_move_levels (pack, g_array_set_size (first, 1), 3);

  assert_ids (pack, "level-1 level-3 level-2 boss");
  assert_ids (duplicated, "boss-2 level-1 level-3 level-2 boss");
  assert_ids (moved, "level-3 level-2 boss level-1");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "{'format': 'playbench-pack', 'version': 3, 'worlds': []}", "version 3" },
    { "{'game': 'chess', 'levels': []}", "chess" },
    { "{'game': 'path'}", "/levels" },
    { "{'levels': []}", "/game" },
    { "{'game': 'path', 'levels': [{}]}", "/levels/0/data" },
    { "{'game': 'path', 'levels': [{'id': 'a', 'data': {}}, {'id': 'a', 'data': {}}]}",
      "/levels/1" },
    { "{'game': 'path', 'levels': [{'targetWinRate': [0.5, 0.2], 'data': {}}]}", "/targetWinRate" },
    { PATH_DATA ("'cols': 129"), "128" },
    { PATH_DATA ("'lives': 'many'"), "/levels/0/data/lives" },
    { PATH_DATA ("'paths': [{'points': [[0]]}]"), "/paths/0/points/0" },
    { PATH_DATA ("'cols': 2, 'rows': 1, 'mask': ['#']"), "/mask/0" },
    { MATCH3_DATA ("'board': ['RT', 'TR']"), "3x3" },
    { MATCH3_DATA ("'board': ['RTRTRTRTRTRTRTRTR', '', '']"), "16x16" },
    { MATCH3_DATA ("'board': ['RTG', 'RT', 'RTG']"), "/board/1" },
    { MATCH3_DATA ("'board': ['RTG', 'R关G', 'RTG']"), "关" },
    { MATCH3_DATA (BOARD ", 'queues': ['R?']"), "/queues/0" },
    { MATCH3_DATA (BOARD ", 'colors': 'RRRRRRRR'"), "/colors" },
    { MATCH3_DATA (BOARD ", 'weights': [1]"), "/weights" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_pack (cases[i][0], &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_level_limit (void)
{
  g_autoptr (GString) text = g_string_new ("{'game': 'path', 'levels': [");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= 10000; i++)
    g_string_append (text, "{},");
  g_string_append (text, "]}");

  g_assert_null (test_pack (text->str, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
  test_assert_contains (error->message, "10,000");
}

static void
test_never_writes_what_it_would_refuse (void)
{
  g_autofree char *open = g_strnfill (62, '[');
  g_autofree char *close = g_strnfill (62, ']');
  g_autoptr (PbPack) pack = test_pack (PATH_DATA (""), NULL);
  g_autoptr (PbLevel) deep = pb_level_with_field (pb_pack_get_level (pack, 0), "x",
                                                  test_json ("%s%s", open, close), NULL);
  g_autoptr (PbPack) too_deep = pb_pack_with_level (pack, 0, deep);
  g_autoptr (GError) error = NULL;

  g_assert_null (pb_pack_write (too_deep, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
}

/* No level is near the limit, but together they pass it. */
static void
test_values_add_up_when_writing (void)
{
  g_autoptr (PbPack) pack = test_pack (PATH_DATA (""), NULL);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (PbLevel) heavy = NULL;
  g_autoptr (PbPack) too_many = NULL;
  g_autoptr (GError) error = NULL;
  JsonNode *zeros = pb_json_array ();

  for (int i = 0; i < 50000; i++)
    pb_json_add (zeros, pb_json_int (0));
  heavy = pb_level_with_field (pb_pack_get_level (pack, 0), "x", zeros, NULL);
  for (int i = 0; i < 100; i++)
    g_ptr_array_add (levels, heavy);
  too_many = pb_pack_with_levels (pack, levels);

  g_assert_null (pb_pack_write (too_many, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
  test_assert_contains (error->message, "5,000,000");
}

static PbImport *
import_changed (const char *text, const char *old, const char *new, GError **error)
{
  g_autoptr (GString) changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, new, 1), ==, 1);
  return pb_import_text (pb_games, changed->str, NULL, error);
}

/* A large text is read a level at a time, which must not show. */
static void
test_large_text (void)
{
  static const char *const flaws[][3] = {
    { "\"level-7\"", "\"level-3\"", "/levels/6" },
    { "\"level-7\"", "\"level-7\", \"id\": 1", "duplicate key" },
    { "\"level-7\"", "[]", "/levels/6/id" },
    { "\"levels\"", "\"levels\": [], \"levels\"", "duplicate key" },
  };
  g_autofree char *notes = g_strnfill (40000, 'n');
  g_autoptr (PbLevel) blank = pb_level_new_default (pb_games[0]);
  g_autoptr (PbLevel) level = pb_level_with_text (blank, "notes", notes);
  g_autoptr (PbPack) empty = pb_pack_new (pb_games[0]);
  g_autoptr (PbPack) pack = pb_pack_splice (
    empty, 0, 0, (PbLevel *[]){ level, level, level, level, level, level, level, level }, 8);
  g_autofree char *text = pb_pack_write (pack, NULL);
  g_autoptr (PbImport) import = pb_import_text (pb_games, text, NULL, NULL);
  g_autofree char *again = pb_pack_write (import->pack, NULL);
  g_autoptr (PbImport) commented = import_changed (text, "\"level-7\"", "\"level-7\" /* */", NULL);

  g_assert_true (import->is_pack);
  g_assert_cmpstr (again, ==, text);
  test_assert_contains (commented->remarks->pdata[0], "comments");

  for (guint i = 0; i < G_N_ELEMENTS (flaws); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import_changed (text, flaws[i][0], flaws[i][1], &error));
      test_assert_contains (error->message, flaws[i][2]);
    }
}

static char *
write_odd_pack (void)
{
  g_autoptr (PbPack) pack = test_pack (MATCH3_DATA (BOARD), NULL);
  g_autoptr (PbPack) named = pb_pack_with_name (pack, ODD_NAME);

  return pb_pack_write (named, NULL);
}

static void
test_cut_at_every_byte (void)
{
  g_autofree char *text = write_odd_pack ();

  /* Without its last newline, the file is still whole. */
  for (gsize length = 0; length + 1 < strlen (text); length++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_bytes (text, length, &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_SYNTAX);
      test_assert_contains (error->message, ", column ");
    }
}

static void
test_odd_names_in_every_encoding (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autofree char *canonical = write_odd_pack ();

  for (guint i = 0; i < 4 * G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GString) text = g_string_new (canonical);
      g_autoptr (GError) error = NULL;
      g_autoptr (PbPack) pack = NULL;
      g_autofree char *bytes = NULL;
      g_autofree char *again = NULL;
      gsize length;

      if (i & 1)
        g_string_prepend (text, "\xef\xbb\xbf");
      if (i & 2)
        g_string_replace (text, "\n", "\r\n", 0);
      bytes = g_convert (text->str, -1, encodings[i / 4], "UTF-8", NULL, &length, NULL);

      pack = read_bytes (bytes, length, &error);
      g_assert_no_error (error);
      g_assert_cmpstr (pb_pack_get_name (pack), ==, ODD_NAME);
      again = pb_pack_write (pack, NULL);
      g_assert_cmpstr (again, ==, canonical);
    }
}

/* Replaces each value below @key in turn. The pack is then refused by place, or reads and saves. */
static void
spoil_values (JsonNode *root, const char *key)
{
  static const char *const values[] = { "null", "true", "-1", "1e300", "''", "[]", "[[]]", "{}" };
  JsonNode *node = pb_json_lookup (root, key);
  g_autoptr (GList) names = JSON_NODE_HOLDS_OBJECT (node)
                              ? json_object_get_members (json_node_get_object (node))
                              : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (JsonNode) spoiled = pb_json_with (root, key, test_json ("%s", values[i]));
      g_autoptr (GError) error = NULL;
      g_autoptr (PbPack) pack = pb_pack_read (pb_games, spoiled, NULL, &error);
      g_autofree char *text = pack != NULL ? pb_pack_write (pack, NULL) : NULL;
      g_autoptr (PbPack) again = text != NULL ? test_pack (text, NULL) : NULL;
      g_autofree char *codes = NULL;

      if (pack == NULL)
        {
          test_assert_contains (error->message, "/levels/0");
          continue;
        }
      codes = test_problem_codes (pb_pack_get_level (pack, 0));
      g_assert_nonnull (codes);
      g_assert_true (pb_level_equal (pb_pack_get_level (pack, 0), pb_pack_get_level (again, 0)));
    }

  for (guint i = 0; i < pb_json_length (node) + g_list_length (names); i++)
    {
      g_autofree char *inner = names != NULL
                                 ? g_strconcat (key, ".", g_list_nth_data (names, i), NULL)
                                 : g_strdup_printf ("%s.%u", key, i);

      spoil_values (root, inner);
    }
}

static void
test_wrong_types_anywhere (void)
{
  g_autoptr (JsonNode) path = test_json (PATH_DATA (
    "'cols': 2, 'rows': 1, 'lives': 1, 'levelTime': 1, 'mask': ['##'],"
    " 'background': {'opacity': 1}, 'paths': [{'points': [[0, 0], [1, 0]], 'color': '#fff'}]"));
  g_autoptr (JsonNode) match3 = test_json (MATCH3_DATA (
    BOARD ", 'moves': 1, 'goals': [{'tile': 'R', 'count': 1}],"
          " 'queues': ['R'], 'refill': 'random', 'colors': 'RT', 'weights': {'R': 1}"));

  spoil_values (path, "levels.0");
  spoil_values (match3, "levels.0");
}

/* Random splices and moves in a pack of several chunks, against a plain array. */
static void
test_long_pack (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (7);
  g_autoptr (PbLevel) blank = pb_level_new_default (pb_games[0]);
  g_autoptr (GPtrArray) expected = pb_levels_new ();
  g_autoptr (PbPack) pack = pb_pack_new (pb_games[0]);
  g_autoptr (JsonNode) json = NULL;
  g_autofree char *whole = NULL;
  g_autofree char *written = NULL;

  for (int step = 0; step < 600; step++)
    {
      g_autoptr (PbPack) before = pack;
      g_autoptr (GPtrArray) expected_before = g_ptr_array_copy (
        expected, (GCopyFunc) (GCallback) pb_level_ref, NULL);
      g_autofree char *id = g_strdup_printf ("n%d", step);
      g_autoptr (PbLevel) level = pb_level_with_text (blank, "id", id);
      int at = g_rand_int_range (dice, 0, MAX ((int) expected->len, 1));
      int to = g_rand_int_range (dice, 0, MAX ((int) expected->len, 1));
      guint n_removed = step < 100 ? 0 : g_rand_int_range (dice, 0, 2);
      guint n_added = step < 100 ? 1 : g_rand_int_range (dice, 0, 2);

      if (n_removed + n_added == 0)
        {
          g_autoptr (GArray) one = g_array_new (FALSE, FALSE, sizeof (guint));

          pack = pb_pack_move_levels (before, g_array_append_val (one, at), to);
          g_ptr_array_insert (expected, to, g_ptr_array_steal_index (expected, at));
        }
      else
        pack = pb_pack_splice (before, at, n_removed, &level, n_added);
      g_ptr_array_remove_range (expected, at, n_removed);
      if (n_added > 0)
        g_ptr_array_insert (expected, at, pb_level_ref (level));

      g_assert_cmpuint (pb_pack_get_length (pack), ==, expected->len);
      for (guint i = 0; i < expected->len; i++)
        g_assert_true (pb_pack_get_level (pack, i) == expected->pdata[i]);
      for (guint i = 0; i < expected_before->len; i++)
        g_assert_true (pb_pack_get_level (before, i) == expected_before->pdata[i]);
    }

  json = pb_pack_to_json (pack);
  whole = pb_json_write (json);
  written = pb_pack_write (pack, NULL);
  g_assert_cmpstr (written, ==, whole);
}

/* Two arrows that face each other: a deadlock under our rules, but perhaps not under the game's. */
static void
test_not_played (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'game': 'path', 'levels': [{'notPlayed': ['portals'], 'data': {'cols': 4, 'rows': 1, "
    "'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[3, 0], [2, 0]]}]}}]}",
    NULL);
  PbLevel *level = pb_pack_get_level (pack, 0);
  g_autoptr (PbLevel) repeated = pb_level_with_not_played (level, "portals");
  g_autoptr (PbLevel) dismissed = pb_level_without_not_played (level, "portals");
  g_autoptr (PbProblems) doubtful = pb_level_check (level);
  g_autoptr (PbProblems) certain = pb_level_check (dismissed);

  g_assert_true (pb_level_equal (repeated, level));
  g_assert_cmpint (pb_problems_severity (doubtful), ==, PB_SEVERITY_WARNING);
  g_assert_cmpstr (pb_problems_worst (doubtful)->code, ==, "not-played");
  test_assert_contains (pb_problems_worst (doubtful)->message, "portals");

  g_assert_null (pb_level_get_field (dismissed, "notPlayed"));
  g_assert_cmpint (pb_problems_severity (certain), ==, PB_SEVERITY_ERROR);
}

static void
test_own_data_under_not_played (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'version': 1, 'game': 'path', 'levels': [{'notPlayed': [3], 'data': {}}]}", NULL);

  g_assert_cmpuint (pb_level_count_not_played (pb_pack_get_level (pack, 0)), ==, 0);
  test_assert_json (pb_level_get_field (pb_pack_get_level (pack, 0), "notPlayed"), "", "[3]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pack/unknown-keys-survive-an-edit", test_unknown_keys_survive_an_edit);
  g_test_add_func ("/pack/key-order-is-fixed", test_key_order_is_fixed);
  g_test_add_func ("/pack/ids", test_ids);
  g_test_add_func ("/pack/refusals", test_refusals);
  g_test_add_func ("/pack/level-limit", test_level_limit);
  g_test_add_func ("/pack/never-writes-what-it-would-refuse",
                   test_never_writes_what_it_would_refuse);
  g_test_add_func ("/pack/values-add-up-when-writing", test_values_add_up_when_writing);
  g_test_add_func ("/pack/large-text", test_large_text);
  g_test_add_func ("/pack/cut-at-every-byte", test_cut_at_every_byte);
  g_test_add_func ("/pack/odd-names-in-every-encoding", test_odd_names_in_every_encoding);
  g_test_add_func ("/pack/wrong-types-anywhere", test_wrong_types_anywhere);
  g_test_add_func ("/pack/long", test_long_pack);
  g_test_add_func ("/pack/not-played", test_not_played);
  g_test_add_func ("/pack/own-data-under-not-played", test_own_data_under_not_played);
  return g_test_run ();
}

/* Levels in the scenes, prefabs and assets that Unity saves. */

#include "farmix-level.h"
#include "pb-export.h"
#include "support.h"

#define SCRIPT "--- !u!114 &1\nMonoBehaviour:\n"
#define UNITY "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" SCRIPT

static PbImport *
import (const char *text)
{
  g_autoptr (GError) error = NULL;
  PbImport *result = pb_import_text (pb_games, text, NULL, &error);

  g_assert_no_error (error);
  return result;
}

static JsonNode *export(const PbPack *pack)
{
  g_autofree char *text =
    pb_export_find_format (&farmix_game, "level-config", NULL)->write_pack (pack, NULL);

  return pb_json_parse (text, NULL);
}

static void
test_among_other_things (void)
{
  g_autoptr (PbImport) result = import (
    UNITY
    "  levels:\r\n  - title: Menu\r\n  help: 'Say\r\n    levels:\r\n    - lives: 1'\r\n" SCRIPT
    "  m_GameObject: {fileID: 7}\r\n  numSheep: 9\r\n" SCRIPT
    "  levels:\r\n    - music:\r\n        lives: 9\r\n"
    "      wolfSpeed: 0.800000012 # slow\r\n\r\n"
    "    -\r\n      lives: 4\r\n  bonusLevels:\r\n  - lives: 7");

  g_assert_cmpuint (pb_pack_get_length (result->pack), ==, 2);
  test_assert_data (pb_pack_get_level (result->pack, 0), "",
                    "{'wolfSpeed': 0.8, 'music': {'lives': 9}}");
  test_assert_data (pb_pack_get_level (result->pack, 1), "", "{'lives': 4}");
  g_assert_cmpuint (result->remarks->len, ==, 2);
  test_assert_contains (result->remarks->pdata[0], "left out: “bonusLevels” and “numSheep”.");
  test_assert_contains (result->remarks->pdata[1], "no effect here: “music”.");
}

/* By the YAML 1.1 specification, except for the hex digits that are Unity's lists of integers, and
 * for a # in text. */
static void
test_own_fields (void)
{
  static const char *const cases[][2] = {
    { " Level 1", "'Level 1'" },
    { " ", "''" },
    { " -12", "-12" },
    { " 1.5e-05", "0.000015" },
    { " '12'", "'12'" },
    { " 0100000002000000", "'0100000002000000'" },
    { " 1e000000", "'1e000000'" },
    { " Level #3", "'Level #3'" },
    { " 3 # three", "3" },
    { " one\n      'two\n\n      - lives: 9", "'one \\u0027two\\n- lives: 9'" },
    { " 'one\n\n'", "'one\\n'" },
    { " 'it''s: # \r\n\r\n\r\n      wolfSpeed: 1\r\n\r\n'",
      "'it\\u0027s: #\\n\\nwolfSpeed: 1\\n'" },
    { " \"\\u7B2C\\xE9\\uD83C\\uDF88\\U0001F388\\n\\\"a\\\n      \\ b\"", "'第é🎈🎈\\n\\'a b'" },
    { " []", "[]" },
    { " {fileID: 2100000, guid: 00ff,\n      type: 2}",
      "{'fileID': 2100000, 'guid': '00ff', 'type': 2}" },
    { "\n    - {x: 1, y: [2, 'a,b']}\n    - \n    - b", "[{'x': 1, 'y': [2, 'a,b']}, '', 'b']" },
    { "\n    - at: 5\n      lives:\n      - 1\n    - at: 'a\n\n'",
      "[{'at': 5, 'lives': [1]}, {'at': 'a\\n'}]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (UNITY "  levels:\n  - lives: 3\n    own:", cases[i][0],
                                           "\n    wolfSpeed: 9\n  - lives: 4\n", NULL);
      g_autoptr (PbImport) result = import (text);
      g_autoptr (JsonNode) json = export(result->pack);

      test_assert_json (json, "levels.0.own", cases[i][1]);
      test_assert_json (json, "levels.0.wolfSpeed", "9");
      test_assert_json (json, "levels.1.lives", "4");
      g_assert_cmpuint (pb_pack_get_length (result->pack), ==, 2);
    }
}

static void
test_field_of_another_meaning (void)
{
  g_autoptr (PbImport) result = import (UNITY "  levels:\n  - lives: 3\n    spawns:\n"
                                              "    - {x: 1, y: 2}\n");
  const PbLevel *level = pb_pack_get_level (result->pack, 0);

  test_assert_data (level, "", "{'lives': 3}");
  test_assert_contains (pb_level_get_not_played (level, 0), "“spawns”");
}

static void
test_mostly_foreign_fields (void)
{
  static const char *const cases[][2] = {
    { UNITY "  levels:\n  - scorePerCell: 3\n    gems: 5\n    moves: 20\n", "“gems”, “moves”" },
    { UNITY "  m_Name: A\n  scorePerCell: 3\n  gems: 5\n  moves: 20\n", "“gems”, “moves”" },
    { "{\"scorePerCell\": 3, \"gems\": 5, \"moves\": 20}", "“gems”, “moves”" },
    { UNITY "  levels:\n  - lives: 3\n    moves: 20\n", "“moves”" },
    { UNITY "  levels:\n  - lives: 3\n    numSheep: 2\n    name: A\n    music: B\n", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbImport) result = import (cases[i][0]);
      const PbLevel *level = pb_pack_get_level (result->pack, 0);

      g_assert_cmpuint (pb_level_count_not_played (level), ==, cases[i][1] != NULL);
      if (cases[i][1] != NULL)
        g_assert_cmpstr (pb_level_get_not_played (level, 0), ==, cases[i][1]);
    }
}

static void
test_asset (void)
{
  g_autoptr (PbImport) result = import (
    UNITY "  m_GameObject: {fileID: 0}\n  m_Name: Meadow\n  lives: 2\n  numSheep: 8\n  fog: 1\n");
  const PbLevel *level = pb_pack_get_level (result->pack, 0);

  g_assert_cmpuint (pb_pack_get_length (result->pack), ==, 1);
  g_assert_cmpstr (pb_level_get_title (level), ==, "Meadow");
  test_assert_data (level, "", "{'lives': 2, 'numSheep': 8, 'fog': 1}");
}

static void
test_errors (void)
{
#define LEVEL UNITY "  levels:\n  - lives: 3\n"
  static const char *const cases[][2] = {
    { LEVEL "    wolfSpeed: fast\n", "line 7, column 16: “wolfSpeed”" },
    { LEVEL "      wolfSpeed: 2\n", "line 6, column 12: “lives”" },
    { LEVEL "   wolfSpeed: 2\n", "line 7, column 4: expected" },
    { LEVEL "wolfSpeed: 2\n  - lives: 4\n", "line 7, column 1: this line breaks off" },
    { LEVEL "    a: 'b\n  - lives: 4\n", "line 7, column 8: this quote" },
    { LEVEL "    a: 'b\n  - a: 'c'\n", "line 8, column 9: this follows" },
    { LEVEL "    a: {x: 1\n", "line 7, column 8: what begins" },
    { LEVEL "    a: \"\\q\"\n", "backslash" },
    { LEVEL "    numSheep: 1\n    a: 1\n    a: 2\n", "duplicate" },
    { LEVEL "    boardWidth: 9\n    gemTypes: 5\n    moves: 20\n",
      "line 5, column 3: the list “levels” seems to be another game’s" },
    { LEVEL "  - {fileID: 11400000, guid: 0}\n", "line 7, column 5: expected" },
    { UNITY "  levels:\n  - lives: 2.5\n", "whole number" },
    { UNITY "  levels:\n  - lives:", "line 6" },
    { UNITY "  levels: []\n", "is empty" },
    { UNITY "  levels:\n  -", "lacks the fields" },
    { UNITY "  levels:\n  - {fileID: 11400000, guid: 0}\n", "other assets" },
    { UNITY "  - propertyPath: levels.Array.data[0].lives\n", "open the prefab" },
    { UNITY "  m_GameObject: {fileID: 7}\n  numSheep: 9\n", "line 6, column 3: this field" },
    { UNITY "  m_Name: Camera\n  lives: 3\n", "no list" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][1]);
      g_assert_null (pb_import_text (pb_games, cases[i][0], NULL, &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_shared_cases (void)
{
  static const char *const cases[][2] = {
    { "unity/closing-quote.unity",
      "[{'lives': 3, 'wolfSpeed': 9, 'briefing': 'Fence in the sheep\\n'},"
      " {'lives': 4, 'wolfSpeed': 11, 'briefing': ''}]" },
    { "unity/one-level.asset",
      "[{'lives': 4, 'numWolves': 2, 'wolfSpeed': 7.5, 'winOccupyRatio': 0.8}]" },
    { "unity/own-field.unity",
      "[{'name': 'Level 1', 'lives': 3, 'wolfSpeed': 6, 'bonusSeconds': 12}]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = test_case_path (cases[i][0]);
      g_autoptr (JsonNode) levels = pb_json_array ();
      g_autoptr (PbPack) pack = NULL;

      if (path == NULL)
        return;

      pack = test_load_pack (path, NULL);
      for (guint k = 0; k < pb_pack_get_length (pack); k++)
        {
          pb_json_add (levels, pb_level_dup_data (pb_pack_get_level (pack, k)));
          g_assert_cmpuint (pb_level_count_not_played (pb_pack_get_level (pack, k)), ==, 0);
        }
      test_assert_json (levels, "", cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/farmix/unity/among-other-things", test_among_other_things);
  g_test_add_func ("/farmix/unity/own-fields", test_own_fields);
  g_test_add_func ("/farmix/unity/field-of-another-meaning", test_field_of_another_meaning);
  g_test_add_func ("/farmix/unity/mostly-foreign-fields", test_mostly_foreign_fields);
  g_test_add_func ("/farmix/unity/asset", test_asset);
  g_test_add_func ("/farmix/unity/errors", test_errors);
  g_test_add_func ("/farmix/unity/shared-cases", test_shared_cases);
  return g_test_run ();
}

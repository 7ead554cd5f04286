/* The parameter table, to a spreadsheet and back. */

#include "pb-table.h"
#include "support.h"

#include <string.h>

#define PATHS                                                                                      \
  "{'game': 'path', 'levels': [{'id': 'a', 'name': 'One, two', 'tags': ['x', 'y'],"                \
  " 'targetWinRate': [0.2, 0.5], 'own': 1, 'data': {'lives': 5, 'levelTime': 1.125, 'mine': 2}},"  \
  " {'id': 'b', 'data': {}}]}"
#define TILES                                                                                      \
  "{'game': 'match3', 'levels': [{'id': 'a', 'data': {'board': ['RTG', 'TGR', 'RTG'],"             \
  " 'goals': [{'tile': 'R', 'count': 3}, {'tile': 'T', 'count': 4}]}}]}"
#define WELL "{'game': 'rogue-tetris', 'levels': [{'id': 'a', 'data': {}}]}"

static PbTableUpdate *
apply (const PbPack *pack, const char *csv)
{
  g_autoptr (GError) error = NULL;
  PbTableUpdate *update = pb_table_read (pack, csv, &error);

  g_assert_no_error (error);
  return update;
}

/* After @csv, the first level has @expected at the dotted @key. */
static void
assert_sets (const char *pack_json, const char *csv, const char *key, const char *expected)
{
  g_autoptr (PbPack) pack = test_pack (pack_json, NULL);
  g_autoptr (PbTableUpdate) update = apply (pack, csv);
  g_autoptr (JsonNode) level = pb_level_to_json (pb_pack_get_level (update->pack, 0));

  g_test_message ("%s", csv);
  test_assert_json (level, key, expected);
}

static void
assert_refused (const char *pack_json, const char *csv, const char *message)
{
  g_autoptr (PbPack) pack = test_pack (pack_json, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (pb_table_read (pack, csv, &error));
  test_assert_contains (error->message, message);
}

static void
test_write (void)
{
  g_autoptr (PbPack) pack = test_pack (PATHS, NULL);
  g_autofree char *point = pb_table_write (pack, PB_TABLE_DECIMAL_POINT);
  g_autofree char *comma = pb_table_write (pack, PB_TABLE_DECIMAL_COMMA);

  g_assert_cmpstr (point, ==,
                   "\xef\xbb\xbfid,name,tags,notes,targetMin,targetMax,lives,levelTime,"
                   "chainWindowMs,background.imageKey,background.opacity,maxClicks,exit,click\r\n"
                   "a,\"One, two\",\"x, y\",,0.2,0.5,5,1.125,2000,,1,0,board,head\r\n"
                   "b,,,,,,3,0,2000,,1,0,board,head\r\n");
  test_assert_contains (comma, "a;\"One, two\";\"x, y\";;0,2;0,5;5;1,125;2000;;1;0;board;head\r\n");
}

static void
test_unchanged (gconstpointer game)
{
  g_autofree char *name = g_strdup_printf ("levels/%s.json", ((const PbGame *) game)->id);
  g_autofree char *path = test_source_path (name);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autofree char *before = pb_pack_write (pack, NULL);

  for (PbTableStyle style = 0; style <= PB_TABLE_DECIMAL_COMMA; style++)
    {
      g_autofree char *csv = pb_table_write (pack, style);
      g_autoptr (PbTableUpdate) update = apply (pack, csv);
      g_autofree char *after = pb_pack_write (update->pack, NULL);

      g_assert_cmpuint (update->changes->len + update->remarks->len, ==, 0);
      g_assert_cmpstr (after, ==, before);
    }
}

/* Each number of a level is changed in a copy, whose table then brings that change over. */
static void
test_every_number (gconstpointer data)
{
  const PbGame *game = data;
  g_autoptr (PbLevel) level = pb_level_new_default (game);
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (PbPack) pack = pb_pack_splice (empty, 0, 0, &level, 1);
  g_autoptr (JsonNode) json = pb_level_dup_data (level);
  g_autoptr (GPtrArray) keys = pb_params_list_numbers (game->params, json);

  g_assert_cmpuint (keys->len, >, 0);
  for (guint i = 0; i < keys->len; i++)
    {
      const PbParam *param = pb_params_find (game->params, keys->pdata[i]);
      gboolean is_max = pb_params_get_number (game->params, json, keys->pdata[i]) == param->max;
      g_autoptr (PbLevel) edited = pb_level_with_param (
        pb_pack_get_level (pack, 0), keys->pdata[i],
        pb_json_number (is_max ? param->min : param->max), NULL);
      g_autoptr (PbPack) wanted = pb_pack_with_level (pack, 0, edited);
      g_autofree char *csv = pb_table_write (wanted, i % 2);
      g_autoptr (PbTableUpdate) update = apply (pack, csv);

      g_assert_cmpuint (update->changes->len, ==, 1);
      g_assert_cmpstr (g_array_index (update->changes, PbTableChange, 0).column, ==,
                       keys->pdata[i]);
      g_assert_true (pb_level_equal (pb_pack_get_level (update->pack, 0), edited));
    }
}

static void
test_as_spreadsheets_save (void)
{
  static const char *const tables[] = {
    "id,levelTime\na,7.5",
    "id;levelTime\r\na;7,5\r\n",
    "id\tlevelTime\ra\t7,50\r",
    "\xef\xbb\xbf\"id\",\"levelTime\"\n\"a\",\"7,5\"\n",
    "sep=;\nid;levelTime\na;7.5\n",
    "\"Balance\" sheet, v2;;\n;;\n\n;ID;Level Time\n;;\n;a;7,5 s\n;;\n",
    "level_time , id\n0 , b\n 7.5E+00 , a\n",
    "id,levelTime,# double\n# a comment\nb,0,0\nid,levelTime,# double\na,7.5,15\n,,15\n",
    "id,levelTime,background.imageKey\na,７．５\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    assert_sets (PATHS, tables[i], "",
                 "{'id': 'a', 'name': 'One, two', 'tags': ['x', 'y'], 'targetWinRate': [0.2, 0.5],"
                 " 'own': 1, 'data': {'cols': 8, 'rows': 10, 'lives': 5, 'levelTime': 7.5,"
                 " 'paths': [], 'mine': 2}}");
}

static void
test_values (void)
{
  assert_sets (PATHS, "id;targetMin;targetMax\na;7%;57,5 %", "targetWinRate", "[0.07, 0.575]");
  assert_sets (PATHS, "id,targetMin,targetMax\na,,", "targetWinRate", NULL);
  assert_sets (PATHS, "id,tags\na,\"p,q , r\"", "tags", "['p', 'q', 'r']");
  assert_sets (PATHS, "id,notes\r\na,\"1 \"\"\r\n2\"\r\n", "notes", "'1 \\u0022\\n2'");
  assert_sets (PATHS, "id,name\na,One\u00a0more", "name", "'One\\u00a0more'");
  assert_sets (PATHS, "id,name\na,\"One,\u00a0two \"", "name", "'One, two'");
  assert_sets (PATHS, "id,lives\na,", "data.lives", NULL);
  assert_sets (PATHS, "id,lives\na,4.00", "data.lives", "4");
  assert_sets (WELL, "id,speedUpPercent\na,20%", "data.speedUpPercent", "20");
  assert_sets (TILES, "id,specials\na,TRUE", "data.specials", "true");
  assert_sets (TILES, "id;specials\na;WAHR", "data.specials", "true");
  assert_sets (TILES, "id,specials\na,false", "data.specials", NULL);
  assert_sets (TILES, "id,refill\na,Random", "data.refill", "'random'");
  assert_sets (
    "{'game': 'path', 'levels': [{'id': 'a', 'data': {'levelTime': 0.30000000000000004}}]}",
    "id,levelTime\na,0.3", "data.levelTime", "0.30000000000000004");
}

static void
test_thousands (void)
{
  assert_sets (PATHS, "id;chainWindowMs\na;1.250", "data.chainWindowMs", "1250");
  assert_sets (PATHS, "id;chainWindowMs\na;12\u202f000", "data.chainWindowMs", "12000");
  assert_sets (PATHS, "id;levelTime\na;1.250,5", "data.levelTime", "1250.5");
  assert_sets (PATHS, "id,levelTime\na,\"1,250.5\"", "data.levelTime", "1250.5");
  assert_sets (PATHS, "id,levelTime\na,1.250", "data.levelTime", "1.25");
  assert_sets (PATHS, "id;levelTime\na;1,250\nb;0,5", "data.levelTime", "1.25");
  assert_sets (PATHS, "id;levelTime\na;1.250\nb;0,5", "data.levelTime", "1250");
  assert_sets (PATHS, "id\tlevelTime\na\t1,250\nb\t0.5", "data.levelTime", "1250");

  assert_refused (PATHS, "id;levelTime\na;1,250",
                  "line 2, column 2: “1,250” could be 1.25 or 1250");
  assert_refused (PATHS, "id;levelTime\na;1.250\nb;0.5", "could be 1.25 or 1250");
  assert_refused (PATHS, "id,chainWindowMs\na,\"3,000\"", "could be 3 or 3000");
}

static void
test_lists (void)
{
  assert_sets (TILES, "id,goals.2.tile,goals.2.count\na,g,10", "data.goals.2",
               "{'tile': 'G', 'count': 10}");
  assert_sets (TILES, "id,goals.0.type,goals.0.tile,goals.0.count\na,,,", "data.goals",
               "[{'tile': 'T', 'count': 4}]");
  assert_sets (TILES, "id,goals.0.count\na,", "data.goals.0", "{'tile': 'R'}");
  assert_sets (TILES, "id,queues.2\na,rt", "data.queues", "['', '', 'RT']");
  assert_sets (WELL, "id,offers.0.0,offers.0.1\na,hold,bomb", "data.offers", "[['hold', 'bomb']]");
}

static void
test_text_stays_text (void)
{
  static const char *const texts[][2] = {
    { "=1+1", "'=1+1" },      { "+x", "'+x" },          { "-x", "'-x" },
    { "@x", "'@x" },          { "'=x", "''=x" },        { " =x", "' =x" },
    { "007", "'007" },        { "1-2", "'1-2" },        { "true", "'true" },
    { "'Tis", "'Tis" },       { "a=b", "a=b" },         { "-a;\"", "\"'-a;\"\"\"" },
    { "May 1", "'May 1" },    { "(3)", "'(3)" },        { "12 PM", "'12 PM" },
    { "1 May", "'1 May" },    { "$5", "'$5" },          { "#N/A", "'#N/A" },
    { "WAHR", "'WAHR" },      { "5月1日", "'5月1日" },  { "level-1", "level-1" },
    { "Stage 2", "Stage 2" }, { "May Day", "May Day" },
  };
  g_autoptr (PbPack) blank = test_pack ("{'game': 'path', 'levels': [{'data': {}}]}", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (PbLevel) bare = pb_level_with_text (pb_pack_get_level (blank, 0), "id",
                                                     texts[i][0]);
      g_autoptr (PbLevel) named = pb_level_with_text (bare, "name", texts[i][0]);
      g_autoptr (PbPack) from = pb_pack_with_level (blank, 0, named);
      g_autoptr (PbPack) into = pb_pack_with_level (blank, 0, bare);
      g_autofree char *csv = pb_table_write (from, PB_TABLE_DECIMAL_POINT);
      g_autofree char *cells = g_strdup_printf ("\n%s,%s,", texts[i][1], texts[i][1]);
      g_autoptr (PbTableUpdate) update = apply (into, csv);

      test_assert_contains (csv, cells);
      g_assert_true (pb_level_equal (pb_pack_get_level (update->pack, 0), named));
    }

  /* Some spreadsheets drop the apostrophe when they save. */
  assert_sets (PATHS, "id,name\na,=1+1", "name", "'=1+1'");
}

static void
test_refusals (void)
{
  assert_refused (PATHS, "", "column “id”");
  assert_refused (PATHS, "Title\n\nlives,id\n4,c", "line 4, column 2: the pack has no level");
  assert_refused (PATHS, "id,notes\na,\"1\n2\"\na,", "line 4, column 1: line 2 has the id “a” too");
  assert_refused (PATHS, "id,lives\n,4", "line 2, column 1: this row has no id");
  assert_refused (PATHS, "id,lives,Lives", "line 1, column 3: column 2 is “lives” too");
  assert_refused (PATHS, "id,cols", "line 1, column 2: a table cannot set “cols”");
  assert_refused (PATHS, "id,lives\na,0",
                  "column 2: expected a whole number from 1 to 999, not “0”");
  assert_refused (PATHS, "id,lives\na,2.5", "expected a whole number");
  assert_refused (PATHS, "id,lives\na,50%", "expected a whole number");
  assert_refused (PATHS, "id;levelTime\na;05. Mai", "expected a number");
  assert_refused (PATHS, "id,levelTime\na,1e999", "expected a number");
  assert_refused (PATHS, "id,levelTime\na,7,5", "line 2, column 3: the header has only 2 columns");
  assert_refused (PATHS, "id,lives,levelTime\na,4", "ends before the column “levelTime”");
  assert_refused (PATHS, "id,name\na,\"Cut", "line 2, column 2: this quote is never closed");
  assert_refused (PATHS, "id,lives,targetMin\na,4,0.9", "line 2, column 3: ");
  assert_refused (TILES, "id,moves,queues.1,refill\na,5,RX,random", "line 2, column 3: ");
  assert_refused (TILES, "id,goals.99.count", "line 1, column 2: a table cannot set");
  assert_refused (WELL, "id,lineScores.1\na,", "“lineScores.1” cannot be left empty");
}

static void
test_summary (void)
{
  g_autoptr (PbPack) pack = test_pack (PATHS, NULL);
  g_autoptr (PbTableUpdate) update = apply (pack,
                                            "id,lives,Owner,name\nb,9,me,B\na,9,you,\"One, two\"");
  g_autofree char *summary = pb_table_update_describe (update);

  g_assert_cmpstr (summary, ==, "Changed 3 values in 2 levels: name and lives");
  g_assert_cmpuint (update->remarks->len, ==, 1);
  test_assert_contains (update->remarks->pdata[0], "Line 1, column 3: “Owner”");
  g_assert_cmpstr (pb_level_get_id (pb_pack_get_level (update->pack, 0)), ==, "a");
}

static int
run_table (const char *option, const char *value, const char *output)
{
  g_autoptr (TestCliResult) result = test_cli ("table", "p.json", option, value, "-o", output,
                                               NULL);

  return result->status;
}

static void
test_command (void)
{
  static const char by_hand[] = "{\"game\": \"path\", \"levels\": [{\"id\": \"a\", \"data\": {}}]}";
  static const char utf16[] = "\xff\xfei\0d\0\t\0l\0i\0v\0e\0s\0\n\0a\0\t\0"
                              "7\0";
  g_autofree char *path = test_write_file ("p.json", by_hand);
  g_autofree char *table = test_temp_path ("utf16.txt");
  g_autoptr (TestCliResult) preview = NULL;
  g_autoptr (PbPack) pack = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpint (run_table ("--level", "a", "t.csv"), ==, 0);
  g_assert_cmpint (run_table ("--level", "a", "p.json"), ==, 2);
  g_assert_cmpint (run_table ("--apply", "t.csv", "t.csv"), ==, 2);
  g_assert_cmpint (run_table ("--apply", "t.csv", "p.json"), ==, 0);

  g_assert_true (g_file_set_contents (table, utf16, sizeof utf16 - 1, NULL));
  preview = test_cli ("table", "p.json", "--apply", "utf16.txt", "--json", NULL);
  test_assert_json (preview->json, "changes",
                    "[{'id': 'a', 'column': 'lives', 'from': 3, 'to': 7}]");
  text = test_read_file (path);
  g_assert_cmpstr (text, ==, by_hand);

  g_assert_cmpint (run_table ("--apply", "utf16.txt", "p.json"), ==, 0);
  pack = test_load_pack (path, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "lives", "7");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/write", test_write);
  g_test_add_func ("/table/as-spreadsheets-save", test_as_spreadsheets_save);
  g_test_add_func ("/table/values", test_values);
  g_test_add_func ("/table/thousands", test_thousands);
  g_test_add_func ("/table/lists", test_lists);
  g_test_add_func ("/table/text-stays-text", test_text_stays_text);
  g_test_add_func ("/table/refusals", test_refusals);
  g_test_add_func ("/table/summary", test_summary);
  g_test_add_func ("/table/command", test_command);
  test_add_for_games ("/table/unchanged", test_unchanged);
  test_add_for_games ("/table/every-number", test_every_number);
  return g_test_run ();
}

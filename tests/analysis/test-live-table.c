/* A live game's CSV table. */

#include "pb-summary.h"
#include "support.h"

#define PACK(lives)                                                                                \
  "{'format': 'playbench-pack', 'version': 1, 'game': 'path', 'levels': ["                         \
  "{'id': 'a', 'name': 'Meadow', 'data': {'lives': " #lives                                        \
  "}}, {'id': 'b', 'data': {'lives': 8}},"                                                         \
  "{'id': '1', 'data': {'lives': 9}}]}"

/* @columns may be NULL, for the guess. @said gets the remarks, and then any error. */
static PbResults *
read_table (const char *text, const char *columns, char **said)
{
  g_autoptr (PbPack) pack = test_pack (PACK (3), NULL);
  g_autoptr (PbTablePreview) preview = pb_table_preview_new (text, NULL);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;
  PbColumns chosen = preview->guess;
  PbResults *results = NULL;

  if (columns == NULL || pb_table_preview_parse_columns (preview, columns, &chosen, &error))
    results = pb_results_read_table (text, "in.csv", &chosen, pack, NULL, remarks, &error);
  if (error != NULL)
    g_ptr_array_add (remarks, g_strdup (error->message));
  if (said != NULL)
    *said = g_strjoinv ("\n", (GStrv) remarks->pdata);
  return results;
}

/* "ID PLAYERS WINS/ATTEMPTS gave-up first-win" for each level that has results. */
static void
assert_results (PbResults *results, const char *expected)
{
  g_autoptr (PbPack) pack = test_pack (PACK (3), NULL);
  g_autoptr (GPtrArray) summaries = pb_results_summarize (results, pack, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < summaries->len; i++)
    if (summaries->pdata[i] != NULL)
      {
        const PbVersionSummary *version = ((PbLevelSummary *) summaries->pdata[i])->current;

        g_string_append_printf (text, "%s%s: %d players %d/%d, %d gave up, first %d",
                                text->len > 0 ? "; " : "", pb_level_get_id (version->level),
                                version->pass.players, (int) version->pass.wins,
                                (int) version->pass.attempts, (int) version->n_gave_up,
                                (int) pb_first_wins_get_median (version->first_wins));
      }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_table (const char *text, const char *columns, const char *expected, const char *remark)
{
  g_autofree char *said = NULL;
  g_autoptr (PbResults) results = read_table (text, columns, &said);

  if (expected != NULL)
    assert_results (results, expected);
  else
    g_assert_null (results);

  if (remark != NULL)
    test_assert_contains (said, remark);
  else
    g_assert_cmpstr (said, ==, "");
}

static void
test_shapes (void)
{
  assert_table ("player_id,dt,level,num_attempts,num_success\n"
                "p,2027-01-01,2,5,0\np,2027-01-02,2,3,1\nq,2027-01-01,2,2,2\nr,2027-01-01,2,0,0\n",
                NULL, "b: 2 players 3/10, 0 gave up, first 0", NULL);
  assert_table ("user_id,progression_status,progression_1,progression_2,progression_3\n"
                "p,Start,World,a,\np,Fail,World,a,\np,Start,World,a,\np,Start,World,a,\n"
                "p,Complete,World,a,\nq,Start,World,a,\n",
                NULL, "a: 2 players 1/4, 2 gave up, first 3", NULL);
  assert_table ("level_name,success\nMeadow,true\nMeadow,FALSE\nMeadow,0\nMeadow,1.0\n", NULL,
                "a: 0 players 2/4, 0 gave up, first 0", "may be too narrow");
  assert_table ("who,where,how\np,a,0\np,a,1\np,a,1\n", "level=where, player=Who,won=how",
                "a: 1 players 2/3, 0 gave up, first 2", NULL);
}

static void
test_as_saved (void)
{
  const char *expected = "b: 1 players 250/1000, 0 gave up, first 0";

  assert_table ("sep=;\r\nReport;January\r\n\r\nLevel;User ID;Wins;Tries\r\n"
                "02;p;250,0;1.000\r\n;;;\r\n",
                NULL, expected, NULL);
  assert_table (",level,player,wins,attempts\n0,2.0,\"p, q\",250,\"1,000\"\n", NULL, expected,
                NULL);
  assert_table ("level\tplayer\twins\tattempts\n２\tp\t250\t1 000", NULL, expected, NULL);
}

static void
test_naming_levels (void)
{
  const char *text = "level,player,won\n1,p,1\n2,p,0\n4,p,1\n0,p,1\n";
  const char *expected =
    "b: 1 players 0/1, 0 gave up, first 0; 1: 1 players 1/1, 0 gave up, first 1";

  assert_table (text, NULL, expected, "The pack has no levels “4” and “0”");
  assert_table (text, NULL, expected, "counts from 0");
}

static void
test_worlds (void)
{
  assert_table ("user_id,progression_status,progression_1,progression_2,progression_3\n"
                "p,Fail,Forest,2,\nq,Complete,Desert,2,\n",
                NULL, NULL, "rows of different worlds have the same “progression_2”");
  assert_table ("user_id,progression_status,progression_1,progression_2,progression_3\n"
                "p,Fail,Forest,a,Wave 1\np,Complete,Forest,a,Wave 2\np,Fail,Desert,b,Wave 1\n",
                "level=progression_2,player=user_id,won=progression_status",
                "a: 1 players 1/2, 0 gave up, first 2; b: 1 players 0/1, 0 gave up, first 0", NULL);
}

static void
test_bad_rows (void)
{
  static const char *const rows[][2] = {
    { "a,q,x,2", "line 3, column 3: “x” is not a count" },
    { "a,q,3,2", "line 3, column 3: there are more wins than attempts" },
    { "a,q,0,-1", "line 3, column 4" },
    { "a,q,0,1.5", "line 3, column 4" },
    { "a,q,0,1e30", "line 3, column 4" },
    { "a,q,0,1.000", "may be 1 or 1000" },
    { "a,q,0", "the row ends before the column “attempts”" },
    { "a,q,0,1,200", "needs quotes" },
    { ",q,0,1", "it names no level" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = g_strdup_printf ("level,player,won,attempts\na,p,1,2\n%s\na,p,0,1\n",
                                               rows[i][0]);

      assert_table (text, NULL, "a: 1 players 1/3, 0 gave up, first 0", rows[i][1]);
    }
}

static void
test_refusals (void)
{
  const char *totals = "level,wins,n\na,0,4\na,2,4\na,1,4\na,3,4\n";

  assert_table (totals, NULL, NULL, "choose a column for the attempts");
  assert_table (totals, "level=level,won=won", NULL, "its columns are “level”, “wins” and “n”");
  assert_table (totals, "level=level", NULL, "whether it was won");
  assert_table (totals, "level=n,won=n", NULL, "two things");
  assert_table (totals, "stage=level", NULL, "is not KEY=COLUMN");
  assert_table ("level,won\nz,1\n", NULL, NULL, "no row has an attempt");
  assert_table ("level,won\na,1\n\"a,1\n", NULL, NULL, "line 3, column 1: this quote is never");
}

static void
merge_table (PbResults **results, const char *text, const char *columns, PbMergeCounts *counts)
{
  g_autoptr (PbResults) before = *results;
  g_autoptr (PbResults) more = read_table (text, columns, NULL);

  *results = pb_results_merge (before, more, counts);
}

static void
test_several (void)
{
  const char *january = "level,player,won\na,p,0\na,q,0\n";
  g_autoptr (PbResults) results = read_table (january, "level=level,won=won", NULL);
  g_autoptr (PbResults) fewer = NULL;
  PbMergeCounts counts = { 0 };

  merge_table (&results, january, NULL, &counts);
  merge_table (&results, "level;player;won\r\n\"a\";q;0\r\na;p;0\r\n", NULL, &counts);
  assert_results (results, "a: 2 players 0/2, 0 gave up, first 0");
  merge_table (&results, "level,player,won\na,p,1\n", NULL, &counts);
  assert_results (results, "a: 2 players 1/3, 0 gave up, first 2");
  g_assert_cmpint (counts.new_tables, ==, 2);
  g_assert_cmpint (counts.known_tables, ==, 1);

  fewer = pb_results_without_table (
    results, ((PbLiveTable *) pb_results_get_tables (results)->pdata[0])->id);
  assert_results (fewer, "a: 1 players 1/1, 0 gave up, first 1");
}

static void
test_stored (void)
{
  g_autoptr (PbResults) results = read_table ("level,player,won\na,p,Start\na,p,Start\na,p,1\n",
                                              NULL, NULL);
  g_autofree char *text = pb_results_write (results, NULL);
  g_autoptr (PbPack) edited = test_pack (PACK (4), NULL);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PbResults) again = pb_results_read (text, "in", edited, NULL, remarks, NULL);
  g_autoptr (GPtrArray) summaries = pb_results_summarize (again, edited, NULL, NULL);
  const PbLevelSummary *summary = summaries->pdata[0];

  assert_results (again, "a: 1 players 1/2, 1 gave up, first 2");
  g_assert_cmpint (summary->current->pass.attempts, ==, 0);
  g_assert_cmpint (summary->n_outdated, ==, 2);
  test_assert_data (((PbVersionSummary *) summary->older->pdata[0])->level, "lives", "3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/live-table/shapes", test_shapes);
  g_test_add_func ("/live-table/as-saved", test_as_saved);
  g_test_add_func ("/live-table/naming-levels", test_naming_levels);
  g_test_add_func ("/live-table/worlds", test_worlds);
  g_test_add_func ("/live-table/bad-rows", test_bad_rows);
  g_test_add_func ("/live-table/refusals", test_refusals);
  g_test_add_func ("/live-table/several", test_several);
  g_test_add_func ("/live-table/stored", test_stored);
  return g_test_run ();
}

/* Testers' results: reading, replaying, merging, storing and summarizing them. */

#include "pb-autoplay.h"
#include "pb-batch.h"
#include "pb-error.h"
#include "pb-gzip.h"
#include "pb-limits.h"
#include "pb-script.h"
#include "pb-summary.h"
#include "support.h"
#include "testers.h"

/* In this level, [4, 1] is free, [3, 2] waits for it, and [2, 1] for that. A blocked click costs a
 * life. */
#define CHAIN(lives)                                                                               \
  "{'cols': 5, 'rows': 4, 'lives': " #lives ", 'paths': [{'points': [[0, 0], [2, 0], [2, 1]]},"    \
  " {'points': [[0, 2], [3, 2]]}, {'points': [[4, 3], [4, 1]]}]}"
#define PACK(game, levels)                                                                         \
  "{'format': 'playbench-pack', 'version': 1, 'game': '" game "', 'levels': [" levels "]}"
#define LEVEL(id, data) "{'id': '" id "', 'data': " data "},"
#define CHAINS PACK ("path", LEVEL ("a", CHAIN (1)) LEVEL ("b", CHAIN (2)))

#define WAIT(ms) "{'type': 'wait', 'ms': " #ms "},"
#define CLICK(col, row)                                                                            \
  "{'type': 'clickCell', 'col': " #col ", 'row': " #row ", 'delayAfterMs': 1000},"
#define WIN CLICK (4, 1) CLICK (3, 2) CLICK (2, 1)
#define LOSS CLICK (2, 1) CLICK (2, 1)

typedef struct
{
  PbResults *results;
  GError *error;
  char *remarks;
} Reading;

static void
reading_clear (Reading *reading)
{
  g_clear_pointer (&reading->results, pb_results_unref);
  g_clear_error (&reading->error);
  g_free (reading->remarks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static Reading
read_text (const char *text, const PbPack *pack)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  Reading reading = { 0 };

  reading.results = pb_results_read (text, "in", pack, NULL, remarks, &reading.error);
  reading.remarks = g_strjoinv ("\n", (GStrv) remarks->pdata);
  return reading;
}

static Reading
read_json (JsonNode *file, const PbPack *pack)
{
  g_autofree char *text = pb_json_write (file);

  return read_text (text, pack);
}

static JsonNode *
add_run (JsonNode *file, const PbPack *pack, guint index, const char *actions)
{
  return test_results_add_run (file, pb_pack_get_level (pack, index),
                               test_json ("{'seed': 1, 'actions': [%s]}", actions));
}

static JsonNode *
give_up (JsonNode *run)
{
  pb_json_set (run, "gaveUp", pb_json_bool (TRUE));
  return run;
}

static void
merge_file (PbResults **results, JsonNode *file, const PbPack *pack, PbMergeCounts *counts)
{
  g_autoptr (PbResults) before = *results;
  g_auto (Reading) reading = read_json (file, pack);

  *results = pb_results_merge (before, reading.results, counts);
}

static PbLevelSummary *
summarize (PbResults *results, const PbPack *pack, guint index)
{
  g_autoptr (GPtrArray) summaries = pb_results_summarize (results, pack, NULL, NULL);

  return summaries->pdata[index] != NULL ? pb_level_summary_ref (summaries->pdata[index]) : NULL;
}

static PbLevelSummary *
summarize_file (JsonNode *file, const PbPack *pack)
{
  g_autoptr (PbResults) results = test_results_read (file, pack);

  return summarize (results, pack, 0);
}

/* "WINS/ATTEMPTS+OUTDATED" for each level, or "-". */
static void
assert_counts (PbResults *results, const PbPack *pack, const char *expected)
{
  g_autoptr (GPtrArray) summaries = pb_results_summarize (results, pack, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < summaries->len; i++)
    {
      const PbLevelSummary *summary = summaries->pdata[i];

      if (summary == NULL)
        g_string_append (text, "- ");
      else
        g_string_append_printf (text, "%d/%d+%d ", (int) summary->current->pass.wins,
                                (int) summary->current->pass.attempts, (int) summary->n_outdated);
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_figures (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autoptr (JsonNode) first = test_results_new (pack, 1);
  g_autoptr (JsonNode) second = test_results_new (pack, 2);
  g_autoptr (PbResults) results = pb_results_new (pb_pack_get_game (pack));
  g_autoptr (PbLevelSummary) summary = NULL;
  const PbVersionSummary *version;

  add_run (first, pack, 0, LOSS);
  add_run (first, pack, 0, WAIT (3000) WIN);
  add_run (first, pack, 0, WIN);
  test_results_add_review (first, pb_pack_get_level (pack, 0), 1, "Early");
  test_results_add_review (first, pb_pack_get_level (pack, 0), 5, "Late");
  give_up (add_run (second, pack, 0, WAIT (500) CLICK (4, 1) CLICK (3, 2)));
  add_run (second, pack, 0, CLICK (4, 1));
  test_results_add_review (second, pb_pack_get_level (pack, 0), 2, "");
  merge_file (&results, first, pack, NULL);
  merge_file (&results, second, pack, NULL);

  assert_counts (results, pack, "2/5+0 -");
  summary = summarize (results, pack, 0);
  version = summary->current;
  g_assert_cmpint (version->pass.players, ==, 2);
  g_assert_cmpmem (version->endings, sizeof version->endings, ((int[]){ 2, 1, 1, 0, 1 }),
                   PB_N_ENDINGS * sizeof (int));
  /* The last clicks come at 2 and 5 seconds, and a path takes 300 ms to leave. */
  g_assert_cmpfloat (version->median_ms[PB_ENDING_WON], ==, 3800);
  g_assert_cmpfloat (version->median_ms[PB_ENDING_GAVE_UP], ==, 2500);
  g_assert_cmpfloat (version->median_inputs[PB_ENDING_GAVE_UP], ==, 2);
  g_assert_true (
    pb_cell_equal (g_array_index (version->runs, PbListedRun, 3).run->last_cell, (PbCell){ 3, 2 }));
  g_assert_cmpint (g_array_index (version->runs, PbListedRun, 4).number, ==, 2);
  g_assert_cmpint (pb_first_wins_get_median (version->first_wins), ==, 2);
  g_assert_cmpint (version->n_never_won, ==, 1);
  g_assert_cmpint (summary->n_stopped, ==, 1);
  g_assert_cmpint (version->n_ratings, ==, 2);
  g_assert_cmpfloat (version->mean_rating, ==, 3.5);
  g_assert_cmpstr (g_array_index (version->reviews, PbListedReview, 0).review->comment, ==, "Late");
}

static void
test_claims (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  JsonNode *run = add_run (file, pack, 0, CLICK (2, 1) WIN);
  g_autoptr (PbResults) results = NULL;

  /* Neither a claimed outcome nor an easier level under the same hash makes it a win. */
  pb_json_set (run, "status", pb_json_string ("won"));
  pb_json_set (pb_json_get (file, "versions"), pb_json_text (pb_json_get (run, "hash")),
               test_json (CHAIN (9)));
  give_up (add_run (file, pack, 1, WIN));
  results = test_results_read (file, pack);
  assert_counts (results, pack, "0/1+0 1/1+0");
}

static void
test_copies (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autoptr (JsonNode) early = test_results_new (pack, 1);
  g_autoptr (JsonNode) late = test_results_new (pack, 1);
  g_autoptr (JsonNode) damaged = test_results_new (pack, 1);
  g_autoptr (JsonNode) other = test_results_new (pack, 2);
  g_autoptr (PbResults) results = pb_results_new (pb_pack_get_game (pack));
  g_autoptr (PbResults) fewer = NULL;
  g_autoptr (PbLevelSummary) summary = NULL;
  PbMergeCounts counts = { 0 };

  add_run (early, pack, 0, CLICK (4, 1));
  add_run (early, pack, 1, CLICK (4, 1));
  add_run (late, pack, 0, WIN);
  give_up (add_run (late, pack, 1, CLICK (4, 1)));
  add_run (damaged, pack, 0, WAIT (9000) LOSS "{'type': 'fly'}");
  add_run (other, pack, 0, LOSS);

  merge_file (&results, early, pack, &counts);
  merge_file (&results, early, pack, &counts);
  assert_counts (results, pack, "0/1+0 0/1+0");
  merge_file (&results, late, pack, &counts);
  merge_file (&results, early, pack, &counts);
  merge_file (&results, damaged, pack, &counts);
  merge_file (&results, other, pack, &counts);
  assert_counts (results, pack, "1/2+0 0/1+0");
  g_assert_cmpint (counts.new_runs, ==, 3);
  g_assert_cmpint (counts.longer_runs, ==, 2);
  g_assert_cmpint (counts.known_runs, ==, 4);
  summary = summarize (results, pack, 1);
  g_assert_cmpint (summary->current->n_gave_up, ==, 1);

  fewer = pb_results_without_tester (results, pb_json_text (pb_json_lookup (late, "tester.id")));
  assert_counts (fewer, pack, "0/1+0 -");
  assert_counts (results, pack, "1/2+0 0/1+0");
}

static void
test_damage (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  g_auto (Reading) reading = { 0 };

  add_run (file, pack, 0, CLICK (4, 1) "{'type': 'fly'}");
  add_run (file, pack, 0, WIN);
  pb_json_set (add_run (file, pack, 0, WIN), "script", pb_json_int (3));
  pb_json_set (add_run (file, pack, 1, WIN), "seat", pb_json_int (1));
  pb_json_set (add_run (file, pack, 0, WIN), "hash", pb_json_string ("other"));
  pb_json_set (add_run (file, pack, 0, WIN), "script", test_json ("{'seed': 1}"));
  pb_json_add (pb_json_get (file, "runs"), pb_json_null ());
  test_results_add_review (file, pb_pack_get_level (pack, 0), 6, "");

  reading = read_json (file, pack);
  assert_counts (reading.results, pack, "1/1+0 -");
  g_assert_cmpuint (pb_results_count_skipped (reading.results), ==, 7);
  test_assert_contains (reading.remarks,
                        "in: Run 1, of level “a”, is damaged and skipped "
                        "(/runs/0/script/actions/1/type: path has no action “fly”)");
  test_assert_contains (reading.remarks, "Run 4, of level “b”");
  test_assert_contains (reading.remarks, "neither the pack nor the results have it");
  test_assert_contains (reading.remarks, "/reviews/0/rating");
}

static void
assert_refused (const char *text, const PbPack *pack, PbError code, const char *cause)
{
  g_auto (Reading) reading = read_text (text, pack);

  g_assert_null (reading.results);
  g_assert_error (reading.error, PB_ERROR, (int) code);
  test_assert_contains (reading.error->message, cause);
}

static void
test_refusals (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autofree char *spaces = g_strnfill (PB_MAX_FILE_BYTES + 1, ' ');
  g_autofree char *encoded = pb_gzip_encode (spaces, PB_MAX_FILE_BYTES + 1);
  g_autofree char *bomb = g_strconcat ("playbench-results:", encoded, ":end", NULL);

  assert_refused ("{\"format\": \"playbench-results\", \"version\": 1, \"game\": \"match3\"}", pack,
                  PB_ERROR_REFUSED, "in: these results are of the game match3");
  assert_refused ("{\"format\": \"playbench-results\", \"version\": 2}", pack, PB_ERROR_VERSION,
                  "newer");
  assert_refused ("{\"format\": \"playbench-results\", \"version\": 1, \"game\": \"path\"}", pack,
                  PB_ERROR_INVALID, "/tester");
  assert_refused ("{\"format\": \"playbench-pack\"}", pack, PB_ERROR_FORMAT, "neither");
  assert_refused ("{\"format\": \"playbench-results\",\n\"runs\": [", pack, PB_ERROR_SYNTAX,
                  "line 2");
  assert_refused ("playbench-results:H4sIAAAA", pack, PB_ERROR_SYNTAX, "cut off");
  assert_refused ("playbench-results:", pack, PB_ERROR_SYNTAX, "cut off");
  assert_refused ("playbench-results::end", pack, PB_ERROR_SYNTAX, "cannot be unpacked");
  assert_refused (bomb, pack, PB_ERROR_LIMIT, "64 MiB");
}

static void
test_mail (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autoptr (GString) mail = g_string_new ("Here are four: enjoy!\r\n");
  g_auto (Reading) reading = { 0 };

  for (int number = 1; number <= 4; number++)
    {
      g_autoptr (JsonNode) file = test_results_new (pack, number);
      g_autofree char *text = NULL;

      add_run (file, pack, 0, WIN);
      text = test_results_to_copied_text (file);
      if (number == 2)
        text[strlen (text) / 2] = '\0';
      if (number == 3)
        text[60] = text[60] == 'A' ? 'B' : 'A';
      for (gsize i = 0; i < strlen (text); i += 13)
        g_string_append_printf (mail, "> >\302\240%.13s\r\n", text + i);
      g_string_append (mail, "\r\nOn Friday, the next one wrote:\r\n");
    }

  g_assert_cmpint (pb_results_sniff (mail->str), ==, PB_RESULTS_KIND_TESTERS);
  reading = read_text (mail->str, pack);
  assert_counts (reading.results, pack, "2/2+0 -");
  g_assert_cmpuint (pb_results_count_skipped (reading.results), ==, 2);
  test_assert_contains (reading.remarks, "Text 2 is skipped (it is cut off");
  test_assert_contains (reading.remarks, "Text 3 is skipped (it cannot be unpacked");
}

static void
assert_counts_in (JsonNode *file, const char *pack_json, const char *expected)
{
  g_autoptr (PbPack) pack = test_pack (pack_json, NULL);
  g_autoptr (PbResults) results = test_results_read (file, pack);

  assert_counts (results, pack, expected);
}

static void
test_versions (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autoptr (PbPack) edited = test_pack (PACK ("path", LEVEL ("a", CHAIN (5))), NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  g_autoptr (PbLevelSummary) summary = NULL;
  g_autoptr (JsonNode) script = NULL;
  g_autoptr (PbRun) replay = NULL;
  g_auto (Reading) reading = { 0 };
  const PbVersionSummary *older;

  add_run (file, pack, 0, LOSS);
  add_run (file, pack, 1, WIN);
  test_results_add_review (file, pb_pack_get_level (pack, 0), 2, "Hard");

  assert_counts_in (file,
                    PACK ("path", LEVEL ("b", CHAIN (2)) "{'id': 'a', 'name': 'New', 'notes': 'N', "
                                                         "'tests': [], 'data': " CHAIN (1) "}"),
                    "1/1+0 0/1+0");
  assert_counts_in (file, PACK ("path", LEVEL ("other-id", CHAIN (2))), "1/1+0");
  assert_counts_in (file, PACK ("path", LEVEL ("a", CHAIN (5)) LEVEL ("copy", CHAIN (1))),
                    "0/0+1 -");

  reading = read_json (file, edited);
  test_assert_contains (reading.remarks, "The pack has no level “b”");
  summary = summarize (reading.results, edited, 0);
  g_assert_false (summary->current->pass.is_known);
  g_assert_cmpuint (summary->current->reviews->len, ==, 0);
  older = summary->older->pdata[0];
  g_assert_cmpuint (older->reviews->len, ==, 1);
  script = pb_tester_run_dup_script (g_array_index (older->runs, PbListedRun, 0).run);
  replay = pb_script_play (older->level, script, (PbRunLog){ 0 }, NULL);
  g_assert_cmpint (pb_run_get_state (replay)->status, ==, PB_STATUS_LOST);
  /* As after an undo. */
  assert_counts (reading.results, pack, "0/1+0 1/1+0");
}

static void
test_levels_without_ids (void)
{
  g_autoptr (PbPack) pack = test_pack (
    PACK ("path", "{'data': " CHAIN (1) "}, {'data': " CHAIN (2) "}"), NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);

  add_run (file, pack, 0, WIN);
  assert_counts_in (file, PACK ("path", "{'data': " CHAIN (2) "}, {'data': " CHAIN (1) "}"),
                    "- 1/1+0");
}

static PbPack *
load_samples (const PbGame *game)
{
  g_autofree char *path = test_samples_path (game);

  return test_load_pack (path, NULL);
}

/* A bot's runs as a tester's give the outcomes and heat maps of its batch, also once stored. */
static void
test_like_a_batch (gconstpointer data)
{
  const PbGame *game = data;
  g_autoptr (PbPack) pack = load_samples (game);
  g_autoptr (PbPack) empty = pb_pack_new (game);
  PbLevel *level = pb_pack_get_level (pack, 0);
  PbBatch batch = { pb_game_get_analysis (game)->bots, 5, .n_runs = 3 };
  g_autoptr (PbBatchResult) expected = pb_batch_record (level, batch, NULL, NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  g_autoptr (PbResults) results = NULL;
  g_autoptr (PbLevelSummary) summary = NULL;
  g_autofree char *stored = NULL;
  g_auto (Reading) again = { 0 };
  gsize size = sizeof (gint64) * expected->heat->board.cols * expected->heat->board.rows;

  for (int i = 0; i < batch.n_runs; i++)
    test_results_add_run (file, level, pb_autoplay_record_run (level, batch.bot, batch.seed, i));
  results = test_results_read (file, pack);
  stored = pb_results_write (results, NULL);
  again = read_text (stored, empty);
  summary = summarize (again.results, pack, 0);

  g_assert_cmpmem (&summary->current->tally, sizeof (PbTally), &expected->tally, sizeof (PbTally));
  for (int i = 0; game->event_types[i].label != NULL; i++)
    if (game->event_types[i].heat_label != NULL)
      g_assert_cmpmem (pb_heat_get_counts (summary->current->heat, i), size,
                       pb_heat_get_counts (expected->heat, i), size);
}

/* Else a run would stay outdated after its version has come back. */
static void
test_versions_keep_their_hash (gconstpointer game)
{
  g_autoptr (PbPack) pack = load_samples (game);
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  g_autoptr (PbResults) results = NULL;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    add_run (file, pack, i, "");
  results = test_results_read (file, empty);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      g_autoptr (PbLevelSummary) summary = summarize (results, pack, i);

      g_assert_cmpint (summary->current->pass.attempts, ==, 1);
    }
}

static void
test_sides (void)
{
  g_autoptr (PbPack) pack = load_samples (pb_games_find (pb_games, "thuai6"));
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  PbLevel *level = pb_pack_get_level (pack, 0);
  const PbBot *bot = pb_bots_find (pb_level_get_game (level), "students=novice,tricker=expert",
                                   NULL);
  g_autoptr (JsonNode) script = pb_autoplay_record_run (level, bot, 1, 0);
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  g_autoptr (JsonNode) state = pb_run_state_to_json (run);
  g_autoptr (PbLevelSummary) summary = NULL;

  test_assert_json (state, "reason", "'tricker-ahead'");
  test_results_add_run (file, level, json_node_ref (script));
  pb_json_set (test_results_add_run (file, level, json_node_ref (script)), "seat", pb_json_int (4));
  /* If nobody moves, it is a draw. */
  pb_json_set (add_run (file, pack, 0, WAIT (700000)), "seat", pb_json_int (4));

  summary = summarize_file (file, pack);
  g_assert_cmpint (summary->current->endings[PB_ENDING_LOST], ==, 2);
  g_assert_cmpint (summary->current->pass.wins, ==, 1);
  g_assert_cmpfloat (summary->current->sides[0].rate, ==, 0);
  g_assert_cmpfloat (summary->current->sides[1].rate, ==, 0.5);
}

static void
test_what_no_player_does (void)
{
  g_autoptr (PbPack) pack = load_samples (pb_games_find (pb_games, "thuai6"));
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  g_auto (Reading) reading = { 0 };

  add_run (file, pack, 0, "{'type': 'setup', 'generatorsDone': 7}");
  add_run (file, pack, 0, WAIT (14400001));
  reading = read_json (file, pack);
  assert_counts (reading.results, pack, "- - -");
  test_assert_contains (reading.remarks, "no player can give it");
  test_assert_contains (reading.remarks, "the limit for a run is 4 hours");
}

/* Walking up claims the whole field, which scores 300. */
#define MEADOW(lives)                                                                              \
  "{'field': ['#########', '#.......#', '#.......#', '#.......#', '#.......#', '#.......#', "      \
  "'#########'], 'numSheep': 0, 'numWolves': 0, 'initialBears': 0, 'lives': " #lives "}"
#define CROSS "{'type': 'move', 'dir': 'up', 'steps': 6}," WAIT (2000)
#define CARRY(lives, score)                                                                        \
  "{'type': 'carry', 'lives': " #lives ", 'score': " #score ", 'delayAfterMs': 0},"

static void
test_carries (void)
{
  g_autoptr (PbPack) pack = test_pack (
    PACK ("farmix", LEVEL ("a", MEADOW (2)) LEVEL ("b", MEADOW (3)) LEVEL ("c", MEADOW (4))), NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  g_autoptr (PbLevelSummary) summary = NULL;
  g_autofree char *stored = NULL;
  g_auto (Reading) reading = { 0 };
  g_auto (Reading) again = { 0 };

  add_run (file, pack, 0, CROSS);
  give_up (add_run (file, pack, 1, CARRY (2, 300)));
  add_run (file, pack, 1, CARRY (2, 300) CROSS);
  add_run (file, pack, 2, CARRY (2, 600) CROSS);
  /* Lives from nowhere, lives from that run, and a refill on the way. */
  add_run (file, pack, 1, CARRY (9, 300) CROSS);
  add_run (file, pack, 2, CARRY (9, 600) CROSS);
  add_run (file, pack, 1, WAIT (500) CARRY (2, 300) CROSS);

  reading = read_json (file, pack);
  assert_counts (reading.results, pack, "1/1+0 1/2+0 1/1+0");
  test_assert_contains (reading.remarks, "Run 5, of level “b”, is damaged and skipped (it starts "
                                         "with what no earlier win has earned)");
  test_assert_contains (reading.remarks, "/runs/6/script/actions/1: this action is for tests");
  summary = summarize (reading.results, pack, 1);
  g_assert_cmpfloat (summary->current->median_inputs[PB_ENDING_GAVE_UP], ==, 0);

  stored = pb_results_write (reading.results, NULL);
  again = read_text (stored, pack);
  assert_counts (again.results, pack, "1/1+0 1/2+0 1/1+0");
}

static void
assert_described (const char *pack_json, const char *actions, const char *expected)
{
  g_autoptr (PbPack) pack = test_pack (pack_json, NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  g_autoptr (PbLevelSummary) summary = NULL;
  g_autofree char *text = NULL;

  give_up (add_run (file, pack, 0, actions));
  summary = summarize_file (file, pack);
  text = pb_version_summary_describe (summary->current);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_no_confident_answer (void)
{
  assert_described (PACK ("rogue-tetris", LEVEL ("endless", "{}")), WAIT (2000),
                    "lasts at least 0:02, scores at least 0");
  assert_described (PACK ("match3", LEVEL ("halts", "{'board': ['BTG', '.V.', 'TGR', 'RRV'], "
                                                    "'queues': ['P', 'R']}")),
                    "{'type': 'swap', 'a': 'r3c3', 'b': 'r4c3'}", "0–100% (1 undecided)");
  /* Wilson's interval for one of one begins at 1 / (1 + 1.96²). */
  assert_described (PACK ("path", "{'notPlayed': ['boosters'], 'data': " CHAIN (1) "}"), WIN,
                    "100% (20–100%) (under other rules)");
}

static void
test_cancel (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autoptr (JsonNode) file = test_results_simulate (pack, 1, 2);
  g_autofree char *text = test_results_to_copied_text (file);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (pb_results_read (text, "in", pack, &(PbWork){ cancellable }, remarks, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The fixture stands for the files that users have, so it is never edited. */
static void
test_stored_fixture (void)
{
  g_autoptr (PbPack) pack = test_pack (CHAINS, NULL);
  g_autofree char *path = test_source_path ("tests/fixtures/v1/chains.json.playtests");
  g_autofree char *text = test_read_file (path);
  g_auto (Reading) reading = read_text (text, pack);
  g_autofree char *written = pb_results_write (reading.results, NULL);
  g_auto (Reading) again = read_text (written, pack);
  g_autoptr (JsonNode) json = pb_json_parse (written, NULL);
  g_autoptr (PbLevelSummary) summary = summarize (again.results, pack, 0);
  g_autoptr (GError) error = NULL;

  assert_counts (reading.results, pack, "1/2+1 3/10+0");
  assert_counts (again.results, pack, "1/2+1 3/10+0");
  g_assert_cmpint (summary->current->n_gave_up, ==, 1);
  g_assert_cmpstr (g_array_index (summary->current->reviews, PbListedReview, 0).review->comment, ==,
                   "<b>Größe</b> 关卡");

  /* A run that these rules cannot replay is named, and written again with its version. */
  test_assert_contains (again.remarks, "Run 4");
  test_assert_json (json, "runs.3.id", "'unplayable'");
  test_assert_json (json, "versions.unreadable", "{'cols': 'many'}");

  g_assert_null (pb_import_text (pb_games, text, NULL, &error));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/figures", test_figures);
  g_test_add_func ("/results/claims", test_claims);
  g_test_add_func ("/results/copies", test_copies);
  g_test_add_func ("/results/damage", test_damage);
  g_test_add_func ("/results/refusals", test_refusals);
  g_test_add_func ("/results/mail", test_mail);
  g_test_add_func ("/results/versions", test_versions);
  g_test_add_func ("/results/levels-without-ids", test_levels_without_ids);
  test_add_for_games ("/results/like-a-batch", test_like_a_batch);
  test_add_for_games ("/results/versions-keep-their-hash", test_versions_keep_their_hash);
  g_test_add_func ("/results/sides", test_sides);
  g_test_add_func ("/results/what-no-player-does", test_what_no_player_does);
  g_test_add_func ("/results/carries", test_carries);
  g_test_add_func ("/results/no-confident-answer", test_no_confident_answer);
  g_test_add_func ("/results/cancel", test_cancel);
  g_test_add_func ("/results/stored-fixture", test_stored_fixture);
  return g_test_run ();
}

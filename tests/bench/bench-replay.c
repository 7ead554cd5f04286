/* How long it takes to read, replay and summarize 10,000 runs of a puzzle's sample pack from files.
 * The bots' runs for a fit are no part of it. */

#include "pb-autoplay.h"
#include "pb-file.h"
#include "pb-summary.h"
#include "support.h"
#include "testers.h"

#define N_TESTERS 100
#define N_RUNS_EACH 100
#define MAX_SECONDS 5.0

static void
write_tester (const PbPack *pack, int number, GPtrArray *paths, guint *n_actions)
{
  const PbBot *bot = pb_bots_find (pb_pack_get_game (pack), PB_DEFAULT_BOT, NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, number);
  g_autofree char *name = g_strdup_printf ("%d.json", number);
  g_autofree char *text = NULL;

  for (guint i = 0; i < N_RUNS_EACH; i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i % pb_pack_get_length (pack));
      JsonNode *script = pb_autoplay_record_run (level, bot, number, i);

      *n_actions += pb_json_length (pb_json_get (script, "actions"));
      test_results_add_run (file, level, script);
    }
  text = pb_json_write_line (file);
  g_ptr_array_add (paths, test_write_file (name, text));
}

static GPtrArray *
summarize (const PbPack *pack, const GPtrArray *paths)
{
  g_autoptr (PbResults) results = pb_results_new (pb_pack_get_game (pack));
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = pb_file_read_text (paths->pdata[i], NULL);
      g_autoptr (PbResults) more = pb_results_read (text, "file", pack, NULL, remarks, NULL);
      g_autoptr (PbResults) before = results;

      results = pb_results_merge (before, more, NULL);
    }
  return pb_results_summarize (results, pack, NULL, NULL);
}

static void
measure (gconstpointer data)
{
  const PbGame *game = pb_games_find (pb_games, data);
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) played = test_load_pack (path, NULL);
  /* Its own copy, of which nothing has been hashed yet. */
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) summaries = NULL;
  guint n_actions = 0;
  gint64 n_attempts = 0;
  double seconds;

  for (int i = 1; i <= N_TESTERS; i++)
    write_tester (played, i, paths, &n_actions);

  g_test_timer_start ();
  summaries = summarize (pack, paths);
  seconds = g_test_timer_elapsed ();

  for (guint i = 0; i < summaries->len; i++)
    n_attempts += ((const PbLevelSummary *) summaries->pdata[i])->current->pass.attempts;
  g_test_message ("%s: %d runs with %u actions, in %d files, take %.2f s (at most %.0f)", game->id,
                  (int) n_attempts, n_actions, N_TESTERS, seconds, MAX_SECONDS);
  g_assert_cmpint (n_attempts, ==, (gint64) N_TESTERS * N_RUNS_EACH);
  if (seconds > MAX_SECONDS)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/replay/match3", "match3", measure);
  g_test_add_data_func ("/replay/path", "path", measure);
  return g_test_run ();
}

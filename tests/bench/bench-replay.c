/* How long "players" takes to read and replay 10,000 runs of a puzzle's sample pack from files. */

#include "pb-autoplay.h"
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

static void
measure (gconstpointer data)
{
  const PbGame *game = pb_games_find (pb_games, data);
  g_autoptr (GPtrArray) argv = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (JsonNode) json = NULL;
  g_autofree char *out = NULL;
  guint n_actions = 0;
  gint64 n_attempts = 0;
  double seconds;

  g_ptr_array_add (argv, g_strdup (TEST_CLI));
  g_ptr_array_add (argv, g_strdup ("players"));
  g_ptr_array_add (argv, g_strdup ("--json"));
  g_ptr_array_add (argv, test_samples_path (game));
  pack = test_load_pack (argv->pdata[argv->len - 1], NULL);
  for (int i = 1; i <= N_TESTERS; i++)
    write_tester (pack, i, argv, &n_actions);

  g_test_timer_start ();
  g_assert_true (g_spawn_sync (NULL, (GStrv) argv->pdata, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out,
                               NULL, NULL, NULL));
  seconds = g_test_timer_elapsed ();

  json = pb_json_parse (out, NULL);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    n_attempts += json_node_get_int (
      pb_json_get (pb_json_at (pb_json_get (json, "levels"), i), "attempts"));
  g_test_message ("%s: %d runs with %u actions, in %d files, take %.2f s (at most %.0f)", game->id,
                  (int) n_attempts, n_actions, N_TESTERS, seconds, MAX_SECONDS);
  g_assert_cmpint (n_attempts, ==, (gint64) N_TESTERS * N_RUNS_EACH);
  if (seconds > MAX_SECONDS)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/replay/match3", "match3", measure);
  g_test_add_data_func ("/replay/path", "path", measure);
  return g_test_run ();
}

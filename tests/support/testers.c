#include "testers.h"

#include "pb-autoplay.h"
#include "pb-gzip.h"
#include "pb-script.h"
#include "pb-sides.h"

#define MAX_ATTEMPTS 4
#define N_BOTS 3
#define FIRST_START_S 1798797600 /* 2027-01-01T10:00:00Z */
#define SECONDS_APART 120

JsonNode *
test_results_new (const PbPack *pack, int number)
{
  g_autofree char *name = g_strdup_printf ("Simulated %d", number);
  g_autofree char *id = g_compute_checksum_for_string (G_CHECKSUM_MD5, name, -1);
  JsonNode *file = pb_json_object ();
  JsonNode *tester;

  pb_json_set (file, "format", pb_json_string ("playbench-results"));
  pb_json_set (file, "version", pb_json_int (1));
  pb_json_set (file, "game", pb_json_string (pb_pack_get_game (pack)->id));
  pb_json_set (file, "pack", pb_json_string (pb_pack_get_name (pack)));
  tester = pb_json_set (file, "tester", pb_json_object ());
  pb_json_set (tester, "id", pb_json_string (id));
  pb_json_set (tester, "name", pb_json_string (name));
  pb_json_set (file, "runs", pb_json_array ());
  pb_json_set (file, "reviews", pb_json_array ());
  pb_json_set (file, "versions", pb_json_object ());
  return file;
}

static JsonNode *
add_entry (JsonNode *file, const char *list, const PbLevel *level, const char *time_key)
{
  gint64 n_before = pb_json_length (pb_json_get (file, "runs"))
                    + pb_json_length (pb_json_get (file, "reviews"));
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (FIRST_START_S
                                                              + SECONDS_APART * n_before);
  g_autofree char *time_text = g_date_time_format_iso8601 (time);
  g_autofree char *hash = pb_level_dup_hash (level);
  g_autoptr (PbLevel) complete = pb_level_with_defaults (level);
  JsonNode *entry = pb_json_add (pb_json_get (file, list), pb_json_object ());

  pb_json_set (entry, "level", pb_json_string (pb_level_get_id (level)));
  pb_json_set (entry, "hash", pb_json_string (hash));
  pb_json_set (entry, time_key, pb_json_string (time_text));
  pb_json_set (pb_json_get (file, "versions"), hash, pb_level_dup_data (complete));
  return entry;
}

JsonNode *
test_results_add_run (JsonNode *file, const PbLevel *level, JsonNode *script)
{
  g_autofree char *id = g_strdup_printf ("%016x", pb_json_length (pb_json_get (file, "runs")));
  JsonNode *run = add_entry (file, "runs", level, "startedAt");

  pb_json_set (run, "id", pb_json_string (id));
  pb_json_set (run, "seat", pb_json_int (0));
  pb_json_set (run, "gaveUp", pb_json_bool (FALSE));
  pb_json_set (run, "script", script);
  return run;
}

JsonNode *
test_results_add_review (JsonNode *file, const PbLevel *level, int rating, const char *comment)
{
  JsonNode *review = add_entry (file, "reviews", level, "at");

  pb_json_set (review, "rating", rating > 0 ? pb_json_int (rating) : pb_json_null ());
  pb_json_set (review, "comment", pb_json_string (comment));
  return review;
}

/* Returns whether it was won. */
static gboolean
attempt (JsonNode *file, PbLevel *level, int number, PbRng *rng)
{
  const PbGame *game = pb_level_get_game (level);
  int seat = (number - 1) % pb_game_count_seats (game);
  JsonNode *script = pb_autoplay_record_run (
    level, &pb_game_get_analysis (game)->bots[(number - 1) % N_BOTS], pb_rng_next (rng), 0);
  JsonNode *actions = pb_json_get (script, "actions");
  JsonNode *entry = test_results_add_run (file, level, script);
  guint n_kept = pb_rng_below (rng, 8) > 0 ? G_MAXUINT : pb_json_length (actions) / 2 + 1;
  g_autoptr (PbRun) run = NULL;

  while (pb_json_length (actions) > n_kept)
    json_array_remove_element (json_node_get_array (actions), pb_json_length (actions) - 1);

  run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  pb_json_set (entry, "seat", pb_json_int (seat));
  pb_json_set (entry, "gaveUp", pb_json_bool (pb_run_get_state (run)->status == PB_STATUS_PLAYING));
  return pb_seat_has_won (level, pb_run_get_state (run), seat);
}

JsonNode *
test_results_simulate (const PbPack *pack, int number, guint n_levels)
{
  JsonNode *file = test_results_new (pack, number);
  PbRng rng = { pb_seed_derive (PB_DEFAULT_SEED, number) };

  for (guint i = 0; i < MIN (n_levels, pb_pack_get_length (pack)); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      int n_failures = 0;

      while (n_failures < MAX_ATTEMPTS && !attempt (file, level, number, &rng))
        n_failures++;
      if (pb_rng_below (&rng, 2) == 0)
        test_results_add_review (file, level, MAX_ATTEMPTS + 1 - n_failures,
                                 n_failures > 1 ? "A simulated comment: this took several tries."
                                                : "");
    }
  return file;
}

char *
test_results_to_copied_text (JsonNode *file)
{
  g_autofree char *text = pb_json_write_line (file);
  g_autofree char *encoded = pb_gzip_encode (text, strlen (text));

  return g_strconcat ("playbench-results:", encoded, ":end", NULL);
}

PbResults *
test_results_read (JsonNode *file, const PbPack *pack)
{
  g_autofree char *text = pb_json_write_line (file);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  PbResults *results = pb_results_read (text, "results.json", pack, NULL, remarks, &error);

  g_assert_no_error (error);
  if (pb_results_count_skipped (results) > 0)
    g_error ("%s", (char *) remarks->pdata[0]);
  return results;
}

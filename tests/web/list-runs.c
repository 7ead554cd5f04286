/* Usage: list-runs PACK
 * Prints, as JSON, runs of each level with the final states of the native build: the level's tests,
 * and seeded runs of bots. Data, scripts and states are JSON within strings, since JavaScript would
 * round their 64-bit numbers. */

#include "pb-autoplay.h"
#include "pb-test.h"
#include "replay.h"
#include "support.h"

#include <stdio.h>

static const char *const bots[] = { "novice", "casual" };

/* Takes @end. */
static JsonNode *
add_run (JsonNode *runs, const char *name, char *end)
{
  JsonNode *run = pb_json_add (runs, pb_json_object ());

  pb_json_set (run, "name", pb_json_string (name));
  pb_json_set (run, "end", pb_json_string (end));
  g_free (end);
  return run;
}

static void
add_script (JsonNode *runs, const char *name, const char *game, const char *data, JsonNode *script)
{
  g_autofree char *text = pb_json_write_line (script);

  pb_json_set (add_run (runs, name, test_replay_script (game, data, text)), "script",
               pb_json_string (text));
}

static JsonNode *
list_runs (PbLevel *level, int seed)
{
  const PbGame *game = pb_level_get_game (level);
  g_autoptr (PbLevel) filled = pb_level_with_defaults (level);
  g_autoptr (JsonNode) node = pb_level_dup_data (filled);
  g_autofree char *data = pb_json_write_line (node);
  JsonNode *entry = pb_json_object ();
  JsonNode *tests = pb_json_set (entry, "tests", pb_json_array ());
  JsonNode *recorded = pb_json_set (entry, "recorded", pb_json_array ());
  JsonNode *live = pb_json_set (entry, "live", pb_json_array ());

  pb_json_set (entry, "id", pb_json_string (pb_level_get_id (level)));
  pb_json_set (entry, "data", pb_json_string (data));
  pb_json_set (entry, "seed", pb_json_int (seed));

  for (guint i = 0; i < pb_level_count_tests (level); i++)
    {
      g_autofree char *name = pb_level_dup_test_name (level, i);

      add_script (tests, name, game->id, data, pb_level_get_test (level, i));
    }

  for (guint i = 0; i < G_N_ELEMENTS (bots); i++)
    {
      g_autoptr (JsonNode) script = pb_autoplay_record_run (
        level, pb_bots_find (game, bots[i], NULL), seed, i);

      add_script (recorded, bots[i], game->id, data, script);
    }

  if (pb_game_count_seats (game) > 1)
    add_run (live, PB_DEFAULT_BOT, test_replay_bots (game->id, data, PB_DEFAULT_BOT, seed));
  return entry;
}

int
main (int argc, char **argv)
{
  g_autoptr (PbPack) pack = test_load_pack (argv[1], NULL);
  g_autoptr (JsonNode) root = pb_json_object ();
  JsonNode *levels = pb_json_set (root, "levels", pb_json_array ());
  g_autofree char *text = NULL;

  pb_json_set (root, "game", pb_json_string (pb_pack_get_game (pack)->id));
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    pb_json_add (levels, list_runs (pb_pack_get_level (pack, i), (int) i + 1));
  text = pb_json_write_line (root);
  return puts (text) == EOF;
}

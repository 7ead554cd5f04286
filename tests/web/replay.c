#include "replay.h"

#include "pb-autoplay.h"
#include "pb-games.h"
#include "pb-test.h"

PbLevel *
test_read_level (const char *id, const char *data)
{
  const PbGame *const *game = pb_games;
  g_autoptr (GError) error = NULL;
  PbLevel *level;

  while (!g_str_equal ((*game)->id, id))
    game++;
  level = pb_level_new (*game, pb_json_parse (data, NULL), &error);
  if (level == NULL || !pb_level_check_playable (level, &error))
    g_error ("%s", error->message);
  return level;
}

/* The bytes have all that the JSON leaves out, such as the random generator. */
static JsonNode *
describe (const PbRun *run)
{
  const PbState *state = pb_run_get_state (run);
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *explanation = state->status != PB_STATUS_PLAYING ? pb_run_explain (run) : NULL;
  JsonNode *end = pb_json_object ();

  for (gsize i = 0; i < pb_run_get_state_size (run); i++)
    g_string_append_printf (bytes, "%02x", ((const guint8 *) state)[i]);

  pb_json_set (end, "state", pb_run_state_to_json (run));
  pb_json_set (end, "explanation", pb_json_string (explanation));
  pb_json_set (end, "bytes", pb_json_string (bytes->str));
  return end;
}

char *
test_replay_script (const char *game, const char *data, const char *script)
{
  g_autoptr (PbLevel) level = test_read_level (game, data);
  g_autoptr (JsonNode) parsed = pb_json_parse (script, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PbRun) run = pb_script_play (level, parsed, (PbRunLog){ 0 }, &error);
  g_autoptr (JsonNode) end = NULL;

  if (run == NULL)
    g_error ("%s", error->message);

  end = describe (run);
  if (pb_json_get (parsed, "expect") != NULL)
    {
      g_autofree char *failure = pb_test_run (level, parsed);

      pb_json_set (end, "failure", pb_json_string (failure));
    }
  return pb_json_write_line (end);
}

char *
test_replay_bots (const char *game, const char *data, const char *bot, int seed)
{
  g_autoptr (PbLevel) level = test_read_level (game, data);
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = NULL;
  g_autoptr (JsonNode) end = NULL;

  if (pb_game_get_analysis (pb_level_get_game (level)) == NULL)
    g_error ("%s is not among games_of_several_seats in src/games/meson.build", game);

  autoplay = pb_autoplay_new (run, pb_bots_find (pb_level_get_game (level), bot, NULL));
  pb_autoplay_run (autoplay, seed, 0);
  end = describe (run);
  return pb_json_write_line (end);
}

/* Usage: draw-scenes [PACK]
 * Prints, as JSON, what Cairo draws: for each level its thumbnail, its start and the middle of a
 * bot's run, or without a pack the figures. */

#include "pb-autoplay.h"
#include "pb-recording.h"
#include "pb-render.h"
#include "scenes.h"
#include "support.h"

#include <stdio.h>

/* So long after an event, its effect is under way. */
#define INTO_EFFECT_MS 120

static void
draw_entry (cairo_t *cr, gpointer entry)
{
  if (pb_json_get (entry, "scene") != NULL)
    test_draw_scene (cr, pb_json_text (pb_json_get (entry, "scene")));
  else
    test_draw_figure (cr, (guint) json_node_get_int (pb_json_get (entry, "figure")));
}

/* Takes @value, which says what to draw. */
static void
add_entry (JsonNode *entries, const char *name, const char *key, JsonNode *value)
{
  JsonNode *entry = pb_json_add (entries, pb_json_object ());
  g_autoptr (GBytes) png = NULL;
  g_autofree char *base64 = NULL;

  pb_json_set (entry, "name", pb_json_string (name));
  pb_json_set (entry, key, value);
  png = pb_render_bytes (PB_RENDER_PNG, TEST_SCENE_SIDE, TEST_SCENE_SIDE, draw_entry, entry, NULL);
  base64 = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  pb_json_set (entry, "png", pb_json_string (base64));
}

static JsonNode *
to_text (JsonNode *json)
{
  g_autofree char *text = pb_json_write_line (json);

  return pb_json_string (text);
}

static void
add_scene (JsonNode *entries, const PbLevel *level, const char *when, JsonNode *scene)
{
  g_autofree char *name = g_strdup_printf ("%s %s", pb_level_get_id (level), when);

  add_entry (entries, name, "scene", to_text (scene));
}

static gint64
find_middle_ms (PbLevel *level, JsonNode *script)
{
  g_autoptr (PbRecording) recording = pb_recording_new_from_script (level, script, NULL);
  const GArray *events = pb_recording_get_events (recording, NULL);

  return events->len > 0 ? g_array_index (events, PbEvent, events->len / 2).time_ms + INTO_EFFECT_MS
                         : 0;
}

static void
add_level (JsonNode *entries, PbLevel *level, guint index)
{
  const PbGame *game = pb_level_get_game (level);
  g_autoptr (PbLevel) filled = pb_level_with_defaults (level);
  g_autoptr (JsonNode) data = pb_level_dup_data (filled);
  g_autoptr (JsonNode) script = pb_autoplay_record_run (
    level, pb_bots_find (game, PB_DEFAULT_BOT, NULL), index + 1, 0);
  g_autoptr (JsonNode) scene = pb_json_object ();

  pb_json_set (scene, "game", pb_json_string (game->id));
  pb_json_set (scene, "data", to_text (data));
  pb_json_set (scene, "isDark", pb_json_bool ((index & 1) != 0));
  add_scene (entries, level, "thumbnail", scene);

  pb_json_set (scene, "script", to_text (script));
  pb_json_set (scene, "isCompact", pb_json_bool ((index & 2) != 0));
  pb_json_set (scene, "timeMs", pb_json_int (0));
  add_scene (entries, level, "start", scene);

  pb_json_set (scene, "timeMs", pb_json_int (find_middle_ms (level, script)));
  add_scene (entries, level, "middle", scene);
}

int
main (int argc, char **argv)
{
  g_autoptr (PbPack) pack = argc > 1 ? test_load_pack (argv[1], NULL) : NULL;
  g_autoptr (JsonNode) entries = pb_json_array ();
  g_autofree char *text = NULL;

  for (guint i = 0; pack != NULL && i < pb_pack_get_length (pack); i++)
    add_level (entries, pb_pack_get_level (pack, i), i);
  for (guint i = 0; pack == NULL && test_name_figure (i) != NULL; i++)
    add_entry (entries, test_name_figure (i), "figure", pb_json_int (i));

  text = pb_json_write_line (entries);
  return puts (text) == EOF;
}

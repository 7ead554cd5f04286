#include "pb-web-page.h"

#include "pb-error.h"
#include "pb-gzip.h"
#include "pb-progress.h"
#include "pb-view.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

/* The bytes of the resource that the build has made under that name, or NULL. */
static GBytes *
load_asset (const char *stem, const char *extension)
{
  g_autofree char *path = g_strdup_printf ("/app/playbench/web/%s.%s", stem, extension);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

gboolean
pb_web_page_is_built (const PbGame *game)
{
  g_autoptr (GBytes) module = load_asset (game->id, "wasm");

  return module != NULL;
}

/* The levels */

/* @value without the keys that Playbench only keeps, since they may hold a designer's remarks. */
static JsonNode *
dup_known (const PbParam *param, JsonNode *value)
{
  JsonNode *copy;

  if (param->type == PB_PARAM_LIST)
    {
      copy = pb_json_array ();
      for (guint i = 0; i < pb_json_length (value); i++)
        pb_json_add (copy, dup_known (param->item, pb_json_at (value, i)));
      return copy;
    }
  if (param->type != PB_PARAM_RECORD)
    return json_node_ref (value);

  copy = pb_json_object ();
  for (const PbParam *field = param->fields; field->key != NULL; field++)
    if (pb_json_get (value, field->key) != NULL)
      pb_json_set (copy, field->key, dup_known (field, pb_json_get (value, field->key)));
  return copy;
}

static JsonNode *
level_to_json (const PbLevel *level)
{
  const PbParam record = { .type = PB_PARAM_RECORD, .fields = pb_level_get_game (level)->params };
  g_autoptr (PbLevel) complete = pb_level_with_defaults (level);
  g_autoptr (JsonNode) data = pb_level_dup_data (complete);
  g_autofree char *hash = pb_level_dup_hash (level);
  JsonNode *name = pb_level_get_field (level, "name");
  JsonNode *entry = pb_json_object ();

  pb_json_set (entry, "id", pb_json_string (pb_level_get_id (level)));
  if (name != NULL)
    pb_json_set (entry, "name", json_node_ref (name));
  pb_json_set (entry, "hash", pb_json_string (hash));
  pb_json_set (entry, "data", dup_known (&record, data));
  return entry;
}

static char *
write_levels (const PbPack *pack, GPtrArray *remarks, GError **error)
{
  g_autoptr (JsonNode) root = pb_json_object ();
  guint n_levels = pb_pack_get_length (pack);
  JsonNode *levels;

  pb_json_set (root, "name", pb_json_string (pb_pack_get_name (pack)));
  pb_json_set (root, "game", pb_json_string (pb_pack_get_game (pack)->id));
  levels = pb_json_set (root, "levels", pb_json_array ());
  for (guint i = 0; i < n_levels; i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, i);

      if (!pb_progress_report ((double) i / n_levels, error))
        return NULL;
      if (pb_level_check_playable (level, NULL))
        pb_json_add (levels, level_to_json (level));
      else
        g_ptr_array_add (remarks,
                         g_strdup_printf (_ ("“%s” cannot start, so the page leaves it out."),
                                          pb_level_get_title (level)));
    }

  if (pb_json_length (levels) > 0)
    return pb_json_write_line (root);

  g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                       _ ("the pack has no level that can start"));
  return NULL;
}

/* The bundle, which src/web/page/bundle.js unpacks */

/* Takes @bytes. As base64, nothing in them can be taken for markup. */
static void
add_part (GString *bundle, const char *attribute, GBytes *bytes)
{
  g_autoptr (GBytes) taken = bytes;
  g_autofree char *text = pb_gzip_encode (g_bytes_get_data (taken, NULL), g_bytes_get_size (taken));

  g_string_append_printf (bundle, "<script type=\"text/plain\" %s>%s</script>\n", attribute, text);
}

static gboolean
uses_sound (const PbSoundtrack *soundtrack, PbSound sound)
{
  if (sound >= PB_SOUND_MUSIC)
    return soundtrack->get_music != NULL;

  for (const PbCue *cue = soundtrack->cues; cue != NULL && cue->sound != PB_SOUND_NONE; cue++)
    if (cue->sound == sound)
      return TRUE;
  return sound == PB_SOUND_WON || sound == PB_SOUND_LOST;
}

static char *
write_bundle (const PbGame *game, const char *levels)
{
  GString *bundle = g_string_new (NULL);

  add_part (bundle, "data-part=\"pack\"", g_bytes_new_static (levels, strlen (levels)));
  add_part (bundle, "data-part=\"wasm\"", load_asset (game->id, "wasm"));
  add_part (bundle, "data-part=\"catalogs\"", load_asset (game->id, "json"));
  for (PbSound sound = PB_SOUND_NONE + 1; sound < PB_N_SOUNDS; sound++)
    if (uses_sound (&pb_game_get_view (game)->sound, sound))
      {
        g_autofree char *attribute = g_strdup_printf ("data-sound=\"%d\"", sound);

        add_part (bundle, attribute, load_asset (pb_sound_get_name (sound), "ulaw"));
      }
  return g_string_free (bundle, FALSE);
}

static char *
write_page (const PbPack *pack, const PbWriting *writing)
{
  const PbGame *game = pb_pack_get_game (pack);
  const char *name = pb_pack_get_name (pack);
  g_autofree char *title = g_markup_escape_text (*name != '\0' ? name : _ (game->title), -1);
  g_autofree char *levels = NULL;
  g_autofree char *bundle = NULL;
  g_autoptr (GBytes) frame = NULL;
  GString *page;

  if (!pb_web_page_is_built (game))
    {
      g_set_error_literal (writing->error, PB_ERROR, PB_ERROR_REFUSED,
                           _ ("this Playbench was built without the web page"));
      return NULL;
    }
  if ((levels = write_levels (pack, writing->remarks, writing->error)) == NULL)
    return NULL;

  bundle = write_bundle (game, levels);
  frame = load_asset ("page", "html");
  page = g_string_new (g_bytes_get_data (frame, NULL));
  g_string_replace (page, "<!--TITLE-->", title, 1);
  g_string_replace (page, "<!--BUNDLE-->", bundle, 1);
  return g_string_free (page, FALSE);
}

const PbFormat pb_web_page_format = {
  .id = "html",
  .title = N_ ("Web page for testers"),
  .summary = N_ ("One file that plays in any browser"),
  .extension = "html",
  .write_pack = write_page,
  .is_for_testers = TRUE,
};

#include "pb-import.h"

#include "pb-error.h"
#include "pb-import-private.h"
#include "pb-json-skim.h"
#include "pb-keys.h"
#include "pb-limits.h"
#include "pb-progress.h"
#include "pb-screen.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FENCE "```"

PbImport *
pb_import_new (void)
{
  PbImport *import = g_new0 (PbImport, 1);

  import->remarks = g_ptr_array_new_with_free_func (g_free);
  return import;
}

void
pb_import_free (PbImport *import)
{
  g_clear_pointer (&import->pack, pb_pack_unref);
  g_ptr_array_unref (import->remarks);
  g_free (import->preview_text);
  g_free (import);
}

static gboolean
looks_like_json (const char *text)
{
  text += strspn (text, " \t\r\n");
  return *text == '{' || *text == '[' || g_str_has_prefix (text, "//")
         || g_str_has_prefix (text, "/*");
}

static PbPack *
read_pack (const PbGame *const *games, const PbSource *source, GError **error)
{
  static const PbParam keys[] = { { "format" }, { "version" }, { "game" },
                                  { "name" },   { "levels" },  { NULL } };
  g_autoptr (PbProblems) slips = pb_problems_new ();

  pb_keys_check (keys, source->json, slips);
  for (guint i = 0; i < slips->len; i++)
    g_ptr_array_add (source->remarks, g_strdup (((PbProblem *) slips->pdata[i])->message));
  return pb_pack_read (games, source->json, error);
}

static PbPack *
read_format (const PbGame *game, const PbFormat *format, PbSource source, GError **error)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (JsonNode) options = NULL;
  GError *failure = NULL;
  PbReader given = pb_reader_root (source.options, &failure);
  PbReader root = pb_reader_root (source.json, &failure);

  if (format->options != NULL && given.node != NULL)
    {
      options = pb_params_read (format->options, &given);
      source.options = options;
    }
  if (failure == NULL)
    format->read (&source, &root, levels);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  return pb_pack_check_length (levels->len, error) ? pb_pack_with_levels (empty, levels) : NULL;
}

static void
fail_unknown_format (const PbGame *const *games, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *known = NULL;

  for (; *games != NULL; games++)
    for (const PbFormat *const *format = (*games)->formats; format != NULL && *format != NULL;
         format++)
      g_ptr_array_add (ids, (gpointer) (*format)->id);

  known = pb_text_join (ids, G_MAXUINT);
  g_set_error (error, PB_ERROR, PB_ERROR_FORMAT,
               _ ("this is not a pack, which has the keys “game” and “levels”, and it is in none "
                  "of the formats %s"),
               known);
}

static void
remark_on_options (PbImport *import, JsonNode *options)
{
  const PbParam *schema = import->format != NULL ? import->format->options : NULL;
  PbJsonMembers members = pb_json_members (options);
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    if (pb_params_find (schema, key) == NULL)
      g_ptr_array_add (import->remarks,
                       g_strdup_printf (_ ("The option “%s” does not apply to this format."), key));
}

/* Text copied from a chat or a wiki comes between two lines of "```". Returns NULL for other text,
 * or what lies between them, on the same lines as before. */
static char *
unfence (const char *text)
{
  const char *start = text + strspn (text, " \t\r\n");
  const char *inside = g_str_has_prefix (start, FENCE) ? strchr (start, '\n') : NULL;
  const char *end = inside != NULL ? strstr (inside, "\n" FENCE) : NULL;
  const char *rest = end != NULL ? end + strlen ("\n" FENCE) : NULL;

  if (rest == NULL || rest[strspn (rest, " \t\r\n")] != '\0')
    return NULL;
  return g_strdup_printf ("%.*s%.*s", (int) (start - text), text, (int) (end - inside), inside);
}

static PbImport *
import_text (const PbGame *const *games, const char *text, JsonNode *options, GError **error)
{
  g_autoptr (PbImport) import = pb_import_new ();
  g_autoptr (JsonNode) json = NULL;
  g_autoptr (GError) syntax_error = NULL;
  PbSource source = { .text = text, .remarks = import->remarks, .options = options };
  gboolean had_comments = FALSE;
  const PbGame *game = NULL;

  if (text[strspn (text, " \t\r\n")] == '\0')
    {
      pb_text_set_error (error, PB_ERROR_SYNTAX, text, text, _ ("the file is empty"));
      return NULL;
    }

  if (looks_like_json (text))
    source.json = json = pb_json_parse (text, &had_comments, &syntax_error);

  import->is_pack = pb_source_is_pack (&source);
  if (!import->is_pack)
    import->format = pb_source_find_format (&source, games, syntax_error != NULL, &game);

  if (import->format != NULL)
    import->pack = read_format (game, import->format, source, error);
  else if (syntax_error != NULL)
    g_propagate_error (error, g_steal_pointer (&syntax_error));
  /* Half a pack gets the message that names the missing half. */
  else if (import->is_pack || pb_keys_get (json, "game") != NULL
           || pb_keys_get (json, "levels") != NULL)
    import->pack = read_pack (games, &source, error);
  else
    fail_unknown_format (games, error);

  if (json != NULL && had_comments)
    pb_text_add_once (import->remarks,
                      g_strdup (_ ("The file has comments. Saving drops them, and keeps the old "
                                   "file with “~” after its name.")));
  if (import->format != NULL && import->format->wants_preview)
    import->preview_text = g_strdup (text);
  remark_on_options (import, options);
  return import->pack != NULL ? g_steal_pointer (&import) : NULL;
}

/* Notes the elements of a pack's "levels", and then the list itself. */
static void
note_level (const PbJsonGlimpse *glimpse, gpointer places)
{
  /* One more than a pack may have is enough to know. */
  if (((GArray *) places)->len <= PB_MAX_LEVELS && (glimpse->depth == 1 || glimpse->depth == 2)
      && g_str_has_prefix (glimpse->keys[0].start, "levels\""))
    g_array_append_vals (places, glimpse, 1);
}

static PbLevel *
read_level_at (const PbGame *game, const PbJsonGlimpse *place)
{
  g_autofree char *text = g_strndup (place->start, place->end - place->start);
  g_autoptr (JsonNode) json = pb_json_parse (text, NULL, NULL);
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (json, &error);

  return json != NULL ? pb_level_read (game, &reader) : NULL;
}

/* Returns NULL unless each of the first @count @places holds a level with an id of its own. */
static GPtrArray *
read_levels_at (const PbGame *game, const GArray *places, guint count)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) levels = pb_levels_new ();

  for (guint i = 0; i < count; i++)
    {
      PbProgressSpan outer = pb_progress_enter (i, count);
      PbLevel *level = read_level_at (game, &g_array_index (places, PbJsonGlimpse, i));
      gboolean is_wanted = pb_progress_report (1, NULL);

      pb_progress_leave (outer);
      if (level == NULL)
        return NULL;

      g_ptr_array_add (levels, level);
      if (!is_wanted
          || (*pb_level_get_id (level) != '\0'
              && !g_hash_table_add (ids, (gpointer) pb_level_get_id (level))))
        return NULL;
    }
  return g_steal_pointer (&levels);
}

/* A long pack is parsed a level at a time, since as one tree it takes 25 times the room of its
 * text. Returns NULL for any other text, and for a pack with a flaw or a comment: what there is to
 * say about those is left to import_text(). */
static PbImport *
import_by_level (const PbGame *const *games, const char *text, JsonNode *options)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (PbJsonGlimpse));
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (PbImport) import = NULL;
  g_autoptr (PbPack) empty = NULL;
  g_autofree char *frame = NULL;
  const PbJsonGlimpse *list;
  PbProgressSpan outer;

  if (strlen (text) <= PB_JSON_LARGE_BYTES || !pb_json_skim (text, note_level, places, NULL)
      || places->len == 0)
    return NULL;

  list = &g_array_index (places, PbJsonGlimpse, places->len - 1);
  if (list->depth != 1 || *list->start != '[' || list->has_comments)
    return NULL;

  frame = g_strdup_printf ("%.*s[]%s", (int) (list->start - text), text, list->end);
  outer = pb_progress_enter (0, places->len);
  import = import_text (games, frame, options, NULL);
  pb_progress_leave (outer);
  if (import == NULL || !import->is_pack
      || (levels = read_levels_at (pb_pack_get_game (import->pack), places, places->len - 1))
           == NULL)
    return NULL;

  empty = import->pack;
  import->pack = pb_pack_with_levels (empty, levels);
  return g_steal_pointer (&import);
}

PbImport *
pb_import_text_full (const PbGame *const *games,
                     const char *text,
                     JsonNode *options,
                     GError **error)
{
  g_autofree char *unfenced = unfence (text);
  const char *content = unfenced != NULL ? unfenced : text;
  PbImport *import;

  if (looks_like_json (content) && !pb_screen_text (games, content, error))
    return NULL;

  import = import_by_level (games, content, options);
  if (import == NULL && pb_progress_report (0, error))
    import = import_text (games, content, options, error);

  /* The fence may be part of a page, which saving must not replace. */
  if (import != NULL && unfenced != NULL)
    import->is_pack = FALSE;
  return import;
}

PbImport *
pb_import_text (const PbGame *const *games, const char *text, GError **error)
{
  return pb_import_text_full (games, text, NULL, error);
}

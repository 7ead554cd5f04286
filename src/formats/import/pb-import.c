#include "pb-import.h"

#include "pb-error.h"
#include "pb-import-limits.h"
#include "pb-import-private.h"
#include "pb-json-skim.h"
#include "pb-keys.h"
#include "pb-limits.h"
#include "pb-lookalike.h"
#include "pb-progress.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FENCE "```"
#define MAX_NAMED_IDS 5

PbImport *
pb_import_new (void)
{
  PbImport *import = g_new0 (PbImport, 1);

  import->remarks = g_ptr_array_new_with_free_func (g_free);
  import->settled = pb_json_object ();
  return import;
}

void
pb_import_free (PbImport *import)
{
  g_clear_pointer (&import->pack, pb_pack_unref);
  g_ptr_array_unref (import->remarks);
  g_free (import->preview_text);
  json_node_unref (import->settled);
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
  g_autoptr (PbProblems) typos = pb_problems_new ();

  pb_keys_check (keys, source->json, typos);
  for (guint i = 0; i < typos->len; i++)
    g_ptr_array_add (source->remarks, g_strdup (((PbProblem *) typos->pdata[i])->message));
  return pb_pack_read (games, source->json, error);
}

/* A level's id is the one in its file, which a reader keeps like any key that it does not know. A
 * level that has none, and has a file to itself, is called after that. */
static void
name_levels (GPtrArray *levels, const char *stem)
{
  for (guint i = 0; i < levels->len; i++)
    {
      PbLevel *level = levels->pdata[i];
      JsonNode *own = pb_keys_get (pb_level_get_params (level), "id");
      PbLevel *named = NULL;

      if (*pb_level_get_id (level) != '\0')
        continue;

      if (pb_json_is_number (own) || g_strcmp0 (pb_json_text (own), "") > 0)
        named = pb_level_with_field (level, "id", json_node_ref (own), NULL);
      else if (levels->len == 1 && stem != NULL)
        named = pb_level_with_text (level, "id", stem);

      if (named != NULL)
        {
          levels->pdata[i] = named;
          pb_level_unref (level);
        }
    }
}

PbPack *
pb_import_fill_pack (const PbPack *empty, const GPtrArray *levels, GPtrArray *remarks)
{
  PbPack *pack = pb_pack_with_levels (empty, levels);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  for (guint i = 0; i < levels->len; i++)
    {
      const char *wanted = pb_level_get_id (levels->pdata[i]);
      const char *given = pb_level_get_id (pb_pack_get_level (pack, i));

      if (*wanted != '\0' && !g_str_equal (wanted, given))
        g_ptr_array_add (changes, g_strdup_printf ("%s → %s", wanted, given));
    }

  list = pb_text_join (changes, MAX_NAMED_IDS);
  if (changes->len > 0)
    g_ptr_array_add (remarks,
                     g_strdup_printf (_ ("Ids that were taken have been changed: %s."), list));
  return pack;
}

static PbPack *
read_format (const PbGame *game,
             const PbFormat *format,
             PbSource source,
             const char *stem,
             GError **error)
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
  if (!pb_pack_check_length (levels->len, error))
    return NULL;

  name_levels (levels, stem);
  return pb_import_fill_pack (empty, levels, source.remarks);
}

/* Adds to the @error of a format of @game what the text looks like, if that is something else. */
static void
add_advice (const PbGame *const *games, const PbGame *game, const char *text, GError *error)
{
  const PbGame *resembled;
  const char *advice = pb_lookalike_advise (games, text, &resembled);
  g_autofree char *cause = NULL;

  if (advice == NULL || (resembled == game && !g_error_matches (error, PB_ERROR, PB_ERROR_FORMAT)))
    return;

  cause = error->message;
  error->message = g_strdup_printf (_ ("%s. %s"), cause, advice);
}

static void
fail_unknown_format (const PbGame *const *games, const PbSource *source, GError **error)
{
  const PbGame *game;
  const char *advice = pb_lookalike_advise (games, source->text, &game);
  g_autofree char *ids = pb_games_list_ids (games);

  if (advice != NULL)
    /* Translators: %s is whole sentences on what the file looks like. */
    g_set_error (error, PB_ERROR, PB_ERROR_FORMAT,
                 _ ("this is in no format that Playbench reads. %s"), advice);
  else
    g_set_error (
      error, PB_ERROR, PB_ERROR_FORMAT,
      source->json != NULL
        ? _ ("this is JSON in no format that Playbench reads. If it holds levels, convert them to "
             "a pack: “playbench-cli schema GAME” describes one, and the games are %s.")
        : _ ("this is text in no format that Playbench reads. If it holds levels, convert them to "
             "a pack: “playbench-cli schema GAME” describes one, and the games are %s."),
      ids);
}

/* Half a pack gets the message that names the missing half. Other games have "levels" too. */
static gboolean
is_half_a_pack (const PbGame *const *games, JsonNode *json)
{
  const char *game = pb_json_text (pb_keys_get (json, "game"));
  JsonNode *levels = pb_keys_get (json, "levels");

  if (game != NULL)
    return pb_games_find (games, game) != NULL || pb_keys_find_typo (json, "levels") != NULL;
  return levels != NULL && JSON_NODE_HOLDS_ARRAY (levels)
         && (pb_json_length (levels) == 0 || pb_keys_get (pb_json_at (levels, 0), "data") != NULL);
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
import_text (const PbGame *const *games,
             const char *text,
             const char *stem,
             JsonNode *options,
             GError **error)
{
  g_autoptr (PbImport) import = pb_import_new ();
  g_autoptr (JsonNode) json = NULL;
  g_autoptr (GError) syntax_error = NULL;
  PbSource source = {
    .text = text, .remarks = import->remarks, .options = options, .settled = import->settled
  };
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
    {
      import->pack = read_format (game, import->format, source, stem, error);
      if (import->pack == NULL && error != NULL)
        add_advice (games, game, text, *error);
    }
  else if (syntax_error != NULL)
    g_propagate_error (error, g_steal_pointer (&syntax_error));
  else if (import->is_pack || is_half_a_pack (games, json))
    import->pack = read_pack (games, &source, error);
  else
    fail_unknown_format (games, &source, error);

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
  import = import_text (games, frame, NULL, options, NULL);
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
pb_import_file_text (const PbGame *const *games,
                     const char *text,
                     const char *stem,
                     JsonNode *options,
                     GError **error)
{
  g_autofree char *unfenced = unfence (text);
  const char *content = unfenced != NULL ? unfenced : text;
  PbImport *import;

  if (looks_like_json (content) && !pb_import_check_limits (games, content, error))
    return NULL;

  import = import_by_level (games, content, options);
  if (import == NULL && pb_progress_report (0, error))
    import = import_text (games, content, stem, options, error);

  /* The fence may be part of a page, which saving must not replace. */
  if (import != NULL && unfenced != NULL)
    import->is_pack = FALSE;
  return import;
}

PbImport *
pb_import_text_full (const PbGame *const *games,
                     const char *text,
                     JsonNode *options,
                     GError **error)
{
  return pb_import_file_text (games, text, NULL, options, error);
}

PbImport *
pb_import_text (const PbGame *const *games, const char *text, GError **error)
{
  return pb_import_text_full (games, text, NULL, error);
}

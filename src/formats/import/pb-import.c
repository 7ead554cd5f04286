#include "pb-import.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-import-private.h"
#include "pb-json-parse.h"
#include "pb-keys.h"
#include "pb-lookalike.h"
#include "pb-source-file.h"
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
read_pack (const PbGame *const *games,
           const PbSource *source,
           const PbGuardedJson *text,
           GError **error)
{
  static const PbParam keys[] = { { "format" }, { "version" }, { "game" },
                                  { "name" },   { "levels" },  { NULL } };
  g_autoptr (PbProblems) typos = pb_problems_new ();

  pb_keys_check (keys, PB_NEWEST_VERSION, source->json, typos);
  for (guint i = 0; i < typos->len; i++)
    g_ptr_array_add (source->remarks, g_strdup (((PbProblem *) typos->pdata[i])->message));
  return pb_pack_read (games, source->json, text, error);
}

/* A level's id is the one in its file, which a reader keeps like any key that it does not know. A
 * level that has none, and has a file to itself, is called after that. */
static void
name_levels (GPtrArray *levels, const char *file_name)
{
  g_autofree char *stem = file_name != NULL ? pb_file_dup_stem (file_name) : NULL;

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
read_format (const PbGame *game, PbSource source, PbSourceFile file, GError **error)
{
  const PbFormat *format = source.format;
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

  name_levels (levels, file.name);
  if (pb_format_is_added (format))
    {
      g_autoptr (PbPack) unmarked = empty;

      empty = pb_source_file_mark_pack (unmarked, format, file);
      pb_source_file_mark_levels (levels, format, file);
    }
  return pb_import_fill_pack (empty, levels, source.remarks);
}

/* Adds to the @error of a format of @game what the text looks like, if that is something else. */
static void
add_advice (const PbGame *const *games, const PbGame *game, const char *text, GError *error)
{
  const PbGame *resembled;
  g_autofree char *advice = pb_lookalike_advise (games, text, &resembled);
  g_autofree char *cause = NULL;

  if (resembled == NULL
      || (resembled == game && !g_error_matches (error, PB_ERROR, PB_ERROR_FORMAT)))
    return;

  cause = error->message;
  error->message = g_strdup_printf (_ ("%s. %s"), cause, advice);
}

/* The remarks tell of adapters that could not be asked, and this may be a file for one of those. */
static void
fail_unknown_format (const PbGame *const *games, const PbSource *source, GError **error)
{
  const PbGame *game;
  g_autofree char *advice = pb_lookalike_advise (games, source->text, &game);
  g_autoptr (GString) text = g_string_new (
    source->json != NULL ? _ ("this is JSON in no format that Playbench reads.")
                         : _ ("this is text in no format that Playbench reads."));

  g_string_append_printf (text, " %s", advice);
  for (guint i = 0; i < source->remarks->len; i++)
    g_string_append_printf (text, " %s", (char *) source->remarks->pdata[i]);
  g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT, text->str);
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

/* Whether no format need be asked. Another game's file may have a "game" and "levels" too. */
static gboolean
is_surely_pack (const PbGame *const *games, JsonNode *json, JsonNode *first_level)
{
  const char *game = pb_json_text (pb_keys_get (json, "game"));

  return g_strcmp0 (pb_json_text (pb_keys_get (json, "format")), PB_PACK_FORMAT) == 0
         || (game != NULL && pb_games_find (games, game) != NULL
             && pb_keys_get (json, "levels") != NULL
             && (first_level == NULL || pb_keys_get (first_level, "data") != NULL));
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

/* A text, and as much of its tree as has been built. */
typedef struct
{
  PbSourceFile file;
  JsonNode *options;
  const PbFormat *format;       /* optional: the one of the first game to read it in */
  JsonNode *json;               /* NULL unless the text is JSON */
  const PbGuardedJson *entries; /* optional: has the levels of a pack whose @json is a frame */
  const GError *syntax_error;   /* of a text that begins as JSON */
} Input;

/* A board past its limit may lie in a very long file, so its pointer gets a line and column. */
static void
add_position (const char *text, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("(?:^|: )(/[^:]*): (?!.*: /)", (*error)->message, 0,
                                               0);
  g_autoptr (PbGuardedJson) json = parts[1] != NULL ? pb_json_guard (text, parts[1], NULL) : NULL;
  g_autoptr (GError) bare = json != NULL && json->place > 0 ? g_steal_pointer (error) : NULL;

  if (bare != NULL)
    pb_text_set_error (error, bare->code, text, text + json->place, bare->message);
}

static PbImport *
read_input (const PbGame *const *games, const Input *input, GError **error)
{
  g_autoptr (PbImport) import = pb_import_new ();
  g_autoptr (GError) failure = NULL;
  PbSource source = { .format = input->format,
                      .name = input->file.name,
                      .text = input->file.text,
                      .json = input->json,
                      .remarks = import->remarks,
                      .options = input->options,
                      .settled = import->settled,
                      .error = &failure };
  JsonNode *first_level = pb_json_at (pb_keys_get (input->json, "levels"), 0);
  const PbGame *game = games[0];

  if (source.format == NULL && !is_surely_pack (games, input->json, first_level))
    source.format = pb_source_find_format (&source, games, input->syntax_error != NULL, &game);
  import->format = source.format;
  import->is_pack = source.format == NULL && pb_source_is_pack (&source);

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (input->syntax_error != NULL && (source.format == NULL || !source.format->resembles_json))
    g_propagate_error (error, g_error_copy (input->syntax_error));
  else if (source.format != NULL)
    {
      import->pack = read_format (game, source, input->file, error);
      if (import->pack == NULL && error != NULL && !pb_format_is_added (source.format))
        add_advice (games, game, source.text, *error);
    }
  else if (import->is_pack || is_half_a_pack (games, input->json))
    import->pack = read_pack (games, &source, input->entries, error);
  else
    fail_unknown_format (games, &source, error);

  return import->pack != NULL ? g_steal_pointer (&import) : NULL;
}

/* A list of millions of objects takes gigabytes as a tree, and mostly means that a board is too
 * large. So the readers first get the text without the middle of such lists. */
static gboolean
check_abridged (const PbGame *const *games,
                Input input,
                const PbGuardedJson *guarded,
                GError **error)
{
  g_autoptr (JsonNode) abridged = pb_json_parse_abridged (guarded);
  g_autoptr (PbImport) import = NULL;
  g_autoptr (GError) failure = NULL;

  if (abridged == NULL)
    return TRUE;

  input.json = abridged;
  import = read_input (games, &input, &failure);
  if (import != NULL || !g_error_matches (failure, PB_ERROR, PB_ERROR_LIMIT))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static PbImport *
read_json (const PbGame *const *games, Input input, const PbGuardedJson *guarded, GError **error)
{
  g_autoptr (JsonNode) json = NULL;
  g_autoptr (JsonNode) first_level = NULL;
  PbImport *import;

  if (!check_abridged (games, input, guarded, error)
      || (json = pb_json_parse_frame (guarded, error)) == NULL)
    return NULL;

  if (guarded->entries->len > 0 && pb_source_is_pack (&(PbSource){ .json = json }))
    first_level = pb_json_parse_entry (guarded, 0, NULL);

  if (input.format == NULL && is_surely_pack (games, json, first_level))
    input.entries = guarded;
  else if (guarded->entries->len > 0)
    {
      json_node_unref (json);
      if ((json = pb_json_parse_whole (guarded, error)) == NULL)
        return NULL;
    }

  input.json = json;
  import = read_input (games, &input, error);
  if (import != NULL && guarded->has_comments
      && (import->format == NULL || !pb_format_is_added (import->format)))
    pb_text_add_once (import->remarks,
                      g_strdup (_ ("The file has comments. Saving drops them, and keeps the old "
                                   "file with “~” after its name.")));
  return import;
}

static PbImport *
import_text (const PbGame *const *games, Input input, GError **error)
{
  g_autoptr (PbGuardedJson) guarded = NULL;
  g_autoptr (GError) failure = NULL;
  const char *text = input.file.text;

  if (text[strspn (text, " \t\r\n")] == '\0')
    {
      pb_text_set_error (error, PB_ERROR_SYNTAX, text, text, _ ("the file is empty"));
      return NULL;
    }

  if (looks_like_json (text) && (guarded = pb_json_guard (text, "/levels", &failure)) != NULL)
    return read_json (games, input, guarded, error);

  if (g_error_matches (failure, PB_ERROR, PB_ERROR_LIMIT))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  input.syntax_error = failure;
  return read_input (games, &input, error);
}

PbImport *
pb_import_file_text (const PbGame *const *games,
                     PbSourceFile file,
                     JsonNode *options,
                     GError **error)
{
  g_autofree char *unfenced = unfence (file.text);
  const char *content = unfenced != NULL ? unfenced : file.text;
  PbImport *import = import_text (games, (Input){ { file.name, content, file.has_bom }, options },
                                  error);

  if (error != NULL && g_error_matches (*error, PB_ERROR, PB_ERROR_LIMIT))
    add_position (content, error);
  if (import == NULL)
    return NULL;

  if (import->format != NULL && import->format->wants_preview)
    import->preview_text = g_strdup (content);
  remark_on_options (import, options);
  /* The fence may be part of a page, which saving must not replace. */
  import->is_pack = import->is_pack && unfenced == NULL;
  return import;
}

PbImport *
pb_import_text (const PbGame *const *games, const char *text, JsonNode *options, GError **error)
{
  return pb_import_file_text (games, (PbSourceFile){ .text = text }, options, error);
}

PbImport *
pb_import_as (const PbGame *game, const PbFormat *format, PbSourceFile file, GError **error)
{
  return import_text ((const PbGame *[]){ game, NULL }, (Input){ .file = file, .format = format },
                      error);
}

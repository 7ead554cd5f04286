/* Imports files and folders, and gathers their levels into one pack. */

#include "pb-error.h"
#include "pb-export-record.h"
#include "pb-file.h"
#include "pb-import-private.h"
#include "pb-progress.h"
#include "pb-source-file.h"
#include "pb-staging.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* NULL for a pipe, whose name says nothing. */
static char *
dup_file_name (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_filename_display_basename (path) : NULL;
}

static PbImport *
import_file (const PbGame *const *games,
             const char *path,
             const char *name,
             JsonNode *options,
             GError **error)
{
  g_autoptr (GBytes) bytes = pb_file_read (path, error);
  gsize length = bytes != NULL ? g_bytes_get_size (bytes) : 0;
  const char *start = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *text = bytes != NULL ? pb_text_decode (start, length, error) : NULL;
  PbSourceFile file = { name, text, length >= 3 && memcmp (start, PB_UTF8_BOM, 3) == 0 };
  PbImport *import = text != NULL ? pb_import_file_text (games, file, options, error) : NULL;

  if (bytes != NULL && import == NULL)
    pb_file_prefix_error (error, path);
  return import;
}

static GPtrArray *
list_folder (const char *path, GError **error)
{
  GPtrArray *files;

  if (!pb_staging_recover (path, error) || !pb_staging_check_unjournaled (path, error)
      || (files = pb_file_list_folder (path, error)) == NULL)
    return NULL;

  pb_export_record_sort (path, files);
  return files;
}

/* Gathers the levels of several files, which get their ids when all are there. */
typedef struct
{
  const PbGame *const *games;
  PbImport *whole;
  GPtrArray *levels;
  JsonNode *options;
} Gathering;

static JsonNode *
dup_header (const PbPack *pack)
{
  g_autoptr (PbPack) emptied = pb_pack_splice (pack, 0, pb_pack_get_length (pack), NULL, 0);

  return pb_pack_to_json (emptied);
}

/* Only the first pack gives the whole its own keys. A name is no loss: the whole is another pack.
 */
static void
remark_on_own_keys (PbImport *whole, const PbPack *later, const char *path)
{
  g_autoptr (JsonNode) kept = dup_header (whole->pack);
  g_autoptr (JsonNode) header = dup_header (later);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *list = NULL;
  PbJsonMembers members = pb_json_members (header);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (!g_str_equal (key, "name") && !pb_source_file_owns_pack_field (later, key)
        && (pb_json_get (kept, key) == NULL || !pb_json_equal (pb_json_get (kept, key), value)))
      g_ptr_array_add (keys, g_strdup_printf ("“%s”", key));

  list = pb_text_join (keys, G_MAXUINT);
  if (keys->len > 0)
    g_ptr_array_add (
      whole->remarks,
      g_strdup_printf (_ ("Only the levels of “%s” were taken. Left out: %s."), name, list));
}

static gboolean
gather_file (Gathering *gathering, const char *path, const char *name, GError **error)
{
  g_autoptr (PbImport) part = import_file (gathering->games, path, name, gathering->options, error);
  g_autoptr (PbPack) added = NULL;
  g_autoptr (PbPack) so_far = NULL;
  PbImport *whole = gathering->whole;

  if (part == NULL)
    return FALSE;

  if (whole->pack == NULL)
    whole->pack = pb_pack_ref (part->pack);
  if (whole->format == NULL)
    whole->format = part->format;
  if (whole->preview_text == NULL)
    whole->preview_text = g_steal_pointer (&part->preview_text);
  if (pb_pack_get_game (part->pack) != pb_pack_get_game (whole->pack))
    {
      g_set_error (
        error, PB_ERROR, PB_ERROR_REFUSED,
        _ ("these are %s levels, and those before them %s levels; a pack holds one game"),
        pb_pack_get_game (part->pack)->id, pb_pack_get_game (whole->pack)->id);
      pb_file_prefix_error (error, path);
      return FALSE;
    }

  added = pb_source_files_set_apart (whole->pack, part->pack, whole->remarks);
  for (guint i = 0; i < pb_pack_get_length (added); i++)
    g_ptr_array_add (gathering->levels, pb_level_ref (pb_pack_get_level (added, i)));
  if (part->is_pack && part->pack != whole->pack)
    remark_on_own_keys (whole, part->pack, path);
  so_far = whole->pack;
  whole->pack = pb_source_files_merge (so_far, added);

  for (guint i = 0; i < part->remarks->len; i++)
    pb_text_add_once (whole->remarks, g_strdup (part->remarks->pdata[i]));
  return pb_pack_check_length (gathering->levels->len, error);
}

/* Unity keeps a .meta beside every file. */
static gboolean
is_companion (const PbGame *const *games, const char *name)
{
  if (g_str_has_suffix (name, ".meta"))
    return TRUE;

  for (const PbGame *const *game = games; *game != NULL; game++)
    for (const PbFormat *const *format = pb_game_get_formats (*game); *format != NULL; format++)
      if (g_strcmp0 ((*format)->companion_name, name) == 0)
        return TRUE;
  return FALSE;
}

/* A file of a folder that could not be read. */
typedef struct
{
  char *name;
  GError *error;
} Flaw;

static void
flaw_clear (gpointer data)
{
  Flaw *flaw = data;

  g_free (flaw->name);
  g_clear_error (&flaw->error);
}

/* Folders hold read-me files and pictures too, and a game's own has JSON such as an index. A
 * broken level must not pass for one of these. */
static gboolean
may_be_no_level (const char *name, const GError *failure, gboolean is_games_own)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (g_error_matches (failure, PB_ERROR, PB_ERROR_SYNTAX))
    return !g_str_has_suffix (lower, ".json") && !g_str_has_suffix (lower, ".tmj")
           && !g_str_has_suffix (lower, ".tmx");
  return g_error_matches (failure, PB_ERROR, PB_ERROR_FORMAT)
         && (!g_str_has_suffix (lower, ".json") || is_games_own);
}

/* Text that cannot be decoded or parsed may still be meant as a level, so its cause is given. */
static char *
describe_left_out (const char *name, const GError *failure)
{
  if (failure->code == PB_ERROR_SYNTAX)
    return g_strdup_printf (_ ("A file that could not be read was left out: %s"), failure->message);
  return g_strdup_printf (_ ("“%s” holds no level that Playbench reads, and was left out."), name);
}

/* After any other failure, such as a limit, there is no use in reading on. */
static gboolean
is_flaw_of_file (const GError *failure)
{
  return failure->domain == PB_ERROR && failure->code != PB_ERROR_LIMIT
         && failure->code != PB_ERROR_REFUSED;
}

static void
name_other_files (GError *error, GPtrArray *names)
{
  g_autofree char *list = pb_text_join (names, G_MAXUINT);
  g_autofree char *cause = NULL;

  if (names->len == 0)
    return;

  cause = error->message;
  /* Translators: the first %s is why one file of a folder could not be read. */
  error->message = g_strdup_printf (_ ("%s (Also unreadable: %s)"), cause, list);
}

/* Fails if one of the files of @flaws may be a level. The others were read in @format, or NULL. */
static gboolean
check_flaws (GArray *flaws, const PbFormat *format, GError **error)
{
  g_autoptr (GPtrArray) unread = g_ptr_array_new_with_free_func (g_free);
  gboolean is_games_own = format != NULL && pb_format_is_added (format);
  Flaw *fatal = NULL;

  for (guint i = 0; i < flaws->len; i++)
    {
      Flaw *flaw = &g_array_index (flaws, Flaw, i);
      gboolean is_level = !may_be_no_level (flaw->name, flaw->error, is_games_own);

      if (is_level && fatal == NULL)
        fatal = flaw;
      else if (is_level || !is_games_own)
        g_ptr_array_add (unread, g_strdup_printf (_ ("“%s”"), flaw->name));
    }

  if (fatal != NULL)
    {
      name_other_files (fatal->error, unread);
      g_propagate_error (error, g_steal_pointer (&fatal->error));
    }
  return fatal == NULL;
}

static gboolean
gather_folder (Gathering *gathering, const char *path, GError **error)
{
  g_autoptr (GPtrArray) files = list_folder (path, error);
  g_autoptr (GArray) flaws = g_array_new (FALSE, FALSE, sizeof (Flaw));
  guint n_read = 0;

  if (files == NULL)
    return FALSE;

  g_array_set_clear_func (flaws, flaw_clear);
  for (guint i = 0; i < files->len; i++)
    {
      const char *file = files->pdata[i];
      g_autofree char *name = g_filename_display_basename (file);
      g_autoptr (GError) failure = NULL;
      PbProgressSpan outer;

      if (!pb_progress_report ((double) i / files->len, error))
        return FALSE;
      if (is_companion (gathering->games, name))
        continue;
      if (!g_file_test (file, G_FILE_TEST_IS_REGULAR))
        {
          g_ptr_array_add (
            gathering->whole->remarks,
            g_strdup_printf (g_file_test (file, G_FILE_TEST_IS_DIR)
                               ? _ ("The folder “%s” was left out. Open it to read its levels.")
                               : _ ("“%s” is no ordinary file and was left out."),
                             name));
          continue;
        }

      outer = pb_progress_enter (i, files->len);
      gather_file (gathering, file, name, &failure);
      pb_progress_leave (outer);

      if (failure == NULL)
        n_read++;
      else if (!is_flaw_of_file (failure))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
      else
        {
          g_ptr_array_add (gathering->whole->remarks, describe_left_out (name, failure));
          g_array_append_val (flaws,
                              ((Flaw){ g_steal_pointer (&name), g_steal_pointer (&failure) }));
        }
    }

  if (!check_flaws (flaws, gathering->whole->format, error))
    return FALSE;
  if (n_read == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT, _ ("the folder holds no levels"));
      pb_file_prefix_error (error, path);
    }
  return n_read > 0;
}

PbImport *
pb_import_paths (const PbGame *const *games,
                 const char *const *paths,
                 JsonNode *options,
                 GError **error)
{
  g_autoptr (PbImport) whole = pb_import_new ();
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) first = NULL;
  Gathering gathering = { games, whole, levels, options };

  g_return_val_if_fail (paths[0] != NULL, NULL);

  if (paths[1] == NULL && !g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    {
      g_autofree char *name = dup_file_name (paths[0]);

      return import_file (games, paths[0], name, options, error);
    }

  for (; *paths != NULL; paths++)
    {
      g_autofree char *name = dup_file_name (*paths);

      if (g_file_test (*paths, G_FILE_TEST_IS_DIR) ? !gather_folder (&gathering, *paths, error)
                                                   : !gather_file (&gathering, *paths, name, error))
        return NULL;
    }

  first = whole->pack;
  whole->pack = pb_import_fill_pack (first, levels, whole->remarks);
  return g_steal_pointer (&whole);
}

PbImport *
pb_import_path (const PbGame *const *games, const char *path, GError **error)
{
  return pb_import_paths (games, (const char *[]){ path, NULL }, NULL, error);
}

#include "pb-export.h"

#include "pb-error.h"
#include "pb-export-folder.h"
#include "pb-file.h"
#include "pb-import.h"
#include "pb-progress.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_FILE_STEM_BYTES 200

struct _PbExport
{
  const PbFormat *format;
  char *pack_name;
  GPtrArray *names;    /* of the files in the folder; empty if the export is one file */
  GPtrArray *contents; /* GBytes */
  GPtrArray *losses;
};

const PbFormat pb_pack_format = {
  .id = "pack",
  .title = N_ ("Playbench pack"),
  .summary = N_ ("One JSON file with every level"),
  .extension = "json",
};

/* The fields of a level that some format leaves out. */
static const struct
{
  const char *key;
  const char *label;
  gboolean in_pack_format;
} level_fields[] = {
  { "name", N_ ("level names"), TRUE }, { "tags", N_ ("tags"), TRUE },
  { "notes", N_ ("notes"), FALSE },     { "targetWinRate", N_ ("target win rates"), FALSE },
  { "tests", N_ ("tests"), FALSE },
};

GPtrArray *
pb_export_list_formats (const PbGame *game)
{
  GPtrArray *formats = g_ptr_array_new ();

  g_ptr_array_add (formats, (gpointer) &pb_pack_format);
  for (const PbFormat *const *format = game->formats; format != NULL && *format != NULL; format++)
    if ((*format)->write_level != NULL || (*format)->write_pack != NULL)
      g_ptr_array_add (formats, (gpointer) *format);
  return formats;
}

const PbFormat *
pb_export_find_format (const PbGame *game, const char *id, GError **error)
{
  g_autoptr (GPtrArray) formats = pb_export_list_formats (game);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *known = NULL;

  for (guint i = 0; i < formats->len; i++)
    {
      const PbFormat *format = formats->pdata[i];

      if (g_str_equal (format->id, id))
        return format;
      g_ptr_array_add (ids, (gpointer) format->id);
    }

  known = pb_text_join (ids, G_MAXUINT);
  g_set_error (error, PB_ERROR, PB_ERROR_FORMAT,
               _ ("%s levels cannot be exported as “%s”; the formats are %s"), game->id, id, known);
  return NULL;
}

static void
note_lost_fields (PbExport *export, const PbLevel *level, const PbLevel *read_back)
{
  g_autoptr (JsonNode) json = pb_level_to_json (level);
  PbJsonMembers members = pb_json_members (json);
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    {
      guint i = 0;

      if (g_str_equal (key, "id") || pb_level_get_field (level, key) == NULL
          || pb_json_equal (pb_level_get_field (level, key), pb_level_get_field (read_back, key)))
        continue;

      while (i < G_N_ELEMENTS (level_fields) && !g_str_equal (level_fields[i].key, key))
        i++;
      pb_text_add_once (export->losses, i < G_N_ELEMENTS (level_fields)
                                          ? g_strdup (_ (level_fields[i].label))
                                          : g_strdup_printf (_ ("“%s”"), key));
    }
}

/* A game's own format has no place for what the pack says of itself. */
static void
note_lost_pack_fields (PbExport *export, const PbPack *pack)
{
  g_autoptr (PbPack) emptied = pb_pack_splice (pack, 0, pb_pack_get_length (pack), NULL, 0);
  g_autoptr (PbPack) bare = pb_pack_new (pb_pack_get_game (pack));
  g_autoptr (JsonNode) json = pb_pack_to_json (emptied);
  g_autoptr (JsonNode) frame = pb_pack_to_json (bare);
  PbJsonMembers members = pb_json_members (json);
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    if (pb_json_get (frame, key) == NULL)
      pb_text_add_once (export->losses, g_str_equal (key, "name")
                                          ? g_strdup (_ ("the pack’s name"))
                                          : g_strdup_printf (_ ("“%s”"), key));
}

static gboolean compare_record (PbExport *export,
                                const PbParam *schema,
                                const char *prefix,
                                JsonNode *ours,
                                JsonNode *theirs);

static gboolean
are_alike (const PbFormat *format, const PbParam *param, JsonNode *ours, JsonNode *theirs)
{
  if (format->has_single_precision && param->type == PB_PARAM_NUMBER)
    return (float) json_node_get_double (ours) == (float) json_node_get_double (theirs);
  return pb_json_equal (ours, theirs);
}

/* Notes a difference as a loss. Returns FALSE if the format promised to carry that value. */
static gboolean
compare_value (PbExport *export,
               const PbParam *param,
               const char *key,
               JsonNode *ours,
               JsonNode *theirs)
{
  g_autoptr (JsonNode) fallback = pb_param_dup_default (param);
  g_autofree char *prefix = g_strconcat (key, ".", NULL);

  if (are_alike (export->format, param, ours != NULL ? ours : fallback,
                 theirs != NULL ? theirs : fallback))
    return TRUE;
  if (g_strv_contains (export->format->carried_keys, key))
    return FALSE;

  /* The rows of a table may be carried in part. */
  if (param->type == PB_PARAM_LIST && param->item->fields != NULL
      && (param->flags & PB_PARAM_OWNED))
    {
      for (guint i = 0; i < pb_json_length (ours); i++)
        if (!compare_record (export, param->item->fields, prefix, pb_json_at (ours, i),
                             pb_json_at (theirs, i)))
          return FALSE;
      return pb_json_length (ours) == pb_json_length (theirs);
    }

  pb_text_add_once (export->losses, g_strdup_printf (_ ("“%s”"), _ (param->label)));
  return TRUE;
}

static gboolean
compare_record (PbExport *export,
                const PbParam *schema,
                const char *prefix,
                JsonNode *ours,
                JsonNode *theirs)
{
  PbJsonMembers members = pb_json_members (ours);
  const char *name;
  JsonNode *value;

  for (const PbParam *param = schema; param->key != NULL; param++)
    {
      g_autofree char *key = g_strconcat (prefix, param->key, NULL);

      if (!compare_value (export, param, key, pb_json_get (ours, param->key),
                          pb_json_get (theirs, param->key)))
        return FALSE;
    }

  while (pb_json_next (&members, &name, &value))
    if (pb_params_find (schema, name) == NULL && !pb_json_equal (value, pb_json_get (theirs, name)))
      pb_text_add_once (export->losses, g_strdup_printf (_ ("“%s”"), name));
  return TRUE;
}

static PbImport *
read_back (const PbGame *game, const char *text, guint n_levels, GError **error)
{
  g_autoptr (PbImport) import = pb_file_check_size (strlen (text), error)
                                  ? pb_import_text ((const PbGame *[]){ game, NULL }, text, error)
                                  : NULL;

  if (import == NULL)
    g_prefix_error (error, _ ("the export could not be read back: "));
  else if (pb_pack_get_length (import->pack) != n_levels)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                         _ ("the export reads back with another number of levels"));
  else
    return g_steal_pointer (&import);
  return NULL;
}

static gboolean
fail_comparison (const PbLevel *level, GError **error)
{
  g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
               _ ("level “%s” reads back differently from the export"), pb_level_get_id (level));
  return FALSE;
}

static PbLevel *
strip_level (PbLevel *level)
{
  PbLevel *stripped = pb_level_ref (level);

  for (guint i = 0; i < G_N_ELEMENTS (level_fields); i++)
    if (!level_fields[i].in_pack_format)
      {
        g_autoptr (PbLevel) before = stripped;

        stripped = pb_level_with_field (before, level_fields[i].key, NULL, NULL);
      }
  return stripped;
}

static gboolean
add_pack_file (PbExport *export, PbPack *pack, GError **error)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) stripped = NULL;
  g_autoptr (PbImport) import = NULL;
  char *text;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (levels, strip_level (pb_pack_get_level (pack, i)));
  stripped = pb_pack_with_levels (pack, levels);

  if ((text = pb_pack_write (stripped, error)) == NULL)
    return FALSE;
  g_ptr_array_add (export->contents, g_bytes_new_take (text, strlen (text)));

  if ((import = read_back (pb_pack_get_game (pack), text, levels->len, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < levels->len; i++)
    {
      if (!pb_level_equal (levels->pdata[i], pb_pack_get_level (import->pack, i)))
        return fail_comparison (levels->pdata[i], error);
      note_lost_fields (export, pb_pack_get_level (pack, i), levels->pdata[i]);
    }
  return TRUE;
}

/* A name that stays in its folder, is not hidden, and is the same file on every system. */
static gboolean
check_file_stem (const char *id, GHashTable *taken, GError **error)
{
  g_autofree char *printable = pb_text_printable (id);
  g_autofree char *folded = g_utf8_casefold (id, -1);

  if (id[0] == '.' || strpbrk (id, "/\\:*?\"<>|") != NULL || !g_str_equal (id, printable)
      || strlen (id) > MAX_FILE_STEM_BYTES)
    g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                 _ ("the id “%s” cannot be a file name; give the level another id"), id);
  else if (!g_hash_table_add (taken, g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT)))
    g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                 _ ("the id “%s” differs from another only in case, so some systems would make one "
                    "file of both"),
                 id);
  else
    return TRUE;
  return FALSE;
}

static gboolean
compare_level (PbExport *export, const PbLevel *level, const PbLevel *returned, GError **error)
{
  g_autoptr (JsonNode) ours = pb_level_dup_data (level);
  g_autoptr (JsonNode) theirs = pb_level_dup_data (returned);

  if (!compare_record (export, pb_level_get_game (level)->params, "", ours, theirs))
    return fail_comparison (level, error);

  note_lost_fields (export, level, returned);
  return TRUE;
}

static gboolean
add_level_file (PbExport *export, const PbLevel *level, GError **error)
{
  char *text = export->format->write_level (level);
  g_autoptr (PbImport) import = read_back (pb_level_get_game (level), text, 1, error);

  g_ptr_array_add (export->contents, g_bytes_new_take (text, strlen (text)));
  g_ptr_array_add (export->names,
                   g_strconcat (pb_level_get_id (level), ".", export->format->extension, NULL));
  return import != NULL
         && compare_level (export, level, pb_pack_get_level (import->pack, 0), error);
}

static gboolean
add_folder (PbExport *export, const PbPack *pack, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, i);

      if (!pb_progress_report ((double) i / pb_pack_get_length (pack), error)
          || !check_file_stem (pb_level_get_id (level), taken, error)
          || !add_level_file (export, level, error))
        return FALSE;
    }

  if (export->format->write_companion != NULL)
    {
      g_ptr_array_add (export->names, g_strdup (export->format->companion_name));
      g_ptr_array_add (export->contents, export->format->write_companion ());
    }
  return TRUE;
}

static gboolean
add_single_file (PbExport *export, const PbPack *pack, GError **error)
{
  g_autoptr (PbImport) import = NULL;
  guint n_levels = pb_pack_get_length (pack);
  char *text;

  if (n_levels == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, _ ("the pack has no levels"));
      return FALSE;
    }

  text = export->format->write_pack (pack);
  g_ptr_array_add (export->contents, g_bytes_new_take (text, strlen (text)));
  if ((import = read_back (pb_pack_get_game (pack), text, n_levels, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < n_levels; i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, i);
      const PbLevel *returned = pb_pack_get_level (import->pack, i);

      if (!compare_level (export, level, returned, error))
        return FALSE;
      /* In a folder, the files' names carry them. */
      if (!g_str_equal (pb_level_get_id (level), pb_level_get_id (returned)))
        pb_text_add_once (export->losses, g_strdup (_ ("level ids")));
    }
  return TRUE;
}

PbExport *
pb_export_new (PbPack *pack, const PbFormat *format, GError **error)
{
  g_autoptr (PbExport) export = g_new (PbExport, 1);

  *export = (PbExport){
    .format = format,
    .pack_name = g_strdup (pb_pack_get_name (pack)),
    .names = g_ptr_array_new_with_free_func (g_free),
    .contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
    .losses = g_ptr_array_new_with_free_func (g_free),
  };

  if (format == &pb_pack_format)
    return add_pack_file (export, pack, error) ? g_steal_pointer (&export) : NULL;

  if (pb_format_writes_folder (format) ? !add_folder (export, pack, error)
                                       : !add_single_file (export, pack, error))
    return NULL;

  note_lost_pack_fields (export, pack);
  return g_steal_pointer (&export);
}

void
pb_export_free (PbExport *export)
{
  g_ptr_array_unref (export->names);
  g_ptr_array_unref (export->contents);
  g_ptr_array_unref (export->losses);
  g_free (export->pack_name);
  g_free (export);
}

char *
pb_export_dup_losses (const PbExport *export)
{
  return export->losses->len > 0 ? pb_text_join (export->losses, 12) : NULL;
}

gboolean
pb_export_check_destination (const char *path, const char *source, GError **error)
{
  if (source == NULL || !pb_file_replaces (path, source))
    return TRUE;

  g_set_error_literal (
    error, PB_ERROR, PB_ERROR_REFUSED,
    _ ("the export would replace the file that it is made from; choose another place"));
  pb_file_prefix_error (error, path);
  return FALSE;
}

gboolean
pb_export_write (const PbExport *export,
                 const char *destination,
                 const char *source,
                 PbExportFlags flags,
                 PbStaleFiles *stale,
                 GError **error)
{
  PbExportFiles files = {
    .format_id = export->format->id,
    .pack_name = export->pack_name,
    .source = source,
    .names = export->names,
    .contents = export->contents,
    .flags = flags,
  };

  if (stale != NULL)
    *stale = (PbStaleFiles){ 0 };

  if (!pb_format_writes_folder (export->format))
    return pb_export_check_destination (destination, source, error)
           && pb_file_write (destination, g_bytes_get_data (export->contents->pdata[0], NULL),
                             g_bytes_get_size (export->contents->pdata[0]), error);

  for (guint i = 0; i < export->names->len; i++)
    {
      g_autofree char *path = g_build_filename (destination, export->names->pdata[i], NULL);

      if (!pb_export_check_destination (path, source, error))
        return FALSE;
    }
  return pb_export_folder_write (&files, destination, stale, error);
}

char *
pb_stale_files_describe (PbStaleFiles stale)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (stale.n_removed > 0)
    g_string_append_printf (text,
                            g_dngettext (GETTEXT_PACKAGE, "Removed %u stale file.",
                                         "Removed %u stale files.", stale.n_removed),
                            stale.n_removed);
  if (stale.n_removed > 0 && stale.n_kept > 0)
    g_string_append_c (text, ' ');
  if (stale.n_kept > 0)
    g_string_append_printf (text,
                            g_dngettext (GETTEXT_PACKAGE, "Kept %u stale file that was edited.",
                                         "Kept %u stale files that were edited.", stale.n_kept),
                            stale.n_kept);
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

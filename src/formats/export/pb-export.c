#include "pb-export.h"

#include "pb-error.h"
#include "pb-file-names.h"
#include "pb-file.h"
#include "pb-import.h"
#include "pb-progress.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _PbExport
{
  const PbFormat *format;
  PbPack *pack;
  guint first; /* the index that its first level has in the whole pack */
  gboolean is_partial;
  GPtrArray *stems;
  GArray *files; /* PbExportFile; one without a name if the export is no folder */
  PbLosses *losses;
};

const PbFormat pb_pack_format = {
  .id = "pack",
  .title = N_ ("Playbench pack"),
  .summary = N_ ("One JSON file with every level"),
  .extension = "json",
};

GPtrArray *
pb_export_list_formats (const PbGame *game)
{
  GPtrArray *formats = g_ptr_array_new ();

  g_ptr_array_add (formats, (gpointer) &pb_pack_format);
  for (const PbFormat *const *format = pb_game_get_formats (game); *format != NULL; format++)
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
file_clear (gpointer data)
{
  PbExportFile *file = data;

  g_free (file->name);
  g_bytes_unref (file->bytes);
}

/* Takes @text. */
static void
set_only_file (PbExport *export, char *text)
{
  PbExportFile file = { .bytes = g_bytes_new_take (text, strlen (text)) };

  g_array_append_val (export->files, file);
}

static PbImport *
read_back (const PbGame *game, const char *text, guint n_levels, GError **error)
{
  g_autoptr (PbImport) import = pb_file_check_size (strlen (text), error) ? pb_import_text (
                                  (const PbGame *[]){ game, NULL }, text, NULL, error)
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

/* @level as a game needs it: with all that play depends on, and nothing of the designer's own. */
static PbLevel *
prepare_level (const PbLevel *level)
{
  static const char *const design_fields[] = { "notes", "targetWinRate", "tests" };
  PbLevel *prepared = pb_level_with_defaults (level);

  for (guint i = 0; i < G_N_ELEMENTS (design_fields); i++)
    {
      g_autoptr (PbLevel) before = prepared;

      prepared = pb_level_with_field (before, design_fields[i], NULL, NULL);
    }
  return prepared;
}

static gboolean
add_pack_file (PbExport *export, GError **error)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) prepared = NULL;
  g_autoptr (PbImport) import = NULL;
  char *text;

  for (guint i = 0; i < pb_pack_get_length (export->pack); i++)
    g_ptr_array_add (levels, prepare_level (pb_pack_get_level (export->pack, i)));
  prepared = pb_pack_with_levels (export->pack, levels);

  if ((text = pb_pack_write (prepared, error)) == NULL)
    return FALSE;
  set_only_file (export, text);

  if ((import = read_back (pb_pack_get_game (prepared), text, levels->len, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < levels->len; i++)
    {
      /* A pack of version 1 has no place for the defaults of version 2. */
      g_autoptr (PbLevel) returned = pb_level_with_defaults (pb_pack_get_level (import->pack, i));

      if (!pb_level_equal (levels->pdata[i], returned))
        return fail_comparison (levels->pdata[i], error);
      pb_losses_add_fields (export->losses, (int) i, export->format,
                            pb_pack_get_level (export->pack, i), levels->pdata[i]);
    }
  return TRUE;
}

static gboolean
compare_level (PbExport *export, guint index, const PbLevel *returned, GError **error)
{
  const PbLevel *level = pb_pack_get_level (export->pack, index);

  if (!pb_losses_add_data (export->losses, (int) index, export->format, level, returned))
    return fail_comparison (level, error);

  pb_losses_add_fields (export->losses, (int) index, export->format, level, returned);
  return TRUE;
}

/* In a folder, a file's name is its level's id. */
static gboolean
add_level_file (PbExport *export, guint index, GError **error)
{
  const char *stem = export->stems->pdata[index];
  g_autoptr (PbLevel) level = pb_level_with_text (pb_pack_get_level (export->pack, index), "id",
                                                  stem);
  char *text = export->format->write_level (level);
  PbExportFile file = {
    .name = g_strconcat (stem, ".", export->format->extension, NULL),
    .bytes = g_bytes_new_take (text, strlen (text)),
    .level_id = pb_level_get_id (pb_pack_get_level (export->pack, index)),
    .position = (int) (export->first + index + 1),
  };
  g_autoptr (PbImport) import = read_back (pb_level_get_game (level), text, 1, error);
  g_autoptr (PbLevel) returned = NULL;

  g_array_append_val (export->files, file);
  if (import == NULL)
    return FALSE;

  returned = pb_level_with_text (pb_pack_get_level (import->pack, 0), "id", stem);
  return compare_level (export, index, returned, error);
}

static gboolean
add_folder (PbExport *export, const PbPack *whole, const char *names, GError **error)
{
  guint n_levels = pb_pack_get_length (export->pack);

  for (guint i = 0; i < n_levels; i++)
    {
      char *stem = pb_file_names_expand (names, whole, export->first + i, error);

      if (stem == NULL)
        return FALSE;
      g_ptr_array_add (export->stems, stem);
    }
  if (!pb_file_names_check_distinct (export->stems, error))
    return FALSE;

  for (guint i = 0; i < n_levels; i++)
    if (!pb_progress_report ((double) i / n_levels, error) || !add_level_file (export, i, error))
      return FALSE;

  if (export->format->write_companion != NULL)
    {
      PbExportFile file = { g_strdup (export->format->companion_name),
                            export->format->write_companion () };

      g_array_append_val (export->files, file);
    }
  return TRUE;
}

static gboolean
add_single_file (PbExport *export, GError **error)
{
  g_autoptr (PbImport) import = NULL;
  guint n_levels = pb_pack_get_length (export->pack);
  char *text;

  if (n_levels == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, _ ("the pack has no levels"));
      return FALSE;
    }

  text = export->format->write_pack (export->pack);
  set_only_file (export, text);
  if ((import = read_back (pb_pack_get_game (export->pack), text, n_levels, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < n_levels; i++)
    if (!compare_level (export, i, pb_pack_get_level (import->pack, i), error))
      return FALSE;
  return TRUE;
}

PbExport *
pb_export_new (PbPack *pack,
               const PbFormat *format,
               const char *names,
               const char *level_id,
               GError **error)
{
  g_autoptr (PbExport) export = NULL;
  int first = level_id != NULL ? pb_pack_find (pack, level_id) : 0;

  g_return_val_if_fail (first >= 0, NULL);

  export = g_atomic_rc_box_new (PbExport);
  *export = (PbExport){
    .format = format,
    .pack = level_id != NULL ? pb_pack_splice (pack, 0, pb_pack_get_length (pack),
                                               &(PbLevel *){ pb_pack_get_level (pack, first) }, 1)
                             : pb_pack_ref (pack),
    .first = first,
    .is_partial = level_id != NULL,
    .stems = g_ptr_array_new_with_free_func (g_free),
    .files = g_array_new (FALSE, FALSE, sizeof (PbExportFile)),
    .losses = pb_losses_new (),
  };
  g_array_set_clear_func (export->files, file_clear);

  if (format == &pb_pack_format)
    return add_pack_file (export, error) ? g_steal_pointer (&export) : NULL;

  if (pb_format_writes_folder (format)
        ? !add_folder (export, pack, names != NULL ? names : PB_DEFAULT_FILE_NAMES, error)
        : !add_single_file (export, error))
    return NULL;

  pb_losses_add_pack_fields (export->losses, pack);
  return g_steal_pointer (&export);
}

PbExport *
pb_export_ref (PbExport *export)
{
  return g_atomic_rc_box_acquire (export);
}

static void
export_clear (gpointer data)
{
  PbExport *export = data;

  pb_pack_unref (export->pack);
  g_ptr_array_unref (export->stems);
  g_array_unref (export->files);
  g_ptr_array_unref (export->losses);
}

void
pb_export_unref (PbExport *export)
{
  g_atomic_rc_box_release_full (export, export_clear);
}

PbPack *
pb_export_get_pack (const PbExport *export)
{
  return export->pack;
}

const GPtrArray *
pb_export_get_stems (const PbExport *export)
{
  return export->stems;
}

const PbLosses *
pb_export_get_losses (const PbExport *export)
{
  return export->losses;
}

gboolean
pb_export_write (const PbExport *export,
                 const PbOutput *output,
                 const PbExportOwner *owner,
                 PbExportResult *result,
                 GError **error)
{
  PbFolderExport folder = { export->format->id, pb_pack_get_name (export->pack), owner,
                            export->files, export->is_partial };
  PbExportResult outcome = { 0 };
  gboolean is_written;

  if (pb_format_writes_folder (export->format))
    is_written = pb_export_folder_write (&folder, output, &outcome.stale, error);
  else
    is_written = pb_output_write (
      output, export->format == &pb_pack_format ? pb_pack_get_game (export->pack) : NULL,
      g_array_index (export->files, PbExportFile, 0).bytes, &outcome.has_backup, error);

  if (is_written && result != NULL)
    *result = outcome;
  return is_written;
}

char *
pb_export_result_describe (const PbExportResult *result, const char *path)
{
  g_autoptr (GString) text = g_string_new (NULL);
  PbStaleFiles stale = result->stale;

  if (result->has_backup)
    return pb_output_describe_backup (path);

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

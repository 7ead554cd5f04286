#include "pb-export.h"

#include "pb-error.h"
#include "pb-file-groups.h"
#include "pb-file-names.h"
#include "pb-file.h"
#include "pb-import.h"
#include "pb-keep.h"
#include "pb-level-targets.h"
#include "pb-progress.h"
#include "pb-source-file.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _PbExport
{
  const PbFormat *format;
  PbPack *pack;
  guint first; /* the index that its first level has in the whole pack */
  gboolean is_partial;
  gboolean is_folder;
  PbSourceFile model; /* for the files of levels that came from none, while they are made */
  GPtrArray *stems;
  GArray *files; /* PbExportFile; one without a name if the export is no folder */
  PbLosses *losses;
  GPtrArray *remarks;
  GArray *outdated;   /* guint */
  PbLevel **returned; /* optional: takes the one level of a trial as it was read back */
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
  g_autoptr (GPtrArray) all = pb_formats_list (game);
  GPtrArray *formats = g_ptr_array_new ();

  g_ptr_array_add (formats, (gpointer) &pb_pack_format);
  for (guint i = 0; i < all->len; i++)
    if (pb_format_writes (all->pdata[i]))
      g_ptr_array_add (formats, all->pdata[i]);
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

/* Takes the name in @file. */
static void
add_file (PbExport *export, PbExportFile file, PbSourceFile content)
{
  file.bytes = pb_source_file_to_bytes (content);
  g_array_append_val (export->files, file);
}

static PbImport *
read_back (const PbExport *export, PbSourceFile file, guint n_levels, GError **error)
{
  const PbGame *game = pb_pack_get_game (export->pack);
  g_autoptr (PbImport) import =
    pb_file_check_size (strlen (file.text), error)
      ? pb_import_as (game, export->format != &pb_pack_format ? export->format : NULL, file, error)
      : NULL;

  if (import == NULL)
    g_prefix_error (error, _ ("the export could not be read back: "));
  else if (pb_pack_get_length (import->pack) != n_levels)
    g_set_error (
      error, PB_ERROR, PB_ERROR_REFUSED,
      _ ("the format “%s” reads back another number of levels than it wrote: %u, not %u"),
      export->format->id, pb_pack_get_length (import->pack), n_levels);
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
prepare_level (PbLevel *level)
{
  static const char *const design_fields[] = { "notes", "tests" };
  g_autoptr (PbLevel) stripped = pb_source_file_strip_level (level);
  g_autoptr (PbLevel) unkept = pb_keep_clear (stripped);
  g_autoptr (PbLevel) untargeted = pb_targets_clear (unkept);
  PbLevel *prepared = pb_level_with_defaults (untargeted);

  for (guint i = 0; i < G_N_ELEMENTS (design_fields); i++)
    {
      g_autoptr (PbLevel) before = prepared;

      prepared = pb_level_with_field (before, design_fields[i], NULL, NULL);
    }
  return prepared;
}

static PbPack *
strip_pack (PbPack *pack)
{
  g_autoptr (PbPack) stripped = pb_source_file_strip_pack (pack);

  return pb_targets_get_chosen_key (stripped) != NULL
           ? pb_pack_with_field (stripped, PB_PACK_MEASURE_KEY, NULL)
           : g_steal_pointer (&stripped);
}

static gboolean
add_pack_file (PbExport *export, GError **error)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) stripped = strip_pack (export->pack);
  g_autoptr (PbPack) prepared = NULL;
  g_autoptr (PbImport) import = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < pb_pack_get_length (export->pack); i++)
    g_ptr_array_add (levels, prepare_level (pb_pack_get_level (export->pack, i)));
  prepared = pb_pack_with_levels (stripped, levels);

  if ((text = pb_pack_write (prepared, error)) == NULL)
    return FALSE;
  add_file (export, (PbExportFile){ NULL }, (PbSourceFile){ .text = text });

  if ((import = read_back (export, (PbSourceFile){ .text = text }, levels->len, error)) == NULL)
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
compare_level (PbExport *export, guint index, PbLevel *returned, GError **error)
{
  const PbLevel *level = pb_pack_get_level (export->pack, index);

  if (!pb_losses_add_data (export->losses, (int) index, export->format, level, returned))
    return fail_comparison (level, error);

  pb_losses_add_fields (export->losses, (int) index, export->format, level, returned);
  if (export->returned != NULL)
    *export->returned = pb_level_ref (returned);
  return TRUE;
}

static PbWriting
begin_writing (PbExport *export, PbSourceFile own, GError **error)
{
  return (PbWriting){ .format = export->format,
                      .model = own.text != NULL ? own : export->model,
                      .is_model_own = own.text != NULL,
                      .remarks = export->remarks,
                      .error = error };
}

/* A level's file keeps its extension as it was spelt, for as long as it keeps its stem. */
static char *
name_file (const PbFormat *format, const char *stem, PbSourceFile own)
{
  g_autofree char *old_stem = own.name != NULL ? pb_file_dup_stem (own.name) : NULL;

  return g_strcmp0 (stem, old_stem) == 0 && pb_file_names_is_portable (own.name)
           ? g_strdup (own.name)
           : g_strconcat (stem, ".", format->extension, NULL);
}

/* In a folder of a game's own format, a file's name is its level's id. */
static PbLevel *
identify (const PbFormat *format, PbLevel *level, const char *stem)
{
  return pb_format_is_added (format) ? pb_level_ref (level)
                                     : pb_level_with_text (level, "id", stem);
}

static gboolean
add_level_file (PbExport *export, guint index, int new_number, GError **error)
{
  const PbFormat *format = export->format;
  const char *stem = export->stems->pdata[index];
  PbLevel *original = pb_pack_get_level (export->pack, index);
  PbSourceFile own = pb_source_file_get (export->pack, original, format);
  PbWriting writing = begin_writing (export, own, error);
  g_autoptr (PbLevel) level = identify (format, original, stem);
  g_autoptr (PbImport) import = NULL;
  g_autoptr (PbLevel) returned = NULL;
  g_autofree char *name = name_file (format, stem, own);
  g_autofree char *text = NULL;
  PbExportFile file = { .level_id = pb_level_get_id (original) };
  PbSourceFile written;

  writing.number = export->first + index + 1;
  writing.name = name;
  writing.new_number = new_number;
  if ((text = format->write_level (level, &writing)) == NULL)
    return FALSE;

  file.name = g_steal_pointer (&name);
  file.position = (int) writing.number;
  if (g_strcmp0 (file.name, own.name) == 0)
    file.own = own;
  written = (PbSourceFile){ file.name, text, writing.model.has_bom };
  add_file (export, file, written);
  if (format->read == NULL)
    return TRUE;

  if ((import = read_back (export, written, 1, error)) == NULL)
    {
      g_prefix_error (error, _ ("level “%s”: "), file.level_id);
      return FALSE;
    }

  returned = identify (format, pb_pack_get_level (import->pack, 0), stem);
  return compare_level (export, index, returned, error);
}

static gboolean
add_level_files (PbExport *export, const PbPack *whole, const char *names, GError **error)
{
  g_autoptr (GPtrArray) recalled = pb_file_names_recall (whole, export->format);
  g_autoptr (GArray) new_numbers = pb_file_names_number_new (whole, export->format);
  guint n_levels = pb_pack_get_length (export->pack);

  for (guint i = export->first; i < export->first + n_levels; i++)
    {
      char *stem = names == NULL && recalled->pdata[i] != NULL
                     ? g_strdup (recalled->pdata[i])
                     : pb_file_names_expand (names != NULL ? names : PB_DEFAULT_FILE_NAMES, whole,
                                             i, error);

      if (stem == NULL)
        return FALSE;
      g_ptr_array_add (export->stems, stem);
    }
  if (!pb_file_names_check_distinct (export->stems, error))
    return FALSE;

  for (guint i = 0; i < n_levels; i++)
    if (!pb_progress_report ((double) i / n_levels, error)
        || !add_level_file (export, i, g_array_index (new_numbers, int, export->first + i), error))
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
add_group_file (PbExport *export, const PbFileGroup *group, GError **error)
{
  const guint *indices = &g_array_index (group->indices, guint, 0);
  PbWriting writing = begin_writing (export, group->own, error);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (PbPack) part = NULL;
  g_autoptr (PbImport) import = NULL;
  g_autofree char *text = NULL;
  PbSourceFile written;

  for (guint i = 0; i < group->indices->len; i++)
    g_ptr_array_add (levels, pb_pack_get_level (export->pack, indices[i]));
  part = pb_pack_with_levels (export->pack, levels);
  if ((text = export->format->write_pack (part, &writing)) == NULL)
    return FALSE;

  written = (PbSourceFile){ group->own.name, text, writing.model.has_bom };
  add_file (export,
            (PbExportFile){ .name = export->is_folder ? g_strdup (written.name) : NULL,
                            .level_id = pb_level_get_id (levels->pdata[0]),
                            .position = (int) (export->first + indices[0] + 1),
                            .own = group->own },
            written);
  if (export->format->read == NULL)
    return TRUE;
  if ((import = read_back (export, written, levels->len, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < levels->len; i++)
    if (!compare_level (export, indices[i], pb_pack_get_level (import->pack, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
add_group_files (PbExport *export, GError **error)
{
  g_autoptr (GArray) groups = pb_file_groups_new (export->pack, export->format);

  if (groups->len == 0)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, _ ("the pack has no levels"));

  export->is_folder = groups->len > 1;
  for (guint i = 0; i < groups->len; i++)
    if (!add_group_file (export, &g_array_index (groups, PbFileGroup, i), error))
      return FALSE;
  return groups->len > 0;
}

gboolean
pb_export_writes_folder (const PbPack *pack, const PbFormat *format)
{
  g_autoptr (GArray) groups = format->keeps_files_apart ? pb_file_groups_new (pack, format) : NULL;

  return pb_format_writes_folder (format) || (groups != NULL && groups->len > 1);
}

static PbSourceFile
find_model (const PbPack *pack, const PbFormat *format)
{
  PbSourceFile model = { NULL };

  for (guint i = 0; i < pb_pack_get_length (pack) && model.text == NULL; i++)
    model = pb_source_file_get (pack, pb_pack_get_level (pack, i), format);
  return model;
}

/* Takes @part, which has the levels to export. */
static PbExport *
export_new (const PbPack *whole, PbPack *part, const PbFormat *format)
{
  PbExport *export = g_atomic_rc_box_new (PbExport);

  *export = (PbExport){
    .format = format,
    .pack = part,
    .is_folder = pb_format_writes_folder (format),
    .model = find_model (whole, format),
    .stems = g_ptr_array_new_with_free_func (g_free),
    .files = g_array_new (FALSE, FALSE, sizeof (PbExportFile)),
    .losses = pb_losses_new (),
    .outdated = g_array_new (FALSE, FALSE, sizeof (guint)),
    .remarks = g_ptr_array_new_with_free_func (g_free),
  };
  g_array_set_clear_func (export->files, file_clear);
  return export;
}

static PbPack *
dup_with_only (const PbPack *pack, PbLevel *level)
{
  return pb_pack_splice (pack, 0, pb_pack_get_length (pack), &level, 1);
}

static gboolean
add_files (PbExport *export, const PbPack *whole, const char *names, GError **error)
{
  return pb_format_writes_folder (export->format) ? add_level_files (export, whole, names, error)
                                                  : add_group_files (export, error);
}

/* Adds how the format reads the levels of @file today to the set of @readings. */
static void
read_again (const PbExport *export, PbSourceFile file, GHashTable *readings)
{
  g_autoptr (PbImport) import = pb_import_as (pb_pack_get_game (export->pack), export->format, file,
                                              NULL);

  for (guint i = 0; import != NULL && i < pb_pack_get_length (import->pack); i++)
    g_hash_table_add (readings,
                      g_strdup (pb_source_file_get_reading (pb_pack_get_level (import->pack, i))));
}

static gboolean
find_outdated (PbExport *export, GError **error)
{
  g_autoptr (GHashTable) texts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) readings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < pb_pack_get_length (export->pack); i++)
    {
      const PbLevel *level = pb_pack_get_level (export->pack, i);
      const char *reading = pb_source_file_get_reading (level);
      PbSourceFile own = pb_source_file_get (export->pack, level, export->format);

      if (reading == NULL || own.text == NULL)
        continue;
      if (g_hash_table_add (texts, (gpointer) own.text))
        read_again (export, own, readings);
      if (!pb_progress_report (1, error))
        return FALSE;
      if (!g_hash_table_contains (readings, reading))
        g_array_append_val (export->outdated, i);
    }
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

  export = export_new (pack,
                       level_id != NULL ? dup_with_only (pack, pb_pack_get_level (pack, first))
                                        : pb_pack_ref (pack),
                       format);
  export->first = first;
  export->is_partial = level_id != NULL;

  if (format == &pb_pack_format)
    return add_pack_file (export, error) ? g_steal_pointer (&export) : NULL;
  if (!add_files (export, pack, names, error))
    return NULL;
  if (format->is_for_testers)
    return g_steal_pointer (&export);

  if (format->read != NULL && !find_outdated (export, error))
    return NULL;
  if (format->read == NULL)
    g_ptr_array_add (export->remarks,
                     g_strdup (_ ("The adapter cannot read, so its output was not compared with "
                                  "the levels, and what it drops is not known.")));
  pb_losses_add_pack_fields (export->losses, pack);
  return g_steal_pointer (&export);
}

PbLosses *
pb_export_try_level (const PbPack *pack,
                     const PbFormat *format,
                     PbLevel *level,
                     PbLevel **returned,
                     GError **error)
{
  g_autoptr (PbExport) export = export_new (pack, dup_with_only (pack, level), format);

  export->returned = returned;
  return add_files (export, export->pack, "{number}", error) ? g_ptr_array_ref (export->losses)
                                                             : NULL;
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
  g_ptr_array_unref (export->remarks);
  g_array_unref (export->outdated);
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

const GPtrArray *
pb_export_get_remarks (const PbExport *export)
{
  return export->remarks;
}

const GArray *
pb_export_get_outdated (const PbExport *export)
{
  return export->outdated;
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

  if (export->is_folder)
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

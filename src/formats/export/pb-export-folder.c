#include "pb-export-folder.h"

#include "pb-file.h"
#include "pb-folder.h"
#include "pb-progress.h"
#include "pb-source-file.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const PbFolderExport *export;
  const PbOutput *output;
  const PbRecordEntry *ours; /* what the record says of each file of this export */
  GHashTable *record;
} Folder;

static gboolean
agree (const char *a, const char *b)
{
  return a != NULL && g_strcmp0 (a, b) == 0;
}

/* A copy of a pack has its name too, so only the file counts. */
static gboolean
is_ours (const Folder *folder, const PbRecordEntry *entry)
{
  const PbExportOwner *owner = folder->export->owner;

  return agree (entry->source_sha256, folder->ours->source_sha256)
         || (owner != NULL && agree (entry->untitled_id, owner->untitled_id));
}

/* A pack with another name and none of the same files has only taken the place of the old one. */
static void
disown_earlier_pack (const Folder *folder)
{
  g_autoptr (GList) entries = g_hash_table_get_values (folder->record);

  for (guint i = 0; i < folder->export->files->len; i++)
    {
      const PbExportFile *file = &g_array_index (folder->export->files, PbExportFile, i);
      const PbRecordEntry *entry = g_hash_table_lookup (folder->record, file->name);

      if (file->level_id != NULL && entry != NULL && is_ours (folder, entry))
        return;
    }

  for (const GList *link = entries; link != NULL; link = link->next)
    {
      PbRecordEntry *entry = link->data;

      if (is_ours (folder, entry) && agree (entry->format, folder->ours->format)
          && g_strcmp0 (entry->pack_name, folder->ours->pack_name) != 0)
        g_clear_pointer (&entry->source_sha256, g_free);
    }
}

/* Files in the way */

static char *
describe_other_pack (const PbRecordEntry *entry)
{
  if (entry->pack_name != NULL && entry->pack_file != NULL)
    return g_strdup_printf (_ ("exported from another pack, “%s” in “%s”"), entry->pack_name,
                            entry->pack_file);
  if (entry->pack_name != NULL || entry->pack_file != NULL)
    return g_strdup_printf (_ ("exported from another pack, “%s”"),
                            entry->pack_name != NULL ? entry->pack_name : entry->pack_file);
  return g_strdup (_ ("exported from another pack"));
}

static const char *
describe_originals (void)
{
  return _ ("the originals of edited levels");
}

static gboolean
is_as_read (const char *path, PbSourceFile own)
{
  g_autoptr (GBytes) bytes = pb_source_file_to_bytes (own);

  return pb_file_holds (path, bytes);
}

/* Why what is at @path may not give way to @file unasked, as a translated phrase; NULL if it may.
 */
static char *
dup_objection (const Folder *folder, const PbExportFile *file, const char *path)
{
  const PbRecordEntry *entry = g_hash_table_lookup (folder->record, file->name);
  gboolean is_same;

  if (!pb_file_is_plain (path))
    return NULL;

  is_same = pb_file_holds (path, file->bytes);
  if (entry == NULL && !is_same && file->own.text != NULL)
    return g_strdup (is_as_read (path, file->own) ? describe_originals ()
                                                  : _ ("changed since the levels were read"));
  if (entry == NULL)
    return is_same ? NULL : g_strdup (_ ("not written by an export"));
  if (!is_same && !pb_record_entry_is_current (entry, path))
    return g_strdup (_ ("edited since the export"));
  if (file->level_id == NULL)
    return NULL;

  /* Even with the same bytes: either pack would later remove it as its own. */
  if (!is_ours (folder, entry))
    return describe_other_pack (entry);
  if (folder->export->is_partial && entry->level_id != NULL
      && !g_str_equal (entry->level_id, file->level_id))
    return g_strdup (_ ("another level’s, until the whole pack is exported"));
  return NULL;
}

/* @names has a GPtrArray of file names for each of @objections. */
static void
fail_with_objections (const GPtrArray *objections, GHashTable *names, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < objections->len; i++)
    {
      g_autofree char *list = pb_text_join (g_hash_table_lookup (names, objections->pdata[i]),
                                            G_MAXUINT);

      g_string_append (text, i > 0 ? "; " : "");
      g_string_append_printf (text, _ ("%s (%s)"), (char *) objections->pdata[i], list);
    }
  /* Translators: %s lists reasons with their files: "edited since the export (a.json)". */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("files are in the way: %s"), text->str);
}

static void
list_objections (const GPtrArray *objections, GHashTable *names, const PbObjections *lists)
{
  for (guint i = 0; i < objections->len; i++)
    {
      const char *objection = objections->pdata[i];
      GPtrArray *files = g_hash_table_lookup (names, objection);
      g_autofree char *list = pb_text_join (files, G_MAXUINT);

      if (g_str_equal (objection, describe_originals ()))
        for (guint j = 0; j < files->len; j++)
          g_ptr_array_add (lists->originals, g_strdup (files->pdata[j]));
      else
        g_ptr_array_add (lists->others, g_strdup_printf (_ ("%s: %s"), list, objection));
    }
}

static gboolean
check_files (const Folder *folder, GError **error)
{
  g_autoptr (GPtrArray) objections = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                                        (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < folder->export->files->len; i++)
    {
      const PbExportFile *file = &g_array_index (folder->export->files, PbExportFile, i);
      g_autofree char *path = g_build_filename (folder->output->path, file->name, NULL);
      g_autofree char *objection = NULL;
      GPtrArray *list;

      if (!pb_output_check_sources (folder->output, path, error))
        return FALSE;
      if (folder->output->overwrite || (objection = dup_objection (folder, file, path)) == NULL)
        continue;

      if ((list = g_hash_table_lookup (names, objection)) == NULL)
        {
          list = g_ptr_array_new ();
          g_hash_table_insert (names, objection, list);
          g_ptr_array_add (objections, g_steal_pointer (&objection));
        }
      g_ptr_array_add (list, file->name);
    }

  if (objections->len == 0)
    return TRUE;

  if (folder->output->objections != NULL)
    list_objections (objections, names, folder->output->objections);
  fail_with_objections (objections, names, error);
  pb_file_prefix_error (error, folder->output->path);
  return FALSE;
}

/* Writing */

/* The record must no longer have the files that this export writes. */
static PbStaleFiles
remove_stale_files (const Folder *folder, PbFolderChange *change)
{
  PbStaleFiles stale = { 0 };
  GHashTableIter iter;
  gpointer name;
  gpointer value;

  g_hash_table_iter_init (&iter, folder->record);
  while (!folder->export->is_partial && g_hash_table_iter_next (&iter, &name, &value))
    {
      const PbRecordEntry *entry = value;
      g_autofree char *path = g_build_filename (folder->output->path, name, NULL);

      if (!is_ours (folder, entry) || !agree (entry->format, folder->ours->format)
          || !pb_output_check_sources (folder->output, path, NULL))
        continue;

      if (pb_record_entry_is_current (entry, path))
        {
          pb_folder_change_remove (change, name);
          stale.n_removed++;
        }
      else
        stale.n_kept++;
      g_hash_table_iter_remove (&iter);
    }
  return stale;
}

static gboolean
write_files (const Folder *folder, PbFolderChange *change, GError **error)
{
  const GArray *files = folder->export->files;
  g_autoptr (GBytes) record = NULL;

  for (guint i = 0; i < files->len; i++)
    {
      const PbExportFile *file = &g_array_index (files, PbExportFile, i);

      if (!pb_progress_report ((double) i / files->len, error)
          || !pb_folder_change_write (change, file->name, file->bytes, error))
        return FALSE;
      g_hash_table_insert (
        folder->record, g_strdup (file->name),
        pb_record_entry_for_file (folder->ours, file->bytes, file->level_id, file->position));
    }

  record = pb_export_record_write (folder->record);
  return pb_folder_change_write (change, PB_EXPORT_RECORD, record, error);
}

gboolean
pb_export_folder_write (const PbFolderExport *export,
                        const PbOutput *output,
                        PbStaleFiles *stale,
                        GError **error)
{
  g_autoptr (PbFolderChange) change = pb_folder_change_new (output->path, error);
  g_autoptr (PbRecordEntry) ours = pb_record_entry_new (output->path, export->owner,
                                                        export->pack_name, export->format_id);
  g_autoptr (GHashTable) record = pb_export_record_read (output->path);
  Folder folder = { export, output, ours, record };

  if (!export->is_partial)
    disown_earlier_pack (&folder);
  if (change == NULL || !check_files (&folder, error))
    return FALSE;

  for (guint i = 0; i < export->files->len; i++)
    g_hash_table_remove (record, g_array_index (export->files, PbExportFile, i).name);

  /* Removals go first: where case does not count, a stale "A.json" is the new "a.json". */
  *stale = remove_stale_files (&folder, change);
  return write_files (&folder, change, error) && pb_folder_change_commit (change, error);
}

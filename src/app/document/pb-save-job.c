#include "pb-save-job.h"

#include "pb-disk-version.h"
#include "pb-file.h"
#include "pb-output.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
check_unchanged (const PbSaveJob *job, GError **error)
{
  if (!pb_disk_has_other_version (job->path, job->own_checksum, job->own_pack))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("another program has changed it"));
  pb_file_prefix_error (error, job->path);
  return FALSE;
}

/* Comments are all that the document's own file can have and its pack cannot. */
static gboolean
has_comments (const PbSaveJob *job)
{
  g_autofree char *text = !job->is_own_text && g_file_test (job->path, G_FILE_TEST_IS_REGULAR)
                            ? pb_file_read_text (job->path, NULL)
                            : NULL;

  return text != NULL && pb_json_has_comments (text);
}

static gboolean
write_own_file (PbSaveJob *job, GBytes *bytes, GError **error)
{
  g_autoptr (PbStagedFile) staged = NULL;

  pb_file_remove_leftovers (job->path);
  job->has_backup = has_comments (job);
  /* The check comes after the slow part, to leave another writer the least time to slip in. */
  staged = pb_file_stage (job->path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                          error);
  return staged != NULL && check_unchanged (job, error)
         && (!job->has_backup || pb_staged_file_keep_old (staged, error))
         && pb_staged_file_commit (staged, error);
}

gboolean
pb_save_job_run (PbSaveJob *job, GError **error)
{
  PbOutput output = { job->path, (const char *[]){ job->import_path, NULL }, .is_in_place = TRUE,
                      .overwrite = job->overwrite };
  gboolean is_own = job->own_path != NULL && pb_file_same (job->path, job->own_path);
  char *text = pb_pack_write (job->pack, error);
  g_autoptr (GBytes) bytes = NULL;

  if (text == NULL)
    {
      pb_file_prefix_error (error, job->path);
      return FALSE;
    }

  bytes = g_bytes_new_take (text, strlen (text));
  job->checksum = pb_disk_checksum (text, g_bytes_get_size (bytes));
  job->is_copy = !is_own && job->own_path != NULL
                 && g_file_test (job->own_path, G_FILE_TEST_EXISTS);
  if (is_own && !job->overwrite)
    return write_own_file (job, bytes, error);
  return pb_output_write (&output, pb_pack_get_game (job->pack), bytes, &job->has_backup, error);
}

void
pb_save_job_free (PbSaveJob *job)
{
  pb_pack_unref (job->pack);
  g_free (job->path);
  g_free (job->own_path);
  g_free (job->import_path);
  g_clear_pointer (&job->own_pack, pb_pack_unref);
  g_free (job->own_checksum);
  g_free (job->checksum);
  g_free (job);
}

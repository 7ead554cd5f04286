#include "pb-playtest-files.h"

#include "pb-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

typedef struct
{
  char *path;          /* NULL if there is no such place */
  char *stamp;         /* of the version that was read or written last; NULL if there was none */
  GError *read_error;  /* of that version */
  GError *write_error; /* of the last try */
  char *remark;        /* the first on what was skipped in that version; NULL if nothing was */
} File;

struct _PbPlaytestFiles
{
  char *source;
  File beside;
  File spare;
  PbResults *base; /* what the files were last known to keep */
};

static char *
dup_spare_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "playbench", "playtests", NULL);
}

static char *
dup_spare_path (const PbGame *game, const char *source)
{
  g_autofree char *folder = dup_spare_folder ();
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, source, -1);
  g_autofree char *name = g_strdup_printf ("%s-%.32s" PB_RESULTS_STORE_SUFFIX, game->id, digest);

  return g_build_filename (folder, name, NULL);
}

PbPlaytestFiles *
pb_playtest_files_new (const PbGame *game, const char *source, gboolean is_pack)
{
  PbPlaytestFiles *files = g_new0 (PbPlaytestFiles, 1);
  g_autofree char *real = realpath (source, NULL);

  files->source = g_strdup (real != NULL ? real : source);
  if (is_pack)
    files->beside.path = g_strconcat (files->source, PB_RESULTS_STORE_SUFFIX, NULL);
  files->spare.path = dup_spare_path (game, files->source);
  files->base = pb_results_new (game);
  return files;
}

/* Takes @stamp. */
static void
file_reset (File *file, char *stamp)
{
  g_free (file->stamp);
  file->stamp = stamp;
  g_clear_error (&file->read_error);
  g_clear_error (&file->write_error);
  g_clear_pointer (&file->remark, g_free);
}

void
pb_playtest_files_free (PbPlaytestFiles *files)
{
  file_reset (&files->beside, NULL);
  file_reset (&files->spare, NULL);
  g_free (files->beside.path);
  g_free (files->spare.path);
  g_free (files->source);
  pb_results_unref (files->base);
  g_free (files);
}

/* Takes @next. */
static void
replace (PbResults **results, PbResults *next)
{
  pb_results_unref (*results);
  *results = next;
}

/* One file */

/* Reading means replaying every run, so a file is read only when this differs. */
static char *
dup_stamp (const char *path)
{
  GStatBuf info;

  if (path == NULL || g_lstat (path, &info) != 0)
    return NULL;

  /* A link that leads nowhere keeps its own. */
  g_stat (path, &info);
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) info.st_ino, (intmax_t) info.st_size,
                          (intmax_t) info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

/* NULL if it is missing, unreadable, or as it was. */
static PbResults *
file_read_news (File *file, const PbPack *pack)
{
  g_autofree char *stamp = dup_stamp (file->path);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  PbResults *results;

  if (g_strcmp0 (stamp, file->stamp) == 0)
    return NULL;

  file_reset (file, g_steal_pointer (&stamp));
  if (file->stamp == NULL || (text = pb_file_read_text (file->path, &file->read_error)) == NULL)
    return NULL;

  name = g_filename_display_name (file->path);
  results = pb_results_read (text, name, pack, NULL, remarks, &file->read_error);
  if (results != NULL && remarks->len > 0)
    file->remark = g_strdup (remarks->pdata[0]);
  return results;
}

static gboolean
file_write (File *file, const char *text)
{
  g_autoptr (PbStagedFile) staged = NULL;

  g_clear_error (&file->write_error);
  if (file->path == NULL || file->read_error != NULL)
    return FALSE;

  /* What was skipped in the old file is not in the new one. */
  staged = pb_file_stage (file->path, text, strlen (text), &file->write_error);
  if (staged == NULL
      || (file->remark != NULL && !pb_staged_file_keep_old (staged, &file->write_error))
      || !pb_staged_file_commit (staged, &file->write_error))
    return FALSE;

  file_reset (file, dup_stamp (file->path));
  return TRUE;
}

static const GError *
file_get_error (const File *file)
{
  return file->read_error != NULL ? file->read_error : file->write_error;
}

/* Both files */

/* Keeps the user's other windows from writing between this one's reading and its writing, until the
 * descriptor is closed. */
static int
take_lock (void)
{
  g_autofree char *folder = dup_spare_folder ();
  int lock;

  g_mkdir_with_parents (folder, 0700);
  lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  while (lock >= 0 && flock (lock, LOCK_EX) != 0 && errno == EINTR)
    ;
  return lock;
}

static void
take_news (PbPlaytestFiles *files, File *file, const PbPack *pack, PbResults **results)
{
  g_autoptr (PbResults) theirs = file_read_news (file, pack);

  if (theirs != NULL)
    replace (results, pb_results_reconcile (files->base, *results, theirs));
}

static gboolean
exists (const char *path)
{
  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS);
}

/* Results move from the spare file to the pack as soon as they can. If their file has been deleted
 * it is written again, unless the pack has gone with it. */
static gboolean
are_out_of_place (const PbPlaytestFiles *files)
{
  if (exists (files->spare.path))
    return files->beside.path != NULL;
  return !exists (files->beside.path) && exists (files->source)
         && !pb_results_is_empty (files->base);
}

static gboolean
store (PbPlaytestFiles *files, const PbResults *results, gboolean has_changes, GError **error)
{
  g_autofree char *text = pb_results_write (results, error);

  if (text == NULL)
    return FALSE;

  if (file_write (&files->beside, text))
    {
      if (files->spare.read_error == NULL && files->spare.remark == NULL)
        g_unlink (files->spare.path);
      return TRUE;
    }
  if ((!has_changes && files->spare.stamp != NULL) || file_write (&files->spare, text))
    return TRUE;

  g_propagate_error (error, g_error_copy (file_get_error (
                              files->beside.path != NULL ? &files->beside : &files->spare)));
  return FALSE;
}

PbResults *
pb_playtest_files_sync (PbPlaytestFiles *files,
                        PbResults *results,
                        const PbPack *pack,
                        GError **error)
{
  gboolean has_changes = results != files->base
                         && !(pb_results_is_empty (results) && pb_results_is_empty (files->base));
  gboolean must_write = has_changes || are_out_of_place (files);
  int lock = must_write ? take_lock () : -1;
  PbResults *all = pb_results_ref (results);

  take_news (files, &files->beside, pack, &all);
  take_news (files, &files->spare, pack, &all);
  if (!must_write || store (files, all, has_changes, error))
    replace (&files->base, pb_results_ref (all));

  if (lock >= 0)
    close (lock);
  return all;
}

char *
pb_playtest_files_dup_warning (const PbPlaytestFiles *files)
{
  const char *remark = files->beside.remark != NULL ? files->beside.remark : files->spare.remark;

  if (files->beside.read_error != NULL)
    return g_strdup_printf (_ ("The testers’ results beside this pack cannot be read, and are left "
                               "as they are. New ones are kept in your home folder. %s"),
                            files->beside.read_error->message);
  if (files->spare.read_error != NULL)
    return g_strdup_printf (
      _ ("Stored results of testers cannot be read, and are left as they are. %s"),
      files->spare.read_error->message);
  if (files->beside.write_error != NULL)
    return g_strdup_printf (_ ("The testers’ results cannot be written beside this pack, so they "
                               "are kept in your home folder. %s"),
                            files->beside.write_error->message);
  return g_strdup (remark);
}

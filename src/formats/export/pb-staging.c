#include "pb-staging.h"

#include "pb-error.h"
#include "pb-export-record.h"
#include "pb-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define STAGING_PREFIX ".playbench-staging-"
#define UNJOURNALED_PATTERN ".playbench-??????"
#define JOURNAL "journal"
#define LOCK_TRIES 200
#define LOCK_PAUSE_US 10000

/* The paths in @folder whose names match @pattern, less symbolic links. */
static GStrv
list_matches (const char *folder, const char *pattern)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_pattern_match_simple (pattern, name) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

static gboolean
is_missing (int folder_fd, const char *name)
{
  struct stat info;

  return fstatat (folder_fd, name, &info, AT_SYMLINK_NOFOLLOW) != 0 && errno == ENOENT;
}

/* Removes the files that match @pattern, and the folder if that empties it. */
static void
sweep (const char *path, int fd, const char *pattern)
{
  g_auto (GStrv) files = list_matches (path, pattern);

  for (char **file = files; *file != NULL; file++)
    unlinkat (fd, strrchr (*file, G_DIR_SEPARATOR) + 1, 0);
  g_rmdir (path);
}

static int
open_staging_folder (const char *path)
{
  return g_open (path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);
}

static void
staging_close (PbStaging *staging)
{
  if (staging->fd >= 0)
    close (staging->fd);
  if (staging->folder_fd >= 0)
    close (staging->folder_fd);
  g_free (staging->path);
  g_free (staging->folder);
  g_free (staging);
}

/* Without the lock. After a failure errno is set. */
static PbStaging *
staging_open (const char *folder, const char *path)
{
  PbStaging *staging = g_new (PbStaging, 1);

  *staging = (PbStaging){ .folder = g_strdup (folder), .path = g_strdup (path), .fd = -1 };
  staging->folder_fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (staging->folder_fd < 0 || (staging->fd = open_staging_folder (path)) < 0)
    g_clear_pointer (&staging, staging_close);
  return staging;
}

PbStaging *
pb_staging_new (const char *folder)
{
  for (;;)
    {
      g_autofree char *path = g_build_filename (folder, STAGING_PREFIX "XXXXXX", NULL);
      PbStaging *staging;

      if (g_mkdtemp_full (path, 0777) == NULL)
        return NULL;
      if ((staging = staging_open (folder, path)) != NULL)
        flock (staging->fd, LOCK_EX);

      /* Until it was locked, another program could take it for a leftover. */
      if (!is_missing (AT_FDCWD, path))
        return staging;
      g_clear_pointer (&staging, staging_close);
    }
}

gboolean
pb_staging_sync (PbStaging *staging)
{
  /* Not every file system can sync a folder. */
  return (fsync (staging->fd) == 0 || errno == EINVAL)
         && (fsync (staging->folder_fd) == 0 || errno == EINVAL);
}

gboolean
pb_staging_begin (PbStaging *staging, JsonNode *journal, GError **error)
{
  g_autofree char *path = g_build_filename (staging->path, JOURNAL, NULL);
  g_autofree char *text = pb_json_write (journal);

  return pb_file_write (path, text, strlen (text), error)
         && (pb_staging_sync (staging) || pb_file_fail_writing (error, staging->folder));
}

gboolean
pb_staging_end (PbStaging *staging)
{
  return pb_staging_sync (staging) && unlinkat (staging->fd, JOURNAL, 0) == 0;
}

void
pb_staging_free (PbStaging *staging)
{
  /* A power cut must not bring the journal back without its files. */
  if (is_missing (staging->fd, JOURNAL) && pb_staging_sync (staging))
    sweep (staging->path, staging->fd, "*");
  staging_close (staging);
}

/* Undoing */

/* A journal comes with its folder from anywhere, so it may name only what an export would write. */
static JsonNode *
read_journal (const PbStaging *staging, GError **error)
{
  g_autofree char *path = g_build_filename (staging->path, JOURNAL, NULL);
  g_autoptr (JsonNode) journal = pb_file_is_plain (path) ? pb_file_read_json (path, NULL) : NULL;
  gboolean is_sound = journal != NULL && JSON_NODE_HOLDS_OBJECT (journal);
  PbJsonMembers members = pb_json_members (journal);
  const char *name;

  while (is_sound && pb_json_next (&members, &name, NULL))
    is_sound = pb_export_record_may_name (name) || g_str_equal (name, PB_EXPORT_RECORD);
  if (is_sound)
    return g_steal_pointer (&journal);

  g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, _ ("its journal is damaged"));
  return NULL;
}

/* A file is placed if it has left the staging folder. */
static gboolean
take_out_new (PbStaging *staging, const char *name, const char *sha256, GError **error)
{
  g_autofree char *path = g_build_filename (staging->folder, name, NULL);
  g_autofree char *staged = g_strconcat (PB_STAGING_NEW, name, NULL);
  g_autofree char *found = NULL;

  if (sha256 == NULL || !is_missing (staging->fd, staged) || !pb_file_is_plain (path))
    return TRUE;
  if ((found = pb_file_dup_sha256 (path, error)) == NULL)
    return FALSE;

  return !g_str_equal (found, sha256)
         || renameat (staging->folder_fd, name, staging->fd, staged) == 0
         || pb_file_fail_writing (error, path);
}

static gboolean
put_back_old (PbStaging *staging, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (staging->folder, name, NULL);
  g_autofree char *staged = g_strconcat (PB_STAGING_OLD, name, NULL);
  struct stat info;

  if (fstatat (staging->fd, staged, &info, AT_SYMLINK_NOFOLLOW) != 0)
    return errno == ENOENT || errno == ENAMETOOLONG || pb_file_fail_writing (error, path);

  return !S_ISREG (info.st_mode) || !is_missing (staging->folder_fd, name)
         || renameat (staging->fd, staged, staging->folder_fd, name) == 0
         || pb_file_fail_writing (error, path);
}

/* No step replaces a file, and each can be seen to be done, so this may be interrupted in turn. */
gboolean
pb_staging_undo (PbStaging *staging, GError **error)
{
  g_autoptr (JsonNode) journal = NULL;
  PbJsonMembers members;
  const char *name;
  JsonNode *sha256;

  if (is_missing (staging->fd, JOURNAL))
    return TRUE;
  if ((journal = read_journal (staging, error)) == NULL)
    return FALSE;

  for (members = pb_json_members (journal); pb_json_next (&members, &name, &sha256);)
    if (!take_out_new (staging, name, pb_json_text (sha256), error))
      return FALSE;
  for (members = pb_json_members (journal); pb_json_next (&members, &name, NULL);)
    if (!put_back_old (staging, name, error))
      return FALSE;
  return pb_staging_end (staging) || pb_file_fail_writing (error, staging->folder);
}

/* Waits for a program that is placing its files, but not for ever: it may have been stopped. */
static gboolean
try_lock (PbStaging *staging)
{
  for (int i = 0; flock (staging->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; i++)
    {
      if (i == LOCK_TRIES || is_missing (staging->fd, JOURNAL))
        return FALSE;
      g_usleep (LOCK_PAUSE_US);
    }
  return TRUE;
}

static gboolean
recover (const char *folder, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (PbStaging) staging = staging_open (folder, path);

  if (staging == NULL && (errno == ENOENT || errno == ENOTDIR))
    return TRUE;

  if (staging != NULL && !try_lock (staging))
    {
      gboolean is_placing = !is_missing (staging->fd, JOURNAL);

      g_clear_pointer (&staging, staging_close);
      if (is_placing)
        g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                             _ ("another program is exporting to this folder; try again"));
      return !is_placing;
    }

  if (staging != NULL ? pb_staging_undo (staging, error) : pb_file_fail_writing (error, path))
    return TRUE;

  /* Translators: the cause follows. */
  g_prefix_error (
    error, _ ("an interrupted export could not be undone, and its old files are in %s: "), name);
  return FALSE;
}

gboolean
pb_staging_recover (const char *folder, GError **error)
{
  g_auto (GStrv) paths = list_matches (folder, STAGING_PREFIX "??????");

  for (char **path = paths; *path != NULL; path++)
    if (!recover (folder, *path, error))
      {
        pb_file_prefix_error (error, folder);
        return FALSE;
      }
  return TRUE;
}

/* Staging folders without a journal */

gboolean
pb_staging_check_unjournaled (const char *folder, GError **error)
{
  g_auto (GStrv) paths = list_matches (folder, UNJOURNALED_PATTERN);

  for (char **path = paths; *path != NULL; path++)
    {
      /* The record was the last file to be prepared, and the last to be placed. */
      g_autofree char *record = g_build_filename (*path, PB_STAGING_NEW PB_EXPORT_RECORD, NULL);
      g_autofree char *name = g_filename_display_basename (*path);

      if (pb_file_is_plain (record))
        {
          g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                       _ ("an export did not finish, so some files may be old and some new; "
                          "export again, or move %s out of the folder to read them as they are"),
                       name);
          pb_file_prefix_error (error, folder);
          return FALSE;
        }
    }
  return TRUE;
}

void
pb_staging_sweep_unjournaled (const char *folder)
{
  g_auto (GStrv) paths = list_matches (folder, UNJOURNALED_PATTERN);
  int lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  int fd;

  /* While such an export runs, it shares a lock on the folder. */
  for (char **path = paths; *path != NULL && flock (lock, LOCK_EX | LOCK_NB) == 0; path++)
    if ((fd = open_staging_folder (*path)) >= 0)
      {
        sweep (*path, fd, PB_STAGING_NEW "*");
        close (fd);
      }
  if (lock >= 0)
    close (lock);
}

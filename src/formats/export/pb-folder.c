#include "pb-folder.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-staging.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct _PbFolderChange
{
  char *path;
  PbStaging *staging;
  JsonNode *journal;
  GPtrArray *made; /* the folders that were missing, the innermost first */
};

static GPtrArray *
list_missing_folders (const char *path)
{
  GPtrArray *missing = g_ptr_array_new_with_free_func (g_free);
  char *folder = g_canonicalize_filename (path, NULL);
  GStatBuf info;

  while (g_lstat (folder, &info) != 0 && errno == ENOENT)
    {
      g_ptr_array_add (missing, folder);
      folder = g_path_get_dirname (folder);
    }
  g_free (folder);
  return missing;
}

PbFolderChange *
pb_folder_change_new (const char *path, GError **error)
{
  g_autoptr (PbFolderChange) change = g_new0 (PbFolderChange, 1);

  change->path = g_strdup (path);
  change->journal = pb_json_object ();
  change->made = list_missing_folders (path);

  if (!pb_staging_recover (path, error))
    return NULL;
  if (g_mkdir_with_parents (path, 0777) == 0 && (change->staging = pb_staging_new (path)) != NULL)
    return g_steal_pointer (&change);

  pb_file_fail_writing (error, path);
  return NULL;
}

void
pb_folder_change_free (PbFolderChange *change)
{
  g_clear_pointer (&change->staging, pb_staging_free);
  for (guint i = 0; i < change->made->len; i++)
    g_rmdir (change->made->pdata[i]);

  g_ptr_array_unref (change->made);
  json_node_unref (change->journal);
  g_free (change->path);
  g_free (change);
}

/* Fails unless @path is missing, or a plain file that may be written. */
static gboolean
check_target (const char *path, GStatBuf *info, gboolean *exists, GError **error)
{
  *exists = g_lstat (path, info) == 0;
  if (!*exists)
    return errno == ENOENT || pb_file_fail_writing (error, path);
  /* A rename would replace a read-only file without asking. */
  if (S_ISREG (info->st_mode))
    return g_access (path, W_OK) == 0 || pb_file_fail_writing (error, path);

  g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                       S_ISLNK (info->st_mode)
                         ? _ ("cannot be written: it is a link, which could lead out of the folder")
                         : _ ("cannot be written: it is a folder or a device"));
  pb_file_prefix_error (error, path);
  return FALSE;
}

gboolean
pb_folder_change_write (PbFolderChange *change, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_build_filename (change->path, name, NULL);
  g_autofree char *staged = g_strconcat (PB_STAGING_NEW, name, NULL);
  g_autofree char *sha256 = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  GStatBuf old;
  gboolean exists;
  int fd;

  g_return_val_if_fail (strchr (name, G_DIR_SEPARATOR) == NULL, FALSE);

  if (!check_target (path, &old, &exists, error))
    return FALSE;

  pb_json_set (change->journal, name, pb_json_string (sha256));
  fd = openat (change->staging->fd, staged, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  return (fd >= 0
          && pb_file_fill (fd, exists ? &old : NULL, g_bytes_get_data (bytes, NULL),
                           g_bytes_get_size (bytes)))
         || pb_file_fail_writing (error, path);
}

void
pb_folder_change_remove (PbFolderChange *change, const char *name)
{
  g_return_if_fail (strchr (name, G_DIR_SEPARATOR) == NULL);

  pb_json_set (change->journal, name, pb_json_null ());
}

static gboolean
keep_old (PbStaging *staging, const char *name, gboolean is_replaced, GError **error)
{
  g_autofree char *path = g_build_filename (staging->folder, name, NULL);
  g_autofree char *staged = g_strconcat (PB_STAGING_OLD, name, NULL);
  GStatBuf info;
  gboolean exists;

  if (!check_target (path, &info, &exists, error))
    return FALSE;

  /* With a second link as the backup, a game that watches the folder never finds the file gone. */
  return !exists || (is_replaced && linkat (staging->folder_fd, name, staging->fd, staged, 0) == 0)
         || renameat (staging->folder_fd, name, staging->fd, staged) == 0
         || pb_file_fail_writing (error, path);
}

static gboolean
place_new (PbStaging *staging, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (staging->folder, name, NULL);
  g_autofree char *staged = g_strconcat (PB_STAGING_NEW, name, NULL);

  return renameat (staging->fd, staged, staging->folder_fd, name) == 0
         || pb_file_fail_writing (error, path);
}

/* Each stage is on the disk before the next begins. */
static gboolean
carry_out (PbStaging *staging, JsonNode *journal, GError **error)
{
  PbJsonMembers members;
  const char *name;
  JsonNode *sha256;

  if (!pb_staging_sync (staging))
    return pb_file_fail_writing (error, staging->folder);
  if (!pb_staging_begin (staging, journal, error))
    return FALSE;

  for (members = pb_json_members (journal); pb_json_next (&members, &name, &sha256);)
    if (!keep_old (staging, name, !JSON_NODE_HOLDS_NULL (sha256), error))
      return FALSE;
  if (!pb_staging_sync (staging))
    return pb_file_fail_writing (error, staging->folder);

  for (members = pb_json_members (journal); pb_json_next (&members, &name, &sha256);)
    if (!JSON_NODE_HOLDS_NULL (sha256) && !place_new (staging, name, error))
      return FALSE;
  return pb_staging_end (staging) || pb_file_fail_writing (error, staging->folder);
}

gboolean
pb_folder_change_commit (PbFolderChange *change, GError **error)
{
  g_autoptr (PbStaging) staging = g_steal_pointer (&change->staging);
  g_autofree char *name = g_filename_display_name (staging->path);

  /* Another program may have been killed while this one prepared. */
  if (pb_staging_recover (change->path, error) && carry_out (staging, change->journal, error))
    {
      g_ptr_array_set_size (change->made, 0);
      pb_staging_sweep_unjournaled (change->path);
      return TRUE;
    }

  if (!pb_staging_undo (staging, NULL))
    g_prefix_error (error, _ ("not all old files could be put back, and they are in %s: "), name);
  return FALSE;
}

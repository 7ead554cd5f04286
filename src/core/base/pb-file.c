#include "pb-file.h"

#include "pb-error.h"
#include "pb-limits.h"
#include "pb-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* As many as Linux follows. */
#define MAX_LINKS 40

#define TEMPORARY_TEMPLATE ".playbench-XXXXXX.part"
#define TEMPORARY_PATTERN ".playbench-??????.part"
/* No save takes so long. One that did would fail at its rename, and leave the old file. */
#define LEFTOVER_AGE_S (10 * 60)

struct _PbStagedFile
{
  char *path;
  char *target;    /* @path with its links resolved */
  char *temporary; /* beside the target, since a rename cannot cross file systems */
};

void
pb_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

static gboolean
fail_with_errno (GError **error, const char *path, gboolean writing)
{
  int code = errno;
  const char *cause = writing && code == ENOENT ? _ ("its folder does not exist")
                                                : g_strerror (code);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
               writing ? _ ("cannot be written: %s") : _ ("cannot be read: %s"), cause);
  pb_file_prefix_error (error, path);
  return FALSE;
}

gboolean
pb_file_fail_writing (GError **error, const char *path)
{
  return fail_with_errno (error, path, TRUE);
}

gboolean
pb_file_check_size (gsize length, GError **error)
{
  if (length <= PB_MAX_FILE_BYTES)
    return TRUE;

  g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("the limit for a file is %d MiB"),
               PB_MAX_FILE_MIB);
  return FALSE;
}

GBytes *
pb_file_read (const char *path, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  guint8 block[65536];
  gssize length = -1;

  while (fd >= 0 && bytes->len <= PB_MAX_FILE_BYTES
         && (length = read (fd, block, sizeof block)) > 0)
    g_byte_array_append (bytes, block, (guint) length);

  if (length < 0)
    fail_with_errno (error, path, FALSE);
  if (fd >= 0)
    close (fd);
  if (length < 0)
    return NULL;

  if (!pb_file_check_size (bytes->len, error))
    {
      pb_file_prefix_error (error, path);
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

char *
pb_file_read_text (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = pb_file_read (path, error);
  gsize length = bytes != NULL ? g_bytes_get_size (bytes) : 0;
  char *text;

  if (bytes == NULL)
    return NULL;

  text = pb_text_decode (length > 0 ? g_bytes_get_data (bytes, NULL) : "", length, error);
  if (text == NULL)
    pb_file_prefix_error (error, path);
  return text;
}

JsonNode *
pb_file_read_json (const char *path, GError **error)
{
  g_autofree char *text = pb_file_read_text (path, error);
  JsonNode *json = text != NULL ? pb_json_parse (text, error) : NULL;

  if (text != NULL && json == NULL)
    pb_file_prefix_error (error, path);
  return json;
}

static gboolean
write_all (int fd, const char *bytes, gsize length)
{
  while (length > 0)
    {
      gssize written = write (fd, bytes, length);

      if (written < 0 && errno != EINTR)
        return FALSE;
      bytes += MAX (written, 0);
      length -= MAX (written, 0);
    }
  return fsync (fd) == 0;
}

char *
pb_file_follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  /* Not realpath(), which fails on a link to a file that is yet to be made. */
  for (int i = 0; i <= MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        return g_steal_pointer (&current);

      g_free (current);
      current = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                            : g_build_filename (folder, target, NULL);
    }

  errno = ELOOP;
  return NULL;
}

/* Best effort: only root may give a file away, and not every file system has permissions. */
static void
copy_permissions (int fd, const GStatBuf *old)
{
  if (fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The file's group could not be kept: %s", g_strerror (errno));
  fchmod (fd, old->st_mode & 07777);
}

gboolean
pb_file_fill (int fd, const GStatBuf *old, const char *bytes, gsize length)
{
  gboolean written;
  int cause;

  if (old != NULL)
    copy_permissions (fd, old);
  written = write_all (fd, bytes, length);
  cause = errno;
  close (fd);
  errno = cause;
  return written;
}

PbStagedFile *
pb_file_stage (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autoptr (PbStagedFile) staged = g_new0 (PbStagedFile, 1);
  g_autofree char *folder = NULL;
  g_autofree char *temporary = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int fd;

  if (exists && !S_ISREG (old.st_mode))
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                           _ ("cannot be written: it is a folder or a device"));
      pb_file_prefix_error (error, path);
      return NULL;
    }

  staged->path = g_strdup (path);
  staged->target = pb_file_follow_links (path);
  if (staged->target == NULL)
    {
      pb_file_fail_writing (error, path);
      return NULL;
    }
  folder = g_path_get_dirname (staged->target);
  temporary = g_build_filename (folder, TEMPORARY_TEMPLATE, NULL);

  /* A rename would replace a read-only file without asking. */
  fd = exists && g_access (path, W_OK) != 0
         ? -1
         : g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    {
      pb_file_fail_writing (error, path);
      return NULL;
    }

  staged->temporary = g_steal_pointer (&temporary);
  if (pb_file_fill (fd, exists ? &old : NULL, bytes, length))
    return g_steal_pointer (&staged);

  pb_file_fail_writing (error, path);
  return NULL;
}

char *
pb_file_dup_backup_path (const char *path)
{
  g_autofree char *target = pb_file_follow_links (path);

  return g_strconcat (target != NULL ? target : path, "~", NULL);
}

gboolean
pb_staged_file_keep_old (PbStagedFile *staged, GError **error)
{
  g_autofree char *backup = pb_file_dup_backup_path (staged->target);

  if (g_unlink (backup) != 0 && errno != ENOENT)
    return pb_file_fail_writing (error, backup);

  /* With a second link the file is never gone, but not every file system has those. */
  return link (staged->target, backup) == 0 || g_rename (staged->target, backup) == 0
         || pb_file_fail_writing (error, backup);
}

gboolean
pb_staged_file_commit (PbStagedFile *staged, GError **error)
{
  if (g_rename (staged->temporary, staged->target) != 0)
    return pb_file_fail_writing (error, staged->path);

  g_clear_pointer (&staged->temporary, g_free);
  return TRUE;
}

void
pb_staged_file_free (PbStagedFile *staged)
{
  if (staged->temporary != NULL)
    g_unlink (staged->temporary);
  g_free (staged->temporary);
  g_free (staged->target);
  g_free (staged->path);
  g_free (staged);
}

gboolean
pb_file_write (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autoptr (PbStagedFile) staged = pb_file_stage (path, bytes, length, error);

  return staged != NULL && pb_staged_file_commit (staged, error);
}

static gboolean
is_leftover (const char *path)
{
  GStatBuf info;

  return g_lstat (path, &info) == 0 && S_ISREG (info.st_mode) && info.st_uid == geteuid ()
         && info.st_mtime < g_get_real_time () / G_USEC_PER_SEC - (gint64) LEFTOVER_AGE_S;
}

void
pb_file_remove_leftovers (const char *path)
{
  g_autofree char *target = pb_file_follow_links (path);
  g_autofree char *folder = target != NULL ? g_path_get_dirname (target) : NULL;
  g_autoptr (GDir) dir = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_pattern_match_simple (TEMPORARY_PATTERN, name))
      {
        g_autofree char *found = g_build_filename (folder, name, NULL);

        if (is_leftover (found) && !pb_file_same (found, target))
          g_unlink (found);
      }
}

gboolean
pb_file_is_plain (const char *path)
{
  GStatBuf info;

  return g_lstat (path, &info) == 0 && S_ISREG (info.st_mode);
}

gboolean
pb_file_holds (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) found = pb_file_read (path, NULL);

  return found != NULL && g_bytes_equal (found, bytes);
}

char *
pb_file_dup_sha256 (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = pb_file_read (path, error);

  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

gboolean
pb_file_same (const char *a, const char *b)
{
  GStatBuf info_a;
  GStatBuf info_b;

  return g_stat (a, &info_a) == 0 && g_stat (b, &info_b) == 0 && info_a.st_dev == info_b.st_dev
         && info_a.st_ino == info_b.st_ino;
}

static gboolean
is_in_folder (const char *path, const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return pb_file_same (parent, folder);
}

gboolean
pb_file_replaces (const char *path, const char *source)
{
  g_autofree char *resolved = realpath (path, NULL);

  if (!g_file_test (source, G_FILE_TEST_IS_DIR))
    return pb_file_same (path, source);
  return resolved != NULL && (is_in_folder (path, source) || is_in_folder (resolved, source));
}

/* @keys has each path's collation key. */
static int
compare_paths (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(char *const *) a),
                 g_hash_table_lookup (keys, *(char *const *) b));
}

GPtrArray *
pb_file_list_folder (const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GPtrArray *files;
  const char *name;

  if (folder == NULL)
    return NULL;

  files = g_ptr_array_new_with_free_func (g_free);
  while ((name = g_dir_read_name (folder)) != NULL)
    if (name[0] != '.' && !g_str_has_suffix (name, "~")
        && !g_str_has_suffix (name, PB_RESULTS_STORE_SUFFIX))
      {
        g_autofree char *shown = g_filename_display_name (name);
        char *file = g_build_filename (path, name, NULL);

        g_ptr_array_add (files, file);
        g_hash_table_insert (keys, file, g_utf8_collate_key_for_filename (shown, -1));
      }
  g_ptr_array_sort_with_data (files, compare_paths, keys);
  return files;
}

char *
pb_file_dup_stem (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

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

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
               writing ? _ ("cannot be written: %s") : _ ("cannot be read: %s"), g_strerror (code));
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
  JsonNode *json = text != NULL ? pb_json_parse (text, NULL, error) : NULL;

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

PbStagedFile *
pb_file_stage (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autoptr (PbStagedFile) staged = g_new0 (PbStagedFile, 1);
  g_autofree char *resolved = realpath (path, NULL);
  g_autofree char *folder = NULL;
  g_autofree char *temporary = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  gboolean written;
  int fd;

  if (exists && !S_ISREG (old.st_mode))
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                           _ ("cannot be written: it is a folder or a device"));
      pb_file_prefix_error (error, path);
      return NULL;
    }

  staged->path = g_strdup (path);
  staged->target = g_strdup (resolved != NULL ? resolved : path);
  folder = g_path_get_dirname (staged->target);
  temporary = g_build_filename (folder, ".playbench-XXXXXX", NULL);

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
  /* Not every file system has permissions, so this may fail. */
  if (exists)
    fchmod (fd, old.st_mode & 07777);
  written = write_all (fd, bytes, length) || pb_file_fail_writing (error, path);
  close (fd);
  return written ? g_steal_pointer (&staged) : NULL;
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

char *
pb_file_dup_stem (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

#include "pb-folder.h"

#include "pb-error.h"
#include "pb-file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

typedef struct
{
  char *path;
  char *incoming; /* the new file in the workshop; NULL to remove @path */
  char *backup;   /* where the workshop keeps the old file */
  gboolean has_backup;
  gboolean is_placed;
} Step;

struct _PbFolderChange
{
  char *path;
  char *workshop;  /* a hidden folder inside, since a rename cannot cross file systems */
  GPtrArray *made; /* the folders that were missing, the innermost first */
  GArray *steps;
  gboolean holds_only_copies; /* taking back failed, so the workshop must stay */
};

static void
step_clear (gpointer data)
{
  Step *step = data;

  g_free (step->path);
  g_free (step->incoming);
  g_free (step->backup);
}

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
  g_autofree char *workshop = g_build_filename (path, ".playbench-XXXXXX", NULL);

  change->path = g_strdup (path);
  change->made = list_missing_folders (path);
  change->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (change->steps, step_clear);

  if (g_mkdir_with_parents (path, 0777) != 0 || g_mkdtemp (workshop) == NULL)
    {
      pb_file_fail_writing (error, path);
      return NULL;
    }

  change->workshop = g_steal_pointer (&workshop);
  return g_steal_pointer (&change);
}

static void
remove_workshop (PbFolderChange *change)
{
  for (guint i = 0; i < change->steps->len; i++)
    {
      const Step *step = &g_array_index (change->steps, Step, i);

      if (step->incoming != NULL)
        g_unlink (step->incoming);
      g_unlink (step->backup);
    }
  g_rmdir (change->workshop);
}

void
pb_folder_change_free (PbFolderChange *change)
{
  if (change->workshop != NULL && !change->holds_only_copies)
    remove_workshop (change);
  for (guint i = 0; i < change->made->len; i++)
    g_rmdir (change->made->pdata[i]);

  g_ptr_array_unref (change->made);
  g_array_unref (change->steps);
  g_free (change->workshop);
  g_free (change->path);
  g_free (change);
}

static Step *
add_step (PbFolderChange *change, const char *name)
{
  Step step = {
    .path = g_build_filename (change->path, name, NULL),
    .backup = g_strdup_printf ("%s/old-%u-%s", change->workshop, change->steps->len, name),
  };

  g_array_append_val (change->steps, step);
  return &g_array_index (change->steps, Step, change->steps->len - 1);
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
  GStatBuf old;
  gboolean exists;
  Step *step;

  g_return_val_if_fail (strchr (name, G_DIR_SEPARATOR) == NULL, FALSE);

  step = add_step (change, name);
  step->incoming = g_build_filename (change->workshop, name, NULL);
  if (!check_target (step->path, &old, &exists, error)
      || !pb_file_write (step->incoming, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                         error))
    return FALSE;

  /* Not every file system has permissions, so this may fail. */
  if (exists)
    g_chmod (step->incoming, old.st_mode & 07777);
  return TRUE;
}

void
pb_folder_change_remove (PbFolderChange *change, const char *name)
{
  g_return_if_fail (strchr (name, G_DIR_SEPARATOR) == NULL);

  add_step (change, name);
}

static gboolean
take_step (Step *step, GError **error)
{
  GStatBuf old;
  gboolean exists;

  if (!check_target (step->path, &old, &exists, error))
    return FALSE;

  /* With a second link as the backup, a game that watches the folder never finds the file gone. */
  if (exists && (step->incoming == NULL || link (step->path, step->backup) != 0)
      && g_rename (step->path, step->backup) != 0)
    return pb_file_fail_writing (error, step->path);
  step->has_backup = exists;

  if (step->incoming != NULL && g_rename (step->incoming, step->path) != 0)
    return pb_file_fail_writing (error, step->path);
  step->is_placed = step->incoming != NULL;
  return TRUE;
}

static gboolean
take_back (const Step *step)
{
  if (step->has_backup)
    return g_rename (step->backup, step->path) == 0;
  return !step->is_placed || g_unlink (step->path) == 0;
}

gboolean
pb_folder_change_commit (PbFolderChange *change, GError **error)
{
  guint n_taken = 0;

  while (n_taken < change->steps->len
         && take_step (&g_array_index (change->steps, Step, n_taken), error))
    n_taken++;

  if (n_taken == change->steps->len)
    {
      g_ptr_array_set_size (change->made, 0);
      return TRUE;
    }

  for (guint i = n_taken + 1; i > 0; i--)
    change->holds_only_copies |= !take_back (&g_array_index (change->steps, Step, i - 1));

  if (change->holds_only_copies)
    {
      g_autofree char *name = g_filename_display_name (change->workshop);

      g_prefix_error (error, _ ("not all old files could be put back, and they are in %s: "), name);
    }
  return FALSE;
}

#include "pb-folder.h"

#include "pb-error.h"
#include "pb-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#define STAGING_PREFIX ".playbench-"
#define INCOMING_PREFIX "new-"
#define LOCK_TRIES 100
#define LOCK_PAUSE_US 10000

typedef struct
{
  char *path;
  char *incoming; /* the new file in the staging folder; NULL to remove @path */
  char *backup;   /* where the staging folder keeps the old file */
  gboolean has_backup;
  gboolean is_placed;
} Step;

typedef struct
{
  guint n_taken; /* of the steps, before one failed */
  int cause;     /* errno of that one */
  gboolean
    is_torn; /* taking back failed too, so the staging folder has the only copies of old files */
} Outcome;

struct _PbFolderChange
{
  char *path;
  int lock;        /* on the folder, or -1 */
  char *staging;   /* a hidden folder inside, since a rename cannot cross file systems */
  GPtrArray *made; /* the folders that were missing, the innermost first */
  GArray *steps;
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

/* Empties a staging folder of its new files, and removes it unless it has old ones. */
static void
sweep_staging (const char *staging)
{
  g_autoptr (GDir) dir = g_file_test (staging, G_FILE_TEST_IS_SYMLINK)
                           ? NULL
                           : g_dir_open (staging, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, INCOMING_PREFIX))
      {
        g_autofree char *path = g_build_filename (staging, name, NULL);

        g_unlink (path);
      }
  g_rmdir (staging);
}

/* Waits for another change's sweep, but not for ever: any program can lock a folder. */
static void
share_lock (int lock)
{
  for (int i = 0; i < LOCK_TRIES && flock (lock, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
       i++)
    g_usleep (LOCK_PAUSE_US);
}

/* Every change holds a shared lock on the folder. So whoever can have it alone knows that all
 * staging folders in it were left by programs that were killed. Not every file system has locks. */
static void
lock_and_sweep (PbFolderChange *change)
{
  g_autoptr (GDir) dir = NULL;
  const char *name;

  change->lock = g_open (change->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (change->lock < 0)
    return;

  if (flock (change->lock, LOCK_EX | LOCK_NB) == 0)
    dir = g_dir_open (change->path, 0, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_pattern_match_simple (STAGING_PREFIX "??????", name))
      {
        g_autofree char *staging = g_build_filename (change->path, name, NULL);

        sweep_staging (staging);
      }
  share_lock (change->lock);
}

PbFolderChange *
pb_folder_change_new (const char *path, GError **error)
{
  g_autoptr (PbFolderChange) change = g_new0 (PbFolderChange, 1);
  g_autofree char *staging = g_build_filename (path, STAGING_PREFIX "XXXXXX", NULL);
  gboolean exists;

  change->path = g_strdup (path);
  change->lock = -1;
  change->made = list_missing_folders (path);
  change->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (change->steps, step_clear);

  exists = g_mkdir_with_parents (path, 0777) == 0;
  if (exists)
    lock_and_sweep (change);
  if (!exists || g_mkdtemp (staging) == NULL)
    {
      pb_file_fail_writing (error, path);
      return NULL;
    }

  change->staging = g_steal_pointer (&staging);
  return g_steal_pointer (&change);
}

static void
remove_staging (PbFolderChange *change)
{
  for (guint i = 0; i < change->steps->len; i++)
    {
      const Step *step = &g_array_index (change->steps, Step, i);

      if (step->incoming != NULL)
        unlink (step->incoming);
      unlink (step->backup);
    }
  rmdir (change->staging);
}

void
pb_folder_change_free (PbFolderChange *change)
{
  if (change->staging != NULL)
    remove_staging (change);
  if (change->lock >= 0)
    close (change->lock);
  for (guint i = 0; i < change->made->len; i++)
    g_rmdir (change->made->pdata[i]);

  g_ptr_array_unref (change->made);
  g_array_unref (change->steps);
  g_free (change->staging);
  g_free (change->path);
  g_free (change);
}

static Step *
add_step (PbFolderChange *change, const char *name)
{
  Step step = {
    .path = g_build_filename (change->path, name, NULL),
    .backup = g_strdup_printf ("%s/old-%u-%s", change->staging, change->steps->len, name),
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
  int fd;

  g_return_val_if_fail (strchr (name, G_DIR_SEPARATOR) == NULL, FALSE);

  step = add_step (change, name);
  step->incoming = g_strdup_printf ("%s/" INCOMING_PREFIX "%s", change->staging, name);
  if (!check_target (step->path, &old, &exists, error))
    return FALSE;

  fd = g_open (step->incoming, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  return (fd >= 0
          && pb_file_fill (fd, exists ? &old : NULL, g_bytes_get_data (bytes, NULL),
                           g_bytes_get_size (bytes)))
         || pb_file_fail_writing (error, step->path);
}

void
pb_folder_change_remove (PbFolderChange *change, const char *name)
{
  g_return_if_fail (strchr (name, G_DIR_SEPARATOR) == NULL);

  add_step (change, name);
}

/* From here to carry_out(), only calls that are safe after a fork. */

static gboolean
take_step (Step *step)
{
  struct stat old;
  gboolean exists = lstat (step->path, &old) == 0;

  if (exists ? !S_ISREG (old.st_mode) || access (step->path, W_OK) != 0 : errno != ENOENT)
    return FALSE;

  /* With a second link as the backup, a game that watches the folder never finds the file gone. */
  if (exists && (step->incoming == NULL || link (step->path, step->backup) != 0)
      && rename (step->path, step->backup) != 0)
    return FALSE;
  step->has_backup = exists;

  step->is_placed = step->incoming != NULL && rename (step->incoming, step->path) == 0;
  return step->incoming == NULL || step->is_placed;
}

static gboolean
take_back (const Step *step)
{
  if (step->has_backup)
    return rename (step->backup, step->path) == 0;
  return !step->is_placed || unlink (step->path) == 0;
}

static Outcome
carry_out (PbFolderChange *change)
{
  Outcome outcome = { 0 };

  while (outcome.n_taken < change->steps->len
         && take_step (&g_array_index (change->steps, Step, outcome.n_taken)))
    outcome.n_taken++;

  outcome.cause = errno;
  for (guint i = outcome.n_taken + 1; outcome.n_taken < change->steps->len && i > 0; i--)
    outcome.is_torn |= !take_back (&g_array_index (change->steps, Step, i - 1));

  if (!outcome.is_torn)
    remove_staging (change);
  return outcome;
}

/* No system call renames several files at once. So a process in a session of its own does it, which
 * goes on to the end even if this one is killed meanwhile. */
static Outcome
carry_out_apart (PbFolderChange *change)
{
  Outcome outcome = { .cause = EINTR, .is_torn = TRUE };
  sigset_t all_signals;
  int ends[2];
  pid_t child;

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, NULL))
    return carry_out (change);

  child = fork ();
  if (child == 0)
    {
      sigfillset (&all_signals);
      sigprocmask (SIG_SETMASK, &all_signals, NULL);
      setsid ();
#ifdef __linux__
      /* Out of the reach of killall and pkill. */
      prctl (PR_SET_NAME, "pb-place-files");
#endif
      outcome = carry_out (change);
      _exit (write (ends[1], &outcome, sizeof outcome) != sizeof outcome);
    }

  close (ends[1]);
  if (child < 0)
    outcome = carry_out (change);
  while (child > 0 && waitpid (child, NULL, 0) < 0 && errno == EINTR)
    continue;
  if (child > 0 && read (ends[0], &outcome, sizeof outcome) != sizeof outcome)
    g_debug ("The process that put the files in place was killed");
  close (ends[0]);
  return outcome;
}

gboolean
pb_folder_change_commit (PbFolderChange *change, GError **error)
{
  Outcome outcome = carry_out_apart (change);
  g_autofree char *staging = g_steal_pointer (&change->staging);
  const char *path;
  GStatBuf info;
  gboolean exists;

  if (outcome.n_taken == change->steps->len)
    {
      g_ptr_array_set_size (change->made, 0);
      return TRUE;
    }

  path = g_array_index (change->steps, Step, outcome.n_taken).path;
  if (check_target (path, &info, &exists, error))
    {
      errno = outcome.cause;
      pb_file_fail_writing (error, path);
    }

  if (outcome.is_torn)
    {
      g_autofree char *name = g_filename_display_name (staging);

      g_prefix_error (error, _ ("not all old files could be put back, and they are in %s: "), name);
    }
  return FALSE;
}

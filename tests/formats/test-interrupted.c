/* A change to a folder is stopped at each of its system calls, and so is the undoing of it.
 *
 * The linker sends those calls through the wrappers here.
 */

#include "pb-folder.h"
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#define BOARD_A "RTG\nTGR\nGRT\n"
#define BOARD_B "RTGV\nTGVR\nGVRT\n"
#define STAGING "out/.playbench-staging-abcdef"
/* Of "abc", from FIPS 180-2. */
#define SHA256_ABC "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

typedef struct
{
  int countdown;       /* the call that goes wrong, from 1; 0 for none */
  int signal;          /* that it raises; with 0 it fails */
  gboolean is_lasting; /* all later calls fail too */
  gboolean has_no_links;
} Fault;

static Fault fault;
static GString *calls;

static gboolean
may_call (char letter)
{
  if (calls != NULL)
    g_string_append_c (calls, letter);
  if (fault.countdown == 0 || --fault.countdown > 0)
    return TRUE;

  if (fault.signal != 0)
    return raise (fault.signal) == 0;
  fault.countdown = fault.is_lasting;
  errno = EROFS;
  return FALSE;
}

int __wrap_fsync (int fd);
int __real_linkat (int from_fd, const char *from, int to_fd, const char *to, int flags);
int __wrap_linkat (int from_fd, const char *from, int to_fd, const char *to, int flags);
int __real_renameat (int from_fd, const char *from, int to_fd, const char *to);
int __wrap_renameat (int from_fd, const char *from, int to_fd, const char *to);
int __real_unlinkat (int fd, const char *name, int flags);
int __wrap_unlinkat (int fd, const char *name, int flags);

/* No power is cut here, so the disk is spared. */
int
__wrap_fsync (int fd)
{
  struct stat info;

  return fstat (fd, &info) == 0 && may_call (S_ISDIR (info.st_mode) ? 'S' : 'w') ? 0 : -1;
}

int
__wrap_linkat (int from_fd, const char *from, int to_fd, const char *to, int flags)
{
  return may_call ('l') && !fault.has_no_links ? __real_linkat (from_fd, from, to_fd, to, flags)
                                               : -1;
}

int
__wrap_renameat (int from_fd, const char *from, int to_fd, const char *to)
{
  return may_call ('r') ? __real_renameat (from_fd, from, to_fd, to) : -1;
}

int
__wrap_unlinkat (int fd, const char *name, int flags)
{
  return may_call ('u') ? __real_unlinkat (fd, name, flags) : -1;
}

/* The change, and the folder before and after it */

static void
make_old_folder (void)
{
  g_autofree char *added = test_temp_path ("out/added.txt");

  g_unlink (added);
  g_free (test_write_file ("out/removed.txt", BOARD_A));
  g_free (test_write_file ("out/replaced.txt", BOARD_A));
  g_free (test_write_file ("out/same.txt", BOARD_B));
  g_free (test_write_file ("out/users.txt", BOARD_A));
}

static gboolean
change_folder (void)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (GBytes) bytes = g_bytes_new_static (BOARD_B, strlen (BOARD_B));
  g_autoptr (PbFolderChange) change = pb_folder_change_new (folder, NULL);

  if (change == NULL)
    return FALSE;

  pb_folder_change_remove (change, "removed.txt");
  return pb_folder_change_write (change, "replaced.txt", bytes, NULL)
         && pb_folder_change_write (change, "added.txt", bytes, NULL)
         && pb_folder_change_write (change, "same.txt", bytes, NULL)
         && pb_folder_change_commit (change, NULL);
}

static gboolean
exists (const char *name)
{
  g_autofree char *path = test_temp_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
assert_folder_is (gboolean is_new)
{
  test_assert_folder ("out", is_new ? "added.txt replaced.txt same.txt users.txt"
                                    : "removed.txt replaced.txt same.txt users.txt");
  test_assert_file (is_new ? "out/added.txt" : "out/removed.txt", is_new ? BOARD_B : BOARD_A);
  test_assert_file ("out/replaced.txt", is_new ? BOARD_B : BOARD_A);
  test_assert_file ("out/same.txt", BOARD_B);
  test_assert_file ("out/users.txt", BOARD_A);
}

static gboolean
try_import (GError **error)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (PbImport) import = pb_import_path (pb_games, folder, error);

  return import != NULL;
}

static gboolean
import_folder (void)
{
  return try_import (NULL);
}

static void
assert_import_refused (const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (try_import (&error));
  test_assert_contains (error->message, cause);
}

/* Returns once the process has ended or stopped. */
static pid_t
run_apart (gboolean (*work) (void), Fault wanted, int *status)
{
  pid_t child = fork ();

  if (child == 0)
    {
      fault = wanted;
      _exit (!work ());
    }
  g_assert_cmpint (waitpid (child, status, WUNTRACED), ==, child);
  return child;
}

/* FALSE if @work was done before that call. */
static gboolean
kill_at (gboolean (*work) (void), int call, gboolean has_no_links)
{
  int status;

  run_apart (work, (Fault){ call, SIGKILL, .has_no_links = has_no_links }, &status);
  g_assert_true (status == 0 || (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL));
  return status != 0;
}

/* The first call before which the folder has both old and new files. */
static int
find_mixed_moment (void)
{
  for (int call = 1;; call++)
    {
      gboolean is_mixed;

      make_old_folder ();
      g_assert_true (kill_at (change_folder, call, FALSE));
      is_mixed = exists ("out/added.txt");
      g_assert_true (import_folder ());
      if (is_mixed)
        return call;
    }
}

/* Tests */

static void
test_kill_then_import (gconstpointer has_no_links)
{
  guint n_outcomes[2] = { 0 };
  gboolean is_change_killed = TRUE;

  for (int call = 1; is_change_killed; call++)
    for (int second = 1, is_import_killed = TRUE; is_import_killed; second++)
      {
        make_old_folder ();
        is_change_killed = kill_at (change_folder, call, has_no_links != NULL);
        is_import_killed = kill_at (import_folder, second, FALSE);
        g_assert_true (import_folder ());
        assert_folder_is (exists ("out/added.txt"));
        n_outcomes[exists ("out/added.txt")]++;
      }

  g_test_message ("%u times old, %u times new", n_outcomes[FALSE], n_outcomes[TRUE]);
  g_assert_cmpuint (MIN (n_outcomes[FALSE], n_outcomes[TRUE]), >, 1);
}

static void
test_kill_then_export (void)
{
  make_old_folder ();
  for (int call = 1; kill_at (change_folder, call, FALSE); call++)
    {
      g_assert_true (change_folder ());
      assert_folder_is (TRUE);
      make_old_folder ();
    }
}

/* What the change reports is what holds, even if it could not take its steps back itself. */
static void
test_failure (gconstpointer is_lasting)
{
  for (int call = 1, has_failed = TRUE; has_failed; call++)
    {
      gboolean is_changed;

      make_old_folder ();
      fault = (Fault){ call, .is_lasting = is_lasting != NULL };
      calls = g_string_new (NULL);
      is_changed = change_folder ();
      has_failed = calls->len >= (gsize) call;
      g_string_free (g_steal_pointer (&calls), TRUE);
      fault = (Fault){ 0 };

      if (is_lasting != NULL || is_changed)
        g_assert_true (import_folder ());
      assert_folder_is (is_changed);
    }
}

/* A power cut may drop any step that no sync has followed, so none may depend on such a step. */
static void
test_syncs_between_stages (void)
{
  make_old_folder ();
  calls = g_string_new (NULL);
  g_assert_true (change_folder ());
  /* The new files, the journal, the old files, the placing, the journal's end and the clearing. */
  g_assert_true (
    g_regex_match_simple ("^www S+ w S+ rll S+ rrr S+ u S+ uuu$", calls->str, G_REGEX_EXTENDED, 0));
  g_string_free (g_steal_pointer (&calls), TRUE);
}

static void
test_later_edits_stay (void)
{
  g_assert_true (kill_at (change_folder, find_mixed_moment (), FALSE));
  g_free (test_write_file ("out/added.txt", "RRG\nTGR\nGRT\n"));
  g_free (test_write_file ("out/removed.txt", "TTG\nTGR\nGRT\n"));
  g_free (test_write_file ("out/same.txt", "VVG\nTGR\nGRT\n"));

  g_assert_true (import_folder ());
  test_assert_folder ("out", "added.txt removed.txt replaced.txt same.txt users.txt");
  test_assert_file ("out/added.txt", "RRG\nTGR\nGRT\n");
  test_assert_file ("out/removed.txt", "TTG\nTGR\nGRT\n");
  test_assert_file ("out/same.txt", "VVG\nTGR\nGRT\n");
  test_assert_file ("out/replaced.txt", BOARD_A);
}

static void
test_read_only_folder (void)
{
  g_assert_true (kill_at (change_folder, find_mixed_moment (), FALSE));
  fault = (Fault){ 1, .is_lasting = TRUE };
  assert_import_refused ("an interrupted export could not be undone");
  assert_import_refused ("cannot be written: Read-only file system");
  fault = (Fault){ 0 };

  g_assert_true (import_folder ());
  assert_folder_is (FALSE);
}

static void
test_running_export_is_left_alone (void)
{
  const int moments[] = { 2, find_mixed_moment () };

  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      int status;
      pid_t child;

      make_old_folder ();
      child = run_apart (change_folder, (Fault){ moments[i], SIGSTOP }, &status);
      g_assert_true (WIFSTOPPED (status));
      if (exists ("out/added.txt"))
        assert_import_refused ("another program is exporting");
      else
        g_assert_true (import_folder ());

      g_assert_no_errno (kill (child, SIGCONT));
      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      g_assert_cmpint (status, ==, 0);
      assert_folder_is (TRUE);
    }
}

static void
test_journal_names_nothing_outside (void)
{
  static const char *const journals[] = {
    "{'../outside': '" SHA256_ABC "'}",
    "{'link/outside': '" SHA256_ABC "'}",
    "{'..': null}",
    "{'.hidden': null}",
    "{'': null}",
    "['users.txt']",
    "{'users.txt': ",
  };

  make_old_folder ();
  g_free (test_write_file ("outside", "abc"));
  g_free (test_write_file (STAGING "/old-.hidden", "planted"));
  test_make_link ("out/link", "..");

  for (guint i = 0; i < G_N_ELEMENTS (journals); i++)
    {
      test_write_json (STAGING "/journal", journals[i]);
      assert_import_refused ("its journal is damaged");
      g_assert_false (change_folder ());
      test_assert_file ("outside", "abc");
      test_assert_folder (STAGING, "journal old-.hidden");
    }
}

static void
test_follows_no_link (void)
{
  make_old_folder ();
  g_free (test_write_file ("elsewhere/old-taken", "abc"));
  test_write_json ("elsewhere/journal", "{'taken': null}");
  test_make_link ("out/.playbench-staging-linked", "../elsewhere");
  test_write_json (STAGING "/journal", "{'link': '" SHA256_ABC "', 'planted': null}");
  test_make_link (STAGING "/old-planted", "../elsewhere/old-taken");
  test_make_link ("out/link", "../elsewhere/old-taken");

  g_assert_true (change_folder ());
  test_assert_folder ("elsewhere", "journal old-taken");
  g_assert_true (exists ("out/link"));
  g_assert_false (exists ("out/planted") || exists ("out/taken"));
}

static void
test_without_a_journal (void)
{
  g_autofree char *folder = test_temp_path ("out");
  int lock;

  make_old_folder ();
  g_free (test_write_file ("out/.playbench-abcdef/new-same.txt", BOARD_A));
  g_assert_true (import_folder ());

  g_free (test_write_file ("out/.playbench-abcdef/new-.playbench-export", "{}"));
  g_free (test_write_file ("out/.playbench-abcdef/old-0-replaced.txt", "the only copy"));
  assert_import_refused ("export again, or move .playbench-abcdef");

  /* The lock of an export that still runs. */
  g_assert_no_errno (lock = g_open (folder, O_RDONLY, 0));
  g_assert_no_errno (flock (lock, LOCK_SH));
  g_assert_true (change_folder ());
  g_assert_true (exists ("out/.playbench-abcdef/new-same.txt"));
  close (lock);

  g_assert_true (change_folder ());
  g_assert_true (import_folder ());
  test_assert_folder ("out/.playbench-abcdef", "old-0-replaced.txt");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/interrupted/kill-then-import", NULL, test_kill_then_import);
  g_test_add_data_func ("/interrupted/kill-without-hard-links", "", test_kill_then_import);
  g_test_add_func ("/interrupted/kill-then-export", test_kill_then_export);
  g_test_add_data_func ("/interrupted/one-failure", NULL, test_failure);
  g_test_add_data_func ("/interrupted/lasting-failure", "", test_failure);
  g_test_add_func ("/interrupted/syncs-between-stages", test_syncs_between_stages);
  g_test_add_func ("/interrupted/later-edits-stay", test_later_edits_stay);
  g_test_add_func ("/interrupted/read-only-folder", test_read_only_folder);
  g_test_add_func ("/interrupted/running-export-is-left-alone", test_running_export_is_left_alone);
  g_test_add_func ("/interrupted/journal-names-nothing-outside",
                   test_journal_names_nothing_outside);
  g_test_add_func ("/interrupted/follows-no-link", test_follows_no_link);
  g_test_add_func ("/interrupted/without-a-journal", test_without_a_journal);
  return g_test_run ();
}

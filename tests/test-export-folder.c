/* An export to a folder: all or nothing, and nobody else's files. */

#include "pb-error.h"
#include "pb-export-folder.h"
#include "pb-folder.h"
#include "pb-progress.h"
#include "support.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* @expected has every name in the folder, hidden ones too, in order. */
static void
assert_folder (const char *name, const char *expected)
{
  g_autofree char *path = test_temp_path (name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *found = NULL;

  for (const char *file; (file = g_dir_read_name (folder)) != NULL;)
    g_ptr_array_add (names, g_strdup (file));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  found = g_strjoinv (" ", (char **) names->pdata);
  g_assert_cmpstr (found, ==, expected);
}

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *path = test_temp_path (name);
  g_autofree char *text = test_read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

/* Saves a pack with a level for each letter of @ids as @file. */
static void
write_pack (const char *file, const char *name, const char *ids)
{
  g_autoptr (GString) json = g_string_new (NULL);

  g_string_printf (json, "{\"game\": \"path\", \"name\": \"%s\", \"levels\": [", name);
  for (const char *id = ids; *id != '\0'; id++)
    g_string_append_printf (
      json, "%s{\"id\": \"%c\", \"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}",
      id > ids ? ", " : "", *id);
  g_free (test_write_file (file, g_string_append (json, "]}")->str));
}

static TestCliResult *export(const char *file, const char *name, const char *ids)
{
  write_pack (file, name, ids);
  return test_cli ("export", file, "--format", "raw-level", "--json", "-o", "out", NULL);
}

static void
assert_exports (const char *file, const char *name, const char *ids)
{
  g_autoptr (TestCliResult) result = export(file, name, ids);

  g_assert_cmpint (result->status, ==, 0);
}

static void
make_link (const char *name, const char *target)
{
  g_autofree char *path = test_temp_path (name);

  g_remove (path);
  g_assert_no_errno (symlink (target, path));
}

static void
test_removes_only_its_stale_files (void)
{
  g_autoptr (TestCliResult) result = NULL;

  g_free (test_write_file ("out/mine.json", "by hand"));
  assert_exports ("pack.json", "", "abc");
  g_free (test_write_file ("out/c.json", "edited"));

  result = export("pack.json", "", "ad");
  test_assert_json (result->json, "removed", "1");
  test_assert_contains (result->err, "Removed 1 stale file. Kept 1 stale file that was edited.");
  assert_folder ("out", PB_EXPORT_MANIFEST " a.json c.json d.json mine.json");
  assert_file ("out/c.json", "edited");
}

static void
test_packs_share_a_folder (void)
{
  assert_exports ("one.json", "One", "ab");
  assert_exports ("two.json", "Two", "xy");
  assert_folder ("out", PB_EXPORT_MANIFEST " a.json b.json x.json y.json");
  assert_exports ("moved/one.json", "One", "a");
  assert_exports ("two.json", "Renamed", "y");
  assert_folder ("out", PB_EXPORT_MANIFEST " a.json y.json");
}

static void
test_one_level_removes_nothing (void)
{
  assert_exports ("pack.json", "", "abc");
  test_cli_result_free (
    test_cli ("export", "pack.json", "--format", "raw-level", "--level", "a", "-o", "out", NULL));
  assert_folder ("out", PB_EXPORT_MANIFEST " a.json b.json c.json");
  assert_exports ("pack.json", "", "c");
  assert_folder ("out", PB_EXPORT_MANIFEST " c.json");
}

static void
test_id_changes_case (void)
{
  assert_exports ("pack.json", "", "A");
  assert_exports ("pack.json", "", "a");
  assert_folder ("out", PB_EXPORT_MANIFEST " a.json");
}

static void
test_links_are_not_followed (void)
{
  static const char *const links[] = { "out/b.json", "out/" PB_EXPORT_MANIFEST };

  g_free (test_write_file ("elsewhere.txt", "precious"));
  g_free (test_write_file ("out/a.json", "old"));
  for (guint i = 0; i < 2 * G_N_ELEMENTS (links); i++)
    {
      g_autofree char *path = test_temp_path (links[i / 2]);
      g_autoptr (TestCliResult) result = NULL;

      make_link (links[i / 2], i % 2 == 0 ? "../elsewhere.txt" : "../missing.txt");
      result = export("pack.json", "", "ab");
      g_assert_cmpint (result->status, ==, 2);
      test_assert_contains (result->err, "it is a link");
      g_assert_no_errno (g_unlink (path));

      assert_folder ("", "elsewhere.txt out pack.json");
      assert_folder ("out", "a.json");
      assert_file ("out/a.json", "old");
      assert_file ("elsewhere.txt", "precious");
    }
}

/* The hash is that of "abc", from FIPS 180-2. */
#define ENTRY                                                                                      \
  "{\"format\": \"raw-level\", \"pack\": \"P\", \"sha256\": "                                      \
  "\"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad\"}"

static void
test_manifest_is_not_trusted (void)
{
  g_free (test_write_file ("outside.json", "abc"));
  g_free (test_write_file ("out/stale.json", "abc"));
  g_free (test_write_file ("out/.hidden", "abc"));
  make_link ("out/link.json", "../outside.json");
  g_free (test_write_file ("out/" PB_EXPORT_MANIFEST,
                           "{\"files\": {\"../outside.json\": " ENTRY ", \"stale.json\": " ENTRY
                           ", \".hidden\": " ENTRY ", \"link.json\": " ENTRY ", \"\": 3}}"));
  assert_exports ("pack.json", "P", "a");
  assert_folder ("out", ".hidden " PB_EXPORT_MANIFEST " a.json link.json");
  assert_file ("outside.json", "abc");

  g_free (test_write_file ("out/" PB_EXPORT_MANIFEST, "<<<<<<< a merge conflict"));
  assert_exports ("pack.json", "P", "b");
  assert_folder ("out", ".hidden " PB_EXPORT_MANIFEST " a.json b.json link.json");
}

static void
test_failed_commit_is_taken_back (void)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GError) error = NULL;
  PbFolderChange *change;

  g_free (test_write_file ("out/removed", "old 1"));
  g_free (test_write_file ("out/replaced", "old 2"));
  change = pb_folder_change_new (folder, NULL);
  pb_folder_change_remove (change, "removed");
  g_assert_true (pb_folder_change_write (change, "replaced", bytes, NULL));
  g_assert_true (pb_folder_change_write (change, "added", bytes, NULL));
  g_assert_true (pb_folder_change_write (change, "last", bytes, NULL));

  g_free (test_write_file ("out/last/in-the-way", "kept"));
  g_assert_false (pb_folder_change_commit (change, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_REFUSED);
  pb_folder_change_free (change);

  assert_folder ("out", "last removed replaced");
  assert_file ("out/removed", "old 1");
  assert_file ("out/replaced", "old 2");
  assert_file ("out/last/in-the-way", "kept");
}

static void
test_abandoned_change_leaves_no_folder (void)
{
  g_autofree char *folder = test_temp_path ("new/deep");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  PbFolderChange *change = pb_folder_change_new (folder, NULL);

  g_assert_true (pb_folder_change_write (change, "a", bytes, NULL));
  pb_folder_change_free (change);
  assert_folder ("", "");
}

static void
test_full_disk (void)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autofree char *path = test_write_file ("out/a", "old");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new bytes", 9);
  g_autoptr (GError) error = NULL;
  PbFolderChange *change = pb_folder_change_new (folder, NULL);
  struct rlimit limit;
  gboolean written;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, limit.rlim_max }));
  written = pb_folder_change_write (change, "a", bytes, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  pb_folder_change_free (change);

  g_assert_false (written);
  test_assert_contains (error->message, path);
  assert_folder ("out", "a");
  assert_file ("out/a", "old");
}

#define N_FILES 300

static PbFolderChange *
prepare_files (const char *folder, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  PbFolderChange *change = pb_folder_change_new (folder, NULL);

  for (int i = 0; i < N_FILES; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d", i);

      g_assert_true (pb_folder_change_write (change, name, bytes, NULL));
    }
  return change;
}

/* The whole process group is killed as soon as the first file is in its place. */
static void
test_kill_during_commit (void)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autofree char *first = test_temp_path ("out/0");
  g_autoptr (GDir) dir = NULL;
  int n_files = 0;
  int ends[2];
  pid_t writer;
  char byte;

  g_assert_no_errno (pipe (ends));
  if ((writer = fork ()) == 0)
    {
      setpgid (0, 0);
      pb_folder_change_commit (prepare_files (folder, "new"), NULL);
      _exit (0);
    }

  close (ends[1]);
  while (!g_file_test (first, G_FILE_TEST_EXISTS))
    g_thread_yield ();
  g_assert_no_errno (kill (-writer, SIGKILL));
  waitpid (writer, NULL, 0);
  /* The pipe ends when every process that has it has. */
  g_assert_cmpint (read (ends[0], &byte, 1), ==, 0);
  close (ends[0]);

  dir = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL; n_files++)
    {
      g_autofree char *file = g_build_filename ("out", name, NULL);

      assert_file (file, "new");
    }
  g_assert_cmpint (n_files, ==, N_FILES);
}

static void
test_sweeps_up_after_a_kill (void)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (PbFolderChange) alive = NULL;

  g_free (test_write_file ("out/.playbench-killed/new-a.json", "prepared"));
  g_free (test_write_file ("out/.playbench-is-cut/old-0-a.json", "the only copy"));
  g_free (test_write_file ("elsewhere/new-a.json", "precious"));
  make_link ("out/.playbench-linked", "../elsewhere");

  alive = pb_folder_change_new (folder, NULL);
  g_assert_true (pb_folder_change_write (alive, "b", bytes, NULL));
  assert_exports ("pack.json", "", "a");
  g_assert_true (pb_folder_change_commit (alive, NULL));

  assert_folder ("out", PB_EXPORT_MANIFEST " .playbench-is-cut .playbench-linked a.json b");
  assert_file ("out/.playbench-is-cut/old-0-a.json", "the only copy");
  assert_file ("elsewhere/new-a.json", "precious");
}

static gpointer
unlock_soon (gpointer lock)
{
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  close (*(int *) lock);
  return NULL;
}

/* The lock that this takes is that of an export which is sweeping up. */
static void
test_begins_during_a_sweep (void)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (PbFolderChange) change = NULL;
  GThread *sweeper;
  int lock;

  g_assert_no_errno (g_mkdir (folder, 0777));
  g_assert_no_errno (lock = g_open (folder, O_RDONLY, 0));
  g_assert_no_errno (flock (lock, LOCK_EX));
  sweeper = g_thread_new ("sweeper", unlock_soon, &lock);
  change = pb_folder_change_new (folder, NULL);
  g_thread_join (sweeper);

  g_assert_true (pb_folder_change_write (change, "a", bytes, NULL));
  pb_folder_change_free (pb_folder_change_new (folder, NULL));
  g_assert_true (pb_folder_change_commit (change, NULL));
  assert_folder ("out", "a");
}

/* Only root, or a member of two groups, can give a file another one. */
static gid_t
give_other_group (const char *path)
{
  gid_t groups[64] = { getegid () + 1 };
  int n_groups = 1 + getgroups (G_N_ELEMENTS (groups) - 1, groups + 1);

  for (int i = 0; i < n_groups; i++)
    if (groups[i] != getegid () && chown (path, (uid_t) -1, groups[i]) == 0)
      return groups[i];
  return getegid ();
}

static void
test_stopped_export_writes_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (PbExport) export = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (PbPack) pack = NULL;
  int n_done = 0;

  write_pack ("pack.json", "", "ab");
  pack = test_load_pack (path, NULL);
  export = pb_export_new (pack, pb_export_find_format (pb_pack_get_game (pack), "raw-level", NULL),
                          NULL);

  g_cancellable_cancel (cancellable);
  pb_progress_watch (cancellable, &n_done);
  g_assert_false (pb_export_write (export, folder, NULL, PB_EXPORT_WHOLE, NULL, &error));
  pb_progress_unwatch ();
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_folder ("", "pack.json");
}

static void
test_keeps_permissions (void)
{
  g_autofree char *path = test_write_file ("out/a.json", "old");
  gid_t group = give_other_group (path);
  GStatBuf info;

  g_assert_no_errno (g_chmod (path, 0640));
  assert_exports ("pack.json", "", "a");
  g_assert_no_errno (g_stat (path, &info));
  g_assert_cmpint (info.st_mode & 0777, ==, 0640);
  g_assert_cmpuint (info.st_gid, ==, group);
  g_assert_cmpint (info.st_size, >, strlen ("old"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-folder/removes-only-its-stale-files",
                   test_removes_only_its_stale_files);
  g_test_add_func ("/export-folder/packs-share-a-folder", test_packs_share_a_folder);
  g_test_add_func ("/export-folder/one-level-removes-nothing", test_one_level_removes_nothing);
  g_test_add_func ("/export-folder/id-changes-case", test_id_changes_case);
  g_test_add_func ("/export-folder/links-are-not-followed", test_links_are_not_followed);
  g_test_add_func ("/export-folder/manifest-is-not-trusted", test_manifest_is_not_trusted);
  g_test_add_func ("/export-folder/failed-commit-is-taken-back", test_failed_commit_is_taken_back);
  g_test_add_func ("/export-folder/abandoned-change-leaves-no-folder",
                   test_abandoned_change_leaves_no_folder);
  g_test_add_func ("/export-folder/full-disk", test_full_disk);
  g_test_add_func ("/export-folder/kill-during-commit", test_kill_during_commit);
  g_test_add_func ("/export-folder/sweeps-up-after-a-kill", test_sweeps_up_after_a_kill);
  g_test_add_func ("/export-folder/begins-during-a-sweep", test_begins_during_a_sweep);
  g_test_add_func ("/export-folder/stopped-export-writes-nothing",
                   test_stopped_export_writes_nothing);
  g_test_add_func ("/export-folder/keeps-permissions", test_keeps_permissions);
  return g_test_run ();
}

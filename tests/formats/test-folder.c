/* A change to several files of a folder is all or nothing. */

#include "pb-error.h"
#include "pb-folder.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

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

  test_assert_folder ("out", "last removed replaced");
  test_assert_file ("out/removed", "old 1");
  test_assert_file ("out/replaced", "old 2");
  test_assert_file ("out/last/in-the-way", "kept");
}

static void
test_abandoned_change_leaves_no_folder (void)
{
  g_autofree char *folder = test_temp_path ("new/deep");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  PbFolderChange *change = pb_folder_change_new (folder, NULL);

  g_assert_true (pb_folder_change_write (change, "a", bytes, NULL));
  pb_folder_change_free (change);
  test_assert_folder ("", "");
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
  test_assert_folder ("out", "a");
  test_assert_file ("out/a", "old");
}

static void
write_one (const char *name)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (PbFolderChange) change = pb_folder_change_new (folder, NULL);

  g_assert_true (pb_folder_change_write (change, name, bytes, NULL));
  g_assert_true (pb_folder_change_commit (change, NULL));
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
  test_make_link ("out/.playbench-linked", "../elsewhere");

  alive = pb_folder_change_new (folder, NULL);
  g_assert_true (pb_folder_change_write (alive, "b", bytes, NULL));
  write_one ("a.json");
  g_assert_true (pb_folder_change_commit (alive, NULL));

  test_assert_folder ("out", ".playbench-is-cut .playbench-linked a.json b");
  test_assert_file ("out/.playbench-is-cut/old-0-a.json", "the only copy");
  test_assert_file ("elsewhere/new-a.json", "precious");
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
test_keeps_permissions (void)
{
  g_autofree char *path = test_write_file ("out/a.json", "old");
  gid_t group = give_other_group (path);
  GStatBuf info;

  g_assert_no_errno (g_chmod (path, 0640));
  write_one ("a.json");
  g_assert_no_errno (g_stat (path, &info));
  g_assert_cmpint (info.st_mode & 0777, ==, 0640);
  g_assert_cmpuint (info.st_gid, ==, group);
  test_assert_file ("out/a.json", "new");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/folder/failed-commit-is-taken-back", test_failed_commit_is_taken_back);
  g_test_add_func ("/folder/abandoned-change-leaves-no-folder",
                   test_abandoned_change_leaves_no_folder);
  g_test_add_func ("/folder/full-disk", test_full_disk);
  g_test_add_func ("/folder/sweeps-up-after-a-kill", test_sweeps_up_after_a_kill);
  g_test_add_func ("/folder/keeps-permissions", test_keeps_permissions);
  return g_test_run ();
}

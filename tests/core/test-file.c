/* Reading files, and replacing them atomically. */

#include "pb-error.h"
#include "pb-file.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utime.h>

static void
assert_only_file (const char *path, const char *expected)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = test_read_file (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  g_assert_cmpstr (text, ==, expected);
  g_assert_nonnull (g_dir_read_name (dir));
  g_assert_cmpstr (g_dir_read_name (dir), ==, NULL);
}

static void
test_write_dies_half_way (void)
{
  g_autofree char *path = test_write_file ("pack.json", "old");
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  gboolean written;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, limit.rlim_max }));
  written = pb_file_write (path, "new bytes", 9, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_false (written);
  test_assert_contains (error->message, path);
  assert_only_file (path, "old");
}

static void
test_staged_file_leaves_no_trace (void)
{
  g_autofree char *path = test_write_file ("pack.json", "old");

  pb_staged_file_free (pb_file_stage (path, "new", 3, NULL));
  assert_only_file (path, "old");
}

static void
age_by_an_hour (const char *path)
{
  time_t then = time (NULL) - 3600;

  g_assert_no_errno (g_utime (path, &(struct utimbuf){ then, then }));
}

static void
test_removes_only_leftovers (void)
{
  static const char *const others[] = { ".playbench-export", ".playbench-backup", "a.part",
                                        ".playbench-my-notes.part" };
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (PbStagedFile) killed = pb_file_stage (path, "half", 4, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *leftover = g_build_filename (folder, g_dir_read_name (dir), NULL);
  g_autoptr (PbStagedFile) under_way = pb_file_stage (path, "new", 3, NULL);

  age_by_an_hour (leftover);
  pb_file_remove_leftovers (path);
  g_assert_false (g_file_test (leftover, G_FILE_TEST_EXISTS));
  g_assert_true (pb_staged_file_commit (under_way, NULL));
  assert_only_file (path, "new");

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autofree char *other = test_write_file (others[i], "mine");

      age_by_an_hour (other);
      pb_file_remove_leftovers (path);
      g_assert_true (g_file_test (other, G_FILE_TEST_EXISTS));
    }
}

static void
test_keeps_link_and_permissions (void)
{
  g_autofree char *path = test_write_file ("real/pack.json", "old");
  g_autofree char *link = test_temp_path ("link.json");
  GStatBuf info;

  g_assert_no_errno (g_chmod (path, 0640));
  g_assert_no_errno (symlink ("real/pack.json", link));
  g_assert_true (pb_file_write (link, "new", 3, NULL));

  assert_only_file (path, "new");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &info));
  g_assert_cmpint (info.st_mode & 0777, ==, 0640);
}

static void
test_follows_dangling_link (void)
{
  g_autofree char *path = test_write_file ("real/pack.json", "old");
  g_autofree char *first = test_temp_path ("first.json");
  g_autofree char *second = test_temp_path ("second.json");

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (symlink (second, first));
  g_assert_no_errno (symlink ("real/pack.json", second));
  g_assert_true (pb_file_write (first, "new", 3, NULL));

  assert_only_file (path, "new");
  g_assert_true (g_file_test (first, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test (second, G_FILE_TEST_IS_SYMLINK));
}

static void
test_links_that_lead_nowhere (void)
{
  static const char *const targets[] = { "link.json", "missing/pack.json" };
  g_autofree char *link = test_temp_path ("link.json");

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_no_errno (symlink (targets[i], link));
      g_assert_false (pb_file_write (link, "new", 3, &error));
      test_assert_contains (error->message, "link.json: cannot be written");
      g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
      g_assert_no_errno (g_unlink (link));
    }
}

static void
test_keeps_owner (void)
{
  g_autofree char *path = test_write_file ("pack.json", "old");
  GStatBuf info;

  if (chown (path, 1234, 5678) != 0)
    {
      g_test_skip ("only root can give a file away");
      return;
    }

  g_assert_true (pb_file_write (path, "new", 3, NULL));
  g_assert_no_errno (g_stat (path, &info));
  g_assert_cmpuint (info.st_uid, ==, 1234);
  g_assert_cmpuint (info.st_gid, ==, 5678);
}

static void
test_bad_places (void)
{
  g_autofree char *folder = test_temp_path (".");
  g_autofree char *missing = test_temp_path ("missing/pack.json");
  g_autoptr (GError) error = NULL;

  g_assert_false (pb_file_write (folder, "new", 3, NULL));
  g_assert_false (pb_file_write (missing, "new", 3, NULL));
  g_assert_null (pb_file_read (folder, NULL));
  g_assert_null (pb_file_read (missing, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  test_assert_contains (error->message, missing);
}

static void
test_size_limit (void)
{
  g_autofree char *path = test_write_file ("huge.json", "{}");
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (path, ((off_t) 64 << 20) + 1));
  g_assert_null (pb_file_read (path, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
  test_assert_contains (error->message, "64 MiB");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/write-dies-half-way", test_write_dies_half_way);
  g_test_add_func ("/file/staged-file-leaves-no-trace", test_staged_file_leaves_no_trace);
  g_test_add_func ("/file/keeps-link-and-permissions", test_keeps_link_and_permissions);
  g_test_add_func ("/file/follows-dangling-link", test_follows_dangling_link);
  g_test_add_func ("/file/links-that-lead-nowhere", test_links_that_lead_nowhere);
  g_test_add_func ("/file/removes-only-leftovers", test_removes_only_leftovers);
  g_test_add_func ("/file/keeps-owner", test_keeps_owner);
  g_test_add_func ("/file/bad-places", test_bad_places);
  g_test_add_func ("/file/size-limit", test_size_limit);
  return g_test_run ();
}

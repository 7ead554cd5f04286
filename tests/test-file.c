/* Reading files, and replacing them atomically. */

#include "pb-error.h"
#include "pb-file.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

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
  g_test_add_func ("/file/bad-places", test_bad_places);
  g_test_add_func ("/file/size-limit", test_size_limit);
  return g_test_run ();
}

/* Where people's results are kept, and that nothing loses them. */

#include "pb-file.h"
#include "pb-playtest-files.h"
#include "pb-playtest-store.h"
#include "pb-recovery.h"
#include "results-driver.h"
#include "testers.h"

#include <unistd.h>

#define NOBODY 65534
#define NEWER "{\"format\": \"playbench-playtests\", \"version\": 999, \"game\": \"path\"}"

static void
wait_for_text (const char *text)
{
  driver_wait_for (driver_find_text (text) != NULL);
}

static void
assert_reopens_with (const char *path, int n_attempts)
{
  driver_start (path);
  g_assert_cmpint (results_count_attempts (), ==, n_attempts);
  g_assert_false (pb_document_is_modified (driver_document ()));
  results_close ();
}

static void
save_as (const char *path)
{
  driver_keys ("ctrl+shift+s");
  driver_choose_file (path);
  driver_wait_for (g_strcmp0 (pb_document_get_path (driver_document ()), path) == 0);
}

static void
test_restart_and_save_as (void)
{
  g_autofree char *path = results_write_pack ("packs/two.json");
  g_autofree char *copy = test_temp_path ("packs/copy.json");
  g_autofree char *before = test_read_file (path);

  driver_start (path);
  results_close ();
  test_assert_folder ("packs", "two.json");

  driver_start (path);
  results_drop_tester (1, "LW");
  results_close ();
  test_assert_folder ("packs", "two.json two.json.playtests");
  driver_assert_file (path, before);

  driver_start (path);
  results_drop_tester (1, "LW");
  wait_for_text ("No new runs · 2 already known");
  save_as (copy);
  results_drop_tester (2, "W");
  results_close ();
  assert_reopens_with (path, 2);
  assert_reopens_with (copy, 3);
}

static void
test_fixture (void)
{
  g_autofree char *pack_source = test_source_path ("tests/fixtures/playtests/two.json");
  g_autofree char *source = g_strconcat (pack_source, ".playtests", NULL);
  g_autofree char *pack_text = test_read_file (pack_source);
  g_autofree char *text = test_read_file (source);
  g_autofree char *path = test_write_file ("two.json", pack_text);
  g_autofree char *stored = test_write_file ("two.json.playtests", text);
  const PbLevelSummary *summary;

  /* It has the runs LGWB and OLLLW, rated 5 and 2, and a table with one win in three. */
  driver_start (path);
  summary = results_get_summary (0);
  g_assert_cmpint (summary->current->pass.attempts, ==, 3 + 4 + 3);
  g_assert_cmpint (summary->current->pass.wins, ==, 3);
  g_assert_cmpint (summary->current->pass.players, ==, 4);
  g_assert_cmpint (summary->current->n_gave_up, ==, 1);
  g_assert_cmpfloat (summary->current->mean_rating, ==, 3.5);
  g_assert_cmpint (summary->n_outdated, ==, 1);
  g_assert_null (driver_find ("store_notice"));
  results_close ();
  driver_assert_file (stored, text);
}

static void
test_left_alone (gconstpointer text)
{
  g_autofree char *path = results_write_pack ("two.json");
  g_autofree char *stored = test_write_file ("two.json.playtests", text);

  driver_start (path);
  wait_for_text ("cannot be read, and are left as they are");
  results_drop_tester (1, "LW");
  results_close ();
  driver_assert_file (stored, text);
  assert_reopens_with (path, 2);

  /* Once it is out of the way, the new results move in. */
  g_assert_no_errno (g_unlink (stored));
  assert_reopens_with (path, 2);
  g_assert_true (g_file_test (stored, G_FILE_TEST_EXISTS));
}

static void
set_mode (const char *path, int mode)
{
  g_assert_no_errno (g_chmod (path, mode));
}

/* Lets anyone through the test's own temporary folders to @path. */
static void
open_the_way (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  set_mode (parent, 0755);
  if (g_str_has_prefix (parent, g_get_tmp_dir ()))
    open_the_way (parent);
}

static PbResults *
read_tester (int number, const char *runs, const PbPack *pack)
{
  g_autofree char *path = results_write_tester (number, runs, 0);
  g_autoptr (JsonNode) file = pb_file_read_json (path, NULL);

  return test_results_read (file, pack);
}

/* Without the main loop, in which GTK would miss its own files. */
static void
test_read_only_folder (void)
{
  g_autofree char *path = results_write_pack ("packs/two.json");
  g_autofree char *folder = test_temp_path ("packs");
  g_autofree char *spare = g_build_filename (g_get_user_data_dir (), "playbench", "playtests",
                                             NULL);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbResults) results = read_tester (1, "LW", pack);
  PbPlaytestFiles *files = pb_playtest_files_new (pb_pack_get_game (pack), path, TRUE);
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = NULL;
  uid_t user = geteuid ();

  /* Permissions do not hold root back, so it becomes one who can still reach both places. */
  g_assert_no_errno (g_mkdir_with_parents (spare, 0700));
  set_mode (spare, 0777);
  open_the_way (spare);
  open_the_way (folder);
  set_mode (folder, 0555);
  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  pb_results_unref (pb_playtest_files_sync (files, results, pack, &error));
  g_assert_no_errno (seteuid (user));

  g_assert_no_error (error);
  warning = pb_playtest_files_dup_warning (files);
  test_assert_contains (warning, "Permission denied");
  test_assert_folder ("packs", "two.json");
  pb_playtest_files_free (files);

  set_mode (folder, 0755);
  assert_reopens_with (path, 2);
  test_assert_folder ("packs", "two.json two.json.playtests");
}

static void
test_no_room_for_the_name (void)
{
  g_autofree char *name = g_strnfill (247, 'n');
  g_autofree char *path = results_write_pack (name);

  driver_start (path);
  results_drop_tester (1, "LW");
  wait_for_text ("so they are kept in your home folder");
  results_close ();
  assert_reopens_with (path, 2);
}

static void
test_no_place_at_all (void)
{
  g_autofree char *path = results_write_pack ("two.json");
  g_autofree char *stored = test_write_file ("two.json.playtests", NEWER);
  g_autofree char *copy = test_temp_path ("copy.json");
  g_autofree char *spare = g_build_filename (g_get_user_data_dir (), "playbench", "playtests",
                                             NULL);
  g_autofree char *aside = g_strconcat (spare, "-aside", NULL);

  g_assert_no_errno (g_mkdir_with_parents (spare, 0700));
  g_assert_no_errno (g_rename (spare, aside));
  g_assert_true (g_file_set_contents (spare, "", 0, NULL));

  driver_start (path);
  results_drop_tester (1, "LW");
  wait_for_text ("The testers’ results cannot be stored");
  g_assert_true (pb_document_is_modified (driver_document ()));
  save_as (copy);
  results_close ();
  assert_reopens_with (copy, 2);

  g_assert_no_errno (g_unlink (spare));
  g_assert_no_errno (g_rename (aside, spare));
}

/* As another process would, which has read the pack before this one wrote. */
static void
test_two_writers (void)
{
  g_autofree char *path = results_write_pack ("two.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbDocument) other = pb_document_new_for_import (&(PbImport){ pack, TRUE }, path, NULL);
  g_autoptr (PbPlaytestStore) store = pb_playtest_store_new (other);
  g_autoptr (PbResults) results = read_tester (2, "LLW", pack);

  driver_wait_for (!pb_playtest_store_is_loading (store));
  driver_start (path);
  results_drop_tester (1, "LW");
  pb_playtests_add (pb_document_get_playtests (other), results, NULL);
  results_drop_tester (3, "W");
  driver_wait_for (!pb_playtest_store_is_saving (store));
  results_close ();
  assert_reopens_with (path, 2 + 3 + 1);
}

static void
test_imported_levels (void)
{
  g_autofree char *folder = test_temp_path ("levels");
  g_autofree char *saved = test_temp_path ("levels/pack.json");
  g_autofree char *first = results_write_pack ("levels/a.json");

  driver_start (folder);
  results_drop_tester (1, "LW");
  results_close ();
  test_assert_folder ("levels", "a.json");
  test_assert_folder ("", "levels mail");

  driver_start (folder);
  g_assert_cmpint (results_count_attempts (), ==, 2);
  save_as (saved);
  results_close ();
  assert_reopens_with (saved, 2);

  /* The stored file is not even a file that was left out. */
  driver_start (folder);
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 4);
  g_assert_null (driver_find_text (".playtests"));
  results_close ();
}

static gboolean
has_drafted_results (void)
{
  g_autofree char *drafts = g_build_filename (g_get_user_state_dir (), "playbench", "drafts", NULL);
  g_autoptr (GDir) folder = g_dir_open (drafts, 0, NULL);
  const char *name = folder != NULL ? g_dir_read_name (folder) : NULL;
  g_autofree char *file = g_build_filename (drafts, name, "pack.json.playtests", NULL);

  return name != NULL && g_file_test (file, G_FILE_TEST_EXISTS);
}

static gboolean
is_offered_or_search (void)
{
  if (g_list_model_get_n_items (pb_recovery_get_drafts (pb_recovery_get_default ())) > 0)
    return TRUE;

  pb_recovery_search (pb_recovery_get_default ());
  return FALSE;
}

static void
test_untitled (void)
{
  g_autofree char *source = results_write_pack ("two.json");
  g_autofree char *text = test_read_file (source);
  g_autofree char *saved = test_temp_path ("saved.json");

  driver_start (NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())), text);
  driver_keys ("ctrl+v");
  driver_wait_for (driver_document () != NULL);
  g_assert_false (pb_document_is_modified (driver_document ()));
  results_drop_tester (1, "LW");
  g_assert_true (pb_document_is_modified (driver_document ()));

  /* Destroying a window leaves its draft as a crash does. */
  driver_wait_for (has_drafted_results ());
  driver_finish ();
  driver_wait_for (is_offered_or_search ());
  driver_start (NULL);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.recover-listed", "i", 0);
  g_assert_cmpint (results_count_attempts (), ==, 2);

  driver_keys ("ctrl+w");
  wait_for_text ("and its testers’ results are not saved");
  driver_keys ("Return");
  driver_choose_file (saved);
  driver_wait_for (driver_count_windows () == 0 && !has_drafted_results ());
  assert_reopens_with (saved, 2);
}

static void
test_not_in_an_export (void)
{
  g_autofree char *path = results_write_pack ("two.json");
  g_autofree char *exported = test_temp_path ("out/two.json");
  g_autofree char *text = NULL;

  setup_make_folder ("out");
  driver_start (path);
  results_drop_tester (1, "LW");
  driver_export (exported);
  results_close ();
  test_assert_folder ("out", "two.json");
  text = test_read_file (exported);
  g_assert_null (strstr (text, "Simulated"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/results-store/restart-and-save-as", test_restart_and_save_as);
  g_test_add_func ("/window/results-store/fixture", test_fixture);
  g_test_add_data_func ("/window/results-store/newer", NEWER, test_left_alone);
  g_test_add_data_func ("/window/results-store/damaged", "<<<<<<< HEAD\n{", test_left_alone);
  g_test_add_func ("/window/results-store/read-only-folder", test_read_only_folder);
  g_test_add_func ("/window/results-store/no-room-for-the-name", test_no_room_for_the_name);
  g_test_add_func ("/window/results-store/no-place-at-all", test_no_place_at_all);
  g_test_add_func ("/window/results-store/two-writers", test_two_writers);
  g_test_add_func ("/window/results-store/imported-levels", test_imported_levels);
  g_test_add_func ("/window/results-store/untitled", test_untitled);
  g_test_add_func ("/window/results-store/not-in-an-export", test_not_in_an_export);
  return g_test_run ();
}

/* Saves that fail, and files that change under an open document. */

#include "driver.h"
#include "pb-window-private.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define LEVEL(id) "{\"id\": \"" id "\", \"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}"
#define PACK(name, levels) "{\"game\": \"path\", \"name\": \"" name "\", \"levels\": [" levels "]}"
#define OURS PACK ("Ours", LEVEL ("a") "," LEVEL ("b"))
#define THEIRS PACK ("Theirs", LEVEL ("new") "," LEVEL ("a") "," LEVEL ("b"))
/* As long as OURS. */
#define LOOKALIKE PACK ("Hers", LEVEL ("a") "," LEVEL ("b"))
#define NOBODY 65534

static void
write_in_place (const char *path, const char *text)
{
  FILE *file = g_fopen (path, "w");

  g_assert_nonnull (file);
  g_assert_cmpint (fputs (text, file), >=, 0);
  g_assert_no_errno (fclose (file));
}

static void
write_by_rename (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

typedef struct
{
  void (*write) (const char *path, const char *text);
} Writer;

static gboolean
is_named (const char *name)
{
  return g_str_equal (pb_pack_get_name (pb_document_get_pack (driver_document ())), name);
}

static void
edit (void)
{
  driver_drag_cells ("[0, 2], [3, 2]");
  driver_wait_for (pb_document_is_modified (driver_document ()));
}

static void
assert_has_edit (const char *path)
{
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  test_assert_data (pb_pack_get_level (pack, 0), "paths.1.points", "[[0, 2], [3, 2]]");
}

static char *
open_ours (void)
{
  char *path = test_write_file ("work/pack.json", OURS);

  driver_start (path);
  return path;
}

/* The save cannot end before the main loop runs. */
static void
begin_save (void)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.save", NULL);
}

static void
wait_for_saves (void)
{
  driver_wait_for (!pb_document_file_is_saving (driver_window ()->file));
}

static void
save_at_once (void)
{
  begin_save ();
  wait_for_saves ();
}

static void
answer (const char *question, const char *key)
{
  driver_wait_for (driver_has_dialog ("AdwMessageDialog") && driver_find_text (question) != NULL);
  driver_keys (key);
  driver_wait_for (!driver_has_dialog ("AdwMessageDialog"));
}

/* Failing saves */

static void
rescue_after (const char *cause)
{
  g_autofree char *rescued = test_temp_path ("rescued.json");

  g_assert_true (pb_document_is_modified (driver_document ()));
  answer (cause, "Return");
  driver_choose_file (rescued);
  driver_wait_for (!pb_document_is_modified (driver_document ()));
  assert_has_edit (rescued);
  driver_finish ();
}

static void
test_full_disk (void)
{
  g_autofree char *path = open_ours ();
  struct rlimit limit;

  edit ();
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max }));
  save_at_once ();
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  driver_assert_file (path, OURS);
  rescue_after ("pack.json: cannot be written: File too large");
}

static void
test_read_only_folder (void)
{
  g_autofree char *path = open_ours ();
  g_autofree char *folder = g_path_get_dirname (path);
  uid_t user = geteuid ();

  edit ();
  g_assert_no_errno (g_chmod (folder, 0555));
  /* Permissions do not hold root back. */
  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  save_at_once ();
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (g_chmod (folder, 0755));

  driver_assert_file (path, OURS);
  rescue_after ("pack.json: cannot be written: Permission denied");
}

static void
test_vanished_folder (void)
{
  g_autofree char *path = open_ours ();
  g_autofree char *folder = g_path_get_dirname (path);

  edit ();
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
  driver_keys ("ctrl+s");
  rescue_after ("pack.json: cannot be written: its folder does not exist");
}

/* Changes on disk */

static void
test_clean_reloads (gconstpointer data)
{
  const Writer *writer = data;
  g_autofree char *path = open_ours ();

  driver_keys ("Page_Down");
  writer->write (path, THEIRS);
  driver_wait_for (is_named ("Theirs"));
  g_assert_false (pb_document_is_modified (driver_document ()));
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "b");

  writer->write (path, "// Theirs is gone.\n" OURS);
  driver_wait_for (is_named ("Ours"));
  driver_wait_for (driver_find_text ("Saving drops them") != NULL);
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "b");
  driver_finish ();
}

static void
test_modified_asks (gconstpointer data)
{
  const Writer *writer = data;
  g_autofree char *path = open_ours ();

  edit ();
  writer->write (path, THEIRS);
  driver_wait_for (driver_find_text ("Which version") != NULL);
  g_assert_true (is_named ("Ours"));

  driver_click_text ("Reload");
  driver_wait_for (is_named ("Theirs") && driver_find ("disk_notice") == NULL);
  g_assert_false (pb_document_is_modified (driver_document ()));

  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "paths.1.points", "[[0, 2], [3, 2]]");
  driver_assert_file (path, THEIRS);
  driver_finish ();
}

static void
test_keep_mine (void)
{
  g_autofree char *path = open_ours ();

  edit ();
  write_by_rename (path, THEIRS);
  driver_click_text ("Keep Mine");
  driver_wait_for (driver_find ("disk_notice") == NULL);

  /* Also on the way out. */
  driver_keys ("ctrl+w");
  driver_wait_for (driver_find_text ("Save Changes?") != NULL);
  driver_keys ("Return");
  driver_wait_for (driver_find_text ("Overwrite the Changed File?") != NULL);
  driver_assert_file (path, THEIRS);
  driver_keys ("alt+o");
  driver_wait_for (driver_count_windows () == 0);
  assert_has_edit (path);
}

/* Before any monitor could tell, and with the size of the old file. */
static void
test_save_notices_by_itself (void)
{
  g_autofree char *path = open_ours ();

  edit ();
  write_in_place (path, LOOKALIKE);
  save_at_once ();
  answer ("Overwrite the Changed File?", "Return");
  driver_assert_file (path, LOOKALIKE);
  g_assert_true (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
test_own_saves_and_same_bytes (void)
{
  g_autofree char *path = open_ours ();

  edit ();
  write_by_rename (path, OURS);
  save_at_once ();
  driver_wait_for (!pb_document_is_modified (driver_document ()));
  assert_has_edit (path);

  driver_keys ("ctrl+z");
  save_at_once ();
  driver_wait_for (!pb_document_is_modified (driver_document ()));
  g_assert_true (pb_document_can_redo (driver_document ()));

  /* It goes on watching. */
  write_in_place (path, THEIRS);
  driver_wait_for (is_named ("Theirs"));
  driver_finish ();
}

static void
test_deleted (void)
{
  g_autofree char *path = open_ours ();
  g_autoptr (PbPack) pack = NULL;

  g_assert_no_errno (g_unlink (path));
  driver_wait_for (driver_find_text ("deleted or moved") != NULL);
  g_assert_true (pb_document_is_modified (driver_document ()));

  /* As when a branch is switched. */
  write_in_place (path, THEIRS);
  driver_wait_for (is_named ("Theirs") && driver_find ("disk_notice") == NULL);
  g_assert_false (pb_document_is_modified (driver_document ()));

  g_assert_no_errno (g_unlink (path));
  driver_wait_for (driver_find_text ("deleted or moved") != NULL);
  driver_save ();
  g_assert_null (driver_find ("disk_notice"));
  pack = test_load_pack (path, NULL);
  g_assert_cmpstr (pb_pack_get_name (pack), ==, "Theirs");
  driver_finish ();
}

static void
test_folder_moved (void)
{
  g_autofree char *path = open_ours ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *elsewhere = test_temp_path ("elsewhere");

  /* So that the look which follows the opening is over, and only a monitor can tell. */
  g_assert_no_errno (g_unlink (path));
  driver_wait_for (driver_find_text ("deleted or moved") != NULL);
  write_by_rename (path, OURS);
  driver_wait_for (driver_find ("disk_notice") == NULL);

  g_assert_no_errno (g_rename (folder, elsewhere));
  driver_wait_for (driver_find_text ("deleted or moved") != NULL);
  g_assert_no_errno (g_rename (elsewhere, folder));
  driver_wait_for (driver_find ("disk_notice") == NULL);
  driver_finish ();
}

static void
test_reload_under_export (void)
{
  g_autofree char *path = open_ours ();
  g_autofree char *destination = test_temp_path ("out.json");
  g_autoptr (PbPack) exported = NULL;
  PbDocument *document = driver_document ();

  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  driver_type (destination);
  write_by_rename (path, THEIRS);
  driver_wait_for (pb_document_get_length (document) == 3);
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));

  exported = test_load_pack (destination, NULL);
  g_assert_cmpuint (pb_pack_get_length (exported), ==, 3);
  driver_finish ();
}

static void
test_unreadable (void)
{
  static const char *const cases[][2] = {
    { "", "the file is empty" },
    { "{\"game\": \"path\",\n \"levels\": [", "line 2, column 13: the text ends too early" },
    { "{\n<<<<<<< HEAD\n\"name\": \"A\",\n=======\n\"name\": \"B\",\n>>>>>>> other\n}",
      "line 2, column 1: a merge conflict" },
    { "{\"game\": \"match3\", \"levels\": []}", "no longer a pack of" },
  };
  g_autofree char *path = open_ours ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_in_place (path, cases[i][0]);
      driver_wait_for (driver_find_text (cases[i][1]) != NULL);
      g_assert_true (is_named ("Ours"));

      driver_keys ("ctrl+s");
      answer ("Overwrite the Changed File?", "Escape");
      driver_assert_file (path, cases[i][0]);
    }

  write_in_place (path, THEIRS);
  driver_wait_for (is_named ("Theirs") && driver_find ("disk_notice") == NULL);
  driver_finish ();
}

/* During a save */

static void
set_lives (int lives)
{
  pb_document_commit_level (
    driver_document (), pb_level_with_param (driver_level (), "lives", pb_json_int (lives), NULL),
    NULL);
}

static void
assert_saved_lives (const char *path, const char *lives)
{
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  test_assert_data (pb_pack_get_level (pack, 0), "lives", lives);
}

static void
refuse_foreign_version (PbDocumentFile *file)
{
  g_assert_cmpint (pb_document_file_get_state (file), !=, PB_DISK_CHANGED);
}

static void
test_edit_during_save (void)
{
  g_autofree char *path = open_ours ();

  g_signal_connect (driver_window ()->file, "changed", G_CALLBACK (refuse_foreign_version), NULL);
  set_lives (4);
  begin_save ();
  set_lives (5);
  wait_for_saves ();
  assert_saved_lives (path, "4");
  g_assert_true (pb_document_is_modified (driver_document ()));

  pb_document_undo (driver_document ());
  g_assert_false (pb_document_is_modified (driver_document ()));

  /* Whatever the watcher made of the save, it has told before this. */
  g_assert_no_errno (g_unlink (path));
  driver_wait_for (driver_find_text ("deleted or moved") != NULL);
  driver_finish ();
}

static void
test_saves_follow_in_order (void)
{
  g_autofree char *path = open_ours ();

  for (int lives = 4; lives <= 6; lives++)
    {
      set_lives (lives);
      begin_save ();
    }
  set_lives (7);
  wait_for_saves ();
  assert_saved_lives (path, "6");
  test_assert_folder ("work", "pack.json");
  g_assert_true (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
test_save_during_save_as (void)
{
  g_autofree char *path = open_ours ();
  g_autofree char *copy = test_temp_path ("copy.json");

  pb_document_file_save_async (driver_window ()->file, copy, FALSE, NULL, NULL);
  set_lives (4);
  save_at_once ();
  assert_saved_lives (copy, "4");
  driver_assert_file (path, OURS);
  driver_finish ();
}

static void
test_close_during_save (gconstpointer action)
{
  g_autofree char *path = open_ours ();

  set_lives (4);
  begin_save ();
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_window ()), action, NULL));
  g_assert_cmpuint (driver_count_windows (), ==, 1);
  driver_wait_for (driver_count_windows () == 0);
  assert_saved_lives (path, "4");
}

static void
test_edit_and_close_during_save (void)
{
  g_autofree char *path = open_ours ();

  set_lives (4);
  begin_save ();
  gtk_window_close (GTK_WINDOW (driver_window ()));
  set_lives (5);
  answer ("Save Changes?", "Return");
  driver_wait_for (driver_count_windows () == 0);
  assert_saved_lives (path, "5");
}

/* One question serves both saves, and the window waits for its answer. */
static void
test_close_during_refused_save (void)
{
  g_autofree char *path = open_ours ();
  g_autofree char *backup = g_strconcat (path, "~", NULL);

  set_lives (4);
  write_in_place (path, LOOKALIKE);
  begin_save ();
  set_lives (5);
  begin_save ();
  gtk_window_close (GTK_WINDOW (driver_window ()));
  answer ("Overwrite the Changed File?", "alt+o");
  driver_wait_for (driver_count_windows () == 0);
  assert_saved_lives (path, "5");
  driver_assert_file (backup, LOOKALIKE);
}

/* Links */

static void
test_through_link (void)
{
  g_autofree char *path = test_write_file ("work/pack.json", OURS);
  g_autofree char *other = test_write_file ("other/pack.json", LOOKALIKE);
  g_autofree char *alias = test_temp_path ("alias.json");

  g_assert_no_errno (symlink (path, alias));
  driver_start (alias);
  write_by_rename (path, THEIRS);
  driver_wait_for (is_named ("Theirs"));

  g_assert_no_errno (g_unlink (alias));
  g_assert_no_errno (symlink (other, alias));
  driver_wait_for (is_named ("Hers"));
  write_by_rename (other, OURS);
  driver_wait_for (is_named ("Ours"));
  driver_finish ();
}

static void
test_opening_twice (void)
{
  g_autofree char *path = open_ours ();
  g_autofree char *soft = test_temp_path ("soft.json");
  g_autofree char *hard = test_temp_path ("hard.json");
  g_autofree char *folder = test_temp_path ("folder");
  g_autofree char *through_folder = test_temp_path ("folder/pack.json");
  g_autofree char *other = test_write_file ("other.json", THEIRS);
  const char *const names[] = { path, soft, hard, through_folder };

  g_assert_no_errno (symlink (path, soft));
  g_assert_no_errno (link (path, hard));
  g_assert_no_errno (symlink ("work", folder));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      driver_start (other);
      driver_wait_for (is_named ("Theirs") && gtk_window_is_active (GTK_WINDOW (driver_window ())));
      driver_start (names[i]);
      driver_wait_for (is_named ("Ours") && gtk_window_is_active (GTK_WINDOW (driver_window ())));
      g_assert_cmpuint (driver_count_windows (), ==, 2);
    }
  driver_finish ();
}

int
main (int argc, char **argv)
{
  static const Writer in_place = { write_in_place };
  static const Writer by_rename = { write_by_rename };

  driver_init (&argc, &argv);
  g_test_add_func ("/window/disk/full-disk", test_full_disk);
  g_test_add_func ("/window/disk/read-only-folder", test_read_only_folder);
  g_test_add_func ("/window/disk/vanished-folder", test_vanished_folder);
  g_test_add_data_func ("/window/disk/clean-reloads-in-place", &in_place, test_clean_reloads);
  g_test_add_data_func ("/window/disk/clean-reloads-by-rename", &by_rename, test_clean_reloads);
  g_test_add_data_func ("/window/disk/modified-asks-in-place", &in_place, test_modified_asks);
  g_test_add_data_func ("/window/disk/modified-asks-by-rename", &by_rename, test_modified_asks);
  g_test_add_func ("/window/disk/keep-mine", test_keep_mine);
  g_test_add_func ("/window/disk/save-notices-by-itself", test_save_notices_by_itself);
  g_test_add_func ("/window/disk/own-saves-and-same-bytes", test_own_saves_and_same_bytes);
  g_test_add_func ("/window/disk/deleted", test_deleted);
  g_test_add_func ("/window/disk/folder-moved", test_folder_moved);
  g_test_add_func ("/window/disk/reload-under-export", test_reload_under_export);
  g_test_add_func ("/window/disk/unreadable", test_unreadable);
  g_test_add_func ("/window/disk/edit-during-save", test_edit_during_save);
  g_test_add_func ("/window/disk/saves-follow-in-order", test_saves_follow_in_order);
  g_test_add_func ("/window/disk/save-during-save-as", test_save_during_save_as);
  g_test_add_data_func ("/window/disk/close-during-save", "window.close", test_close_during_save);
  g_test_add_data_func ("/window/disk/quit-during-save", "app.quit", test_close_during_save);
  g_test_add_func ("/window/disk/edit-and-close-during-save", test_edit_and_close_during_save);
  g_test_add_func ("/window/disk/close-during-refused-save", test_close_during_refused_save);
  g_test_add_func ("/window/disk/through-link", test_through_link);
  g_test_add_func ("/window/disk/opening-twice", test_opening_twice);
  return g_test_run ();
}

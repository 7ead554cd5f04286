/* Drafts: when they come and go, and how the next start offers them. */

#include "driver.h"
#include "pb-recovery.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define PACK(name)                                                                                 \
  "{\"game\": \"path\", \"name\": \"" name "\", \"levels\": ["                                     \
  "{\"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}},"                                     \
  "{\"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}]}"
#define OURS PACK ("Ours <b>&")
#define THEIRS PACK ("Theirs")
#define STROKE "[0, 2], [3, 2]"

static char *
dup_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "playbench", "drafts", NULL);
}

/* The file of the only draft; NULL if there is none. */
static char *
find_draft (void)
{
  g_autofree char *path = dup_drafts_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  char *found = NULL;
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, "pack.json", NULL);

      if (g_file_test (file, G_FILE_TEST_EXISTS))
        {
          g_assert_null (found);
          found = g_steal_pointer (&file);
        }
    }
  return found;
}

static gboolean
has_draft (void)
{
  g_autofree char *file = find_draft ();

  return file != NULL;
}

static guint
count_offered (void)
{
  return g_list_model_get_n_items (pb_recovery_get_drafts (pb_recovery_get_default ()));
}

static void
edit (void)
{
  driver_drag_cells (STROKE);
  driver_wait_for (has_draft ());
}

/* A draft that is still being written is not free yet. Each search ends in the main loop. */
static gboolean
is_offered_or_search (void)
{
  if (count_offered () > 0)
    return TRUE;

  pb_recovery_search (pb_recovery_get_default ());
  return FALSE;
}

/* Destroying a window leaves its draft as a crash does. test-processes.c has real ones. */
static void
abandon (void)
{
  driver_finish ();
  driver_wait_for (is_offered_or_search ());
}

static char *
edit_a_file (void)
{
  char *path = test_write_file ("pack.json", OURS);

  driver_start (path);
  driver_keys ("Page_Down");
  edit ();
  return path;
}

static void
wait_for_recovered (void)
{
  driver_wait_for (driver_document () != NULL && pb_document_is_modified (driver_document ())
                   && driver_find ("PbCanvas") != NULL);
  test_assert_data (driver_level (), "paths.1.points", "[" STROKE "]");
  g_assert_cmpuint (count_offered (), ==, 0);
  /* A second crash must not lose it either. */
  g_assert_true (has_draft ());
}

static void
close_and_discard (void)
{
  guint n_windows = driver_count_windows ();

  driver_keys ("ctrl+w");
  driver_wait_for (driver_find_text ("Save Changes?") != NULL);
  driver_click_text ("Discard");
  driver_wait_for (driver_count_windows () == n_windows - 1);
  g_assert_false (has_draft ());
}

static void
save_and_finish (const char *path)
{
  g_autoptr (PbPack) pack = NULL;

  driver_save ();
  g_assert_false (has_draft ());
  pack = test_load_pack (path, NULL);
  test_assert_data (pb_pack_get_level (pack, 1), "paths.1.points", "[" STROKE "]");
  driver_finish ();
}

static void
test_comes_and_goes (void)
{
  g_autofree char *path = edit_a_file ();
  g_autofree char *file = find_draft ();
  g_autoptr (PbPack) draft = test_load_pack (file, NULL);

  test_assert_data (pb_pack_get_level (draft, 1), "paths.1.points", "[" STROKE "]");
  driver_assert_file (path, OURS);

  driver_keys ("ctrl+z");
  g_assert_false (has_draft ());
  driver_keys ("ctrl+y");
  driver_wait_for (has_draft ());
  driver_save ();
  g_assert_false (has_draft ());
  driver_keys ("ctrl+z");
  driver_wait_for (has_draft ());
  close_and_discard ();
}

static void
test_edits_do_not_put_it_off (void)
{
  g_autofree char *path = test_write_file ("pack.json", OURS);
  gint64 deadline = driver_deadline ();

  driver_start (path);
  driver_keys ("F2 ctrl+a x");
  while (!has_draft ())
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      driver_keys ("y BackSpace");
    }
  close_and_discard ();
}

static void
test_running_one_is_not_offered (void)
{
  g_autofree char *path = edit_a_file ();
  g_autoptr (GPtrArray) claimed = pb_drafts_claim ();

  g_assert_cmpuint (claimed->len, ==, 0);
  g_assert_true (has_draft ());
  close_and_discard ();
}

static void
test_late_write_leaves_nothing (void)
{
  g_autoptr (PbPack) pack = test_pack (THEIRS, NULL);
  g_autoptr (PbDraft) draft = pb_draft_new ();

  pb_draft_remove (draft);
  g_assert_true (pb_draft_write (draft, &(PbDraftContent){ .pack = pack }, NULL));
  g_assert_false (has_draft ());
}

static void
test_welcome_page (void)
{
  g_autofree char *path = edit_a_file ();

  abandon ();
  driver_start (NULL);
  driver_wait_for (driver_find_text ("Ours <b>&") != NULL);
  driver_click_text ("Recover");
  wait_for_recovered ();
  g_assert_cmpstr (pb_document_get_path (driver_document ()), ==, path);
  driver_assert_file (path, OURS);
  save_and_finish (path);
}

static void
test_started_with_its_file (void)
{
  g_autofree char *path = edit_a_file ();

  abandon ();
  driver_start (path);
  driver_click_text ("Recover");
  wait_for_recovered ();
  g_assert_cmpuint (driver_count_windows (), ==, 1);
  g_assert_null (driver_find ("recovery_notice"));
  save_and_finish (path);
}

static void
test_untitled_and_another_file (void)
{
  g_autofree char *path = test_write_file ("other.json", THEIRS);

  driver_start (NULL);
  driver_new_pack ("path");
  driver_drag_cells ("[0, 4], [3, 4]");
  driver_wait_for (has_draft ());
  abandon ();

  driver_start (path);
  driver_wait_for (driver_find_text ("left 1 draft") != NULL);
  driver_click_text ("Show Drafts");
  driver_click_text ("Recover");
  driver_wait_for (driver_document () != NULL && pb_document_is_modified (driver_document ()));
  g_assert_null (pb_document_get_path (driver_document ()));
  test_assert_data (driver_level (), "paths.0.points", "[[0, 4], [3, 4]]");
  close_and_discard ();
  driver_finish ();
}

static void
test_file_changed_since (gconstpointer with_file)
{
  g_autofree char *path = edit_a_file ();

  abandon ();
  g_assert_true (g_file_set_contents (path, THEIRS, -1, NULL));
  driver_start (with_file != NULL ? path : NULL);
  driver_click_text ("Recover");
  wait_for_recovered ();
  driver_wait_for (driver_find_text ("Which version") != NULL);

  driver_keys ("ctrl+s");
  driver_wait_for (driver_find_text ("Overwrite the Changed File?") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_assert_file (path, THEIRS);
  close_and_discard ();
}

static gboolean
has_draft_with_lives (void)
{
  g_autofree char *file = find_draft ();
  g_autofree char *text = file != NULL ? test_read_file (file) : NULL;

  return text != NULL && strstr (text, "\"lives\": 7") != NULL;
}

/* The draft goes on from the new version of the file, so saving it asks nothing. */
static void
test_edit_during_save (void)
{
  g_autofree char *path = edit_a_file ();
  PbPack *saved = pb_document_get_pack (driver_document ());

  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.save", NULL);
  pb_document_commit_level (driver_document (),
                            pb_level_with_param (driver_level (), "lives", pb_json_int (7), NULL),
                            NULL);
  driver_wait_for (pb_document_get_saved_pack (driver_document ()) == saved);
  driver_wait_for (has_draft_with_lives ());
  abandon ();

  driver_start (path);
  driver_click_text ("Recover");
  wait_for_recovered ();
  test_assert_data (driver_level (), "lives", "7");
  save_and_finish (path);
}

static void
test_damaged (void)
{
  g_autofree char *path = edit_a_file ();
  g_autofree char *file = find_draft ();
  g_autofree char *text = test_read_file (file);

  text[strlen (text) / 2] = '\0';
  g_assert_true (g_file_set_contents (file, text, -1, NULL));
  abandon ();

  driver_start (NULL);
  driver_wait_for (driver_find_text ("This draft is damaged") != NULL);
  g_assert_nonnull (driver_find_text (file));
  g_assert_null (driver_find ("recover_button"));
  driver_assert_file (file, text);

  driver_click (driver_find ("discard_button"));
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  g_assert_true (has_draft ());
  driver_keys ("alt+d");
  driver_wait_for (!has_draft () && driver_has_dialog ("PbWindow"));
  g_assert_null (driver_find ("draft_group"));
  driver_finish ();
}

static void
test_state_folder_fails (void)
{
  g_autofree char *path = test_write_file ("pack.json", OURS);
  g_autofree char *folder = dup_drafts_folder ();

  /* Earlier drafts have left nothing in it. */
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_rmdir (folder));
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));

  driver_start (path);
  driver_drag_cells (STROKE);
  driver_wait_for (driver_find_text ("No draft can be kept") != NULL);

  g_assert_no_errno (g_unlink (folder));
  driver_wait_for (has_draft () && driver_find ("autosave_notice") == NULL);
  close_and_discard ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/drafts/comes-and-goes", test_comes_and_goes);
  g_test_add_func ("/window/drafts/edits-do-not-put-it-off", test_edits_do_not_put_it_off);
  g_test_add_func ("/window/drafts/running-one-is-not-offered", test_running_one_is_not_offered);
  g_test_add_func ("/window/drafts/late-write-leaves-nothing", test_late_write_leaves_nothing);
  g_test_add_func ("/window/drafts/welcome-page", test_welcome_page);
  g_test_add_func ("/window/drafts/started-with-its-file", test_started_with_its_file);
  g_test_add_func ("/window/drafts/untitled-and-another-file", test_untitled_and_another_file);
  g_test_add_data_func ("/window/drafts/file-changed-since", NULL, test_file_changed_since);
  g_test_add_data_func ("/window/drafts/open-file-changed-since", "", test_file_changed_since);
  g_test_add_func ("/window/drafts/edit-during-save", test_edit_during_save);
  g_test_add_func ("/window/drafts/damaged", test_damaged);
  g_test_add_func ("/window/drafts/state-folder-fails", test_state_folder_fails);
  return g_test_run ();
}

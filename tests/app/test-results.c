/* People's results: their ways into the window, and what Pack shows of them. */

#include "pb-gzip.h"
#include "results-driver.h"
#include "testers.h"

#define LIVE_TABLE "user_id;level;success\nu1;a;no\nu1;a;yes\nu2;a;no\nu2;2;yes\nu3;z;no\n"

static void
open_pack (void)
{
  g_autofree char *path = results_write_pack ("two.json");

  driver_start (path);
}

static void
wait_for_text (const char *text)
{
  driver_wait_for (driver_find_text (text) != NULL);
}

static void
close_dialog (void)
{
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

static void
choose_from_menu (const char *item)
{
  driver_keys ("F10");
  driver_click_text (item);
}

static void
test_drop (void)
{
  g_autofree char *first = results_write_tester (1, "LXWO", 0);
  g_autofree char *second = results_write_tester (2, "WB", 0);

  open_pack ();
  setup_drop ((const char *[]){ first, second, NULL });
  wait_for_text ("5 new runs (1 outdated) · 1 damaged");
  wait_for_text ("results-1.json: Run 2, of level “a”, is damaged");
  g_assert_cmpint (results_count_attempts (), ==, 3);
  g_assert_cmpint (results_get_summary (0)->current->pass.wins, ==, 2);
  g_assert_cmpint (results_get_summary (0)->n_outdated, ==, 1);

  results_drop_tester (2, "WBL");
  wait_for_text ("1 new run · 2 already known");
  g_assert_cmpint (results_count_attempts (), ==, 4);
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 2);
  g_assert_false (pb_document_is_modified (driver_document ()));
  results_close ();
}

static void
copy_tester (int number, const char *runs)
{
  g_autofree char *path = results_write_tester (number, runs, 0);
  g_autofree char *file = test_read_file (path);
  g_autofree char *packed = pb_gzip_encode (file, strlen (file));
  g_autofree char *mail = g_strdup_printf ("Here you are:\n> playbench-results:%.40s\n> %s:end\n",
                                           packed, packed + 40);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())), mail);
}

static void
test_paste (void)
{
  open_pack ();
  copy_tester (1, "LW");
  driver_keys ("ctrl+v");
  wait_for_text ("2 new runs");

  driver_keys ("alt+4");
  copy_tester (2, "LLW");
  driver_keys ("ctrl+v");
  wait_for_text ("3 new runs");
  g_assert_cmpint (results_count_attempts (), ==, 5);
  g_assert_false (pb_document_is_modified (driver_document ()));
  results_close ();
}

/* Each game's editor gets the text first, and must not take it for cells. */
static void
test_paste_over_editor (gconstpointer data)
{
  const PbGame *game = data;
  g_autoptr (JsonNode) file = NULL;
  g_autofree char *text = NULL;

  driver_start_sample (game->id);
  file = test_results_new (pb_document_get_pack (driver_document ()), 1);
  test_results_add_run (file, driver_level (), test_json ("{'seed': 1, 'actions': []}"));
  text = test_results_to_copied_text (file);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())), text);
  driver_keys ("ctrl+v");
  wait_for_text ("1 new run");
  g_assert_false (pb_document_can_undo (driver_document ()));
  g_assert_cmpint (results_count_attempts (), ==, 1);

  driver_keys ("alt+4");
  wait_for_text ("Players");
  driver_keys ("ctrl+w");
  driver_click_text ("Discard");
  driver_wait_for (driver_count_windows () == 0);
}

static void
test_menu (void)
{
  g_autofree char *results = results_write_tester (1, "LW", 0);
  g_autofree char *other = results_write_pack ("other.json");

  open_pack ();
  choose_from_menu ("Import Testers’ Results");
  driver_choose_file (results);
  wait_for_text ("2 new runs");

  choose_from_menu ("Import Testers’ Results");
  driver_choose_file (other);
  wait_for_text ("other.json: this is neither a tester’s results nor a table");
  close_dialog ();
  g_assert_cmpuint (driver_count_windows (), ==, 1);
  results_close ();
}

static void
test_needs_its_pack (void)
{
  g_autofree char *results = results_write_tester (1, "LW", 0);
  g_autofree char *pack = results_write_pack ("two.json");

  driver_start (results);
  wait_for_text ("Open the Pack First");
  close_dialog ();
  g_assert_null (driver_document ());

  driver_new_pack ("match3");
  results_drop_tester (1, "LW");
  wait_for_text ("Open the pack that the testers played");
  close_dialog ();
  g_assert_null (results_get_summary (0));

  setup_drop ((const char *[]){ results, pack, NULL });
  wait_for_text ("2 new runs");
  g_assert_cmpuint (driver_count_windows (), ==, 2);
  g_assert_cmpint (results_count_attempts (), ==, 2);
  results_close ();
  driver_finish ();
}

static void
test_edit_and_undo (void)
{
  g_autoptr (PbLevelSummary) untouched = NULL;

  open_pack ();
  results_drop_tester (1, "LWB");
  untouched = pb_level_summary_ref ((PbLevelSummary *) results_get_summary (1));

  driver_drag_cells ("[0, 3], [2, 3]");
  g_assert_cmpint (results_count_attempts (), ==, 0);
  g_assert_cmpint (results_get_summary (0)->n_outdated, ==, 2);
  g_assert_true (results_get_summary (1) == untouched);

  driver_keys ("alt+4");
  wait_for_text ("only older runs");

  driver_keys ("ctrl+z");
  driver_wait_for (driver_find_text ("only older runs") == NULL);
  g_assert_cmpint (results_count_attempts (), ==, 2);
  g_assert_cmpint (results_get_summary (0)->n_outdated, ==, 0);
  results_close ();
}

static gboolean
is_above (const char *upper, const char *lower)
{
  g_autoptr (GPtrArray) cells = driver_list (driver_find ("PbPackTable"), GTK_TYPE_INSCRIPTION);
  GtkWidget *found[2] = { NULL };
  graphene_rect_t bounds;

  for (guint i = 0; i < cells->len; i++)
    if (g_str_equal (gtk_inscription_get_text (cells->pdata[i]), upper))
      found[0] = cells->pdata[i];
    else if (g_str_equal (gtk_inscription_get_text (cells->pdata[i]), lower))
      found[1] = cells->pdata[i];
  return found[0] != NULL && found[1] != NULL
         && gtk_widget_compute_bounds (found[0], found[1], &bounds) && bounds.origin.y < 0;
}

static void
test_pack_columns (void)
{
  g_autofree char *first = results_write_tester (1, "LGWB", 5);
  g_autofree char *second = results_write_tester (2, "OLLLW", 2);
  g_autofree char *third = results_write_tester (3, "W", 0);

  open_pack ();
  driver_keys ("alt+4");
  wait_for_text ("Casual Bot Wins");
  g_assert_null (driver_find_text ("People Win"));

  /* Three wins in eight attempts, which came at the first, third and fourth. */
  setup_drop ((const char *[]){ first, second, third, NULL });
  wait_for_text ("1 of 8");
  wait_for_text ("38% (");
  wait_for_text ("3.5 ★ (2)");
  wait_for_text ("Older Runs");
  driver_wait_for (is_above ("3", "0 of 1"));

  driver_click_text ("People Win");
  driver_wait_for (is_above ("First", "Second"));
  driver_click_text ("People Win");
  driver_wait_for (is_above ("Second", "First"));
  results_close ();
}

static void
choose_column (int role, guint position)
{
  adw_combo_row_set_selected (
    ADW_COMBO_ROW (gtk_list_box_get_row_at_index (GTK_LIST_BOX (driver_find ("roles")), role)),
    position);
}

static void
test_live_table (void)
{
  open_pack ();
  for (int round = 0; round < 2; round++)
    {
      setup_drop_text_as ("live.csv", LIVE_TABLE);
      wait_for_text ("The pack has no level “z”");
      wait_for_text ("4 attempts at 2 levels");
      wait_for_text ("33% (");
      driver_click (driver_find ("import_button"));
      wait_for_text (round == 0 ? "Imported 4 attempts at 2 levels" : "already known");
      g_assert_cmpint (results_count_attempts (), ==, 3);
    }
  g_assert_false (pb_document_is_modified (driver_document ()));
  results_close ();
}

static void
test_column_picker (void)
{
  g_autofree char *path = test_write_file ("odd.csv", "wer,wo,<b>,wie oft\nx,1,2,10\ny,1,1,5\n");

  open_pack ();
  setup_drop ((const char *[]){ path, NULL });
  driver_click_text ("Import as Players’ Attempts");
  driver_wait_for (driver_has_dialog ("PbLiveTableDialog"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("import_button")));

  choose_column (PB_COLUMN_PLAYER, 1);
  choose_column (PB_COLUMN_LEVEL, 2);
  choose_column (PB_COLUMN_WON, 3);
  choose_column (PB_COLUMN_ATTEMPTS, 4);
  wait_for_text ("15 attempts at 1 level");
  wait_for_text ("20% (");
  driver_click (driver_find ("import_button"));
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_cmpint (results_count_attempts (), ==, 15);
  g_assert_cmpint (results_get_summary (0)->current->pass.players, ==, 2);
  results_close ();
}

static void
test_tables_take_turns (void)
{
  g_autofree char *first = test_write_file ("first.csv", LIVE_TABLE);
  g_autofree char *second = test_write_file ("second.csv", "level,won\na,1\n");

  open_pack ();
  setup_drop ((const char *[]){ first, second, NULL });
  wait_for_text ("4 attempts at 2 levels");
  driver_keys ("Escape");
  wait_for_text ("1 attempt at 1 level");
  driver_click (driver_find ("import_button"));
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_cmpint (results_count_attempts (), ==, 1);
  results_close ();
}

static void
test_attempts_are_no_parameters (void)
{
  g_autofree char *path = test_write_file ("live.csv", LIVE_TABLE);

  open_pack ();
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("csv_menu") != NULL);
  driver_click (driver_find ("csv_menu"));
  driver_click_text ("Import Table");
  driver_choose_file (path);
  wait_for_text ("This table holds players’ attempts");
  close_dialog ();
  g_assert_null (results_get_summary (0));
  results_close ();
}

static void
remove_first_of (const char *list)
{
  g_autoptr (GPtrArray) buttons = driver_list (driver_find (list), GTK_TYPE_BUTTON);

  driver_click (buttons->pdata[0]);
}

static void
test_remove_and_undo (void)
{
  g_autofree char *path = test_temp_path ("two.json");

  open_pack ();
  results_drop_tester (1, "LWB");
  results_drop_tester (2, "W");
  setup_drop_text_as ("live.csv", LIVE_TABLE);
  wait_for_text ("4 attempts at 2 levels");
  driver_click (driver_find ("import_button"));
  driver_wait_for (driver_has_dialog ("PbWindow"));

  choose_from_menu ("Testers and Tables");
  wait_for_text ("3 runs · 2 levels");
  remove_first_of ("testers");
  wait_for_text ("Removed “Simulated 1 <b>&”");
  g_assert_cmpint (results_count_attempts (), ==, 1 + 3);
  driver_click_text ("Undo");
  g_assert_cmpint (results_count_attempts (), ==, 2 + 1 + 3);

  remove_first_of ("testers");
  remove_first_of ("tables");
  remove_first_of ("testers");
  wait_for_text ("No Results");
  driver_keys ("ctrl+z");
  close_dialog ();
  results_close ();

  driver_start (path);
  g_assert_cmpint (results_count_attempts (), ==, 1);
  results_close ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/results/drop", test_drop);
  g_test_add_func ("/window/results/paste", test_paste);
  test_add_for_games ("/window/results/paste-over-editor", test_paste_over_editor);
  g_test_add_func ("/window/results/menu", test_menu);
  g_test_add_func ("/window/results/needs-its-pack", test_needs_its_pack);
  g_test_add_func ("/window/results/edit-and-undo", test_edit_and_undo);
  g_test_add_func ("/window/results/pack-columns", test_pack_columns);
  g_test_add_func ("/window/results/live-table", test_live_table);
  g_test_add_func ("/window/results/column-picker", test_column_picker);
  g_test_add_func ("/window/results/tables-take-turns", test_tables_take_turns);
  g_test_add_func ("/window/results/attempts-are-no-parameters", test_attempts_are_no_parameters);
  g_test_add_func ("/window/results/remove-and-undo", test_remove_and_undo);
  return g_test_run ();
}

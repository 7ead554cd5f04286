/* Many levels at once, in the sidebar and in the pack's table. */

#include "pb-thumbnail.h"
#include "results-driver.h"

static void
open_pack (void)
{
  g_autofree char *path = test_temp_path ("trees.json");

  test_write_json ("trees.json", "{'game': 'path', 'levels': ["
                                 "{'id': 'a', 'name': 'Alder', 'tags': ['odd'], 'data': {}},"
                                 "{'id': 'b', 'name': 'Birch', 'data': {}},"
                                 "{'id': 'c', 'name': 'Cedar', 'tags': ['odd'], 'data': {}},"
                                 "{'id': 'd', 'name': 'Damson', 'data': {}},"
                                 "{'id': 'e', 'name': 'Elder', 'tags': ['odd'], 'data': {}}]}");
  driver_start (path);
}

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

/* The ids in order, with a star after each that is selected. */
static gboolean
pack_is (const char *expected)
{
  PbDocument *document = driver_document ();
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < pb_document_get_length (document); i++)
    g_string_append_printf (
      ids, "%s%s%s", i > 0 ? " " : "", pb_level_get_id (level_at (i)),
      pb_document_is_selected (document, pb_document_get_item_at (document, i)) ? "*" : "");
  if (!g_str_equal (ids->str, expected))
    g_test_message ("The pack is “%s”", ids->str);
  return g_str_equal (ids->str, expected);
}

static void
click_with (const char *key, const char *text)
{
  driver_hold_key (key);
  driver_click_text (text);
  driver_release_key (key);
}

static void
show_table (void)
{
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("PbPackCell") != NULL);
}

static void
test_select (void)
{
  open_pack ();
  click_with ("Shift_L", "Cedar");
  g_assert_true (pack_is ("a* b* c* d e"));
  click_with ("Control_L", "Birch");
  click_with ("Control_L", "Elder");
  g_assert_true (pack_is ("a* b c* d e*"));
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "e");

  show_table ();
  g_assert_true (pack_is ("a* b c* d e*"));
  g_assert_nonnull (driver_find_text ("3 levels selected"));
  driver_click_text ("Birch");
  g_assert_null (driver_find_text ("selected"));
  driver_keys ("shift+Down shift+Down shift+Down shift+Up");
  g_assert_true (pack_is ("a b* c* d* e"));
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "d");
  driver_keys ("ctrl+a alt+1");
  g_assert_true (pack_is ("a* b* c* d* e*"));
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "d");

  driver_keys ("Prior");
  click_with ("Control_L", "Cedar");
  g_assert_true (pack_is ("a b c* d e"));
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_move (gconstpointer is_in_table)
{
  open_pack ();
  if (is_in_table)
    show_table ();
  driver_click_text ("Birch");
  click_with ("Control_L", "Damson");
  g_assert_true (pack_is ("a b* c d* e"));
  driver_keys ("alt+Up");
  g_assert_true (pack_is ("b* d* a c e"));
  driver_keys ("alt+Up alt+Down");
  g_assert_true (pack_is ("a b* d* c e"));

  driver_drag (driver_find_text ("Birch"), driver_find_text ("Elder"));
  driver_wait_for (pack_is ("a c e b* d*"));

  driver_keys ("ctrl+shift+m");
  driver_wait_for (driver_find_text ("from 1 to 4") != NULL);
  driver_keys ("2 Return");
  driver_wait_for (pack_is ("a b* d* c e") && driver_has_dialog ("PbWindow"));
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "d");

  driver_keys ("ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_true (pack_is ("a b* c d* e"));
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_duplicate_copy_delete (gconstpointer is_in_table)
{
  open_pack ();
  if (is_in_table)
    show_table ();
  driver_click_text ("Alder");
  click_with ("Control_L", "Cedar");
  driver_keys ("ctrl+d");
  g_assert_true (pack_is ("a b c a-2* c-2* d e"));
  driver_keys ("ctrl+x");
  g_assert_true (pack_is ("a b c d* e"));
  driver_keys ("ctrl+v");
  driver_wait_for (pack_is ("a b c d a-2* c-2* e"));

  click_with ("Control_L", "Birch");
  driver_keys ("Delete");
  g_assert_true (pack_is ("a c* d e"));
  g_assert_nonnull (driver_find_text ("3 levels deleted"));
  driver_keys ("ctrl+z");
  g_assert_true (pack_is ("a b* c d a-2* c-2* e"));
  driver_keys ("ctrl+z ctrl+z ctrl+z");
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_drag_to_another_pack (void)
{
  GtkWidget *birch;
  PbDocument *source;
  PbDocument *target;

  open_pack ();
  source = driver_document ();
  driver_click_text ("Birch");
  click_with ("Control_L", "Damson");
  birch = driver_find_text ("Birch");
  driver_move_window (GTK_WINDOW (driver_window ()), 0, 0);
  driver_new_pack ("path");
  driver_move_window (GTK_WINDOW (driver_window ()), 300, 0);
  target = driver_document ();

  driver_drag (birch, driver_find_text ("level-1"));
  driver_wait_for (pb_document_get_length (target) == 3);
  g_assert_cmpint (pb_pack_find (pb_document_get_pack (target), "d"), ==, 1);
  g_assert_false (pb_document_is_modified (source));
  driver_finish ();
}

static void
search (const char *text, const char *hidden)
{
  driver_keys ("ctrl+f");
  driver_type (text);
  driver_wait_for (driver_find_text (hidden) == NULL);
}

static void
test_search (void)
{
  open_pack ();
  driver_click_text ("Cedar");
  click_with ("Shift_L", "Damson");
  search ("odd", "Birch");

  /* Damson is selected, but out of sight. */
  driver_keys ("alt+Up");
  g_assert_true (pack_is ("c* a b d* e"));
  g_assert_nonnull (driver_find_text ("5"));

  driver_click_text ("Alder");
  driver_keys ("ctrl+a");
  g_assert_true (pack_is ("c* a* b d e*"));
  driver_keys ("Delete");
  g_assert_true (pack_is ("b* d"));
  driver_keys ("ctrl+z ctrl+z");
  driver_finish ();
}

static void
test_sorted_table (void)
{
  open_pack ();
  show_table ();
  driver_click_text ("Name");
  driver_click_text ("Name");
  driver_click_text ("Damson");
  driver_keys ("shift+Down alt+Up");
  g_assert_true (pack_is ("a b c* d* e"));
  g_assert_nonnull (driver_find_text ("not in the pack’s order"));

  driver_click_text ("Move To");
  driver_wait_for (driver_find_text ("from 1 to 4") != NULL);
  driver_keys ("1 Return");
  driver_wait_for (pack_is ("c* d* a b e") && driver_has_dialog ("PbWindow"));
  driver_keys ("alt+Down");
  g_assert_true (pack_is ("a c* d* b e"));
  driver_keys ("ctrl+z ctrl+z");
  driver_finish ();
}

static void
open_renumbering (void)
{
  driver_keys ("shift+F2");
  driver_wait_for (driver_has_dialog ("PbRenumberDialog"));
}

static void
type_ids (const char *pattern)
{
  driver_click (driver_find ("ids"));
  driver_keys ("ctrl+a");
  driver_type (pattern);
}

static void
test_renumber (void)
{
  open_pack ();
  driver_click_text ("Cedar");
  driver_keys ("shift+Down");
  open_renumbering ();
  driver_wait_for (driver_find_text ("4. Damson") != NULL);
  driver_type ("Wood {number:2}");
  driver_click (driver_find ("change_ids"));
  type_ids ("e");
  driver_wait_for (driver_find_text ("Levels 3 and 4 would both have the id “e”") != NULL);
  g_assert_false (gtk_widget_is_sensitive (driver_find ("apply_button")));

  type_ids ("w{number}");
  driver_keys ("Tab 9 Return");
  driver_wait_for (pack_is ("a b w9* w10* e") && driver_has_dialog ("PbWindow"));
  g_assert_cmpstr (pb_level_get_title (level_at (2)), ==, "Wood 09");
  g_assert_cmpstr (pb_level_get_title (level_at (4)), ==, "Elder");
  driver_keys ("ctrl+z");
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

/* The run on an older version of "a" has nothing but the id to go by. */
static void
test_renumber_with_results (void)
{
  g_autofree char *path = results_write_pack ("pack.json");

  driver_start (path);
  results_drop_tester (1, "OW");
  open_renumbering ();
  driver_click (driver_find ("change_ids"));
  driver_wait_for (driver_find_text ("would go to another level or to none") != NULL);
  driver_click (driver_find ("ids"));
  driver_keys ("Return");
  g_assert_true (pack_is ("a* b"));

  driver_click_text ("Renumber Anyway");
  driver_wait_for (pack_is ("level-1* level-2") && driver_has_dialog ("PbWindow"));
  g_assert_cmpint (results_get_summary (0)->n_outdated, ==, 0);
  g_assert_cmpint (results_count_attempts (), ==, 1);
  driver_keys ("ctrl+z");
  g_assert_cmpint (results_get_summary (0)->n_outdated, ==, 1);
  driver_finish ();
}

static void
test_goals_and_thumbnails (void)
{
  g_autofree char *path = test_temp_path ("goals.json");
  g_autoptr (GPtrArray) thumbnails = NULL;

  test_write_json ("goals.json",
                   "{'game': 'match3', 'levels': ["
                   "{'data': {'board': ['RGB', 'GBR', 'RRG'], 'goals': [{'type': 'collect', "
                   "'tile': 'B', 'count': 20}]}},"
                   "{'data': {'board': ['RGB', 'GBR', 'RRG'], 'goals': [{'type': 'jelly'}]}}]}");
  driver_start (path);
  show_table ();
  thumbnails = driver_list (driver_find ("PbPackTable"), PB_TYPE_THUMBNAIL);
  g_assert_cmpuint (thumbnails->len, ==, 2);
  g_assert_nonnull (driver_find_text ("Blue drop 20"));
  g_assert_nonnull (driver_find_text ("Jelly, all"));
  g_assert_null (driver_find_text ("Count"));

  /* Past the name, the target and the moves. */
  driver_keys ("ctrl+Return Tab Tab Tab");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (driver_find ("GtkEntry"))), ==, "20");
  driver_keys ("3 5 Return");
  test_assert_data (level_at (0), "goals.0.count", "35");
  driver_keys ("ctrl+z");

  driver_click_text ("Set or Ramp");
  driver_wait_for (driver_find ("ramp_param") != NULL);
  g_assert_cmpstr (
    gtk_string_list_get_string (
      GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (driver_find ("ramp_param")))), 1),
    ==, "Goal 1: Blue drop");
  driver_keys ("Escape");
  driver_finish ();
}

static void
test_moved_block_stays_in_sight (void)
{
  driver_start_sample ("path");
  show_table ();
  driver_click_text ("Round the Bend");
  click_with ("Shift_L", "Any Touch");
  driver_keys ("alt+Down");
  g_assert_cmpstr (pb_level_get_title (level_at (2)), ==, "Round the Bend");
  g_assert_true (driver_is_in_sight (driver_find_text ("Round the Bend")));
  g_assert_true (driver_is_in_sight (driver_find_text ("Any Touch")));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/selection/select", test_select);
  g_test_add_data_func ("/window/selection/move/sidebar", NULL, test_move);
  g_test_add_data_func ("/window/selection/move/table", "", test_move);
  g_test_add_data_func ("/window/selection/clipboard/sidebar", NULL, test_duplicate_copy_delete);
  g_test_add_data_func ("/window/selection/clipboard/table", "", test_duplicate_copy_delete);
  g_test_add_func ("/window/selection/drag-to-another-pack", test_drag_to_another_pack);
  g_test_add_func ("/window/selection/moved-block-stays-in-sight", test_moved_block_stays_in_sight);
  g_test_add_func ("/window/selection/search", test_search);
  g_test_add_func ("/window/selection/sorted-table", test_sorted_table);
  g_test_add_func ("/window/selection/renumber", test_renumber);
  g_test_add_func ("/window/selection/renumber-with-results", test_renumber_with_results);
  g_test_add_func ("/window/selection/goals-and-thumbnails", test_goals_and_thumbnails);
  return g_test_run ();
}

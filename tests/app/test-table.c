/* The Pack view's table: how it follows edits, and its way out to a spreadsheet and back. */

#include "driver.h"
#include "pb-pack-column.h"

static void
choose_from_menu (const char *item, const char *path)
{
  driver_click (driver_find ("csv_menu"));
  driver_click_text (item);
  driver_choose_file (path);
}

static void
test_out_and_back (void)
{
  g_autofree char *path = test_write_file ("ab.json", "{\"game\": \"path\", \"levels\": ["
                                                      "{\"id\": \"a\", \"data\": {}},"
                                                      "{\"id\": \"b\", \"data\": {}}]}");
  g_autofree char *exported = test_temp_path ("out.csv");
  g_autofree char *edited = test_write_file ("edited.csv", "id;lives\nb;8\na;7\n");
  g_autofree char *wrong = test_write_file ("wrong.csv", "id;lives\na;7\nb;many\n");
  g_autofree char *csv = NULL;

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("csv_menu") != NULL);
  choose_from_menu ("Export Table", exported);
  driver_wait_for (driver_find_text ("Exported the table to “out.csv”") != NULL);
  csv = test_read_file (exported);
  test_assert_contains (csv, "\r\nb,,,,,,3,");

  choose_from_menu ("Import Table", wrong);
  driver_wait_for (driver_find_text ("line 3, column 2") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_find ("csv_menu") != NULL);
  g_assert_false (pb_document_is_modified (driver_document ()));

  choose_from_menu ("Import Table", edited);
  driver_wait_for (driver_find_text ("Changed 2 values in 2 levels: lives") != NULL);
  test_assert_data (driver_level (), "lives", "7");
  driver_keys ("ctrl+z");
  driver_wait_for (!pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
type_name (const char *name)
{
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("PbPackCell") != NULL);
  driver_keys ("ctrl+Return ctrl+a");
  driver_wait_for (driver_find ("GtkEntry") != NULL);
  driver_type (name);
}

static void
test_typed_text_is_kept (void)
{
  g_autofree char *path = test_write_file ("a.json", "{\"game\": \"path\", \"levels\": ["
                                                     "{\"id\": \"a\", \"data\": {}}]}");
  g_autofree char *saved = NULL;

  driver_start (path);
  type_name ("Left");
  driver_keys ("alt+1");
  g_assert_cmpstr (pb_level_get_title (driver_level ()), ==, "Left");

  type_name ("Saved");
  driver_save ();
  saved = test_read_file (path);
  test_assert_contains (saved, "\"name\": \"Saved\"");

  type_name ("Closed");
  driver_keys ("ctrl+w");
  driver_wait_for (driver_find_text ("Save Changes?") != NULL);
  g_assert_cmpstr (pb_level_get_title (driver_level ()), ==, "Closed");
  driver_click_text ("Discard");
  driver_wait_for (driver_count_windows () == 0);
}

#define THREE_LEVELS                                                                               \
  "{\"game\": \"path\", \"levels\": [{\"id\": \"a\", \"data\": {\"lives\": 11}},"                  \
  "{\"id\": \"b\", \"data\": {\"lives\": 12}}, {\"id\": \"c\", \"data\": {\"lives\": 13}}]}"

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

static void
type_over (const char *shown, const char *text)
{
  driver_wait_for (driver_find_text (shown) != NULL);
  driver_double_click (driver_find_text (shown));
  driver_wait_for (driver_find ("GtkEntry") != NULL);
  driver_type (text);
}

static void
test_tab_in_a_sorted_table (void)
{
  g_autofree char *path = test_write_file ("abc.json", THREE_LEVELS);

  driver_start (path);
  driver_keys ("alt+4");
  driver_click_text ("Lives");
  type_over ("11", "19");
  driver_keys ("Tab");
  driver_type ("45");
  driver_keys ("Return");
  test_assert_data (level_at (0), "lives", "19");
  test_assert_data (level_at (0), "levelTime", "45");
  driver_save ();
  driver_finish ();
}

static void
test_refusal_names_the_column (void)
{
  g_autofree char *path = test_write_file ("abc.json", THREE_LEVELS);

  driver_start (path);
  driver_keys ("alt+4");
  type_over ("11", "2.5");
  driver_keys ("Return");
  driver_wait_for (driver_find_text ("“Lives” must be a whole number") != NULL);
  test_assert_data (level_at (0), "lives", "11");
  driver_finish ();
}

static gboolean
is_above (const char *upper, const char *lower)
{
  graphene_rect_t bounds;

  return driver_find_text (upper) != NULL && driver_find_text (lower) != NULL
         && gtk_widget_compute_bounds (driver_find_text (upper), driver_find_text (lower), &bounds)
         && bounds.origin.y < 0;
}

static gboolean
is_analyzed (void)
{
  for (guint i = 0; i < pb_document_get_length (driver_document ()); i++)
    if (pb_level_item_get_analysis (pb_document_get_item_at (driver_document (), i))->tally.runs
        < 1000)
      return FALSE;
  return TRUE;
}

static gboolean
is_refresh_due (void)
{
  return g_main_context_find_source_by_user_data (NULL, driver_find ("PbPackView")) != NULL;
}

static void
test_sorts_after_escape (void)
{
  g_autofree char *path = test_write_file ("abc.json", THREE_LEVELS);

  driver_start (path);
  driver_keys ("alt+4");
  driver_click_text ("Lives");
  type_over ("11", "19");
  driver_keys ("Tab");
  /* Until no result is left to come, and to refresh the table by the way. */
  driver_wait_for (is_analyzed () && !is_refresh_due ());
  driver_sync ();
  g_assert_true (is_above ("19", "13"));
  driver_keys ("Escape");
  driver_wait_for (is_above ("13", "19"));
  driver_save ();
  driver_finish ();
}

static void
edit_in_sight (void)
{
  driver_keys ("ctrl+Return");
  driver_wait_for (driver_find ("GtkEntry") != NULL
                   && driver_is_in_sight (driver_find ("GtkEntry")));
  driver_keys ("Escape");
}

static void
test_edit_after_sorting (void)
{
  driver_start_sample ("path");
  driver_keys ("alt+4");
  driver_click_text ("No.");
  driver_click_text ("No.");
  edit_in_sight ();
  driver_finish ();
}

static void
test_edit_after_scrolling (void)
{
  GtkAdjustment *rows;

  driver_start_sample ("path");
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("PbPackCell") != NULL);
  driver_keys ("Down");
  rows = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (driver_find ("GtkColumnView")));
  gtk_adjustment_set_value (rows, gtk_adjustment_get_upper (rows));
  driver_wait_for (driver_find_text ("Grand Tapestry") != NULL
                   && driver_is_in_sight (driver_find_text ("Grand Tapestry")));
  edit_in_sight ();
  driver_finish ();
}

static void
test_tab_scrolls_sideways (void)
{
  driver_start_sample ("farmix");
  type_name ("");
  for (int i = 0; i < 18; i++)
    {
      driver_keys ("Tab");
      driver_wait_for (driver_is_in_sight (gtk_root_get_focus (GTK_ROOT (driver_window ()))));
    }
  driver_keys ("Escape");
  driver_finish ();
}

static void
test_name_of_two_lines (void)
{
  g_autofree char *path = test_write_file (
    "a.json", "{\"game\": \"path\", \"levels\": [{\"name\": \"Two\\nlines\", \"data\": {}}]}");

  driver_start (path);
  driver_keys ("alt+4");
  type_over ("Two↵lines", "");
  driver_keys ("Return");
  g_assert_cmpstr (pb_level_get_title (driver_level ()), ==, "Two\nlines");
  driver_finish ();
}

static void
test_click_on_another_row (void)
{
  g_autofree char *path = test_write_file ("abc.json", THREE_LEVELS);

  driver_start (path);
  driver_keys ("alt+4");
  type_over ("12", "17");
  driver_click_text ("13");
  driver_wait_for (driver_find_text ("17") != NULL);
  test_assert_data (level_at (1), "lives", "17");
  test_assert_data (level_at (2), "lives", "13");
  driver_save ();
  driver_finish ();
}

static void
test_starts_on_the_current_level (void)
{
  g_autofree char *path = test_write_file ("abc.json", THREE_LEVELS);

  driver_start (path);
  for (guint index = 2; index > 0; index--)
    {
      pb_document_set_index (driver_document (), index);
      driver_keys ("alt+4");
      driver_wait_for (driver_find ("PbPackCell") != NULL);
      driver_keys ("Return");
      driver_wait_for (driver_find ("PbEditView") != NULL);
      g_assert_cmpuint (pb_document_get_index (driver_document ()), ==, index);
    }
  driver_finish ();
}

/* Leaving Pack takes away the row that has the focus. */
static void
test_document_goes_with_its_window (void)
{
  driver_start_sample ("path");
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("PbPackCell") != NULL);
  driver_keys ("Down alt+1");
  driver_wait_for (driver_find ("PbPackCell") == NULL);
  driver_finish ();
}

static void
test_edit_in_a_long_pack (void)
{
  g_autoptr (GString) json = g_string_new (
    "{\"game\": \"path\", \"measure\": {\"key\": \"winRate\"}, \"levels\": [");
  g_autofree char *path = NULL;
  PbLevel *level;

  for (int i = 0; i < 101; i++)
    g_string_append_printf (json, "%s{\"data\": {\"cols\": %d}}", i > 0 ? "," : "", i + 1);
  path = test_write_file ("long.json", g_string_append (json, "]}")->str);

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (driver_find_text ("101 levels") != NULL);
  g_assert_null (driver_find_text ("on target"));

  level = pb_level_with_target (driver_level (), 0.25, 0.35);
  pb_document_commit_level (driver_document (), level, NULL);
  driver_wait_for (driver_find_text ("25–35%") != NULL);
  driver_wait_for (driver_find_text ("of 1 on target") != NULL);
  pb_document_undo (driver_document ());
  driver_finish ();
}

static gboolean
has_room (const char *text)
{
  GtkWidget *cell = driver_find_text (text);
  g_autoptr (PangoLayout) layout = NULL;
  int width;

  if (cell == NULL)
    return FALSE;

  layout = gtk_widget_create_pango_layout (cell, text);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return gtk_widget_get_width (cell) >= width;
}

/* Farmix has so many columns that none gets more than it asks for. */
static void
test_column_grows_with_its_text (void)
{
  g_autofree char *path = test_write_file (
    "farm.json",
    "{\"game\": \"farmix\", \"levels\": [{\"data\": {}}, {\"data\": {\"lives\": 2}}]}");

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("PbPackCell") != NULL);
  pb_document_commit_level (driver_document (),
                            pb_level_with_target (driver_level (), 0.125, 0.375), NULL);
  driver_wait_for (has_room ("12.5–37.5%"));
  pb_document_undo (driver_document ());
  driver_finish ();
}

/* As when an undo takes its column away. */
static void
test_cell_goes_while_typed_into (void)
{
  g_autofree char *path = test_write_file ("a.json",
                                           "{\"game\": \"path\", \"levels\": [{\"data\": {}}]}");
  GtkColumnViewColumn *names;
  GtkColumnView *view;

  driver_start (path);
  type_name ("Kept");
  view = GTK_COLUMN_VIEW (driver_find ("GtkColumnView"));
  names = g_list_model_get_item (gtk_column_view_get_columns (view), 1);
  gtk_column_view_remove_column (view, names);
  g_object_unref (names);
  driver_wait_for (g_str_equal (pb_level_get_title (driver_level ()), "Kept"));
  driver_finish ();
}

#define GOAL(tile) "{'tile': '" tile "', 'count': 3}"
#define WITH_GOALS(id, goals)                                                                      \
  "{'id': '" id                                                                                    \
  "', 'data': {'board': ['RGB', 'GBR', 'BRG'], 'moves': 5, 'moveBonus': 800, 'goals': [" goals     \
  "]}}"

static void
test_goals_stand_together (void)
{
  g_autofree char *path = test_temp_path ("pack.json");
  g_autoptr (GPtrArray) keys = NULL;
  guint first;

  test_write_json ("pack.json",
                   "{'game': 'match3', 'levels': [" WITH_GOALS ("a", GOAL ("R")) ", " WITH_GOALS (
                     "b", GOAL ("R") ", " GOAL ("G")) "]}");
  driver_start (path);
  keys = pb_document_list_numbers (driver_document ());
  g_assert_true (g_ptr_array_find (keys, g_intern_string ("goals.0.count"), &first));
  g_assert_cmpstr (keys->pdata[first + 1], ==, "goals.1.count");
  g_assert_cmpstr (keys->pdata[first + 2], ==, "moveBonus");
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/table/goals-stand-together", test_goals_stand_together);
  g_test_add_func ("/window/table/out-and-back", test_out_and_back);
  g_test_add_func ("/window/table/typed-text-is-kept", test_typed_text_is_kept);
  g_test_add_func ("/window/table/tab-in-a-sorted-table", test_tab_in_a_sorted_table);
  g_test_add_func ("/window/table/refusal-names-the-column", test_refusal_names_the_column);
  g_test_add_func ("/window/table/sorts-after-escape", test_sorts_after_escape);
  g_test_add_func ("/window/table/edit-after-sorting", test_edit_after_sorting);
  g_test_add_func ("/window/table/edit-after-scrolling", test_edit_after_scrolling);
  g_test_add_func ("/window/table/tab-scrolls-sideways", test_tab_scrolls_sideways);
  g_test_add_func ("/window/table/name-of-two-lines", test_name_of_two_lines);
  g_test_add_func ("/window/table/click-on-another-row", test_click_on_another_row);
  g_test_add_func ("/window/table/starts-on-the-current-level", test_starts_on_the_current_level);
  g_test_add_func ("/window/table/document-goes-with-its-window",
                   test_document_goes_with_its_window);
  g_test_add_func ("/window/table/edit-in-a-long-pack", test_edit_in_a_long_pack);
  g_test_add_func ("/window/table/column-grows-with-its-text", test_column_grows_with_its_text);
  g_test_add_func ("/window/table/cell-goes-while-typed-into", test_cell_goes_while_typed_into);
  return g_test_run ();
}

/* Every control has an accessible name, and the keyboard reaches it. */

#include "driver.h"
#include "pb-level-row.h"
#include "pb-pack-cell.h"
#include "results-driver.h"

#include <glib/gstdio.h>

#define MAX_TAB_STOPS 2000
#define TWO_LEVELS                                                                                 \
  "{\"game\": \"farmix\", \"levels\": [{\"name\": \"One\", \"data\": {}}, "                        \
  "{\"name\": \"Two\", \"data\": {}}]}"

static guint n_audited;

static gboolean
is_a (GtkWidget *widget, const char *type_name)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), type_name);
}

/* One of GTK's controls that is made of others, which it names and operates itself. */
static gboolean
is_compound (GtkWidget *widget)
{
  return GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_COLOR_BUTTON (widget)
         || GTK_IS_EDITABLE (widget) || ADW_IS_SPLIT_BUTTON (widget);
}

static gboolean
takes_clicks (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if ((GTK_IS_GESTURE_CLICK (controller) || GTK_IS_GESTURE_DRAG (controller))
          && gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller))
               != GDK_BUTTON_SECONDARY)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_control (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  /* The window manager has keys for these. */
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) != NULL)
    return FALSE;
  /* The header of a table: see test_table(). */
  if (parent != NULL && GTK_IS_COLUMN_VIEW (parent))
    return FALSE;
  /* A combo row shows its choice in a list of one. */
  if (GTK_IS_LIST_VIEW (parent) && gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW) != NULL
      && !GTK_IS_POPOVER (gtk_widget_get_native (widget)))
    return FALSE;
  if (GTK_IS_LIST_BOX_ROW (widget) && !is_compound (widget))
    return gtk_widget_get_focusable (widget)
           && gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Pb") && !GTK_IS_NATIVE (widget))
    return gtk_widget_get_focusable (widget)
           || (takes_clicks (widget) && !PB_IS_PACK_CELL (widget));

  return is_compound (widget) || GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget)
         || GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget) || GTK_IS_TEXT_VIEW (widget)
         || GTK_IS_EXPANDER (widget) || is_a (widget, "GtkModelButton")
         || is_a (widget, "GtkListItemWidget") || is_a (widget, "GtkColumnViewRowWidget");
}

static gboolean
has_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *difference = NULL;

  if (gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return TRUE;
  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;

  difference = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
  return difference != NULL;
}

static void
complain (GtkWidget *widget, const char *fault)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  g_autoptr (GString) place = g_string_new (NULL);
  g_autoptr (GPtrArray) labels = driver_list (widget, GTK_TYPE_LABEL);

  for (GtkWidget *step = widget; step != NULL; step = gtk_widget_get_parent (step))
    if (step == widget || g_str_has_prefix (G_OBJECT_TYPE_NAME (step), "Pb"))
      g_string_append_printf (place, " %s", G_OBJECT_TYPE_NAME (step));
  g_test_message ("%s:%s, id %s, text %s", fault, place->str, id != NULL ? id : "none",
                  labels->len > 0 ? gtk_label_get_text (labels->pdata[0]) : "none");
  g_test_fail ();
}

static void
add_focus (GHashTable *reached, GtkRoot *root)
{
  for (GtkWidget *widget = gtk_root_get_focus (root); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    g_hash_table_add (reached, widget);
}

/* The widgets that hold the focus at some time while Tab goes round. */
static GHashTable *
tab_around (GtkRoot *root)
{
  g_autoptr (GHashTable) stops = g_hash_table_new (NULL, NULL);
  GHashTable *reached = g_hash_table_new (NULL, NULL);

  /* A popover takes the focus as it opens. */
  if (gtk_root_get_focus (root) != NULL
      && GTK_IS_POPOVER (gtk_widget_get_native (gtk_root_get_focus (root))))
    add_focus (reached, root);

  for (guint n_repeats = 0; n_repeats < 3 && g_hash_table_size (stops) < MAX_TAB_STOPS;)
    {
      g_signal_emit_by_name (root, "move-focus", GTK_DIR_TAB_FORWARD);
      n_repeats += !g_hash_table_add (stops, gtk_root_get_focus (root));
      add_focus (reached, root);
    }
  return reached;
}

static gboolean
is_reached (GtkWidget *widget, GHashTable *reached)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  /* Tab leads into a list, a menu or a group of choices, and the arrow keys go on from there. */
  if (GTK_IS_LIST_VIEW (parent))
    return g_hash_table_contains (reached, parent);
  if (ADW_IS_VIEW_SWITCHER (parent))
    for (GtkWidget *view = gtk_widget_get_first_child (parent); view != NULL;
         view = gtk_widget_get_next_sibling (view))
      if (g_hash_table_contains (reached, view))
        return TRUE;
  return g_hash_table_contains (reached, widget);
}

static void
audit_below (GtkWidget *widget, GHashTable *reached)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_PROGRESS_BAR (widget) && is_a (gtk_widget_get_parent (widget), "PbJobBar")
      && !has_name (widget))
    complain (widget, "No name");
  if (is_control (widget))
    {
      n_audited++;
      if (!has_name (widget))
        complain (widget, "No name");
      if (gtk_widget_is_sensitive (widget) && !is_reached (widget, reached))
        complain (widget, "Tab does not reach it");
      if (GTK_IS_TEXT_VIEW (widget) && gtk_text_view_get_accepts_tab (GTK_TEXT_VIEW (widget)))
        complain (widget, "Tab does not leave it");
      if (is_compound (widget) && !GTK_IS_LIST_BOX_ROW (widget))
        return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!(ADW_IS_ENTRY_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW))
          && GTK_IS_TEXT (child)))
      audit_below (child, reached);
}

static void
audit_surface (GtkWidget *native)
{
  g_autoptr (GHashTable) reached = tab_around (gtk_widget_get_root (native));
  guint n_before = n_audited;

  audit_below (native, reached);
  if (GTK_IS_WINDOW (native))
    g_assert_cmpuint (n_audited, >, n_before);
}

/* GDK cannot place a popover whose button is scrolled off the screen. */
static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport == NULL
      || !gtk_widget_compute_bounds (widget, gtk_widget_get_first_child (viewport), &bounds))
    return;

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                            bounds.origin.y);
  driver_sync ();
  driver_wait_for (gtk_widget_compute_bounds (widget, viewport, &bounds) && bounds.origin.y >= -1
                   && bounds.origin.y < (float) gtk_widget_get_height (viewport));
}

static GtkWidget *
find_popover (GtkWidget *owner)
{
  g_autoptr (GPtrArray) popovers = driver_list (owner, GTK_TYPE_POPOVER);

  return popovers->len > 0 && gtk_widget_get_width (popovers->pdata[0]) > 0 ? popovers->pdata[0]
                                                                            : NULL;
}

/* Audits the open popover of @owner, and closes it with Esc. */
static void
audit_popover (GtkWidget *owner)
{
  guint n_before = n_audited;

  driver_wait_for (find_popover (owner) != NULL);
  audit_surface (find_popover (owner));
  g_assert_cmpuint (n_audited, >, n_before);
  driver_keys ("Escape");
  driver_wait_for (find_popover (owner) == NULL);
}

/* A result that comes in may move the page, which closes a menu on it. So these can fail. */

static gboolean
open_choice (GtkWidget *owner)
{
  scroll_to (owner);
  g_assert_true (gtk_widget_grab_focus (owner));
  driver_keys ("space");
  return find_popover (owner) != NULL;
}

static gboolean
open_menu (GtkWidget *button)
{
  scroll_to (button);
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  driver_sync ();
  return find_popover (button) != NULL;
}

static void
audit_choices (GtkWidget *part, GType type)
{
  g_autoptr (GPtrArray) owners = driver_list (part, type);

  for (guint i = 0; i < owners->len; i++)
    if (gtk_widget_is_sensitive (owners->pdata[i]))
      {
        driver_repeat_until (open_choice (owners->pdata[i]));
        audit_popover (owners->pdata[i]);
      }
}

/* @part is a window or some of it: its sections are unfolded and its popovers opened too. */
static void
audit (GtkWidget *part)
{
  g_autoptr (GPtrArray) expanders = driver_list (part, ADW_TYPE_EXPANDER_ROW);
  g_autoptr (GPtrArray) menus = NULL;

  g_assert_nonnull (part);
  for (guint i = 0; i < expanders->len; i++)
    adw_expander_row_set_expanded (expanders->pdata[i], TRUE);
  driver_wait_for (!driver_is_in_transition (part));
  driver_sync ();
  audit_surface (GTK_WIDGET (gtk_widget_get_root (part)));

  menus = driver_list (part, GTK_TYPE_MENU_BUTTON);
  for (guint i = 0; i < menus->len; i++)
    if (gtk_widget_is_sensitive (menus->pdata[i])
        && gtk_menu_button_get_popover (menus->pdata[i]) != NULL)
      {
        driver_repeat_until (open_menu (menus->pdata[i]));
        audit_surface (find_popover (menus->pdata[i]));
        gtk_menu_button_popdown (menus->pdata[i]);
        driver_sync ();
      }
  audit_choices (part, GTK_TYPE_DROP_DOWN);
  audit_choices (part, ADW_TYPE_COMBO_ROW);
}

/* Waits for the dialog, and leaves it with Esc. */
static void
audit_and_cancel (const char *type_name, const char *text)
{
  driver_wait_for (driver_has_dialog (type_name) && driver_find_text (text) != NULL);
  audit (driver_find (type_name));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

static void
audit_dialog (const char *action, const char *type_name)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), action, NULL);
  driver_wait_for (driver_has_dialog (type_name));
  audit (driver_find (type_name));
  gtk_window_close (GTK_WINDOW (driver_find (type_name)));
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

static void
test_welcome (void)
{
  driver_start (NULL);
  audit (GTK_WIDGET (driver_window ()));
  audit_dialog ("app.preferences", "PbPreferences");
  driver_finish ();
}

static void
test_help (void)
{
  driver_start (NULL);
  driver_keys ("ctrl+question");
  audit_and_cancel ("GtkShortcutsWindow", "Main menu");
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "app.about", NULL);
  audit_and_cancel ("AdwAboutWindow", "Playbench");
  driver_finish ();
}

static void
open_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  pb_window_open_file (driver_window (), file);
}

static void
test_opening (void)
{
  g_autofree char *broken = test_write_file ("broken.json", "{");
  g_autofree char *layout = test_source_path ("tests/fuzz/corpus/arrows-head-first/sample.json");

  driver_start (NULL);
  open_file (broken);
  audit_and_cancel ("AdwMessageDialog", "broken.json");
  open_file (layout);
  audit_and_cancel ("PbImportDialog", "The head is the");
  driver_finish ();
}

static void
test_format_setup (void)
{
  g_autofree char *path = test_source_path ("tests/adapters/cases/comma-rows.json");

  driver_start (NULL);
  open_file (path);
  driver_click_text ("Set Up Format…");
  driver_wait_for (driver_find ("PbQuestionRow") != NULL);
  audit_choices (driver_find ("PbQuestionList"), GTK_TYPE_MENU_BUTTON);
  audit_and_cancel ("PbSetupDialog", "The code “X”");
  driver_finish ();
}

static void
test_results (void)
{
  g_autofree char *path = results_write_pack ("two.json");

  driver_start (path);
  audit_dialog ("win.show-testers", "PbTestersDialog");
  results_drop_tester (1, "LW");
  audit_dialog ("win.show-testers", "PbTestersDialog");
  setup_drop_text_as ("live.csv", "player,level,won\nx,a,1\n");
  audit_and_cancel ("PbLiveTableDialog", "1 attempt at 1 level");
  results_close ();
}

static void
test_saving (void)
{
  g_autofree char *path = test_write_file ("work/pack.json", TWO_LEVELS);
  g_autofree char *folder = g_path_get_dirname (path);

  driver_start (path);
  driver_keys ("ctrl+shift+n ctrl+w");
  audit_and_cancel ("AdwMessageDialog", "Save Changes?");

  g_assert_true (g_file_set_contents (path, TWO_LEVELS "\n", -1, NULL));
  driver_wait_for (driver_find_text ("Keep Mine") != NULL);
  audit (driver_find ("disk_notice"));
  driver_keys ("ctrl+s");
  audit_and_cancel ("AdwMessageDialog", "Overwrite the Changed File?");

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
  driver_wait_for (driver_find_text ("deleted or moved") != NULL);
  audit (driver_find ("disk_notice"));
  driver_keys ("ctrl+s");
  audit_and_cancel ("AdwMessageDialog", "Could Not Save");

  g_assert_true (gtk_widget_grab_focus (driver_find ("close_notice")));
  driver_keys ("space");
  driver_wait_for (driver_find ("disk_notice") == NULL);
  /* With nothing unsaved, no draft is left to the next test. */
  driver_keys ("ctrl+w");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("alt+d");
  driver_wait_for (driver_count_windows () == 0);
}

static void
test_level_menu (void)
{
  g_autofree char *path = test_write_file ("pack.json", TWO_LEVELS);
  GtkWidget *row;

  driver_start (path);
  driver_wait_for (driver_find ("PbLevelRow") != NULL);
  g_assert_true (gtk_widget_grab_focus (gtk_widget_get_parent (driver_find ("PbLevelRow"))));
  driver_keys ("Down");
  driver_keys ("shift+F10");
  audit_popover (driver_find ("PbLevelList"));
  /* The focus is back on the row. */
  driver_keys ("Menu");
  audit_popover (driver_find ("PbLevelList"));
  g_assert_cmpuint (pb_document_get_index (driver_document ()), ==, 1);
  row = gtk_widget_get_first_child (gtk_root_get_focus (GTK_ROOT (driver_window ())));
  g_assert_true (pb_level_row_get_item (PB_LEVEL_ROW (row))
                 == pb_document_get_item (driver_document ()));

  /* Rename takes it on from there. */
  driver_keys ("Menu r");
  driver_wait_for (gtk_widget_get_focus_child (driver_find ("PbInspector")) != NULL);
  driver_finish ();
}

static void
test_rename_test (void)
{
  driver_start_sample ("path");
  driver_wait_for (driver_find ("PbTestList") != NULL);
  gtk_widget_activate_action (driver_find ("PbTestList"), "tests.rename", "u", 0);
  audit_and_cancel ("AdwMessageDialog", "Rename Test");
  driver_finish ();
}

static void
test_result_panel (void)
{
  driver_start_sample ("path");
  driver_keys ("F5");
  g_assert_cmpuint (gtk_drop_down_get_selected (GTK_DROP_DOWN (driver_find ("speed"))), ==, 2);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find ("speed")), 5);
  gtk_widget_activate_action (driver_find ("PbPlayView"), "play.bot", "s", "expert");
  driver_wait_for (driver_find ("next_button") != NULL);
  audit (driver_find ("PbResultPanel"));

  g_assert_true (gtk_widget_grab_focus (driver_find ("next_button")));
  driver_keys ("space");
  driver_wait_for (pb_document_get_index (driver_document ()) == 1);
  driver_finish ();
}

static void
test_tune_dialog (void)
{
  driver_start_sample ("farmix");
  driver_keys ("alt+4");
  driver_click (driver_find ("tune_button"));
  audit_and_cancel ("PbTuneDialog", "would be on target");
  driver_finish ();
}

static void
test_job_bar (void)
{
  g_autoptr (GPtrArray) buttons = NULL;
  GtkWidget *bar;

  /* Tuning this game takes minutes. */
  driver_start_sample ("thuai6");
  driver_keys ("alt+3");
  driver_wait_for (driver_find ("tune_button") != NULL);
  g_assert_true (gtk_widget_grab_focus (driver_find ("tune_button")));
  driver_keys ("space");
  driver_wait_for (driver_find_text ("runs played") != NULL);
  bar = gtk_widget_get_parent (driver_find_text ("runs played"));
  audit (bar);

  buttons = driver_list (bar, GTK_TYPE_BUTTON);
  g_assert_true (gtk_widget_grab_focus (buttons->pdata[0]));
  driver_keys ("space");
  driver_wait_for (!gtk_widget_get_visible (bar));
  driver_finish ();
}

static void
show_charts (void)
{
  driver_keys ("alt+3");
  driver_wait_for (driver_find ("PbHeatMap") != NULL
                   && gtk_widget_is_sensitive (driver_find ("PbHeatMap")));
}

static void
test_game (gconstpointer data)
{
  const PbGame *game = data;

  driver_start_sample (game->id);
  audit (driver_find ("pages"));
  /* A selection has controls of its own. */
  gtk_widget_activate_action (driver_find ("PbEditView"), "edit.select-all", NULL);
  audit (driver_find ("PbInspector"));

  driver_keys ("alt+2 F6");
  audit (driver_find ("PbPlayView"));
  show_charts ();
  audit (driver_find ("PbAnalyzeView"));
  driver_keys ("alt+4");
  audit (driver_find ("PbPackView"));

  audit_dialog ("win.export", "PbExportDialog");
  if (pb_game_get_analysis (game)->generator.generate != NULL)
    audit_dialog ("win.generate", "PbGenerateDialog");
  driver_finish ();
}

static void
test_people (void)
{
  g_autofree char *path = results_write_pack ("pack.json");

  driver_start (path);
  results_drop_tester (1, "OLGW");
  driver_keys ("alt+3");
  driver_wait_for (driver_find ("bot_map") != NULL && driver_find ("stale_box") == NULL);
  audit (driver_find ("PbAnalyzeView"));
  driver_finish ();
}

static const char *
get_title (guint index)
{
  return pb_level_get_title (pb_pack_get_level (pb_document_get_pack (driver_document ()), index));
}

static void
test_table (void)
{
  g_autofree char *path = test_write_file ("pack.json", TWO_LEVELS);
  g_autoptr (GtkSelectionModel) rows = NULL;
  g_autoptr (PbLevelItem) first = NULL;

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("PbPackCell") != NULL);
  gtk_widget_grab_focus (
    gtk_widget_get_parent (gtk_widget_get_parent (driver_find ("PbPackCell"))));
  driver_keys ("ctrl+Return");
  g_assert_true (has_name (driver_find ("GtkEntry")));
  driver_type ("Uno");
  driver_keys ("Tab");
  driver_wait_for (g_str_equal (get_title (0), "Uno"));
  g_assert_nonnull (driver_find ("GtkEntry"));
  driver_keys ("Escape");
  g_assert_null (driver_find ("GtkEntry"));

  /* By position, downwards. */
  driver_keys ("alt+Right");
  g_object_get (driver_find ("GtkColumnView"), "model", &rows, NULL);
  first = g_list_model_get_item (G_LIST_MODEL (rows), 0);
  g_assert_cmpint (pb_document_find_item (driver_document (), first), ==, 1);

  g_clear_object (&first);
  g_clear_object (&rows);
  driver_finish ();
}

static void
test_heat_map (void)
{
  driver_start_sample ("match3");
  show_charts ();
  g_assert_true (gtk_widget_grab_focus (driver_find ("PbHeatMap")));
  driver_keys ("Right");
  g_assert_true (gtk_test_accessible_has_property (GTK_ACCESSIBLE (driver_find ("PbHeatMap")),
                                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION));
  driver_keys ("Return");
  driver_wait_for (driver_state () != NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  /* Without a backend, GTK keeps no names. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  driver_init (&argc, &argv);

  g_test_add_func ("/window/access/welcome", test_welcome);
  g_test_add_func ("/window/access/help", test_help);
  g_test_add_func ("/window/access/opening", test_opening);
  g_test_add_func ("/window/access/format-setup", test_format_setup);
  g_test_add_func ("/window/access/results", test_results);
  g_test_add_func ("/window/access/saving", test_saving);
  g_test_add_func ("/window/access/level-menu", test_level_menu);
  g_test_add_func ("/window/access/rename-test", test_rename_test);
  g_test_add_func ("/window/access/result-panel", test_result_panel);
  g_test_add_func ("/window/access/tune-dialog", test_tune_dialog);
  g_test_add_func ("/window/access/job-bar", test_job_bar);
  test_add_for_games ("/window/access/views", test_game);
  g_test_add_func ("/window/access/people", test_people);
  g_test_add_func ("/window/access/table", test_table);
  g_test_add_func ("/window/access/heat-map", test_heat_map);
  return g_test_run ();
}

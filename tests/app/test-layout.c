/* The window's layout: nothing is cut off or covered, and it comes to rest. */

#include "driver.h"
#include "pb-canvas.h"
#include "pb-settings.h"

#define LONG_NAME "The meadow behind the old mill, at dusk"

static gboolean
is_whole (GtkWidget *part)
{
  g_autoptr (GPtrArray) labels = driver_list (part, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[i])))
      return FALSE;
  return labels->len > 0;
}

static void
test_small_window (void)
{
  GtkLabel *message;
  g_autofree char *longer = NULL;

  g_settings_set (pb_settings_get (), "window-size", "(ii)", 1024, 640);
  g_settings_set_boolean (pb_settings_get (), "analyze-whole-pack", FALSE);
  driver_start_sample ("match3");
  driver_wait_for (driver_find ("watch_button") != NULL
                   && driver_find_text ("of 1000 runs") != NULL);
  driver_wait_for (is_whole (driver_find ("title")) && is_whole (driver_find ("PbVerdictBar")));

  /* No translation is twice as long. */
  message = GTK_LABEL (driver_find ("message"));
  longer = g_strjoin (" ", gtk_label_get_text (message), gtk_label_get_text (message), NULL);
  gtk_label_set_text (message, longer);
  driver_sync ();
  driver_wait_for (is_whole (driver_find ("PbVerdictBar")));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (driver_window ())), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (driver_window ())), <=, 640);

  driver_finish ();
  g_settings_reset (pb_settings_get (), "window-size");
  g_settings_reset (pb_settings_get (), "analyze-whole-pack");
}

static void
test_views_fit_a_small_screen (gconstpointer game)
{
  static const char *const views[] = { "edit", "play", "analyze", "pack" };

  g_settings_set (pb_settings_get (), "window-size", "(ii)", 1024, 640);
  driver_start_sample (((const PbGame *) game)->id);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      GtkWidget *window = GTK_WIDGET (driver_window ());
      int width;
      int height;

      gtk_widget_activate_action (window, "win.view", "s", views[i]);
      driver_sync ();
      gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 1024);
      gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL, NULL);
      g_assert_cmpint (height, <=, 640);
    }
  driver_finish ();
  g_settings_reset (pb_settings_get (), "window-size");
}

static gboolean
is_panel_below_row (int row)
{
  GtkWidget *canvas = driver_find ("PbCanvas");
  GtkWidget *panel = driver_find ("PbResultPanel");
  graphene_rect_t bounds;

  return panel != NULL && gtk_widget_get_height (panel) > 0
         && gtk_widget_compute_bounds (panel, canvas, &bounds)
         && pb_canvas_to_widget (PB_CANVAS (canvas), (PbPoint){ 0, row + 1 }).y <= bounds.origin.y;
}

static void
test_halted_board_shows (void)
{
  g_autofree char *path = test_write_file (
    "halts.json",
    "{\"game\": \"match3\", \"levels\": [{\"data\": {\"moves\": 5, \"refill\": \"queue\","
    " \"board\": [\"RRGR\", \"GTVT\", \"TVGV\", \"VGTG\", \"GTVT\", \"TVGV\", \"VGTG\"],"
    " \"goals\": [{\"type\": \"collect\", \"tile\": \"R\", \"count\": 20}]}}]}");

  driver_start (path);
  driver_keys ("F5");
  driver_settle ();
  driver_drag_cells ("[3, 0], [2, 0]");
  driver_wait_for (driver_state ()->status == PB_STATUS_HALTED);
  driver_wait_for (is_panel_below_row (6));
  driver_finish ();
}

/* In GTK 4.8, a control that a menu has covered misses the next click. */
static void
test_menus_cover_no_control (gconstpointer data)
{
  const PbGame *game = data;
  g_autoptr (GPtrArray) widgets = NULL;
  GtkWidget *window;
  graphene_rect_t board;
  PbPoint origin;

  driver_start_sample (game->id);
  driver_keys ("F5 F6");
  window = GTK_WIDGET (driver_window ());
  gtk_native_get_surface_transform (GTK_NATIVE (window), &origin.x, &origin.y);
  g_assert_true (gtk_widget_compute_bounds (driver_find ("PbCanvas"), window, &board));

  widgets = driver_list (driver_find ("PbPlayView"), GTK_TYPE_WIDGET);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_DROP_DOWN (widgets->pdata[i]) || GTK_IS_MENU_BUTTON (widgets->pdata[i]))
      {
        g_autoptr (GPtrArray) popovers = NULL;
        GtkWidget *contents;
        GdkSurface *surface;
        graphene_rect_t bounds;

        driver_click (widgets->pdata[i]);
        popovers = driver_list (widgets->pdata[i], GTK_TYPE_POPOVER);
        g_assert_cmpuint (popovers->len, ==, 1);
        contents = gtk_popover_get_child (popovers->pdata[0]);
        driver_wait_for (gtk_widget_get_height (contents) > 0);
        surface = gtk_native_get_surface (popovers->pdata[0]);
        g_assert_true (gtk_widget_compute_bounds (contents, popovers->pdata[0], &bounds));
        /* The menu's edge may reach into the margin above the controls. */
        g_assert_cmpfloat (gdk_popup_get_position_y (GDK_POPUP (surface)) + bounds.origin.y
                             + bounds.size.height,
                           <=, origin.y + board.origin.y + board.size.height + 10);
        gtk_popover_popdown (popovers->pdata[0]);
        driver_sync ();
      }
  driver_finish ();
}

static gboolean
has_tooltip (const char *text)
{
  g_autoptr (GtkTooltip) tooltip = g_object_new (GTK_TYPE_TOOLTIP, NULL);
  g_autoptr (GPtrArray) labels = driver_list (driver_find ("PbLevelList"), GTK_TYPE_LABEL);
  gboolean is_shown = FALSE;

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), text)
        && gtk_widget_get_has_tooltip (labels->pdata[i]))
      g_signal_emit_by_name (labels->pdata[i], "query-tooltip", 0, 0, FALSE, tooltip, &is_shown);
  return is_shown;
}

static void
test_long_name (void)
{
  g_autofree char *path = test_write_file (
    "names.json", "{\"game\": \"farmix\", \"levels\": [{\"name\": \"Short\", \"data\": {}},"
                  " {\"name\": \"" LONG_NAME "\", \"data\": {}}]}");

  driver_start (path);
  driver_wait_for (has_tooltip (LONG_NAME));
  g_assert_false (has_tooltip ("Short"));
  driver_finish ();
}

static gboolean
shows_all_notes (void)
{
  GtkAdjustment *lines = gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (driver_find ("GtkTextView")));

  return gtk_adjustment_get_upper (lines) == gtk_adjustment_get_page_size (lines);
}

/* GTK warns, and leaves the view blank for a frame, if it loses track of what is to be laid out. */
static void
test_move_divider (void)
{
  g_autofree char *path = test_write_file (
    "notes.json", "{\"game\": \"path\", \"levels\": [{\"notes\": \"" LONG_NAME LONG_NAME LONG_NAME
                    LONG_NAME LONG_NAME LONG_NAME "\", \"data\": {}}]}");
  GtkPaned *paned;
  int position;

  driver_start (path);
  paned = GTK_PANED (driver_find ("paned"));
  position = gtk_paned_get_position (paned);
  for (int i = 1; i <= 4; i++)
    {
      gtk_paned_set_position (paned, position - 200 * (i % 2));
      /* As when a level's result arrives. */
      gtk_widget_queue_resize (driver_find ("PbLevelList"));
      driver_sync ();
      driver_wait_for (shows_all_notes ());
    }
  driver_finish ();
  g_settings_reset (pb_settings_get (), "inspector-width");
}

static void
test_notes_scroll_as_they_grow (void)
{
  g_autofree char *path = test_write_file ("a.json",
                                           "{\"game\": \"path\", \"levels\": [{\"data\": {}}]}");
  GtkWidget *notes;

  driver_start (path);
  notes = driver_find ("GtkTextView");
  gtk_widget_grab_focus (notes);
  for (int line = 1; line < 16; line++)
    driver_type ("line\r");
  driver_type ("last");
  driver_wait_for (gtk_widget_get_height (notes) > 200 && driver_is_in_sight (notes));
  driver_save ();
  driver_finish ();
}

/* Whether the main loop would sleep until something comes from outside: no frame is asked for, and
 * no timer runs. */
static gboolean
is_at_rest (void)
{
  int priority;
  int timeout_ms;

  g_assert_true (g_main_context_acquire (NULL));
  g_main_context_prepare (NULL, &priority);
  g_main_context_query (g_main_context_default (), priority, &timeout_ms, NULL, 0);
  g_main_context_release (NULL);
  return timeout_ms < 0;
}

static void
test_views_come_to_rest (void)
{
  driver_start_sample ("path");
  driver_wait_for (is_at_rest ());
  driver_keys ("alt+3");
  driver_wait_for (is_at_rest ());
  driver_keys ("alt+4");
  driver_wait_for (is_at_rest ());
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/layout/small-window", test_small_window);
  g_test_add_func ("/window/layout/halted-board-shows", test_halted_board_shows);
  test_add_for_games ("/window/layout/menus-cover-no-control", test_menus_cover_no_control);
  g_test_add_func ("/window/layout/long-name", test_long_name);
  g_test_add_func ("/window/layout/move-divider", test_move_divider);
  g_test_add_func ("/window/layout/notes-scroll-as-they-grow", test_notes_scroll_as_they_grow);
  g_test_add_func ("/window/layout/views-come-to-rest", test_views_come_to_rest);
  test_add_for_games ("/window/layout/views-fit-a-small-screen", test_views_fit_a_small_screen);
  return g_test_run ();
}

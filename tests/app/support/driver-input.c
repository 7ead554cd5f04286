/* What a user does with the keys and the pointer. */

#include "driver.h"
#include "fake-input.h"
#include "pb-canvas.h"

#include <gdk/x11/gdkx.h>

/* Keys */

/* The window manager gives the keys to a window some time after it appears, or another goes. */
static void
wait_for_keyboard (void)
{
  driver_wait_for (driver_active_window () != NULL);
}

void
driver_keys_at_once (const char *keys)
{
  wait_for_keyboard ();
  fake_input_tap (keys);
  driver_sync ();
}

void
driver_keys (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key != NULL; key++)
    {
      driver_keys_at_once (*key);
      driver_wait_for (!driver_is_opening ());
    }
}

void
driver_hold_key (const char *key)
{
  wait_for_keyboard ();
  fake_input_keys (key, TRUE);
  driver_sync ();
}

void
driver_release_key (const char *key)
{
  fake_input_keys (key, FALSE);
  driver_sync ();
}

static gboolean
count_key_press (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer count)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);

  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event))
    ++*(guint *) count;
  return TRUE;
}

void
driver_repeat_key (const char *key, guint n_repeats)
{
  guint signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  guint n_presses = 0;
  gulong hook = g_signal_add_emission_hook (signal, 0, count_key_press, &n_presses, NULL);

  wait_for_keyboard ();
  fake_input_keys (key, TRUE);
  driver_send_input ();
  driver_wait_for (n_presses > n_repeats);
  g_signal_remove_emission_hook (signal, hook);
  driver_release_key (key);
}

void
driver_type (const char *text)
{
  wait_for_keyboard ();
  fake_input_type (text);
  driver_sync ();
}

/* The pointer */

static Window
get_xid (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

PbPoint
driver_locate (GtkWidget *widget, PbPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  Display *display = gdk_x11_display_get_xdisplay (gtk_widget_get_display (widget));
  graphene_point_t inside = GRAPHENE_POINT_INIT_ZERO;
  int scale = gtk_widget_get_scale_factor (widget);
  PbPoint origin;
  Window child;
  int x;
  int y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                 &GRAPHENE_POINT_INIT ((float) point.x, (float) point.y), &inside))
    return point;

  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  XTranslateCoordinates (display, get_xid (native), DefaultRootWindow (display),
                         (int) (origin.x + inside.x) * scale, (int) (origin.y + inside.y) * scale,
                         &x, &y, &child);
  return (PbPoint){ x, y };
}

/* The middle of @widget, or of its @cell if that is not NULL. */
static PbPoint
locate_middle (GtkWidget *widget, const PbCell *cell)
{
  return driver_locate (widget, cell != NULL
                                  ? pb_canvas_to_widget (PB_CANVAS (widget), pb_cell_centre (*cell))
                                  : (PbPoint){ gtk_widget_get_width (widget) / 2.0,
                                               gtk_widget_get_height (widget) / 2.0 });
}

static void
move_pointer (PbPoint on_screen)
{
  fake_input_move (on_screen);
  driver_sync ();
}

static gboolean
is_on_offer (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget)
         && gtk_widget_get_width (widget) > 0
         && !driver_is_in_transition (GTK_WIDGET (gtk_widget_get_native (widget)));
}

/* Moves the pointer to locate_middle(), and returns whether @widget has stayed there. A result that
 * comes in may move or replace it at any time. It may be NULL. */
static gboolean
aim (GtkWidget *widget, const PbCell *cell)
{
  g_autoptr (GtkWidget) target = NULL;
  PbPoint before;
  PbPoint after;

  if (widget == NULL || !is_on_offer (widget))
    {
      driver_sync ();
      return FALSE;
    }

  target = g_object_ref (widget);
  before = locate_middle (target, cell);
  move_pointer (before);
  if (!is_on_offer (target))
    return FALSE;

  after = locate_middle (target, cell);
  return after.x == before.x && after.y == before.y;
}

void
driver_point_at (GtkWidget *widget)
{
  g_autoptr (GtkWidget) target = NULL;

  g_assert_nonnull (widget);
  target = g_object_ref (widget);
  driver_repeat_until (aim (target, NULL));
}

void
driver_point_at_cell (int col, int row)
{
  driver_repeat_until (aim (driver_find ("PbCanvas"), &(PbCell){ col, row }));
}

void
driver_point_in (GtkWidget *widget, PbPoint point)
{
  move_pointer (driver_locate (widget, point));
}

void
driver_park_pointer (void)
{
  move_pointer ((PbPoint){ 0, 0 });
}

/* Whether two presses are a double click is for the test to say, and not for the machine's speed.
 */
static void
press_button (guint button, gboolean is_double)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", is_double ? G_MAXINT : 0,
                NULL);
  fake_input_button (button, TRUE);
}

/* Both halves arrive together, so nothing moves between them. */
static void
click (guint button, gboolean is_double)
{
  press_button (button, is_double);
  fake_input_button (button, FALSE);
  driver_sync ();
}

void
driver_hold_pointer (void)
{
  press_button (GDK_BUTTON_PRIMARY, FALSE);
  driver_sync ();
}

void
driver_release_pointer (void)
{
  fake_input_button (GDK_BUTTON_PRIMARY, FALSE);
  driver_sync ();
}

void
driver_click (GtkWidget *widget)
{
  driver_point_at (widget);
  click (GDK_BUTTON_PRIMARY, FALSE);
}

void
driver_double_click (GtkWidget *widget)
{
  driver_point_at (widget);
  click (GDK_BUTTON_PRIMARY, TRUE);
  click (GDK_BUTTON_PRIMARY, TRUE);
}

void
driver_click_text (const char *text)
{
  g_test_message ("Clicking “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
  driver_repeat_until (aim (driver_find_text (text), NULL));
  click (GDK_BUTTON_PRIMARY, FALSE);
}

void
driver_click_cell (int col, int row, guint button)
{
  driver_point_at_cell (col, row);
  click (button, FALSE);
}

void
driver_hold_cells (const char *cells)
{
  g_autoptr (JsonNode) list = test_json ("[%s]", cells);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < pb_json_length (list); i++)
    {
      PbReader reader = pb_reader_root (pb_json_at (list, i), &error);
      PbCell cell = pb_reader_cell (&reader, G_MAXINT);

      driver_point_at_cell (cell.col, cell.row);
      if (i == 0)
        driver_hold_pointer ();
    }
}

void
driver_drag_cells (const char *cells)
{
  driver_hold_cells (cells);
  driver_release_pointer ();
}

/* The drag that @widget or an ancestor has begun; NULL if there is none. */
static GdkDrag *
find_drag (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) source = g_list_model_get_item (controllers, i);

          if (GTK_IS_DRAG_SOURCE (source) && gtk_drag_source_get_drag (GTK_DRAG_SOURCE (source)))
            return gtk_drag_source_get_drag (GTK_DRAG_SOURCE (source));
        }
    }
  return NULL;
}

/* Moves the pointer to @place from the side, and returns the drag of @source, if there is one. */
static GdkDrag *
drag_to (GtkWidget *source, PbPoint place)
{
  move_pointer ((PbPoint){ place.x + 4, place.y });
  move_pointer (place);
  return find_drag (source);
}

void
driver_drag (GtkWidget *from, GtkWidget *to)
{
  PbPoint start;

  driver_point_at (from);
  start = locate_middle (from, NULL);
  driver_hold_pointer ();
  /* A drag source waits a moment, and for some way, before it believes in a drag. */
  driver_repeat_until (drag_to (from, (PbPoint){ start.x + 20, start.y }) != NULL);
  driver_repeat_until (gdk_drag_get_selected_action (drag_to (from, locate_middle (to, NULL)))
                       != 0);
  driver_release_pointer ();
}

void
driver_move_window (GtkWindow *window, int x, int y)
{
  fake_input_move_window (get_xid (GTK_NATIVE (window)), x, y);
  driver_sync ();
}

/* Dialogs and menus */

static guint
find_row (const char *name, const char *text)
{
  GtkWidget *drop_down = driver_find (name);
  GListModel *rows = drop_down != NULL ? gtk_drop_down_get_model (GTK_DROP_DOWN (drop_down)) : NULL;

  for (guint i = 0; rows != NULL && i < g_list_model_get_n_items (rows); i++)
    if (g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (rows), i), text))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

void
driver_choose (const char *name, const char *text)
{
  driver_wait_for (find_row (name, text) != GTK_INVALID_LIST_POSITION);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find (name)), find_row (name, text));
  driver_sync ();
}

gboolean
driver_has_chosen (const char *name, const char *text)
{
  guint row = find_row (name, text);

  return row != GTK_INVALID_LIST_POSITION
         && row == gtk_drop_down_get_selected (GTK_DROP_DOWN (driver_find (name)));
}

static gboolean
has_focus_on_text (const char *prefix)
{
  GtkWidget *focus = gtk_window_get_focus (driver_active_window ());

  return GTK_IS_EDITABLE (focus)
         && g_str_has_prefix (gtk_editable_get_text (GTK_EDITABLE (focus)), prefix);
}

static gboolean
would_accept (GtkWindow *chooser, const char *path)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  return file != NULL && g_strcmp0 (g_file_peek_path (file), path) == 0
         && gtk_widget_is_sensitive (gtk_window_get_default_widget (chooser));
}

void
driver_choose_file (const char *path)
{
  driver_wait_for (driver_has_dialog ("GtkFileChooserDialog"));
  /* Pasted, since GTK 4.22's completion logs a critical when it is overtaken by typing. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), path);
  driver_keys ("ctrl+l ctrl+a ctrl+v");
  driver_wait_for (has_focus_on_text (path));
  /* Completion may have put something behind it. */
  driver_keys ("shift+End Delete");
  driver_wait_for (would_accept (driver_active_window (), path));
  driver_keys ("Return");
  driver_wait_for (driver_active_window () != NULL ? !driver_has_dialog ("GtkFileChooserDialog")
                                                   : driver_count_windows () == 0);
}

void
driver_save (void)
{
  driver_keys ("ctrl+s");
  driver_wait_for (!pb_document_is_modified (driver_document ()));
}

void
driver_new_pack (const char *game_id)
{
  guint n_windows = driver_count_windows () + (driver_document () != NULL);

  /* The menu would start on whatever item opens under the pointer. */
  driver_park_pointer ();
  driver_keys ("ctrl+n");
  for (guint i = 0; !g_str_equal (pb_games[i]->id, game_id); i++)
    driver_keys ("Down");
  driver_keys ("Return");

  driver_wait_for (driver_count_windows () == n_windows && driver_find ("rules_form") != NULL
                   && driver_active_window () == GTK_WINDOW (driver_window ())
                   && !pb_document_can_undo (driver_document ()));
  driver_sync ();
  g_assert_cmpstr (pb_document_get_game (driver_document ())->id, ==, game_id);
}

static double
get_progress (void)
{
  GtkWidget *bar = driver_find ("GtkProgressBar");

  return bar != NULL ? gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (bar)) : 0;
}

void
driver_tune_pack (void)
{
  driver_click (driver_find ("tune_button"));
  driver_apply_tuning ();
}

/* A long pack may take longer than one wait, so each level has its own. */
void
driver_apply_tuning (void)
{
  GtkWidget *apply;

  driver_wait_for (driver_has_dialog ("PbTuneDialog"));
  apply = driver_find ("apply_button");
  while (!gtk_widget_get_sensitive (apply))
    {
      double progress = get_progress ();

      driver_wait_for (gtk_widget_get_sensitive (apply) || get_progress () != progress);
    }
  driver_click (apply);
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

void
driver_export (const char *path)
{
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  driver_type (path);
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

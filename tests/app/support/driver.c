#include "driver.h"

#include "pb-application.h"
#include "pb-canvas.h"
#include "pb-play-view.h"

#include <gdk/x11/gdkx.h>
#include <string.h>

#define PATIENCE_S 20
/* GTK merges pointer events that arrive within one frame. */
#define EVENT_GAP_MS 50

typedef gboolean (*Match) (GtkWidget *widget, const char *wanted);

static GApplication *application;

gint64
driver_deadline (void)
{
  return g_get_monotonic_time ()
         + (g_test_slow () ? 10 * PATIENCE_S : PATIENCE_S) * G_TIME_SPAN_SECOND;
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

void
driver_run_at (int priority, guint ms)
{
  gboolean done = FALSE;

  g_timeout_add_full (priority, ms, set_flag, &done, NULL);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

void
driver_run_for (guint ms)
{
  driver_run_at (G_PRIORITY_LOW, ms);
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer done)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  set_flag (done);
}

static void
spawn (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE,
                                                       &error);
  gboolean done = FALSE;

  g_assert_no_error (error);
  g_subprocess_wait_check_async (process, NULL, on_exited, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);

  gdk_display_sync (gdk_display_get_default ());
  driver_run_for (EVENT_GAP_MS);
}

G_GNUC_PRINTF (1, 2)
static void
xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  g_auto (GStrv) argv = NULL;
  va_list args;

  va_start (args, format);
  arguments = g_strdup_vprintf (format, args);
  va_end (args);

  command = g_strconcat ("xdotool ", arguments, NULL);
  argv = g_strsplit (command, " ", -1);
  spawn ((const char *const *) argv);
}

void
driver_init (int *argc, char ***argv)
{
  g_autoptr (GVariantDict) no_options = g_variant_dict_new (NULL);
  int status;

  g_test_init (argc, argv, NULL);
  if (!g_str_has_prefix (g_get_user_state_dir (), g_get_tmp_dir ()))
    g_error ("Run this through with-display, which keeps it away from your own drafts");

  application = G_APPLICATION (pb_application_new ());
  g_application_set_flags (application,
                           g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  g_signal_emit_by_name (application, "handle-local-options", no_options, &status);
  g_assert_cmpint (status, <, 0);
  g_assert_true (g_application_register (application, NULL, NULL));
}

static GtkWindow *
get_active_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_is_active (window) && gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

gboolean
driver_has_dialog (const char *type_name)
{
  return get_active_window () != NULL
         && g_str_equal (G_OBJECT_TYPE_NAME (get_active_window ()), type_name);
}

static gboolean
is_opening (void)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link != NULL;
       link = link->next)
    if (PB_IS_WINDOW (link->data) && pb_window_is_opening (link->data))
      return TRUE;
  return FALSE;
}

void
driver_start (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    g_application_open (application, &file, 1, "");
  else
    g_application_activate (application);

  driver_wait_for (get_active_window () != NULL && !is_opening ());
  driver_wait_for (driver_find ("PbInspector") == NULL || driver_find ("rules_form") != NULL);
  driver_run_for (4 * EVENT_GAP_MS);
}

void
driver_start_sample (const char *id)
{
  driver_start (NULL);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.open-sample", "s", id);
  driver_wait_for (driver_find ("rules_form") != NULL
                   && gtk_widget_get_width (driver_find ("rules_form")) > 0);
}

void
driver_finish (void)
{
  while (driver_count_windows () > 0)
    {
      PbDocument *document = driver_document ();

      if (document != NULL)
        g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
      gtk_window_destroy (GTK_WINDOW (driver_window ()));
      driver_wait_for (document == NULL);
    }
}

PbWindow *
driver_window (void)
{
  return PB_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
}

guint
driver_count_windows (void)
{
  return g_list_length (gtk_application_get_windows (GTK_APPLICATION (application)));
}

PbDocument *
driver_document (void)
{
  return pb_window_get_document (driver_window ());
}

PbLevel *
driver_level (void)
{
  return pb_document_get_level (driver_document ());
}

static GtkWidget *
find_below (GtkWidget *widget, Match matches, const char *wanted)
{
  GtkWidget *found = NULL;

  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;

  /* Popovers first, since they cover the rest. */
  for (int pass = 0; pass < 2; pass++)
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling (child))
      if (GTK_IS_POPOVER (child) == (pass == 0))
        found = find_below (child, matches, wanted);
  return found;
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0
         || g_str_equal (G_OBJECT_TYPE_NAME (widget), name);
}

static const char *
get_text (GtkWidget *widget)
{
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;
}

static gboolean
has_text (GtkWidget *widget, const char *text)
{
  return get_text (widget) != NULL && gtk_widget_get_width (widget) > 0
         && strstr (get_text (widget), text) != NULL;
}

GtkWidget *
driver_find (const char *name)
{
  return find_below (GTK_WIDGET (get_active_window ()), has_name, name);
}

GtkWidget *
driver_find_text (const char *text)
{
  return find_below (GTK_WIDGET (get_active_window ()), has_text, text);
}

static void
list_below (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (g_type_is_a (G_OBJECT_TYPE (widget), type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_below (child, type, found);
}

GPtrArray *
driver_list (GtkWidget *root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  list_below (root, type, found);
  return found;
}

GtkWidget *
driver_find_spin_button (const char *label)
{
  driver_wait_for (driver_find_text (label) != NULL);
  return find_below (gtk_widget_get_ancestor (driver_find_text (label), ADW_TYPE_ACTION_ROW),
                     has_name, "GtkSpinButton");
}

gboolean
driver_is_in_sight (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, scroller, &bounds) && bounds.size.width > 0
         && graphene_rect_contains_rect (
           &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (scroller),
                                (float) gtk_widget_get_height (scroller)),
           &bounds);
}

static const PbRun *
get_run (void)
{
  GtkWidget *view = driver_find ("PbPlayView");
  const PbRecording *recording = view != NULL ? pb_play_view_get_recording (PB_PLAY_VIEW (view))
                                              : NULL;

  return recording != NULL ? pb_recording_get_run (recording) : NULL;
}

const PbState *
driver_state (void)
{
  return get_run () != NULL ? pb_run_get_state (get_run ()) : NULL;
}

void
driver_settle (void)
{
  driver_wait_for (
    driver_state () != NULL
    && (driver_state ()->status != PB_STATUS_PLAYING || pb_run_takes_input (get_run (), 0)));
}

void
driver_keys (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key != NULL; key++)
    {
      xdotool ("key %s", *key);
      driver_wait_for (!is_opening ());
    }
}

void
driver_hold_key (const char *key)
{
  xdotool ("keydown %s", key);
}

void
driver_release_key (const char *key)
{
  xdotool ("keyup %s", key);
}

void
driver_type (const char *text)
{
  spawn ((const char *[]){ "xdotool", "type", "--", text, NULL });
}

static void
move_pointer (GtkWidget *widget, PbPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  graphene_point_t inside;
  PbPoint origin;

  g_assert_true (gtk_widget_compute_point (
    widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT ((float) point.x, (float) point.y), &inside));
  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  xdotool ("mousemove --window %lu %d %d", gdk_x11_surface_get_xid (surface),
           (int) (origin.x + inside.x), (int) (origin.y + inside.y));
}

static PbPoint
middle_of (GtkWidget *widget)
{
  g_assert_nonnull (widget);

  return (PbPoint){ gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };
}

void
driver_point_at (GtkWidget *widget)
{
  move_pointer (widget, middle_of (widget));
}

void
driver_click (GtkWidget *widget)
{
  driver_point_at (widget);
  /* In two halves: if GTK lays out between a press and a release that has already happened, it
   * finds the button up and drops the click. */
  xdotool ("mousedown 1");
  xdotool ("mouseup 1");
}

void
driver_double_click (GtkWidget *widget)
{
  driver_point_at (widget);
  xdotool ("click --repeat 2 --delay 60 1");
}

void
driver_click_text (const char *text)
{
  driver_wait_for (driver_find_text (text) != NULL);
  driver_run_for (EVENT_GAP_MS);
  driver_click (driver_find_text (text));
}

void
driver_drag (GtkWidget *from, GtkWidget *to)
{
  PbPoint start = middle_of (from);
  PbPoint end = middle_of (to);

  move_pointer (from, start);
  xdotool ("mousedown 1");
  /* A drag source waits a moment, and for some way, before it believes in a drag. */
  driver_run_for (4 * EVENT_GAP_MS);
  move_pointer (from, (PbPoint){ start.x + 12, start.y });
  move_pointer (from, (PbPoint){ start.x + 24, start.y });
  move_pointer (to, (PbPoint){ end.x + 4, end.y });
  move_pointer (to, end);
  xdotool ("mouseup 1");
}

void
driver_move_window (GtkWindow *window, int x, int y)
{
  xdotool ("windowmove %lu %d %d",
           gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))), x, y);
}

static void
move_to_cell (PbCell cell)
{
  GtkWidget *canvas = driver_find ("PbCanvas");

  g_assert_nonnull (canvas);
  move_pointer (canvas, pb_canvas_to_widget (PB_CANVAS (canvas), pb_cell_centre (cell)));
}

void
driver_point_at_cell (int col, int row)
{
  move_to_cell ((PbCell){ col, row });
}

void
driver_click_cell (int col, int row, int button)
{
  driver_point_at_cell (col, row);
  xdotool ("click %d", button);
}

void
driver_hold_cells (const char *cells)
{
  g_autoptr (JsonNode) list = test_json ("[%s]", cells);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < pb_json_length (list); i++)
    {
      PbReader cell = pb_reader_root (pb_json_at (list, i), &error);

      move_to_cell (pb_reader_cell (&cell, G_MAXINT));
      if (i == 0)
        xdotool ("mousedown 1");
    }
}

void
driver_release_pointer (void)
{
  xdotool ("mouseup 1");
}

void
driver_park_pointer (void)
{
  xdotool ("mousemove 0 0");
}

void
driver_drag_cells (const char *cells)
{
  driver_hold_cells (cells);
  driver_release_pointer ();
}

void
driver_choose_file (const char *path)
{
  driver_wait_for (driver_has_dialog ("GtkFileChooserDialog"));
  driver_run_for (10 * EVENT_GAP_MS);
  /* Pasted, since GTK 4.22's completion logs a critical when it is overtaken by typing. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), path);
  driver_keys ("ctrl+l ctrl+a ctrl+v");
  /* Completion may have put something behind it. */
  driver_keys ("shift+End Delete");
  driver_run_for (10 * EVENT_GAP_MS);
  driver_keys ("Return");
  driver_wait_for (get_active_window () != NULL ? !driver_has_dialog ("GtkFileChooserDialog")
                                                : driver_count_windows () == 0);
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

  driver_wait_for (driver_count_windows () == n_windows && driver_find ("PbCanvas") != NULL
                   && !pb_document_can_undo (driver_document ()));
  driver_run_for (4 * EVENT_GAP_MS);
  g_assert_cmpstr (pb_document_get_game (driver_document ())->id, ==, game_id);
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

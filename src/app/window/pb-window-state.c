#include "pb-window-state.h"

#include "pb-settings.h"

static void
store_size (GtkWindow *window)
{
  int width;
  int height;

  /* GTK keeps this at the size that the window has when it is not maximized. */
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (pb_settings_get (), "window-size", "(ii)", width, height);
}

/* As it happens: by the time that a window is unmapped, it has no state any more. */
static void
store_maximized (GtkWindow *window)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (window)))
    g_settings_set_boolean (pb_settings_get (), "window-maximized",
                            gtk_window_is_maximized (window));
}

void
pb_window_state_track (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (pb_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (pb_settings_get (), "window-maximized"))
    g_signal_connect (window, "map", G_CALLBACK (gtk_window_maximize), NULL);
  g_signal_connect (window, "unmap", G_CALLBACK (store_size), NULL);
  g_signal_connect (window, "notify::maximized", G_CALLBACK (store_maximized), NULL);
}

static void
store_pane (GtkPaned *paned, const char *key)
{
  int width = gtk_widget_get_allocated_width (gtk_paned_get_end_child (paned));
  gboolean is_set;

  g_object_get (paned, "position-set", &is_set, NULL);
  if (is_set && width > 0)
    g_settings_set_int (pb_settings_get (), key, width);
}

/* The position counts from the start, so it has to wait until the paned knows its own width. */
static void
restore_pane (GtkPaned *paned, GParamSpec *pspec, const char *key)
{
  int width = g_settings_get_int (pb_settings_get (), key);
  int least_width;
  int max_position;

  g_signal_handlers_disconnect_by_func (paned, restore_pane, (gpointer) key);
  if (width <= 0)
    return;

  g_object_get (paned, "max-position", &max_position, NULL);
  gtk_widget_measure (gtk_paned_get_end_child (paned), GTK_ORIENTATION_HORIZONTAL, -1, &least_width,
                      NULL, NULL, NULL);
  gtk_paned_set_position (paned, CLAMP (max_position - (width - least_width), 0, max_position));
}

void
pb_window_state_track_pane (GtkPaned *paned, const char *key)
{
  g_signal_connect (paned, "notify::max-position", G_CALLBACK (restore_pane), (gpointer) key);
  g_signal_connect (paned, "unmap", G_CALLBACK (store_pane), (gpointer) key);
}

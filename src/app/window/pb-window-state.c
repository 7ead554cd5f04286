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

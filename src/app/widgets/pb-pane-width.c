#include "pb-pane-width.h"

#include "pb-settings.h"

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
pb_pane_width_track (GtkPaned *paned, const char *key)
{
  g_signal_connect (paned, "notify::max-position", G_CALLBACK (restore_pane), (gpointer) key);
  g_signal_connect (paned, "unmap", G_CALLBACK (store_pane), (gpointer) key);
}

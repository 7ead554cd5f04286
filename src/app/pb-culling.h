/* GTK draws what has been scrolled out of sight, such as a list's 200 spare rows, and leaves it to
 * the clip to hide it. With the Cairo renderer, every frame of the window pays for that. */

#pragma once

#include <gtk/gtk.h>

/* A snapshot function for a widget that paints nothing but its children. It leaves out what their
 * scrolled windows hide. */
void pb_snapshot_culled (GtkWidget *widget, GtkSnapshot *snapshot);

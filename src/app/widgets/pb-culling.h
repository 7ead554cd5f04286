/* Snapshot functions that keep what has not changed, or is out of sight, from being painted. Each
 * is for a widget that paints nothing but its children. */

#pragma once

#include <gtk/gtk.h>

/* GTK draws what has been scrolled out of sight, such as a list's 200 spare rows, and leaves it to
 * the clip to hide it. With the Cairo renderer, every frame of the window pays for that. This
 * leaves out what the children's scrolled windows hide. */
void pb_snapshot_culled (GtkWidget *widget, GtkSnapshot *snapshot);

/* When the changes of a frame come to more than 30 rectangles, GTK paints the whole window. This
 * makes any number of changes within @widget count as one. */
void pb_snapshot_as_one (GtkWidget *widget, GtkSnapshot *snapshot);

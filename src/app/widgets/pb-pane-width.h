/* The width of a side pane, from one window to the next. */

#pragma once

#include <gtk/gtk.h>

/* Gives the end child of @paned the width in the setting @key, which is a static string, and stores
 * its own there when it goes. */
void pb_pane_width_track (GtkPaned *paned, const char *key);

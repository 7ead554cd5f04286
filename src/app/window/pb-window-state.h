/* What a window takes over from the one that was closed last. */

#pragma once

#include <gtk/gtk.h>

/* Gives @window the stored size, and stores its own when it goes. */
void pb_window_state_track (GtkWindow *window);

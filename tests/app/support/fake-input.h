/* Pointer and key events through the XTest extension, which takes no process for each.
 *
 * The last events are kept in a log, which is printed if the process crashes or hangs.
 */

#pragma once

#include "pb-draw.h"

#include <gtk/gtk.h>

/* Call once GTK runs. */
void fake_input_init (void);
/* Begins a line of the log. A process that begins none for minutes counts as hung. */
void fake_input_log (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The line that comes first when the log is printed. */
void fake_input_set_heading (const char *heading);

/* Where @point of @widget is on the screen. */
PbPoint fake_input_locate (GtkWidget *widget, PbPoint point);
/* Moves @window to the corner of the screen, if it reaches beyond an edge. */
void fake_input_keep_on_screen (GtkWindow *window);

/* Each of these adds itself to the log's line, and none runs the main loop. */

void fake_input_move (PbPoint on_screen);
/* 4 to 7 are the wheel. */
void fake_input_button (guint button, gboolean is_down);
/* @keys are names of keys, as in "Control_L+z". One that stays down soon repeats. */
void fake_input_keys (const char *keys, gboolean is_down);

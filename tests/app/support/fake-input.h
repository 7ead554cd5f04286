/* Pointer and key events through the XTest extension, for whichever program has the display.
 *
 * The last events are kept in a log, which can be printed if the process crashes or hangs.
 */

#pragma once

#include "pb-draw.h"

/* Events may be held back until fake_input_sync(). None of these runs the main loop. */

void fake_input_move (PbPoint on_screen);
/* 4 to 7 are the wheel. */
void fake_input_button (guint button, gboolean is_down);
/* @keys are pressed together, as in "ctrl+shift+z". Each is "ctrl", "shift", "alt", the name of an
 * X keysym, or a key code of two digits. Shift is added where the layout needs it. */
void fake_input_keys (const char *keys, gboolean is_down);
/* Presses and releases each of @keys, which are split by spaces: "ctrl+z Return". */
void fake_input_tap (const char *keys);
/* @text is ASCII, with "\r" for Enter. */
void fake_input_type (const char *text);
void fake_input_move_window (gulong xid, int x, int y);

/* Returns when the X server has passed the events on, and the window manager has answered all that
 * it was asked before. */
void fake_input_sync (void);

void fake_input_set_repeat (guint delay_ms, guint interval_ms);

/* From now on, a crash or a hang prints the log. */
void fake_input_print_log_on_failure (void);
/* Begins a line of the log. A process that begins none for minutes counts as hung. */
void fake_input_log (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The line that comes first when the log is printed. */
void fake_input_set_heading (const char *heading);

/* Pasting whole levels, for the widgets that handle Ctrl+V themselves. */

#pragma once

#include <gtk/gtk.h>

/* Takes the files on the clipboard as if they were dropped on the window of @widget. Returns FALSE
 * if there are none. */
gboolean pb_paste_files (GtkWidget *widget);
/* Adds the levels in @text, which may be in any format, once they are read. If it holds none, a
 * toast shows @complaint; if that is NULL, the editor is asked to paste cells instead. */
void pb_paste_levels (GtkWidget *widget, const char *text, const char *complaint);

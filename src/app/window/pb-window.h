/* A window shows the welcome page until it has a document, and then that document for good. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_WINDOW (pb_window_get_type ())
G_DECLARE_FINAL_TYPE (PbWindow, pb_window, PB, WINDOW, AdwApplicationWindow)

PbWindow *pb_window_new (GtkApplication *application);
/* Shows the welcome page, unless there is a document. A new window is blank until it has either. */
void pb_window_welcome (PbWindow *self);

/* NULL on the welcome page. */
PbDocument *pb_window_get_document (PbWindow *self);
/* Whether the document is modified, or is still being saved. */
gboolean pb_window_has_unsaved_work (PbWindow *self);
/* Waits for a save, and asks about the document's changes. If the window then closes, "app.quit" is
 * activated again. */
void pb_window_close_and_quit (PbWindow *self);
/* Shows @file here, in a new window if this one is taken, or in the window that has it already. */
void pb_window_open_file (PbWindow *self, GFile *file);
/* The same for several. Those that are no packs become one untitled pack for each game. */
void pb_window_open_files (PbWindow *self, GFile *const *files, guint n_files);
/* Files are read on another thread, so both return before anything is shown. */
gboolean pb_window_is_opening (PbWindow *self);

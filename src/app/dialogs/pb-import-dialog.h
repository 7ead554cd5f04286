/* Shows a file whose layout can be read in several ways, and asks which is meant. */

#pragma once

#include <adwaita.h>
#include <json-glib/json-glib.h>

#define PB_TYPE_IMPORT_DIALOG (pb_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbImportDialog, pb_import_dialog, PB, IMPORT_DIALOG, AdwWindow)

/* @text is a PbImport.preview_text. The dialog emits "accepted", or "set-up" if the designer
 * wants a format of their own instead, unless it is cancelled. */
PbImportDialog *pb_import_dialog_new (GtkWindow *parent, const char *text);
/* The options that differ from the layout's own, for pb_import_paths(). */
JsonNode *pb_import_dialog_get_options (PbImportDialog *self);

/* Asks where to export and in which format, and says what stands in the way and what would be lost.
 */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_EXPORT_DIALOG (pb_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbExportDialog, pb_export_dialog, PB, EXPORT_DIALOG, AdwWindow)

/* Offers @format first, or with NULL the pack. */
void pb_export_dialog_present (GtkWindow *parent, PbDocument *document, const PbFormat *format);
/* Repeats the last export. The dialog appears only if there was none, if something blocks it,
 * or to show the progress of a slow one. */
void pb_export_again (GtkWindow *parent, PbDocument *document);

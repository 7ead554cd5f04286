/* Tunes levels to their targets, and shows each before and after until the designer applies them.
 */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_TUNE_DIALOG (pb_tune_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbTuneDialog, pb_tune_dialog, PB, TUNE_DIALOG, AdwWindow)

/* For the levels at @indices, a rising GArray of guint, over the window of @parent. If none of them
 * can be tuned, it only says so. */
void pb_tune_dialog_present (GtkWidget *parent, PbDocument *document, const GArray *indices);

/* "Set Up Format": makes an adapter of example files and the designer's answers. */

#pragma once

#include "pb-setup-job.h"

#include <adwaita.h>

#define PB_TYPE_SETUP_DIALOG (pb_setup_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbSetupDialog, pb_setup_dialog, PB, SETUP_DIALOG, AdwWindow)

/* One of @paths and @text is NULL. The dialog emits "saved" with the PbAdapterFile, unless it is
 * cancelled. */
PbSetupDialog *pb_setup_dialog_new (GtkWindow *parent, const char *const *paths, const char *text);
/* The same for changing the answers of one of the user's formats, whose set-up is kept. */
PbSetupDialog *pb_setup_dialog_new_revision (GtkWindow *parent, const PbFormat *format);

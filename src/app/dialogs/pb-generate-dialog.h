/* A game's generator: its settings, a preview that follows them, and a button to add the levels. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_GENERATE_DIALOG (pb_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbGenerateDialog, pb_generate_dialog, PB, GENERATE_DIALOG, AdwWindow)

/* The dialog hides when it is closed, so it keeps its settings while @parent lives. */
PbGenerateDialog *pb_generate_dialog_new (GtkWindow *parent, PbDocument *document);

/* Gives levels names, and by choice ids, from patterns. It shows the outcome beforehand. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_RENUMBER_DIALOG (pb_renumber_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbRenumberDialog, pb_renumber_dialog, PB, RENUMBER_DIALOG, AdwWindow)

/* @indices has those of the levels as guint, rising, and at least one. */
void pb_renumber_dialog_present (GtkWindow *parent, PbDocument *document, GArray *indices);

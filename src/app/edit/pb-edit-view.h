/* Edit: the canvas with its tools, the verdict line and the inspector. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_EDIT_VIEW (pb_edit_view_get_type ())
G_DECLARE_FINAL_TYPE (PbEditView, pb_edit_view, PB, EDIT_VIEW, AdwBin)

/* Call once. */
void pb_edit_view_set_document (PbEditView *self, PbDocument *document);
/* The PbEvents of the last run of the current level, shown until the level changes. */
void pb_edit_view_set_trail (PbEditView *self, const GArray *events);
void pb_edit_view_focus_name (PbEditView *self);

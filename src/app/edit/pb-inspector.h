/* The panel beside the canvas: palette, selection, rules, details, tests and problems. */

#pragma once

#include "pb-document.h"
#include "pb-edit-session.h"
#include "pb-target-watch.h"

#include <adwaita.h>

#define PB_TYPE_INSPECTOR (pb_inspector_get_type ())
G_DECLARE_FINAL_TYPE (PbInspector, pb_inspector, PB, INSPECTOR, AdwBin)

/* Call once. */
void pb_inspector_set_document (PbInspector *self, PbDocument *document, PbTargetWatch *target);
/* @items are items of the document's current level. */
void pb_inspector_set_selection (PbInspector *self, const GArray *items);
void pb_inspector_focus_name (PbInspector *self);
/* Shows what is in hand. */
void pb_inspector_set_options (PbInspector *self, const PbToolOptions *options);

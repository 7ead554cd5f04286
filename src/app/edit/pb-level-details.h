/* The current level's name, id, tags, target and notes, and the pack's name. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_LEVEL_DETAILS (pb_level_details_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelDetails, pb_level_details, PB, LEVEL_DETAILS, AdwBin)

/* Call once. */
void pb_level_details_set_document (PbLevelDetails *self, PbDocument *document);
void pb_level_details_focus_name (PbLevelDetails *self);

/* The sidebar: a document's levels, a search, and the "levels." actions that change the list. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_LEVEL_LIST (pb_level_list_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelList, pb_level_list, PB, LEVEL_LIST, AdwBin)

/* Call once. */
void pb_level_list_set_document (PbLevelList *self, PbDocument *document);

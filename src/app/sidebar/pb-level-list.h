/* The sidebar: a document's levels, a search, and the "levels." actions that add to the list. */

#pragma once

#include "pb-level-browser.h"

#define PB_TYPE_LEVEL_LIST (pb_level_list_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelList, pb_level_list, PB, LEVEL_LIST, PbLevelBrowser)

/* Call once. */
void pb_level_list_set_document (PbLevelList *self, PbDocument *document);

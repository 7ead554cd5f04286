/* A document's levels by their parameters and results. */

#pragma once

#include "pb-level-browser.h"
#include "pb-pack-column.h"

#define PB_TYPE_PACK_TABLE (pb_pack_table_get_type ())
G_DECLARE_FINAL_TYPE (PbPackTable, pb_pack_table, PB, PACK_TABLE, PbLevelBrowser)

/* Call once. */
void pb_pack_table_set_document (PbPackTable *self, PbDocument *document);
/* Takes @survey, and shows its document with a column for each of @numbers. With NULL for both the
 * table is emptied, and costs nothing until it is shown again. */
void pb_pack_table_show (PbPackTable *self, PbPackSurvey *survey, const GPtrArray *numbers);

/* Selects the level at @index of the pack alone, and scrolls to it. */
void pb_pack_table_select (PbPackTable *self, guint index);
/* Shows edits of the levels that the last survey was of. What compares levels waits for the next.
 */
void pb_pack_table_update (PbPackTable *self);

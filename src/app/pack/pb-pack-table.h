/* A document's levels by their parameters and results. It emits "selection-changed". */

#pragma once

#include "pb-pack-column.h"

#include <adwaita.h>

#define PB_TYPE_PACK_TABLE (pb_pack_table_get_type ())
G_DECLARE_FINAL_TYPE (PbPackTable, pb_pack_table, PB, PACK_TABLE, AdwBin)

/* Takes @survey, and shows its document with a column for each of @numbers. With NULL for both the
 * table is emptied, and costs nothing until it is shown again. */
void pb_pack_table_show (PbPackTable *self, PbPackSurvey *survey, const GPtrArray *numbers);

/* The pack indices of the selected levels in the pack's order, as a GArray of guint. */
GArray *pb_pack_table_list_selected (PbPackTable *self);
/* Selects the level at @index of the pack alone, and scrolls to it. */
void pb_pack_table_select (PbPackTable *self, guint index);
/* Shows edits of the levels that the last survey was of. What compares levels waits for the next.
 */
void pb_pack_table_update (PbPackTable *self);
/* Selects the row of the document's current level, and gives it the focus. */
gboolean pb_pack_table_focus_current (PbPackTable *self);

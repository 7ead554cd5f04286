/* A cell of the pack table. A double click edits it in place, or else opens its level. */

#pragma once

#include "pb-pack-column.h"

#include <gtk/gtk.h>

#define PB_TYPE_PACK_CELL (pb_pack_cell_get_type ())
G_DECLARE_FINAL_TYPE (PbPackCell, pb_pack_cell, PB, PACK_CELL, GtkBox)

/* The cell does not keep @document alive. */
PbPackCell *pb_pack_cell_new (PbDocument *document, PbPackColumn column);

/* Edits the first cell of the table's @row that can be edited. Tab then leads to the next. */
gboolean pb_pack_cell_edit_row (GtkWidget *row);

/* @item may be NULL. */
void pb_pack_cell_set_item (PbPackCell *self, PbLevelItem *item);
void pb_pack_cell_update (PbPackCell *self, const PbPackSurvey *survey);
/* Call it before an update with a new survey, which can change what depends on other levels. */
void pb_pack_cell_forget_survey (PbPackCell *self);
/* What is typed into a cell counts only when it is finished. This finishes it, if the focus of the
 * window around @widget is in a cell. */
void pb_pack_cell_finish_typing (GtkWidget *widget);
gboolean pb_pack_cell_is_editing (PbPackCell *self);
/* Gives the focus to the cell's row, if that shows @item. */
gboolean pb_pack_cell_focus_row (PbPackCell *self, PbLevelItem *item);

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
PbLevelItem *pb_pack_cell_get_row_item (GtkWidget *row);

/* @item may be NULL. */
void pb_pack_cell_set_item (PbPackCell *self, PbLevelItem *item);
/* Returns the text if it is new, and otherwise NULL. The cell does not grow with it. */
const char *pb_pack_cell_update (PbPackCell *self, const PbPackSurvey *survey);
void pb_pack_cell_set_text_width (PbPackCell *self, int width);
/* Call it before an update with a new survey, which can change what depends on other levels. */
void pb_pack_cell_forget_survey (PbPackCell *self);
/* Whether a cell is being typed into, in the window around @widget. */
gboolean pb_pack_cell_is_typing (GtkWidget *widget);
/* What is typed into a cell counts only when it is finished. This finishes it. */
void pb_pack_cell_finish_typing (GtkWidget *widget);

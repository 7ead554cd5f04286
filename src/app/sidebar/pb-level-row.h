/* A level in the list: its position, thumbnail, name and verdict mark. */

#pragma once

#include "pb-document.h"

#include <gtk/gtk.h>

#define PB_TYPE_LEVEL_ROW (pb_level_row_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelRow, pb_level_row, PB, LEVEL_ROW, GtkBox)

/* The row does not keep @document alive. */
GtkWidget *pb_level_row_new (PbDocument *document);

PbLevelItem *pb_level_row_get_item (PbLevelRow *self);
/* @item may be NULL. */
void pb_level_row_set_item (PbLevelRow *self, PbLevelItem *item);

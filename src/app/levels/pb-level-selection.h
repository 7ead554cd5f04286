/* A document's selection as a GtkSelectionModel, for a list that shows some of its levels in any
 * order. Choosing rows there leaves no hidden level selected. */

#pragma once

#include "pb-document.h"

#include <gtk/gtk.h>

#define PB_TYPE_LEVEL_SELECTION (pb_level_selection_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelSelection, pb_level_selection, PB, LEVEL_SELECTION, GObject)

/* @rows has PbLevelItems of @document. */
PbLevelSelection *pb_level_selection_new (PbDocument *document, GListModel *rows);

/* The pack indices of the selected rows, rising, as a GArray of guint. */
GArray *pb_level_selection_list (PbLevelSelection *self);
/* The pack index of the level in @row. */
guint pb_level_selection_get_index (PbLevelSelection *self, guint row);
/* The row of the current level, or GTK_INVALID_LIST_POSITION. */
guint pb_level_selection_find_current (PbLevelSelection *self);
gboolean pb_level_selection_is_in_pack_order (PbLevelSelection *self);

/* Whether the document is changing because rows were just chosen in this list. */
gboolean pb_level_selection_is_choosing (PbLevelSelection *self);
/* Makes @row the one from which Shift selects in @list, and leaves the selection as it is. */
void pb_level_selection_set_anchor (PbLevelSelection *self, GtkWidget *list, guint row);

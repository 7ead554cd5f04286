#pragma once

#include "pb-level-browser.h"
#include "pb-level-selection.h"

typedef struct
{
  PbDocument *document;
  PbLevelSelection *selection;
  GtkWidget *list;
  GtkPopover *menu;
  PbLevelItem *followed; /* the current level when it was last scrolled to; only compared */
  guint followed_index;
  double offset; /* how far the list was scrolled when that level moved */

  PbLevelItem *dragged;  /* the level that was taken hold of here */
  GtkWidget *marked_row; /* weak: it shows where a drop would go */
} PbLevelBrowserPrivate;

PbLevelBrowserPrivate *pb_level_browser_get_private (PbLevelBrowser *self);

/* The row at a point of the list, or NULL. */
GtkWidget *pb_level_browser_pick_row (PbLevelBrowser *self, double x, double y);
/* Selects the level of @row alone, unless it is selected. */
void pb_level_browser_take_row (PbLevelBrowser *self, GtkWidget *row);

/* pb-level-browser-actions.c */

void pb_level_browser_class_install_actions (GtkWidgetClass *widget_class);
void pb_level_browser_update_actions (PbLevelBrowser *self);
/* Whether "above" and "below" mean in the list what they do in the pack. If not, a toast says so.
 */
gboolean pb_level_browser_check_order (PbLevelBrowser *self);
/* Moves the selected levels, as a block, in front of the level at @index or to the end. */
void pb_level_browser_move_before (PbLevelBrowser *self, guint index);

/* pb-level-browser-drag.c */

void pb_level_browser_allow_dragging (PbLevelBrowser *self);

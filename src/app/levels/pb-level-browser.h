/* What the sidebar and the pack's table share: a list of levels that shows the document's
 * selection, lets it be dragged, and has the menu and the "levels." actions that work on it.
 *
 * Those act only on the selected levels that the list shows.
 */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_LEVEL_BROWSER (pb_level_browser_get_type ())
G_DECLARE_DERIVABLE_TYPE (PbLevelBrowser, pb_level_browser, PB, LEVEL_BROWSER, AdwBin)

struct _PbLevelBrowserClass
{
  AdwBinClass parent_class;

  /* The level in @row, which is a child of the list. */
  PbLevelItem *(*get_row_item) (GtkWidget *row);
  /* Optional: levels are about to be moved, so the rows should be in the pack's order. */
  void (*unsort) (PbLevelBrowser *self);
};

/* Call once. @rows has the PbLevelItems that @list, a GtkListView inside this widget, is to show.
 * Returns the model to give it, which the browser owns. */
GtkSelectionModel *pb_level_browser_set_up (PbLevelBrowser *self,
                                            PbDocument *document,
                                            GtkWidget *list,
                                            GListModel *rows);

GMenuModel *pb_level_browser_get_menu (PbLevelBrowser *self);
/* Both fail if the list does not show the current level. */
gboolean pb_level_browser_scroll_to_current (PbLevelBrowser *self);
gboolean pb_level_browser_focus_current (PbLevelBrowser *self);

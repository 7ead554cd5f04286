/* Dragging the selected levels: within a pack they move, and into another they are copied. What is
 * dragged is a GListStore of PbLevelItem. */

#include "pb-level-browser-private.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define ICON_SIZE 36

typedef enum
{
  SIDE_NONE,
  SIDE_BEFORE,
  SIDE_AFTER,
} Side;

static GdkContentProvider *
on_prepare (PbLevelBrowser *self, double x, double y)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  GtkWidget *row = pb_level_browser_pick_row (self, x, y);
  g_autoptr (GListStore) items = g_list_store_new (PB_TYPE_LEVEL_ITEM);
  g_autoptr (GArray) indices = NULL;

  if (row == NULL)
    return NULL;

  g_set_object (&priv->dragged, PB_LEVEL_BROWSER_GET_CLASS (self)->get_row_item (row));
  pb_level_browser_take_row (self, row);
  indices = pb_level_selection_list (priv->selection);
  for (guint i = 0; i < indices->len; i++)
    g_list_store_append (
      items, pb_document_get_item_at (priv->document, g_array_index (indices, guint, i)));
  return gdk_content_provider_new_typed (G_TYPE_LIST_STORE, items);
}

static void
on_begin (PbLevelBrowser *self, GdkDrag *drag)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  g_autoptr (GArray) indices = pb_level_selection_list (priv->selection);
  PbLevel *level = pb_level_item_get_level (priv->dragged);
  g_autofree char *count = g_strdup_printf (ngettext ("%u level", "%u levels", indices->len),
                                            indices->len);
  GtkWidget *icon = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *thumbnail = g_object_new (PB_TYPE_THUMBNAIL, "width-request", ICON_SIZE,
                                       "height-request", ICON_SIZE, NULL);

  pb_thumbnail_set_level (PB_THUMBNAIL (thumbnail), level);
  gtk_widget_add_css_class (icon, "dragged-levels");
  gtk_box_append (GTK_BOX (icon), thumbnail);
  gtk_box_append (GTK_BOX (icon),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                indices->len > 1 ? count : pb_level_get_title (level), "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL));
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), icon);
}

static void
on_end (PbLevelBrowser *self)
{
  g_clear_object (&pb_level_browser_get_private (self)->dragged);
}

/* The pack index of the level in @row, which may be NULL; or -1. */
static int
get_index (PbLevelBrowser *self, GtkWidget *row)
{
  return row != NULL ? pb_document_find_item (pb_level_browser_get_private (self)->document,
                                              PB_LEVEL_BROWSER_GET_CLASS (self)->get_row_item (row))
                     : -1;
}

/* Levels go past the row that they are dropped on, and those of another pack in front of it. */
static Side
find_side (PbLevelBrowser *self, GtkWidget *row)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  int index = get_index (self, row);

  if (index < 0)
    return SIDE_NONE;
  if (priv->dragged == NULL)
    return SIDE_BEFORE;
  if (pb_document_is_selected (priv->document, pb_document_get_item_at (priv->document, index)))
    return SIDE_NONE;
  return index < pb_document_find_item (priv->document, priv->dragged) ? SIDE_BEFORE : SIDE_AFTER;
}

static void
mark_row (GtkWidget *row, Side side)
{
  pb_widget_toggle_class (row, "drop-before", side == SIDE_BEFORE);
  pb_widget_toggle_class (row, "drop-after", side == SIDE_AFTER);
}

static void
on_leave (PbLevelBrowser *self)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);

  if (priv->marked_row != NULL)
    mark_row (priv->marked_row, SIDE_NONE);
  g_clear_weak_pointer (&priv->marked_row);
}

static GdkDragAction
on_motion (PbLevelBrowser *self, double x, double y)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  GtkWidget *row = pb_level_browser_pick_row (self, x, y);

  if (row != priv->marked_row)
    {
      on_leave (self);
      g_set_weak_pointer (&priv->marked_row, row);
      if (row != NULL && pb_level_selection_is_in_pack_order (priv->selection))
        mark_row (row, find_side (self, row));
    }
  return priv->dragged != NULL ? GDK_ACTION_MOVE : GDK_ACTION_COPY;
}

static void
insert_copies (PbLevelBrowser *self, GListModel *items, guint index)
{
  PbDocument *document = pb_level_browser_get_private (self)->document;
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (PbLevelItem) item = g_list_model_get_item (items, i);

      g_ptr_array_add (levels, pb_level_item_get_level (item));
    }

  if (pb_document_insert (document, index, (PbLevel *const *) levels->pdata, levels->len, &error))
    pb_document_select_from_current (document, levels->len);
  else
    pb_show_toast (GTK_WIDGET (self), FALSE, "%s", error->message);
}

static gboolean
on_drop (PbLevelBrowser *self, const GValue *value, double x, double y)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  GtkWidget *row = pb_level_browser_pick_row (self, x, y);
  int index = get_index (self, row);
  Side side = find_side (self, row);

  on_leave (self);
  if (priv->dragged == NULL)
    insert_copies (self, g_value_get_object (value),
                   index >= 0 ? (guint) index : pb_document_get_length (priv->document));
  else if (side != SIDE_NONE && pb_level_browser_check_order (self))
    pb_level_browser_move_before (self, index + (side == SIDE_AFTER));
  return TRUE;
}

void
pb_level_browser_allow_dragging (PbLevelBrowser *self)
{
  GtkWidget *list = pb_level_browser_get_private (self)->list;
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_LIST_STORE,
                                               GDK_ACTION_COPY | GDK_ACTION_MOVE);

  gtk_drag_source_set_actions (source, GDK_ACTION_COPY | GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_prepare), self);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (on_begin), self);
  /* A drag can outlast its window. */
  g_signal_connect_object (source, "drag-end", G_CALLBACK (on_end), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (list, GTK_EVENT_CONTROLLER (source));

  g_signal_connect_swapped (target, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (list, GTK_EVENT_CONTROLLER (target));
}

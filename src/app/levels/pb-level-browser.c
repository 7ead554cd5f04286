#include "pb-level-browser-private.h"
#include "pb-widgets.h"

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PbLevelBrowser, pb_level_browser, ADW_TYPE_BIN)

PbLevelBrowserPrivate *
pb_level_browser_get_private (PbLevelBrowser *self)
{
  return pb_level_browser_get_instance_private (self);
}

GtkWidget *
pb_level_browser_pick_row (PbLevelBrowser *self, double x, double y)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  GtkWidget *row = gtk_widget_pick (priv->list, x, y, GTK_PICK_DEFAULT);

  while (row != NULL && gtk_widget_get_parent (row) != priv->list)
    row = gtk_widget_get_parent (row);
  return row;
}

void
pb_level_browser_take_row (PbLevelBrowser *self, GtkWidget *row)
{
  PbDocument *document = pb_level_browser_get_private (self)->document;
  PbLevelItem *item = PB_LEVEL_BROWSER_GET_CLASS (self)->get_row_item (row);

  if (!pb_document_is_selected (document, item))
    pb_document_set_index (document, pb_document_find_item (document, item));
}

/* The current level */

gboolean
pb_level_browser_scroll_to_current (PbLevelBrowser *self)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  guint row = pb_level_selection_find_current (priv->selection);

  if (row == GTK_INVALID_LIST_POSITION)
    return FALSE;

  gtk_widget_activate_action (priv->list, "list.scroll-to-item", "u", row);
  pb_level_selection_set_anchor (priv->selection, priv->list, row);
  return TRUE;
}

static gboolean
focus_current_row (PbLevelBrowser *self)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);

  for (GtkWidget *row = gtk_widget_get_first_child (priv->list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (PB_LEVEL_BROWSER_GET_CLASS (self)->get_row_item (row)
        == pb_document_get_item (priv->document))
      return gtk_widget_grab_focus (row);
  return FALSE;
}

gboolean
pb_level_browser_focus_current (PbLevelBrowser *self)
{
  return pb_level_browser_scroll_to_current (self) && focus_current_row (self);
}

static GtkAdjustment *
get_adjustment (PbLevelBrowser *self)
{
  return gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (pb_level_browser_get_private (self)->list));
}

static void
on_laid_out (PbLevelBrowser *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_laid_out, self);
  gtk_adjustment_set_value (get_adjustment (self), pb_level_browser_get_private (self)->offset);
  pb_level_browser_scroll_to_current (self);
}

/* Rows that have moved have no height until they are laid out, so GTK scrolls past them. */
static void
hold_still (PbLevelBrowser *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  pb_level_browser_get_private (self)->offset = gtk_adjustment_get_value (get_adjustment (self));
  g_signal_connect_object (clock, "layout", G_CALLBACK (on_laid_out), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* GTK leaves the focus in its place when a level moves away from there. */
static void
follow_current (PbLevelBrowser *self)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  gboolean has_focus = gtk_widget_get_focus_child (priv->list) != NULL;

  if (priv->followed == pb_document_get_item (priv->document)
      && priv->followed_index == pb_document_get_index (priv->document))
    return;

  if (priv->followed == pb_document_get_item (priv->document)
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    hold_still (self);

  priv->followed = pb_document_get_item (priv->document);
  priv->followed_index = pb_document_get_index (priv->document);
  if (!pb_level_selection_is_choosing (priv->selection) && pb_level_browser_scroll_to_current (self)
      && has_focus)
    focus_current_row (self);
}

/* The menu */

static void
show_menu_at (PbLevelBrowser *self, double x, double y)
{
  GtkPopover *menu = pb_level_browser_get_private (self)->menu;

  gtk_popover_set_pointing_to (menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (menu);
}

static gboolean
refocus (gpointer data)
{
  GtkRoot *root = gtk_widget_get_root (data);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* Unless the action has taken the focus elsewhere, as Rename does. */
  if (root != NULL
      && (focus == NULL || !gtk_widget_get_mapped (focus) || gtk_widget_is_ancestor (focus, data)))
    focus_current_row (data);
  return G_SOURCE_REMOVE;
}

/* GTK would pass the focus to the first widget. An item's action comes after this, and may make
 * another level the current one. */
static void
on_menu_closed (PbLevelBrowser *self)
{
  focus_current_row (self);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, refocus, g_object_ref (self), g_object_unref);
}

static void
on_secondary_click (PbLevelBrowser *self, int n_press, double x, double y, GtkGesture *gesture)
{
  GtkWidget *list = pb_level_browser_get_private (self)->list;
  GtkWidget *picked = gtk_widget_pick (list, x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = pb_level_browser_pick_row (self, x, y);
  graphene_point_t point;

  /* A cell that is being typed into has a menu of its own. */
  if (picked == NULL || GTK_IS_EDITABLE (picked)
      || !gtk_widget_compute_point (list, GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT ((float) x, (float) y), &point))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  pb_widget_end_press (picked);
  if (row != NULL)
    pb_level_browser_take_row (self, row);
  show_menu_at (self, point.x, point.y);
}

static void
on_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbLevelBrowser *self = PB_LEVEL_BROWSER (widget);
  GtkWidget *row = gtk_widget_get_focus_child (pb_level_browser_get_private (self)->list);
  graphene_rect_t bounds;

  /* The focused row may be wider than the list, or have been scrolled out of sight. */
  if (row != NULL && gtk_widget_compute_bounds (row, widget, &bounds))
    show_menu_at (
      self, gtk_widget_get_width (widget) / 2.0,
      CLAMP (bounds.origin.y + bounds.size.height / 2, 0, (float) gtk_widget_get_height (widget)));
}

GMenuModel *
pb_level_browser_get_menu (PbLevelBrowser *self)
{
  return gtk_popover_menu_get_menu_model (
    GTK_POPOVER_MENU (pb_level_browser_get_private (self)->menu));
}

static void
pb_level_browser_dispose (GObject *object)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (PB_LEVEL_BROWSER (object));

  if (priv->menu != NULL)
    {
      g_signal_handlers_disconnect_by_data (priv->menu, object);
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&priv->menu)));
    }
  if (priv->document != NULL)
    {
      g_signal_handlers_disconnect_by_data (priv->document, object);
      g_signal_handlers_disconnect_by_data (priv->selection, object);
    }
  g_clear_weak_pointer (&priv->marked_row);
  g_clear_object (&priv->dragged);
  g_clear_object (&priv->selection);
  g_clear_object (&priv->document);

  G_OBJECT_CLASS (pb_level_browser_parent_class)->dispose (object);
}

static void
pb_level_browser_class_init (PbLevelBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_level_browser_dispose;

  pb_level_browser_class_install_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "levels.menu", NULL, on_menu);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "levels.menu",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "levels.menu", NULL);
}

static void
pb_level_browser_init (PbLevelBrowser *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (PB_RESOURCE ("pb-level-menu.ui"));
  GtkPopover *menu = GTK_POPOVER (gtk_builder_get_object (builder, "popover"));
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_CAPTURE);

  pb_level_browser_get_private (self)->menu = menu;
  gtk_widget_set_parent (GTK_WIDGET (menu), GTK_WIDGET (self));
  g_signal_connect_object (menu, "closed", G_CALLBACK (on_menu_closed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  pb_shortcuts_add (shortcuts, "<Alt>Up", "levels.move-up");
  pb_shortcuts_add (shortcuts, "<Alt>Down", "levels.move-down");
  pb_shortcuts_add (shortcuts, "<Control><Shift>m", "levels.move-to");
  pb_shortcuts_add (shortcuts, "<Shift>F2", "levels.renumber");
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

GtkSelectionModel *
pb_level_browser_set_up (PbLevelBrowser *self,
                         PbDocument *document,
                         GtkWidget *list,
                         GListModel *rows)
{
  PbLevelBrowserPrivate *priv = pb_level_browser_get_private (self);
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  priv->document = g_object_ref (document);
  priv->selection = pb_level_selection_new (document, rows);
  priv->list = list;
  priv->followed = pb_document_get_item (document);
  priv->followed_index = pb_document_get_index (document);

  gtk_widget_add_css_class (list, "level-rows");
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_secondary_click), self);
  gtk_widget_add_controller (list, click);
  pb_level_browser_allow_dragging (self);

  /* After the handlers that filter and sort the rows. */
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_current), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_after (self, "map", G_CALLBACK (pb_level_browser_scroll_to_current), NULL);
  g_signal_connect_swapped (priv->selection, "selection-changed",
                            G_CALLBACK (pb_level_browser_update_actions), self);
  g_signal_connect_swapped (priv->selection, "items-changed",
                            G_CALLBACK (pb_level_browser_update_actions), self);
  pb_level_browser_update_actions (self);
  return GTK_SELECTION_MODEL (priv->selection);
}

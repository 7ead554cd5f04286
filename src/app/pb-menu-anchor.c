#include "pb-menu-anchor.h"

#include <gtk/gtk.h>

static void
on_hide (GtkPopover *popover)
{
  g_signal_handlers_disconnect_by_func (popover, on_hide, NULL);
  gtk_popover_set_pointing_to (popover, NULL);
}

static void
move_anchor (GtkPopover *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (popover));
  graphene_rect_t bounds;
  GdkRectangle window;
  GdkRectangle anchor;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (root), parent, &bounds))
    return;

  window = (GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y, (int) bounds.size.width,
                           (int) bounds.size.height };
  gtk_popover_get_pointing_to (popover, &anchor);
  if (gdk_rectangle_intersect (&anchor, &window, NULL))
    return;

  anchor.x = CLAMP (anchor.x, window.x, window.x + window.width - anchor.width);
  anchor.y = CLAMP (anchor.y, window.y, window.y + window.height - anchor.height);
  gtk_popover_set_pointing_to (popover, &anchor);
  g_signal_connect (popover, "hide", G_CALLBACK (on_hide), NULL);
}

static void
on_show (GtkPopover *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));

  /* A submenu's row is in a menu, which may well reach beyond the window. */
  if (parent != NULL && GTK_IS_WINDOW (gtk_widget_get_native (parent)))
    move_anchor (popover);
  g_signal_chain_from_overridden_handler (popover);
}

void
pb_menu_anchor_keep_in_window (void)
{
  g_autoptr (GTypeClass) popover_class = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_override_class_handler ("show", G_TYPE_FROM_CLASS (popover_class), G_CALLBACK (on_show));
}

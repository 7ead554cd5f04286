#include "pb-menu-anchor.h"

#include <gtk/gtk.h>
#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

/* Both in the coordinates of the menu's parent. */
static gboolean
locate (GtkPopover *popover, GdkRectangle *anchor, GdkRectangle *window)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  GtkNative *native = parent != NULL ? gtk_widget_get_native (parent) : NULL;
  graphene_rect_t bounds;

  /* A submenu's row is in a menu, which may well reach beyond the window. */
  if (!GTK_IS_WINDOW (native) || !gtk_widget_compute_bounds (GTK_WIDGET (native), parent, &bounds))
    return FALSE;

  *window = (GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y, (int) bounds.size.width,
                            (int) bounds.size.height };
  gtk_popover_get_pointing_to (popover, anchor);
  return TRUE;
}

/* How far the next layout may move what is in @viewport, by scrolling or by a change of height. */
static int
predict_shift (GtkViewport *viewport)
{
  GtkWidget *page = gtk_viewport_get_child (viewport);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  int width = (int) gtk_adjustment_get_upper (
    gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (viewport)));
  GtkAllocation now;
  int height;

  gtk_widget_get_allocation (page, &now);
  gtk_widget_measure (page, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  height = MAX (height, gtk_widget_get_height (GTK_WIDGET (viewport)));
  return ABS (height - (int) gtk_adjustment_get_upper (adjustment))
         + ABS (now.y - gtk_widget_get_margin_top (page)
                + (int) gtk_adjustment_get_value (adjustment));
}

static void
before_layout (GtkPopover *popover)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (popover), GTK_TYPE_VIEWPORT);
  GdkRectangle anchor;
  GdkRectangle window;

  if (viewport != NULL && locate (popover, &anchor, &window)
      && predict_shift (GTK_VIEWPORT (viewport))
           >= MIN (anchor.y + anchor.height - window.y, window.y + window.height - anchor.y))
    gtk_popover_popdown (popover);
}

static void
on_unmap (GtkPopover *popover, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (popover, on_unmap, clock);
  g_signal_handlers_disconnect_by_func (clock, before_layout, popover);
}

static void
watch_page (GtkPopover *popover)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (popover));

  g_signal_connect_object (popover, "unmap", G_CALLBACK (on_unmap), clock, 0);
  g_signal_connect_object (clock, "before-paint", G_CALLBACK (before_layout), popover,
                           G_CONNECT_SWAPPED);
  /* Animations scroll between that and the layout. */
  g_signal_connect_object (clock, "update", G_CALLBACK (before_layout), popover,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
restore_anchor (GtkPopover *popover)
{
  g_signal_handlers_disconnect_by_func (popover, restore_anchor, NULL);
  gtk_popover_set_pointing_to (popover, NULL);
}

/* Cuts @window, as locate() gives it, down to its part on the monitors. Only under X11 does a
 * program know where its window is, and only there does GTK fail on a menu that is on none. */
static void
clip_to_monitors (GtkNative *native, GdkRectangle *window)
{
#ifdef GDK_WINDOWING_X11
  GdkSurface *surface = gtk_native_get_surface (native);
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (native));
  GListModel *monitors = gdk_display_get_monitors (display);
  GdkRectangle shown = { 0 };
  double border_x;
  double border_y;
  Window child;
  int x;
  int y;

  if (!GDK_IS_X11_SURFACE (surface))
    return;

  gtk_native_get_surface_transform (native, &border_x, &border_y);
  XTranslateCoordinates (GDK_DISPLAY_XDISPLAY (display), gdk_x11_surface_get_xid (surface),
                         gdk_x11_display_get_xrootwindow (display), 0, 0, &x, &y, &child);
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle part;

      gdk_monitor_get_geometry (monitor, &part);
      part.x += window->x - (int) border_x - x / gdk_surface_get_scale_factor (surface);
      part.y += window->y - (int) border_y - y / gdk_surface_get_scale_factor (surface);
      if (gdk_rectangle_intersect (window, &part, &part)
          && part.width * part.height > shown.width * shown.height)
        shown = part;
    }
  if (shown.width > 0)
    *window = shown;
#endif
}

static void
on_show (GtkPopover *popover)
{
  GdkRectangle anchor;
  GdkRectangle window;
  gboolean is_located = locate (popover, &anchor, &window);

  if (is_located)
    clip_to_monitors (gtk_widget_get_native (gtk_widget_get_parent (GTK_WIDGET (popover))),
                      &window);
  if (is_located && !gdk_rectangle_intersect (&anchor, &window, NULL))
    {
      anchor.x = CLAMP (anchor.x, window.x, window.x + window.width - anchor.width);
      anchor.y = CLAMP (anchor.y, window.y, window.y + window.height - anchor.height);
      gtk_popover_set_pointing_to (popover, &anchor);
      g_signal_connect (popover, "hide", G_CALLBACK (restore_anchor), NULL);
    }

  g_signal_chain_from_overridden_handler (popover);
  if (gtk_widget_get_mapped (GTK_WIDGET (popover)))
    watch_page (popover);
}

void
pb_menu_anchor_keep_in_window (void)
{
  g_autoptr (GTypeClass) popover_class = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_override_class_handler ("show", G_TYPE_FROM_CLASS (popover_class), G_CALLBACK (on_show));
}

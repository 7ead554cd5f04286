#include "pb-toolkit-fixes.h"

#include "pb-latin-keys.h"
#include "pb-menu-anchor.h"
#include "pb-second-button.h"

static void
reset_controllers (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_reset (controller);
    }
}

/* GTK starts the timer anew when the pointer next moves. */
static void
stop_tooltip_timer (GdkDisplay *display)
{
  GSource *timer = g_main_context_find_source_by_user_data (NULL, display);

  if (timer != NULL && g_strcmp0 (g_source_get_name (timer), "[gtk] tooltip_popup_timeout") == 0)
    g_source_set_ready_time (timer, -1);
}

static gboolean
on_unrealize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  /* A menu that is open when its row or dialog goes would keep its grab, and no window would get
   * input again. A tooltip would appear again at the next window to get a key, perhaps on no
   * monitor. */
  if (GTK_IS_POPOVER (widget) || g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
    gtk_widget_set_visible (widget, FALSE);

  /* A field reports its text when it loses the focus. GTK would let that happen in the window's
   * dispose, when what the field reports to is gone. */
  if (GTK_IS_WINDOW (widget))
    gtk_window_set_focus (GTK_WINDOW (widget), NULL);

  /* A window and its title bar miss the release of a click on a button, and keep what was pressed
   * alive. GTK 4.8 uses a freed binding if a part of a view switcher's button outlives that button.
   */
  if (GTK_IS_WINDOW (widget) || GTK_IS_WINDOW_HANDLE (widget))
    reset_controllers (widget);

  /* A tooltip that is due over a menu would look for the pointer in a surface that is gone. */
  if (GTK_IS_POPOVER (widget))
    stop_tooltip_timer (gtk_widget_get_display (widget));
  return TRUE;
}

/* Enter and Space click a button a quarter of a second later, even if it is no longer on offer by
 * then. It still counts if only its menu or dialog has closed. */
static void
on_clicked (GtkWidget *button)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (button));

  if (!gtk_widget_is_sensitive (button)
      || (native != NULL && gtk_widget_get_mapped (native) && !gtk_widget_get_mapped (button)))
    g_signal_stop_emission_by_name (button, "clicked");
  else
    g_signal_chain_from_overridden_handler (button);
}

/* GtkPaned's F6 may give the focus back to the item of a closed menu, where no key reaches the
 * window. */
static void
on_focus_changed (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL && !gtk_widget_get_visible (popover))
    gtk_window_set_focus (window, NULL);
}

static void
on_toplevels_changed (GListModel *toplevels, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);

      pb_latin_keys_enable_shortcuts (window);
      pb_second_button_ignore (window);
      g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
    }
}

/* GTK makes up a motion after a layout, even for a menu that has closed under the pointer. That
 * takes the pointer's focus and causes another layout, so no click arrives where the menu was. An
 * emission hook cannot stop an event, so it blocks the menu's handler until the next one. */
static gboolean
on_surface_event (GSignalInvocationHint *hint,
                  guint n_values,
                  const GValue *values,
                  gpointer user_data)
{
  GdkSurface *surface = g_value_get_object (&values[0]);
  GtkNative *menu = gtk_native_get_for_surface (surface);
  GSignalMatchType match = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;

  if (!GTK_IS_POPOVER (menu))
    return TRUE;

  if (g_object_steal_data (G_OBJECT (surface), "pb-blocked") != NULL)
    g_signal_handlers_unblock_matched (surface, match, hint->signal_id, 0, NULL, NULL, menu);
  if (!gtk_widget_get_mapped (GTK_WIDGET (menu))
      && gdk_event_get_event_type (g_value_peek_pointer (&values[1])) == GDK_MOTION_NOTIFY)
    {
      g_signal_handlers_block_matched (surface, match, hint->signal_id, 0, NULL, NULL, menu);
      g_object_set_data (G_OBJECT (surface), "pb-blocked", menu);
    }
  return TRUE;
}

static void (*dispose_icon) (GObject *icon);

/* The thread that preloads an icon may hold its last reference, and the theme's cache would hand
 * the icon out while that thread frees it. So the main thread has the last word. */
static void
dispose_icon_in_main_thread (GObject *icon)
{
  if (g_main_context_is_owner (NULL))
    dispose_icon (icon);
  else
    g_idle_add_once (g_object_unref, g_object_ref (icon));
}

void
pb_toolkit_fixes_apply (void)
{
  /* A class has its signals once it is in use. */
  g_autoptr (GTypeClass) button_class = g_type_class_ref (GTK_TYPE_BUTTON);
  g_autoptr (GTypeClass) icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);

  dispose_icon = G_OBJECT_CLASS (icon_class)->dispose;
  G_OBJECT_CLASS (icon_class)->dispose = dispose_icon_in_main_thread;

  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, on_unrealize, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("event", G_TYPE_FROM_CLASS (surface_class)), 0,
                              on_surface_event, NULL, NULL);
  g_signal_override_class_handler ("clicked", G_TYPE_FROM_CLASS (button_class),
                                   G_CALLBACK (on_clicked));
  pb_menu_anchor_keep_in_window ();
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_toplevels_changed),
                    NULL);
}

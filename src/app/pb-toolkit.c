#include "pb-toolkit.h"

#include "pb-latin-keys.h"
#include "pb-second-button.h"

static gboolean
on_unrealize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  /* A menu that is open when its row or dialog goes would keep its grab, and no window would get
   * input again. */
  if (GTK_IS_POPOVER (widget))
    gtk_widget_set_visible (widget, FALSE);

  /* A field reports its text when it loses the focus. GTK would let that happen in the window's
   * dispose, when what the field reports to is gone. */
  if (GTK_IS_WINDOW (widget))
    gtk_window_set_focus (GTK_WINDOW (widget), NULL);
  return TRUE;
}

static void
on_toplevels_changed (GListModel *toplevels, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);

      pb_latin_keys_enable_shortcuts (window);
      pb_second_button_ignore (window);
    }
}

void
pb_toolkit_mend (void)
{
  /* A class has its signals once it is in use. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unrealize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_unrealize, NULL, NULL);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_toplevels_changed),
                    NULL);
}

#include "pb-accessibility-fixes.h"

#include "pb-widgets.h"

static gboolean
lacks_name (GtkWidget *widget)
{
  if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget)))
    return gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL
           || gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW) != NULL;
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_LIST_BOX_ROW (widget))
    return GTK_IS_SHORTCUTS_WINDOW (gtk_widget_get_root (widget));
  return GTK_IS_BUTTON (widget) && gtk_widget_has_css_class (widget, "app-version");
}

static GtkLabel *
find_label (GtkWidget *widget)
{
  GtkLabel *found = GTK_IS_LABEL (widget) ? GTK_LABEL (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child);
  return found;
}

static void
copy_text (GtkLabel *label, GParamSpec *pspec, GtkWidget *control)
{
  pb_widget_set_label (control, gtk_label_get_text (label));
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkLabel *label = lacks_name (widget) ? find_label (widget) : NULL;

  if (label != NULL)
    {
      g_signal_handlers_disconnect_by_func (label, copy_text, widget);
      g_signal_connect_object (label, "notify::label", G_CALLBACK (copy_text), widget, 0);
      copy_text (label, NULL, widget);
    }
  return G_SOURCE_CONTINUE;
}

void
pb_accessibility_fixes_apply (void)
{
  /* A class has its signals only once it is in use. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0, on_map,
                              NULL, NULL);
}

/* Files and text from other programs, through the clipboard or by drag and drop. */

#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_blank (const char *text)
{
  return text == NULL || text[strspn (text, " \t\r\n")] == '\0';
}

/* @value holds text or a GdkFileList, or is NULL. */
static gboolean
take_value (PbWindow *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  if (value == NULL || (G_VALUE_HOLDS_STRING (value) && is_blank (g_value_get_string (value))))
    {
      pb_show_toast (GTK_WIDGET (self), FALSE, _ ("There are no levels to paste"));
      return FALSE;
    }

  if (G_VALUE_HOLDS_STRING (value))
    {
      pb_window_take_text (self, g_value_get_string (value), NULL, NULL);
      return TRUE;
    }

  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_list_store_append (files, link->data);
  pb_window_take_files (self, G_LIST_MODEL (files), PB_PLACEMENT_BY_KIND);
  return TRUE;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (PbWindow) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    take_value (self, value);
}

static void
on_no_levels (PbWindow *self, const char *complaint)
{
  GtkWidget *window = GTK_WIDGET (self);

  if (complaint != NULL)
    pb_show_toast (window, FALSE, "%s", complaint);
  else if (pb_document_get_length (self->document) > 0)
    gtk_widget_activate_action (window, "win.paste-into-level", NULL);
  else
    pb_show_toast (window, FALSE, _ ("There are no levels to paste"));
}

/* The parameter is the text, and what a toast says if that holds no levels. Without the latter, the
 * editor is asked to paste cells instead. */
static void
on_paste_text (GtkWidget *window, const char *name, GVariant *parameter)
{
  const char *text;
  const char *complaint;

  g_variant_get (parameter, "(&sm&s)", &text, &complaint);
  if (is_blank (text))
    on_no_levels (PB_WINDOW (window), complaint);
  else
    pb_window_take_text (PB_WINDOW (window), text, on_no_levels, complaint);
}

static void
on_paste_levels (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  gdk_clipboard_read_value_async (
    clipboard, pb_clipboard_has_files (clipboard) ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
    G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (widget));
}

/* While the editor is shown the key is its own, and may mean cells. */
static gboolean
on_paste_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *editor = GTK_WIDGET (PB_WINDOW (widget)->edit_view);

  return (editor == NULL || !gtk_widget_get_mapped (editor))
         && gtk_widget_activate_action (widget, "win.paste-levels", NULL);
}

void
pb_window_class_install_paste_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.paste-levels", NULL, on_paste_levels);
  gtk_widget_class_install_action (widget_class, "win.paste-text", "(sms)", on_paste_text);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, on_paste_key, NULL);
}

void
pb_window_init_paste (PbWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self->pages), GTK_EVENT_CONTROLLER (target));
}

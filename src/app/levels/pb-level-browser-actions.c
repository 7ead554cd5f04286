/* What is done to the selected levels. Each action is one undo step. */

#include "pb-level-browser-private.h"
#include "pb-renumber-dialog.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

static PbDocument *
get_document (gpointer self)
{
  return pb_level_browser_get_private (self)->document;
}

static PbLevelSelection *
get_selection (gpointer self)
{
  return pb_level_browser_get_private (self)->selection;
}

static PbLevel *
level_at (gpointer self, const GArray *indices, guint i)
{
  return pb_pack_get_level (pb_document_get_pack (get_document (self)),
                            g_array_index (indices, guint, i));
}

static void
on_duplicate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GArray) indices = pb_level_selection_list (get_selection (widget));
  guint place = g_array_index (indices, guint, indices->len - 1) + 1;
  g_autoptr (GPtrArray) copies = pb_levels_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < indices->len; i++)
    {
      PbLevel *level = level_at (widget, indices, i);
      g_autofree char *copy_name = g_strdup_printf (_ ("%s (copy)"), pb_level_get_title (level));

      g_ptr_array_add (
        copies, pb_level_with_text (level, "name",
                                    pb_level_get_field (level, "name") != NULL ? copy_name : ""));
    }

  if (pb_document_insert (get_document (widget), place, (PbLevel *const *) copies->pdata,
                          copies->len, &error))
    pb_document_select_from_current (get_document (widget), copies->len);
  else
    pb_show_toast (widget, FALSE, "%s", error->message);
}

static void
on_delete (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = get_document (widget);
  g_autoptr (GArray) indices = pb_level_selection_list (get_selection (widget));
  g_autoptr (PbLevel) first = pb_level_ref (level_at (widget, indices, 0));

  pb_document_commit (document, pb_pack_without_levels (pb_document_get_pack (document), indices),
                      g_array_index (indices, guint, 0), NULL);
  if (indices->len == 1)
    pb_show_toast (widget, TRUE, _ ("“%s” deleted"), pb_level_get_title (first));
  else
    pb_show_toast (widget, TRUE, ngettext ("%u level deleted", "%u levels deleted", indices->len),
                   indices->len);
}

/* The clipboard, on which levels are a pack */

static void
on_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GArray) indices = pb_level_selection_list (get_selection (widget));
  g_autoptr (PbPack) empty = pb_pack_new (pb_document_get_game (get_document (widget)));
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < indices->len; i++)
    g_ptr_array_add (levels, level_at (widget, indices, i));
  pack = pb_pack_with_levels (empty, levels);
  if ((text = pb_pack_write (pack, &error)) == NULL)
    {
      pb_show_error (widget, _ ("Could Not Copy"), error);
      return;
    }

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  if (g_str_equal (name, "levels.cut"))
    on_delete (widget, name, NULL);
  else if (levels->len == 1)
    pb_show_toast (widget, FALSE, _ ("“%s” copied"), pb_level_get_title (levels->pdata[0]));
  else
    pb_show_toast (widget, FALSE, ngettext ("%u level copied", "%u levels copied", levels->len),
                   levels->len);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (PbLevelBrowser) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* It may also be cells, copied from the level that was shown before this one was clicked. */
  if (get_document (self) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.paste-text", "(sms)",
                                text != NULL ? text : "", NULL);
}

static void
on_paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  if (pb_clipboard_has_files (clipboard))
    gtk_widget_activate_action (widget, "win.paste-levels", NULL);
  else
    gdk_clipboard_read_text_async (clipboard, NULL, on_clipboard_read, g_object_ref (widget));
}

/* Order */

static void
move_to (PbLevelBrowser *self, const GArray *indices, guint first)
{
  if (PB_LEVEL_BROWSER_GET_CLASS (self)->unsort != NULL)
    PB_LEVEL_BROWSER_GET_CLASS (self)->unsort (self);
  pb_document_move (get_document (self), indices, first);
}

void
pb_level_browser_move_before (PbLevelBrowser *self, guint index)
{
  g_autoptr (GArray) indices = pb_level_selection_list (get_selection (self));
  guint n_earlier = 0;

  while (n_earlier < indices->len && g_array_index (indices, guint, n_earlier) < index)
    n_earlier++;
  move_to (self, indices, index - n_earlier);
}

gboolean
pb_level_browser_check_order (PbLevelBrowser *self)
{
  if (pb_level_selection_is_in_pack_order (get_selection (self)))
    return TRUE;

  pb_show_toast (GTK_WIDGET (self), FALSE,
                 _ ("These rows are not in the pack’s order. Sort by “No.”, or use Move To."));
  return FALSE;
}

/* Past the next row, so that a search never makes it seem as if nothing had happened. */
static void
on_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbLevelBrowser *self = PB_LEVEL_BROWSER (widget);
  PbLevelSelection *selection = get_selection (self);
  g_autoptr (GtkBitset) rows = gtk_selection_model_get_selection (GTK_SELECTION_MODEL (selection));
  guint last_row = g_list_model_get_n_items (G_LIST_MODEL (selection)) - 1;
  guint above = MAX (gtk_bitset_get_minimum (rows), 1) - 1;
  guint below = MIN (gtk_bitset_get_maximum (rows) + 1, last_row);

  if (pb_level_browser_check_order (self))
    pb_level_browser_move_before (self, g_str_equal (name, "levels.move-up")
                                          ? pb_level_selection_get_index (selection, above)
                                          : pb_level_selection_get_index (selection, below) + 1);
}

static void
on_position_chosen (PbLevelBrowser *self, const char *response, AdwMessageDialog *dialog)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (adw_message_dialog_get_extra_child (dialog));
  g_autoptr (GArray) indices = pb_level_selection_list (get_selection (self));

  /* The pack may have been reloaded meanwhile. */
  gtk_spin_button_update (spin);
  move_to (self, indices,
           MIN ((guint) gtk_spin_button_get_value_as_int (spin) - 1,
                pb_document_get_length (get_document (self)) - indices->len));
}

static void
on_move_to (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GArray) indices = pb_level_selection_list (get_selection (widget));
  guint last = pb_document_get_length (get_document (widget)) - indices->len + 1;
  GtkWidget *spin = gtk_spin_button_new_with_range (1, last, 1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), NULL, NULL));

  adw_message_dialog_format_heading (
    dialog, ngettext ("Move %u Level", "Move %u Levels", indices->len), indices->len);
  adw_message_dialog_format_body (dialog,
                                  indices->len == 1
                                    ? _ ("Its new position, from 1 to %u")
                                    : _ ("The new position of the first of them, from 1 to %u"),
                                  last);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "move", _ ("_Move"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "move", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "move");
  g_signal_connect_object (dialog, "response::move", G_CALLBACK (on_position_chosen), widget,
                           G_CONNECT_SWAPPED);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), g_array_index (indices, guint, 0) + 1);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  gtk_widget_set_halign (spin, GTK_ALIGN_CENTER);
  pb_widget_set_label (spin, _ ("Position"));
  adw_message_dialog_set_extra_child (dialog, spin);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (spin);
}

/* As everything in Pack, it is for all levels unless several are selected. */
static void
on_renumber (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GArray) indices = pb_level_selection_list (get_selection (widget));

  if (indices->len < 2)
    {
      g_array_set_size (indices, 0);
      for (guint i = 0; i < pb_document_get_length (get_document (widget)); i++)
        g_array_append_val (indices, i);
    }
  pb_renumber_dialog_present (GTK_WINDOW (gtk_widget_get_root (widget)), get_document (widget),
                              indices);
}

void
pb_level_browser_update_actions (PbLevelBrowser *self)
{
  static const char *const for_any[] = { "levels.duplicate", "levels.delete", "levels.copy",
                                         "levels.cut" };
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkBitset) rows = gtk_selection_model_get_selection (
    GTK_SELECTION_MODEL (get_selection (self)));
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (get_selection (self)));
  guint length = pb_document_get_length (get_document (self));
  guint count = (guint) gtk_bitset_get_size (rows);

  for (guint i = 0; i < G_N_ELEMENTS (for_any); i++)
    gtk_widget_action_set_enabled (widget, for_any[i], count > 0);
  gtk_widget_action_set_enabled (widget, "levels.move-up",
                                 count > 0 && gtk_bitset_get_maximum (rows) >= count);
  gtk_widget_action_set_enabled (widget, "levels.move-down",
                                 count > 0 && gtk_bitset_get_minimum (rows) + count < n_rows);
  gtk_widget_action_set_enabled (widget, "levels.move-to", count > 0 && count < length);
  gtk_widget_action_set_enabled (widget, "levels.renumber", length > 0);
}

void
pb_level_browser_class_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "levels.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action (widget_class, "levels.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "levels.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "levels.cut", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "levels.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "levels.move-up", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "levels.move-down", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "levels.move-to", NULL, on_move_to);
  gtk_widget_class_install_action (widget_class, "levels.renumber", NULL, on_renumber);

  /* These mean levels only while the list has the focus; elsewhere they mean cells. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, GDK_CONTROL_MASK,
                                       "levels.duplicate", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "levels.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "levels.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_x, GDK_CONTROL_MASK, "levels.cut",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "levels.paste",
                                       NULL);
}

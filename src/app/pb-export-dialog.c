#include "pb-export-dialog.h"

#include "pb-export.h"
#include "pb-file-chooser.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_OBSTACLE_ROWS 20

struct _PbExportDialog
{
  AdwWindow parent_instance;

  AdwComboRow *format_row;
  GtkEditable *destination;
  GtkLabel *destination_note;
  AdwActionRow *losses_row;
  GtkWidget *obstacle_group;
  GtkListBox *obstacle_list;
  GtkSwitch *force;
  GtkWidget *export_button;

  PbDocument *document;
  GPtrArray *formats;
  PbExport *export; /* NULL if the pack cannot go out in the chosen format */
  guint n_obstacles;
};

G_DEFINE_FINAL_TYPE (PbExportDialog, pb_export_dialog, ADW_TYPE_WINDOW)

static gboolean
write_export (GtkWindow *parent,
              PbDocument *document,
              const PbExport *export,
              const char *destination,
              GError **error)
{
  g_autofree char *name = g_filename_display_basename (destination);
  guint n_levels = pb_document_get_length (document);

  if (!pb_export_write (export, destination, pb_document_get_source (document), error))
    return FALSE;

  pb_show_toast (GTK_WIDGET (parent), FALSE,
                 ngettext ("Exported %u level to “%s”", "Exported %u levels to “%s”", n_levels),
                 n_levels, name);
  return TRUE;
}

static const PbFormat *
get_format (PbExportDialog *self)
{
  return self->formats->pdata[adw_combo_row_get_selected (self->format_row)];
}

static char *
dup_destination (PbExportDialog *self)
{
  g_autoptr (GFile) file = g_file_parse_name (gtk_editable_get_text (self->destination));

  return *gtk_editable_get_text (self->destination) != '\0' ? g_file_get_path (file) : NULL;
}

static void
update_readiness (PbExportDialog *self)
{
  g_autofree char *destination = dup_destination (self);
  gboolean exists = destination != NULL && g_file_test (destination, G_FILE_TEST_EXISTS);
  const char *note = get_format (self) == &pb_pack_format
                       ? _ ("The file that is there will be replaced.")
                       : _ ("Files of the same names in that folder will be replaced.");

  gtk_label_set_text (self->destination_note, exists ? note : "");
  pb_widget_set_tone (GTK_WIDGET (self->destination_note), PB_TONE_NEUTRAL);
  gtk_widget_set_sensitive (self->export_button,
                            self->export != NULL && destination != NULL
                              && (self->n_obstacles == 0 || gtk_switch_get_active (self->force)));
}

static char *
suggest_destination (PbExportDialog *self, const PbFormat *format)
{
  const PbExportTarget *last = pb_document_get_export_target (self->document);
  g_autofree char *suffix = format == &pb_pack_format ? g_strdup ("-export.json")
                                                      : g_strconcat ("-", format->id, NULL);

  return last->format == format ? g_strdup (last->destination)
                                : pb_document_suggest_path (self->document, suffix);
}

static void
on_format_changed (PbExportDialog *self)
{
  const PbFormat *format = get_format (self);
  g_autofree char *destination = suggest_destination (self, format);
  g_autofree char *shown = g_filename_display_name (destination);
  g_autoptr (GError) error = NULL;
  g_autofree char *losses = NULL;

  g_clear_pointer (&self->export, pb_export_free);
  self->export = pb_export_new (pb_document_get_pack (self->document), format, &error);
  losses = self->export != NULL ? pb_export_dup_losses (self->export) : g_strdup (error->message);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->format_row), _ (format->summary));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->destination),
                                 format == &pb_pack_format ? _ ("File") : _ ("Folder"));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->losses_row),
                                 self->export != NULL ? _ ("Not carried by this format")
                                                      : _ ("This format cannot be written"));
  adw_action_row_set_subtitle (
    self->losses_row, losses != NULL ? losses : _ ("Nothing: it carries all that this pack has"));
  pb_widget_set_tone (GTK_WIDGET (self->losses_row),
                      self->export != NULL ? PB_TONE_NONE : PB_TONE_BAD);
  gtk_editable_set_text (self->destination, shown);
  update_readiness (self);
}

static void
on_destination_chosen (GtkWidget *widget, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  gtk_editable_set_text (PB_EXPORT_DIALOG (widget)->destination, name);
}

static void
on_browse (PbExportDialog *self)
{
  g_autofree char *destination = dup_destination (self);
  GtkFileChooserAction action = get_format (self) == &pb_pack_format
                                  ? GTK_FILE_CHOOSER_ACTION_SAVE
                                  : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;

  pb_choose_file (GTK_WIDGET (self), (PbFileRequest){ _ ("Export To"), action, destination },
                  on_destination_chosen);
}

static void
on_export (PbExportDialog *self)
{
  PbExportTarget *target = pb_document_get_export_target (self->document);
  g_autofree char *destination = dup_destination (self);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (self->export_button))
    return;

  if (!write_export (gtk_window_get_transient_for (GTK_WINDOW (self)), self->document, self->export,
                     destination, &error))
    {
      gtk_label_set_text (self->destination_note, error->message);
      pb_widget_set_tone (GTK_WIDGET (self->destination_note), PB_TONE_BAD);
      return;
    }

  g_free (target->destination);
  *target = (PbExportTarget){ get_format (self), g_steal_pointer (&destination) };
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_obstacle_activated (PbExportDialog *self, GtkListBoxRow *row)
{
  pb_document_set_index (self->document,
                         GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "pb-index")));
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                              "win.edit", NULL);
  gtk_window_close (GTK_WINDOW (self));
}

static void
fill_obstacles (PbExportDialog *self)
{
  for (guint index = 0; index < pb_document_get_length (self->document); index++)
    {
      g_autoptr (GPtrArray) obstacles = pb_level_item_list_obstacles (
        pb_document_get_item_at (self->document, index));
      AdwActionRow *row;

      if (obstacles->len == 0 || ++self->n_obstacles > MAX_OBSTACLE_ROWS)
        continue;

      row = pb_plain_row_new (
        pb_level_get_title (pb_pack_get_level (pb_document_get_pack (self->document), index)),
        obstacles->pdata[0]);
      adw_action_row_add_prefix (row, pb_severity_image_new (PB_SEVERITY_ERROR));
      adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      g_object_set_data (G_OBJECT (row), "pb-index", GUINT_TO_POINTER (index));
      gtk_list_box_append (self->obstacle_list, GTK_WIDGET (row));
    }
  gtk_widget_set_visible (self->obstacle_group, self->n_obstacles > 0);
}

static void
pb_export_dialog_dispose (GObject *object)
{
  PbExportDialog *self = PB_EXPORT_DIALOG (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->formats, g_ptr_array_unref);
  g_clear_pointer (&self->export, pb_export_free);

  G_OBJECT_CLASS (pb_export_dialog_parent_class)->dispose (object);
}

static void
pb_export_dialog_class_init (PbExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_export_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, destination);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, destination_note);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, losses_row);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, obstacle_group);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, obstacle_list);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, force);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, export_button);
  gtk_widget_class_bind_template_callback (widget_class, update_readiness);
  gtk_widget_class_bind_template_callback (widget_class, on_browse);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_obstacle_activated);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_export_dialog_init (PbExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_export_dialog_present (GtkWindow *parent, PbDocument *document)
{
  PbExportDialog *self = g_object_new (PB_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint last = 0;

  self->document = g_object_ref (document);
  self->formats = pb_export_list_formats (pb_document_get_game (document));
  for (guint i = 0; i < self->formats->len; i++)
    gtk_string_list_append (titles, _ (((const PbFormat *) self->formats->pdata[i])->title));
  g_ptr_array_find (self->formats, pb_document_get_export_target (document)->format, &last);

  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->format_row, last);
  g_signal_connect_swapped (self->format_row, "notify::selected", G_CALLBACK (on_format_changed),
                            self);
  fill_obstacles (self);
  on_format_changed (self);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->destination));
  gtk_editable_select_region (self->destination, 0, -1);
}

void
pb_export_again (GtkWindow *parent, PbDocument *document)
{
  const PbExportTarget *target = pb_document_get_export_target (document);
  g_autoptr (PbExport) export = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_clear = target->format != NULL;

  for (guint index = 0; is_clear && index < pb_document_get_length (document); index++)
    {
      g_autoptr (GPtrArray) obstacles = pb_level_item_list_obstacles (
        pb_document_get_item_at (document, index));

      is_clear = obstacles->len == 0;
    }

  if (!is_clear)
    {
      pb_export_dialog_present (parent, document);
      return;
    }

  export = pb_export_new (pb_document_get_pack (document), target->format, &error);
  if (export == NULL || !write_export (parent, document, export, target->destination, &error))
    pb_show_error (GTK_WIDGET (parent), _ ("Could Not Export"), error);
}

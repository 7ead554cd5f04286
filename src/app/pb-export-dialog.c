#include "pb-export-dialog.h"

#include "pb-contact-sheet.h"
#include "pb-export-memory.h"
#include "pb-export-order.h"
#include "pb-file-chooser.h"
#include "pb-job-bar.h"
#include "pb-marks.h"
#include "pb-progress.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_OBSTACLE_ROWS 20
/* More would keep the window waiting. */
#define MAX_LEVELS_AT_ONCE 50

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
  PbJobBar *job_bar;

  PbDocument *document;
  PbPack *pack; /* the document's when the obstacles were listed and the export was prepared */
  GPtrArray *formats;
  PbJob *preparation;
  PbExport *export; /* what that has made; NULL if it failed, once it is used, and for a sheet */
  gboolean is_requested; /* the export is to be written as soon as it is prepared */
  gboolean can_write;    /* as far as is known */
  guint n_obstacles;
};

G_DEFINE_FINAL_TYPE (PbExportDialog, pb_export_dialog, ADW_TYPE_WINDOW)

static void
announce (GtkWindow *parent, const PbExportOrder *order)
{
  g_autofree char *text = pb_export_order_describe (order);

  pb_show_toast (GTK_WIDGET (parent), FALSE, "%s", text);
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

/* A contact sheet shows levels as they are, so nothing blocks it. */
static gboolean
has_obstacles (PbExportDialog *self)
{
  return self->n_obstacles > 0 && !pb_format_is_contact_sheet (get_format (self));
}

static void
show_failure (PbExportDialog *self, const GError *error)
{
  gtk_label_set_text (self->destination_note, error->message);
  pb_widget_set_tone (GTK_WIDGET (self->destination_note), PB_TONE_BAD);
}

static void
update_readiness (PbExportDialog *self)
{
  g_autofree char *destination = dup_destination (self);
  gboolean exists = destination != NULL && g_file_test (destination, G_FILE_TEST_EXISTS);
  const char *note = pb_format_writes_folder (get_format (self))
                       ? _ ("Files of the same names in that folder will be replaced.")
                       : _ ("The file that is there will be replaced.");

  /* A request does not outlive the settings that it was made with. */
  self->is_requested = FALSE;
  gtk_label_set_text (self->destination_note, exists ? note : "");
  pb_widget_set_tone (GTK_WIDGET (self->destination_note), PB_TONE_NEUTRAL);
  gtk_widget_set_sensitive (self->export_button,
                            self->can_write && destination != NULL
                              && (!has_obstacles (self) || gtk_switch_get_active (self->force)));
}

static char *
suggest_destination (PbExportDialog *self, const PbFormat *format)
{
  const PbExportTarget *last = pb_document_get_export_target (self->document);
  const char *name = format == &pb_pack_format             ? "export"
                     : pb_format_is_contact_sheet (format) ? "sheet"
                                                           : format->id;
  g_autofree char *suffix = pb_format_writes_folder (format)
                              ? g_strconcat ("-", name, NULL)
                              : g_strconcat ("-", name, ".", format->extension, NULL);

  return last->format == format ? g_strdup (last->destination)
                                : pb_document_suggest_path (self->document, suffix);
}

static PbExportOrder *
order_new (PbExportDialog *self)
{
  g_autofree char *destination = dup_destination (self);

  return pb_export_order_new (self->document, get_format (self), destination);
}

/* Says why the format cannot be written, or else its @losses. With neither, the row goes. */
static void
show_outlook (PbExportDialog *self, const GError *error, const char *losses)
{
  const char *text = error != NULL ? error->message : losses;

  self->can_write = error == NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->losses_row), text != NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->losses_row),
                                 self->can_write ? _ ("Not carried by this format")
                                                 : _ ("This format cannot be written"));
  adw_action_row_set_subtitle (self->losses_row, text != NULL ? text : "");
  pb_widget_set_tone (GTK_WIDGET (self->losses_row), self->can_write ? PB_TONE_NONE : PB_TONE_BAD);
  update_readiness (self);
}

static void on_export (PbExportDialog *self);

static void
on_prepared (gpointer owner, gpointer data, const GError *error)
{
  PbExportDialog *self = owner;
  PbExportOrder *order = data;
  g_autofree char *losses = order->export != NULL ? pb_export_dup_losses (order->export) : NULL;
  gboolean is_requested = self->is_requested;

  self->export = g_steal_pointer (&order->export);
  show_outlook (self, error,
                losses != NULL ? losses : _ ("Nothing: it carries all that this pack has"));
  if (is_requested)
    on_export (self);
}

static void
start_preparing (PbExportDialog *self)
{
  static const PbJobKind kind = { pb_export_order_prepare, on_prepared, pb_export_order_free };
  const PbFormat *format = get_format (self);
  g_autoptr (GError) error = NULL;

  pb_job_bar_cancel (self->job_bar);
  pb_job_cancel (&self->preparation);
  g_clear_pointer (&self->export, pb_export_free);

  gtk_widget_set_visible (self->obstacle_group, has_obstacles (self));

  if (pb_format_is_contact_sheet (format))
    pb_contact_sheet_check_length (format, pb_document_get_length (self->document), &error);
  else
    pb_job_start (&self->preparation, &kind, order_new (self), self);
  show_outlook (self, error, self->preparation != NULL ? _ ("Checking…") : NULL);
}

static void
on_format_changed (PbExportDialog *self)
{
  const PbFormat *format = get_format (self);
  g_autofree char *destination = suggest_destination (self, format);
  g_autofree char *shown = g_filename_display_name (destination);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->format_row), _ (format->summary));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->destination),
                                 pb_format_writes_folder (format) ? _ ("Folder") : _ ("File"));
  gtk_editable_set_text (self->destination, shown);
  start_preparing (self);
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
  GtkFileChooserAction action = pb_format_writes_folder (get_format (self))
                                  ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                  : GTK_FILE_CHOOSER_ACTION_SAVE;

  pb_choose_file (GTK_WIDGET (self), (PbFileRequest){ _ ("Export To"), action, destination },
                  on_destination_chosen);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  PbExportDialog *self = owner;
  PbExportTarget *target = pb_document_get_export_target (self->document);
  const PbExportOrder *order = data;

  if (error != NULL)
    {
      show_failure (self, error);
      return;
    }

  /* Not a contact sheet, so that "Export Again" goes on feeding the game. */
  if (!pb_format_is_contact_sheet (order->format))
    {
      g_free (target->destination);
      *target = (PbExportTarget){ order->format, g_strdup (order->destination) };
      pb_export_memory_store (self->document);
    }

  announce (gtk_window_get_transient_for (GTK_WINDOW (self)), order);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_export (PbExportDialog *self)
{
  static const PbJobKind kind = { pb_export_order_write, on_written, pb_export_order_free };
  PbExportOrder *order;

  if (!gtk_widget_get_sensitive (self->export_button))
    return;

  self->is_requested = self->preparation != NULL;
  if (self->is_requested)
    return;

  order = order_new (self);
  order->export = g_steal_pointer (&self->export);
  pb_job_bar_start (self->job_bar,
                    pb_format_is_contact_sheet (order->format) ? _ ("Drawing the levels…")
                                                               : _ ("Writing the files…"),
                    PB_PROGRESS_TOTAL, &kind, order, self);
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
  g_clear_pointer (&self->pack, pb_pack_unref);
  self->pack = pb_pack_ref (pb_document_get_pack (self->document));
  self->n_obstacles = 0;
  pb_list_box_clear (self->obstacle_list);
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
}

/* The pack may be reloaded, or a job may finish, while the dialog is open. */
static void
on_document_changed (PbExportDialog *self)
{
  if (pb_document_get_pack (self->document) == self->pack)
    return;

  fill_obstacles (self);
  start_preparing (self);
}

static void
pb_export_dialog_dispose (GObject *object)
{
  PbExportDialog *self = PB_EXPORT_DIALOG (object);

  pb_job_cancel (&self->preparation);
  g_clear_object (&self->document);
  g_clear_pointer (&self->pack, pb_pack_unref);
  g_clear_pointer (&self->formats, g_ptr_array_unref);
  g_clear_pointer (&self->export, pb_export_free);

  G_OBJECT_CLASS (pb_export_dialog_parent_class)->dispose (object);
}

static void
pb_export_dialog_class_init (PbExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_export_dialog_dispose;

  g_type_ensure (PB_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, destination);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, destination_note);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, losses_row);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, obstacle_group);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, obstacle_list);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, force);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, job_bar);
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

static PbExportDialog *
present (GtkWindow *parent, PbDocument *document)
{
  PbExportDialog *self = g_object_new (PB_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  const PbFormat *last = pb_document_get_export_target (document)->format;
  guint first_offered = 0;

  self->document = g_object_ref (document);
  self->formats = pb_export_list_formats (pb_document_get_game (document));
  g_ptr_array_add (self->formats, (gpointer) &pb_contact_sheet_png);
  g_ptr_array_add (self->formats, (gpointer) &pb_contact_sheet_pdf);
  for (guint i = 0; i < self->formats->len; i++)
    gtk_string_list_append (titles, _ (((const PbFormat *) self->formats->pdata[i])->title));
  g_ptr_array_find (self->formats, last != NULL ? last : pb_document_get_origin (document),
                    &first_offered);

  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->format_row, first_offered);
  g_signal_connect_swapped (self->format_row, "notify::selected", G_CALLBACK (on_format_changed),
                            self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  fill_obstacles (self);
  on_format_changed (self);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->destination));
  gtk_editable_select_region (self->destination, 0, -1);
  return self;
}

void
pb_export_dialog_present (GtkWindow *parent, PbDocument *document)
{
  present (parent, document);
}

void
pb_export_again (GtkWindow *parent, PbDocument *document)
{
  const PbExportTarget *target = pb_document_get_export_target (document);
  g_autoptr (GError) error = NULL;
  gboolean is_clear = target->format != NULL;
  PbExportOrder *order;

  for (guint index = 0; is_clear && index < pb_document_get_length (document); index++)
    {
      g_autoptr (GPtrArray) obstacles = pb_level_item_list_obstacles (
        pb_document_get_item_at (document, index));

      is_clear = obstacles->len == 0;
    }

  if (!is_clear || pb_document_get_length (document) > MAX_LEVELS_AT_ONCE)
    {
      PbExportDialog *dialog = present (parent, document);

      if (is_clear)
        on_export (dialog);
      return;
    }

  order = pb_export_order_new (document, target->format, target->destination);
  pb_export_order_write (order, &(PbWork){ 0 }, &error);
  if (error != NULL)
    pb_show_error (GTK_WIDGET (parent), _ ("Could Not Export"), error);
  else
    announce (parent, order);
  pb_export_order_free (order);
}

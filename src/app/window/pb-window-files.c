/* How documents leave a window: save, export and close. */

#include "pb-export-dialog.h"
#include "pb-export-memory.h"
#include "pb-file-chooser.h"
#include "pb-overwrite-dialog.h"
#include "pb-pack-cell.h"
#include "pb-recent-files.h"
#include "pb-web-page.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

/* Save */

static gboolean
destroy_window (gpointer window)
{
  g_autoptr (GtkApplication) application = g_object_ref (gtk_window_get_application (window));
  gboolean quits = PB_WINDOW (window)->quits_after_close;

  /* By now the work is saved or given up. */
  pb_autosave_discard (PB_WINDOW (window)->autosave);
  gtk_window_destroy (window);
  if (quits)
    g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  return G_SOURCE_REMOVE;
}

/* Not at once: a dialog whose response led here still points to its parent. */
static void
close_unasked (PbWindow *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, destroy_window, g_object_ref (self), g_object_unref);
}

static void choose_place_to_save (PbWindow *self);

static void
show_save_error (PbWindow *self, const GError *error)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (self), _ ("Could Not Save"), error->message));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "save-as", _ ("Save _As…"),
                                    NULL);
  adw_message_dialog_set_default_response (dialog, "save-as");
  g_signal_connect_object (dialog, "response::save-as", G_CALLBACK (choose_place_to_save), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void ask_about_overwriting (PbWindow *self, const char *path);
static void close_when_saved (PbWindow *self, gboolean quits);
static void write_document (PbWindow *self, const char *path, gboolean overwrite);

static void
on_overwrite (GtkWidget *widget, const char *path)
{
  write_document (PB_WINDOW (widget), path, TRUE);
}

static void
show_saved (PbWindow *self, const char *path, gboolean has_backup)
{
  g_autofree char *kept = has_backup ? pb_output_describe_backup (path) : NULL;

  if (kept != NULL)
    pb_show_toast (GTK_WIDGET (self), FALSE, "%s", kept);
  /* Its remarks were about the text that was read. */
  pb_notice_bar_hide (self->remark_bar);
  pb_recent_files_add (path);
  pb_export_memory_store (self->document);
  pb_playtest_store_check (self->store);
  if (self->closes_after_save)
    close_when_saved (self, self->quits_after_close);
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (PbWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  const char *path;
  gboolean has_backup;

  g_application_release (g_application_get_default ());
  /* The window has been destroyed. */
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;

  if (pb_document_file_save_finish (PB_DOCUMENT_FILE (file), result, &path, &has_backup, &error))
    show_saved (self, path, has_backup);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_overwriting (self, path);
  else if (pb_error_needs_consent (error))
    pb_ask_to_overwrite (GTK_WIDGET (self), path, error, on_overwrite);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_save_error (self, error);
}

/* A NULL @path is the document's own file. */
static void
write_document (PbWindow *self, const char *path, gboolean overwrite)
{
  g_application_hold (g_application_get_default ());
  pb_document_file_save_async (self->file, path, overwrite, on_written, g_object_ref (self));
}

static void
on_overwrite_response (PbWindow *self, const char *response, GObject *dialog)
{
  if (g_str_equal (response, "overwrite"))
    write_document (self, g_object_get_data (dialog, "path"), TRUE);
  else if (g_str_equal (response, "save-as"))
    choose_place_to_save (self);
}

static void
ask_about_overwriting (PbWindow *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (self), _ ("Overwrite the Changed File?"), NULL));

  adw_message_dialog_format_body (dialog,
                                  _ ("Another program has changed “%s”. If you overwrite it, that "
                                     "version is kept with “~” after its name."),
                                  name);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "overwrite", _ ("_Overwrite"),
                                    "save-as", _ ("Save _As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (path), g_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_overwrite_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const char *path = pb_get_local_path (file, &error);

  if (path != NULL)
    write_document (PB_WINDOW (widget), path, FALSE);
  else
    show_save_error (PB_WINDOW (widget), error);
}

static void
choose_place_to_save (PbWindow *self)
{
  /* An imported file is not the one to suggest: saving would replace it with another format. */
  gboolean is_import = pb_document_get_path (self->document) == NULL
                       && pb_document_get_source (self->document) != NULL;
  g_autofree char *suggestion = pb_document_suggest_path (self->document,
                                                          is_import ? "-pack.json" : ".json");

  pb_choose_file (GTK_WIDGET (self),
                  (PbFileRequest){ _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, suggestion },
                  save_to);
}

static void
save (PbWindow *self)
{
  /* An untitled document has a file once the save that is under way is over. */
  if (pb_document_get_path (self->document) != NULL || pb_document_file_is_saving (self->file))
    write_document (self, NULL, FALSE);
  else
    choose_place_to_save (self);
}

static void
on_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);

  pb_pack_cell_finish_typing (widget);
  self->closes_after_save = FALSE;
  self->quits_after_close = FALSE;
  if (g_str_equal (name, "win.save-as"))
    choose_place_to_save (self);
  else
    save (self);
}

static void
on_export (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = PB_WINDOW (widget)->document;

  pb_pack_cell_finish_typing (widget);
  if (g_str_equal (name, "win.export-again"))
    pb_export_again (GTK_WINDOW (widget), document);
  else if (g_str_equal (name, "win.export-page"))
    pb_export_dialog_present (GTK_WINDOW (widget), document, &pb_web_page_format);
  else
    pb_export_dialog_present (GTK_WINDOW (widget), document,
                              pb_document_get_target_format (document));
}

/* Close */

static void
on_close_response (PbWindow *self, const char *response)
{
  self->closes_after_save = g_str_equal (response, "save");
  if (self->closes_after_save)
    save (self);
  else if (g_str_equal (response, "discard"))
    close_unasked (self);
}

static void
ask_about_changes (PbWindow *self)
{
  g_autofree char *title = pb_document_dup_title (self->document);
  AdwMessageDialog *dialog;

  dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL));
  adw_message_dialog_format_body (
    dialog,
    pb_document_get_results_unkept (self->document)
      ? _ ("“%s” and its testers’ results are not saved. They are lost if you discard them.")
      : _ ("“%s” has changes that are not saved. They are lost if you discard them."),
    title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_close_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Only after a save is it known whether there is anything to ask about. */
static void
close_when_saved (PbWindow *self, gboolean quits)
{
  pb_pack_cell_finish_typing (GTK_WIDGET (self));
  self->quits_after_close = quits;
  self->closes_after_save = pb_document_file_is_saving (self->file);
  self->closes_after_storing = !self->closes_after_save
                               && pb_playtest_store_is_saving (self->store);
  if (self->closes_after_save || self->closes_after_storing)
    return;

  if (pb_document_is_modified (self->document))
    ask_about_changes (self);
  else
    close_unasked (self);
}

void
pb_window_resume_closing (PbWindow *self)
{
  if (self->closes_after_storing)
    close_when_saved (self, self->quits_after_close);
}

gboolean
pb_window_has_unsaved_work (PbWindow *self)
{
  return self->document != NULL
         && (pb_document_is_modified (self->document) || pb_document_file_is_saving (self->file)
             || pb_playtest_store_is_saving (self->store));
}

static gboolean
on_close_request (PbWindow *self)
{
  pb_pack_cell_finish_typing (GTK_WIDGET (self));
  if (!pb_window_has_unsaved_work (self))
    return GDK_EVENT_PROPAGATE;

  close_when_saved (self, FALSE);
  return GDK_EVENT_STOP;
}

void
pb_window_close_and_quit (PbWindow *self)
{
  gtk_window_present (GTK_WINDOW (self));
  close_when_saved (self, TRUE);
}

void
pb_window_class_install_file_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
  gtk_widget_class_install_action (widget_class, "win.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "win.save-as", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "win.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "win.export-again", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "win.export-page", NULL, on_export);
}

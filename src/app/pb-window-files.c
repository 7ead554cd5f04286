/* How documents get into a window and out of it: new, open, save, export and close. */

#include "pb-error.h"
#include "pb-export-dialog.h"
#include "pb-file-chooser.h"
#include "pb-file.h"
#include "pb-game-card.h"
#include "pb-import.h"
#include "pb-welcome.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

static const char *
get_local_path (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                 _ ("%s: only files on this computer can be used"), name);
  return path;
}

/* New */

static void
on_new (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (PB_WINDOW (widget)->new_button);
}

static void
on_new_pack (GtkWidget *widget, const char *name, GVariant *game_id)
{
  const PbGame *game = pb_games_find (pb_games, g_variant_get_string (game_id, NULL));
  g_autoptr (PbLevel) level = pb_level_new_default (game);
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (PbPack) pack = pb_pack_splice (empty, 0, 0, &level, 1);
  g_autoptr (PbDocument) document = pb_document_new (pack);

  pb_window_show_document (PB_WINDOW (widget), document);
}

static void
on_open_sample (GtkWidget *widget, const char *name, GVariant *game_id)
{
  g_autoptr (PbPack) pack = pb_game_load_sample (
    pb_games_find (pb_games, g_variant_get_string (game_id, NULL)));
  g_autoptr (PbDocument) document = pb_document_new (pack);

  pb_window_show_document (PB_WINDOW (widget), document);
}

/* Open */

static PbWindow *
find_window_of (PbWindow *self, const char *path)
{
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    {
      PbDocument *document = PB_IS_WINDOW (link->data) ? PB_WINDOW (link->data)->document : NULL;

      if (document != NULL && pb_document_get_path (document) != NULL
          && pb_file_same (pb_document_get_path (document), path))
        return link->data;
    }
  return NULL;
}

static void
show_remarks (PbWindow *self, GPtrArray *remarks)
{
  g_autofree char *text = NULL;

  if (remarks->len == 0)
    return;

  g_ptr_array_add (remarks, NULL);
  text = g_strjoinv (" ", (char **) remarks->pdata);
  pb_show_toast (GTK_WIDGET (self), FALSE, "%s", text);
}

void
pb_window_open_file (PbWindow *self, GFile *file)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PbDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  const char *path = get_local_path (file, &error);

  if (path != NULL && find_window_of (self, path) != NULL)
    {
      gtk_window_present (GTK_WINDOW (find_window_of (self, path)));
      return;
    }

  if (path == NULL || (document = pb_document_open (path, remarks, &error)) == NULL)
    {
      pb_show_error (GTK_WIDGET (self), _ ("Could Not Open the File"), error);
      return;
    }

  pb_recent_files_add (path);
  show_remarks (pb_window_show_document (self, document), remarks);
}

static void
on_file_to_open (GtkWidget *widget, GFile *file)
{
  pb_window_open_file (PB_WINDOW (widget), file);
}

static void
on_file_to_add (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const char *path = get_local_path (file, &error);
  g_autoptr (PbImport) import = path != NULL ? pb_import_path (pb_games, path, &error) : NULL;

  if (import != NULL
      && pb_document_insert_pack (PB_WINDOW (widget)->document, import->pack, &error))
    show_remarks (PB_WINDOW (widget), import->remarks);
  else
    pb_show_error (widget, _ ("Could Not Add the Levels"), error);
}

static void
on_open (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = PB_WINDOW (widget)->document;
  const char *start = document != NULL ? pb_document_get_source (document) : NULL;

  if (g_str_equal (name, "win.add-files"))
    pb_choose_file (
      widget, (PbFileRequest){ _ ("Add Levels from a File"), GTK_FILE_CHOOSER_ACTION_OPEN, start },
      on_file_to_add);
  else if (g_str_equal (name, "win.open-folder"))
    pb_choose_file (widget,
                    (PbFileRequest){ _ ("Open a Folder of Levels"),
                                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, start },
                    on_file_to_open);
  else
    pb_choose_file (widget, (PbFileRequest){ _ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN, start },
                    on_file_to_open);
}

static void
on_open_uri (GtkWidget *widget, const char *name, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  pb_window_open_file (PB_WINDOW (widget), file);
}

/* Save */

static gboolean
destroy_window (gpointer window)
{
  g_autoptr (GtkApplication) application = g_object_ref (gtk_window_get_application (window));
  gboolean quits = PB_WINDOW (window)->quits_after_close;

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

static void
save_to (GtkWidget *widget, GFile *file)
{
  PbWindow *self = PB_WINDOW (widget);
  g_autoptr (GError) error = NULL;
  const char *path = get_local_path (file, &error);

  if (path == NULL || !pb_document_save (self->document, path, &error))
    {
      show_save_error (self, error);
      return;
    }

  pb_recent_files_add (path);
  if (self->closes_after_save)
    close_unasked (self);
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
  const char *path = pb_document_get_path (self->document);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    save_to (GTK_WIDGET (self), file);
  else
    choose_place_to_save (self);
}

static void
on_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);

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
  if (g_str_equal (name, "win.export-again"))
    pb_export_again (GTK_WINDOW (widget), PB_WINDOW (widget)->document);
  else
    pb_export_dialog_present (GTK_WINDOW (widget), PB_WINDOW (widget)->document);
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
ask_about_changes (PbWindow *self, gboolean quits)
{
  g_autofree char *title = pb_document_dup_title (self->document);
  AdwMessageDialog *dialog;

  self->quits_after_close = quits;
  dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL));
  adw_message_dialog_format_body (
    dialog, _ ("“%s” has changes that are not saved. They are lost if you discard them."), title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_close_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
on_close_request (PbWindow *self)
{
  if (self->document == NULL || !pb_document_is_modified (self->document))
    return GDK_EVENT_PROPAGATE;

  ask_about_changes (self, FALSE);
  return GDK_EVENT_STOP;
}

void
pb_window_close_and_quit (PbWindow *self)
{
  gtk_window_present (GTK_WINDOW (self));
  ask_about_changes (self, TRUE);
}

/* Menus */

static void
update_recent_menu (PbWindow *self)
{
  g_autoptr (GPtrArray) files = pb_recent_files_list ();

  g_menu_remove_all (self->recent_menu);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      g_autofree char *name = g_filename_display_basename (g_file_peek_path (files->pdata[i]));

      pb_menu_append (self->recent_menu, name, "win.open-uri", g_variant_new_string (uri));
    }
}

void
pb_window_class_install_file_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "win.new-pack", "s", on_new_pack);
  gtk_widget_class_install_action (widget_class, "win.open-sample", "s", on_open_sample);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.open-folder", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.add-files", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.open-uri", "s", on_open_uri);
  gtk_widget_class_install_action (widget_class, "win.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "win.save-as", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "win.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "win.export-again", NULL, on_export);
}

void
pb_window_init_files (PbWindow *self)
{
  g_autoptr (GMenu) samples = g_menu_new ();

  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      pb_menu_append (self->new_menu, _ ((*game)->title), "win.new-pack",
                      g_variant_new_string ((*game)->id));
      pb_menu_append (samples, _ ((*game)->title), "win.open-sample",
                      g_variant_new_string ((*game)->id));
    }
  g_menu_append_section (self->new_menu, _ ("Samples"), G_MENU_MODEL (samples));

  update_recent_menu (self);
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed",
                           G_CALLBACK (update_recent_menu), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}

#include "pb-file-chooser.h"

#include "pb-error.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *owner;
  /* One of these. */
  PbFileChosenFunc chosen;
  PbFilesChosenFunc several_chosen;
} Choice;

static void
on_response (GtkNativeDialog *dialog, int response, gpointer user_data)
{
  g_autofree Choice *choice = user_data;
  g_autoptr (GtkWidget) owner = choice->owner;
  g_autoptr (GListModel) files = response == GTK_RESPONSE_ACCEPT
                                   ? gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog))
                                   : NULL;
  g_autoptr (GFile) file = files != NULL ? g_list_model_get_item (files, 0) : NULL;

  g_object_unref (dialog);
  if (file == NULL || !gtk_widget_get_realized (owner))
    return;

  if (choice->several_chosen != NULL)
    choice->several_chosen (owner, files);
  else
    choice->chosen (owner, file);
}

static void
set_start (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  g_autoptr (GFile) folder = is_folder ? g_object_ref (file) : g_file_get_parent (file);
  g_autofree char *name = g_filename_display_basename (path);

  if (folder != NULL && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (!is_folder && gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (chooser, name);
}

static void
show_chooser (PbFileRequest request, Choice choice)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
    request.title, GTK_WINDOW (gtk_widget_get_root (choice.owner)), request.action, NULL, NULL);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), choice.several_chosen != NULL);

  if (request.start != NULL)
    set_start (GTK_FILE_CHOOSER (dialog), request.start);

  if (request.pictures_only)
    {
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

      gtk_file_filter_set_name (filter, _ ("PNG and JPEG pictures"));
      gtk_file_filter_add_suffix (filter, "png");
      gtk_file_filter_add_suffix (filter, "jpg");
      gtk_file_filter_add_suffix (filter, "jpeg");
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
    }

  g_signal_connect (dialog, "response", G_CALLBACK (on_response),
                    g_memdup2 (&choice, sizeof choice));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
pb_choose_file (GtkWidget *owner, PbFileRequest request, PbFileChosenFunc chosen)
{
  show_chooser (request, (Choice){ .owner = g_object_ref (owner), .chosen = chosen });
}

void
pb_choose_files (GtkWidget *owner, PbFileRequest request, PbFilesChosenFunc chosen)
{
  show_chooser (request, (Choice){ .owner = g_object_ref (owner), .several_chosen = chosen });
}

const char *
pb_get_local_path (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                 _ ("%s: only files on this computer can be used"), name);
  return path;
}

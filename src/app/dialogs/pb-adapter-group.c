#include "pb-adapter-group.h"

#include "pb-format-setup.h"
#include "pb-marks.h"
#include "pb-setup-dialog.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define FILE_DATA "pb-adapter-file"

struct _PbAdapterGroup
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (PbAdapterGroup, pb_adapter_group, ADW_TYPE_PREFERENCES_GROUP)

static void update (PbAdapterGroup *self);

static char *
dup_title (const PbAdapterFile *file)
{
  return file->format != NULL ? g_strdup (file->format->title)
                              : g_filename_display_basename (file->path);
}

static void
on_removal_confirmed (PbAdapterGroup *self, const char *response, GObject *dialog)
{
  const PbAdapterFile *adapter = g_object_get_data (dialog, FILE_DATA);
  g_autoptr (GFile) file = g_file_new_for_path (adapter->path);
  g_autoptr (GError) error = NULL;

  if (!g_file_delete (file, NULL, &error))
    pb_show_error (GTK_WIDGET (self), _ ("Could Not Remove the Format"), error);
  else if (adapter->format != NULL)
    pb_format_setup_forget (adapter->format->id);
  update (self);
}

static void
on_remove_clicked (PbAdapterGroup *self, GObject *button)
{
  PbAdapterFile *file = g_object_get_data (button, FILE_DATA);
  g_autofree char *title = dup_title (file);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
    GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Remove the Format?"), NULL));

  adw_message_dialog_format_body (dialog,
                                  _ ("The adapter of “%s” will be deleted. Your level files stay, "
                                     "but Playbench will no longer open or export them."),
                                  title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "remove", _ ("_Remove"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_object_set_data (G_OBJECT (dialog), FILE_DATA, file);
  g_signal_connect_object (dialog, "response::remove", G_CALLBACK (on_removal_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_revise_clicked (PbAdapterGroup *self, GObject *button)
{
  const PbAdapterFile *file = g_object_get_data (button, FILE_DATA);
  PbSetupDialog *dialog = pb_setup_dialog_new_revision (
    GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), file->format);

  g_signal_connect_object (dialog, "saved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static GtkWidget *
make_revise_button (PbAdapterGroup *self, PbAdapterFile *file)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Change Answers…"), "valign",
                                    GTK_ALIGN_CENTER, NULL);

  g_object_set_data (G_OBJECT (button), FILE_DATA, file);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_revise_clicked), self,
                           G_CONNECT_SWAPPED);
  return button;
}

static GtkWidget *
make_row (PbAdapterGroup *self, PbAdapterFile *file)
{
  g_autofree char *title = dup_title (file);
  g_autofree char *name = g_filename_display_basename (file->path);
  g_autofree char *subtitle = file->format != NULL
                                ? g_strdup_printf ("%s · %s", _ (file->format->game->title), name)
                                : g_strdup (file->error);
  g_autofree char *removal = g_strdup_printf (_ ("Remove “%s”"), title);
  AdwActionRow *row = pb_plain_row_new (title, subtitle);
  GtkWidget *button = pb_flat_button_new ("user-trash-symbolic", removal);

  if (file->format == NULL)
    {
      GtkWidget *mark = gtk_image_new ();

      pb_image_set_severity (GTK_IMAGE (mark), PB_SEVERITY_ERROR);
      adw_action_row_add_prefix (row, mark);
    }
  else if (pb_format_setup_is_kept (file->format->id))
    adw_action_row_add_suffix (row, make_revise_button (self, file));

  g_object_set_data (G_OBJECT (button), FILE_DATA, file);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_remove_clicked), self,
                           G_CONNECT_SWAPPED);
  adw_action_row_add_suffix (row, button);
  return GTK_WIDGET (row);
}

static void
update (PbAdapterGroup *self)
{
  g_autoptr (GPtrArray) files = NULL;

  pb_adapters_rescan ();
  files = pb_adapters_list_own ();

  pb_widget_drop_focus (GTK_WIDGET (self->list));
  pb_list_box_clear (self->list);
  for (guint i = 0; i < files->len; i++)
    gtk_list_box_append (self->list, make_row (self, files->pdata[i]));
  if (files->len == 0)
    gtk_list_box_append (
      self->list,
      GTK_WIDGET (pb_plain_row_new (
        _ ("None Yet"), _ ("Drop your game’s level files on the window to set their format up."))));
}

static void
on_open_folder_clicked (GtkWidget *self)
{
  g_autofree char *folder = pb_adapters_dup_folder ();
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autofree char *uri = g_file_get_uri (file);

  g_mkdir_with_parents (folder, 0777);
  gtk_show_uri (GTK_WINDOW (gtk_widget_get_root (self)), uri, GDK_CURRENT_TIME);
}

static void
pb_adapter_group_class_init (PbAdapterGroupClass *klass)
{
}

static void
pb_adapter_group_init (PbAdapterGroup *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);
  GtkWidget *button = pb_flat_button_new ("folder-open-symbolic", _ ("Open the Adapters’ Folder"));

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){ "boxed-list", NULL }, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_open_folder_clicked), self);
  adw_preferences_group_set_title (group, _ ("Your Formats"));
  adw_preferences_group_set_header_suffix (group, button);
  adw_preferences_group_add (group, GTK_WIDGET (self->list));
  update (self);
}

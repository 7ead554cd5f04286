#include "pb-welcome.h"

#include "pb-game-card.h"
#include "pb-widgets.h"

#define MAX_RECENT_FILES 6
#define RECENT_GROUP "playbench"

struct _PbWelcome
{
  AdwBin parent_instance;

  GtkFlowBox *cards;
  GtkWidget *recent_group;
  GtkListBox *recent_list;
};

G_DEFINE_FINAL_TYPE (PbWelcome, pb_welcome, ADW_TYPE_BIN)

static int
compare_recency (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GPtrArray *
pb_recent_files_list (void)
{
  GList *infos = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_recency);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *link = infos; link != NULL && files->len < MAX_RECENT_FILES; link = link->next)
    if (gtk_recent_info_has_group (link->data, RECENT_GROUP) && gtk_recent_info_exists (link->data))
      g_ptr_array_add (files, g_file_new_for_uri (gtk_recent_info_get_uri (link->data)));

  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
  return files;
}

void
pb_recent_files_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkRecentData data = {
    .mime_type = "application/json",
    .app_name = "Playbench",
    .app_exec = "playbench %f",
    .groups = (char *[]){ RECENT_GROUP, NULL },
  };

  /* GTK does not make the folder of its list, and warns when it then cannot write it. */
  if (uri != NULL && g_mkdir_with_parents (g_get_user_data_dir (), 0700) == 0)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static void
update_recent (PbWelcome *self)
{
  g_autoptr (GPtrArray) files = pb_recent_files_list ();

  pb_list_box_clear (self->recent_list);
  gtk_widget_set_visible (self->recent_group, files->len > 0);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      g_autofree char *path = g_filename_display_name (g_file_peek_path (files->pdata[i]));
      g_autofree char *name = g_path_get_basename (path);
      g_autofree char *folder = g_path_get_dirname (path);
      AdwActionRow *row = pb_plain_row_new (name, folder);

      adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", uri);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-uri");
      gtk_list_box_append (self->recent_list, GTK_WIDGET (row));
    }
}

static void
pb_welcome_class_init (PbWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, cards);
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, recent_group);
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, recent_list);
}

static void
pb_welcome_init (PbWelcome *self)
{
  guint n_games = 0;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (; pb_games[n_games] != NULL; n_games++)
    gtk_flow_box_append (self->cards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child",
                                                    pb_game_card_new (pb_games[n_games]),
                                                    "focusable", FALSE, NULL));
  gtk_flow_box_set_max_children_per_line (self->cards, n_games);

  update_recent (self);
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (update_recent),
                           self, G_CONNECT_SWAPPED);
}

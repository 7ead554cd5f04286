#include "pb-welcome.h"

#include "pb-draft-row.h"
#include "pb-game-card.h"
#include "pb-recent-files.h"
#include "pb-recovery.h"
#include "pb-widgets.h"

#define MAX_CARD_PX 270

struct _PbWelcome
{
  AdwBin parent_instance;

  GtkWidget *draft_group;
  GtkListBox *draft_list;
  AdwClamp *card_clamp;
  GtkFlowBox *cards;
  GtkWidget *recent_group;
  GtkListBox *recent_list;
};

G_DEFINE_FINAL_TYPE (PbWelcome, pb_welcome, ADW_TYPE_BIN)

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

static GtkWidget *
make_draft_row (gpointer draft, gpointer user_data)
{
  return pb_draft_row_new (draft);
}

static void
pb_welcome_class_init (PbWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, draft_group);
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, draft_list);
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, card_clamp);
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, cards);
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, recent_group);
  gtk_widget_class_bind_template_child (widget_class, PbWelcome, recent_list);
}

static void
pb_welcome_init (PbWelcome *self)
{
  GListModel *drafts = pb_recovery_get_drafts (pb_recovery_get_default ());
  guint n_games = 0;

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_list_box_bind_model (self->draft_list, drafts, make_draft_row, NULL, NULL);
  g_object_bind_property (drafts, "n-items", self->draft_group, "visible", G_BINDING_SYNC_CREATE);

  for (; pb_games[n_games] != NULL; n_games++)
    gtk_flow_box_append (self->cards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child",
                                                    pb_game_card_new (pb_games[n_games]),
                                                    "focusable", FALSE, NULL));
  gtk_flow_box_set_max_children_per_line (self->cards, n_games);
  adw_clamp_set_maximum_size (self->card_clamp, (int) n_games * MAX_CARD_PX);
  adw_clamp_set_tightening_threshold (self->card_clamp, (int) n_games * MAX_CARD_PX);

  update_recent (self);
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (update_recent),
                           self, G_CONNECT_SWAPPED);
}

#include "pb-game-card.h"

#include "pb-import.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* The first levels of a sample pack are lessons, too bare for a picture. */
#define PICTURED_LEVEL 2

struct _PbGameCard
{
  AdwBin parent_instance;

  PbThumbnail *picture;
  GtkLabel *title;
  GtkLabel *summary;
  GtkActionable *new_button;
  GtkActionable *sample_button;
};

G_DEFINE_FINAL_TYPE (PbGameCard, pb_game_card, ADW_TYPE_BIN)

static void
pb_game_card_class_init (PbGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PB_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-game-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbGameCard, picture);
  gtk_widget_class_bind_template_child (widget_class, PbGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, PbGameCard, summary);
  gtk_widget_class_bind_template_child (widget_class, PbGameCard, new_button);
  gtk_widget_class_bind_template_child (widget_class, PbGameCard, sample_button);
}

static void
pb_game_card_init (PbGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PbPack *
pb_game_load_sample (const PbGame *game)
{
  g_autofree char *path = g_strdup_printf (PB_RESOURCE ("levels/%s.json"), game->id);
  g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (PbImport) import = pb_import_text (pb_games, g_bytes_get_data (text, NULL), NULL);

  return pb_pack_ref (import->pack);
}

GtkWidget *
pb_game_card_new (const PbGame *game)
{
  PbGameCard *self = g_object_new (PB_TYPE_GAME_CARD, NULL);
  g_autoptr (PbPack) sample = pb_game_load_sample (game);

  pb_thumbnail_set_level (
    self->picture,
    pb_pack_get_level (sample, MIN (PICTURED_LEVEL, pb_pack_get_length (sample) - 1)));
  gtk_label_set_text (self->title, _ (game->title));
  gtk_label_set_text (self->summary, _ (game->summary));
  gtk_actionable_set_action_target (self->new_button, "s", game->id);
  gtk_actionable_set_action_name (self->new_button, "win.new-pack");
  gtk_actionable_set_action_target (self->sample_button, "s", game->id);
  gtk_actionable_set_action_name (self->sample_button, "win.open-sample");
  return GTK_WIDGET (self);
}

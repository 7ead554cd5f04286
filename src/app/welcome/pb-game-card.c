#include "pb-game-card.h"

#include "pb-sample-packs.h"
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
  GtkBox *samples;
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
  gtk_widget_class_bind_template_child (widget_class, PbGameCard, samples);
}

static void
pb_game_card_init (PbGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_sample (PbGameCard *self, const PbSamplePack *sample)
{
  guint length = pb_pack_get_length (sample->pack);
  const char *title = pb_pack_get_name (sample->pack);
  g_autofree char *name = g_strdup_printf (
    ngettext ("Open the Sample “%s”, %u Level", "Open the Sample “%s”, %u Levels", length), title,
    length);
  GtkWidget *button = gtk_button_new ();

  if (gtk_widget_get_first_child (GTK_WIDGET (self->samples)) == NULL)
    pb_thumbnail_set_level (self->picture,
                            pb_pack_get_level (sample->pack, MIN (PICTURED_LEVEL, length - 1)));

  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (title));
  pb_widget_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", sample->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.open-sample");
  gtk_box_append (self->samples, button);
}

GtkWidget *
pb_game_card_new (const PbGame *game)
{
  PbGameCard *self = g_object_new (PB_TYPE_GAME_CARD, NULL);
  g_autofree char *new_name = g_strdup_printf (_ ("New Pack for %s"), _ (game->title));

  gtk_label_set_text (self->title, _ (game->title));
  gtk_label_set_text (self->summary, _ (game->summary));
  pb_widget_set_name (GTK_WIDGET (self->new_button), new_name);
  gtk_actionable_set_action_target (self->new_button, "s", game->id);
  gtk_actionable_set_action_name (self->new_button, "win.new-pack");
  for (const PbSamplePack *sample = pb_sample_packs_get (); sample->id != NULL; sample++)
    if (pb_pack_get_game (sample->pack) == game)
      add_sample (self, sample);
  return GTK_WIDGET (self);
}

#include "pb-bot-picker.h"

#include "pb-autoplay.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbBotPicker
{
  GtkBox parent_instance;

  GtkLabel *first_label;
  GtkDropDown *first_bot;
  GtkWidget *second_box;
  GtkLabel *second_label;
  GtkDropDown *second_bot;

  const PbGame *game;
};

G_DEFINE_FINAL_TYPE (PbBotPicker, pb_bot_picker, GTK_TYPE_BOX)

static guint changed_signal;

static void
pb_bot_picker_class_init (PbBotPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", PB_TYPE_BOT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-bot-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbBotPicker, first_label);
  gtk_widget_class_bind_template_child (widget_class, PbBotPicker, first_bot);
  gtk_widget_class_bind_template_child (widget_class, PbBotPicker, second_box);
  gtk_widget_class_bind_template_child (widget_class, PbBotPicker, second_label);
  gtk_widget_class_bind_template_child (widget_class, PbBotPicker, second_bot);
}

static void
pb_bot_picker_init (PbBotPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_selected (PbBotPicker *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
list_bots (PbBotPicker *self, GtkDropDown *drop_down)
{
  const PbBot *bots = pb_game_get_analysis (self->game)->bots;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (const PbBot *bot = bots; bot->id != NULL; bot++)
    gtk_string_list_append (titles, _ (bot->title));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (drop_down, pb_bots_find (self->game, PB_DEFAULT_BOT, NULL) - bots);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}

void
pb_bot_picker_set_game (PbBotPicker *self, const PbGame *game)
{
  const PbChoice *sides = pb_game_get_analysis (game)->sides.names;

  self->game = game;
  list_bots (self, self->first_bot);
  if (sides == NULL)
    return;

  list_bots (self, self->second_bot);
  gtk_label_set_text (self->first_label, _ (sides[0].label));
  gtk_label_set_text (self->second_label, _ (sides[1].label));
  gtk_widget_set_visible (self->second_box, TRUE);
}

const PbBot *
pb_bot_picker_get_bot (PbBotPicker *self)
{
  const PbBot *bots = pb_game_get_analysis (self->game)->bots;
  const PbBot *first = &bots[gtk_drop_down_get_selected (self->first_bot)];

  if (pb_game_get_analysis (self->game)->sides.names == NULL)
    return first;
  return pb_bots_mix (self->game, first, &bots[gtk_drop_down_get_selected (self->second_bot)]);
}

void
pb_bot_picker_set_bot (PbBotPicker *self, const PbBot *bot)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (self->game);

  gtk_drop_down_set_selected (self->first_bot, bot - analysis->bots);
  if (analysis->sides.names != NULL)
    gtk_drop_down_set_selected (self->second_bot, bot - analysis->bots);
}

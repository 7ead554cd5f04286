#include "pb-seat-bar.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbSeatBar
{
  GtkBox parent_instance;

  GtkDropDown *seat;
  GtkToggleButton *watch_button;
  GtkToggleButton *follow_button;
  GtkToggleButton *fog_button;
  GtkLabel *first_side;
  GtkLabel *second_side;
  GtkDropDown *first_bot;
  GtkDropDown *second_bot;
  GMenu *setup_menu;
  GtkGrid *key_table;

  const PbGame *game;
  gboolean busy; /* the controls are being set, not used */
};

G_DEFINE_FINAL_TYPE (PbSeatBar, pb_seat_bar, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_changed (PbSeatBar *self)
{
  if (!self->busy)
    g_signal_emit (self, changed_signal, 0);
}

static void
pb_seat_bar_class_init (PbSeatBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", PB_TYPE_SEAT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-seat-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, seat);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, watch_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, follow_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, fog_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, first_side);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, second_side);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, first_bot);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, second_bot);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, setup_menu);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, key_table);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
pb_seat_bar_init (PbSeatBar *self)
{
  self->busy = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
list_keys (PbSeatBar *self, const PbControl *controls)
{
  int count = 0;

  while (controls[count].keys != NULL)
    count++;

  for (int i = 0; i < count; i++)
    {
      g_auto (GStrv) names = g_strsplit (controls[i].keys, " ", 2);
      int n_rows = (count + 1) / 2;

      gtk_grid_attach (self->key_table, gtk_shortcut_label_new (names[0]), i / n_rows * 2,
                       i % n_rows, 1, 1);
      gtk_grid_attach (
        self->key_table,
        g_object_new (GTK_TYPE_LABEL, "label", _ (controls[i].label), "xalign", 0.0, NULL),
        i / n_rows * 2 + 1, i % n_rows, 1, 1);
    }
}

void
pb_seat_bar_set_game (PbSeatBar *self, const PbGame *game)
{
  const PbView *view = pb_game_get_view (game);
  const PbChoice *sides = game->analysis->sides;

  self->game = game;
  gtk_widget_set_visible (GTK_WIDGET (self), game->n_seats > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->follow_button), view->locate != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->fog_button), view->has_fog);

  pb_drop_down_set_bots (self->first_bot, game);
  pb_drop_down_set_bots (self->second_bot, game);
  gtk_widget_set_visible (GTK_WIDGET (self->second_bot), sides != NULL);
  if (sides != NULL)
    {
      gtk_label_set_text (self->first_side, _ (sides[0].label));
      gtk_label_set_text (self->second_side, _ (sides[1].label));
    }

  for (int i = 0; view->setups != NULL && view->setups[i].label != NULL; i++)
    pb_menu_append (self->setup_menu, _ (view->setups[i].label), "play.setup",
                    g_variant_new_int32 (i));
  if (view->controls != NULL)
    list_keys (self, view->controls);
  self->busy = FALSE;
}

void
pb_seat_bar_set_level (PbSeatBar *self, const PbLevel *level)
{
  const PbView *view = pb_game_get_view (self->game);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int seat = pb_seat_bar_get_seating (self).seat;

  for (int i = 0; i < self->game->n_seats; i++)
    gtk_string_list_take (names, view->name_seat != NULL
                                   ? view->name_seat (pb_level_get_body (level), i)
                                   : g_strdup_printf ("%d", i));

  self->busy = TRUE;
  gtk_drop_down_set_model (self->seat, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->seat, seat);
  self->busy = FALSE;
}

PbSeating
pb_seat_bar_get_seating (PbSeatBar *self)
{
  const PbBot *bots = self->game->analysis->bots;
  const PbBot *first = &bots[gtk_drop_down_get_selected (self->first_bot)];
  guint seat = gtk_drop_down_get_selected (self->seat);

  return (PbSeating){
    .seat = seat != GTK_INVALID_LIST_POSITION ? (int) seat : 0,
    .watches = gtk_toggle_button_get_active (self->watch_button),
    .follows = gtk_toggle_button_get_active (self->follow_button)
               && pb_game_get_view (self->game)->locate != NULL,
    .has_fog = gtk_toggle_button_get_active (self->fog_button),
    .bot = self->game->analysis->sides != NULL
             ? pb_bots_mix (self->game, first, &bots[gtk_drop_down_get_selected (self->second_bot)])
             : first,
  };
}

void
pb_seat_bar_next_seat (PbSeatBar *self)
{
  gtk_drop_down_set_selected (self->seat,
                              (pb_seat_bar_get_seating (self).seat + 1) % self->game->n_seats);
}

void
pb_seat_bar_set_spectating (PbSeatBar *self, gboolean spectating)
{
  self->busy = TRUE;
  gtk_toggle_button_set_active (self->watch_button, spectating);
  gtk_toggle_button_set_active (self->follow_button, !spectating);
  gtk_toggle_button_set_active (self->fog_button, !spectating);
  self->busy = FALSE;
}

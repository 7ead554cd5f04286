#include "pb-seat-bar.h"

#include "pb-bot-picker.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* Up to this many controls stand in one column, each with two of its keys. */
#define MAX_SHORT_LIST 8

struct _PbSeatBar
{
  GtkBox parent_instance;

  GtkDropDown *seat;
  GtkToggleButton *watch_button;
  GtkToggleButton *follow_button;
  GtkToggleButton *fog_button;
  PbBotPicker *bots;
  GtkWidget *bots_button;
  GtkWidget *setup_button;
  GtkWidget *keys_button;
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

  g_type_ensure (PB_TYPE_BOT_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-seat-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, seat);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, watch_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, follow_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, fog_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, bots);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, bots_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, setup_button);
  gtk_widget_class_bind_template_child (widget_class, PbSeatBar, keys_button);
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

/* The first @count of the key names in @keys. */
static char *
pick_keys (const char *keys, guint count)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", (int) count + 1);

  if (g_strv_length (names) > count)
    g_clear_pointer (&names[count], g_free);
  return g_strjoinv (" ", names);
}

static void
list_keys (PbSeatBar *self, const PbControl *controls)
{
  int count = 0;

  while (controls[count].keys != NULL)
    count++;

  for (int i = 0; i < count; i++)
    {
      g_autofree char *names = pick_keys (controls[i].keys, count > MAX_SHORT_LIST ? 1 : 2);
      int n_rows = count > MAX_SHORT_LIST ? (count + 1) / 2 : count;

      gtk_grid_attach (self->key_table, gtk_shortcut_label_new (names), i / n_rows * 2, i % n_rows,
                       1, 1);
      gtk_grid_attach (
        self->key_table,
        g_object_new (GTK_TYPE_LABEL, "label", _ (controls[i].label), "xalign", 0.0, NULL),
        i / n_rows * 2 + 1, i % n_rows, 1, 1);
    }
}

static void
list_setup (PbSeatBar *self, const PbSetup *setup, int index)
{
  g_autoptr (GMenu) submenu = NULL;

  if (setup->choices == NULL)
    {
      pb_menu_append (self->setup_menu, _ (setup->label), "play.setup",
                      g_variant_new ("(ii)", index, 0));
      return;
    }

  submenu = g_menu_new ();
  for (int i = 0; setup->choices[i].value != NULL; i++)
    pb_menu_append (submenu, _ (setup->choices[i].label), "play.setup",
                    g_variant_new ("(ii)", index, i));
  g_menu_append_submenu (self->setup_menu, _ (setup->label), G_MENU_MODEL (submenu));
}

void
pb_seat_bar_set_game (PbSeatBar *self, const PbGame *game)
{
  const PbView *view = pb_game_get_view (game);

  self->game = game;
  gtk_widget_set_visible (GTK_WIDGET (self), pb_game_count_seats (game) > 1
                                               || view->controls.keys != NULL
                                               || view->setups.commands != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->seat), pb_game_count_seats (game) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->watch_button), pb_game_count_seats (game) > 1);
  gtk_widget_set_visible (self->bots_button, pb_game_count_seats (game) > 1);
  gtk_widget_set_visible (self->setup_button, view->setups.commands != NULL);
  gtk_widget_set_visible (self->keys_button, view->controls.keys != NULL);
  /* With no fog, a lone player needs to see all of the board. */
  gtk_toggle_button_set_active (self->follow_button,
                                pb_game_count_seats (game) > 1 || view->seats.has_fog);
  if (pb_game_count_seats (game) == 1)
    pb_widget_set_name (GTK_WIDGET (self->follow_button), _ ("Follow the Player"));
  gtk_widget_set_visible (GTK_WIDGET (self->follow_button), view->seats.locate != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->fog_button), view->seats.has_fog);

  pb_bot_picker_set_game (self->bots, game);

  for (int i = 0; view->setups.commands != NULL && view->setups.commands[i].label != NULL; i++)
    list_setup (self, &view->setups.commands[i], i);
  if (view->controls.keys != NULL)
    list_keys (self, view->controls.keys);
  self->busy = FALSE;
}

void
pb_seat_bar_set_level (PbSeatBar *self, const PbLevel *level)
{
  const PbView *view = pb_game_get_view (self->game);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int seat = pb_seat_bar_get_seating (self).seat;

  for (int i = 0; i < pb_game_count_seats (self->game); i++)
    gtk_string_list_take (names, pb_view_dup_seat_name (view, level, i));

  self->busy = TRUE;
  gtk_drop_down_set_model (self->seat, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->seat, seat);
  self->busy = FALSE;
}

PbSeating
pb_seat_bar_get_seating (PbSeatBar *self)
{
  guint seat = gtk_drop_down_get_selected (self->seat);

  return (PbSeating){
    .seat = seat != GTK_INVALID_LIST_POSITION ? (int) seat : 0,
    .watches = gtk_toggle_button_get_active (self->watch_button),
    .follows = gtk_toggle_button_get_active (self->follow_button)
               && pb_game_get_view (self->game)->seats.locate != NULL,
    .has_fog = gtk_toggle_button_get_active (self->fog_button),
    .bot = pb_bot_picker_get_bot (self->bots),
  };
}

void
pb_seat_bar_next_seat (PbSeatBar *self)
{
  gtk_drop_down_set_selected (self->seat, (pb_seat_bar_get_seating (self).seat + 1)
                                            % pb_game_count_seats (self->game));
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

void
pb_seat_bar_watch_seat (PbSeatBar *self, int seat)
{
  pb_seat_bar_set_spectating (self, FALSE);
  self->busy = TRUE;
  gtk_drop_down_set_selected (self->seat, seat);
  gtk_toggle_button_set_active (self->watch_button, TRUE);
  self->busy = FALSE;
}

#include "pb-hud-bar.h"

#include "pb-widgets.h"

#define ICON_SIZE 22

struct _PbHudBar
{
  GtkBox parent_instance;

  PbHud shown;
  GtkBox *chips[PB_MAX_HUD_ITEMS];
};

G_DEFINE_FINAL_TYPE (PbHudBar, pb_hud_bar, GTK_TYPE_BOX)

static void
pb_hud_bar_class_init (PbHudBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "hud");
}

static void
pb_hud_bar_init (PbHudBar *self)
{
  for (int i = 0; i < PB_MAX_HUD_ITEMS; i++)
    {
      self->chips[i] = g_object_new (GTK_TYPE_BOX, "spacing", 4, "visible", FALSE, NULL);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->chips[i]));
    }
}

static gboolean
items_equal (const PbHudItem *a, const PbHudItem *b)
{
  return g_strcmp0 (a->icon, b->icon) == 0 && g_str_equal (a->text, b->text) && a->tone == b->tone
         && a->n_pips == b->n_pips && a->n_full == b->n_full;
}

static void
fill_chip (GtkBox *chip, const PbView *view, const PbHudItem *item)
{
  pb_box_clear (chip);
  pb_widget_set_name (GTK_WIDGET (chip), item->label);
  pb_widget_set_tone (GTK_WIDGET (chip), item->tone);

  for (int i = 0; i < item->n_pips; i++)
    gtk_box_append (
      chip, pb_game_icon_new (view, i < item->n_full ? item->icon : item->empty_icon, ICON_SIZE));

  if (item->n_pips == 0)
    {
      gtk_box_append (chip, pb_game_icon_new (view, item->icon, ICON_SIZE));
      gtk_box_append (chip, gtk_label_new (item->text));
    }
}

void
pb_hud_bar_show (PbHudBar *self, const PbView *view, const PbHud *hud)
{
  for (int i = 0; i < PB_MAX_HUD_ITEMS; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->chips[i]), i < hud->length);
      if (i < hud->length
          && (i >= self->shown.length || !items_equal (&hud->items[i], &self->shown.items[i])))
        fill_chip (self->chips[i], view, &hud->items[i]);
    }
  self->shown = *hud;
}

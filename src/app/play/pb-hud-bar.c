#include "pb-hud-bar.h"

#include "pb-widgets.h"

#include <math.h>

#define ICON_SIZE 22
#define DENSE_ICON_SIZE 18
/* More items than this are set smaller, on two lines. */
#define MAX_ROOMY_ITEMS 7
/* A fixed number, so that no item changes its line when others come or go. */
#define FIRST_LINE_ITEMS 8

typedef struct
{
  GtkBox *box;
  GtkLabel *text;
  GtkProgressBar *meter;
} Chip;

struct _PbHudBar
{
  GtkBox parent_instance;

  GtkBox *lines[2];
  PbHud shown;
  Chip chips[PB_MAX_HUD_ITEMS];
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
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (guint i = 0; i < G_N_ELEMENTS (self->lines); i++)
    {
      self->lines[i] = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "vexpand", TRUE,
                                     NULL);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->lines[i]));
    }
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
}

static void
lay_out (PbHudBar *self, int length)
{
  gboolean is_dense = length > MAX_ROOMY_ITEMS;

  pb_box_clear (self->lines[0]);
  pb_box_clear (self->lines[1]);
  gtk_widget_set_visible (GTK_WIDGET (self->lines[1]), length > FIRST_LINE_ITEMS);
  pb_widget_toggle_class (GTK_WIDGET (self), "dense", is_dense);

  for (int i = 0; i < length; i++)
    {
      self->chips[i].box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "css-classes",
                                         (const char *[]){ "chip", NULL }, NULL);
      gtk_box_append (self->lines[i >= FIRST_LINE_ITEMS], GTK_WIDGET (self->chips[i].box));
    }
}

static void
fill_chip (Chip *chip, const PbView *view, const PbHudItem *item, int icon_size)
{
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                    GTK_ALIGN_CENTER, "visible", item->n_pips == 0, NULL);

  pb_box_clear (chip->box);
  for (int i = 0; i < MAX (item->n_pips, 1); i++)
    gtk_box_append (
      chip->box,
      pb_game_icon_new (view, item->n_pips == 0 || i < item->n_full ? item->icon : item->empty_icon,
                        icon_size));

  chip->text = g_object_new (GTK_TYPE_LABEL, NULL);
  chip->meter = g_object_new (GTK_TYPE_PROGRESS_BAR, "width-request", 28, "visible",
                              item->has_meter, NULL);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (chip->text));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (chip->meter));
  gtk_box_append (chip->box, column);
}

static gboolean
look_alike (const PbHudItem *a, const PbHudItem *b)
{
  return g_strcmp0 (a->icon, b->icon) == 0 && a->n_pips == b->n_pips && a->n_full == b->n_full
         && a->has_meter == b->has_meter;
}

void
pb_hud_bar_show (PbHudBar *self, const PbView *view, const PbHud *hud)
{
  gboolean is_new = hud->length != self->shown.length;

  if (is_new)
    lay_out (self, hud->length);

  for (int i = 0; i < hud->length; i++)
    {
      const PbHudItem *item = &hud->items[i];
      Chip *chip = &self->chips[i];
      /* In steps of about a pixel, so that a slow meter does not lay the bar out in every frame. */
      double fraction = round (CLAMP (item->meter, 0, 1) * 50) / 50;

      if (is_new || !look_alike (item, &self->shown.items[i]))
        fill_chip (chip, view, item, hud->length > MAX_ROOMY_ITEMS ? DENSE_ICON_SIZE : ICON_SIZE);
      if (is_new || item->label != self->shown.items[i].label)
        pb_widget_set_name (GTK_WIDGET (chip->box), item->label);
      if (is_new || item->tone != self->shown.items[i].tone)
        pb_widget_set_tone (GTK_WIDGET (chip->box), item->tone);

      gtk_label_set_text (chip->text, item->text);
      if (fraction != gtk_progress_bar_get_fraction (chip->meter))
        gtk_progress_bar_set_fraction (chip->meter, fraction);
    }
  self->shown = *hud;
}

#include "pb-mark-slot.h"

#include "pb-widgets.h"

#define ICON_PX 16

struct _PbMarkSlot
{
  GtkWidget parent_instance;

  const char *icon_name;
};

G_DEFINE_FINAL_TYPE (PbMarkSlot, pb_mark_slot, GTK_TYPE_WIDGET)

static void
pb_mark_slot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbMarkSlot *self = PB_MARK_SLOT (widget);
  g_autoptr (GtkIconPaintable) icon = NULL;
  GdkRGBA color;

  if (self->icon_name == NULL)
    return;

  icon = gtk_icon_theme_lookup_icon (
    gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), self->icon_name, NULL,
    ICON_PX, gtk_widget_get_scale_factor (widget), gtk_widget_get_direction (widget), 0);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, ICON_PX,
                                            ICON_PX, (GdkRGBA[]){ color, color, color, color }, 4);
}

static void
pb_mark_slot_class_init (PbMarkSlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = pb_mark_slot_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pb_mark_slot_init (PbMarkSlot *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), ICON_PX, ICON_PX);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

PbMarkSlot *
pb_mark_slot_new (void)
{
  return g_object_new (PB_TYPE_MARK_SLOT, NULL);
}

void
pb_mark_slot_set_mark (PbMarkSlot *self, PbMark mark)
{
  if (g_strcmp0 (self->icon_name, mark.icon) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->icon_name = mark.icon;
  pb_widget_set_tone (GTK_WIDGET (self), mark.tone);
}

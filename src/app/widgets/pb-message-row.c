#include "pb-message-row.h"

#include "pb-widgets.h"
#include "pb-width-first-layout.h"

struct _PbMessageRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkImage *mark;
  GtkLabel *title;
  GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE (PbMessageRow, pb_message_row, GTK_TYPE_LIST_BOX_ROW)

static void
pb_message_row_class_init (PbMessageRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PB_TYPE_WIDTH_FIRST_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-message-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbMessageRow, box);
  gtk_widget_class_bind_template_child (widget_class, PbMessageRow, mark);
  gtk_widget_class_bind_template_child (widget_class, PbMessageRow, title);
  gtk_widget_class_bind_template_child (widget_class, PbMessageRow, subtitle);
}

static void
pb_message_row_init (PbMessageRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PbMessageRow *
pb_message_row_new (void)
{
  return g_object_new (PB_TYPE_MESSAGE_ROW, NULL);
}

GtkImage *
pb_message_row_get_mark (PbMessageRow *self)
{
  return self->mark;
}

gboolean
pb_message_row_has_subtitle (PbMessageRow *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->subtitle));
}

void
pb_message_row_set_text (PbMessageRow *self, const char *title, const char *subtitle)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle != NULL ? subtitle : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), subtitle != NULL);
}

void
pb_message_row_add_suffix (PbMessageRow *self, GtkWidget *widget)
{
  gtk_box_append (self->box, widget);
}

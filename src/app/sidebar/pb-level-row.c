#include "pb-level-row.h"

#include "pb-figure-text.h"
#include "pb-level-text.h"
#include "pb-marks.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

struct _PbLevelRow
{
  GtkBox parent_instance;

  GtkLabel *position;
  PbThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *figure;
  GtkLabel *tags;
  GtkImage *mark;

  PbDocument *document;
  GSignalGroup *item_signals; /* its target is the item, which it does not keep alive */
  PbLevelItem *item;
};

G_DEFINE_FINAL_TYPE (PbLevelRow, pb_level_row, GTK_TYPE_BOX)

/* The focus goes to the list's own widget around this one. */
static void
name_parent (PbLevelRow *self)
{
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    pb_widget_set_label (gtk_widget_get_parent (GTK_WIDGET (self)),
                         gtk_label_get_text (self->title));
}

static char *
dup_lead (PbLevelRow *self)
{
  PbArea board = pb_level_get_board (pb_level_item_get_level (self->item));
  char *survival = pb_figure_dup_survival (self->document, self->item);

  return survival != NULL ? survival : g_strdup_printf ("%d×%d", board.cols, board.rows);
}

static void
show_figure (PbLevelRow *self)
{
  g_autofree char *meaning = NULL;
  g_autofree char *figure = pb_figure_dup_short (self->document, self->item, &meaning);

  gtk_label_set_text (self->figure, figure);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), meaning != NULL);
  if (meaning == NULL)
    return;

  pb_widget_update_tooltip (GTK_WIDGET (self->figure), meaning);
  pb_widget_set_label (GTK_WIDGET (self->figure), meaning);
}

static void
update (PbLevelRow *self)
{
  PbLevel *level = pb_level_item_get_level (self->item);
  g_autofree char *tags = pb_level_dup_tags (level);
  g_autofree char *lead = dup_lead (self);

  pb_thumbnail_set_level (self->thumbnail, level);
  gtk_label_set_text (self->title, pb_level_get_title (level));
  gtk_label_set_text (self->details, lead);
  gtk_label_set_text (self->tags, tags);
  gtk_widget_set_visible (GTK_WIDGET (self->tags), *tags != '\0');
  show_figure (self);
  pb_image_set_verdict (self->mark, self->item);
  name_parent (self);
}

/* In the pack, whatever a search hides. All rows leave room for the last one's. */
static void
show_position (PbLevelRow *self)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gtk_label_set_width_chars (
    self->position, g_snprintf (text, sizeof text, "%u", pb_document_get_length (self->document)));
  g_snprintf (text, sizeof text, "%d", pb_document_find_item (self->document, self->item) + 1);
  if (!g_str_equal (text, gtk_label_get_text (self->position)))
    gtk_label_set_text (self->position, text);
}

static gboolean
on_query_tooltip (GtkLabel *label, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
pb_level_row_dispose (GObject *object)
{
  PbLevelRow *self = PB_LEVEL_ROW (object);

  g_clear_object (&self->item_signals);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (pb_level_row_parent_class)->dispose (object);
}

static void
pb_level_row_class_init (PbLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_level_row_dispose;

  g_type_ensure (PB_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-level-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbLevelRow, position);
  gtk_widget_class_bind_template_child (widget_class, PbLevelRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, PbLevelRow, title);
  gtk_widget_class_bind_template_child (widget_class, PbLevelRow, details);
  gtk_widget_class_bind_template_child (widget_class, PbLevelRow, figure);
  gtk_widget_class_bind_template_child (widget_class, PbLevelRow, tags);
  gtk_widget_class_bind_template_child (widget_class, PbLevelRow, mark);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
pb_level_row_init (PbLevelRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect (self, "map", G_CALLBACK (name_parent), NULL);
  self->item_signals = g_signal_group_new (PB_TYPE_LEVEL_ITEM);
  g_signal_group_connect_swapped (self->item_signals, "changed", G_CALLBACK (update), self);
}

GtkWidget *
pb_level_row_new (PbDocument *document)
{
  PbLevelRow *self = g_object_new (PB_TYPE_LEVEL_ROW, NULL);

  self->document = document;
  g_signal_connect_object (document, "items-changed", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

PbLevelItem *
pb_level_row_get_item (PbLevelRow *self)
{
  return self->item;
}

void
pb_level_row_set_item (PbLevelRow *self, PbLevelItem *item)
{
  g_signal_group_set_target (self->item_signals, item);
  if (!g_set_object (&self->item, item) || item == NULL)
    return;

  update (self);
  show_position (self);
}

#include "pb-measure-picker.h"

#include "pb-document-measure.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* The row of all bots follows those of the single ones. */
#define ALL_BOTS_ROW PB_N_BOTS

struct _PbMeasurePicker
{
  GtkBox parent_instance;

  GtkDropDown *measure_choice;
  GtkDropDown *bot_choice;

  PbDocument *document;
  GArray *measures; /* those that are listed */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (PbMeasurePicker, pb_measure_picker, GTK_TYPE_BOX)

static const PbBot *
get_bots (PbMeasurePicker *self)
{
  return pb_game_get_analysis (pb_document_get_game (self->document))->bots;
}

static gboolean
are_same_measures (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (!pb_measure_equal (&g_array_index (a, PbMeasure, i), &g_array_index (b, PbMeasure, i)))
      return FALSE;
  return a->len == b->len;
}

static void
list_measures (PbMeasurePicker *self)
{
  g_autoptr (GArray) old = self->measures;
  g_autoptr (GtkStringList) labels = NULL;

  self->measures = pb_document_list_measures (self->document);
  if (old != NULL && are_same_measures (old, self->measures))
    return;

  labels = gtk_string_list_new (NULL);
  for (guint i = 0; i < self->measures->len; i++)
    gtk_string_list_append (labels,
                            pb_measure_get_label (&g_array_index (self->measures, PbMeasure, i)));
  gtk_drop_down_set_model (self->measure_choice, G_LIST_MODEL (labels));
}

static void
update (PbMeasurePicker *self)
{
  PbMeasure measure = pb_document_get_measure (self->document);
  guint bot = pb_document_get_bot (self->document) - get_bots (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_updating = TRUE;
  list_measures (self);
  for (guint i = 0; i < self->measures->len; i++)
    if (pb_measure_equal (&g_array_index (self->measures, PbMeasure, i), &measure))
      gtk_drop_down_set_selected (self->measure_choice, i);
  gtk_drop_down_set_selected (self->bot_choice, measure.all_bots ? ALL_BOTS_ROW : bot);
  self->is_updating = FALSE;

  if (!pb_measure_is_gradual (&measure))
    pb_widget_drop_focus (GTK_WIDGET (self->bot_choice));
  gtk_widget_set_visible (GTK_WIDGET (self->bot_choice), pb_measure_is_gradual (&measure));
}

static void
on_selected (PbMeasurePicker *self)
{
  guint row = gtk_drop_down_get_selected (self->measure_choice);
  guint bot = gtk_drop_down_get_selected (self->bot_choice);
  PbMeasure measure;

  if (self->is_updating || self->measures == NULL || row >= self->measures->len)
    return;

  measure = g_array_index (self->measures, PbMeasure, row);
  measure.all_bots = bot == ALL_BOTS_ROW;
  pb_document_set_measure (self->document, &measure,
                           &get_bots (self)[measure.all_bots ? PB_BOT_CASUAL : bot]);
}

static void
pb_measure_picker_dispose (GObject *object)
{
  PbMeasurePicker *self = PB_MEASURE_PICKER (object);

  g_clear_pointer (&self->measures, g_array_unref);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (pb_measure_picker_parent_class)->dispose (object);
}

static void
pb_measure_picker_class_init (PbMeasurePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_measure_picker_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-measure-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbMeasurePicker, measure_choice);
  gtk_widget_class_bind_template_child (widget_class, PbMeasurePicker, bot_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
pb_measure_picker_init (PbMeasurePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_measure_picker_set_document (PbMeasurePicker *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_calibrator (document), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  update (self);
}

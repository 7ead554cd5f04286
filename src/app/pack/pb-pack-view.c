
#include "pb-document-measure.h"
#include "pb-pack-cell.h"
#include "pb-pack-view-private.h"
#include "pb-tune-dialog.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* Results arrive faster than anyone reads them, and a refresh goes through all levels. */
#define MIN_REFRESH_MS 250
#define REFRESH_MS_PER_LEVEL 1
#define MAX_SHORT_PACK 100

G_DEFINE_FINAL_TYPE (PbPackView, pb_pack_view, ADW_TYPE_BIN)

static void
update_numbers (PbPackView *self)
{
  PbPack *pack = pb_document_get_pack (self->document);

  if (pack == self->numbered_pack)
    return;

  g_clear_pointer (&self->numbered_pack, pb_pack_unref);
  g_clear_pointer (&self->numbers, g_ptr_array_unref);
  self->numbered_pack = pb_pack_ref (pack);
  self->numbers = pb_document_list_numbers (self->document);
}

void
pb_pack_view_refresh (PbPackView *self)
{
  PbPackSurvey *survey;

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  update_numbers (self);
  survey = pb_pack_survey_new (self->document);
  self->measure = survey->measure;
  self->bot = survey->bot;
  if (!pb_chart_view_is_dragging (self->curve))
    pb_pack_view_show_curve (self, survey);
  pb_pack_table_show (self->table, survey, self->numbers);
}

static void
on_refresh_due (gpointer user_data)
{
  PB_PACK_VIEW (user_data)->refresh_id = 0;
  pb_pack_view_refresh (user_data);
}

void
pb_pack_view_queue_refresh (PbPackView *self)
{
  guint delay_ms = MAX (MIN_REFRESH_MS,
                        REFRESH_MS_PER_LEVEL * pb_document_get_length (self->document));

  if (self->refresh_id == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->refresh_id = g_timeout_add_once (delay_ms, on_refresh_due, self);
}

static gboolean
have_same_order (const PbPack *a, const PbPack *b)
{
  for (guint i = 0; i < MIN (pb_pack_get_length (a), pb_pack_get_length (b)); i++)
    {
      const PbLevel *first = pb_pack_get_level (a, i);
      const PbLevel *second = pb_pack_get_level (b, i);

      if (first != second && !g_str_equal (pb_level_get_id (first), pb_level_get_id (second)))
        return FALSE;
    }
  return pb_pack_get_length (a) == pb_pack_get_length (b);
}

static gboolean
shows_other_measure (PbPackView *self)
{
  PbMeasure measure = pb_document_get_measure (self->document);

  return !pb_measure_equal (&measure, &self->measure) || measure.all_bots != self->measure.all_bots
         || pb_document_get_bot (self->document) != self->bot;
}

/* In a long pack, the survey and the curve would be most of an edit's cost. They follow later. */
static void
on_changed (PbPackView *self)
{
  PbPack *pack = pb_document_get_pack (self->document);

  /* What is being dragged may be another level's band by now. */
  if (shows_other_measure (self)
      || (self->numbered_pack != NULL && !have_same_order (pack, self->numbered_pack)))
    pb_chart_view_cancel_drag (self->curve);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || pack == self->numbered_pack
      || pb_pack_get_length (pack) <= MAX_SHORT_PACK || shows_other_measure (self)
      || !have_same_order (pack, self->numbered_pack))
    {
      pb_pack_view_refresh (self);
      return;
    }

  pb_pack_table_update (self->table);
  pb_pack_view_queue_refresh (self);
}

static void
on_selection_changed (PbPackView *self)
{
  pb_pack_view_show_selection (self);
  if (pb_pack_view_is_previewing (self))
    pb_pack_view_queue_refresh (self);
}

static void
on_unmap (PbPackView *self)
{
  pb_pack_cell_finish_typing (GTK_WIDGET (self));
  pb_chart_view_cancel_drag (self->curve);
  /* If the focused row went first, GTK 4.8 would keep a reference to this page for ever. */
  pb_widget_drop_focus (GTK_WIDGET (self));
  pb_pack_table_show (self->table, NULL, NULL);
}

GArray *
pb_pack_view_list_subjects (PbPackView *self)
{
  GArray *indices = pb_document_list_selected (self->document);

  if (indices->len < 2)
    {
      g_array_set_size (indices, 0);
      for (guint i = 0; i < pb_document_get_length (self->document); i++)
        g_array_append_val (indices, i);
    }
  return indices;
}

void
pb_pack_view_label_button (PbPackView *self, GtkButton *button)
{
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  guint count = indices->len;
  g_autofree char *label = NULL;

  if (count == pb_document_get_length (self->document))
    label = g_strdup (_ ("Apply to All Levels"));
  else
    label = g_strdup_printf (
      ngettext ("Apply to %u Selected Level", "Apply to %u Selected Levels", count), count);
  gtk_button_set_label (button, label);
}

static void
on_tune (PbPackView *self)
{
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);

  pb_tune_dialog_present (GTK_WIDGET (self), self->document, indices);
}

/* Ctrl and Shift work as they do in a list. */
static void
on_point_activated (PbPackView *self, guint index)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkModifierType state = gdk_device_get_modifier_state (gdk_seat_get_keyboard (seat));
  guint current = pb_document_get_index (self->document);
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));

  if ((state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) == 0)
    {
      pb_pack_table_select (self->table, index);
      return;
    }

  for (guint i = 0; i < pb_document_get_length (self->document); i++)
    {
      gboolean was_selected = pb_document_is_selected (self->document,
                                                       pb_document_get_item_at (self->document, i));

      if ((state & GDK_SHIFT_MASK) != 0 ? i >= MIN (current, index) && i <= MAX (current, index)
                                        : was_selected != (i == index))
        g_array_append_val (indices, i);
    }
  if (indices->len > 0)
    pb_document_select (self->document, indices,
                        index != current ? current : g_array_index (indices, guint, 0));
}

static void
on_select (GtkWidget *widget, const char *name, GVariant *index)
{
  pb_pack_table_select (PB_PACK_VIEW (widget)->table, g_variant_get_uint32 (index));
  gtk_widget_grab_focus (widget);
}

static gboolean
pb_pack_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *table = GTK_WIDGET (PB_PACK_VIEW (widget)->table);

  return gtk_widget_get_focus_child (table) != NULL
         || pb_level_browser_focus_current (PB_LEVEL_BROWSER (table))
         || gtk_widget_child_focus (table, GTK_DIR_TAB_FORWARD);
}

static void
pb_pack_view_dispose (GObject *object)
{
  PbPackView *self = PB_PACK_VIEW (object);

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_pointer (&self->numbers, g_ptr_array_unref);
  g_clear_pointer (&self->numbered_pack, pb_pack_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->csv_file);

  G_OBJECT_CLASS (pb_pack_view_parent_class)->dispose (object);
}

static void
pb_pack_view_class_init (PbPackViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_pack_view_dispose;
  widget_class->focus = pb_bin_focus_child;
  widget_class->grab_focus = pb_pack_view_grab_focus;

  g_type_ensure (PB_TYPE_CALIBRATION_BAR);
  g_type_ensure (PB_TYPE_CHART_LEGEND);
  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_MEASURE_PICKER);
  g_type_ensure (PB_TYPE_PACK_TABLE);
  g_type_ensure (PB_TYPE_TARGET_CURVE_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-pack-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPackView, curve);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, table);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, summary);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, measure_picker);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, hint);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, legend);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, calibration_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_tune);
  gtk_widget_class_install_action (widget_class, "pack.select", "u", on_select);
  pb_pack_view_class_install_csv_actions (widget_class);
  pb_pack_view_class_install_ramp (widget_class);
  pb_pack_view_class_install_sort (widget_class);
  pb_pack_view_class_install_targets (widget_class);
}

static void
pb_pack_view_init (PbPackView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pb_pack_view_init_targets (self);
}

void
pb_pack_view_set_document (PbPackView *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  pb_measure_picker_set_document (self->measure_picker, document);
  pb_calibration_bar_set_document (self->calibration_bar, document);
  pb_pack_table_set_document (self->table, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (pb_pack_view_queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_calibrator (document), "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_playtests (document), "changed",
                           G_CALLBACK (pb_pack_view_queue_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (pb_pack_view_refresh), NULL);
}

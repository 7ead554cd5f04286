/* Setting targets: by moving their bands on the chart, or with "Target Curve". */

#include "pb-document-measure.h"
#include "pb-measure-text.h"
#include "pb-pack-view-private.h"
#include "pb-widgets.h"

gboolean
pb_pack_view_can_set_target (PbPackView *self, guint index)
{
  PbMeasure measure = pb_document_get_measure (self->document);
  const PbLevel *level = pb_pack_get_level (pb_document_get_pack (self->document), index);

  return pb_measure_applies (&measure, level) && pb_measure_can_set_target (&measure, level);
}

/* One undo step, which gives the levels at @indices the bands that the chart has for them. */
static void
commit_bands (PbPackView *self, const GArray *indices, const char *merge_key)
{
  PbMeasure measure = pb_document_get_measure (self->document);
  PbPack *pack = pb_document_get_pack (self->document);
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  gboolean differs = FALSE;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (levels, pb_level_ref (pb_pack_get_level (pack, i)));
  for (guint i = 0; i < indices->len; i++)
    {
      guint index = g_array_index (indices, guint, i);
      const PbChartItem *item = pb_chart_get_item (pb_chart_view_get_chart (self->curve), index);
      g_autoptr (PbLevel) old = levels->pdata[index];

      levels->pdata[index] = pb_measure_set_target (
        &measure, old, &(PbInterval){ item->band_low, item->band_high });
      differs = differs || !pb_level_equal (old, levels->pdata[index]);
    }

  if (differs)
    pb_document_commit (self->document, pb_pack_with_levels (pack, levels),
                        pb_document_get_index (self->document), merge_key);
}

/* Bands on the chart */

static char *
describe_band (PbInterval band, gpointer self)
{
  PbMeasure measure = pb_document_get_measure (PB_PACK_VIEW (self)->document);

  return pb_measure_format_target (&measure, band);
}

/* Keys that move the same band one after the other are one step. */
static void
on_bands_edited (PbPackView *self, GArray *indices, gboolean is_by_key)
{
  g_autofree char *merge_key = NULL;

  if (is_by_key && indices->len > 0)
    merge_key = g_strdup_printf ("band %u", g_array_index (indices, guint, 0));
  commit_bands (self, indices, merge_key);
  /* Results that came during the drag are not shown yet. */
  pb_pack_view_queue_refresh (self);
}

/* The target curve */

gboolean
pb_pack_view_is_previewing (PbPackView *self)
{
  return gtk_toggle_button_get_active (self->target_toggle);
}

static GArray *
list_curve_levels (PbPackView *self)
{
  g_autoptr (GArray) subjects = pb_pack_view_list_subjects (self);
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < subjects->len; i++)
    if (pb_pack_view_can_set_target (self, g_array_index (subjects, guint, i)))
      g_array_append_val (indices, g_array_index (subjects, guint, i));
  return indices;
}

void
pb_pack_view_preview_targets (PbPackView *self, const PbPackSurvey *survey, PbChart *chart)
{
  g_autoptr (GArray) indices = list_curve_levels (self);
  GArray *readings = g_array_sized_new (FALSE, FALSE, sizeof (PbReading), indices->len + 1);
  gboolean is_measuring = FALSE;
  PbTargetCurve curve;

  for (guint i = 0; i < indices->len; i++)
    {
      guint index = g_array_index (indices, guint, i);

      g_array_append_val (readings, survey->readings[index]);
      is_measuring |= pb_document_is_measuring (self->document,
                                                pb_document_get_item_at (self->document, index));
    }
  pb_target_curve_panel_set_levels (self->target_panel, &survey->measure, readings, is_measuring);
  pb_pack_view_label_button (self, pb_target_curve_panel_get_button (self->target_panel));

  curve = pb_target_curve_panel_get_curve (self->target_panel);
  for (guint i = 0; i < indices->len; i++)
    pb_chart_item_set_band (pb_chart_get_item (chart, g_array_index (indices, guint, i)),
                            pb_target_curve_get (&curve, &survey->measure, i, indices->len));
  for (guint i = 0; i < chart->items->len; i++)
    pb_chart_get_item (chart, i)->refuses_band = TRUE;
}

static void
on_target_toggled (PbPackView *self)
{
  gboolean is_open = pb_pack_view_is_previewing (self);

  if (!is_open && gtk_widget_get_focus_child (self->target_side) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->target_toggle));
  gtk_widget_set_visible (self->target_side, is_open);
  pb_pack_view_refresh (self);
  if (is_open)
    gtk_widget_child_focus (self->target_side, GTK_DIR_TAB_FORWARD);
}

static void
on_target_applied (PbPackView *self)
{
  g_autoptr (GArray) indices = list_curve_levels (self);

  /* In a long pack, the chart may be behind. */
  pb_pack_view_refresh (self);
  commit_bands (self, indices, NULL);
  gtk_toggle_button_set_active (self->target_toggle, FALSE);
}

static gboolean
close_panel (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  PbPackView *self = PB_PACK_VIEW (widget);

  if (!pb_pack_view_is_previewing (self))
    return GDK_EVENT_PROPAGATE;

  gtk_toggle_button_set_active (self->target_toggle, FALSE);
  return GDK_EVENT_STOP;
}

void
pb_pack_view_class_install_targets (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_toggle);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_side);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_bands_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_target_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_target_applied);
  gtk_widget_class_bind_template_callback (widget_class, pb_pack_view_refresh);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, close_panel, NULL);
}

void
pb_pack_view_init_targets (PbPackView *self)
{
  pb_chart_view_edit_bands (self->curve, describe_band, self);
}

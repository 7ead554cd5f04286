#include "pb-calibration-bar.h"

#include "pb-calibrator.h"
#include "pb-chart-view.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PbCalibrationBar
{
  AdwBin parent_instance;

  GtkSpinner *spinner;
  GtkLabel *quality;
  GtkWidget *fit_button;
  GtkPopover *fit_popover;
  PbChartView *fit_chart;
  GtkLabel *older_note;

  PbDocument *document;
  GPtrArray *ids; /* of the levels in the chart */
};

G_DEFINE_FINAL_TYPE (PbCalibrationBar, pb_calibration_bar, ADW_TYPE_BIN)

static void
add_point (PbChart *chart, const PbFitPoint *point, const char *title, gboolean is_current)
{
  PbChartItem *item = pb_chart_add (chart, point->observed.rate, "%s", title);
  g_autofree char *observed = pb_pass_rate_describe (&point->observed);

  item->expected = point->held_out;
  item->low = point->observed.interval.low;
  item->high = point->observed.interval.high;
  item->is_current = is_current;
  item->tooltip = g_strdup_printf (
    point->is_older ? _ ("%s, an older version: people passed %s, and %d%% was predicted")
                    : _ ("%s: people passed %s, and %d%% was predicted"),
    title, observed, (int) lround (100 * point->held_out));
}

static void
show_fit (PbCalibrationBar *self)
{
  const GArray *points = pb_calibrator_get_points (pb_document_get_calibrator (self->document));
  const PbPack *pack = pb_document_get_pack (self->document);
  PbChart *chart = pb_chart_new (PB_CHART_SCATTER, TRUE);
  g_autofree char *note = NULL;
  guint n_older = 0;

  g_ptr_array_set_size (self->ids, 0);
  for (guint i = 0; i < points->len; i++)
    {
      const PbFitPoint *point = &g_array_index (points, PbFitPoint, i);
      int index = pb_pack_find (pack, point->id);

      if (index < 0 || isnan (point->held_out))
        continue;

      add_point (chart, point, pb_level_get_title (pb_pack_get_level (pack, index)),
                 index == (int) pb_document_get_index (self->document));
      g_ptr_array_add (self->ids, g_strdup (point->id));
      n_older += point->is_older;
    }
  pb_chart_view_set_chart (self->fit_chart, chart);

  note = g_strdup_printf (ngettext ("%u level counts in an older version, as people played it.",
                                    "%u levels count in older versions, as people played them.",
                                    n_older),
                          n_older);
  gtk_label_set_text (self->older_note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->older_note), n_older > 0);
}

static void
on_point_activated (PbCalibrationBar *self, guint index)
{
  int place = pb_pack_find (pb_document_get_pack (self->document), self->ids->pdata[index]);

  if (place < 0)
    return;

  pb_widget_drop_focus (GTK_WIDGET (self));
  gtk_popover_popdown (self->fit_popover);
  gtk_widget_activate_action (GTK_WIDGET (self), "pack.select", "u", place);
}

/* GTK 4.8 keeps a widget for ever if it hides with the focus, and another does so in the same
 * frame. */
static void
set_shown (gpointer widget, gboolean is_shown)
{
  if (!is_shown)
    pb_widget_drop_focus (widget);
  gtk_widget_set_visible (widget, is_shown);
}

static void
update (PbCalibrationBar *self)
{
  PbCalibrator *calibrator = pb_document_get_calibrator (self->document);
  const PbCalibration *calibration = pb_calibrator_get_calibration (calibrator);
  g_autofree char *quality = pb_calibrator_describe (calibrator);
  gboolean has_points = calibration != NULL && calibration->status != PB_CALIBRATION_TOO_FEW_LEVELS;

  set_shown (self, quality != NULL);
  set_shown (self->fit_button, has_points);
  gtk_spinner_set_spinning (self->spinner, pb_calibrator_is_busy (calibrator));
  gtk_label_set_text (self->quality, quality != NULL ? quality : "");
  if (has_points && gtk_widget_get_visible (GTK_WIDGET (self->fit_popover)))
    show_fit (self);
}

static void
pb_calibration_bar_dispose (GObject *object)
{
  PbCalibrationBar *self = PB_CALIBRATION_BAR (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->ids, g_ptr_array_unref);

  G_OBJECT_CLASS (pb_calibration_bar_parent_class)->dispose (object);
}

static void
pb_calibration_bar_class_init (PbCalibrationBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_calibration_bar_dispose;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-calibration-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbCalibrationBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, PbCalibrationBar, quality);
  gtk_widget_class_bind_template_child (widget_class, PbCalibrationBar, fit_button);
  gtk_widget_class_bind_template_child (widget_class, PbCalibrationBar, fit_popover);
  gtk_widget_class_bind_template_child (widget_class, PbCalibrationBar, fit_chart);
  gtk_widget_class_bind_template_child (widget_class, PbCalibrationBar, older_note);
  gtk_widget_class_bind_template_callback (widget_class, show_fit);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
}

static void
pb_calibration_bar_init (PbCalibrationBar *self)
{
  self->ids = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_calibration_bar_set_document (PbCalibrationBar *self, PbDocument *document)
{
  PbCalibrator *calibrator = pb_document_get_calibrator (document);

  self->document = g_object_ref (document);
  g_signal_connect_object (calibrator, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

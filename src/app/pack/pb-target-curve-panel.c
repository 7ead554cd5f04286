#include "pb-target-curve-panel.h"

#include "pb-curve.h"
#include "pb-measure-text.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_EVERY 100
#define MAX_SHOWN_VALUE 1e8

struct _PbTargetCurvePanel
{
  AdwBin parent_instance;

  GtkToggleButton *sawtooth;
  GtkToggleButton *flat;
  GtkSpinButton *target_first;
  GtkSpinButton *target_last;
  GtkSpinButton *target_spread;
  GtkSpinButton *target_every;
  GtkSpinButton *target_depth;
  GtkLabel *target_first_label;
  GtkLabel *target_last_label;
  GtkLabel *target_spread_label;
  GtkLabel *target_every_label;
  GtkLabel *target_depth_label;
  GtkLabel *note;
  GtkButton *apply_targets;

  PbMeasure measure;
  GArray *readings;
  gboolean is_measuring;
  PbTargetCurve curve;
  gboolean is_fitted; /* to the readings, which a rate's is only when asked for */
  gboolean is_edited;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (PbTargetCurvePanel, pb_target_curve_panel, ADW_TYPE_BIN)

static guint changed_signal;
static guint applied_signal;

static void
label_value (PbTargetCurvePanel *self, GtkLabel *label, const char *text)
{
  const char *unit = pb_measure_get_shown_unit (&self->measure);
  /* Translators: a setting and its unit. */
  g_autofree char *with_unit = g_strdup_printf (_ ("%s (%s)"), text, unit);

  gtk_label_set_label (label, *unit != '\0' ? with_unit : text);
}

static char *
describe_curve (PbTargetCurvePanel *self)
{
  guint count = self->readings->len;
  guint n_on_target = 0;

  if (count == 0)
    return g_strdup (_ ("None of these levels can have such a target."));
  if (self->is_measuring)
    return g_strdup (_ ("The levels are still being measured."));

  for (guint i = 0; i < count; i++)
    n_on_target += pb_curve_judge (&g_array_index (self->readings, PbReading, i),
                                   pb_target_curve_get (&self->curve, &self->measure, i, count))
                   == PB_JUDGEMENT_ON_TARGET;
  return g_strdup_printf (ngettext ("This curve is met by %u of %u level as it is.",
                                    "This curve is met by %u of %u levels as they are.", count),
                          n_on_target, count);
}

static void
show_rows (PbTargetCurvePanel *self)
{
  gboolean is_flat = self->curve.shape == PB_CURVE_FLAT;
  gboolean has_teeth = self->curve.shape == PB_CURVE_SAWTOOTH;
  /* Its values would still change. */
  gboolean is_waiting = self->is_measuring && self->is_fitted && !self->is_edited;
  g_autofree char *note = describe_curve (self);

  label_value (self, self->target_first_label, is_flat ? _ ("All _levels") : _ ("_First level"));
  label_value (self, self->target_last_label, _ ("_Last level"));
  label_value (self, self->target_spread_label, _ ("_Band to each side"));
  gtk_label_set_label (self->target_every_label,
                       has_teeth ? _ ("A hard level e_very") : _ ("An easier level e_very"));
  label_value (self, self->target_depth_label, has_teeth ? _ ("Harder b_y") : _ ("Easier b_y"));

  gtk_widget_set_visible (GTK_WIDGET (self->target_last), !is_flat);
  gtk_widget_set_visible (GTK_WIDGET (self->target_every), !is_flat);
  gtk_widget_set_visible (GTK_WIDGET (self->target_depth), !is_flat && self->curve.every > 0);
  gtk_label_set_text (self->note, note);
  gtk_widget_set_sensitive (GTK_WIDGET (self->apply_targets),
                            self->readings->len > 0 && !is_waiting);
}

/* Setting a spin button to what it has would discard what is being typed into it. */
static void
configure (GtkSpinButton *spin, double value, PbInterval range, double step, int digits)
{
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (spin);

  if (G_APPROX_VALUE (value, gtk_adjustment_get_value (adjustment), 1e-6)
      && range.low == gtk_adjustment_get_lower (adjustment)
      && range.high == gtk_adjustment_get_upper (adjustment)
      && digits == (int) gtk_spin_button_get_digits (spin))
    return;

  gtk_spin_button_set_digits (spin, digits);
  gtk_adjustment_configure (adjustment, value, range.low, range.high, step, 10 * step, 0);
}

static void
show_value (PbTargetCurvePanel *self, GtkSpinButton *spin, double value)
{
  double scale = pb_measure_get_shown_scale (&self->measure);
  double top = MIN (scale * pb_measure_get_range (&self->measure).high, MAX_SHOWN_VALUE);

  configure (spin, scale * value, (PbInterval){ 0, top },
             pb_target_curve_get_step (&self->curve, &self->measure),
             pb_target_curve_get_digits (&self->curve, &self->measure));
}

static void
show_values (PbTargetCurvePanel *self)
{
  self->is_updating = TRUE;
  show_value (self, self->target_first, self->curve.first);
  show_value (self, self->target_last, self->curve.last);
  show_value (self, self->target_spread, self->curve.spread);
  show_value (self, self->target_depth, self->curve.depth);
  configure (self->target_every, self->curve.every,
             (PbInterval){ self->curve.shape == PB_CURVE_SAWTOOTH ? 2 : 0, MAX_EVERY }, 1, 0);
  self->is_updating = FALSE;
}

static PbTargetCurve
suggest (PbTargetCurvePanel *self)
{
  PbCurveShape shape = gtk_toggle_button_get_active (self->sawtooth) ? PB_CURVE_SAWTOOTH
                       : gtk_toggle_button_get_active (self->flat)   ? PB_CURVE_FLAT
                                                                     : PB_CURVE_RISE;
  PbTargetCurve curve = pb_target_curve_get_usual (shape, &self->measure);

  if (self->is_fitted)
    pb_target_curve_fit (&curve, shape, &self->measure,
                         &g_array_index (self->readings, PbReading, 0), self->readings->len);
  return curve;
}

static void
notify_change (PbTargetCurvePanel *self)
{
  show_values (self);
  show_rows (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The ends that the designer has set stay. */
static void
on_shape_toggled (PbTargetCurvePanel *self, GtkToggleButton *button)
{
  PbTargetCurve old = self->curve;

  if (!gtk_toggle_button_get_active (button))
    return;

  self->curve = suggest (self);
  if (self->is_edited)
    {
      self->curve.first = old.first;
      self->curve.last = old.last;
      self->curve.spread = old.spread;
    }
  notify_change (self);
}

static void
on_value_changed (PbTargetCurvePanel *self)
{
  double scale = pb_measure_get_shown_scale (&self->measure);

  if (self->is_updating)
    return;

  self->is_edited = TRUE;
  self->curve.first = gtk_spin_button_get_value (self->target_first) / scale;
  self->curve.last = gtk_spin_button_get_value (self->target_last) / scale;
  self->curve.spread = gtk_spin_button_get_value (self->target_spread) / scale;
  self->curve.depth = gtk_spin_button_get_value (self->target_depth) / scale;
  self->curve.every = gtk_spin_button_get_value_as_int (self->target_every);
  notify_change (self);
}

static void
on_fit (PbTargetCurvePanel *self)
{
  self->is_fitted = TRUE;
  self->is_edited = FALSE;
  self->curve = suggest (self);
  notify_change (self);
}

static void
on_apply (PbTargetCurvePanel *self)
{
  GtkSpinButton *spins[] = { self->target_first, self->target_last, self->target_spread,
                             self->target_every, self->target_depth };

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_spin_button_update (spins[i]);
  g_signal_emit (self, applied_signal, 0);
}

static void
pb_target_curve_panel_finalize (GObject *object)
{
  g_clear_pointer (&PB_TARGET_CURVE_PANEL (object)->readings, g_array_unref);

  G_OBJECT_CLASS (pb_target_curve_panel_parent_class)->finalize (object);
}

static void
pb_target_curve_panel_class_init (PbTargetCurvePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_target_curve_panel_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_TARGET_CURVE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  applied_signal = g_signal_new ("applied", PB_TYPE_TARGET_CURVE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PB_RESOURCE ("pb-target-curve-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, sawtooth);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, flat);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_first);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_last);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_spread);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_every);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_depth);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_first_label);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_last_label);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_spread_label);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_every_label);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, target_depth_label);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, note);
  gtk_widget_class_bind_template_child (widget_class, PbTargetCurvePanel, apply_targets);
  gtk_widget_class_bind_template_callback (widget_class, on_shape_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_fit);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
pb_target_curve_panel_init (PbTargetCurvePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_target_curve_panel_set_levels (PbTargetCurvePanel *self,
                                  const PbMeasure *measure,
                                  GArray *readings,
                                  gboolean is_measuring)
{
  if (self->readings == NULL || !pb_measure_equal (measure, &self->measure))
    {
      self->is_fitted = !pb_measure_is_rate (measure);
      self->is_edited = FALSE;
    }

  g_clear_pointer (&self->readings, g_array_unref);
  self->measure = *measure;
  self->readings = readings;
  self->is_measuring = is_measuring;
  if (!self->is_edited)
    {
      self->curve = suggest (self);
      show_values (self);
    }
  show_rows (self);
}

PbTargetCurve
pb_target_curve_panel_get_curve (PbTargetCurvePanel *self)
{
  return self->curve;
}

GtkButton *
pb_target_curve_panel_get_button (PbTargetCurvePanel *self)
{
  return self->apply_targets;
}

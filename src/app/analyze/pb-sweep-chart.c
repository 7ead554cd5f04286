#include "pb-sweep-chart.h"

#include "pb-chart-view.h"
#include "pb-goal-name.h"
#include "pb-replay.h"
#include "pb-stars.h"
#include "pb-tuning-view.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbSweepChart
{
  AdwBin parent_instance;

  PbChartView *chart;
  GtkLabel *caption;

  PbLevel *level;
  PbSweep *sweep;
};

G_DEFINE_FINAL_TYPE (PbSweepChart, pb_sweep_chart, ADW_TYPE_BIN)

PbSweep *
pb_sweep_new (PbSweep parts)
{
  return g_rc_box_dup (sizeof parts, &parts);
}

static void
sweep_clear (gpointer data)
{
  PbSweep *sweep = data;

  pb_level_unref (sweep->level);
  g_free (sweep->measure);
  g_array_unref (sweep->values);
  g_clear_pointer (&sweep->points, g_array_unref);
}

void
pb_sweep_unref (PbSweep *sweep)
{
  g_rc_box_release_full (sweep, sweep_clear);
}

/* A sweep stays true while only the number that it swept changes, and the stars that follow it. */
static gboolean
is_current (PbSweepChart *self)
{
  const PbSweep *sweep = self->sweep;
  double value = g_array_index (sweep->values, double, 0);
  g_autoptr (PbLevel) theirs = pb_level_with_number (sweep->level, sweep->key, value, NULL);
  g_autoptr (PbLevel) ours = pb_level_with_number (self->level, sweep->key, value, NULL);
  g_autoptr (PbLevel) starred = NULL;

  if (ours != NULL && pb_level_get_stars (ours).length > 0)
    starred = pb_level_with_stars (theirs, pb_level_get_stars (ours));
  return ours != NULL && pb_level_data_equal (ours, starred != NULL ? starred : theirs)
         && pb_level_count_not_played (ours) == pb_level_count_not_played (theirs);
}

static char *
describe_sweep (const PbSweep *sweep, const char *label)
{
  g_autofree char *measuring = pb_describe_measuring (sweep->measure, sweep->batch);

  if (!pb_measure_is_gradual (sweep->measure))
    /* Translators: "The solver’s difficulty by “Lives”" */
    return g_strdup_printf (_ ("%s by “%s”"), measuring, label);
  return g_strdup_printf (pb_level_count_not_played (sweep->level) > 0
                            ? _ ("%s, by “%s” under other rules: the same %d seeds for each value")
                            : _ ("%s, by “%s”: the same %d seeds for each value"),
                          measuring, label, sweep->batch.n_runs);
}

static void
show_sweep (PbSweepChart *self)
{
  const PbSweep *sweep = self->sweep;
  gboolean is_true = is_current (self);
  g_autofree char *label = pb_levels_dup_number_label (&sweep->level, 1, sweep->key);
  g_autofree char *caption = describe_sweep (sweep, label);
  PbChart *chart = pb_chart_new_for_measure (PB_CHART_LINE, sweep->measure);

  for (guint i = 0; i < sweep->points->len; i++)
    {
      const PbSweepPoint *point = &g_array_index (sweep->points, PbSweepPoint, i);
      PbChartItem *item = pb_chart_add (chart, 0, "%.10g", point->value);
      g_autofree char *figure = pb_reading_describe (&point->reading,
                                                     pb_level_get_game (sweep->level));

      pb_chart_item_set_reading (item, &point->reading, self->level);
      item->is_current = is_true && point->value == pb_level_get_number (self->level, sweep->key);
      item->tooltip = g_strdup_printf (_ ("%s = %.10g: %s"), label, point->value,
                                       *figure != '\0' ? figure : _ ("not known"));
    }
  pb_chart_view_set_chart (self->chart, chart);

  gtk_label_set_text (
    self->caption, is_true ? caption : _ ("Out of date: the level has changed since this sweep"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->chart), is_true);
}

static void
update (PbSweepChart *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->sweep != NULL);
  if (self->sweep != NULL)
    show_sweep (self);
}

static void
on_point_activated (PbSweepChart *self, guint index)
{
  const PbSweep *sweep = self->sweep;
  double value = g_array_index (sweep->points, PbSweepPoint, index).value;
  g_autoptr (PbLevel) level = pb_level_with_number (sweep->level, sweep->key, value, NULL);
  g_autoptr (JsonNode) script = pb_autoplay_record_run (level, sweep->batch.bot, sweep->batch.seed,
                                                        sweep->batch.first_run);

  pb_replay_set_number (script, sweep->key, value);
  pb_show_replay (GTK_WIDGET (self), script);
}

static void
pb_sweep_chart_dispose (GObject *object)
{
  PbSweepChart *self = PB_SWEEP_CHART (object);

  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->sweep, pb_sweep_unref);

  G_OBJECT_CLASS (pb_sweep_chart_parent_class)->dispose (object);
}

static void
pb_sweep_chart_class_init (PbSweepChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_sweep_chart_dispose;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-sweep-chart.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbSweepChart, chart);
  gtk_widget_class_bind_template_child (widget_class, PbSweepChart, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
}

static void
pb_sweep_chart_init (PbSweepChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_sweep_chart_set_sweep (PbSweepChart *self, PbSweep *sweep)
{
  g_clear_pointer (&self->sweep, pb_sweep_unref);
  self->sweep = g_rc_box_acquire (sweep);
  update (self);
}

void
pb_sweep_chart_set_level (PbSweepChart *self, PbLevel *level)
{
  g_clear_pointer (&self->level, pb_level_unref);
  self->level = pb_level_ref (level);
  if (self->sweep != NULL
      && !g_str_equal (pb_level_get_id (self->sweep->level), pb_level_get_id (level)))
    g_clear_pointer (&self->sweep, pb_sweep_unref);
  update (self);
}

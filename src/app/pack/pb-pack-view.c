
#include "pb-pack-cell.h"
#include "pb-pack-view-private.h"
#include "pb-tune.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* Results arrive faster than anyone reads them, and a refresh goes through all levels. */
#define MIN_REFRESH_MS 250
#define REFRESH_MS_PER_LEVEL 1
#define MAX_SHORT_PACK 100

G_DEFINE_FINAL_TYPE (PbPackView, pb_pack_view, ADW_TYPE_BIN)

static gboolean
is_all_endless (const PbPack *pack)
{
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (!pb_level_is_endless (pb_pack_get_level (pack, i)))
      return FALSE;
  return pb_pack_get_length (pack) > 0;
}

static gboolean
has_undecided (const PbPackSurvey *survey)
{
  for (guint i = 0; i < survey->length; i++)
    if (survey->readings[i].tally.undecided > 0)
      return TRUE;
  return FALSE;
}

gboolean
pb_pack_view_is_measuring (PbPackView *self, PbLevelItem *item)
{
  PbCalibrator *calibrator = pb_document_get_calibrator (self->document);

  if (pb_calibrator_is_in_use (calibrator))
    return pb_calibrator_awaits (calibrator, item);
  return pb_level_item_get_analysis (item)->tally.runs
           < pb_batch_usual_runs (pb_document_get_game (self->document))
         && pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE;
}

static const char *
get_curve_title (const PbChart *chart, const PbPackSurvey *survey)
{
  if (chart->shows_times)
    return has_undecided (survey) ? _ ("Casual Bot’s Mean Survival, at Least")
                                  : _ ("Casual Bot’s Mean Survival");
  return survey->is_predicted ? _ ("People’s Predicted Pass Rate") : _ ("Casual Bot’s Win Rate");
}

static char *
describe_reading (PbPackView *self, PbLevelItem *item, const PbReading *reading)
{
  g_autofree char *rate = NULL;

  if (reading->is_predicted && !reading->is_known)
    return g_strdup (pb_pack_view_is_measuring (self, item) ? "…" : _ ("no prediction"));
  if (reading->tally.runs == 0)
    return g_strdup ("…");

  rate = pb_reading_describe (reading, pb_document_get_game (self->document));
  /* Translators: a rate with its interval, such as “42% (30–55%)”. */
  return reading->is_predicted ? g_strdup_printf (_ ("%s predicted"), rate)
                               : g_steal_pointer (&rate);
}

/* People's own rate, on the side that the bots' rate speaks of. */
static void
add_observed (PbPackView *self, PbLevelItem *item, PbChartItem *point)
{
  const PbLevelSummary *summary = pb_playtests_get_summary (
    pb_document_get_playtests (self->document), item);
  g_autofree char *tooltip = NULL;
  g_autofree char *rate = NULL;

  if (summary == NULL || summary->current->sides[0].effective_attempts <= 0)
    return;

  point->has_observed = TRUE;
  point->observed = summary->current->sides[0].rate;
  rate = pb_pass_rate_describe (&summary->current->sides[0]);
  tooltip = point->tooltip;
  point->tooltip = g_strdup_printf (_ ("%s\nPeople passed %s"), tooltip, rate);
}

/* Among levels that can be won, an endless one leaves a gap. */
static void
show_curve (PbPackView *self, const PbPackSurvey *survey)
{
  const PbPack *pack = pb_document_get_pack (self->document);
  PbChart *chart = pb_chart_new (PB_CHART_LINE, !is_all_endless (pack));
  gboolean has_observed = FALSE;

  chart->shows_times = !chart->shows_rates;
  for (guint i = 0; i < survey->length; i++)
    {
      PbLevelItem *item = pb_document_get_item_at (self->document, i);
      const PbLevel *level = pb_level_item_get_level (item);
      const PbReading *reading = &survey->readings[i];
      PbChartItem *point = pb_chart_add (chart, 0, "%u", i + 1);
      g_autofree char *rate = describe_reading (self, item, reading);

      point->is_flagged = pb_pack_survey_is_spike (survey, i);
      point->is_current = i == pb_document_get_index (self->document);
      point->tooltip = g_strdup_printf (point->is_flagged ? _ ("%s: %s, a spike") : _ ("%s: %s"),
                                        pb_level_get_title (level), rate);
      if (chart->shows_rates)
        {
          pb_chart_item_set_reading (point, reading, pb_level_is_endless (level) ? NULL : level);
          add_observed (self, item, point);
          has_observed |= point->has_observed;
        }
      else
        {
          point->is_missing = reading->tally.runs == 0;
          point->is_hollow = reading->tally.other_rules;
          point->value = pb_tally_get_survival_ms (&reading->tally, pb_pack_get_game (pack)) / 1000;
          point->low = point->high = point->value;
        }
    }

  gtk_label_set_text (self->curve_title, get_curve_title (chart, survey));
  gtk_label_set_text (self->legend, has_observed
                                      ? _ ("◇: people’s own rate. Green: target band. “!”: spike.")
                                      : _ ("Green: target band. “!”: spike."));
  pb_chart_view_set_chart (self->curve, chart);
}

static void
show_summary (PbPackView *self, const PbPackSurvey *survey)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_pending = 0;
  guint n_open = 0;
  guint n_other_rules = 0;
  guint n_targets = 0;
  guint n_on_target = 0;
  guint n_spikes = 0;
  guint n_repeats = 0;

  for (guint i = 0; i < survey->length; i++)
    {
      PbLevelItem *item = pb_document_get_item_at (self->document, i);
      const PbReading *reading = &survey->readings[i];
      gboolean is_pending = pb_pack_view_is_measuring (self, item);
      gboolean is_measured = !is_pending
                             && pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE;
      gboolean is_endless = pb_level_is_endless (pb_level_item_get_level (item));
      PbInterval band;
      gboolean has_target = pb_level_get_target (pb_level_item_get_level (item), &band.low,
                                                 &band.high);

      has_target = has_target && !is_endless;
      n_pending += is_pending;
      n_open += is_measured && !is_endless && !reading->is_known;
      n_other_rules += pb_level_count_not_played (pb_level_item_get_level (item)) > 0;
      n_targets += has_target;
      n_on_target += has_target && is_measured && reading->is_known && !reading->tally.other_rules
                     && pb_reading_meets_target (reading, band);
      n_spikes += pb_pack_survey_is_spike (survey, i);
      n_repeats += survey->originals[i] >= 0;
    }

  g_string_append_printf (text, ngettext ("%u level", "%u levels", survey->length), survey->length);
  if (n_pending > 0)
    g_string_append_printf (text, _ (" · %u not measured yet"), n_pending);
  if (n_open > 0)
    g_string_append_printf (text, _ (" · %u without a known rate"), n_open);
  if (n_other_rules > 0)
    g_string_append_printf (text, _ (" · %u under other rules"), n_other_rules);
  if (n_targets > 0)
    g_string_append_printf (text, _ (" · %u of %u on target"), n_on_target, n_targets);
  if (n_spikes > 0)
    g_string_append_printf (text, ngettext (" · %u spike", " · %u spikes", n_spikes), n_spikes);
  if (n_repeats > 0)
    g_string_append_printf (text, ngettext (" · %u duplicate", " · %u duplicates", n_repeats),
                            n_repeats);
  gtk_label_set_text (self->summary, text->str);
}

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

static void
refresh (PbPackView *self)
{
  PbPackSurvey *survey;

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  update_numbers (self);
  survey = pb_pack_survey_new (self->document);
  show_curve (self, survey);
  show_summary (self, survey);
  pb_pack_table_show (self->table, survey, self->numbers);
}

static void
on_refresh_due (gpointer user_data)
{
  PB_PACK_VIEW (user_data)->refresh_id = 0;
  refresh (user_data);
}

static void
queue_refresh (PbPackView *self)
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

/* In a long pack, the survey and the curve would be most of an edit's cost. They follow later. */
static void
on_changed (PbPackView *self)
{
  PbPack *pack = pb_document_get_pack (self->document);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || pack == self->numbered_pack
      || pb_pack_get_length (pack) <= MAX_SHORT_PACK
      || !have_same_order (pack, self->numbered_pack))
    {
      refresh (self);
      return;
    }

  pb_pack_table_update (self->table);
  queue_refresh (self);
}

static void
on_unmap (PbPackView *self)
{
  pb_pack_cell_finish_typing (GTK_WIDGET (self));
  /* If the focused row went first, GTK 4.8 would keep a reference to this page for ever. */
  pb_widget_drop_focus (GTK_WIDGET (self));
  pb_pack_table_show (self->table, NULL, NULL);
}

static void
on_point_activated (PbPackView *self, guint index)
{
  pb_pack_table_select (self->table, index);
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
  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_PACK_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-pack-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPackView, curve);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, table);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, summary);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, curve_title);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, legend);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, calibration_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
  gtk_widget_class_install_action (widget_class, "pack.select", "u", on_select);
  pb_pack_view_class_install_actions (widget_class);
  pb_pack_view_class_install_csv_actions (widget_class);
  pb_pack_view_class_install_ramp (widget_class);
  pb_pack_view_class_install_sort (widget_class);
}

static void
pb_pack_view_init (PbPackView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_pack_view_set_document (PbPackView *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  pb_calibration_bar_set_document (self->calibration_bar, document);
  pb_pack_table_set_document (self->table, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_calibrator (document), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_playtests (document), "changed",
                           G_CALLBACK (queue_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}

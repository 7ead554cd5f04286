/* The difficulty curve, with its legend and the line that sums it up. */

#include "pb-curve.h"
#include "pb-document-measure.h"
#include "pb-measure-text.h"
#include "pb-pack-view-private.h"

#include <glib/gi18n.h>
#include <math.h>

G_STATIC_ASSERT (PB_N_BOTS <= PB_CHART_MAX_SERIES);

static const char *
get_bot_title (PbPackView *self, PbBotIndex bot)
{
  return _ (pb_game_get_analysis (pb_document_get_game (self->document))->bots[bot].title);
}

static char *
describe_reading (PbPackView *self, PbLevelItem *item, const PbReading *reading)
{
  g_autofree char *text = NULL;

  if (reading->tally.runs > 0 || reading->is_known)
    text = pb_reading_describe (reading, pb_document_get_game (self->document));
  if (text != NULL && *text != '\0')
    /* Translators: a rate with its interval, such as “42% (30–55%)”. */
    return reading->is_predicted ? g_strdup_printf (_ ("%s predicted"), text)
                                 : g_steal_pointer (&text);

  if (pb_document_is_measuring (self->document, item))
    return g_strdup ("…");
  return g_strdup (reading->is_predicted ? _ ("no prediction") : _ ("not known"));
}

static void
add_series (PbPackView *self, PbLevelItem *item, PbChartItem *point, GString *tooltip)
{
  for (PbBotIndex bot = 0; bot < PB_N_BOTS; bot++)
    {
      PbReading reading = pb_document_read_bot (self->document, item, bot);
      g_autofree char *text = describe_reading (self, item, &reading);

      point->series[bot] = reading.is_known ? reading.value : NAN;
      g_string_append_c (tooltip, '\n');
      g_string_append_printf (tooltip, _ ("%s: %s"), get_bot_title (self, bot), text);
    }
}

/* People's own rate, on the side that the bots' rate speaks of. */
static void
add_observed (PbPackView *self, PbLevelItem *item, PbChartItem *point, GString *tooltip)
{
  const PbLevelSummary *summary = pb_playtests_get_summary (
    pb_document_get_playtests (self->document), item);
  g_autofree char *rate = NULL;

  if (summary == NULL || summary->current->sides[0].effective_attempts <= 0)
    return;

  point->has_observed = TRUE;
  point->observed = summary->current->sides[0].rate;
  rate = pb_pass_rate_describe (&summary->current->sides[0]);
  g_string_append_c (tooltip, '\n');
  g_string_append_printf (tooltip, _ ("People passed %s"), rate);
}

/* A level that can have no value, as an endless one has no win rate, leaves a gap. */
static void
add_point (PbPackView *self, PbChart *chart, const PbPackSurvey *survey, guint index)
{
  const PbMeasure *measure = &survey->measure;
  PbLevelItem *item = pb_document_get_item_at (self->document, index);
  const PbLevel *level = pb_level_item_get_level (item);
  PbChartItem *point = pb_chart_add (chart, 0, "%u", index + 1);
  g_autofree char *reading = describe_reading (self, item, &survey->readings[index]);
  GString *tooltip = g_string_new (NULL);
  PbInterval target;

  pb_chart_item_set_reading (point, &survey->readings[index], NULL);
  point->is_flagged = pb_pack_survey_is_spike (survey, index);
  point->is_current = index == pb_document_get_index (self->document);
  point->refuses_band = !pb_pack_view_can_set_target (self, index);
  g_string_printf (tooltip, point->is_flagged ? _ ("%s: %s, a spike") : _ ("%s: %s"),
                   pb_level_get_title (level), reading);

  if (chart->n_series > 0)
    add_series (self, item, point, tooltip);
  if (pb_measure_is_rate (measure))
    add_observed (self, item, point, tooltip);
  if (pb_pack_survey_get_target (survey, level, &target))
    {
      g_autofree char *text = pb_measure_format_target (measure, target);

      pb_chart_item_set_band (point, target);
      g_string_append_c (tooltip, '\n');
      g_string_append_printf (tooltip, _ ("Target: %s"), text);
    }
  point->tooltip = g_string_free (tooltip, FALSE);
}

void
pb_pack_view_show_selection (PbPackView *self)
{
  const PbChart *chart = pb_chart_view_get_chart (self->curve);
  g_autoptr (GArray) selected = pb_document_list_selected (self->document);

  /* If levels have come or gone, another chart follows. */
  if (chart == NULL || chart->items->len != pb_document_get_length (self->document))
    return;

  for (guint i = 0; i < chart->items->len; i++)
    pb_chart_get_item (chart, i)->is_selected = FALSE;
  for (guint i = 0; selected->len > 1 && i < selected->len; i++)
    pb_chart_get_item (chart, g_array_index (selected, guint, i))->is_selected = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self->curve));
}

static const char *
get_hint (const PbPackSurvey *survey, gboolean is_preview, gboolean has_band)
{
  for (guint i = 0; i < survey->length; i++)
    if (survey->readings[i].is_lower_bound)
      return _ ("Runs were cut off, so some points are lower bounds.");

  if (is_preview || survey->length == 0)
    return "";
  return has_band ? _ ("Drag a band or its edge to change the target.")
                  : _ ("Drag up or down to give a level a target.");
}

static void
show_legend (PbPackView *self, const PbChart *chart, const PbPackSurvey *survey)
{
  const char *band = pb_pack_view_is_previewing (self) ? _ ("New target") : _ ("Target");
  gboolean has_band = FALSE;
  gboolean has_observed = FALSE;
  gboolean has_flag = FALSE;

  for (guint i = 0; i < chart->items->len; i++)
    {
      has_band |= pb_chart_get_item (chart, i)->has_band;
      has_observed |= pb_chart_get_item (chart, i)->has_observed;
      has_flag |= pb_chart_get_item (chart, i)->is_flagged;
    }

  for (PbBotIndex bot = 0; bot < PB_N_BOTS; bot++)
    pb_chart_legend_set (self->legend, PB_CHART_MARK_SERIES + bot,
                         chart->n_series > 0 ? get_bot_title (self, bot) : NULL);
  pb_chart_legend_set (self->legend, PB_CHART_MARK_MEAN, chart->n_series > 0 ? _ ("Mean") : NULL);
  pb_chart_legend_set (self->legend, PB_CHART_MARK_OBSERVED,
                       has_observed ? _ ("People’s own rate") : NULL);
  pb_chart_legend_set (self->legend, PB_CHART_MARK_BAND, has_band ? band : NULL);
  pb_chart_legend_set (self->legend, PB_CHART_MARK_FLAG, has_flag ? _ ("Spike") : NULL);
  gtk_label_set_text (self->hint, get_hint (survey, pb_pack_view_is_previewing (self), has_band));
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
      const PbLevel *level = pb_level_item_get_level (item);
      const PbReading *reading = &survey->readings[i];
      gboolean is_pending = pb_document_is_measuring (self->document, item);
      gboolean is_measured = !is_pending
                             && pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE;
      PbInterval target;
      gboolean has_target = pb_pack_survey_get_target (survey, level, &target);

      n_pending += is_pending;
      n_open += is_measured && pb_measure_applies (&survey->measure, level) && !reading->is_known;
      n_other_rules += pb_level_count_not_played (level) > 0;
      n_targets += has_target;
      n_on_target += has_target && is_measured
                     && pb_curve_judge (reading, target) == PB_JUDGEMENT_ON_TARGET;
      n_spikes += pb_pack_survey_is_spike (survey, i);
      n_repeats += survey->originals[i] >= 0;
    }

  g_string_append_printf (text, ngettext ("%u level", "%u levels", survey->length), survey->length);
  if (n_pending > 0)
    g_string_append_printf (text, _ (" · %u not measured yet"), n_pending);
  if (n_open > 0)
    g_string_append_printf (text,
                            pb_measure_is_rate (&survey->measure)
                              ? _ (" · %u without a known rate")
                              : _ (" · %u without a known value"),
                            n_open);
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

void
pb_pack_view_show_curve (PbPackView *self, const PbPackSurvey *survey)
{
  PbChart *chart = pb_chart_new_for_measure (PB_CHART_LINE, &survey->measure);

  if (survey->measure.all_bots && pb_measure_is_gradual (&survey->measure))
    chart->n_series = PB_N_BOTS;
  for (guint i = 0; i < survey->length; i++)
    add_point (self, chart, survey, i);
  if (pb_pack_view_is_previewing (self))
    pb_pack_view_preview_targets (self, survey, chart);

  show_legend (self, chart, survey);
  show_summary (self, survey);
  pb_chart_view_set_chart (self->curve, chart);
  pb_pack_view_show_selection (self);
}

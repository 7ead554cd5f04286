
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

/* Among levels that can be won, an endless one leaves a gap. */
static void
show_curve (PbPackView *self, const PbPackSurvey *survey)
{
  const PbPack *pack = pb_document_get_pack (self->document);
  PbChart *chart = pb_chart_new (PB_CHART_LINE, !is_all_endless (pack));

  chart->shows_times = !chart->shows_rates;
  gtk_label_set_text (self->curve_title, chart->shows_rates ? _ ("Casual Bot’s Win Rate")
                                         : has_undecided (survey)
                                           ? _ ("Casual Bot’s Mean Survival, at Least")
                                           : _ ("Casual Bot’s Mean Survival"));
  for (guint i = 0; i < survey->length; i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, i);
      const PbTally *tally = &survey->readings[i].tally;
      PbChartItem *item = pb_chart_add (chart, 0, "%u", i + 1);
      g_autofree char *rate = tally->runs > 0 ? pb_tally_describe (tally, pb_pack_get_game (pack))
                                              : g_strdup ("…");

      if (chart->shows_rates)
        pb_chart_item_set_rate (item, tally, pb_level_is_endless (level) ? NULL : level);
      else
        {
          item->is_missing = tally->runs == 0;
          item->is_hollow = tally->other_rules;
          item->value = pb_tally_get_survival_ms (tally, pb_pack_get_game (pack)) / 1000;
          item->low = item->high = item->value;
        }
      item->is_flagged = pb_pack_survey_is_spike (survey, i);
      item->is_current = i == pb_document_get_index (self->document);
      item->tooltip = g_strdup_printf (item->is_flagged ? _ ("%s: %s, a spike") : _ ("%s: %s"),
                                       pb_level_get_title (level), rate);
    }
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
      const PbTally *tally = &survey->readings[i].tally;
      gboolean is_measured = tally->runs
                             >= pb_batch_usual_runs (pb_document_get_game (self->document));
      PbInterval band;
      gboolean has_target = pb_level_get_target (pb_level_item_get_level (item), &band.low,
                                                 &band.high);

      has_target = has_target && !pb_level_is_endless (pb_level_item_get_level (item));
      n_pending += !is_measured && pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE;
      n_open += is_measured && !tally->is_endless && !pb_tally_has_rate (tally);
      n_other_rules += pb_level_count_not_played (pb_level_item_get_level (item)) > 0;
      n_targets += has_target;
      n_on_target += has_target && is_measured && pb_tally_has_rate (tally) && !tally->other_rules
                     && pb_reading_meets_target (&survey->readings[i], band);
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
on_selection_changed (PbPackView *self)
{
  g_autoptr (GArray) selected = pb_pack_table_list_selected (self->table);

  if (selected->len == 1)
    pb_document_set_index (self->document, g_array_index (selected, guint, 0));
}

static void
on_point_activated (PbPackView *self, guint index)
{
  pb_pack_table_select (self->table, index);
}

static gboolean
pb_pack_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *table = GTK_WIDGET (PB_PACK_VIEW (widget)->table);

  return gtk_widget_get_focus_child (table) != NULL
         || pb_pack_table_focus_current (PB_PACK_TABLE (table))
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

  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_PACK_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-pack-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPackView, curve);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, table);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, summary);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, curve_title);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
  pb_pack_view_class_install_actions (widget_class);
  pb_pack_view_class_install_csv_actions (widget_class);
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
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}

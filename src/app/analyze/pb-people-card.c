#include "pb-people-card.h"

#include "pb-batch-figures.h"
#include "pb-chart-replays.h"
#include "pb-chart-view.h"
#include "pb-people-replays.h"
#include "pb-sides.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* What a click on a row of the chart replays. Both may be NULL. */
typedef struct
{
  const PbListedRun *run;
  const PbBatchResult *batch;
} Example;

struct _PbPeopleCard
{
  AdwBin parent_instance;

  GtkLabel *title;
  PbChartView *rate_chart;
  GtkWidget *figure_box;
  GtkGrid *figures;
  GtkLabel *note;
  GtkLabel *prediction_note;

  PbLevel *level;
  PbLevelSummary *summary;
  PbChartReplays bots;
  PbReading prediction;
  gboolean has_prediction_in_use;
  const PbBot *target_bot;
  GArray *examples; /* an Example for each row of the chart */
};

G_DEFINE_FINAL_TYPE (PbPeopleCard, pb_people_card, ADW_TYPE_BIN)

/* NULL unless there are attempts at the level as it is now. */
static const PbVersionSummary *
get_played (PbPeopleCard *self)
{
  return self->summary != NULL && self->summary->current->pass.attempts > 0 ? self->summary->current
                                                                            : NULL;
}

static const PbSides *
get_sides (PbPeopleCard *self)
{
  return &pb_game_get_analysis (pb_level_get_game (self->level))->sides;
}

/* The chart */

/* The bar is made of wins, so it is one if there is any. */
static const PbListedRun *
find_example (PbPeopleCard *self, int side)
{
  const GArray *runs = get_played (self)->runs;
  const PbListedRun *example = NULL;

  for (guint i = 0; i < runs->len; i++)
    {
      const PbListedRun *listed = &g_array_index (runs, PbListedRun, i);

      if (pb_seat_get_side (pb_level_get_game (self->level), listed->run->seat) != side)
        continue;
      if (listed->run->ending == PB_ENDING_WON)
        return listed;
      if (example == NULL)
        example = listed;
    }
  return example;
}

static PbChartItem *
add_row (PbPeopleCard *self, PbChart *chart, const char *label, Example example)
{
  g_array_append_val (self->examples, example);
  return pb_chart_add (chart, 0, "%s", label);
}

static void
add_people (PbPeopleCard *self, PbChart *chart, int side)
{
  const PbVersionSummary *played = get_played (self);
  const PbChoice *sides = get_sides (self)->names;
  const PbPassRate *pass = played != NULL ? &played->sides[side] : NULL;
  g_autofree char *label = NULL;
  PbChartItem *item;

  if (pass == NULL || pass->attempts == 0)
    return;

  /* Translators: a side, such as “Students”. */
  label = sides != NULL ? g_strdup_printf (_ ("People as %s"), _ (sides[side].label))
                        : g_strdup (_ ("People"));
  item = add_row (self, chart, label, (Example){ .run = find_example (self, side) });
  item->tone = PB_TONE_NEUTRAL;
  item->caption = sides != NULL ? pb_pass_rate_describe (pass)
                                : pb_version_summary_describe (played);
  if (!pass->is_known)
    {
      pb_chart_item_set_survival (item, &played->tally, pb_level_get_game (self->level));
      return;
    }

  item->value = pass->rate;
  item->is_missing = pass->effective_attempts == 0;
  item->low = pass->interval.low;
  item->high = pass->interval.high;
  item->tooltip = g_strdup_printf (_ ("%.0f of %.0f attempts were won. The 95%% interval allows "
                                      "for one player’s attempts being alike."),
                                   (double) pass->wins, (double) pass->attempts);
}

static void
add_prediction (PbPeopleCard *self, PbChart *chart)
{
  PbChartItem *item = add_row (self, chart, _ ("People, predicted"), (Example){ 0 });

  item->tone = PB_TONE_NEUTRAL;
  pb_chart_item_set_reading (item, &self->prediction,
                             self->has_prediction_in_use ? self->level : NULL);
  item->caption = pb_reading_describe (&self->prediction, pb_level_get_game (self->level));
}

static char *
name_bot (PbPeopleCard *self, const PbBot *bot)
{
  const PbChoice *sides = get_sides (self)->names;

  if (sides == NULL)
    /* Translators: a bot, such as “Casual”. */
    return g_strdup_printf (_ ("Bot: %s"), _ (bot->title));
  if (bot->by_side[0] == NULL)
    /* Translators: a side, such as “Students”, and a bot, such as “Casual”. */
    return g_strdup_printf (_ ("Bots as %s: %s on both sides"), _ (sides[0].label), _ (bot->title));
  /* Translators: a side, such as “Students”, and the bots of both sides. */
  return g_strdup_printf (_ ("Bots as %s: %s"), _ (sides[0].label), _ (bot->title));
}

static void
add_bot (PbPeopleCard *self, PbChart *chart, const PbBatchResult *batch)
{
  g_autofree char *label = name_bot (self, batch->batch.bot);
  PbChartItem *item = add_row (self, chart, label, (Example){ .batch = batch });

  pb_chart_item_set_batch (item, batch, self->level, self->target_bot);
}

/* The prediction and the bots speak of the first side, so the other comes last. Without people,
 * the bots' rows would only repeat their own chart. */
static void
show_rates (PbPeopleCard *self)
{
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);

  g_array_set_size (self->examples, 0);
  add_people (self, chart, 0);
  if (self->prediction.is_known)
    add_prediction (self, chart);
  if (self->bots.results != NULL && (get_played (self) != NULL || self->prediction.is_known))
    for (guint i = 0; i < self->bots.results->len; i++)
      add_bot (self, chart, self->bots.results->pdata[i]);
  if (get_sides (self)->names != NULL)
    add_people (self, chart, 1);

  gtk_label_set_text (self->title, chart->items->len == 0 ? _ ("People")
                                   : pb_level_is_endless (self->level)
                                     ? _ ("Mean Survival of People and Bots")
                                     : _ ("Pass Rate of People and Bots"));
  gtk_widget_set_visible (GTK_WIDGET (self->rate_chart), chart->items->len > 0);
  pb_chart_view_set_rows (self->rate_chart, chart);
}

static void
on_rate_activated (PbPeopleCard *self, guint row)
{
  Example example = g_array_index (self->examples, Example, row);

  if (example.run != NULL)
    pb_show_tester_replay (GTK_WIDGET (self), example.run, 0);
  else if (example.batch != NULL)
    pb_chart_replays_replay_typical (&self->bots, example.batch);
}

/* The figures */

/* Takes @value. */
static void
add_figure (PbPeopleCard *self, const char *name, char *value)
{
  GtkWidget *name_label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE,
                                        "hexpand", TRUE, NULL);
  GtkWidget *value_label = g_object_new (GTK_TYPE_LABEL, "label", value, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (name_label, "dim-label");
  gtk_widget_add_css_class (value_label, "numeric");
  gtk_grid_attach_next_to (self->figures, name_label, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to (self->figures, value_label, name_label, GTK_POS_RIGHT, 1, 1);
  g_free (value);
}

static char *
format_count (gint64 count)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, count);
}

/* Each is left out where the results do not give it. */
static void
show_figures (PbPeopleCard *self)
{
  const PbVersionSummary *played = get_played (self);

  pb_gtk_grid_clear (self->figures);
  gtk_widget_set_visible (self->figure_box, played != NULL);
  if (played == NULL)
    return;

  if (played->pass.players > 0)
    add_figure (self, _ ("Players"), format_count (played->pass.players));
  add_figure (self, _ ("Attempts"), format_count (played->pass.attempts));
  if (played->pass.is_known)
    add_figure (self, _ ("Wins"), format_count (played->pass.wins));
  if (played->runs->len > 0 || played->n_gave_up > 0)
    add_figure (self, _ ("Attempts given up"), format_count (played->n_gave_up));
  if (played->pass.is_known && played->first_wins->len > 0)
    add_figure (self, _ ("Median attempts to the first win"),
                pb_first_wins_describe (played->first_wins));
  if (played->pass.is_known && played->pass.players > 0)
    add_figure (self, _ ("Players who never won"), format_count (played->n_never_won));
  if (played->pass.is_known && self->summary->n_stopped > 0)
    add_figure (self, _ ("Testers who went no further"), format_count (self->summary->n_stopped));
  if (played->endings[PB_ENDING_WON] > 0)
    add_figure (self, _ ("Median time to win"),
                pb_format_duration (played->median_ms[PB_ENDING_WON]));
  if (played->n_ratings > 0)
    add_figure (self, _ ("Mean rating"), g_strdup_printf (_ ("%.1f of 5"), played->mean_rating));
}

static void
show_note (PbPeopleCard *self)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const PbVersionSummary *played = get_played (self);
  gint64 n_outdated = self->summary != NULL ? self->summary->n_outdated : 0;
  g_autofree char *text = NULL;

  if (played == NULL)
    g_ptr_array_add (sentences,
                     g_strdup (n_outdated > 0 ? _ ("Nobody has played this version of the level.")
                                              : _ ("Nobody has played this level.")));
  else if (played->pass.anonymous > 0)
    g_ptr_array_add (sentences, g_strdup (_ ("A table names no players, so its attempts count as "
                                             "independent and the interval may be too narrow.")));
  if (n_outdated > 0)
    g_ptr_array_add (
      sentences,
      g_strdup_printf (ngettext ("%.0f attempt at an older version is kept out of all figures.",
                                 "%.0f attempts at older versions are kept out of all figures.",
                                 n_outdated),
                       (double) n_outdated));

  text = sentences->len > 0 ? g_strjoinv (" ", (GStrv) sentences->pdata) : NULL;
  gtk_label_set_text (self->note, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), text != NULL);
}

static void
pb_people_card_finalize (GObject *object)
{
  PbPeopleCard *self = PB_PEOPLE_CARD (object);

  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->summary, pb_level_summary_unref);
  pb_chart_replays_clear (&self->bots);
  g_array_unref (self->examples);

  G_OBJECT_CLASS (pb_people_card_parent_class)->finalize (object);
}

static void
pb_people_card_class_init (PbPeopleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_people_card_finalize;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-people-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCard, title);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCard, rate_chart);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCard, figure_box);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCard, figures);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCard, note);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCard, prediction_note);
  gtk_widget_class_bind_template_callback (widget_class, on_rate_activated);
}

static void
pb_people_card_init (PbPeopleCard *self)
{
  self->bots.widget = GTK_WIDGET (self);
  self->examples = g_array_new (FALSE, FALSE, sizeof (Example));
  gtk_widget_init_template (GTK_WIDGET (self));
  pb_people_card_set_prediction (self, (PbReading){ 0 }, FALSE, NULL, NULL);
}

void
pb_people_card_show (PbPeopleCard *self,
                     PbLevel *level,
                     PbLevelSummary *summary,
                     GPtrArray *batches)
{
  g_autoptr (PbLevel) old_level = self->level;

  self->level = pb_level_ref (level);
  pb_set_level_summary (&self->summary, summary);
  if (batches != NULL)
    pb_chart_replays_set (&self->bots, level, batches, 0);
  else
    pb_chart_replays_clear (&self->bots);

  show_rates (self);
  show_figures (self);
  show_note (self);
}

void
pb_people_card_set_prediction (PbPeopleCard *self,
                               PbReading reading,
                               gboolean is_in_use,
                               const PbBot *target_bot,
                               const char *note)
{
  self->prediction = reading;
  self->has_prediction_in_use = is_in_use;
  self->target_bot = target_bot;
  gtk_label_set_text (self->prediction_note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->prediction_note), note != NULL);
  if (self->level != NULL)
    show_rates (self);
}

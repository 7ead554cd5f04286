#include "pb-shortfall-card.h"

#include "pb-batch-figures.h"
#include "pb-chart-replays.h"
#include "pb-heat-map.h"
#include "pb-replay.h"
#include "pb-tune.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbShortfallCard
{
  AdwBin parent_instance;

  GtkLabel *summary;
  GtkBox *first_column;
  GtkBox *second_column;
  PbChartView *goal_chart;
  GtkWidget *moves_box;
  PbChartView *moves_chart;
  GtkWidget *survivor_box;
  PbHeatMap *survivor_map;
  GtkLabel *survivor_caption;

  PbChartReplays shown;
};

G_DEFINE_FINAL_TYPE (PbShortfallCard, pb_shortfall_card, ADW_TYPE_BIN)

static const PbDefeats *
get_defeats (PbShortfallCard *self)
{
  return self->shown.result->defeats;
}

static void
replay (PbShortfallCard *self, PbCount runs)
{
  if (runs.count > 0)
    pb_chart_replays_replay (&self->shown, self->shown.result, runs.first);
}

/* Goals */

static void
show_goals (PbShortfallCard *self)
{
  const GArray *goals = get_defeats (self)->goals;
  gint64 n_lost = self->shown.result->tally.losses;
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);

  for (guint i = 0; i < goals->len; i++)
    {
      const PbShortGoal *goal = &g_array_index (goals, PbShortGoal, i);
      PbChartItem *item = pb_chart_add (chart, (double) goal->short_runs.count / (double) n_lost,
                                        "%s", _ (goal->label));
      double mean = pb_short_goal_get_mean (goal);

      item->tone = PB_TONE_BAD;
      /* Translators: a share of the lost runs, what they lacked on average, and the whole goal. */
      item->caption = goal->short_runs.count > 0
                        ? g_strdup_printf (_ ("%d%% · %.*f of %d missing"),
                                           pb_round_percent (goal->short_runs.count, n_lost),
                                           mean < 100, mean, (int) goal->needed)
                        : g_strdup (_ ("Always met"));
      item->tooltip = g_strdup_printf (
        _ ("%s fell short in %d of the %d lost runs. In %d of them, every other goal was met."),
        item->label, (int) goal->short_runs.count, (int) n_lost, (int) goal->n_alone);
    }
  pb_chart_view_set_rows (self->goal_chart, chart);
}

static void
on_goal_activated (PbShortfallCard *self, guint index)
{
  replay (self, g_array_index (get_defeats (self)->goals, PbShortGoal, index).short_runs);
}

/* More moves */

static void
show_moves (PbShortfallCard *self)
{
  const PbTally *tally = &self->shown.result->tally;
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);

  for (int n_moves = 1; n_moves <= PB_MORE_MOVES; n_moves++)
    {
      PbTally longer = pb_defeats_tally_with_moves (get_defeats (self), tally, n_moves);
      PbChartItem *item = pb_chart_add (chart, 0, ngettext ("+%d move", "+%d moves", n_moves),
                                        n_moves);

      pb_chart_item_set_rate (item, &longer, NULL);
      item->caption = pb_tally_describe (&longer, pb_level_get_game (self->shown.level));
      item->tooltip = g_strdup_printf (_ ("%s: this saves %d of the %d lost runs."), item->label,
                                       (int) (longer.wins - tally->wins), (int) tally->losses);
    }
  pb_chart_view_set_rows (self->moves_chart, chart);
}

/* A run that needs all of those moves, or else as many as any does. */
static void
on_moves_activated (PbShortfallCard *self, guint index)
{
  const char *key = pb_game_get_analysis (get_defeats (self)->game)->move_limit.key;
  const PbFurtherMove *further = get_defeats (self)->further;
  PbBatch batch = self->shown.result->batch;
  g_autoptr (JsonNode) script = NULL;
  guint last = index;

  while (last > 0 && further[last].wins.count == 0)
    last--;
  if (further[last].wins.count == 0)
    {
      pb_show_toast (GTK_WIDGET (self), FALSE, _ ("So few more moves save none of the lost runs"));
      return;
    }

  script = pb_autoplay_record_played_on (self->shown.level, batch.bot, batch.seed,
                                         batch.first_run + further[last].wins.first.run,
                                         PB_MORE_MOVES);
  pb_replay_set_number (script, key, pb_level_get_number (self->shown.level, key) + index + 1);
  pb_replay_set_moment (script, further[last].wins.first.time_ms);
  pb_show_replay (GTK_WIDGET (self), script);
}

/* Cells */

/* Returns whether there are any. */
static gboolean
show_survivors (PbShortfallCard *self)
{
  const GArray *survivors = get_defeats (self)->survivors;
  g_autofree gint64 *counts = g_new (gint64, survivors->len);
  g_autofree char *caption = NULL;
  gboolean has_any = FALSE;

  for (guint i = 0; i < survivors->len; i++)
    {
      counts[i] = g_array_index (survivors, PbCount, i).count;
      has_any |= counts[i] > 0;
    }
  pb_heat_map_show_lost_runs (self->survivor_map, self->shown.level, counts,
                              self->shown.result->tally.losses);
  caption = pb_heat_map_dup_caption (self->survivor_map);
  gtk_label_set_text (self->survivor_caption, caption);
  return has_any;
}

static void
on_cell_activated (PbShortfallCard *self, int col, int row)
{
  replay (self, g_array_index (get_defeats (self)->survivors, PbCount,
                               row * get_defeats (self)->cols + col));
}

/* Without a board to show, the chart of moves takes its place. */
static void
arrange (PbShortfallCard *self, gboolean has_survivors)
{
  GtkBox *column = has_survivors ? self->first_column : self->second_column;
  GtkBox *old_column = GTK_BOX (gtk_widget_get_parent (self->moves_box));
  g_autoptr (GtkWidget) moves_box = g_object_ref (self->moves_box);

  if (column != old_column)
    {
      gtk_box_remove (old_column, moves_box);
      gtk_box_append (column, moves_box);
    }
  gtk_widget_set_visible (moves_box, get_defeats (self)->has_move_limit);
  gtk_widget_set_visible (self->survivor_box, has_survivors);
  gtk_widget_set_visible (GTK_WIDGET (self->second_column),
                          has_survivors || get_defeats (self)->has_move_limit);
}

static void
pb_shortfall_card_finalize (GObject *object)
{
  pb_chart_replays_clear (&PB_SHORTFALL_CARD (object)->shown);

  G_OBJECT_CLASS (pb_shortfall_card_parent_class)->finalize (object);
}

static void
pb_shortfall_card_class_init (PbShortfallCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_shortfall_card_finalize;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_HEAT_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-shortfall-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, summary);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, first_column);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, second_column);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, goal_chart);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, moves_box);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, moves_chart);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, survivor_box);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, survivor_map);
  gtk_widget_class_bind_template_child (widget_class, PbShortfallCard, survivor_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_goal_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_moves_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
}

static void
pb_shortfall_card_init (PbShortfallCard *self)
{
  self->shown.widget = GTK_WIDGET (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_shortfall_card_show (PbShortfallCard *self, PbLevel *level, GPtrArray *results, guint chosen)
{
  const PbBatchResult *result = results->pdata[chosen];
  g_autofree char *summary = g_strdup_printf (
    /* Translators: the first is a bot, such as “Casual”. */
    ngettext ("%s bot: %d lost run of %d.", "%s bot: %d lost runs of %d.", result->tally.losses),
    _ (result->batch.bot->title), (int) result->tally.losses, (int) result->tally.runs);

  pb_chart_replays_set (&self->shown, level, results, chosen);
  gtk_widget_set_visible (GTK_WIDGET (self), result->tally.losses > 0);
  if (result->tally.losses == 0)
    return;

  pb_label_set_batch_note (self->summary, summary, &result->tally);
  show_goals (self);
  show_moves (self);
  arrange (self, show_survivors (self));
}

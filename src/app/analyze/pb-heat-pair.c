#include "pb-heat-pair.h"

#include "pb-chart-replays.h"
#include "pb-heat-map.h"
#include "pb-people-replays.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbHeatPair
{
  AdwBin parent_instance;

  GtkDropDown *kind;
  PbHeatMap *people_map;
  GtkLabel *people_caption;
  GtkWidget *bot_box;
  GtkLabel *bot_title;
  PbHeatMap *bot_map;
  GtkLabel *bot_caption;

  GArray *event_types;     /* int: that of each entry of @kind */
  PbLevelSummary *summary; /* NULL while there is nothing to show */
  PbChartReplays bots;
};

G_DEFINE_FINAL_TYPE (PbHeatPair, pb_heat_pair, ADW_TYPE_BIN)

static int
get_event_type (PbHeatPair *self)
{
  return g_array_index (self->event_types, int, gtk_drop_down_get_selected (self->kind));
}

static void
show_map (PbHeatPair *self, PbHeatMap *map, GtkLabel *label, const PbHeat *heat)
{
  g_autofree char *caption = NULL;

  pb_heat_map_show (map, self->summary->current->level, heat, get_event_type (self));
  caption = pb_heat_map_dup_caption (map);
  gtk_label_set_text (label, caption);
}

static void
update (PbHeatPair *self)
{
  const PbBatchResult *batch = self->bots.result;
  g_autofree char *title = NULL;

  if (self->summary == NULL)
    return;

  show_map (self, self->people_map, self->people_caption, self->summary->current->heat);
  gtk_widget_set_visible (self->bot_box, batch != NULL);
  if (batch == NULL)
    return;

  title = g_strdup_printf (_ ("Bot: %s"), _ (batch->batch.bot->title));
  gtk_label_set_text (self->bot_title, title);
  show_map (self, self->bot_map, self->bot_caption, batch->heat);
}

static void
on_people_cell_activated (PbHeatPair *self, int col, int row)
{
  const PbVersionSummary *version = self->summary->current;

  for (guint i = 0; i < version->runs->len; i++)
    {
      const PbListedRun *listed = &g_array_index (version->runs, PbListedRun, i);
      gint64 time_ms = pb_find_event (pb_level_get_game (version->level), listed->run->events,
                                      get_event_type (self), (PbCell){ col, row });

      if (time_ms != PB_NEVER)
        {
          pb_show_tester_replay (GTK_WIDGET (self), listed, time_ms);
          return;
        }
    }
}

static void
on_bot_cell_activated (PbHeatPair *self, int col, int row)
{
  pb_chart_replays_find (&self->bots,
                         (PbRunQuery){ PB_RUN_QUERY_EVENT, get_event_type (self), { col, row } });
}

static void
pb_heat_pair_finalize (GObject *object)
{
  PbHeatPair *self = PB_HEAT_PAIR (object);

  g_clear_pointer (&self->event_types, g_array_unref);
  g_clear_pointer (&self->summary, pb_level_summary_unref);
  pb_chart_replays_clear (&self->bots);

  G_OBJECT_CLASS (pb_heat_pair_parent_class)->finalize (object);
}

static void
pb_heat_pair_class_init (PbHeatPairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_heat_pair_finalize;

  g_type_ensure (PB_TYPE_HEAT_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-heat-pair.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbHeatPair, kind);
  gtk_widget_class_bind_template_child (widget_class, PbHeatPair, people_map);
  gtk_widget_class_bind_template_child (widget_class, PbHeatPair, people_caption);
  gtk_widget_class_bind_template_child (widget_class, PbHeatPair, bot_box);
  gtk_widget_class_bind_template_child (widget_class, PbHeatPair, bot_title);
  gtk_widget_class_bind_template_child (widget_class, PbHeatPair, bot_map);
  gtk_widget_class_bind_template_child (widget_class, PbHeatPair, bot_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_people_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bot_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
pb_heat_pair_init (PbHeatPair *self)
{
  self->bots.widget = GTK_WIDGET (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_heat_pair_set_game (PbHeatPair *self, const PbGame *game)
{
  self->event_types = pb_drop_down_set_heat_types (self->kind, game);
}

void
pb_heat_pair_show (PbHeatPair *self, PbLevelSummary *summary, GPtrArray *batches, guint chosen)
{
  gboolean has_heat = summary != NULL && summary->current->heat != NULL
                      && self->event_types->len > 0;

  gtk_widget_set_visible (GTK_WIDGET (self), has_heat);
  pb_set_level_summary (&self->summary, has_heat ? summary : NULL);
  if (has_heat && batches != NULL)
    pb_chart_replays_set (&self->bots, summary->current->level, batches, chosen);
  else
    pb_chart_replays_clear (&self->bots);
  update (self);
}

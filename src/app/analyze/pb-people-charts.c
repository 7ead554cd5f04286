#include "pb-people-charts.h"

#include "pb-batch-figures.h"
#include "pb-heat-map.h"
#include "pb-people-replays.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MIN_ATTEMPT_COLUMNS 5
/* The last of them stands for all higher numbers too. */
#define MAX_ATTEMPT_COLUMNS 12

/* The entries of give_up_kind. */
typedef enum
{
  GIVE_UPS_BY_CELL,
  GIVE_UPS_BY_TIME,
} GiveUpKind;

/* The runs that ended alike. */
typedef struct
{
  const PbListedRun *example;
  int n_runs;
} EndingRow;

struct _PbPeopleCharts
{
  AdwBin parent_instance;

  GtkWidget *ending_card;
  PbChartView *ending_chart;
  GtkWidget *first_win_card;
  PbChartView *first_win_chart;
  GtkWidget *second_row;
  GtkWidget *time_card;
  PbChartView *time_chart;
  GtkLabel *time_caption;
  GtkWidget *give_up_card;
  GtkLabel *give_up_title;
  GtkDropDown *give_up_kind;
  PbHeatMap *give_up_map;
  PbChartView *give_up_chart;
  GtkLabel *give_up_caption;

  PbLevelSummary *summary;
};

G_DEFINE_FINAL_TYPE (PbPeopleCharts, pb_people_charts, ADW_TYPE_BIN)

static guint
count_runs (PbPeopleCharts *self)
{
  return self->summary->current->runs->len;
}

static const PbListedRun *
get_run (PbPeopleCharts *self, guint index)
{
  return &g_array_index (self->summary->current->runs, PbListedRun, index);
}

/* How attempts end */

static int
compare_endings (const PbTesterRun *a, const PbTesterRun *b)
{
  return a->ending != b->ending ? (int) a->ending - (int) b->ending
                                : a->outcome.reason - b->outcome.reason;
}

/* Returns EndingRows, in the order of compare_endings(). */
static GArray *
list_endings (PbPeopleCharts *self)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (EndingRow));

  for (guint i = 0; i < count_runs (self); i++)
    {
      EndingRow new_row = { get_run (self, i) };
      guint place = 0;
      int order = 1;

      while (place < rows->len
             && (order = compare_endings (new_row.example->run,
                                          g_array_index (rows, EndingRow, place).example->run))
                  > 0)
        place++;
      if (order != 0)
        g_array_insert_val (rows, place, new_row);
      g_array_index (rows, EndingRow, place).n_runs++;
    }
  return rows;
}

static void
show_endings (PbPeopleCharts *self)
{
  g_autoptr (GArray) rows = list_endings (self);
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);

  for (guint i = 0; i < rows->len; i++)
    {
      const EndingRow *row = &g_array_index (rows, EndingRow, i);
      PbEnding ending = row->example->run->ending;
      g_autofree char *label = pb_tester_run_describe_ending (row->example->run);
      PbChartItem *item = pb_chart_add (chart, (double) row->n_runs / count_runs (self), "%s",
                                        label);

      item->tone = ending == PB_ENDING_WON    ? PB_TONE_GOOD
                   : ending == PB_ENDING_LOST ? PB_TONE_BAD
                                              : PB_TONE_NEUTRAL;
      item->caption = g_strdup_printf ("%d", row->n_runs);
      item->tooltip = g_strdup (label);
    }
  gtk_widget_set_visible (self->ending_card, rows->len > 0);
  pb_chart_view_set_rows (self->ending_chart, chart);
}

static void
on_ending_activated (PbPeopleCharts *self, guint row)
{
  g_autoptr (GArray) rows = list_endings (self);

  pb_show_tester_replay (GTK_WIDGET (self), g_array_index (rows, EndingRow, row).example, 0);
}

/* Attempts to the first win */

static guint
column_of (gint64 attempts)
{
  return CLAMP (attempts, 1, MAX_ATTEMPT_COLUMNS) - 1;
}

static gboolean
has_first_wins (const PbVersionSummary *version)
{
  return version->pass.is_known && version->first_wins->len > 0;
}

static void
show_first_wins (PbPeopleCharts *self)
{
  const GArray *players = self->summary->current->first_wins;
  PbChart *chart = pb_chart_new (PB_CHART_COLUMNS, FALSE);
  int n_won[MAX_ATTEMPT_COLUMNS] = { 0 };
  int n_stopped[MAX_ATTEMPT_COLUMNS] = { 0 };
  guint n_columns = MIN_ATTEMPT_COLUMNS;

  for (guint i = 0; i < players->len; i++)
    {
      const PbFirstWin *player = &g_array_index (players, PbFirstWin, i);

      (player->has_won ? n_won : n_stopped)[column_of (player->attempts)]++;
      n_columns = MAX (n_columns, column_of (player->attempts) + 1);
    }

  for (guint i = 0; i < n_columns; i++)
    {
      PbChartItem *item = pb_chart_add (chart, n_won[i] + n_stopped[i],
                                        i + 1 < MAX_ATTEMPT_COLUMNS ? "%u" : "%u+", i + 1);

      item->good_part = n_won[i];
      item->tooltip = g_strdup_printf (
        _ ("Attempt %s: %d won for the first time, %d stopped without a win"), item->label,
        n_won[i], n_stopped[i]);
    }
  gtk_widget_set_visible (self->first_win_card, has_first_wins (self->summary->current));
  pb_chart_view_set_chart (self->first_win_chart, chart);
}

/* Replays a first win of the column, or else the last attempt of one who stopped there. */
static void
on_first_win_activated (PbPeopleCharts *self, guint column)
{
  const PbTester *winner = NULL;
  const PbListedRun *example = NULL;

  for (guint i = 0; i < count_runs (self); i++)
    {
      const PbListedRun *listed = get_run (self, i);
      gboolean is_last = i + 1 == count_runs (self)
                         || get_run (self, i + 1)->tester != listed->tester;

      if (listed->tester == winner)
        continue;
      if (listed->run->ending == PB_ENDING_WON)
        winner = listed->tester;
      if (column_of (listed->number) == column
          && (listed->tester == winner || (is_last && example == NULL)))
        example = listed;
    }
  if (example != NULL)
    pb_show_tester_replay (GTK_WIDGET (self), example, 0);
}

/* Times */

/* The runs of time_chart or of give_up_chart. A bin's example is an index for get_run(). */
static GArray *
make_bins (PbPeopleCharts *self, PbChartView *view)
{
  g_autofree PbSample *samples = g_new (PbSample, count_runs (self));
  int n_samples = 0;

  for (guint i = 0; i < count_runs (self); i++)
    {
      const PbTesterRun *run = get_run (self, i)->run;

      if (view == self->give_up_chart
            ? run->ending == PB_ENDING_GAVE_UP
            : run->ending == PB_ENDING_WON || run->ending == PB_ENDING_LOST)
        samples[n_samples++] = (PbSample){ (int) i, run->outcome.time_ms,
                                           run->ending == PB_ENDING_WON };
    }
  return pb_histogram (samples, n_samples, PB_MAX_CHART_BINS);
}

static void
show_times (PbPeopleCharts *self)
{
  g_autoptr (GArray) bins = make_bins (self, self->time_chart);
  gboolean is_endless = pb_level_is_endless (self->summary->current->level);

  gtk_widget_set_visible (self->time_card, bins->len > 0);
  gtk_label_set_text (self->time_caption,
                      is_endless ? _ ("Thinking is included.")
                                 : _ ("Solid: won. Hatched: lost. Thinking is included."));
  pb_chart_view_set_chart (self->time_chart, pb_chart_new_histogram (bins, 1000, is_endless));
}

/* One who gave up is watched from just before they did. */
static void
replay (PbPeopleCharts *self, const PbListedRun *listed)
{
  pb_show_tester_replay (GTK_WIDGET (self), listed,
                         listed->run->ending == PB_ENDING_GAVE_UP ? listed->run->outcome.time_ms
                                                                  : 0);
}

static void
on_bin_activated (PbPeopleCharts *self, guint index, PbChartView *view)
{
  g_autoptr (GArray) bins = make_bins (self, view);
  int example = g_array_index (bins, PbBin, index).example;

  if (example >= 0)
    replay (self, get_run (self, example));
}

/* Giving up */

/* Returns whether any run was given up on a cell. */
static gboolean
show_give_up_map (PbPeopleCharts *self)
{
  PbLevel *level = self->summary->current->level;
  PbArea board = pb_level_get_board (level);
  g_autofree gint64 *counts = g_new0 (gint64, (gsize) board.cols * board.rows);
  gboolean has_any = FALSE;

  for (guint i = 0; i < count_runs (self); i++)
    {
      const PbTesterRun *run = get_run (self, i)->run;

      if (run->ending == PB_ENDING_GAVE_UP && pb_area_contains (board, run->last_cell))
        {
          counts[run->last_cell.row * board.cols + run->last_cell.col]++;
          has_any = TRUE;
        }
    }
  pb_heat_map_show_counts (self->give_up_map, level, counts, count_runs (self));
  return has_any;
}

static void
show_give_ups (PbPeopleCharts *self)
{
  const PbVersionSummary *version;
  g_autoptr (GArray) bins = NULL;
  g_autofree char *time = NULL;
  g_autofree char *caption = NULL;
  gboolean has_cells;
  gboolean shows_map;

  if (self->summary == NULL)
    return;

  version = self->summary->current;
  bins = make_bins (self, self->give_up_chart);
  has_cells = show_give_up_map (self);
  shows_map = has_cells && gtk_drop_down_get_selected (self->give_up_kind) == GIVE_UPS_BY_CELL;
  time = pb_format_duration (version->median_ms[PB_ENDING_GAVE_UP]);
  caption = g_strdup_printf (shows_map ? _ ("A disc marks the last move. The median time is %s.")
                                       : _ ("They gave up after a median of %s."),
                             time);

  gtk_widget_set_visible (self->give_up_card, bins->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->give_up_kind), has_cells);
  gtk_widget_set_visible (GTK_WIDGET (self->give_up_map), shows_map);
  gtk_widget_set_visible (GTK_WIDGET (self->give_up_chart), !shows_map);
  gtk_label_set_text (self->give_up_title,
                      shows_map ? _ ("Where Testers Gave Up") : _ ("When Testers Gave Up (s)"));
  gtk_label_set_text (self->give_up_caption, caption);
  pb_chart_view_set_chart (self->give_up_chart, pb_chart_new_histogram (bins, 1000, TRUE));
}

static void
on_give_up_cell_activated (PbPeopleCharts *self, int col, int row)
{
  for (guint i = 0; i < count_runs (self); i++)
    if (get_run (self, i)->run->ending == PB_ENDING_GAVE_UP
        && pb_cell_equal (get_run (self, i)->run->last_cell, (PbCell){ col, row }))
      {
        replay (self, get_run (self, i));
        return;
      }
}

static void
pb_people_charts_finalize (GObject *object)
{
  g_clear_pointer (&PB_PEOPLE_CHARTS (object)->summary, pb_level_summary_unref);

  G_OBJECT_CLASS (pb_people_charts_parent_class)->finalize (object);
}

static void
pb_people_charts_class_init (PbPeopleChartsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_people_charts_finalize;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_HEAT_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-people-charts.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, ending_card);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, ending_chart);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, first_win_card);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, first_win_chart);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, second_row);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, time_card);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, time_chart);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, time_caption);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, give_up_card);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, give_up_title);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, give_up_kind);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, give_up_map);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, give_up_chart);
  gtk_widget_class_bind_template_child (widget_class, PbPeopleCharts, give_up_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_ending_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_first_win_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bin_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_give_up_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_give_ups);
}

static void
pb_people_charts_init (PbPeopleCharts *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_people_charts_show (PbPeopleCharts *self, PbLevelSummary *summary)
{
  gtk_widget_set_visible (
    GTK_WIDGET (self),
    summary != NULL && (summary->current->runs->len > 0 || has_first_wins (summary->current)));
  if (!pb_set_level_summary (&self->summary, summary) || summary == NULL)
    return;

  show_endings (self);
  show_first_wins (self);
  show_times (self);
  show_give_ups (self);
  gtk_widget_set_visible (self->second_row, gtk_widget_get_visible (self->time_card)
                                              || gtk_widget_get_visible (self->give_up_card));
}

#include "cli-time-series.h"

#include "cli-simulation.h"

#define MAX_PRINTED_STEPS 8
/* The width at which the greatest int has a bin. */
#define MAX_BIN_WIDTH (G_MAXINT / PB_TIME_SERIES_N_BINS + 1)

/* The JSON ends where all runs have ended, since nothing changes from there on. */

static JsonNode *
counts_to_json (const gint64 *counts, int length)
{
  JsonNode *json = pb_json_array ();

  for (int i = 0; i < length; i++)
    pb_json_add (json, pb_json_int (counts[i]));
  return json;
}

/* The first bin that has runs, and then the counts from there to the last such bin. */
static JsonNode *
bins_to_json (const gint64 *counts)
{
  JsonNode *json = pb_json_array ();
  int first = 0;
  int last = PB_TIME_SERIES_N_BINS - 1;

  while (first < last && counts[first] == 0)
    first++;
  while (first < last && counts[last] == 0)
    last--;

  pb_json_add (json, pb_json_int (first));
  for (int bin = first; bin <= last; bin++)
    pb_json_add (json, pb_json_int (counts[bin]));
  return json;
}

static JsonNode *
gauge_to_json (const PbTimeSeries *series, int index)
{
  const PbGaugeTally *gauge = &series->gauges[index];
  JsonNode *json = pb_json_object ();
  JsonNode *low = pb_json_set (json, "p10", pb_json_array ());
  JsonNode *median = pb_json_set (json, "median", pb_json_array ());
  JsonNode *high = pb_json_set (json, "p90", pb_json_array ());
  JsonNode *bins;

  if (gauge->target > 0)
    pb_json_set (json, "target", pb_json_number (gauge->target));
  pb_json_set (json, "binWidth", pb_json_int (gauge->bin_width));
  bins = pb_json_set (json, "bins", pb_json_array ());

  for (int point = 0; point < pb_time_series_get_length (series, 0); point++)
    {
      PbSpread spread = pb_time_series_get_spread (series, index, point);

      pb_json_add (low, pb_json_int (spread.low));
      pb_json_add (median, pb_json_int (spread.median));
      pb_json_add (high, pb_json_int (spread.high));
      pb_json_add (bins, bins_to_json (gauge->counts[point]));
    }
  return json;
}

static JsonNode *
milestones_to_json (const PbGame *game, const PbTimeSeries *series)
{
  JsonNode *list = pb_json_array ();

  for (int i = 0; i < pb_time_series_count_milestones (series, 1); i++)
    {
      const PbMilestoneTally *milestone = &series->milestones[i];
      PbSpread seconds = pb_time_series_get_milestone (series, i);
      JsonNode *json = pb_json_add (list, pb_json_object ());

      pb_json_set (json, "number",
                   pb_json_int (pb_game_get_analysis (game)->time_series.milestones.first + i));
      pb_json_set (json, "runs", pb_json_int (milestone->runs));
      pb_json_set (json, "share",
                   pb_json_number ((double) milestone->runs / (double) series->runs));
      pb_json_set (json, "p10Ms", pb_json_int ((gint64) seconds.low * 1000));
      pb_json_set (json, "medianMs", pb_json_int ((gint64) seconds.median * 1000));
      pb_json_set (json, "p90Ms", pb_json_int ((gint64) seconds.high * 1000));
      pb_json_set (json, "binWidth", pb_json_int (milestone->bin_width));
      pb_json_set (json, "bins", bins_to_json (milestone->counts));
    }
  return list;
}

JsonNode *
cli_time_series_to_json (const PbGame *game, const PbTimeSeries *series)
{
  int length = pb_time_series_get_length (series, 0);
  JsonNode *json = pb_json_object ();
  JsonNode *gauges;

  pb_json_set (json, "stepMs", pb_json_int (series->step_ms));
  pb_json_set (json, "playing", counts_to_json (series->playing, length));
  pb_json_set (json, "won", counts_to_json (series->won, length));
  pb_json_set (json, "lost", counts_to_json (series->lost, length));

  gauges = pb_json_set (json, "gauges", pb_json_object ());
  for (int i = 0; i < series->n_gauges; i++)
    pb_json_set (gauges, pb_game_get_analysis (game)->time_series.gauges[i].key,
                 gauge_to_json (series, i));
  if (pb_game_get_analysis (game)->time_series.milestones.read != NULL)
    pb_json_set (json, "milestones", milestones_to_json (game, series));
  return json;
}

/* Reading */

static gint64
read_count (const PbReader *list, guint index, gint64 most)
{
  PbReader element = pb_reader_element (list, index);

  return cli_read_between (&element, NULL, 0, most);
}

static void
read_bins (const PbReader *list, gint64 n_runs, gint64 *counts)
{
  guint length = pb_reader_length (list);
  gint64 bin = read_count (list, 0, PB_TIME_SERIES_N_BINS - 1);

  for (guint i = 1; i < length && bin < PB_TIME_SERIES_N_BINS; i++, bin++)
    {
      counts[bin] = read_count (list, i, n_runs);
      n_runs -= counts[bin];
    }
  if (n_runs != 0)
    pb_reader_fail (list, _ ("the counts do not add up to the runs"));
}

static int
read_bin_width (const PbReader *reader)
{
  PbReader member = pb_reader_member (reader, "binWidth");
  int width = pb_reader_int (&member, NULL, 1, MAX_BIN_WIDTH);

  if (width > 0 && (width & (width - 1)) == 0)
    return width;

  pb_reader_fail_expected (&member, _ ("a power of two"));
  return 1;
}

static int
read_step (const PbReader *reader, const PbAnalyzable *analysis)
{
  gint64 step_ms = analysis->time_series.step_ms;

  while (analysis->time_series.has_long_runs && step_ms < pb_reader_int64 (reader, "stepMs")
         && step_ms <= G_MAXINT / 2)
    step_ms *= 2;
  return (int) cli_read_between (reader, "stepMs", step_ms, step_ms);
}

static void
read_milestones (const PbReader *reader, PbTimeSeries *series)
{
  PbReader list = pb_reader_member (reader, "milestones");
  gint64 most = series->runs;

  for (guint i = 0; i < MIN (pb_reader_length (&list), PB_TIME_SERIES_N_MILESTONES); i++)
    {
      PbReader element = pb_reader_element (&list, i);
      PbReader bins = pb_reader_member (&element, "bins");
      PbMilestoneTally *milestone = &series->milestones[i];

      most = milestone->runs = cli_read_between (&element, "runs", 1, most);
      milestone->bin_width = read_bin_width (&element);
      read_bins (&bins, milestone->runs, milestone->counts);
    }
}

static void
read_gauge (const PbReader *reader, gint64 n_runs, int length, PbGaugeTally *gauge)
{
  PbReader bins = pb_reader_member (reader, "bins");

  if (pb_reader_has (reader, "target"))
    gauge->target = pb_reader_number (reader, "target");
  gauge->bin_width = read_bin_width (reader);

  for (int point = 0; point < PB_TIME_SERIES_N_POINTS; point++)
    {
      PbReader list = pb_reader_element (&bins, MIN (point, length - 1));

      read_bins (&list, n_runs, gauge->counts[point]);
    }
}

PbTimeSeries *
cli_time_series_read (const PbReader *reader, const PbGame *game, gint64 n_runs)
{
  PbTimeSeries *series = pb_time_series_new (game, NULL);
  PbReader playing = pb_reader_member (reader, "playing");
  PbReader won = pb_reader_member (reader, "won");
  PbReader lost = pb_reader_member (reader, "lost");
  PbReader gauges = pb_reader_member (reader, "gauges");
  int length = (int) CLAMP (pb_reader_length (&playing), 1, PB_TIME_SERIES_N_POINTS);

  series->runs = n_runs;
  series->step_ms = read_step (reader, pb_game_get_analysis (game));
  if (pb_game_get_analysis (game)->time_series.milestones.read != NULL)
    read_milestones (reader, series);
  for (int point = 0; point < PB_TIME_SERIES_N_POINTS; point++)
    {
      guint index = MIN (point, length - 1);
      gboolean is_over = length < PB_TIME_SERIES_N_POINTS && point >= length - 1;

      series->playing[point] = read_count (&playing, index, is_over ? 0 : n_runs);
      series->won[point] = read_count (&won, index, n_runs - series->playing[point]);
      series->lost[point] = read_count (&lost, index,
                                        n_runs - series->playing[point] - series->won[point]);
    }

  for (int i = 0; i < series->n_gauges; i++)
    {
      PbReader gauge = pb_reader_member (&gauges,
                                         pb_game_get_analysis (game)->time_series.gauges[i].key);

      read_gauge (&gauge, n_runs, length, &series->gauges[i]);
    }
  return series;
}

/* Printing */

static void
print_point (const PbGame *game, const PbTimeSeries *series, int point, gboolean is_endless)
{
  g_autofree char *time = pb_time_series_name_point (series, point);
  g_autoptr (GString) readings = g_string_new (NULL);

  for (int i = 0; i < series->n_gauges; i++)
    {
      const PbGauge *gauge = &pb_game_get_analysis (game)->time_series.gauges[i];
      PbSpread spread = pb_time_series_get_spread (series, i, point);

      g_string_append_printf (readings, ", %s %d%s (%d–%d)", gauge->key, spread.median,
                              gauge->is_percent ? "%" : "", spread.low, spread.high);
    }
  if (is_endless)
    cli_print (_ ("  %7s  alive %3.0f%%%s"), time,
               100 * pb_time_series_get_survival (series, point), readings->str);
  else
    cli_print (_ ("  %7s  won %3.0f%%, not lost %3.0f%%%s"), time,
               100.0 * (double) series->won[point] / (double) series->runs,
               100 * pb_time_series_get_survival (series, point), readings->str);
}

static void
print_milestones (const PbMilestones *milestones, const PbTimeSeries *series)
{
  int count = pb_time_series_count_milestones (series, series->runs / 100);

  if (count > 0)
    cli_print (
      _ ("  milestones, with the median time (and the middle 80%%) of the runs that get there:"));
  for (int i = 0; i < count; i++)
    {
      PbSpread seconds = pb_time_series_get_milestone (series, i);
      g_autofree char *median = pb_format_duration (1000.0 * seconds.median);
      g_autofree char *low = pb_format_duration (1000.0 * seconds.low);
      g_autofree char *high = pb_format_duration (1000.0 * seconds.high);

      cli_print (_ ("    %s %-2d  %3.0f%% of runs, at %s (%s–%s)"), _ (milestones->label),
                 milestones->first + i,
                 100.0 * (double) series->milestones[i].runs / (double) series->runs, median, low,
                 high);
    }
}

void
cli_time_series_print (const PbGame *game, const PbTimeSeries *series, gboolean is_endless)
{
  int last = pb_time_series_get_length (series, series->runs / 100) - 1;
  int stride = MAX (1, (last + MAX_PRINTED_STEPS - 1) / MAX_PRINTED_STEPS);

  cli_print (_ ("  over time, with medians (and the middle 80%% of the runs):"));
  for (int point = stride; point < last + stride; point += stride)
    print_point (game, series, MIN (point, is_endless ? last : PB_TIME_SERIES_N_POINTS - 1),
                 is_endless);
  print_milestones (&pb_game_get_analysis (game)->time_series.milestones, series);
}

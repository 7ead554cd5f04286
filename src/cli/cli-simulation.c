#include "cli-simulation.h"

#include "cli-defeats.h"
#include "cli-time-series.h"
#include "pb-file.h"

static void
level_result_clear (gpointer pointer)
{
  CliLevelResult *level = pointer;

  g_free (level->id);
  g_free (level->hash);
  g_free (level->series);
  g_clear_pointer (&level->defeats, pb_defeats_free);
}

static gboolean
has_metric (const CliLevelResult *level, int metric)
{
  return (level->lacked_metrics >> metric & 1) == 0;
}

CliSimulation *
cli_simulation_new (void)
{
  CliSimulation *simulation = g_new0 (CliSimulation, 1);

  simulation->ranges = g_array_new (FALSE, FALSE, sizeof (CliRunRange));
  simulation->levels = g_array_new (FALSE, FALSE, sizeof (CliLevelResult));
  g_array_set_clear_func (simulation->levels, level_result_clear);
  return simulation;
}

void
cli_simulation_free (CliSimulation *simulation)
{
  g_array_unref (simulation->ranges);
  g_array_unref (simulation->levels);
  g_free (simulation);
}

/* Reading */

gint64
cli_read_between (const PbReader *reader, const char *key, gint64 min, gint64 max)
{
  gint64 number = pb_reader_int64 (reader, key);
  PbReader place = key != NULL ? pb_reader_member (reader, key) : *reader;

  if (number >= min && number <= max)
    return number;

  pb_reader_fail (&place, _ ("the number does not agree with the rest of the result"));
  return min;
}

/* Returns the number of runs. */
static gint64
read_ranges (const PbReader *list, GArray *ranges)
{
  gint64 n_runs = 0;
  gint64 least = 0;

  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader pair = pb_reader_element (list, i);
      PbReader first = pb_reader_element (&pair, 0);
      PbReader last = pb_reader_element (&pair, 1);
      CliRunRange range = { cli_read_between (&first, NULL, least, 2 * CLI_MAX_FIRST_RUN) };

      range.last = cli_read_between (&last, NULL, range.first, 2 * CLI_MAX_FIRST_RUN);
      g_array_append_val (ranges, range);
      n_runs += range.last - range.first + 1;
      least = range.last + 1;
    }

  if (n_runs == 0)
    pb_reader_fail_expected (list, _ ("the ranges of the runs"));
  return n_runs;
}

static CliLevelResult
read_level (const PbReader *reader, const PbGame *game, gint64 n_runs)
{
  CliLevelResult level = { g_strdup (pb_reader_string (reader, "id")),
                           g_strdup (pb_reader_string (reader, "hash")) };
  PbReader reasons = pb_reader_member (reader, "reasons");
  PbReader sums = pb_reader_member (reader, "sums");
  PbReader series = pb_reader_member (reader, "course");
  PbReader defeats = pb_reader_member (reader, "whyLost");
  PbTally *tally = &level.tally;

  tally->runs = cli_read_between (reader, "runs", n_runs, n_runs);
  tally->wins = cli_read_between (reader, "wins", 0, n_runs);
  tally->losses = cli_read_between (reader, "losses", 0, n_runs - tally->wins);
  tally->undecided = n_runs - tally->wins - tally->losses;

  for (int i = 0; i <= PB_REASON_UNFINISHED && pb_reader_object (&reasons); i++)
    {
      const char *code = cli_get_reason_code (game, i);

      if (code != NULL && pb_reader_has (&reasons, code))
        tally->reasons[i] = cli_read_between (&reasons, code, 0, n_runs);
    }
  for (int i = 0; i < pb_metrics_count (game); i++)
    if (pb_reader_object (&sums) && pb_reader_has (&sums, pb_metrics_get (game, i)->key))
      tally->sums[i] = pb_reader_int64 (&sums, pb_metrics_get (game, i)->key);
    else
      level.lacked_metrics |= 1U << i;

  tally->other_rules = pb_reader_has (reader, "otherRules")
                       && pb_reader_bool (reader, "otherRules");
  tally->is_endless = pb_reader_has (reader, "horizonMs");
  if (tally->is_endless)
    cli_read_between (reader, "horizonMs", pb_game_get_analysis (game)->endless.horizon_ms,
                      pb_game_get_analysis (game)->endless.horizon_ms);
  tally->win_time_ms = cli_read_between (reader, "timeToWinSumMs", 0,
                                         tally->sums[pb_metrics_count (game) - 1]);
  if (pb_game_get_analysis (game)->time_series.gauges != NULL)
    level.series = cli_time_series_read (&series, game, n_runs);
  if (pb_reader_has (reader, "whyLost"))
    level.defeats = cli_defeats_read (&defeats, game, tally);
  return level;
}

static void
read_simulation (const PbReader *root, CliSimulation *simulation)
{
  PbReader ranges = pb_reader_member (root, "runRanges");
  PbReader levels = pb_reader_member (root, "levels");
  g_autoptr (GError) error = NULL;
  gint64 n_runs;

  simulation->game = pb_games_find (pb_games, pb_reader_string (root, "game"));
  if (simulation->game == NULL || pb_game_get_analysis (simulation->game) == NULL)
    {
      pb_reader_fail (root, _ ("its game is unknown"));
      return;
    }

  simulation->bot = pb_bots_find (simulation->game, pb_reader_string (root, "bot"), &error);
  if (simulation->bot == NULL)
    pb_reader_fail (root, "%s", error->message);
  simulation->seed = pb_reader_int64 (root, "seed");
  n_runs = read_ranges (&ranges, simulation->ranges);

  for (guint i = 0; i < pb_reader_length (&levels); i++)
    {
      PbReader element = pb_reader_element (&levels, i);
      CliLevelResult level = read_level (&element, simulation->game, n_runs);

      g_array_append_val (simulation->levels, level);
    }
}

CliSimulation *
cli_simulation_load (const char *path, GError **error)
{
  g_autoptr (JsonNode) json = pb_file_read_json (path, error);
  g_autoptr (CliSimulation) simulation = cli_simulation_new ();
  GError *failure = NULL;
  PbReader root = pb_reader_root (json, &failure);

  if (json == NULL)
    return NULL;

  if (pb_reader_object (&root))
    read_simulation (&root, simulation);
  if (failure == NULL)
    return g_steal_pointer (&simulation);

  g_propagate_prefixed_error (error, failure, _ ("not a result of “simulate --json”: "));
  pb_file_prefix_error (error, path);
  return NULL;
}

/* Printing */

static JsonNode *
breakdown_to_json (const PbGame *game, const PbTally *tally)
{
  const PbBreakdown *breakdown = &pb_game_get_analysis (game)->breakdown;
  JsonNode *json = pb_json_object ();

  for (int i = breakdown->first_metric; i < breakdown->first_metric + breakdown->n_metrics; i++)
    pb_json_set (json, pb_metrics_get (game, i)->key,
                 pb_json_number (pb_tally_get_share (tally, breakdown, i)));
  return json;
}

static JsonNode *
level_to_json (const CliSimulation *simulation, const CliLevelResult *level)
{
  JsonNode *json = pb_json_object ();
  JsonNode *sums;

  pb_json_set (json, "id", pb_json_string (level->id));
  pb_json_set (json, "bot", pb_json_string (simulation->bot->id));
  cli_tally_to_json (simulation->game, &level->tally, json);

  sums = pb_json_set (json, "sums", pb_json_object ());
  for (int i = 0; i < pb_metrics_count (simulation->game); i++)
    {
      const char *key = pb_metrics_get (simulation->game, i)->key;

      if (has_metric (level, i))
        pb_json_set (sums, key, pb_json_int (level->tally.sums[i]));
      else
        json_object_remove_member (json_node_get_object (pb_json_get (json, "means")), key);
    }
  pb_json_set (json, "hash", pb_json_string (level->hash));
  if (level->tally.is_endless)
    pb_json_set (json, "horizonMs",
                 pb_json_int (pb_game_get_analysis (simulation->game)->endless.horizon_ms));

  pb_json_set (json, "timeToWinMs",
               level->tally.wins > 0 ? pb_json_number (pb_tally_get_time_to_win (&level->tally))
                                     : pb_json_null ());
  pb_json_set (json, "timeToWinSumMs", pb_json_int (level->tally.win_time_ms));
  if (pb_game_get_analysis (simulation->game)->breakdown.n_metrics > 0)
    pb_json_set (json, "breakdown", breakdown_to_json (simulation->game, &level->tally));
  if (level->series != NULL)
    pb_json_set (json, "course", cli_time_series_to_json (simulation->game, level->series));
  if (level->defeats != NULL)
    pb_json_set (json, "whyLost", cli_defeats_to_json (level->defeats, &level->tally));
  return json;
}

static void
print_json (const CliSimulation *simulation)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *list;

  pb_json_set (json, "game", pb_json_string (simulation->game->id));
  pb_json_set (json, "bot", pb_json_string (simulation->bot->id));
  pb_json_set (json, "seed", pb_json_int (simulation->seed));

  list = pb_json_set (json, "runRanges", pb_json_array ());
  for (guint i = 0; i < simulation->ranges->len; i++)
    {
      JsonNode *pair = pb_json_add (list, pb_json_array ());

      pb_json_add (pair, pb_json_int (g_array_index (simulation->ranges, CliRunRange, i).first));
      pb_json_add (pair, pb_json_int (g_array_index (simulation->ranges, CliRunRange, i).last));
    }

  list = pb_json_set (json, "levels", pb_json_array ());
  for (guint i = 0; i < simulation->levels->len; i++)
    pb_json_add (
      list, level_to_json (simulation, &g_array_index (simulation->levels, CliLevelResult, i)));
  cli_print_json (json);
}

static void
print_breakdown (const PbGame *game, const PbTally *tally)
{
  const PbBreakdown *breakdown = &pb_game_get_analysis (game)->breakdown;
  g_autoptr (GString) shares = g_string_new (NULL);

  for (int i = breakdown->first_metric; i < breakdown->first_metric + breakdown->n_metrics; i++)
    if (tally->sums[i] > 0)
      g_string_append_printf (shares, "%s%s %.0f%%", shares->len > 0 ? ", " : "",
                              pb_metrics_get (game, i)->key,
                              100 * pb_tally_get_share (tally, breakdown, i));
  if (shares->len > 0)
    cli_print (_ ("  breakdown: %s"), shares->str);
}

static void
print_summary (const CliSimulation *simulation, const CliLevelResult *level)
{
  const PbTally *tally = &level->tally;
  g_autofree char *summary = cli_describe_tally (simulation->game, simulation->bot, tally);
  g_autofree char *horizon = pb_format_duration (
    pb_game_get_analysis (simulation->game)->endless.horizon_ms);

  cli_print ("%s: %s", level->id, summary);
  if (tally->undecided > 0 && tally->is_endless)
    cli_print (_ ("  undecided, as runs are cut off at %s: %.0f"), horizon,
               (double) tally->undecided);
  else if (tally->undecided > 0)
    cli_print (_ ("  undecided, neither won nor lost: %.0f"), (double) tally->undecided);
}

static void
print_level (const CliSimulation *simulation, const CliLevelResult *level)
{
  const PbTally *tally = &level->tally;
  g_autoptr (GString) endings = g_string_new (NULL);
  g_autoptr (GString) means = g_string_new (NULL);

  for (int i = 0; i <= PB_REASON_UNFINISHED; i++)
    if (tally->reasons[i] > 0)
      g_string_append_printf (endings, "%s%s %" G_GINT64_FORMAT, endings->len > 0 ? ", " : "",
                              cli_get_reason_code (simulation->game, i), tally->reasons[i]);
  for (int i = 0; i < pb_metrics_count (simulation->game); i++)
    if (has_metric (level, i))
      g_string_append_printf (means, "%s%s %.1f", means->len > 0 ? ", " : "",
                              pb_metrics_get (simulation->game, i)->key,
                              pb_tally_get_mean (tally, i));

  print_summary (simulation, level);
  cli_print (_ ("  endings: %s"), endings->str);
  cli_print (tally->undecided > 0 ? _ ("  means, with undecided runs as they stood: %s")
                                  : _ ("  means: %s"),
             means->str);
  if (tally->wins > 0)
    cli_print (_ ("  mean time to win: %.1f s"), pb_tally_get_time_to_win (tally) / 1000);
  print_breakdown (simulation->game, tally);
  if (level->series != NULL)
    cli_time_series_print (simulation->game, level->series, level->tally.is_endless);
  if (level->defeats != NULL)
    cli_defeats_print (level->defeats, tally);
}

void
cli_simulation_print (const CliSimulation *simulation, gboolean as_json)
{
  gboolean has_rates = FALSE;

  if (as_json)
    {
      print_json (simulation);
      return;
    }

  for (guint i = 0; i < simulation->levels->len; i++)
    {
      const CliLevelResult *level = &g_array_index (simulation->levels, CliLevelResult, i);

      print_level (simulation, level);
      has_rates = has_rates || !level->tally.is_endless;
    }
  if (has_rates)
    cli_print_bot_caveat ();
  else if (simulation->levels->len > 0)
    cli_print (_ ("These figures are a bot’s, not a person’s."));
}

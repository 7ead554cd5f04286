#include "cli-measure.h"
#include "cli-progress.h"
#include "pb-text.h"
#include "pb-tune.h"

static char *key;
static char *values_text;

/* Prints its own errors, and then returns NULL. */
static GArray *
parse_values (void)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  g_auto (GStrv) words = g_strsplit (values_text, ",", -1);

  for (char **word = words; *word != NULL; word++)
    {
      double value;

      if (!pb_text_parse_number (*word, &value))
        {
          cli_fail (CLI_TROUBLE, _ ("--values: “%s” is not a number"), *word);
          return NULL;
        }
      g_array_append_val (values, value);
    }
  return g_steal_pointer (&values);
}

/* A GArray of PbSweepPoint for each level, up to the first that fails. */
static GPtrArray *
sweep_levels (const CliCall *call,
              const GPtrArray *levels,
              const GArray *values,
              const CliMeasuring *measuring,
              GError **error)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (
    call, _ ("Sweeping"),
    call->n_runs * pb_measure_count_bots (&measuring->measure) * levels->len * values->len);
  g_autoptr (GPtrArray) sweeps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < levels->len; i++)
    {
      GArray *points = pb_sweep (levels->pdata[i], key, &measuring->measure,
                                 (const double *) values->data, values->len, measuring->batch,
                                 cli_progress_get_work (progress), error);

      if (points == NULL)
        {
          g_prefix_error (error, _ ("level “%s”: "), pb_level_get_id (levels->pdata[i]));
          break;
        }
      g_ptr_array_add (sweeps, points);
    }
  return g_steal_pointer (&sweeps);
}

static JsonNode *
sweep_to_json (const PbLevel *level, const CliMeasuring *measuring, const GArray *points)
{
  JsonNode *entry = pb_json_object ();
  JsonNode *list;

  pb_json_set (entry, "id", pb_json_string (pb_level_get_id (level)));
  pb_json_set (entry, "bot", pb_json_string (cli_get_bot_id (measuring)));
  pb_json_set (entry, "param", pb_json_string (key));
  list = pb_json_set (entry, "points", pb_json_array ());
  for (guint i = 0; i < points->len; i++)
    {
      const PbSweepPoint *point = &g_array_index (points, PbSweepPoint, i);
      JsonNode *json = pb_json_add (list, pb_json_object ());

      pb_json_set (json, "value", pb_json_number (point->value));
      pb_json_set (json, "measure", cli_reading_to_json (&point->reading));
      if (pb_measure_count_bots (&measuring->measure) > 0)
        cli_tally_to_json (pb_level_get_game (level), &point->reading.tally, json);
    }
  return entry;
}

static void
print_sweep (const PbLevel *level, const PbBot *bot, const GArray *points)
{
  cli_print ("%s", pb_level_get_id (level));
  for (guint i = 0; i < points->len; i++)
    {
      const PbSweepPoint *point = &g_array_index (points, PbSweepPoint, i);
      g_autofree char *value = pb_text_format_number (point->value);
      g_autofree char *summary = cli_describe_reading (pb_level_get_game (level), bot,
                                                       &point->reading);

      cli_print ("  %s %-6s %s", key, value, summary);
    }
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *entries = pb_json_set (result, "levels", pb_json_array ());
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (GPtrArray) sweeps = NULL;
  g_autoptr (GArray) values = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (PbPack) pack = NULL;
  CliMeasuring measuring;
  CliStatus status;

  if (key == NULL || values_text == NULL || *values_text == '\0')
    return cli_fail (CLI_TROUBLE, _ ("sweep needs --param and --values"));
  if ((values = parse_values ()) == NULL || (pack = cli_load (call)) == NULL
      || !cli_get_measuring (call, pack, &measuring))
    return CLI_TROUBLE;

  levels = cli_list_playable (pack, key, &status);
  if (status == CLI_TROUBLE)
    return status;

  sweeps = sweep_levels (call, levels, values, &measuring, &error);
  if (error != NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);

  for (guint i = 0; i < sweeps->len; i++)
    if (call->json)
      pb_json_add (entries, sweep_to_json (levels->pdata[i], &measuring, sweeps->pdata[i]));
    else
      print_sweep (levels->pdata[i], measuring.batch.bot, sweeps->pdata[i]);

  if (call->json)
    cli_print_json (result);
  else if (levels->len > 0)
    cli_print_measure_caveat (&measuring.measure);
  return status;
}

const CliCommand cli_sweep = {
  .name = "sweep",
  .usage = "FILE --param P --values A,B,... [--measure M]",
  .summary = N_ ("Simulate several values of a parameter on the same seeds"),
  .options =
    (const GOptionEntry[]){
      { "param", 0, 0, G_OPTION_ARG_FILENAME, &key,
        N_ ("The number to vary, such as goals.0.count"), "P" },
      { "values", 0, 0, G_OPTION_ARG_FILENAME, &values_text, N_ ("Its values"), "A,B,..." },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .takes_measure = TRUE,
  .run = run,
};

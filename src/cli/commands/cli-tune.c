#include "cli-bots.h"
#include "cli-calibration.h"
#include "cli-progress.h"
#include "cli-results.h"
#include "pb-text.h"
#include "pb-tune.h"

static char *key;
static char *win_rate_text;
static char *columns;

/* Returns FALSE if there is none for @level. */
static gboolean
get_target (const PbLevel *level, PbInterval *target)
{
  if (win_rate_text == NULL)
    return pb_level_get_target (level, &target->low, &target->high);

  pb_text_parse_number (win_rate_text, &target->low);
  target->high = target->low;
  return TRUE;
}

/* @pack without the levels that have no target, whose ids go into the array @skipped. */
static PbPack *
keep_targeted (const PbPack *pack, JsonNode *skipped)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      PbInterval target;

      if (get_target (level, &target))
        g_ptr_array_add (levels, pb_level_ref (level));
      else
        pb_json_add (skipped, pb_json_string (pb_level_get_id (level)));
    }
  return pb_pack_with_levels (pack, levels);
}

/* A PbTuning for each of @levels, which are playable and have the number. */
static GPtrArray *
tune_levels (const CliCall *call, const GPtrArray *levels, const PbMeasure *measure, PbBatch batch)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (call, _ ("Tuning"), levels->len);
  GPtrArray *tunings = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_tuning_free);

  for (guint i = 0; i < levels->len; i++)
    {
      PbWork runs = { .n_threads = call->n_threads };
      PbInterval target;

      get_target (levels->pdata[i], &target);
      g_ptr_array_add (tunings,
                       pb_tune (levels->pdata[i], key, measure, target, batch, &runs, NULL));
      pb_work_advance (cli_progress_get_work (progress), 1);
    }
  return tunings;
}

static PbPack *
apply_tunings (const PbPack *pack, const GPtrArray *levels, const GPtrArray *tunings)
{
  g_autoptr (GPtrArray) all = pb_levels_new ();

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      guint index;

      if (g_ptr_array_find ((GPtrArray *) levels, level, &index))
        {
          const PbTuning *tuning = tunings->pdata[index];

          if (tuning->breaks_tests)
            cli_note (_ ("note: a test of level “%s” fails with the new value"),
                      pb_level_get_id (level));
          g_ptr_array_add (all, pb_level_with_number (level, key, tuning->value, NULL));
        }
      else
        g_ptr_array_add (all, pb_level_ref (level));
    }
  return pb_pack_with_levels (pack, all);
}

static JsonNode *
tuning_to_json (const PbLevel *level, const PbBot *bot, const PbTuning *tuning)
{
  JsonNode *entry = pb_json_object ();
  PbInterval target;

  get_target (level, &target);
  pb_json_set (entry, "id", pb_json_string (pb_level_get_id (level)));
  pb_json_set (entry, "bot", pb_json_string (bot->id));
  pb_json_set (entry, "param", pb_json_string (key));
  pb_json_set (entry, "previous", pb_json_number (pb_level_get_number (level, key)));
  pb_json_set (entry, "value", pb_json_number (tuning->value));
  pb_json_set (entry, "target", cli_interval_to_json (target));
  pb_json_set (entry, "reached", pb_json_bool (tuning->reached));
  pb_json_set (entry, "whyNot", pb_json_string (tuning->why_not));
  cli_tally_to_json (pb_level_get_game (level), &tuning->reading.tally, entry);
  if (tuning->reading.is_predicted)
    cli_prediction_to_json (&tuning->reading, entry);
  return entry;
}

static char *
describe_reading (const PbGame *game, const PbBot *bot, const PbReading *reading)
{
  g_autofree char *rate = pb_reading_describe (reading, game);

  if (!reading->is_predicted)
    return cli_describe_tally (game, bot, &reading->tally);
  return reading->is_known ? g_strdup_printf (_ ("people’s predicted pass rate is %s"), rate)
                           : g_strdup (_ ("no pass rate is predicted"));
}

static void
print_tuning (const PbLevel *level, const PbBot *bot, const PbTuning *tuning)
{
  g_autofree char *previous = pb_text_format_number (pb_level_get_number (level, key));
  g_autofree char *value = pb_text_format_number (tuning->value);
  g_autofree char *summary = describe_reading (pb_level_get_game (level), bot, &tuning->reading);

  if (!tuning->reached && !tuning->reading.is_known)
    cli_print (_ ("%s: NOT reached; with %s %s (was %s): %s"), pb_level_get_id (level), key, value,
               previous, summary);
  else
    cli_print (tuning->reached ? _ ("%s: reached with %s %s (was %s): %s")
                               : _ ("%s: NOT reached; the nearest is %s %s (was %s): %s"),
               pb_level_get_id (level), key, value, previous, summary);
  if (!tuning->reached)
    cli_print ("  %s", tuning->why_not);
}

/* Returns whether every target was reached. @calibration is NULL for a bot's win rate. */
static gboolean
report (const CliCall *call,
        const GPtrArray *levels,
        const GPtrArray *tunings,
        const PbBot *bot,
        const PbCalibration *calibration,
        JsonNode *skipped)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *entries = pb_json_set (result, "levels", pb_json_array ());
  gboolean all_reached = TRUE;

  pb_json_set (result, "skipped", json_node_ref (skipped));
  if (calibration != NULL)
    pb_json_set (result, "fit", cli_fit_to_json (calibration));
  for (guint i = 0; i < pb_json_length (skipped); i++)
    cli_note (_ ("note: level “%s” has no target, and is left as it is"),
              pb_json_text (pb_json_at (skipped, i)));

  for (guint i = 0; i < levels->len; i++)
    {
      const PbTuning *tuning = tunings->pdata[i];

      all_reached &= tuning->reached;
      if (call->json)
        pb_json_add (entries, tuning_to_json (levels->pdata[i], bot, tuning));
      else
        print_tuning (levels->pdata[i], bot, tuning);
    }

  if (call->json)
    cli_print_json (result);
  else if (calibration != NULL)
    cli_print_fit (calibration);
  else if (levels->len > 0)
    cli_print_bot_caveat ();
  return all_reached;
}

static gboolean
has_results (const CliCall *call)
{
  return call->files[1] != NULL;
}

/* Says why, if there is no fit. */
static gboolean
calibrate (const CliCall *call, const PbPack *whole, PbBatch batch, PbCalibration *calibration)
{
  CliStatus status = CLI_OK;
  g_autoptr (GPtrArray) summaries = cli_summarize_results (
    call, whole, (const char *const *) call->files + 1, columns, &status);
  g_autofree char *reason = NULL;

  if (status != CLI_OK)
    return FALSE;

  *calibration = cli_calibrate (call, summaries, batch, NULL);
  if (calibration->status == PB_CALIBRATION_FITTED)
    return TRUE;

  reason = pb_calibration_describe (calibration);
  cli_fail (CLI_TROUBLE, "%s", reason);
  return FALSE;
}

static CliStatus
tune_pack (const CliCall *call, const PbPack *whole, const PbPack *picked, PbBatch batch)
{
  g_autoptr (JsonNode) skipped = pb_json_array ();
  g_autoptr (PbPack) targeted = keep_targeted (picked, skipped);
  g_autoptr (GPtrArray) tunings = NULL;
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (PbPack) tuned = NULL;
  PbOutput output = cli_get_output (call);
  PbCalibration calibration;
  PbMeasure predicted = pb_calibration_get_measure (&calibration);
  CliStatus status;

  output.is_in_place = TRUE;
  if (cli_check_output (&output, pb_pack_get_game (whole)) != CLI_OK)
    return CLI_TROUBLE;
  if (pb_pack_get_length (targeted) == 0 && win_rate_text == NULL)
    return cli_fail (CLI_TROUBLE, _ ("no level has a target win rate; give --win-rate"));

  levels = cli_list_playable (targeted, key, &status);
  if (status == CLI_TROUBLE)
    return status;
  if (has_results (call) && !calibrate (call, whole, batch, &calibration))
    return CLI_TROUBLE;

  tunings = tune_levels (call, levels, has_results (call) ? &predicted : NULL, batch);
  tuned = apply_tunings (whole, levels, tunings);
  if (cli_save (&output, tuned) != CLI_OK)
    return CLI_TROUBLE;
  if (!report (call, levels, tunings, batch.bot, has_results (call) ? &calibration : NULL, skipped))
    return cli_fail (CLI_FAILED, _ ("not every target was reached; %s has the nearest values"),
                     call->output);
  return status;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) whole = NULL;
  g_autoptr (PbPack) picked = NULL;
  double win_rate;
  PbBatch batch;

  if (key == NULL)
    return cli_fail (CLI_TROUBLE, _ ("tune needs --param"));
  if (win_rate_text != NULL
      && (!pb_text_parse_number (win_rate_text, &win_rate) || win_rate < 0 || win_rate > 1))
    return cli_fail (CLI_TROUBLE, _ ("--win-rate must be a number from 0 to 1, such as 0.6"));
  if (has_results (call) && !g_str_equal (call->bot_id, PB_DEFAULT_BOT))
    return cli_fail (
      CLI_TROUBLE,
      _ ("--bot does not go with results, since all three bots play for a prediction"));
  if (!has_results (call) && columns != NULL)
    return cli_fail (CLI_TROUBLE, _ ("--columns needs a table of results after the pack"));

  if ((whole = cli_load_all ((const char *[]){ call->files[0], NULL }, NULL)) == NULL
      || (picked = cli_pick (call, whole)) == NULL
      || !cli_get_batch (call, pb_pack_get_game (whole), &batch))
    return CLI_TROUBLE;

  if (has_results (call) && !call->has_runs)
    batch.n_runs = pb_bot_profile_usual_batch (pb_pack_get_game (whole)).n_runs;
  return tune_pack (call, whole, picked, batch);
}

const CliCommand cli_tune = {
  .name = "tune",
  .usage = "FILE [RESULT...] --param P [--win-rate R] [--bot B] -o OUT",
  .summary = N_ ("Find the value of a parameter that gives a bot, or people, a win rate"),
  .options =
    (const GOptionEntry[]){
      { "param", 0, 0, G_OPTION_ARG_FILENAME, &key,
        N_ ("The number to tune, such as goals.0.count"), "P" },
      { "win-rate", 0, 0, G_OPTION_ARG_FILENAME, &win_rate_text,
        N_ ("From 0 to 1 (default: each level’s target)"), "R" },
      CLI_COLUMNS_OPTION (&columns),
      { NULL },
    },
  .min_files = 1,
  .max_files = G_MAXINT,
  .needs_output = TRUE,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .run = run,
};

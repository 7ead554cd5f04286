#include "cli-calibration.h"
#include "cli-measure.h"
#include "cli-progress.h"
#include "cli-results.h"
#include "cli-tune-numbers.h"
#include "cli-tune-report.h"

static CliNumberOptions numbers;
static char *columns;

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

/* @pack without the levels that have no target, whose ids go into the array @skipped. */
static PbPack *
keep_targeted (const PbPack *pack, const CliMeasuring *measuring, JsonNode *skipped)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      PbInterval target;

      if (cli_get_target (measuring, level, &target))
        g_ptr_array_add (levels, pb_level_ref (level));
      else
        pb_json_add (skipped, pb_json_string (pb_level_get_id (level)));
    }
  return pb_pack_with_levels (pack, levels);
}

/* The places in @whole of the levels of @targeted that can be tuned. See cli_list_playable(). */
static GArray *
list_subjects (const PbPack *whole, const PbPack *targeted, CliStatus *status)
{
  g_autoptr (GPtrArray) levels = cli_list_playable (targeted, cli_get_only_number (&numbers),
                                                    status);
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < pb_pack_get_length (whole) && indices->len < levels->len; i++)
    if (pb_pack_get_level (whole, i) == levels->pdata[indices->len])
      g_array_append_val (indices, i);
  return indices;
}

static GPtrArray *
tune (const CliCall *call, const PbTuneRequest *request)
{
  guint n_levels = request->indices->len;
  g_autoptr (CliProgress) progress = cli_progress_begin (call, _ ("Tuning"),
                                                         n_levels > 1 ? n_levels : 0);

  return pb_tune_pack (request, cli_progress_get_work (progress), NULL);
}

static CliStatus
tune_pack (const CliCall *call, PbPack *whole, const PbPack *picked, CliMeasuring *measuring)
{
  g_autoptr (JsonNode) skipped = pb_json_array ();
  g_autoptr (PbPack) targeted = keep_targeted (picked, measuring, skipped);
  g_autoptr (GArray) indices = NULL;
  g_autoptr (GArray) chosen = NULL;
  g_autoptr (GPtrArray) tunings = NULL;
  g_autoptr (PbPack) tuned = NULL;
  PbOutput output = cli_get_output (call);
  PbCalibration calibration;
  PbTuneRequest request;
  CliStatus status;

  output.is_in_place = TRUE;
  if (cli_check_output (&output, pb_pack_get_game (whole)) != CLI_OK)
    return CLI_TROUBLE;
  if (pb_pack_get_length (targeted) == 0 && !measuring->has_target)
    return cli_fail_no_target (measuring, picked);

  indices = list_subjects (whole, targeted, &status);
  if (status == CLI_TROUBLE
      || (chosen = cli_read_numbers (&numbers, whole, indices, &measuring->measure)) == NULL
      || (has_results (call) && !calibrate (call, whole, measuring->batch, &calibration)))
    return CLI_TROUBLE;
  if (has_results (call))
    measuring->measure = pb_calibration_get_measure (&calibration);

  request = (PbTuneRequest){ whole,
                             indices,
                             chosen,
                             &measuring->measure,
                             measuring->batch,
                             measuring->has_target ? &measuring->target : NULL };
  tunings = tune (call, &request);
  tuned = pb_pack_with_tunings (whole, tunings);
  cli_note_side_effects (&request, tunings, tuned);
  if (cli_save (&output, tuned) != CLI_OK)
    return CLI_TROUBLE;
  if (!cli_report_tunings (call, &request, tunings, has_results (call) ? &calibration : NULL,
                           skipped))
    return cli_fail (CLI_FAILED, _ ("not every target was reached; %s has the nearest values"),
                     call->output);
  return status;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) whole = NULL;
  g_autoptr (PbPack) picked = NULL;
  CliMeasuring measuring;

  if (has_results (call) && !g_str_equal (call->bot_id, PB_DEFAULT_BOT))
    return cli_fail (
      CLI_TROUBLE,
      _ ("--bot does not go with results, since all three bots play for a prediction"));
  if (!has_results (call) && columns != NULL)
    return cli_fail (CLI_TROUBLE, _ ("--columns needs a table of results after the pack"));

  if ((whole = cli_load_all ((const char *[]){ call->files[0], NULL }, NULL)) == NULL
      || (picked = cli_pick (call, whole)) == NULL || !cli_get_measuring (call, whole, &measuring))
    return CLI_TROUBLE;

  if (has_results (call) && !pb_measure_is_rate (&measuring.measure))
    return cli_fail (CLI_TROUBLE,
                     _ ("--measure %s does not go with results, which predict a pass rate"),
                     call->measure);
  if (has_results (call) && !call->has_runs)
    measuring.batch.n_runs = pb_bot_profile_usual_batch (pb_pack_get_game (whole)).n_runs;
  return tune_pack (call, whole, picked, &measuring);
}

const CliCommand cli_tune = {
  .name = "tune",
  .usage = "FILE [RESULT...] [--param P]... [--measure M] [--target V] [--bot B] -o OUT",
  .summary = N_ ("Bring levels on target by their numbers or their boards"),
  .options =
    (const GOptionEntry[]){
      { "param", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &numbers.keys,
        N_ ("A number to tune, such as goals.0.count, or layout for the board"), "P" },
      { "min", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &numbers.mins,
        N_ ("The least value, of every number or of one"), "[P=]N" },
      { "max", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &numbers.maxes,
        N_ ("The greatest value, of every number or of one"), "[P=]N" },
      { "order", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &numbers.orders,
        N_ ("Through the pack: keep (default), never-falls, never-rises or free"), "[P=]O" },
      CLI_COLUMNS_OPTION (&columns),
      { NULL },
    },
  .min_files = 1,
  .max_files = G_MAXINT,
  .needs_output = TRUE,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .takes_measure = TRUE,
  .takes_target = TRUE,
  .run = run,
};

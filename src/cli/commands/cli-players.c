#include "cli-bots.h"
#include "cli-calibration.h"
#include "cli-people.h"
#include "cli-results.h"

static char *columns;

static const GOptionEntry options[] = {
  CLI_COLUMNS_OPTION (&columns),
  { NULL },
};

static void
print_json (const CliCall *call,
            const PbPack *pack,
            const GPtrArray *summaries,
            const PbCalibration *calibration,
            const PbReading *predictions)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *levels = pb_json_set (json, "levels", pb_json_array ());

  for (guint i = 0; i < summaries->len; i++)
    if (cli_is_picked (call, pb_pack_get_level (pack, i)))
      {
        JsonNode *level = pb_json_add (levels, pb_json_object ());

        pb_json_set (level, "id", pb_json_string (pb_level_get_id (pb_pack_get_level (pack, i))));
        cli_people_to_json (summaries->pdata[i], level);
        cli_prediction_to_json (&predictions[i], level);
      }
  pb_json_set (json, "fit", cli_fit_to_json (calibration));
  cli_print_json (json);
}

static void
print_text (const CliCall *call,
            const PbPack *pack,
            const GPtrArray *summaries,
            const PbCalibration *calibration,
            const PbReading *predictions)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  gboolean is_fitted = calibration->status == PB_CALIBRATION_FITTED;

  g_ptr_array_add (rows, cli_people_list_headings (is_fitted));
  for (guint i = 0; i < summaries->len; i++)
    if (cli_is_picked (call, pb_pack_get_level (pack, i)))
      g_ptr_array_add (rows,
                       cli_people_list_cells (pb_pack_get_level (pack, i), summaries->pdata[i],
                                              is_fitted ? &predictions[i] : NULL));
  cli_print_table (rows);
  cli_print_fit (calibration);

  for (guint i = 0; i < summaries->len; i++)
    if (cli_is_picked (call, pb_pack_get_level (pack, i)))
      cli_people_print_details (summaries->pdata[i]);
}

static CliStatus
run (const CliCall *call)
{
  /* All of it, since a table may name a level by its number. */
  g_autoptr (PbPack) pack = cli_load_all ((const char *[]){ call->files[0], NULL }, NULL);
  g_autoptr (GPtrArray) summaries = NULL;
  g_autofree PbReading *predictions = NULL;
  CliStatus status = CLI_OK;
  PbCalibration calibration;

  if (pack == NULL || !cli_check_analyzable (pb_pack_get_game (pack)))
    return CLI_TROUBLE;
  if (call->level_id != NULL && pb_pack_find (pack, call->level_id) < 0)
    return cli_fail_no_level (call);

  summaries = cli_summarize_results (call, pack, (const char *const *) call->files + 1, columns,
                                     &status);
  if (summaries == NULL)
    return status;

  predictions = cli_predict (call, pack, summaries, &calibration);
  (call->json ? print_json : print_text) (call, pack, summaries, &calibration, predictions);
  return status;
}

const CliCommand cli_players = {
  .name = "players",
  .usage = "FILE RESULT... [--columns level=A,player=B,won=C,attempts=D]",
  .summary = N_ ("Tell how people fared, from testers’ results or a live game’s table"),
  .options = options,
  .min_files = 2,
  .max_files = G_MAXINT,
  .takes_seed = TRUE,
  .run = run,
};

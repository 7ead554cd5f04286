#include "cli-calibration.h"

#include "cli-bots.h"
#include "cli-progress.h"
#include "pb-script.h"
#include "pb-solve.h"
#include "pb-summary.h"

/* NULL unless people have a rate on the bots' side, and the bots can have one. */
static const PbVersionSummary *
get_played_version (const PbLevelSummary *summary)
{
  return summary != NULL && summary->current->sides[0].effective_attempts > 0
             && pb_level_can_be_profiled (summary->current->level)
           ? summary->current
           : NULL;
}

PbCalibration
cli_calibrate (const CliCall *call,
               const GPtrArray *summaries,
               PbBatch batch,
               PbBotProfile *profiles)
{
  g_autofree PbPlayedLevel *played = g_new (PbPlayedLevel, summaries->len);
  g_autofree guint *indices = g_new (guint, summaries->len);
  g_autoptr (CliProgress) progress = NULL;
  PbCalibration refusal;
  int count = 0;

  for (guint i = 0; i < summaries->len; i++)
    {
      const PbVersionSummary *version = get_played_version (summaries->pdata[i]);

      if (version == NULL)
        continue;

      indices[count] = i;
      played[count++] = (PbPlayedLevel){ pb_level_get_likeness (version->level),
                                         version->sides[0].rate,
                                         version->sides[0].effective_attempts };
    }
  if (!pb_calibration_has_enough (played, count, &refusal))
    return refusal;

  progress = cli_progress_begin (call, _ ("Fitting"), (gint64) count * PB_N_BOTS * batch.n_runs);
  for (int i = 0; i < count; i++)
    {
      const PbLevelSummary *summary = summaries->pdata[indices[i]];

      pb_bot_profile_play (summary->current->level, batch, cli_progress_get_work (progress),
                           &played[i].profile, NULL);
      if (profiles != NULL)
        profiles[indices[i]] = played[i].profile;
    }
  return pb_calibration_fit (played, count, NULL);
}

static gboolean
is_proved_impossible (PbLevel *level)
{
  g_autoptr (PbSolution) solution = pb_solve (level,
                                              &(PbSearch){ PB_DEFAULT_SEED, PB_QUICK_BUDGET });

  return solution->verdict == PB_VERDICT_IMPOSSIBLE;
}

static PbReading
predict_level (const PbCalibration *calibration,
               PbLevel *level,
               PbBatch batch,
               PbWork *work,
               PbBotProfile *profile)
{
  PbReading reading;

  if (!pb_level_can_be_profiled (level))
    return PB_NO_PREDICTION;
  if (profile->tallies[PB_BOT_CASUAL].runs == 0)
    pb_bot_profile_play (level, batch, work, profile, NULL);

  reading = pb_calibration_predict (calibration, profile);
  if (reading.is_known && !reading.is_won && !pb_level_uses_chance (level)
      && is_proved_impossible (level))
    return PB_NO_PREDICTION;
  return reading;
}

PbReading *
cli_predict (const CliCall *call,
             const PbPack *pack,
             const GPtrArray *summaries,
             PbCalibration *calibration)
{
  g_autofree PbBotProfile *profiles = g_new0 (PbBotProfile, summaries->len);
  PbReading *readings = g_new (PbReading, summaries->len);
  PbBatch batch = pb_bot_profile_usual_batch (pb_pack_get_game (pack));
  PbWork runs = { .n_threads = call->n_threads };
  g_autoptr (CliProgress) progress = NULL;

  batch.seed = call->seed;
  *calibration = cli_calibrate (call, summaries, batch, profiles);
  progress = cli_progress_begin (call, _ ("Predicting"), summaries->len);
  for (guint i = 0; i < summaries->len; i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);

      readings[i] = calibration->status == PB_CALIBRATION_FITTED && cli_is_picked (call, level)
                      ? predict_level (calibration, level, batch, &runs, &profiles[i])
                      : PB_NO_PREDICTION;
      pb_work_advance (cli_progress_get_work (progress), 1);
    }
  return readings;
}

JsonNode *
cli_fit_to_json (const PbCalibration *calibration)
{
  JsonNode *json;

  if (calibration->status != PB_CALIBRATION_FITTED)
    return pb_json_null ();

  json = pb_json_object ();
  pb_json_set (json, "levels", pb_json_int (calibration->n_levels));
  pb_json_set (json, "heldOutError", pb_json_number (calibration->held_out_error));
  pb_json_set (json, "errorOfMean", pb_json_number (calibration->error_of_mean));
  return json;
}

void
cli_prediction_to_json (const PbReading *reading, JsonNode *object)
{
  pb_json_set (object, "predicted",
               reading->is_known ? pb_json_number (reading->value) : pb_json_null ());
  pb_json_set (object, "predictedInterval",
               reading->is_known ? cli_interval_to_json (reading->interval) : pb_json_null ());
}

void
cli_print_fit (const PbCalibration *calibration)
{
  g_autofree char *text = pb_calibration_describe (calibration);

  cli_print ("%s", text);
}

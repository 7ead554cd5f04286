#include "cli-progress.h"
#include "cli-simulation.h"

#define FIRST_SLICE_US (300 * G_TIME_SPAN_MILLISECOND)

/* In slices of growing length, after each of which the progress has a figure. */
static void
play_level (PbLevel *level, PbBatch batch, CliProgress *progress, CliLevelResult *result)
{
  PbBatch rest = batch;

  for (rest.slice_us = FIRST_SLICE_US; rest.n_runs > 0; rest.slice_us += rest.slice_us / 2)
    {
      g_autofree char *summary = NULL;

      pb_batch_follow (level, rest, cli_progress_get_work (progress), &result->tally,
                       result->series, result->defeats, NULL);
      rest.first_run = batch.first_run + result->tally.runs;
      rest.n_runs = batch.n_runs - (int) result->tally.runs;

      summary = cli_describe_tally (pb_level_get_game (level), batch.bot, &result->tally);
      cli_progress_set_note (progress, g_strdup_printf ("%s: %s", result->id, summary));
    }
}

static CliSimulation *
simulate (const CliCall *call, const PbGame *game, const GPtrArray *levels, PbBatch batch)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (call, _ ("Simulating"),
                                                         call->n_runs * levels->len);
  CliRunRange range = { call->first_run, call->first_run + call->n_runs - 1 };
  CliSimulation *simulation = cli_simulation_new ();

  simulation->game = game;
  simulation->bot = batch.bot;
  simulation->seed = call->seed;
  g_array_append_val (simulation->ranges, range);

  for (guint i = 0; i < levels->len; i++)
    {
      PbLevel *level = levels->pdata[i];
      CliLevelResult result = { g_strdup (pb_level_get_id (level)), pb_level_dup_hash (level) };

      result.series = pb_time_series_new (game, level);
      result.defeats = pb_defeats_new (level);
      play_level (level, batch, progress, &result);
      g_array_append_val (simulation->levels, result);
    }
  return simulation;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) pack = cli_load (call);
  g_autoptr (CliSimulation) simulation = NULL;
  g_autoptr (GPtrArray) levels = NULL;
  CliStatus status;
  PbBatch batch;

  if (pack == NULL || !cli_get_batch (call, pb_pack_get_game (pack), &batch))
    return CLI_TROUBLE;

  levels = cli_list_playable (pack, NULL, &status);
  simulation = simulate (call, pb_pack_get_game (pack), levels, batch);
  cli_simulation_print (simulation, call->json);
  return status;
}

const CliCommand cli_simulate = {
  .name = "simulate",
  .usage = "FILE [--bot B] [--runs N] [--seed S] [--first-run K] [--threads T]",
  .summary = N_ ("Let a bot play the levels, and count its wins"),
  .min_files = 1,
  .max_files = 1,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .run = run,
};

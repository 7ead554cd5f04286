#include "cli-progress.h"
#include "cli-simulation.h"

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

      result.is_endless = pb_level_is_endless (level);
      result.course = pb_course_new (game, level);
      pb_batch_follow (level, batch, cli_progress_get_work (progress), &result.tally, result.course,
                       NULL);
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

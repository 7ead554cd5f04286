#include "cli-bots.h"
#include "cli-progress.h"
#include "pb-compare.h"

static char *other_id;

static void
report (const CliCall *call, PbLevel *const *levels, const PbComparison *comparison)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *list = pb_json_set (result, "levels", pb_json_array ());
  JsonNode *differences = pb_json_set (result, "differences", pb_json_object ());
  g_autofree char *limits = pb_comparison_dup_limits (comparison, levels);

  for (int i = 0; i < 2; i++)
    {
      JsonNode *entry = pb_json_add (list, pb_json_object ());
      PbTally tally = pb_comparison_get_tally (comparison, i);

      pb_json_set (entry, "id", pb_json_string (pb_level_get_id (levels[i])));
      pb_json_set (entry, "runs", pb_json_int (tally.runs));
      pb_json_set (entry, "undecided", pb_json_int (tally.undecided));
      pb_json_set (entry, "otherRules", pb_json_bool (tally.other_rules));
      pb_json_set (entry, "means", pb_json_object ());
      if (comparison->n_halves == 2)
        pb_json_set (entry, "secondTeamLead",
                     cli_estimate_to_json (pb_comparison_get_lead (comparison, i)));
    }

  if (!call->json)
    cli_print ("%-16s %14s %14s   %s", "", pb_level_get_id (levels[0]), pb_level_get_id (levels[1]),
               _ ("difference"));

  for (int metric = PB_METRIC_WIN_PERCENT; metric < pb_metrics_count (comparison->game); metric++)
    {
      const char *key = metric >= 0 ? pb_metrics_get (comparison->game, metric)->key : "winPercent";
      PbEstimate difference = pb_comparison_get_difference (comparison, metric);
      g_autofree char *text = pb_estimate_describe (difference, 2, metric == PB_METRIC_WIN_PERCENT);
      double means[2];

      for (int i = 0; i < 2; i++)
        {
          means[i] = pb_comparison_get_mean (comparison, i, metric);
          pb_json_set (pb_json_get (pb_json_at (list, i), "means"), key, pb_json_number (means[i]));
        }
      pb_json_set (differences, key, cli_estimate_to_json (difference));
      if (!call->json && (metric >= 0 || pb_comparison_has_rates (comparison)))
        cli_print ("%-16s %14.2f %14.2f   %s", key, means[0], means[1], text);
    }

  for (int i = 0; !call->json && comparison->n_halves == 2 && i < 2; i++)
    {
      PbEstimate lead = pb_comparison_get_lead (comparison, i);

      cli_print (_ ("On the map of %s, over both halves, the second line-up leads by %+.0f ± %.0f"),
                 pb_level_get_id (levels[i]), lead.mean, lead.high - lead.mean);
    }

  if (!call->json)
    cli_print_lines (limits);
  if (call->json)
    cli_print_json (result);
  else
    cli_print_bot_caveat ();
}

static PbComparison *
compare (const CliCall *call, PbLevel *const *levels, PbBatch batch, GError **error)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (
    call, _ ("Comparing"), pb_compare_count_runs (pb_level_get_game (levels[0]), batch));

  return pb_compare (levels[0], levels[1], batch, cli_progress_get_work (progress), error);
}

static CliStatus
run (const CliCall *call)
{
  CliCall other_call = { .files = &call->files[call->files[1] != NULL], .level_id = other_id };
  g_autoptr (PbLevel) first = cli_load_level (call);
  g_autoptr (PbLevel) second = first != NULL ? cli_load_level (&other_call) : NULL;
  PbLevel *levels[] = { first, second };
  g_autoptr (PbComparison) comparison = NULL;
  g_autoptr (GError) error = NULL;
  PbBatch batch;

  if (second == NULL || !cli_get_batch (call, pb_level_get_game (first), &batch))
    return CLI_TROUBLE;
  if (call->files[1] == NULL && other_id == NULL)
    return cli_fail (CLI_TROUBLE, _ ("compare needs a second file, or --with"));
  if (pb_level_get_game (first) != pb_level_get_game (second))
    return cli_fail (CLI_TROUBLE, _ ("the two levels are of different games"));

  for (int i = 0; i < 2; i++)
    if (!pb_level_check_playable (levels[i], &error))
      return cli_fail_level (CLI_FAILED, levels[i], error->message);

  if ((comparison = compare (call, levels, batch, &error)) == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  report (call, levels, comparison);
  return CLI_OK;
}

const CliCommand cli_compare = {
  .name = "compare",
  .usage = "FILE [OTHER] [--level ID] [--with ID]",
  .summary = N_ ("Let bots play two levels on the same seeds"),
  .options =
    (const GOptionEntry[]){
      { "with", 0, 0, G_OPTION_ARG_FILENAME, &other_id,
        N_ ("The second level’s id (default: the first of OTHER)"), "ID" },
      { NULL },
    },
  .min_files = 1,
  .max_files = 2,
  .takes_bot = TRUE,
  .takes_seed = TRUE,
  .run = run,
};

#include "cli-bots.h"
#include "cli-progress.h"
#include "pb-upgrade-report.h"

#define CELL_WIDTH 20

static JsonNode *
row_to_json (const PbUpgradeReport *report, const PbUpgradeRow *row)
{
  static const char *const keys[] = {
    [PB_MEASURE_SCORE] = "score",
    [PB_MEASURE_TIME] = "timeMs",
    [PB_MEASURE_WINS] = "winRate",
  };
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "id", pb_json_string (row->upgrade->value));
  pb_json_set (json, "verdict", pb_json_string (pb_worth_get_code (row->worth)));
  pb_json_set (json, "undecidedWithout", pb_json_int (row->n_cut_off));
  pb_json_set (json, "undecidedWith", pb_json_int (row->n_cut_off_with));
  for (int measure = 0; measure < MIN (report->n_measures, PB_N_MEASURES); measure++)
    {
      const PbEffect *effect = &row->effects[measure];
      JsonNode *entry = pb_json_set (json, keys[measure], pb_json_object ());

      pb_json_set (entry, "without", pb_json_number (effect->without));
      pb_json_set (entry, "difference", cli_estimate_to_json (effect->difference));
      pb_json_set (entry, "gain", cli_estimate_to_json (effect->gain));
    }
  return json;
}

static JsonNode *
report_to_json (const PbLevel *level, const PbUpgradeReport *report)
{
  JsonNode *json = pb_json_object ();
  JsonNode *rows;

  pb_json_set (json, "id", pb_json_string (pb_level_get_id (level)));
  pb_json_set (json, "otherRules", pb_json_bool (report->other_rules));
  if (report->is_endless)
    pb_json_set (
      json, "horizonMs",
      pb_json_int (pb_game_get_analysis (pb_level_get_game (level))->endless.horizon_ms));
  rows = pb_json_set (json, "upgrades", pb_json_array ());
  for (int i = 0; i < report->n_rows; i++)
    pb_json_add (rows, row_to_json (report, &report->rows[i]));
  return json;
}

static void
print_row (const PbUpgradeReport *report, const PbUpgradeRow *row)
{
  g_autoptr (GString) line = g_string_new (NULL);

  cli_append_cell (line, row->upgrade->value, CELL_WIDTH);
  for (int measure = 0; measure < report->n_measures; measure++)
    {
      g_autofree char *text = pb_effect_describe (&row->effects[measure], measure);

      cli_append_cell (line, text, CELL_WIDTH);
    }
  cli_print ("%s  %s", line->str, pb_worth_get_label (row->worth));
}

static void
print_report (const PbLevel *level, const PbUpgradeReport *report)
{
  g_autoptr (GString) headings = g_string_new (NULL);
  g_autofree char *limits = pb_upgrade_report_dup_limits (report, pb_level_get_game (level));

  cli_print (_ ("%s: the %s bot with each upgrade from the start against without, on %d seeds"),
             pb_level_get_id (level), report->batch.bot->id, report->batch.n_runs);
  cli_append_cell (headings, _ ("Upgrade"), CELL_WIDTH);
  for (int measure = 0; measure < report->n_measures; measure++)
    cli_append_cell (headings, pb_upgrade_report_get_heading (report, measure), CELL_WIDTH);
  cli_print ("%s  %s", headings->str, _ ("Verdict"));

  for (PbWorth worth = PB_WORTH_DOMINANT; worth <= PB_WORTH_HARMS; worth++)
    for (int i = 0; i < report->n_rows; i++)
      if (report->rows[i].worth == worth)
        print_row (report, &report->rows[i]);
  cli_print_lines (limits);
}

static GPtrArray *
make_reports (const CliCall *call, const PbGame *game, const GPtrArray *levels, PbBatch batch)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (
    call, _ ("Measuring upgrades"), call->n_runs * levels->len * pb_upgrades_count (game));
  GPtrArray *reports = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add (reports, pb_upgrade_report_new (levels->pdata[i], batch,
                                                     cli_progress_get_work (progress), NULL));
  return reports;
}

static void
print_json (const CliCall *call,
            const PbGame *game,
            PbBatch batch,
            const GPtrArray *levels,
            const GPtrArray *reports)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *list;

  pb_json_set (json, "game", pb_json_string (game->id));
  pb_json_set (json, "bot", pb_json_string (batch.bot->id));
  pb_json_set (json, "seed", pb_json_int (call->seed));
  pb_json_set (json, "firstRun", pb_json_int (call->first_run));
  pb_json_set (json, "runs", pb_json_int (call->n_runs));
  list = pb_json_set (json, "levels", pb_json_array ());
  for (guint i = 0; i < levels->len; i++)
    pb_json_add (list, report_to_json (levels->pdata[i], reports->pdata[i]));
  cli_print_json (json);
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) pack = cli_load (call);
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (GPtrArray) reports = NULL;
  g_autofree char *rule = pb_upgrade_report_describe_rule ();
  const PbGame *game = pack != NULL ? pb_pack_get_game (pack) : NULL;
  CliStatus status;
  PbBatch batch;

  if (game == NULL || !cli_get_batch (call, game, &batch))
    return CLI_TROUBLE;
  if (pb_upgrades_count (game) == 0)
    return cli_fail (CLI_TROUBLE, _ ("%s has no upgrades"), game->id);
  if (batch.n_runs < PB_UPGRADE_MIN_RUNS || batch.n_runs > PB_UPGRADE_MAX_RUNS)
    return cli_fail (CLI_TROUBLE, _ ("--runs must be from %d to %d"), PB_UPGRADE_MIN_RUNS,
                     PB_UPGRADE_MAX_RUNS);

  levels = cli_list_playable (pack, NULL, &status);
  reports = make_reports (call, game, levels, batch);
  if (call->json)
    {
      print_json (call, game, batch, levels, reports);
      return status;
    }

  for (guint i = 0; i < levels->len; i++)
    print_report (levels->pdata[i], reports->pdata[i]);
  if (levels->len > 0)
    cli_print_lines (rule);
  return status;
}

const CliCommand cli_upgrades = {
  .name = "upgrades",
  .usage = "FILE [--level ID] [--bot B] [--runs N] [--seed S] [--threads T]",
  .summary = N_ ("Measure what each upgrade adds to a bot’s score and survival"),
  .min_files = 1,
  .max_files = 1,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .usual_runs = PB_UPGRADE_USUAL_RUNS,
  .run = run,
};

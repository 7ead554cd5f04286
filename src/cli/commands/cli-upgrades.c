#include "cli-bots.h"
#include "cli-progress.h"
#include "pb-measure.h"
#include "pb-upgrade-verdict.h"

#define NAME_WIDTH 17
#define BOT_WIDTH 8
#define CELL_WIDTH 18
#define PAIRS_WIDTH 6

#define NO_CAP_GIVEN G_MININT64

static gint64 max_runs = NO_CAP_GIVEN;

static const GOptionEntry options[] = {
  { "max-runs", 0, 0, G_OPTION_ARG_INT64, &max_runs,
    N_ ("Without --runs: the most pairs that an open verdict gets (default: 1200)"), "N" },
  { NULL },
};

/* The bot whose figures stand in the upgrade's own fields. */
static int
get_main_column (PbUpgradePlan plan)
{
  return plan.n_bots > 1 ? PB_BOT_CASUAL : 0;
}

static void
cell_to_json (const PbUpgradeReport *report, const PbUpgradeCell *cell, JsonNode *json)
{
  static const char *const keys[] = {
    [PB_EFFECT_SCORE] = "score",
    [PB_EFFECT_TIME] = "timeMs",
    [PB_EFFECT_WINS] = "winRate",
  };

  pb_json_set (json, "verdict", pb_json_string (pb_worth_get_code (cell->worth)));
  pb_json_set (json, "runs", pb_json_int (cell->n_pairs));
  pb_json_set (json, "open", pb_json_bool (cell->is_open));
  pb_json_set (json, "undecidedWithout", pb_json_int (cell->n_cut_off));
  pb_json_set (json, "undecidedWith", pb_json_int (cell->n_cut_off_with));
  for (int kind = 0; kind < MIN (report->n_effects, PB_N_EFFECTS); kind++)
    {
      const PbEffect *effect = &cell->effects[kind];
      JsonNode *entry = pb_json_set (json, keys[kind], pb_json_object ());

      pb_json_set (entry, "without", pb_json_number (effect->without));
      pb_json_set (entry, "difference", cli_estimate_to_json (effect->difference));
      pb_json_set (entry, "gain", cli_estimate_to_json (effect->gain));
    }
}

static JsonNode *
row_to_json (const PbUpgradeReport *report, const PbUpgradeRow *row)
{
  JsonNode *json = pb_json_object ();
  JsonNode *bots;

  pb_json_set (json, "id", pb_json_string (row->upgrade->value));
  cell_to_json (report, &row->cells[get_main_column (report->plan)], json);
  if (report->plan.n_bots == 1)
    return json;

  pb_json_set (json, "overall",
               pb_json_string (pb_worth_get_code (pb_upgrade_row_get_worth (report, row))));
  bots = pb_json_set (json, "bots", pb_json_object ());
  for (int column = 0; column < report->plan.n_bots; column++)
    cell_to_json (report, &row->cells[column],
                  pb_json_set (bots, report->plan.bots[column].id, pb_json_object ()));
  return json;
}

static JsonNode *
report_to_json (const PbUpgradeReport *report)
{
  JsonNode *json = pb_json_object ();
  JsonNode *rows;

  pb_json_set (json, "id", pb_json_string (pb_level_get_id (report->level)));
  pb_json_set (json, "otherRules", pb_json_bool (report->other_rules));
  if (report->is_endless)
    pb_json_set (
      json, "horizonMs",
      pb_json_int (pb_game_get_analysis (pb_level_get_game (report->level))->endless.horizon_ms));
  rows = pb_json_set (json, "upgrades", pb_json_array ());
  for (int i = 0; i < report->n_rows; i++)
    pb_json_add (rows, row_to_json (report, &report->rows[i]));
  return json;
}

static void
print_json (const CliCall *call, const PbGame *game, PbUpgradePlan plan, const GPtrArray *reports)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *list;

  pb_json_set (json, "game", pb_json_string (game->id));
  pb_json_set (json, "bot", pb_json_string (plan.bots[get_main_column (plan)].id));
  pb_json_set (json, "seed", pb_json_int (call->seed));
  pb_json_set (json, "firstRun", pb_json_int (call->first_run));
  pb_json_set (json, "runs", pb_json_int (plan.first_pairs));
  pb_json_set (json, "maxRuns", pb_json_int (plan.max_pairs));
  list = pb_json_set (json, "levels", pb_json_array ());
  for (guint i = 0; i < reports->len; i++)
    pb_json_add (list, report_to_json (reports->pdata[i]));
  cli_print_json (json);
}

static void
print_cell (const PbUpgradeReport *report, const PbUpgradeRow *row, int column)
{
  const PbUpgradeCell *cell = &row->cells[column];
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *n_pairs = g_strdup_printf ("%d", cell->n_pairs);

  cli_append_cell (line, column == 0 ? row->upgrade->value : "", NAME_WIDTH);
  cli_append_cell (line, report->plan.bots[column].id, BOT_WIDTH);
  for (int kind = 0; kind < report->n_effects; kind++)
    {
      g_autofree char *text = pb_effect_describe (&cell->effects[kind], kind);

      cli_append_cell (line, text, CELL_WIDTH);
    }
  cli_append_cell (line, n_pairs, PAIRS_WIDTH);
  cli_print ("%s  %s", line->str, pb_upgrade_cell_get_label (cell));
}

static void
print_row (const PbUpgradeReport *report, const PbUpgradeRow *row)
{
  g_autoptr (GString) indent = g_string_new (NULL);
  g_autofree char *verdict = pb_upgrade_row_describe (report, row, " ");

  for (int column = 0; column < report->plan.n_bots; column++)
    print_cell (report, row, column);
  cli_append_cell (indent, "", NAME_WIDTH);
  if (report->plan.n_bots > 1)
    cli_print ("%s  %s", indent->str, verdict);
}

static void
print_report (const PbUpgradeReport *report)
{
  g_autoptr (GString) headings = g_string_new (NULL);
  g_autofree char *limits = pb_upgrade_report_dup_limits (report);

  cli_print (_ ("%s: each upgrade from the start against without"),
             pb_level_get_id (report->level));
  cli_append_cell (headings, _ ("Upgrade"), NAME_WIDTH);
  cli_append_cell (headings, _ ("Bot"), BOT_WIDTH);
  for (int kind = 0; kind < report->n_effects; kind++)
    cli_append_cell (headings, pb_upgrade_report_get_heading (report, kind), CELL_WIDTH);
  cli_append_cell (headings, _ ("Pairs"), PAIRS_WIDTH);
  cli_print ("%s  %s", headings->str, _ ("Verdict"));

  for (PbWorth worth = PB_WORTH_DOMINANT; worth <= PB_WORTH_HARMS; worth++)
    for (int i = 0; i < report->n_rows; i++)
      if (pb_upgrade_row_get_best (report, &report->rows[i]) == worth)
        print_row (report, &report->rows[i]);
  cli_print_lines (limits);
}

static GPtrArray *
make_reports (const CliCall *call, const PbGame *game, const GPtrArray *levels, PbUpgradePlan plan)
{
  gint64 n_cells = (gint64) levels->len * pb_upgrades_count (game) * plan.n_bots;
  g_autoptr (CliProgress) progress = cli_progress_begin (
    call, _ ("Measuring upgrades"),
    plan.first_pairs == plan.max_pairs ? n_cells * plan.first_pairs : 0);
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_upgrade_report_free);

  for (guint i = 0; i < levels->len; i++)
    {
      PbUpgradeReport *report = pb_upgrade_report_new (levels->pdata[i], plan);

      while (!pb_upgrade_report_is_complete (report))
        {
          g_autoptr (PbUpgradeStep) step = pb_upgrade_report_plan_step (report, -1);

          cli_progress_set_note (
            progress, g_strdup_printf (_ ("%s, round %d"), pb_level_get_id (report->level),
                                       pb_upgrade_report_count_rounds (report) + 1));
          pb_upgrade_step_play (step, cli_progress_get_work (progress), NULL);
          pb_upgrade_report_add (report, step);
        }
      g_ptr_array_add (reports, report);
    }
  return reports;
}

static gboolean
read_plan (const CliCall *call, const PbGame *game, PbUpgradePlan *plan)
{
  gboolean has_cap = max_runs != NO_CAP_GIVEN;
  gint64 cap = call->has_runs ? call->n_runs : has_cap ? max_runs : PB_UPGRADE_USUAL_CAP;
  PbBatch batch = { pb_game_get_analysis (game)->bots };
  gboolean has_all_bots = g_str_equal (call->bot_id, PB_ALL_BOTS);

  if (!has_all_bots && !cli_get_batch (call, game, &batch))
    return FALSE;
  if (call->has_runs && has_cap)
    {
      cli_fail (CLI_TROUBLE, _ ("--runs and --max-runs do not go together"));
      return FALSE;
    }
  if (cap < PB_UPGRADE_MIN_RUNS || cap > PB_UPGRADE_MAX_RUNS)
    {
      cli_fail (CLI_TROUBLE, _ ("%s must be from %d to %d"), has_cap ? "--max-runs" : "--runs",
                PB_UPGRADE_MIN_RUNS, PB_UPGRADE_MAX_RUNS);
      return FALSE;
    }

  *plan = (PbUpgradePlan){
    .bots = batch.bot,
    .n_bots = has_all_bots ? PB_N_BOTS : 1,
    .seed = call->seed,
    .first_run = call->first_run,
    .first_pairs = (int) MIN (call->n_runs, cap),
    .max_pairs = (int) cap,
  };
  return TRUE;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) pack = cli_load (call);
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (GPtrArray) reports = NULL;
  g_autofree char *method = NULL;
  g_autofree char *rule = pb_upgrade_report_describe_rule ();
  const PbGame *game = pack != NULL ? pb_pack_get_game (pack) : NULL;
  PbUpgradePlan plan = { 0 };
  CliStatus status;

  if (game == NULL || !cli_check_analyzable (game))
    return CLI_TROUBLE;
  if (pb_upgrades_count (game) == 0)
    return cli_fail (CLI_TROUBLE, _ ("%s has no upgrades"), game->id);
  if (!read_plan (call, game, &plan))
    return CLI_TROUBLE;

  levels = cli_list_playable (pack, NULL, &status);
  reports = make_reports (call, game, levels, plan);
  if (call->json)
    {
      print_json (call, game, plan, reports);
      return status;
    }

  for (guint i = 0; i < reports->len; i++)
    print_report (reports->pdata[i]);
  if (reports->len > 0)
    {
      method = pb_upgrade_plan_describe (plan);
      cli_print_lines (method);
      cli_print_lines (rule);
    }
  return status;
}

const CliCommand cli_upgrades = {
  .name = "upgrades",
  .usage = "FILE [--level ID] [--bot B] [--runs N | --max-runs N] [--seed S] [--threads T]",
  .summary = N_ ("Measure what each upgrade adds to the bots’ score and survival"),
  .options = options,
  .min_files = 1,
  .max_files = 1,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .plays_all_bots = TRUE,
  .usual_runs = PB_UPGRADE_FIRST_RUNS,
  .run = run,
};

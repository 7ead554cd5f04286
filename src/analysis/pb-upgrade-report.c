#include "pb-upgrade-report.h"

#include "pb-upgrade-verdict.h"

#include <math.h>

typedef struct
{
  double values[PB_N_EFFECTS];
  gboolean is_cut_off;
} Result;

typedef struct
{
  Result without;
  Result with;
} Pair;

static const PbUpgrades *
get_upgrades (const PbLevel *level)
{
  return &pb_game_get_analysis (pb_level_get_game (level))->upgrades;
}

int
pb_upgrades_count (const PbGame *game)
{
  const PbChoice *choices = pb_game_get_analysis (game)->upgrades.choices;
  int count = 0;

  while (choices != NULL && choices[count].value != NULL)
    count++;
  return count;
}

int
pb_upgrade_plan_count_rounds (PbUpgradePlan plan)
{
  int count = 1;

  for (int n_pairs = plan.first_pairs; n_pairs < plan.max_pairs; n_pairs *= 2)
    count++;
  return count;
}

PbUpgradeReport *
pb_upgrade_report_new (PbLevel *level, PbUpgradePlan plan)
{
  int n_rows = pb_upgrades_count (pb_level_get_game (level));
  PbUpgradeReport *report;

  g_return_val_if_fail (plan.first_pairs >= PB_UPGRADE_MIN_RUNS
                          && plan.first_pairs <= plan.max_pairs
                          && plan.max_pairs <= PB_UPGRADE_MAX_RUNS,
                        NULL);

  report = g_malloc0 (sizeof (PbUpgradeReport) + n_rows * sizeof (PbUpgradeRow));
  report->level = pb_level_ref (level);
  report->plan = plan;
  report->is_endless = pb_level_is_endless (level);
  report->other_rules = pb_level_count_not_played (level) > 0;
  report->n_effects = report->is_endless ? PB_EFFECT_WINS : PB_N_EFFECTS;
  report->n_rows = n_rows;
  for (int row = 0; row < n_rows; row++)
    {
      report->rows[row].upgrade = &get_upgrades (level)->choices[row];
      for (int column = 0; column < plan.n_bots; column++)
        report->rows[row].cells[column] = (PbUpgradeCell){
          .worth = PB_WORTH_UNCLEAR,
          .is_open = TRUE,
          .n_wanted = plan.first_pairs,
          .pairs = g_array_new (FALSE, FALSE, sizeof (Pair)),
        };
    }
  return report;
}

void
pb_upgrade_report_free (PbUpgradeReport *report)
{
  for (int row = 0; row < report->n_rows; row++)
    for (int column = 0; column < report->plan.n_bots; column++)
      g_array_unref (report->rows[row].cells[column].pairs);
  pb_level_unref (report->level);
  g_free (report);
}

/* Rounds */

static gboolean
is_due (const PbUpgradeReport *report, int row, int column)
{
  return report->rows[row].cells[column].n_pairs < report->rows[row].cells[column].n_wanted;
}

/* The first row that the bot has yet to play in its round, or -1. */
static int
find_due_row (const PbUpgradeReport *report, int column)
{
  for (int row = 0; row < report->n_rows; row++)
    if (is_due (report, row, column))
      return row;
  return -1;
}

/* The bot that is furthest behind, or -1 if all are done. */
static int
find_due_column (const PbUpgradeReport *report)
{
  int due = -1;

  for (int column = 0; column < report->plan.n_bots; column++)
    if (find_due_row (report, column) >= 0
        && (due < 0 || report->rounds[column] < report->rounds[due]))
      due = column;
  return due;
}

gboolean
pb_upgrade_report_is_complete (const PbUpgradeReport *report)
{
  return find_due_column (report) < 0;
}

int
pb_upgrade_report_count_rounds (const PbUpgradeReport *report)
{
  int column = find_due_column (report);

  return column >= 0 ? report->rounds[column] : pb_upgrade_plan_count_rounds (report->plan);
}

static PbUpgradeStep *
step_new (const PbUpgradeReport *report, int row, int column)
{
  const PbUpgradeCell *cell = &report->rows[row].cells[column];
  PbUpgradeStep *step = g_new (PbUpgradeStep, 1);

  *step = (PbUpgradeStep){
    .row = row,
    .column = column,
    .batch = { &report->plan.bots[column], report->plan.seed,
               report->plan.first_run + cell->n_pairs, cell->n_wanted - cell->n_pairs },
    .without = get_upgrades (report->level)->isolate (report->level, row, FALSE),
    .with = get_upgrades (report->level)->isolate (report->level, row, TRUE),
    .pairs = g_array_new (FALSE, FALSE, sizeof (Pair)),
  };
  return step;
}

PbUpgradeStep *
pb_upgrade_report_plan_step (const PbUpgradeReport *report, int favourite)
{
  int due = find_due_column (report);

  if (due < 0)
    return NULL;

  for (int column = 0; favourite >= 0 && column < report->plan.n_bots; column++)
    if (report->rounds[column] == report->rounds[due] && is_due (report, favourite, column))
      return step_new (report, favourite, column);
  return step_new (report, find_due_row (report, due), due);
}

void
pb_upgrade_step_free (PbUpgradeStep *step)
{
  pb_level_unref (step->without);
  pb_level_unref (step->with);
  g_array_unref (step->pairs);
  g_free (step);
}

/* Play */

static Result
play (PbLevel *level, PbBatch batch, int index)
{
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, batch.bot);
  PbOutcome outcome;

  pb_autoplay_run (autoplay, batch.seed, batch.first_run + index);
  outcome = pb_outcome_of (level, pb_run_get_state (run));
  return (Result){
    .values = { [PB_EFFECT_SCORE] = (double) outcome.values[get_upgrades (level)->score_metric],
                [PB_EFFECT_TIME] = (double) outcome.time_ms,
                [PB_EFFECT_WINS] = outcome.status == PB_STATUS_WON },
    .is_cut_off = outcome.status != PB_STATUS_WON && outcome.status != PB_STATUS_LOST,
  };
}

static gboolean
play_pair (int index, gpointer user_data, GError **error)
{
  const PbUpgradeStep *step = user_data;

  g_array_index (step->pairs, Pair, index) = (Pair){ play (step->without, step->batch, index),
                                                     play (step->with, step->batch, index) };
  return TRUE;
}

gboolean
pb_upgrade_step_play (PbUpgradeStep *step, PbWork *work, GError **error)
{
  g_array_set_size (step->pairs, step->batch.n_runs);
  return pb_work_for_each (work, step->batch.n_runs, play_pair, step, error);
}

/* Figures */

static double
get_difference (const Pair *pair, PbEffectKind kind)
{
  return pair->with.values[kind] - pair->without.values[kind];
}

static PbEffect
find_effect (const Pair *pairs, int n_pairs, PbEffectKind kind, int n_looks)
{
  PbMoments without = { 0 };
  PbMoments differences = { 0 };
  PbPairedWins wins = { 0 };
  PbEffect effect = { 0 };
  double least = G_MAXDOUBLE;

  for (int i = 0; i < n_pairs; i++)
    {
      pb_moments_add (&without, pairs[i].without.values[kind]);
      if (kind == PB_EFFECT_WINS)
        pb_paired_wins_add (&wins, get_difference (&pairs[i], kind));
      else
        pb_moments_add (&differences, get_difference (&pairs[i], kind));
    }
  effect.without = pb_moments_estimate (&without).mean;
  effect.difference = kind == PB_EFFECT_WINS
                        ? pb_paired_wins_estimate_for_looks (&wins, n_looks)
                        : pb_moments_estimate_for_looks (&differences, n_looks);
  effect.gain = pb_estimate_scale (effect.difference, 1 / MAX (effect.without, 1));

  for (int i = 0; i < n_pairs; i++)
    {
      double difference = get_difference (&pairs[i], kind);
      double distance = fabs (difference - effect.difference.mean);

      /* Most pairs may agree, but one that shows the effect is the better example. */
      if (difference * effect.difference.mean > 0 && distance < least)
        {
          least = distance;
          effect.example = i;
        }
    }
  return effect;
}

/* Dominance is among all upgrades, so a bot's cells are judged together. */
static void
end_round (PbUpgradeReport *report, int column)
{
  report->rounds[column]++;
  pb_upgrade_report_judge (report, column);
  for (int row = 0; row < report->n_rows; row++)
    {
      PbUpgradeCell *cell = &report->rows[row].cells[column];

      if (cell->is_open)
        cell->n_wanted = MIN (2 * cell->n_pairs, report->plan.max_pairs);
    }
}

void
pb_upgrade_report_add (PbUpgradeReport *report, const PbUpgradeStep *step)
{
  PbUpgradeCell *cell = &report->rows[step->row].cells[step->column];

  g_array_append_vals (cell->pairs, step->pairs->data, step->pairs->len);
  cell->n_pairs = (int) cell->pairs->len;
  for (guint i = 0; i < step->pairs->len; i++)
    {
      cell->n_cut_off += g_array_index (step->pairs, Pair, i).without.is_cut_off;
      cell->n_cut_off_with += g_array_index (step->pairs, Pair, i).with.is_cut_off;
    }
  for (int kind = 0; kind < report->n_effects; kind++)
    cell->effects[kind] = find_effect (&g_array_index (cell->pairs, Pair, 0), cell->n_pairs, kind,
                                       pb_upgrade_plan_count_rounds (report->plan));

  if (find_due_row (report, step->column) < 0)
    end_round (report, step->column);
}

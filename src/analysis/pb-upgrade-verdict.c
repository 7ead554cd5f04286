#include "pb-upgrade-verdict.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define USELESS_PERCENT 5
#define DOMINANT_PERCENT 25
#define DOMINANT_FACTOR 2
/* One 95% interval in 20 misses by chance, and a report has dozens. Widened by this, it is at most
 * one in 300. */
#define SURE_REACH 1.5
/* With fewer, the spread of the differences is itself too uncertain. */
#define MIN_RUNS_TO_JUDGE 20
/* Pairs that all agree give a score or a time an interval of no width. It takes 3 / 5% of them to
 * show that fewer than 5% of all pairs would differ. */
#define MIN_RUNS_FOR_USELESS 60

static const struct
{
  const char *code;
  const char *label;
  const char *for_all;
} worths[] = {
  [PB_WORTH_DOMINANT] = { "dominant", N_ ("Dominant"), N_ ("Dominant for all three.") },
  [PB_WORTH_HELPS] = { "helps", N_ ("Helps"), N_ ("Helps all three.") },
  [PB_WORTH_MIXED] = { "mixed", N_ ("Mixed"), N_ ("Mixed for all three.") },
  [PB_WORTH_UNCLEAR] = { "unclear", N_ ("Unclear"), N_ ("No verdict.") },
  [PB_WORTH_USELESS] = { "useless", N_ ("Useless"), N_ ("Useless to all three.") },
  [PB_WORTH_HARMS] = { "harms", N_ ("Harms"), N_ ("Harms all three.") },
  [PB_WORTH_DEPENDS] = { "depends" },
};

gboolean
pb_effect_is_sure (const PbEffect *effect)
{
  PbEstimate gain = effect->gain;
  double reach_towards_0 = gain.mean > 0 ? gain.mean - gain.low : gain.high - gain.mean;

  return fabs (gain.mean) > SURE_REACH * reach_towards_0;
}

/* The gain that the whole interval must exceed for @row to be dominant. */
static double
get_dominant_gain (const PbUpgradeReport *report, int row, int column, PbEffectKind kind)
{
  double others = 0;

  for (int i = 0; i < report->n_rows; i++)
    if (i != row)
      others += MAX (report->rows[i].cells[column].effects[kind].gain.mean, 0)
                / (report->n_rows - 1);
  return MAX (DOMINANT_PERCENT / 100.0, DOMINANT_FACTOR * others);
}

/* What a cell's intervals show. */
typedef struct
{
  gboolean is_small;
  gboolean dominates;
  gboolean may_dominate;
  gboolean helps;
  gboolean harms;
} Evidence;

static Evidence
weigh (const PbUpgradeReport *report, int row, int column)
{
  const PbUpgradeCell *cell = &report->rows[row].cells[column];
  Evidence evidence = { .is_small = cell->n_pairs >= MIN_RUNS_FOR_USELESS };

  for (int kind = 0; kind < report->n_effects; kind++)
    {
      PbEstimate gain = cell->effects[kind].gain;
      gboolean is_sure = pb_effect_is_sure (&cell->effects[kind]);

      evidence.is_small &= MAX (-gain.low, gain.high) < USELESS_PERCENT / 100.0;
      if (kind == PB_EFFECT_TIME && !report->is_endless)
        continue;

      evidence.dominates |= gain.low > get_dominant_gain (report, row, column, kind);
      evidence.may_dominate |= gain.high > get_dominant_gain (report, row, column, kind);
      evidence.helps |= is_sure && gain.mean > 0;
      evidence.harms |= is_sure && gain.mean < 0;
    }
  return evidence;
}

static PbWorth
get_worth (const PbUpgradeCell *cell, Evidence evidence)
{
  if (cell->n_pairs < MIN_RUNS_TO_JUDGE)
    return PB_WORTH_UNCLEAR;
  if (evidence.dominates)
    return PB_WORTH_DOMINANT;
  /* A bot that is seldom in danger cannot show what would have saved it. */
  if (evidence.is_small && 2 * cell->n_cut_off <= cell->n_pairs)
    return PB_WORTH_USELESS;
  if (evidence.helps)
    return evidence.harms ? PB_WORTH_MIXED : PB_WORTH_HELPS;
  return evidence.harms ? PB_WORTH_HARMS : PB_WORTH_UNCLEAR;
}

void
pb_upgrade_report_judge (PbUpgradeReport *report, int column)
{
  for (int row = 0; row < report->n_rows; row++)
    {
      PbUpgradeCell *cell = &report->rows[row].cells[column];
      Evidence evidence = weigh (report, row, column);

      cell->worth = report->other_rules ? PB_WORTH_UNCLEAR : get_worth (cell, evidence);
      cell->is_untested = !report->other_rules && cell->worth == PB_WORTH_UNCLEAR
                          && evidence.is_small;
      cell->is_open = !report->other_rules && !cell->is_untested
                      && (cell->worth == PB_WORTH_UNCLEAR
                          || (evidence.may_dominate && !evidence.dominates));
    }
}

static int
count_worth (const PbUpgradeReport *report, const PbUpgradeRow *row, PbWorth worth)
{
  int count = 0;

  for (int column = 0; column < report->plan.n_bots; column++)
    count += row->cells[column].worth == worth;
  return count;
}

PbWorth
pb_upgrade_row_get_worth (const PbUpgradeReport *report, const PbUpgradeRow *row)
{
  int n_gaining = count_worth (report, row, PB_WORTH_DOMINANT)
                  + count_worth (report, row, PB_WORTH_HELPS);

  if (count_worth (report, row, row->cells[0].worth) == report->plan.n_bots)
    return row->cells[0].worth;
  return n_gaining == report->plan.n_bots ? PB_WORTH_HELPS : PB_WORTH_DEPENDS;
}

PbWorth
pb_upgrade_row_get_best (const PbUpgradeReport *report, const PbUpgradeRow *row)
{
  PbWorth best = row->cells[0].worth;

  for (int column = 1; column < report->plan.n_bots; column++)
    best = MIN (best, row->cells[column].worth);
  return best;
}

/* Words */

const char *
pb_worth_get_code (PbWorth worth)
{
  return worths[worth].code;
}

const char *
pb_upgrade_cell_get_label (const PbUpgradeCell *cell)
{
  /* Translators: an upgrade changes nothing for a bot that is hardly ever in danger. */
  return cell->is_untested ? _ ("Too safe to tell") : _ (worths[cell->worth].label);
}

static char *
describe_worth_to (PbWorth worth, const char *whom)
{
  switch (worth)
    {
    case PB_WORTH_DOMINANT:
      /* Translators: in this and the following, %s names one or two bots: “Novice and Casual”. */
      return g_strdup_printf (_ ("Dominant for %s."), whom);
    case PB_WORTH_HELPS:
      return g_strdup_printf (_ ("Helps %s."), whom);
    case PB_WORTH_MIXED:
      return g_strdup_printf (_ ("Mixed for %s."), whom);
    case PB_WORTH_USELESS:
      return g_strdup_printf (_ ("Useless to %s."), whom);
    default:
      return g_strdup_printf (_ ("Harms %s."), whom);
    }
}

/* Adds a sentence on the one or two bots to which the upgrade has that @worth, if there are any. */
static void
add_for_whom (GPtrArray *sentences,
              const PbUpgradeReport *report,
              const PbUpgradeRow *row,
              PbWorth worth)
{
  g_autofree char *whom = NULL;

  for (int column = 0; column < report->plan.n_bots; column++)
    if (row->cells[column].worth == worth)
      {
        g_autofree char *others = whom;
        const char *bot = _ (report->plan.bots[column].title);

        whom = others != NULL ? g_strdup_printf (_ ("%s and %s"), others, bot) : g_strdup (bot);
      }
  if (whom != NULL)
    g_ptr_array_add (sentences, describe_worth_to (worth, whom));
}

char *
pb_upgrade_row_describe (const PbUpgradeReport *report,
                         const PbUpgradeRow *row,
                         const char *separator)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (PB_N_BOTS, g_free, TRUE);
  PbWorth common = pb_upgrade_row_get_worth (report, row);
  gboolean holds_for_all = common == PB_WORTH_UNCLEAR
                           || (common != PB_WORTH_DEPENDS && report->plan.n_bots == PB_N_BOTS);

  if (holds_for_all)
    g_ptr_array_add (sentences, g_strdup (_ (worths[common].for_all)));
  for (PbWorth worth = PB_WORTH_DOMINANT; worth <= PB_WORTH_HARMS; worth++)
    if (worth != PB_WORTH_UNCLEAR && !(holds_for_all && worth == common))
      add_for_whom (sentences, report, row, worth);
  return g_strjoinv (separator, (char **) sentences->pdata);
}

char *
pb_effect_describe (const PbEffect *effect, PbEffectKind kind)
{
  PbEstimate gain = pb_estimate_scale (effect->gain, 100);

  if (kind == PB_EFFECT_WINS)
    /* Translators: a change of a win rate in percentage points, and the ends of its interval. */
    return g_strdup_printf (_ ("%+ld pt (%+ld…%+ld)"), lround (gain.mean), lround (gain.low),
                            lround (gain.high));
  return g_strdup_printf (_ ("%+ld%% ± %ld"), lround (gain.mean), lround (gain.high - gain.mean));
}

const char *
pb_upgrade_report_get_heading (const PbUpgradeReport *report, PbEffectKind kind)
{
  if (kind == PB_EFFECT_TIME)
    return report->is_endless ? _ ("Survival") : _ ("Run Time");
  return kind == PB_EFFECT_SCORE ? _ ("Score") : _ ("Win Rate");
}

char *
pb_upgrade_plan_describe (PbUpgradePlan plan)
{
  if (plan.first_pairs == plan.max_pairs)
    return g_strdup_printf (
      _ ("A bot plays %d seeds with each upgrade from the start, and the same seeds without it."),
      plan.first_pairs);
  return g_strdup_printf (
    _ ("A bot plays %d seeds with each upgrade from the start, and the same seeds without it. "
       "Where those cannot tell, they are doubled, up to %d. The intervals allow for that."),
    plan.first_pairs, plan.max_pairs);
}

char *
pb_upgrade_report_describe_rule (void)
{
  return g_strdup_printf (
    _ ("Dominant: a whole 95%% interval is above +%d%% and %d times the others’ mean gain.\n"
       "Useless: every interval is within ±%d%%, in %d pairs or more.\n"
       "Too safe to tell: the same, but the bot was too seldom in danger to show a rescue.\n"
       "Helps or harms: an effect is over %.1f times its ± margin.\n"
       "Unclear: these runs cannot tell; more may."),
    DOMINANT_PERCENT, DOMINANT_FACTOR, USELESS_PERCENT, MIN_RUNS_FOR_USELESS, SURE_REACH);
}

/* NULL if none of the bot's runs was cut off. */
static char *
describe_cut_off (const PbUpgradeReport *report, int column)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (report->level));
  g_autofree char *horizon = pb_format_duration (analysis->endless.horizon_ms);
  const char *bot = _ (report->plan.bots[column].title);
  int n_runs = 0;
  int n_cut_off = 0;

  for (int row = 0; row < report->n_rows; row++)
    {
      const PbUpgradeCell *cell = &report->rows[row].cells[column];

      n_runs += 2 * cell->n_pairs;
      n_cut_off += cell->n_cut_off + cell->n_cut_off_with;
    }

  if (n_cut_off == 0)
    return NULL;
  if (report->is_endless)
    return g_strdup_printf (
      _ ("%s: %d of %d runs were cut off at %s, so gains are those up to that time."), bot,
      n_cut_off, n_runs, horizon);
  return g_strdup_printf (_ ("%s: %d of %d runs were undecided, and count as not won."), bot,
                          n_cut_off, n_runs);
}

char *
pb_upgrade_report_dup_limits (const PbUpgradeReport *report)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (PB_N_BOTS, g_free, TRUE);

  if (report->other_rules)
    g_ptr_array_add (lines, g_strdup (_ ("These figures are under other rules.")));
  for (int column = 0; column < report->plan.n_bots; column++)
    {
      char *line = describe_cut_off (report, column);

      if (line != NULL)
        g_ptr_array_add (lines, line);
    }
  return g_strjoinv ("\n", (char **) lines->pdata);
}

#include "pb-upgrade-report.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define USELESS_PERCENT 5
#define DOMINANT_PERCENT 25
#define DOMINANT_FACTOR 2
/* One 95% interval in 20 misses by chance, and a report has dozens. Widened by this, to three
 * standard errors, it is one in 300. */
#define SURE_REACH 1.5
/* With fewer, the spread of the differences is itself too uncertain. */
#define MIN_RUNS_TO_JUDGE 20
/* Pairs that all agree give a score or a time an interval of no width. It takes 3 / 5% of them to
 * show that fewer than 5% of all pairs would differ. */
#define MIN_RUNS_FOR_USELESS 60

static const PbChoice worths[] = {
  [PB_WORTH_DOMINANT] = { "dominant", N_ ("Dominant") },
  [PB_WORTH_HELPS] = { "helps", N_ ("Helps") },
  [PB_WORTH_MIXED] = { "mixed", N_ ("Mixed") },
  [PB_WORTH_UNCLEAR] = { "unclear", N_ ("Unclear") },
  [PB_WORTH_USELESS] = { "useless", N_ ("Useless") },
  [PB_WORTH_HARMS] = { "harms", N_ ("Harms") },
};

typedef struct
{
  double values[PB_N_MEASURES];
  gboolean is_cut_off;
} Result;

typedef struct
{
  Result without;
  Result with;
} Pair;

typedef struct
{
  PbBatch batch;
  GPtrArray *without; /* a level for each upgrade */
  GPtrArray *with;
  Pair *pairs; /* by upgrade, then by run */
} Trial;

int
pb_upgrades_count (const PbGame *game)
{
  const PbChoice *choices = pb_game_get_analysis (game)->upgrades.choices;
  int count = 0;

  while (choices != NULL && choices[count].value != NULL)
    count++;
  return count;
}

static Result
play (PbLevel *level, PbBatch batch, int index)
{
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, batch.bot);
  int score_metric = pb_game_get_analysis (pb_level_get_game (level))->upgrades.score_metric;
  PbOutcome outcome;

  pb_autoplay_run (autoplay, batch.seed, batch.first_run + index);
  outcome = pb_outcome_of (level, pb_run_get_state (run));
  return (Result){
    .values = { [PB_MEASURE_SCORE] = (double) outcome.values[score_metric],
                [PB_MEASURE_TIME] = (double) outcome.time_ms,
                [PB_MEASURE_WINS] = outcome.status == PB_STATUS_WON },
    .is_cut_off = outcome.status != PB_STATUS_WON && outcome.status != PB_STATUS_LOST,
  };
}

static gboolean
play_pair (int index, gpointer user_data, GError **error)
{
  const Trial *trial = user_data;
  int upgrade = index / trial->batch.n_runs;
  int run = index % trial->batch.n_runs;

  trial->pairs[index] = (Pair){ play (trial->without->pdata[upgrade], trial->batch, run),
                                play (trial->with->pdata[upgrade], trial->batch, run) };
  return TRUE;
}

static double
get_difference (const Pair *pair, PbUpgradeMeasure measure)
{
  return pair->with.values[measure] - pair->without.values[measure];
}

static PbEffect
find_effect (const Pair *pairs, int n_pairs, PbUpgradeMeasure measure)
{
  PbMoments without = { 0 };
  PbMoments differences = { 0 };
  PbPairedWins wins = { 0 };
  PbEffect effect = { 0 };
  double least = G_MAXDOUBLE;

  for (int i = 0; i < n_pairs; i++)
    {
      pb_moments_add (&without, pairs[i].without.values[measure]);
      if (measure == PB_MEASURE_WINS)
        pb_paired_wins_add (&wins, get_difference (&pairs[i], measure));
      else
        pb_moments_add (&differences, get_difference (&pairs[i], measure));
    }
  effect.without = pb_moments_estimate (&without).mean;
  effect.difference = measure == PB_MEASURE_WINS ? pb_paired_wins_estimate (&wins)
                                                 : pb_moments_estimate (&differences);
  effect.gain = pb_estimate_scale (effect.difference, 1 / MAX (effect.without, 1));

  for (int i = 0; i < n_pairs; i++)
    {
      double difference = get_difference (&pairs[i], measure);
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

PbUpgradeReport *
pb_upgrade_report_new (PbLevel *level, PbBatch batch, PbWork *work, GError **error)
{
  const PbUpgrades *upgrades = &pb_game_get_analysis (pb_level_get_game (level))->upgrades;
  int n_rows = pb_upgrades_count (pb_level_get_game (level));
  g_autoptr (GPtrArray) without = pb_levels_new ();
  g_autoptr (GPtrArray) with = pb_levels_new ();
  g_autofree Pair *pairs = NULL;
  PbUpgradeReport *report;

  g_return_val_if_fail (batch.n_runs >= PB_UPGRADE_MIN_RUNS && batch.n_runs <= PB_UPGRADE_MAX_RUNS,
                        NULL);

  for (int i = 0; i < n_rows; i++)
    {
      g_ptr_array_add (without, upgrades->isolate (level, i, FALSE));
      g_ptr_array_add (with, upgrades->isolate (level, i, TRUE));
    }
  pairs = g_new0 (Pair, (gsize) n_rows * batch.n_runs);
  if (!pb_work_for_each (work, n_rows * batch.n_runs, play_pair,
                         &(Trial){ batch, without, with, pairs }, error))
    return NULL;

  report = g_malloc0 (sizeof (PbUpgradeReport) + n_rows * sizeof (PbUpgradeRow));
  report->batch = batch;
  report->is_endless = pb_level_is_endless (level);
  report->other_rules = pb_level_count_not_played (level) > 0;
  report->n_measures = report->is_endless ? PB_MEASURE_WINS : PB_N_MEASURES;
  report->n_rows = n_rows;
  for (int i = 0; i < n_rows; i++)
    {
      const Pair *own = pairs + (gsize) i * batch.n_runs;
      PbUpgradeRow *row = &report->rows[i];

      row->upgrade = &upgrades->choices[i];
      for (int measure = 0; measure < report->n_measures; measure++)
        row->effects[measure] = find_effect (own, batch.n_runs, measure);
      for (int run = 0; run < batch.n_runs; run++)
        {
          row->n_cut_off += own[run].without.is_cut_off;
          row->n_cut_off_with += own[run].with.is_cut_off;
        }
    }
  pb_upgrade_report_judge (report);
  return report;
}

gboolean
pb_effect_is_sure (const PbEffect *effect)
{
  PbEstimate gain = effect->gain;
  double reach_towards_0 = gain.mean > 0 ? gain.mean - gain.low : gain.high - gain.mean;

  return fabs (gain.mean) > SURE_REACH * reach_towards_0;
}

/* The gain that the whole interval must exceed for @row to be dominant. */
static double
get_dominant_gain (const PbUpgradeReport *report, const PbUpgradeRow *row, PbUpgradeMeasure measure)
{
  double others = 0;

  for (int i = 0; i < report->n_rows; i++)
    if (&report->rows[i] != row)
      others += MAX (report->rows[i].effects[measure].gain.mean, 0) / (report->n_rows - 1);
  return MAX (DOMINANT_PERCENT / 100.0, DOMINANT_FACTOR * others);
}

static PbWorth
judge (const PbUpgradeReport *report, const PbUpgradeRow *row)
{
  /* A bot that is seldom in danger cannot show what would have saved it. */
  gboolean is_useless = report->batch.n_runs >= MIN_RUNS_FOR_USELESS
                        && 2 * row->n_cut_off <= report->batch.n_runs;
  gboolean helps = FALSE;
  gboolean harms = FALSE;

  if (report->batch.n_runs < MIN_RUNS_TO_JUDGE || report->other_rules)
    return PB_WORTH_UNCLEAR;

  for (int measure = 0; measure < report->n_measures; measure++)
    {
      PbEstimate gain = row->effects[measure].gain;

      is_useless = is_useless && MAX (-gain.low, gain.high) < USELESS_PERCENT / 100.0;
      if (measure == PB_MEASURE_TIME && !report->is_endless)
        continue;
      if (gain.low > get_dominant_gain (report, row, measure))
        return PB_WORTH_DOMINANT;
      if (!pb_effect_is_sure (&row->effects[measure]))
        continue;
      helps = helps || gain.mean > 0;
      harms = harms || gain.mean < 0;
    }

  if (is_useless)
    return PB_WORTH_USELESS;
  if (helps)
    return harms ? PB_WORTH_MIXED : PB_WORTH_HELPS;
  return harms ? PB_WORTH_HARMS : PB_WORTH_UNCLEAR;
}

void
pb_upgrade_report_judge (PbUpgradeReport *report)
{
  for (int i = 0; i < report->n_rows; i++)
    report->rows[i].worth = judge (report, &report->rows[i]);
}

char *
pb_upgrade_report_describe_rule (void)
{
  return g_strdup_printf (
    _ ("Dominant: a whole 95%% interval is above +%d%% and %d times the others’ mean gain.\n"
       "Useless to this bot: every interval is within ±%d%%, in %d pairs or more.\n"
       "Helps or harms: an effect is over %.1f times its ± margin.\n"
       "Unclear: these runs cannot tell; more may."),
    DOMINANT_PERCENT, DOMINANT_FACTOR, USELESS_PERCENT, MIN_RUNS_FOR_USELESS, SURE_REACH);
}

char *
pb_upgrade_report_dup_limits (const PbUpgradeReport *report, const PbGame *game)
{
  g_autofree char *horizon = pb_format_duration (pb_game_get_analysis (game)->endless.horizon_ms);
  GString *text = g_string_new (report->other_rules ? _ ("These figures are under other rules.")
                                                    : "");
  int n_runs = 2 * report->n_rows * report->batch.n_runs;
  int n_cut_off = 0;

  for (int i = 0; i < report->n_rows; i++)
    n_cut_off += report->rows[i].n_cut_off + report->rows[i].n_cut_off_with;

  if (n_cut_off > 0 && text->len > 0)
    g_string_append_c (text, '\n');
  if (n_cut_off > 0 && report->is_endless)
    g_string_append_printf (
      text, _ ("Runs end at %s; %d of %d were cut off, so gains are those up to that time."),
      horizon, n_cut_off, n_runs);
  else if (n_cut_off > 0)
    g_string_append_printf (text, _ ("Undecided runs count as not won: %d of %d."), n_cut_off,
                            n_runs);
  return g_string_free (text, FALSE);
}

const char *
pb_upgrade_report_get_heading (const PbUpgradeReport *report, PbUpgradeMeasure measure)
{
  if (measure == PB_MEASURE_TIME)
    return report->is_endless ? _ ("Survival") : _ ("Run Time");
  return measure == PB_MEASURE_SCORE ? _ ("Score") : _ ("Win Rate");
}

const char *
pb_worth_get_label (PbWorth worth)
{
  return _ (worths[worth].label);
}

const char *
pb_worth_get_code (PbWorth worth)
{
  return worths[worth].value;
}

char *
pb_effect_describe (const PbEffect *effect, PbUpgradeMeasure measure)
{
  PbEstimate gain = pb_estimate_scale (effect->gain, 100);

  if (measure == PB_MEASURE_WINS)
    /* Translators: a change of a win rate in percentage points, and the ends of its interval. */
    return g_strdup_printf (_ ("%+ld pt (%+ld…%+ld)"), lround (gain.mean), lround (gain.low),
                            lround (gain.high));
  return g_strdup_printf (_ ("%+ld%% ± %ld"), lround (gain.mean), lround (gain.high - gain.mean));
}

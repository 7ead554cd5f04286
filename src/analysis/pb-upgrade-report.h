/* What each of a game's upgrades is worth in one level.
 *
 * Each seed is played twice for each upgrade: with it from the start, and without. In neither run
 * can it be gained, so both draw their offers from the same pool; see PbUpgrades.isolate.
 */

#pragma once

#include "pb-batch.h"
#include "pb-estimate.h"

/* Pairs of runs for each upgrade. With fewer than 73, no win rate is known to within 5 points. */
#define PB_UPGRADE_USUAL_RUNS 75
#define PB_UPGRADE_MIN_RUNS 2
#define PB_UPGRADE_MAX_RUNS 100000

typedef enum
{
  PB_MEASURE_SCORE,
  PB_MEASURE_TIME, /* in ms. In an endless level it is survival; elsewhere more is not better */
  PB_MEASURE_WINS, /* 1 for a run that is won; not in an endless level */
  PB_N_MEASURES,
} PbUpgradeMeasure;

typedef enum
{
  PB_WORTH_DOMINANT,
  PB_WORTH_HELPS,
  PB_WORTH_MIXED,
  PB_WORTH_UNCLEAR,
  PB_WORTH_USELESS,
  PB_WORTH_HARMS,
} PbWorth;

typedef struct
{
  double without;        /* the mean */
  PbEstimate difference; /* with the upgrade less without, seed by seed */
  /* That as a share of the mean without, or of 1 if that is smaller. So wins are in points. */
  PbEstimate gain;
  int example; /* the index in the batch of the pair whose difference is nearest to the mean */
} PbEffect;

typedef struct
{
  const PbChoice *upgrade;
  PbEffect effects[PB_N_MEASURES];
  int n_cut_off; /* the runs without it that were neither won nor lost */
  int n_cut_off_with;
  PbWorth worth;
} PbUpgradeRow;

typedef struct
{
  PbBatch batch;
  gboolean is_endless;
  gboolean other_rules; /* a part of the level was not played, so every worth is unclear */
  int n_measures;       /* the first so many apply */
  int n_rows;
  PbUpgradeRow rows[]; /* in the game's order */
} PbUpgradeReport;

/* 0 for a game without upgrades. */
int pb_upgrades_count (const PbGame *game);

/* @level must be playable and its game have upgrades. It advances @work by each pair of runs, and
 * fails only if it is cancelled. Free the result with g_free(). */
PbUpgradeReport *
pb_upgrade_report_new (PbLevel *level, PbBatch batch, PbWork *work, GError **error);
/* Sets each row's worth from the effects of all, by the rule that the next function states. */
void pb_upgrade_report_judge (PbUpgradeReport *report);
char *pb_upgrade_report_describe_rule (void);
/* Translated sentences on what limits the figures, one a line. It may be empty. */
char *pb_upgrade_report_dup_limits (const PbUpgradeReport *report, const PbGame *game);

/* Translated. */
const char *pb_upgrade_report_get_heading (const PbUpgradeReport *report, PbUpgradeMeasure measure);
const char *pb_worth_get_label (PbWorth worth);
/* For JSON. */
const char *pb_worth_get_code (PbWorth worth);
/* Whether it is too far from 0 to be chance, even as one of a whole report's. */
gboolean pb_effect_is_sure (const PbEffect *effect);
/* "+23% ± 4", or for wins "+5 pt (-1…+14)" */
char *pb_effect_describe (const PbEffect *effect, PbUpgradeMeasure measure);

/* What each of a game's upgrades is worth in one level, to each bot.
 *
 * Each seed is played twice for each upgrade: with it from the start, and without. In neither run
 * can it be gained, so both draw their offers from the same pool; see PbUpgrades.isolate.
 *
 * A report grows in rounds. The first gives each cell, which is one upgrade and one bot, the same
 * pairs, and each later one doubles those of the cells that are still open. What it ends with
 * depends neither on the order of its steps nor on the threads. It is for one thread at a time.
 */

#pragma once

#include "pb-batch.h"
#include "pb-estimate.h"

/* Pairs of runs for a cell. */
#define PB_UPGRADE_FIRST_RUNS 75
#define PB_UPGRADE_USUAL_CAP 1200
#define PB_UPGRADE_MIN_RUNS 2
#define PB_UPGRADE_MAX_RUNS 100000

typedef enum
{
  PB_EFFECT_SCORE,
  PB_EFFECT_TIME, /* in ms. In an endless level it is survival; elsewhere more is not better */
  PB_EFFECT_WINS, /* 1 for a run that is won; not in an endless level */
  PB_N_EFFECTS,
} PbEffectKind;

typedef enum
{
  PB_WORTH_DOMINANT,
  PB_WORTH_HELPS,
  PB_WORTH_MIXED,
  PB_WORTH_UNCLEAR,
  PB_WORTH_USELESS,
  PB_WORTH_HARMS,
  PB_WORTH_DEPENDS, /* only of a row: its bots' verdicts are not all the same */
} PbWorth;

/* Its intervals hold at 95% over all rounds together. */
typedef struct
{
  double without;        /* the mean */
  PbEstimate difference; /* with the upgrade less without, seed by seed */
  /* That as a share of the mean without, or of 1 if that is smaller. So wins are in points. */
  PbEstimate gain;
  int example; /* the index of the pair whose difference is nearest to the mean */
} PbEffect;

typedef struct
{
  int n_pairs;
  PbEffect effects[PB_N_EFFECTS];
  int n_cut_off; /* the runs without it that were neither won nor lost */
  int n_cut_off_with;

  /* As of the end of its bot's last round */

  PbWorth worth;
  gboolean is_untested; /* unclear: it changes next to nothing, but the bot was seldom in danger */
  gboolean is_open;     /* more pairs could change the verdict */
  int n_wanted;         /* the pairs that it has when this round is over */

  /*< private >*/
  GArray *pairs;
} PbUpgradeCell;

typedef struct
{
  const PbChoice *upgrade;
  PbUpgradeCell cells[PB_N_BOTS]; /* for the plan's bots */
} PbUpgradeRow;

typedef struct
{
  const PbBot *bots; /* so many in a row, and at most PB_N_BOTS */
  int n_bots;
  guint64 seed;
  guint64 first_run;
  int first_pairs;
  int max_pairs; /* the same as @first_pairs for a single round */
} PbUpgradePlan;

typedef struct
{
  PbLevel *level;
  PbUpgradePlan plan;
  gboolean is_endless;
  gboolean other_rules;  /* a part of the level was not played, so every worth is unclear */
  int n_effects;         /* the first so many apply */
  int rounds[PB_N_BOTS]; /* that each bot has finished */
  int n_rows;
  PbUpgradeRow rows[]; /* in the game's order */
} PbUpgradeReport;

/* One round of one cell. It shares nothing that changes with its report. */
typedef struct
{
  int row;
  int column;

  /*< private >*/
  PbBatch batch;
  PbLevel *without;
  PbLevel *with;
  GArray *pairs;
} PbUpgradeStep;

/* 0 for a game without upgrades. */
int pb_upgrades_count (const PbGame *game);
/* The most rounds that a cell is played in. */
int pb_upgrade_plan_count_rounds (PbUpgradePlan plan);

/* A report without any runs yet. @level must be playable and its game have upgrades. */
PbUpgradeReport *pb_upgrade_report_new (PbLevel *level, PbUpgradePlan plan);
void pb_upgrade_report_free (PbUpgradeReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbUpgradeReport, pb_upgrade_report_free)

/* What is to be played next, or NULL if the report is complete. In each round the row @favourite
 * (-1 for none) comes first. */
PbUpgradeStep *pb_upgrade_report_plan_step (const PbUpgradeReport *report, int favourite);
/* It advances @work by each pair, and fails only if it is cancelled. */
gboolean pb_upgrade_step_play (PbUpgradeStep *step, PbWork *work, GError **error);
/* @step is the last that was planned, and has been played. */
void pb_upgrade_report_add (PbUpgradeReport *report, const PbUpgradeStep *step);
void pb_upgrade_step_free (PbUpgradeStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbUpgradeStep, pb_upgrade_step_free)

gboolean pb_upgrade_report_is_complete (const PbUpgradeReport *report);
/* The rounds that all bots have finished, among those that still play. */
int pb_upgrade_report_count_rounds (const PbUpgradeReport *report);

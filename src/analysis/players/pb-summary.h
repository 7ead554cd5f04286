/* What people's results say of each level of a pack. Immutable, and safe to use from any thread. */

#pragma once

#include "pb-first-win.h"
#include "pb-heat.h"
#include "pb-pass-rate.h"
#include "pb-results.h"

typedef struct
{
  const PbTester *tester;
  const PbTesterRun *run;
  int number; /* which of the tester's attempts at this version it is, from 1 */
} PbListedRun;

typedef struct
{
  const PbTester *tester;
  const PbReview *review;
} PbListedReview;

/* One version of a level. */
typedef struct
{
  PbLevel *level; /* the pack's own, or else as it was played */
  char *hash;     /* pb_level_dup_hash() */

  /* From testers and tables */

  PbPassRate pass; /* a win is that of the tester's side */
  /* The same for those on each side. The first is what the bots' win rate speaks of, and is all of
   * @pass in a game without sides. */
  PbPassRate sides[PB_N_SIDES];
  GArray *first_wins; /* PbFirstWin, for each player of whom it is known */
  int n_never_won;    /* players */
  gint64 n_gave_up;   /* attempts */
  GPtrArray *tables;  /* PbTableLevel: what each table has of it */

  /* From testers alone */

  GArray *runs; /* PbListedRun, by tester and then in order */
  /* Of the runs' own outcomes, as for bots: why they ended, metrics, and whether the level is
   * endless or not fully played. Those that were given up are undecided here. */
  PbTally tally;
  int endings[PB_N_ENDINGS];
  double median_ms[PB_N_ENDINGS]; /* the game time of the runs that ended so; 0 if none did */
  double median_inputs[PB_N_ENDINGS];
  PbHeat *heat; /* of the event types that have a heat_label; NULL if there are no runs */

  GArray *reviews; /* PbListedReview, the latest first */
  int n_ratings;
  double mean_rating;
} PbVersionSummary;

typedef struct
{
  PbVersionSummary *current; /* never NULL, but it may have no attempts */
  GPtrArray *older;          /* PbVersionSummary: the other versions, the last played first */
  gint64 n_outdated;         /* their attempts */
  int n_stopped;             /* testers who never won this version, and played nothing after it */

  /*< private >*/
  PbResults *results;
} PbLevelSummary;

/* A reference keeps alive all that the summary points to. */
PbLevelSummary *pb_level_summary_ref (PbLevelSummary *summary);
void pb_level_summary_unref (PbLevelSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLevelSummary, pb_level_summary_unref)
/* As g_set_object(). */
gboolean pb_set_level_summary (PbLevelSummary **slot, PbLevelSummary *summary);

/* A PbLevelSummary for each level of @pack, in order; NULL for one without any results. It replays
 * nothing, but takes tenths of a second for a large set, and fails only if it is cancelled.
 *
 * Results go to the level with their id, or if there is none, to one that plays alike. Those that
 * find no level stay in the set, and count for nothing. */
GPtrArray *
pb_results_summarize (PbResults *results, const PbPack *pack, PbWork *work, GError **error);
/* The same after an edit. Levels that it has left alone keep their summaries from @previous, an
 * earlier answer or NULL. */
GPtrArray *pb_results_summarize_again (PbResults *results,
                                       const PbPack *pack,
                                       const GPtrArray *previous,
                                       PbWork *work,
                                       GError **error);

/* The pass rate, or for an endless level how long runs last, with "under other rules" where testers
 * played a level that is not fully played. There must be attempts. */
char *pb_version_summary_describe (const PbVersionSummary *summary);

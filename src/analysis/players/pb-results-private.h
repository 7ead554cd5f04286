/* What the readers and the writer of results share. Runs, reviews, testers, versions and tables are
 * each an atomic GRcBox, so that sets share them. They may be changed only until a set has them. */

#pragma once

#include "pb-results.h"

#define PB_TESTER_FORMAT "playbench-results"
#define PB_STORE_FORMAT "playbench-playtests"
#define PB_RESULTS_VERSION 1
/* Of one row, or one player at one level. No sum of them overflows. */
#define PB_MAX_TABLE_ATTEMPTS G_GINT64_CONSTANT (10000000000)

struct _PbResults
{
  const PbGame *game;
  GPtrArray *testers;
  GPtrArray *tables;
  guint n_skipped;
};

PbPlayedVersion *pb_played_version_new (const PbLevel *level, const char *id);
void pb_played_version_unref (PbPlayedVersion *version);

void pb_tester_run_unref (PbTesterRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTesterRun, pb_tester_run_unref)

/* A run's place in a campaign, as inputs of PbGame.carry. Their command is 0 if there is none. */
typedef struct
{
  PbInput brought; /* what it opens with */
  PbInput earned;  /* what its win hands on */
} PbCarries;

/* Plays @script on the run's version, and sets all that replaying shows. A failure is @script's. */
PbCarries
pb_tester_run_replay (PbTesterRun *run, const PbReader *script, GCancellable *cancellable);

void pb_review_unref (PbReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbReview, pb_review_unref)
/* A time that is not known comes first. */
int pb_compare_times (GDateTime *a, GDateTime *b);

PbTester *pb_tester_new (const char *id, const char *name);
void pb_tester_unref (PbTester *tester);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTester, pb_tester_unref)
/* All of @tester (may be NULL) and @more, with each run and review once, in order. */
PbTester *pb_tester_merge (const PbTester *tester, const PbTester *more, PbMergeCounts *counts);

PbLiveTable *pb_live_table_new (const char *name, const PbColumns *columns);
void pb_live_table_unref (PbLiveTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLiveTable, pb_live_table_unref)
/* Takes @version. */
PbTableLevel *
pb_live_table_add_level (PbLiveTable *table, const char *id, PbPlayedVersion *version);
/* The level's totals as the stored form has them. */
char *pb_table_level_pack (const PbTableLevel *level);
/* Adds those to @level, and returns their attempts. A failure is @packed's. */
gint64 pb_table_level_unpack (PbTableLevel *level, const PbReader *packed);

/* The keys of the columns, in --columns and in the stored form. */
extern const char *const pb_column_keys[PB_N_COLUMNS + 1];

/* People's results for one pack: testers' runs and reviews, and a live game's tables. Immutable,
 * reference-counted, and safe to use from any thread.
 *
 * Reading replays every run, so it is slow; it advances @work (may be NULL) by each run. What is
 * skipped is named in a translated sentence, which begins with @name and is appended to @remarks, a
 * GPtrArray that owns its strings. Errors begin with @name too. Texts are UTF-8, as
 * pb_file_read_text() gives them.
 */

#pragma once

#include "pb-live-table.h"
#include "pb-work.h"

typedef struct _PbResults PbResults;

typedef enum
{
  PB_RESULTS_KIND_NONE,    /* a pack, a level or any other JSON, or nothing but space */
  PB_RESULTS_KIND_TESTERS, /* for pb_results_read(); it may still be damaged */
  PB_RESULTS_KIND_TABLE,   /* any other text, which may be CSV */
} PbResultsKind;

/* It parses nothing, so it is quick. */
PbResultsKind pb_results_sniff (const char *text);

/* An empty set. */
PbResults *pb_results_new (const PbGame *game);
/* Reads a tester's file, any number of copied texts, or what pb_results_write() gave. It fails if
 * none of that can be read, or with PB_ERROR_REFUSED if it is of another game than @pack. */
PbResults *pb_results_read (const char *text,
                            const char *name,
                            const PbPack *pack,
                            PbWork *work,
                            GPtrArray *remarks,
                            GError **error);
/* Reads CSV. It fails if no row can be read. */
PbResults *pb_results_read_table (const char *text,
                                  const char *name,
                                  const PbColumns *columns,
                                  const PbPack *pack,
                                  PbWork *work,
                                  GPtrArray *remarks,
                                  GError **error);
/* The stored form. Fails if Playbench would refuse to read it. */
char *pb_results_write (const PbResults *results, GError **error);

PbResults *pb_results_ref (PbResults *results);
void pb_results_unref (PbResults *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbResults, pb_results_unref)

/* What a merge made of the second set. */
typedef struct
{
  int new_runs;
  int longer_runs; /* that replace a shorter copy */
  int known_runs;
  int new_reviews;
  int new_tables; /* also one that replaces itself, read by other columns */
  int known_tables;
} PbMergeCounts;

/* These are quick. Both sets are of one game. @counts may be NULL, and is added to. */
PbResults *
pb_results_merge (const PbResults *results, const PbResults *more, PbMergeCounts *counts);
PbResults *pb_results_without_tester (const PbResults *results, const char *id);
PbResults *pb_results_without_table (const PbResults *results, const char *id);
/* All of @ours and @theirs, but for the testers and tables that @base has and @ours has lost. */
PbResults *
pb_results_reconcile (const PbResults *base, const PbResults *ours, const PbResults *theirs);

/* Of a set that was just read: how many damaged runs, reviews, copied texts or rows it leaves out.
 */
guint pb_results_count_skipped (const PbResults *results);
gboolean pb_results_is_empty (const PbResults *results);
/* PbTester and PbLiveTable, in the order in which they came. */
const GPtrArray *pb_results_get_testers (const PbResults *results);
const GPtrArray *pb_results_get_tables (const PbResults *results);

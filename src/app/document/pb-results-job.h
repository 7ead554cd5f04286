/* Testers' results on their way into a document: all of it that a worker can do. */

#pragma once

#include "pb-results.h"

/* A file's text, or what was pasted. */
typedef struct
{
  char *name;
  char *text;
  gboolean is_table; /* a live game's, whose columns have yet to be chosen */
} PbResultsText;

/* Takes @text, which is that of the file at @path, or was pasted if that is NULL. */
PbResultsText *pb_results_text_new (const char *path, char *text, gboolean is_table);
void pb_results_text_free (PbResultsText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbResultsText, pb_results_text_free)

/* Whether the headings in @text are those of a live game's attempts. */
gboolean pb_text_is_live_table (const char *text);

typedef struct
{
  GPtrArray *texts; /* PbResultsText, none of them a table */
  PbPack *pack;
  PbResults *known; /* what the document has already */

  PbResults *results; /* of all the texts */
  PbMergeCounts counts;
  int n_outdated; /* of the new runs */
  int n_unplaced; /* the new runs of levels that the pack does not have */
  int n_damaged;  /* runs, reviews and copied texts */
  GPtrArray *remarks;
  GPtrArray *errors; /* a GError for each text that could not be read at all */
} PbResultsJob;

/* Takes @texts. */
PbResultsJob *pb_results_job_new (GPtrArray *texts, PbPack *pack, PbResults *known);
void pb_results_job_free (PbResultsJob *job);

/* Blocks, and advances @work by each run. Cancelled, it leaves nothing of use. */
void pb_results_job_read (PbResultsJob *job, PbWork *work);
/* "12 new runs (3 outdated) · 4 already known · 1 damaged" */
char *pb_results_job_describe (const PbResultsJob *job);

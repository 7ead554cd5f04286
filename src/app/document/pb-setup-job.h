/* One round of a set-up, for a worker: the guess from the answers so far, and its levels. */

#pragma once

#include "pb-format-setup.h"
#include "pb-work.h"

/* How the given files would open. */
typedef struct
{
  PbImport *import;    /* NULL if one cannot be read */
  char *failure;       /* and then why */
  GPtrArray *problems; /* the PbProblems of each level */
} PbSetupReading;

void pb_setup_reading_free (PbSetupReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbSetupReading, pb_setup_reading_free)

gboolean pb_setup_reading_has_errors_at (const PbSetupReading *reading, guint index);

typedef struct
{
  /* In the first round, it makes the set-up of one of these three. */
  GStrv paths;
  char *text;
  const PbFormat *revised;

  PbFormatSetup *setup;

  PbGuess *guess;
  PbSetupReading *reading;
} PbSetupJob;

/* One of the two is NULL. */
PbSetupJob *pb_setup_job_new_first (const char *const *paths, const char *text);
PbSetupJob *pb_setup_job_new_revision (const PbFormat *format);
/* Works on a copy of @setup. */
PbSetupJob *pb_setup_job_new (const PbFormatSetup *setup);
/* Reads the levels as @guess does, but for another meaning of the cell code that the question with
 * @id asks about, so that just that code's cells differ. NULL for any other question. */
PbSetupJob *
pb_setup_job_new_contrast (const PbFormatSetup *setup, const PbGuess *guess, const char *id);
void pb_setup_job_free (PbSetupJob *job);

/* Blocks. It fails if there is no guess. */
gboolean pb_setup_job_run (PbSetupJob *job, PbWork *work, GError **error);

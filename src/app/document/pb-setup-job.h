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
} PbReading;

void pb_reading_free (PbReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbReading, pb_reading_free)

gboolean pb_reading_has_errors_at (const PbReading *reading, guint index);

typedef struct
{
  GStrv paths; /* in the first round, it has these or text and makes the set-up of them */
  char *text;
  PbFormatSetup *setup;

  PbGuess *guess;
  PbReading *reading;
} PbSetupJob;

/* One of the two is NULL. */
PbSetupJob *pb_setup_job_new_first (const char *const *paths, const char *text);
/* Works on a copy of @setup. */
PbSetupJob *pb_setup_job_new (const PbFormatSetup *setup);
void pb_setup_job_free (PbSetupJob *job);

/* Blocks. It fails if there is no guess. */
gboolean pb_setup_job_run (PbSetupJob *job, PbWork *work, GError **error);

/* Files, folders or pasted text on their way into a window: all of it that a worker can do. */

#pragma once

#include "pb-adapter.h"
#include "pb-import.h"
#include "pb-results-job.h"
#include "pb-work.h"

/* What becomes one document: a pack file, or all other files and folders of one game. */
typedef struct
{
  char *path; /* the first that it was read from; NULL for text */
  gboolean has_more_paths;
  PbImport *import;
} PbLoadedPack;

typedef struct
{
  GStrv paths; /* NULL if there is text */
  char *text;
  JsonNode *options; /* its own, for pb_import_paths(); NULL until the designer has been asked */
  gboolean wants_results; /* the paths are not meant as levels */

  GPtrArray *parts;   /* PbLoadedPack */
  GPtrArray *errors;  /* a GError for each path that could not be read */
  GPtrArray *facts;   /* complete PbLevelFacts for every level of the parts */
  GPtrArray *results; /* a PbResultsText for each source that holds people's results */

  /* Some of what could not be read is no pack, so setting its format up may help. */
  gboolean has_foreign;
  gboolean has_foreign_tree; /* and it is JSON or a Unity asset */
  GPtrArray *foreign_paths;  /* those of @paths; it ends with NULL */

  /* The first of @paths that is an adapter, or NULL. The others may need it, and were not read. */
  const char *adapter_path;
  char *adapter_text;
  PbAdapter *adapter;
} PbLoadJob;

/* One of the two is NULL. Takes @paths. */
PbLoadJob *pb_load_job_new (GStrv paths, const char *text);
void pb_load_job_free (PbLoadJob *load);

/* Blocks, and advances @work up to PB_PROGRESS_TOTAL. Cancelled, it leaves nothing of use. */
void pb_load_job_read (PbLoadJob *load, PbWork *work);

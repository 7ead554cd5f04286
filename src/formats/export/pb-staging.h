/* The hidden folder in which a change to a folder keeps its new files until they are placed, and
 * the old ones until it is complete.
 *
 * It has a journal exactly while the folder may be a mix of both. Whoever works on it holds a lock,
 * so one that has a journal and no lock was interrupted, and is undone.
 */

#pragma once

#include "pb-json.h"

/* What stands before a file's name in a staging folder. */
#define PB_STAGING_NEW "new-"
#define PB_STAGING_OLD "old-"

typedef struct
{
  char *folder; /* the one that is changed */
  char *path;   /* inside it, since a rename cannot cross file systems */
  int folder_fd;
  int fd;
} PbStaging;

/* After a failure, this and the next three set errno or @error. */
PbStaging *pb_staging_new (const char *folder);
/* @journal has a member for each file that will change: the SHA-256 of its new bytes, or null. */
gboolean pb_staging_begin (PbStaging *staging, JsonNode *journal, GError **error);
/* Returns once the entries of both folders are on the disk. */
gboolean pb_staging_sync (PbStaging *staging);
/* Makes the folder's present state final. */
gboolean pb_staging_end (PbStaging *staging);
/* Takes the new files out and puts the old ones back. A file that was edited meanwhile stays. */
gboolean pb_staging_undo (PbStaging *staging, GError **error);
/* Removes the staging folder too, unless it has a journal. */
void pb_staging_free (PbStaging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbStaging, pb_staging_free)

/* Undoes the interrupted changes of @folder, and clears away what killed programs had prepared.
 * Fails if the folder may still be a mix of old and new files. */
gboolean pb_staging_recover (const char *folder, GError **error);

/* Earlier exports left staging folders without a journal, which cannot be undone. The first fails
 * if one of those was placing its files. The second removes their new files, and keeps the old. */
gboolean pb_staging_check_unjournaled (const char *folder, GError **error);
void pb_staging_sweep_unjournaled (const char *folder);

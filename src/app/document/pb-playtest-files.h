/* The files that keep a pack's results, apart from the document so that a thread can work on them.
 *
 * Results belong beside the pack's file. A spare file in the user's data folder takes them if they
 * cannot go there, and for levels that were imported, whose folder is their game's. A file that
 * cannot be read is never replaced.
 */

#pragma once

#include "pb-results.h"

typedef struct _PbPlaytestFiles PbPlaytestFiles;

/* Reads nothing yet. @source is a pack's own file if @is_pack, or else what it was imported from.
 */
PbPlaytestFiles *pb_playtest_files_new (const PbGame *game, const char *source, gboolean is_pack);
void pb_playtest_files_free (PbPlaytestFiles *files);

/* Stores what has been added to or removed from @results since the last call, on top of whatever
 * others have stored. Returns @results with their additions, even after a failure to store, which
 * sets @error. It blocks; any thread may call it, one at a time. */
PbResults *pb_playtest_files_sync (PbPlaytestFiles *files,
                                   PbResults *results,
                                   const PbPack *pack,
                                   GError **error);
/* What the user should know of the files after that, in translated sentences; NULL if all is well.
 */
char *pb_playtest_files_dup_warning (const PbPlaytestFiles *files);

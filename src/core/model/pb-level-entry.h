/* A level as it stands in a pack's file. A pack's text is joined from these, so after an edit only
 * the edited level is written anew. */

#pragma once

#include "pb-level.h"

typedef struct _PbLevelEntry PbLevelEntry;

struct _PbLevelEntry
{
  char *text; /* indented as an element of "levels", from the line break before it */
  gsize length;
  gsize n_values;             /* towards PB_MAX_JSON_VALUES */
  gboolean is_readable;       /* whether the parser accepts it in that place */
  PbLevelEntry *in_version_1; /* NULL if that is the same, or cannot hold the level */
};

/* Made on the first call, from any thread, and kept for as long as @level. */
const PbLevelEntry *pb_level_get_entry (const PbLevel *level, int version);

PbLevelEntry *pb_level_entry_new (const PbLevel *level);
void pb_level_entry_free (PbLevelEntry *entry);

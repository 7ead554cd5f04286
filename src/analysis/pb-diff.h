/* What differs between two packs. Levels are matched by id. */

#pragma once

#include "pb-batch.h"
#include "pb-pack.h"

typedef enum
{
  PB_BEFORE,
  PB_AFTER,
  PB_N_VERSIONS,
} PbSide;

/* Arrays of two are indexed by PbSide. */
typedef struct
{
  const char *id;
  PbLevel
    *levels[PB_N_VERSIONS];   /* the packs' own; one is NULL if the level was added or removed */
  int indices[PB_N_VERSIONS]; /* -1 where there is no level */
  gboolean moved;             /* one of the fewest levels whose moving explains the new order */
  gboolean changed;

  GArray *cells;    /* PbCell */
  JsonNode *layout; /* an array: the changed keys of the data that is edited on the canvas */
  JsonNode *params; /* an array of {"key", "before", "after"} for the rest of the data */
  JsonNode *fields; /* the same for the name, tags and other fields */

  PbTally tallies[PB_N_VERSIONS]; /* no runs until pb_level_diff_play() */
} PbLevelDiff;

/* For two levels of one game, outside their packs. They must outlive it, and one may be NULL. */
PbLevelDiff *pb_level_diff_new (PbLevel *old_level, PbLevel *new_level);
void pb_level_diff_free (PbLevelDiff *diff);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLevelDiff, pb_level_diff_free)

/* A PbLevelDiff for each level that differs: the removed ones, then the others in their new order.
 * Both packs must outlive the result. Packs of two games have no level in common. */
GPtrArray *pb_diff (const PbPack *before, const PbPack *after);

/* Plays the same seeds on each side that is playable. The bot of @batch is ignored for @bot_id,
 * which all sides' games must have. */
gboolean pb_level_diff_play (PbLevelDiff *diff,
                             const char *bot_id,
                             PbBatch batch,
                             PbWork *work,
                             GError **error);

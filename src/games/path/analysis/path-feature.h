/* Builds a generated level around one mechanic, after the board is filled with plain paths. */

#pragma once

#include "path-change.h"

#include <gio/gio.h>

typedef enum
{
  PATH_FEATURE_NONE,
  PATH_FEATURE_TURNERS,
  PATH_FEATURE_ONCE_TURNERS,
  PATH_FEATURE_LINKS,
  PATH_FEATURE_CLICK_LIMIT,
  PATH_FEATURE_DIRECTIONS,
  PATH_FEATURE_WALLS,
  PATH_FEATURE_HOLES,
  PATH_FEATURE_TUNNELS,
  PATH_FEATURE_TWO_HEADS,
  PATH_FEATURE_SHAPE_EXIT,
  PATH_FEATURE_BODY_CLICKS,
  PATH_N_FEATURES,
} PathFeature;

/* By PathFeature. */
extern const PbChoice path_feature_choices[];

/* Before the fill: gives a @level without a shape the one that @feature needs, if it needs any. */
void path_feature_shape (PathFeature feature, PathLevel *level);

/* Replaces the filled and prepared *@level by one in which @feature matters, and which has a win
 * and no new problem. Returns how much of the mechanic it has, in percent of what suits its size
 * and @difficulty. With 0 the level is of no use. */
int path_feature_add (PathFeature feature,
                      PathLevel **level,
                      const PathLeeway *leeway,
                      int difficulty,
                      GCancellable *cancellable);

/* Sets in @data, which is that of the finished @level, the rules that @feature consists of. */
void path_feature_write_rules (PathFeature feature,
                               const PathLevel *level,
                               int difficulty,
                               JsonNode *data);

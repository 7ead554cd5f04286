/* The figures that describe a run or a level. Analysis reads them (pb-measure.h); they are here
 * because a pack names them, in its levels' targets. */

#pragma once

#include "pb-game.h"

#define PB_WIN_RATE_KEY "winRate"

typedef enum
{
  PB_UNIT_COUNT,
  PB_UNIT_MS,
  PB_UNIT_PERCENT,
  PB_UNIT_SHARE, /* from 0 to 1, so not for a game's metric */
} PbUnit;

/* What a metric says of a level. */
typedef enum
{
  PB_HARDER_IF_LOWER,
  PB_HARDER_IF_HIGHER,
  PB_HARDER_IF_LONGER, /* it grows with a run: higher is harder, but easier in an endless level */
} PbHarder;

/* A whole number that describes a finished run. An array of these ends with a NULL key. */
typedef struct
{
  const char *key;
  const char *label;

  /* Optional: for when a pack is judged by its mean */

  PbHarder harder;
  PbUnit unit;
  const char *bare_label; /* if @label names the unit */
  int max;                /* if it is the same in every level */
} PbMetric;

/* The measures that are not the mean of a metric are described in the same way. */
extern const PbMetric pb_win_rate_metric;
extern const PbMetric pb_difficulty_metric;
extern const PbMetric pb_time_to_win_metric;

/* The game's own metrics, then "timeMs". */
int pb_metrics_count (const PbGame *game);
const PbMetric *pb_metrics_get (const PbGame *game, int index);

/* All that "targets" may name: the difficulty, the time to win and those. NULL after the last. */
const PbMetric *pb_metrics_get_targetable (const PbGame *game, int index);
/* The one of them with @key, or NULL. */
const PbMetric *pb_metrics_find_targetable (const PbGame *game, const char *key);

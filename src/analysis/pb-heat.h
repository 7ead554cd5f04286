/* Where on the board the events of many runs happened. */

#pragma once

#include "pb-level.h"

typedef struct
{
  const PbGame *game;
  PbArea board;
  gint64 n_runs;

  /*< private >*/
  gsize length;
  gint64 *counts; /* and then, from @length on, the sums of the values */
} PbHeat;

PbHeat *pb_heat_new (const PbLevel *level);
void pb_heat_free (PbHeat *heat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbHeat, pb_heat_free)

/* Adds one run, by its PbEvents. */
void pb_heat_count (PbHeat *heat, const GArray *events);
/* @other is of the same level. */
void pb_heat_add (PbHeat *heat, const PbHeat *other);

/* For each cell of the board, row by row: how many events of the type happened there. */
const gint64 *pb_heat_get_counts (const PbHeat *heat, int event_type);
/* Laid out alike: the sum of those events' values. */
const gint64 *pb_heat_get_values (const PbHeat *heat, int event_type);

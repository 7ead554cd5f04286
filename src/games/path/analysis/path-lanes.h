/* The places where carving can put a head, filed by the wave that the head would wait for. */

#pragma once

#include "path-weave.h"

/* A row or column, as seen from one of its ends. */
typedef struct
{
  int front; /* the first spot that is open, or holds a kept strand that is still there */
  int step;  /* inwards */
  int wave;  /* the latest among the strands before the front */
  int reach; /* from the front to the nearest strand of that wave */
} PathLane;

typedef struct _PathLanes PathLanes;

/* The lanes of @weave. They must be advanced whenever a spot there ceases to be open. */
PathLanes *path_lanes_new (const PathWeave *weave, int difficulty, PbRng *rng);
void path_lanes_free (PathLanes *lanes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PathLanes, path_lanes_free)

/* The wave in which the strand @index leaves. It is 0 until it is set, and the strand then stops
 * the lanes that come to it. */
int path_lanes_get_wave (const PathLanes *lanes, int index);
void path_lanes_set_wave (PathLanes *lanes, int index, int wave);

/* Moves the fronts past all that has left: in the lanes through @spots, or in all. */
void path_lanes_advance (PathLanes *lanes, const PathThread *spots);
void path_lanes_advance_all (PathLanes *lanes);

/* A head behind the latest wave adds a wave, and one behind an early wave adds a choice. With
 * @slack, lanes that many waves off stand a chance too. A head across two tints is the last
 * resort. Returns NULL if no head fits anywhere. */
const PathLane *path_lanes_choose (PathLanes *lanes, gboolean deepens, int slack, PbRng *rng);
/* A lane whose front is open, whether or not a head fits there; NULL if there is none. */
const PathLane *path_lanes_find_open (const PathLanes *lanes);

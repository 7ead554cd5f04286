/* The frog hops along a row or column to the nearest pad, over water but not over a rock. The pad
 * that it leaves sinks. It wins by catching every fly before it runs out of hops or pads. */

#pragma once

#include "pond-level.h"

#define POND_COMMAND_HOP 1

typedef enum
{
  POND_REASON_FED,
  POND_REASON_OUT_OF_HOPS,
  POND_REASON_STRANDED,
} PondReason;

typedef enum
{
  POND_EVENT_HOP,
  POND_EVENT_CATCH,
} PondEvent;

typedef struct
{
  PbState base;
  PbCell frog;
  PbCell from; /* where the last hop began, and when */
  gint64 hop_ms;
  int hops_left;
  int flies_left;
  guint8 sunk[POND_MAX_SIDE][POND_MAX_SIDE];
} PondState;

/* @direction is an index into pb_directions. */
static inline PbInput
pond_input_hop (int direction)
{
  return (PbInput){ .command = POND_COMMAND_HOP, .a = direction };
}

/* Whether a hop in @direction has a pad to land on. If so, that is @pad. */
gboolean pond_find_pad (const PondState *state, const PondLevel *level, int direction, PbCell *pad);

/* See PbGame. */
void pond_start (PbState *base, gconstpointer body, guint64 seed);
void pond_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events);

/* Flood fill. It is inline and allocates nothing, so that rules can use it. */

#pragma once

#include "pb-geometry.h"

typedef struct
{
  gint16 col;
  gint16 row;
} PbFloodSlot;

/* Whether the flood enters @cell, to which it has come by the step @way, or (0, 0) at its start.
 * This marks the cell, so as to let the flood in only once, and may move it on to another cell. */
typedef gboolean (*PbFloodFunc) (PbCell *cell, PbCell way, gpointer data);

typedef enum
{
  PB_FLOOD_EDGES = 4,
  PB_FLOOD_CORNERS = 8, /* edges too */
} PbFloodWays;

/* Returns how many cells it has entered. @queue has a slot for each that it can. */
static inline int
pb_flood (PbCell start, PbFloodWays ways, PbFloodFunc enter, gpointer data, PbFloodSlot *queue)
{
  static const PbCell steps[] = { { 1, 0 }, { 0, 1 },  { -1, 0 },  { 0, -1 },
                                  { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } };
  int length = 0;

  if (enter (&start, (PbCell){ 0, 0 }, data))
    queue[length++] = (PbFloodSlot){ (gint16) start.col, (gint16) start.row };

  for (int i = 0; i < length; i++)
    for (const PbCell *way = steps; way < steps + ways; way++)
      {
        PbCell next = { queue[i].col + way->col, queue[i].row + way->row };

        if (enter (&next, *way, data))
          queue[length++] = (PbFloodSlot){ (gint16) next.col, (gint16) next.row };
      }
  return length;
}

/* A binary heap for the searches of shortest ways. It allocates nothing. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 *entries; /* the caller's, with room for all that is in at once */
  int length;
} Thuai6Heap;

static inline void
thuai6_heap_push (Thuai6Heap *heap, int cost, int node)
{
  guint64 entry = (guint64) cost << 32 | (guint32) node;
  int slot = heap->length++;

  for (; slot > 0 && heap->entries[(slot - 1) / 2] > entry; slot = (slot - 1) / 2)
    heap->entries[slot] = heap->entries[(slot - 1) / 2];
  heap->entries[slot] = entry;
}

/* Takes out the node of the least @cost, and of those the lowest. Neither may be negative. */
static inline int
thuai6_heap_pop (Thuai6Heap *heap, int *cost)
{
  guint64 *entries = heap->entries;
  guint64 least = entries[0];
  guint64 last = entries[--heap->length];
  int slot = 0;

  for (int child = 1; child < heap->length; child = 2 * slot + 1)
    {
      child += entries[child + 1] < entries[child];
      if (last <= entries[child])
        break;
      entries[slot] = entries[child];
      slot = child;
    }
  entries[slot] = last;
  *cost = (int) (least >> 32);
  return (int) (guint32) least;
}

/* One depth-first search finds both the regions and, after Hopcroft and Tarjan, their cut cells. */

#include "thuai6-reach.h"

#include <string.h>

typedef struct
{
  PbCell cell;
  int n_tried;  /* directions */
  int earliest; /* the least order that its subtree has an edge to */
} Visit;

typedef struct
{
  const Thuai6Map *map;
  Thuai6Reach *reach;
  guint16 order[THUAI6_SIDE][THUAI6_SIDE]; /* of discovery, from 1 */
  int n_found;
  int region;
  Visit stack[THUAI6_SIDE * THUAI6_SIDE];
  int depth;
} Search;

static void
enter (Search *search, PbCell cell)
{
  search->order[cell.row][cell.col] = ++search->n_found;
  search->reach->regions[cell.row][cell.col] = search->region;
  search->stack[search->depth++] = (Visit){ .cell = cell, .earliest = search->n_found };
}

static void
try_next_direction (Search *search, Visit *visit)
{
  PbCell step = pb_directions[visit->n_tried++];
  PbCell next = pb_cell_add (visit->cell, step);

  if (thuai6_map_get (search->map, next) == THUAI6_WINDOW)
    next = pb_cell_add (next, step);
  if (!thuai6_reach_is_floor (thuai6_map_get (search->map, next)))
    return;

  if (search->order[next.row][next.col] == 0)
    enter (search, next);
  else
    visit->earliest = MIN (visit->earliest, search->order[next.row][next.col]);
}

static void
explore_region (Search *search, PbCell root)
{
  int n_branches = 0;

  search->region++;
  enter (search, root);
  while (search->depth > 0)
    {
      Visit *visit = &search->stack[search->depth - 1];

      if (visit->n_tried < (int) G_N_ELEMENTS (pb_directions))
        try_next_direction (search, visit);
      else if (--search->depth > 0)
        {
          Visit *parent = visit - 1;

          parent->earliest = MIN (parent->earliest, visit->earliest);
          if (visit->earliest >= search->order[parent->cell.row][parent->cell.col])
            search->reach->chokes[parent->cell.row][parent->cell.col] = TRUE;
          n_branches += search->depth == 1;
        }
    }
  search->reach->chokes[root.row][root.col] = n_branches > 1;
}

void
thuai6_reach_init (Thuai6Reach *reach, const Thuai6Map *map)
{
  g_autofree Search *search = g_new0 (Search, 1);

  memset (reach, 0, sizeof *reach);
  search->map = map;
  search->reach = reach;

  for (PbCell cell = { 0, 0 }; cell.row < THUAI6_SIDE; cell.row++)
    for (cell.col = 0; cell.col < THUAI6_SIDE; cell.col++)
      if (search->order[cell.row][cell.col] == 0
          && thuai6_reach_is_floor (thuai6_map_get (map, cell)))
        explore_region (search, cell);
}

/* One depth-first search finds both the regions and, after Hopcroft and Tarjan, their cut cells. */

#include "thuai6-reach.h"

#include <string.h>

#define N_CELLS (THUAI6_SIDE * THUAI6_SIDE)

typedef struct
{
  const Thuai6Map *map;
  guint16 numbers[THUAI6_SIDE][THUAI6_SIDE]; /* a cell's node plus one; 0 until it is found */
  Thuai6ReachNode nodes[N_CELLS];
  guint8 n_tried[N_CELLS]; /* of each node's directions */
  int n_nodes;
} Search;

typedef struct
{
  Thuai6Reach *reach;
  int n_regions;
} Marking;

gboolean
thuai6_reach_step (const Thuai6Map *map, PbCell from, PbCell direction, PbCell *to)
{
  *to = pb_cell_add (from, direction);
  if (thuai6_map_get (map, *to) == THUAI6_WINDOW)
    *to = pb_cell_add (*to, direction);
  return thuai6_reach_is_floor (thuai6_map_get (map, *to));
}

static int
add_node (Search *search, PbCell cell, int parent)
{
  int index = search->n_nodes++;

  search->nodes[index] = (Thuai6ReachNode){ .cell = cell, .parent = parent, .lowest = index };
  search->n_tried[index] = 0;
  search->numbers[cell.row][cell.col] = index + 1;
  return index;
}

/* Returns the node to go on from, or -1 at the end. */
static int
go_on (Search *search, int index)
{
  Thuai6ReachNode *node = &search->nodes[index];
  PbCell to;

  while (search->n_tried[index] < G_N_ELEMENTS (pb_directions))
    {
      if (!thuai6_reach_step (search->map, node->cell, pb_directions[search->n_tried[index]++],
                              &to))
        continue;
      if (search->numbers[to.row][to.col] == 0)
        return add_node (search, to, index);
      node->lowest = MIN (node->lowest, search->numbers[to.row][to.col] - 1);
    }

  node->size = search->n_nodes - index;
  if (node->parent >= 0)
    search->nodes[node->parent].lowest = MIN (search->nodes[node->parent].lowest, node->lowest);
  return node->parent;
}

void
thuai6_reach_each_region (const Thuai6Map *map, Thuai6RegionFunc func, gpointer user_data)
{
  g_autofree Search *search = g_new0 (Search, 1);

  search->map = map;
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    if (search->numbers[cell.row][cell.col] == 0
        && thuai6_reach_is_floor (thuai6_map_get (map, cell)))
      {
        search->n_nodes = 0;
        for (int index = add_node (search, cell, -1); index >= 0;)
          index = go_on (search, index);
        func (search->nodes, search->n_nodes, user_data);
      }
}

static void
mark_region (const Thuai6ReachNode *nodes, int n_nodes, gpointer user_data)
{
  Marking *marking = user_data;

  marking->n_regions++;
  for (int i = 0; i < n_nodes; i++)
    marking->reach->regions[nodes[i].cell.row][nodes[i].cell.col] = marking->n_regions;

  for (int i = 1; i < n_nodes; i++)
    if (thuai6_reach_hangs_on_parent (&nodes[i], n_nodes))
      {
        PbCell cut = nodes[nodes[i].parent].cell;

        marking->reach->chokes[cut.row][cut.col] = TRUE;
      }
}

void
thuai6_reach_init (Thuai6Reach *reach, const Thuai6Map *map)
{
  memset (reach, 0, sizeof *reach);
  thuai6_reach_each_region (map, mark_region, &(Marking){ reach });
}

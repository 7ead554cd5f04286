/* Chokepoints are the cut vertices of the floor, found by Hopcroft and Tarjan's depth-first search.
 */

#include "thuai6-survey.h"

#define MIN_CHOKED_CELLS 4

/* Nodes are numbered as they are found, so that a subtree is a range of them. */
typedef struct
{
  PbCell cell;
  int parent;
  int lowest; /* the first node that its subtree has a step to */
  int size;   /* of its subtree */
  guint next_side;
} Node;

/* @numbers gets each node's number plus one. */
static GArray *
search_from (const Thuai6Map *map, PbCell root, Thuai6Grid *numbers)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  int current = 0;

  g_array_append_vals (nodes, &(Node){ .cell = root, .parent = -1 }, 1);
  numbers->at[root.row][root.col] = 1;
  while (current >= 0)
    {
      Node *node = &g_array_index (nodes, Node, current);
      PbCell to;

      if (node->next_side == G_N_ELEMENTS (pb_directions))
        {
          node->size = (int) nodes->len - current;
          current = node->parent;
          if (current >= 0)
            g_array_index (nodes, Node, current).lowest = MIN (
              g_array_index (nodes, Node, current).lowest, node->lowest);
        }
      else if (!thuai6_survey_step (map, node->cell, pb_directions[node->next_side++], &to))
        continue;
      else if (thuai6_grid_get (numbers, to) > 0)
        node->lowest = MIN (node->lowest, thuai6_grid_get (numbers, to) - 1);
      else
        {
          Node child = { .cell = to, .parent = current, .lowest = current };

          current = (int) nodes->len;
          numbers->at[to.row][to.col] = current + 1;
          g_array_append_val (nodes, child);
        }
    }
  return nodes;
}

static void
mark (Thuai6Grid *passages, const Node *nodes, int first, int end, Thuai6Passage passage)
{
  for (int i = first; i < end; i++)
    passages->at[nodes[i].cell.row][nodes[i].cell.col] |= (int) passage;
}

static void
mark_cuts (Thuai6Grid *passages, const Node *nodes, int n_nodes)
{
  for (int i = 1; i < n_nodes; i++)
    {
      int cut = nodes[i].parent;
      int n_behind = nodes[i].size;
      int n_before = n_nodes - 1 - n_behind;

      if (nodes[i].lowest < cut)
        continue;

      if (MIN (n_behind, n_before) >= MIN_CHOKED_CELLS)
        mark (passages, nodes, cut, cut + 1, THUAI6_PASSAGE_CHOKEPOINT);
      if (n_behind <= n_before)
        mark (passages, nodes, i, i + n_behind, THUAI6_PASSAGE_DEAD_END);
      else
        {
          mark (passages, nodes, 0, cut, THUAI6_PASSAGE_DEAD_END);
          mark (passages, nodes, cut + 1, i, THUAI6_PASSAGE_DEAD_END);
          mark (passages, nodes, i + n_behind, n_nodes, THUAI6_PASSAGE_DEAD_END);
        }
    }
}

static gboolean
is_narrow (const Thuai6Map *map, PbCell cell)
{
  gboolean open[G_N_ELEMENTS (pb_directions)];

  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    open[side] = thuai6_survey_is_floor (map, pb_cell_add (cell, pb_directions[side]));
  return open[0] == open[2] && open[1] == open[3] && open[0] != open[1];
}

void
thuai6_survey_passages (const Thuai6Map *map, Thuai6Grid *passages)
{
  Thuai6Grid numbers = { 0 };

  *passages = (Thuai6Grid){ 0 };
  for (PbCell cell = { 0, 0 }; cell.row < THUAI6_SIDE; cell.row++)
    for (cell.col = 0; cell.col < THUAI6_SIDE; cell.col++)
      {
        if (!thuai6_survey_is_floor (map, cell))
          continue;

        if (thuai6_grid_get (&numbers, cell) == 0)
          {
            g_autoptr (GArray) nodes = search_from (map, cell, &numbers);

            mark_cuts (passages, (Node *) nodes->data, (int) nodes->len);
          }
        if (thuai6_grid_get (passages, cell) == 0 && is_narrow (map, cell))
          passages->at[cell.row][cell.col] = THUAI6_PASSAGE_NARROW;
      }
}

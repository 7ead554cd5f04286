/* Whether a level's mechanics play a part in its win. */

#pragma once

#include "path-graph.h"

static inline gboolean
path_is_stuck (const PathLevel *level)
{
  return level->graph->n_removable < level->graph->length;
}

/* Whether @line has to stay after the lines in its way have gone. */
gboolean path_is_held_back (const PathGraph *graph, int line);

/* The pieces from @first on that act on no line in the win that has @graph. Without single-use
 * turners, @end may be the board at the start. */
int path_count_idle_pieces (const PathGraph *graph, const PathBoard *end, int first);
/* The links in which no line waits for its partner. */
int path_count_idle_links (const PathLevel *level);
/* Whether @level would be stuck without its pieces, second heads and exit at the shape's edge. */
gboolean path_needs_mechanics (const PathLevel *level);

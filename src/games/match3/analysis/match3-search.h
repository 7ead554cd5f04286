/* A walk through the lines of play of one level and seed, by the real rules.
 *
 * It goes breadth first, so the first win that it meets is a shortest one. Lines that reach the
 * same position in as many moves are joined; positions are compared whole, never by their hash
 * alone. An *opening* is a legal first swap, by its index in the starting state's swaps.
 */

#pragma once

#include "match3-rules.h"
#include "pb-analyzable.h"

#define MATCH3_ALL_OPENINGS (-1)

typedef struct
{
  guint64 words[(MATCH3_MAX_SWAPS + 63) / 64];
} Match3Openings;

typedef struct
{
  const Match3Level *level;
  Match3State start;
  GCancellable *cancellable;
  /* The nodes that are left. A move is one node for each two clear steps that it begins,
   * and several on a board with layers. */
  guint64 budget;

  /* Optional: may lengthen the queues that ran out in @halted. If so, the move is made again. */
  gboolean (*mend) (const Match3State *halted, gpointer user_data);
  gpointer mend_data;
  /* Optional: is shown the state after each move, with the openings that lead there. */
  void (*visit) (const Match3State *state, const Match3Openings *openings, gpointer user_data);
  gpointer visit_data;

  /* What all passes so far have found. */
  Match3Openings won;      /* some line wins */
  Match3Openings halted;   /* some line halts */
  Match3Openings explored; /* every line has been followed to its end */
  GArray *win;             /* PbInput: the shortest that was found; empty if none was */
  int covered_moves;       /* every line has been followed this far */
  Match3State halt;        /* the end of the first line that halted, if one did */
  int halt_opening;
  guint16 most_drawn[MATCH3_MAX_SIDE]; /* from each queue, by any line */
  guint64 n_cascades;                  /* clear steps after the first of a move */
} Match3Search;

Match3Search *match3_search_new (const Match3Level *level, const PbSearch *limits);
void match3_search_free (Match3Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Match3Search, match3_search_free)

/* Whether the budget has ended, or the search is cancelled. */
gboolean match3_search_is_spent (const Match3Search *search);

/* Follows every line. Returns FALSE if the budget does not reach. */
gboolean match3_search_exhaust (Match3Search *search);
/* Looks for a win after @opening, keeping the @width positions nearest to the goals at each move.
 */
void match3_search_beam (Match3Search *search, int opening, guint width);

Match3Swap match3_search_get_opening (const Match3Search *search, int opening);

static inline gboolean
match3_openings_has (const Match3Openings *openings, int opening)
{
  return (openings->words[opening / 64] >> opening % 64 & 1) != 0;
}

void match3_openings_join (Match3Openings *openings, const Match3Openings *others);
int match3_openings_count (const Match3Openings *openings);

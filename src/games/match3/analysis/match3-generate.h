/* What the two kinds of generated level share. */

#pragma once

#include "match3-level.h"
#include "pb-analyzable.h"

#define MATCH3_MAX_DRAFT_GOALS 3
/* What a timed level gets in place of each move. */
#define MATCH3_SECONDS_PER_MOVE 3

/* A level in the making. */
typedef struct
{
  Match3Level *level;  /* with its size, layers, colours, moves and the kinds of its goals */
  int difficulty;      /* 0 to 100 */
  gboolean is_painted; /* or else dealt */
  gboolean symmetric;
  gboolean sets_limit; /* the level's moves or time are only the most that it may get */
  gboolean sets_stars; /* and the move bonus */
  gboolean is_choosy;  /* it gives up a layout that needs very few moves or very many */
  PbRng rng;
  GCancellable *cancellable;
} Match3Draft;

/* Paints a new board on which no run stands and some swap is legal. Returns FALSE if the layers
 * seem to leave no room for that. */
gboolean match3_draft_paint (Match3Draft *draft);
/* Fails with PB_ERROR_LIMIT if the level has a problem. */
gboolean match3_draft_check (const Match3Draft *draft, GError **error);

/* Sets the counts of tiles and points to collect, the fuses, and the limit and stars if asked to,
 * by how the casual bot fares. Fails with PB_ERROR_LIMIT if the layout is unfit; others may do
 * better. */
gboolean match3_draft_balance (Match3Draft *draft, GError **error);
/* Finds a board, queues and goal counts that need exactly the level's moves. */
gboolean match3_draft_compose_puzzle (Match3Draft *draft, GError **error);

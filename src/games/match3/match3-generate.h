/* What the two kinds of generated level share. */

#pragma once

#include "match3-level.h"
#include "pb-analyzable.h"

#define MATCH3_MAX_DRAFT_GOALS 3

/* A level in the making. */
typedef struct
{
  Match3Level *level; /* with its size, colours, moves and the tiles of its goals */
  int difficulty;     /* 0 to 100 */
  gboolean symmetric;
  PbRng rng;
  GCancellable *cancellable;
} Match3Draft;

/* Paints a new board on which no run stands and some swap is legal. */
void match3_draft_paint (Match3Draft *draft);

/* Paints the board, and sets the goals' counts by how the casual bot fares. */
gboolean match3_draft_balance (Match3Draft *draft, GError **error);
/* Finds a board, queues and goal counts that need exactly the level's moves. */
gboolean match3_draft_compose_puzzle (Match3Draft *draft, GError **error);

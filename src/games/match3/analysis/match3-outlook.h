/* What a swap promises on a level with optional mechanics, judged by what is in sight: a cell that
 * refill would fill stays vacant, and no vine grows. */

#pragma once

#include "match3-stock.h"

/* A swap that meets every goal is worth at least this. */
#define MATCH3_WIN_WORTH 100000

typedef struct
{
  int sight;           /* how many clear steps of a swap it foresees */
  int special_percent; /* how much of their worth it sees in specials that it has not used yet */
  int fuse_horizon;    /* it minds a fuse with fewer moves left than this */
  gboolean aims;       /* it picks out what to hit first, and stirs the tiles around it */
  gboolean plans;      /* it plays low, and looks at the swap after this one */
} Match3Insight;

/* A position as a bot imagines it. */
typedef struct
{
  Match3Board board;
  Match3Layers layers;
  int specials; /* their worth */
  int needed[MATCH3_MAX_GOALS];
  int steps[MATCH3_MAX_GOALS]; /* the acorns' for a goal to drop, and the hits for a partial one */
  int moves_left;
} Match3Scene;

typedef struct
{
  const Match3Level *level;
  const Match3Insight *insight;
  Match3Scene scene;
  int urgency_percent[MATCH3_MAX_GOALS]; /* greatest for the goal that is furthest behind */
  Match3Marks stirring;                  /* a clear here moves the tiles at something to hit */
  Match3Marks pressing;                  /* the same at a fuse */
  int pressing_worth;                    /* of a cell of those */
  Match3Marks prized;                    /* a hit here has a bonus */
  guint8 bonuses[MATCH3_MAX_CELLS];      /* by Match3Spot, for the prized cells only */
} Match3Outlook;

/* Reads neither the queues nor the random numbers. @state has settled, and the bot expects to make
 * @moves_left more moves. */
void match3_outlook_init (Match3Outlook *outlook,
                          const Match3State *state,
                          const Match3Level *level,
                          const Match3Insight *insight,
                          int moves_left);
/* The worth of a legal swap, never negative. */
int match3_outlook_weigh (const Match3Outlook *outlook, Match3Swap swap);

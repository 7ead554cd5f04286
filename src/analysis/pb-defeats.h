/* Why a level's runs are lost: the goals that fell short, what was left on the board, what more
 * moves would have won, and the mistakes. Like a tally it holds whole numbers, so it adds exactly.
 */

#pragma once

#include "pb-autoplay.h"
#include "pb-tally.h"

/* A run that is lost for want of moves is played on with so many more. */
#define PB_MORE_MOVES 5

/* How often something happened, and the first time that it did. It starts as zeros. */
typedef struct
{
  gint64 count;
  PbRunMoment first;
} PbCount;

typedef struct
{
  char *label;        /* untranslated */
  gint64 needed;      /* at the start */
  PbCount short_runs; /* the lost runs that did not meet it */
  gint64 n_alone;     /* those of them that met every other goal */
  gint64 shortfall;   /* the sum over them */
} PbShortGoal;

/* The lost runs that ended on one of the further moves. */
typedef struct
{
  PbCount wins;
  gint64 n_undecided;
} PbFurtherMove;

typedef struct
{
  PbThing tried;
  PbThing blocker;
  PbCount mistakes;
} PbBlock;

typedef struct
{
  const PbGame *game;

  /* These two are empty without PbAnalyzable.goals. */
  GArray *goals;     /* PbShortGoal */
  GArray *survivors; /* a PbCount of lost runs for each cell of the board, row by row */
  int cols;

  gboolean has_move_limit;
  PbFurtherMove further[PB_MORE_MOVES];
  gint64 n_further_moves; /* that were played, in all */

  GArray *blocks; /* PbBlock, of all runs, in the order of what was tried and then of blockers */
} PbDefeats;

/* Whether @game has any of the parts that explain a loss. */
gboolean pb_game_explains_defeats (const PbGame *game);

/* Of no level, to be filled by the caller. */
PbDefeats *pb_defeats_new_empty (const PbGame *game);
/* For the runs of the playable @level. NULL if its game explains no losses. */
PbDefeats *pb_defeats_new (PbLevel *level);
void pb_defeats_free (PbDefeats *defeats);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbDefeats, pb_defeats_free)

/* Adds the run that @autoplay has just played on @run, as number @index. It may play the run on.
 * Only a game with PbAnalyzable.mistakes needs its PbEvents. */
void pb_defeats_count (PbDefeats *defeats,
                       PbAutoplay *autoplay,
                       const PbRun *run,
                       const GArray *events,
                       int index);
void pb_defeats_add_block (PbDefeats *defeats, PbBlock block);
/* Whether the two have the same goals, board and limit, as those of one level do. */
gboolean pb_defeats_match (const PbDefeats *a, const PbDefeats *b);
/* They must match. */
void pb_defeats_add (PbDefeats *defeats, const PbDefeats *other);

/* Over the runs that fell short of it; 0 if there are none. */
double pb_short_goal_get_mean (const PbShortGoal *goal);
/* The wins, losses and undecided runs of @tally, which is of the same runs, after @n_moves more. */
PbTally pb_defeats_tally_with_moves (const PbDefeats *defeats, const PbTally *tally, int n_moves);

/* Something that drew mistakes. */
typedef struct
{
  PbThing thing;
  PbCount mistakes;
  GArray *blocks; /* PbBlock, the commonest first */
} PbCulprit;

/* A GArray of PbCulprit, the commonest first. */
GArray *pb_defeats_rank_culprits (const PbDefeats *defeats);
/* "Path 7 (80%) and Path 2 (20%)", or only the name of a sole blocker. */
char *pb_culprit_describe_blockers (const PbCulprit *culprit, const PbGame *game);

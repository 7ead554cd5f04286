/* A cut through empty ground, and what a player can tell about it by eye. */

#pragma once

#include "farmix-state.h"

#define FARMIX_MAX_LEGS 3
/* Risks and chances are in thousandths. */
#define FARMIX_CERTAIN 1000

typedef struct
{
  FarmixWay way;
  PbCell first;
  int length; /* in cells of trail, at least 1 */
} FarmixLeg;

/* A straight line, an L or a U. */
typedef struct
{
  PbCell origin; /* both claimed */
  PbCell landing;
  int length; /* of all legs */
  int n_legs;
  FarmixLeg legs[FARMIX_MAX_LEGS];
} FarmixCut;

/* Goes from @origin by @way for @depth cells, by @turn for @width cells, and then back, but ends
 * wherever it meets claimed ground. The first cell must be empty. */
FarmixCut farmix_cut_trace (const FarmixField *field,
                            PbCell origin,
                            FarmixWay way,
                            int depth,
                            FarmixWay turn,
                            int width);

/* A guess at the chance that a wolf touches @cut within @time_us. */
int farmix_cut_get_risk (const FarmixCut *cut,
                         const FarmixState *state,
                         const FarmixLevel *level,
                         gint64 time_us);

/* A guess at the cells that @cut claims, if the bears stand at @bears when it closes. It counts the
 * ground in plain sight of the cut, so it is exact for a rectangle and needs no flood fill. */
int farmix_cut_get_gain (const FarmixCut *cut,
                         const FarmixState *state,
                         const PbCell *bears,
                         int n_bears);

/* The steps that a wolf at @wolf needs to touch @area; 0 if it does. */
int farmix_wolf_get_gap (const FarmixLevel *level, PbCell wolf, PbArea area);

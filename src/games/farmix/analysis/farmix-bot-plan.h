/* Where a bot means to go. */

#pragma once

#include "farmix-bot-cut.h"

/* How many steps ahead a bear is followed. */
#define FARMIX_FORECAST_STEPS 48

typedef struct
{
  int reaction_ms; /* from seeing to acting */
  int
    hesitation_ms; /* the longest that it stands at a turn of a plan, which does not allow for it */
  int n_ideas;     /* the cuts that it compares for one plan */
  int nerve;       /* the greatest risk that it takes while it is patient */
  int alarm;       /* the risk at which it breaks a cut off */
  int misjudgement; /* how much of a risk it may fail to see, in percent */
  int oversight;    /* the chance that a plan leaves a bear out */
  int slip;         /* the chance of the wrong key at a corner of a cut */
} FarmixSkill;

/* A walk along legal edges, which may end in a cut. */
typedef struct
{
  int length;
  int done;      /* the player stands on cells[done] */
  int cut_start; /* the index of the cut's origin; -1 if there is no cut, or it is broken off */
  FarmixCut cut;
  int seen_percent; /* how much of the wolves' risk the bot sees in this plan */
  int limit;        /* the seen risk up to which it sets out on the cut */
  PbCell cells[FARMIX_MAX_CELLS];
} FarmixPlan;

/* Room to think in. Nothing in it outlasts a call. Maps have an entry a cell, row by row. */
typedef struct
{
  guint8 bear_steps[FARMIX_MAX_CELLS]; /* the fewest in which a bear can be there */
  int n_bears;                         /* those that the bot has noticed */
  PbCell bear_tracks[FARMIX_MAX_BEARS][FARMIX_FORECAST_STEPS];

  gint16 steps[FARMIX_MAX_CELLS]; /* of the last search; -1 where it has not been */
  guint8 ways[FARMIX_MAX_CELLS];  /* the FarmixWay by which it came */
  int n_reached;
  PbCell reached[FARMIX_MAX_CELLS];
} FarmixScratch;

typedef struct
{
  const FarmixState *state;
  const FarmixLevel *level;
  const FarmixSkill *skill;
  PbRng *rng;
  FarmixScratch *scratch;
  int impatience; /* risk that it takes on top of its nerve */
} FarmixPlanner;

/* For a player on claimed ground, who sets off after the reaction time: the best cut within its
 * nerve, or else a walk to a better place, which may have no steps. */
void farmix_plan_cut (const FarmixPlanner *planner, FarmixPlan *plan);
/* For a player who is drawing: the shortest way to claimed ground, clear of enemies if possible. */
void farmix_plan_escape (const FarmixPlanner *planner, FarmixPlan *plan);

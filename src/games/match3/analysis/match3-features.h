/* The mechanics that a generated level can be built around. */

#pragma once

#include "match3-level.h"
#include "match3-motif.h"

/* A feature needs this many rows and columns. */
#define MATCH3_MIN_FEATURED_SIDE 7

/* What a level with a feature has, where the generator's other settings ask for none. */
typedef struct
{
  Match3Motif motif;
  Match3Gravity gravity; /* the only one that suits it, or MATCH3_GRAVITY_THROUGH for any */
  int n_supplied_acorns;
  int n_specials_to_set_off;
  int need_percent; /* of the cells with jelly; 0 for all */
  gboolean has_locks_goal;
  gboolean is_timed;
} Match3Feature;

/* The first is "none". */
extern const PbChoice match3_feature_choices[];
/* In the same order. */
extern const Match3Feature match3_features[];

/* The scores that earn a level's stars, and the share of winners that reaches each. */

#pragma once

#include "pb-batch.h"

#define PB_MAX_STAR_SCORES 3
/* Fewer wins than this tell too little of the scores. */
#define PB_MIN_STAR_WINS 20

typedef struct
{
  int length; /* 0 for a level, or a game, without stars */
  int scores[PB_MAX_STAR_SCORES];
} PbStars;

PbStars pb_level_get_stars (const PbLevel *level);
/* The game must have PbAnalyzable.stars. */
PbLevel *pb_level_with_stars (const PbLevel *level, PbStars stars);

gboolean pb_stars_equal (PbStars a, PbStars b);
/* "1050 / 4600 / 6900" */
char *pb_stars_describe (PbStars stars);

/* The scores of the won runs of @result, which is of @game, as a rising GArray of int. */
GArray *pb_win_scores_new (const PbBatchResult *result, const PbGame *game);
/* The share of them that is at least @score. There must be one. */
double pb_win_scores_get_share (const GArray *scores, int score);
/* Round, rising scores that about these @shares of them reach. There must be one. */
PbStars pb_win_scores_choose_stars (const GArray *scores, const double *shares, int n_shares);

/* Whether the change from @before to @after has set other moves, and left the stars as they were.
 * If it has not, the two functions below only give a reference to @after. */
gboolean pb_stars_are_stale (const PbLevel *before, const PbLevel *after);
/* @after, with stars that as many of the casual bot's wins earn as did in @before. It plays both
 * levels, and fails only if it is cancelled. Where there are too few wins, it estimates. */
PbLevel *pb_stars_follow (PbLevel *before, PbLevel *after, PbWork *work, GError **error);
/* The same without playing: the stars above the first move by the bonus for the moves gained. */
PbLevel *pb_stars_estimate (const PbLevel *before, PbLevel *after);

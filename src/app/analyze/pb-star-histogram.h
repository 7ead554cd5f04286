/* The scores of won runs, with a line at each star that can be dragged. It emits "activated"
 * (int low, int high) for a click on the column of those scores, and "star-moved" (int star, int
 * score) after a drag or a key. */

#pragma once

#include "pb-stars.h"

#include <adwaita.h>

#define PB_TYPE_STAR_HISTOGRAM (pb_star_histogram_get_type ())
G_DECLARE_FINAL_TYPE (PbStarHistogram, pb_star_histogram, PB, STAR_HISTOGRAM, GtkWidget)

/* Keeps @scores, which come from pb_win_scores_new() and must not be empty. */
void pb_star_histogram_show (PbStarHistogram *self, GArray *scores, PbStars stars);
/* Where the line of @score is. */
double pb_star_histogram_get_x (PbStarHistogram *self, int score);

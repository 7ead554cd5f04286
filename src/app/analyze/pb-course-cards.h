/* The charts of Analyze that follow runs over time: gauges, survival and milestones. */

#pragma once

#include "pb-exhibit.h"

#include <adwaita.h>

#define PB_TYPE_COURSE_CARDS (pb_course_cards_get_type ())
G_DECLARE_FINAL_TYPE (PbCourseCards, pb_course_cards, PB, COURSE_CARDS, AdwBin)

/* Call once, for a game with gauges. */
void pb_course_cards_set_game (PbCourseCards *self, const PbGame *game);
/* See pb_sample_charts_show(). */
void pb_course_cards_show (PbCourseCards *self, PbLevel *level, GPtrArray *samples, guint chosen);

/* The figures that the pack table shows of people's results. */

#pragma once

#include "pb-document.h"

typedef enum
{
  PB_PEOPLE_RATE,
  PB_PEOPLE_PLAYERS,
  PB_PEOPLE_FIRST_WIN,
  PB_PEOPLE_TIME,
  PB_PEOPLE_GAVE_UP,
  PB_PEOPLE_RATING,
  PB_PEOPLE_OUTDATED,
} PbPeopleFigure;

const char *pb_people_figure_get_title (PbPeopleFigure figure, const PbGame *game);
/* Whether any level of @document has it. The rate applies as soon as there are results. */
gboolean pb_people_figure_applies (PbPeopleFigure figure, PbDocument *document);

/* @summary may be NULL. */

/* What it is sorted by; negative if there is none. */
double pb_people_figure_get_value (PbPeopleFigure figure, const PbLevelSummary *summary);
/* Empty if there is none. */
char *pb_people_figure_dup_text (PbPeopleFigure figure, const PbLevelSummary *summary);

/* How people's attempts at one level went. A click replays such a run. */

#pragma once

#include "pb-summary.h"

#include <adwaita.h>

#define PB_TYPE_PEOPLE_CHARTS (pb_people_charts_get_type ())
G_DECLARE_FINAL_TYPE (PbPeopleCharts, pb_people_charts, PB, PEOPLE_CHARTS, AdwBin)

/* Shows the current version of @summary (may be NULL), and hides if that gives no chart. */
void pb_people_charts_show (PbPeopleCharts *self, PbLevelSummary *summary);

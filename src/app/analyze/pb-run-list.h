/* A table of the testers' runs of one level, older versions included. A click replays one. */

#pragma once

#include "pb-summary.h"

#include <adwaita.h>

#define PB_TYPE_RUN_LIST (pb_run_list_get_type ())
G_DECLARE_FINAL_TYPE (PbRunList, pb_run_list, PB, RUN_LIST, AdwBin)

/* Call once. */
void pb_run_list_set_game (PbRunList *self, const PbGame *game);
/* Hides if @summary (may be NULL) has no runs. */
void pb_run_list_show (PbRunList *self, PbLevelSummary *summary);

/* Testers' ratings and comments on one level. Those on older versions come last, and are marked. */

#pragma once

#include "pb-summary.h"

#include <adwaita.h>

#define PB_TYPE_REVIEW_LIST (pb_review_list_get_type ())
G_DECLARE_FINAL_TYPE (PbReviewList, pb_review_list, PB, REVIEW_LIST, AdwBin)

/* Hides if @summary (may be NULL) has none. */
void pb_review_list_show (PbReviewList *self, PbLevelSummary *summary);

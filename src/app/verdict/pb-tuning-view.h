/* One level before and after tuning: what changes, what it then reads, and what is amiss. */

#pragma once

#include "pb-pack-tuner.h"

#include <adwaita.h>

#define PB_TYPE_TUNING_VIEW (pb_tuning_view_get_type ())
G_DECLARE_FINAL_TYPE (PbTuningView, pb_tuning_view, PB, TUNING_VIEW, AdwBin)

/* @title is plain text. @numbers are those of the request that @tuning came of. */
void pb_tuning_view_show (PbTuningView *self,
                          const char *title,
                          const PbTuning *tuning,
                          const GArray *numbers);
/* For a level that has no result. */
void pb_tuning_view_show_pending (PbTuningView *self, const char *title, const char *status);

/* "Win rate, Casual bot", or whatever else gives the readings of @measure on @batch. */
char *pb_describe_measuring (const PbMeasure *measure, PbBatch batch);

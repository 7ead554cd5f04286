/* Tells a designer why files did not open. */

#pragma once

#include "pb-load-job.h"

/* Whether one of the GErrors in @errors may be the fault of one of the user's adapters. */
gboolean pb_load_errors_blame_adapter (const GPtrArray *errors);
/* A translated paragraph for each cause. */
char *pb_load_errors_describe (const PbLoadJob *load);

/* One level's part in pb_tune_pack(). These fail only if @work is cancelled. */

#pragma once

#include "pb-pack-tuner.h"

PbInterval pb_tune_get_target (const PbTuneRequest *request, guint index);

/* The level at @index as it is, which reads @before. */
PbTuning *pb_tune_leave_level (const PbTuneRequest *request, guint index, const PbReading *before);
/* The same after a search by @dials, which are those of the request's numbers that it has, or by
 * its board if the request has none. That is then unlike the levels in @avoided, which may be NULL.
 */
PbTuning *pb_tune_level (const PbTuneRequest *request,
                         guint index,
                         const PbReading *before,
                         const GArray *dials,
                         const GPtrArray *avoided,
                         PbWork *work,
                         GError **error);

/* Sets @pull, as in PbDial, by trying @key on a few of the request's levels. */
gboolean pb_tune_find_pull (const PbTuneRequest *request,
                            const char *key,
                            PbWork *work,
                            int *pull,
                            GError **error);

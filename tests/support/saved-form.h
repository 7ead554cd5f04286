/* A level is changed and compared in its game's own types. These hold that to what its file says.
 */

#pragma once

#include "pb-level.h"

/* Written as text and read again, @level is equal, and has the same hash, problems and play. */
void test_assert_saved_form (PbLevel *level);
/* Whether the data of the two are written alike, which is what pb_level_data_equal() must say. */
gboolean test_saved_forms_equal (const PbLevel *a, const PbLevel *b);

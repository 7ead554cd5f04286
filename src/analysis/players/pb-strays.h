/* People's results know their level by its id, so new ids can part the two. */

#pragma once

#include "pb-results.h"

/* @after has the levels of @before in the same order, with other ids. Returns the indices, rising
 * and as a GArray of guint, of those that would lose some of @results or be given another's. It may
 * hash every level. */
GArray *
pb_results_find_strays (const PbResults *results, const PbPack *before, const PbPack *after);

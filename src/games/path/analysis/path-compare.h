/* Whether and where two boards differ. */

#pragma once

#include "path-level.h"

void path_fingerprint (gconstpointer body, GByteArray *bytes);
void path_compare (gconstpointer before, gconstpointer after, GArray *cells);

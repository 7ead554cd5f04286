/* What a board of arrow paths looks like: whether and where two differ, and its symmetry. The
 * contracts are in pb-analyzable.h. */

#pragma once

#include "pb-twins.h"

typedef struct
{
  PbTwins outlines; /* of the paths, whichever way they run */
  PbTwins lines;    /* with their directions */
  PbTwins heads;    /* that point aside */
  PbTwins pieces;
} PathTwins;

void path_fingerprint (gconstpointer body, GByteArray *bytes);
void path_compare (gconstpointer before, gconstpointer after, GArray *cells);

PbGrid path_dup_layout (gconstpointer body);
/* From those of each layer of such a layout. */
PathTwins path_twins_of (const PbTwins *by_layer);

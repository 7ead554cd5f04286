/* Cuts a shape into strands, in the order in which a player could remove them. */

#pragma once

#include "path-weave.h"

/* Leaves no open spot, but maybe some holes. The kept strands must not be deadlocked.
 * Returns the number of waves. */
int path_carve (PathWeave *weave, PathLengths lengths, int difficulty, PbRng *rng);

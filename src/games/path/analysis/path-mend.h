/* Closes the holes that carving leaves. */

#pragma once

#include "path-weave.h"

/* Lengthens, splits and adds strands within @lengths, until at most @n_allowed cells are unfilled
 * or nothing more can be done. What makes the fewest strays comes first. */
void path_mend (PathWeave *weave, PathLengths lengths, int n_allowed);

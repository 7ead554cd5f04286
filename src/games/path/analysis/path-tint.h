/* Colours the new lines of a level as the picture that it is made from. */

#pragma once

#include "path-weave.h"

/* The lines that path_weave_add_lines() has added to @level get the commonest tint under each, made
 * fit for a light and a dark board. If that is one tint for all, they get shades of it, or keep
 * their colours if it is a grey. */
void path_tint_lines (const PathWeave *weave, PathLevel *level, const guint32 *tints);

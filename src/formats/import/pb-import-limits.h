/* The limits of a file of levels, applied to its JSON text before a tree is built from it. */

#pragma once

#include "pb-format.h"

/* Fails if @text is beyond the limit of nesting, values or levels, or has a board that is beyond
 * its game's. @games ends with NULL.
 *
 * A game's limit is the PbParam.max of its hidden, owned keys: of a side, or of a list of rows. */
gboolean pb_import_check_limits (const PbGame *const *games, const char *text, GError **error);

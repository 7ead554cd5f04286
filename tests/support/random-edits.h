/* What a restless designer might do to the level on a desk, in any game. Like the desk's own
 * functions, these return the new level, or NULL if nothing changed. */

#pragma once

#include "pb-desk.h"

/* A gesture with any tool, palette entry and symmetry. */
PbLevel *test_drag_at_random (PbDesk *desk, const PbEditor *editor, PbRng *rng);
/* That, or a flip, resize, fix, paste or command. */
PbLevel *test_edit_at_random (PbDesk *desk, const PbEditor *editor, PbRng *rng);

/* What a restless designer might do to the level in an edit session, in any game. Like the edit
 * session's own functions, these return the new level, or NULL if nothing changed. */

#pragma once

#include "pb-edit-session.h"

/* A gesture with any tool, palette entry and symmetry. */
PbLevel *test_drag_at_random (PbEditSession *session, const PbEditor *editor, PbRng *rng);
/* That, or a flip, resize, fix, paste or command. */
PbLevel *test_edit_at_random (PbEditSession *session, const PbEditor *editor, PbRng *rng);

/* Keeps levels' stars in step with their moves.
 *
 * An edit gets an estimate at once. Bots then play the level on another thread, and what they find
 * is written into the edit's own undo step.
 */

#pragma once

#include "pb-history.h"

typedef struct _PbStarFollower PbStarFollower;

/* @history must outlive it. It calls @on_amended whenever it has changed the packs there. */
PbStarFollower *
pb_star_follower_new (PbHistory *history, void (*on_amended) (gpointer owner), gpointer owner);
void pb_star_follower_free (PbStarFollower *self);

/* Takes @edited, which the history's next step puts in place of the level at @index, and returns
 * what to put there instead. */
PbLevel *pb_star_follower_take_edit (PbStarFollower *self, guint index, PbLevel *edited);

/* For work that began on @before, whose stars may have followed since */

/* Whether that work still holds for @current. */
gboolean pb_levels_match_but_for_stars (PbLevel *before, const PbLevel *current);
/* Its result @after, with the stars of @current unless it has set its own. */
PbLevel *pb_carry_stars (const PbLevel *before, PbLevel *after, const PbLevel *current);

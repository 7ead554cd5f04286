/* A user who clicks, drags and types at random, mostly on controls, and never waits for a result.
 *
 * An event is one whole thing that a hand does: a click or a burst of clicks, a drag, a turn of the
 * wheel, a key, a held key or a typed word.
 */

#pragma once

#include "driver.h"

typedef struct _RandomUser RandomUser;

/* The user works on the pack file at @path, and leads file choosers to its folder. */
RandomUser *random_user_new (const char *path, guint32 seed);
/* Closes all windows. */
void random_user_free (RandomUser *user);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RandomUser, random_user_free)

/* Gives one event, and returns where: "edit", "play", "analyze", "pack", "menu", "dialog", or
 * "other" for a window without levels. */
const char *random_user_act (RandomUser *user);

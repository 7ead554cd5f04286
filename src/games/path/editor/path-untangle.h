/* The fix for a deadlock. */

#pragma once

#include "path-level.h"

/* Reverses or shortens one line of the deadlock through the line @first, if that leaves fewer lines
 * stuck, and returns what it did as a translated label; else NULL. @level must be playable. */
char *path_untangle (PathLevel *level, int first);

/* The registry: the games that a program has, and which of their parts. Meson writes its source. */

#pragma once

#include "pb-game.h"

/* Ends with NULL. */
extern const PbGame *const pb_games[];

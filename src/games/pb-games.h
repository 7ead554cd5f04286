/* The games that were built in, by their rules alone. Each exports NAME_game. */

#pragma once

#include "pb-game.h"

/* Ends with NULL. */
extern const PbGame *const pb_games[];

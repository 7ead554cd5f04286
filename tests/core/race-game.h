/* A real-time game for two seats, to hold the core to what the shipped games do not use.
 *
 * A runner gains one unit in each 20 ms tick in which "run" is down. "trip" stuns the other seat
 * for 100 ms. Seat 0 wins by reaching "length" no later than seat 1.
 *
 * Actions: {"type": "run", "seat", "distance"}, which without a distance stays down until
 * {"type": "stop", "seat"}; and {"type": "trip", "seat"}.
 */

#pragma once

#include "pb-game.h"

#define RACE_HELD_RUN 1
#define RACE_COMMAND_TRIP 1

extern const PbGame race_game;

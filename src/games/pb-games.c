#include "pb-games.h"

#include "pb-game-list.h"

#define DECLARE(name) extern const PbGame name##_game;
#define GAME_OF(name) &name##_game,

PB_EACH_GAME (DECLARE)

const PbGame *const pb_games[] = { PB_EACH_GAME (GAME_OF) NULL };

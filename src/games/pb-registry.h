/* The games that were built in. Each exports NAME_game, NAME_view and NAME_editor. */

#pragma once

#include "pb-editor.h"
#include "pb-view.h"

/* Ends with NULL. */
extern const PbGame *const pb_games[];

const PbView *pb_game_get_view (const PbGame *game);
const PbEditor *pb_game_get_editor (const PbGame *game);

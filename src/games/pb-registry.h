/* How the built-in games are shown and edited. Each exports NAME_view and NAME_editor. */

#pragma once

#include "pb-editor.h"
#include "pb-games.h"
#include "pb-view.h"

const PbView *pb_game_get_view (const PbGame *game);
const PbEditor *pb_game_get_editor (const PbGame *game);

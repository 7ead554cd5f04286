/* Chooses one of a game's bots, or one for each side if the game has sides. It emits "changed". */

#pragma once

#include "pb-analyzable.h"

#include <gtk/gtk.h>

#define PB_TYPE_BOT_PICKER (pb_bot_picker_get_type ())
G_DECLARE_FINAL_TYPE (PbBotPicker, pb_bot_picker, PB, BOT_PICKER, GtkBox)

/* Call it once, before the rest. It chooses the default bot. */
void pb_bot_picker_set_game (PbBotPicker *self, const PbGame *game);
/* One of the game's bots, or a mixture if the sides have different ones. */
const PbBot *pb_bot_picker_get_bot (PbBotPicker *self);
/* One of the game's bots, for every side. */
void pb_bot_picker_set_bot (PbBotPicker *self, const PbBot *bot);

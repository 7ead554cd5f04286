/* Refuses a board that is larger than its game allows, with PB_ERROR_LIMIT.
 *
 * The limit is the PbParam.max of the game's hidden, owned keys: of a side, or of a list of rows.
 * Any other flaw is left to whoever reads the value.
 */

#pragma once

#include "pb-game.h"

/* For each such key of a level's @data. */
void pb_board_check_data (const PbGame *game, const PbReader *data);
/* For the member @key of @object, which is the number of cells along a side. */
void pb_board_check_key (const PbGame *game, const PbReader *object, const char *key);
/* For the value at @place, from which a side of @n_cells follows. */
void pb_board_check_side (const PbGame *game, const PbReader *place, double n_cells);
/* For a list of all the cells. */
void pb_board_check_layer (const PbGame *game, const PbReader *layer);

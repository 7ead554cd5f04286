/* An editor's palette, with live counts. A click activates "edit.entry" with the entry's index. */

#pragma once

#include "pb-game.h"

#include <adwaita.h>

#define PB_TYPE_PALETTE (pb_palette_get_type ())
G_DECLARE_FINAL_TYPE (PbPalette, pb_palette, PB, PALETTE, AdwBin)

/* Call once. */
void pb_palette_set_game (PbPalette *self, const PbGame *game);
void pb_palette_update_counts (PbPalette *self, gconstpointer body);

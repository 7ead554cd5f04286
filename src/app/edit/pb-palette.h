/* An editor's palette, with live counts. A click activates "edit.entry" with the entry's index, and
 * a change of the entry's amount "edit.amount". */

#pragma once

#include "pb-format-trial.h"
#include "pb-game.h"

#include <adwaita.h>

#define PB_TYPE_PALETTE (pb_palette_get_type ())
G_DECLARE_FINAL_TYPE (PbPalette, pb_palette, PB, PALETTE, AdwBin)

/* Call once. */
void pb_palette_set_game (PbPalette *self, const PbGame *game);
/* Also unfolds the palette when @body comes to use a folded entry, and folds it when that ends. */
void pb_palette_update_counts (PbPalette *self, gconstpointer body);
/* Shows the amount of the entry in hand, and unfolds the palette if that is a folded one. */
void pb_palette_set_entry (PbPalette *self, int entry, int amount);
/* Marks the entries that @trial loses, or with NULL none. */
void pb_palette_mark_losses (PbPalette *self, const PbFormatTrial *trial);

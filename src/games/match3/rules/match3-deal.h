/* Everything that match-3 leaves to chance. The order of draws is part of what a seed means. */

#pragma once

#include "match3-level.h"

/* A tile of random refill. */
static inline Match3Tile
match3_draw_tile (const Match3Level *level, PbRng *rng)
{
  Match3Tile tile = MATCH3_RED;

  if (level->even_chances)
    return level->colors[pb_rng_below (rng, level->n_colors)];

  for (int lot = pb_rng_below (rng, level->total_chance); lot >= level->chances[tile]; tile++)
    lot -= level->chances[tile];
  return tile;
}

/* Fills the random cells of @board, which has the level's layers, with the level's colours so that
 * they make no run, and if it can, so that a swap is legal. Returns FALSE, with the cells filled
 * anyhow, if runs cannot be avoided. */
gboolean match3_deal (Match3Board *board, const Match3Level *level, PbRng *rng);

/* Rearranges the plain, unlocked tiles, with their fuses, so that no run stands and a swap is
 * legal. Returns FALSE, with the board as it was, if a bounded search finds no such order. */
gboolean match3_shuffle (Match3Board *board, Match3Layers *layers, PbRng *rng);

/* Turns a plain, unlocked tile without a fuse beside a vine into one, at @cell. FALSE if there is
 * none. */
gboolean match3_grow_vine (Match3Board *board, Match3Layers *layers, PbRng *rng, PbCell *cell);

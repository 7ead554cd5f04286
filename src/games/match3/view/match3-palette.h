/* What can be painted on a match-3 board, and how the layers of a cell go together. */

#pragma once

#include "match3-level.h"

/* The six colours come first. The window shows seven to a row. */
typedef enum
{
  MATCH3_ENTRY_RANDOM = MATCH3_N_COLORS,
  MATCH3_ENTRY_HOLE,
  MATCH3_ENTRY_CRATE_1,
  MATCH3_ENTRY_CRATE_2,
  MATCH3_ENTRY_CRATE_3,
  MATCH3_ENTRY_VINE,
  MATCH3_ENTRY_ACORN,
  MATCH3_ENTRY_LOCK,
  MATCH3_ENTRY_JELLY_1,
  MATCH3_ENTRY_JELLY_2,
  MATCH3_ENTRY_ROW_CLEARER,
  MATCH3_ENTRY_COLUMN_CLEARER,
  MATCH3_ENTRY_BOMB,
  MATCH3_ENTRY_COLOR_CLEARER,
  MATCH3_N_ENTRIES,
} Match3Entry;

#define MATCH3_NO_ENTRY (-1)

/* From the top down. */
typedef enum
{
  MATCH3_TIER_LOCK,
  MATCH3_TIER_SPECIAL,
  MATCH3_TIER_BOARD, /* a tile, or what stands in its place */
  MATCH3_TIER_JELLY,
  MATCH3_N_TIERS,
} Match3Tier;

/* All that is in one cell. Zeroed, it is a random tile. */
typedef struct
{
  Match3Tile tile;
  Match3Cell cell;
} Match3Stack;

/* By Match3Entry. The value of an entry of MATCH3_TIER_BOARD is its letter in "board". */
extern const PbChoice match3_entries[];

Match3Tier match3_entry_get_tier (int entry);
/* A cell with nothing but @entry. */
Match3Stack match3_entry_to_stack (int entry);

static inline Match3Stack
match3_stack_at (const Match3Board *board, const Match3Layers *layers, PbCell cell)
{
  return (Match3Stack){ match3_board_get (board, cell), match3_layers_get (layers, cell) };
}

/* The entry on @tier, or MATCH3_NO_ENTRY. MATCH3_TIER_BOARD always has one. */
int match3_stack_get (Match3Stack stack, Match3Tier tier);
/* The highest tier that holds more than a random tile, or MATCH3_TIER_BOARD. */
Match3Tier match3_stack_get_top (Match3Stack stack);
/* Keeps what can stay with @entry. An entry that has nothing to lie on changes nothing. */
Match3Stack match3_stack_paint (Match3Stack stack, int entry);
Match3Stack match3_stack_erase (Match3Stack stack, Match3Tier tier);
/* "Red leaf · Lock · Jelly", translated. */
char *match3_stack_describe (Match3Stack stack);

/* @cell is on the board or, from row -1 up, in a queue, which keeps nothing but the tile. */
Match3Stack match3_level_get_stack (const Match3Level *level, PbCell cell);
void match3_level_set_stack (Match3Level *level, PbCell cell, Match3Stack stack);

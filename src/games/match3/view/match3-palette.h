/* What can be painted on a match-3 board and in its queues. */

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

/* By Match3Entry. */
extern const PbChoice match3_entries[];

/* A cell with nothing but @entry. */
PbStack match3_entry_to_stack (int entry);
/* "Red leaf · Lock · Jelly", translated. */
char *match3_stack_describe (PbStack stack);

/* @cell is on the board or, from row -1 up, in a queue, which keeps nothing but a tile. */
PbStack match3_level_get_stack (gconstpointer body, PbCell cell);
void match3_level_set_stack (gpointer body, PbCell cell, PbStack stack);

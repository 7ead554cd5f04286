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
  /* These are folded away, and stand two to a row. */
  MATCH3_ENTRY_STONE,
  MATCH3_ENTRY_EMPTY,
  MATCH3_ENTRY_SPAWNER,
  MATCH3_ENTRY_PORTAL,
  MATCH3_ENTRY_FUSE,
  MATCH3_ENTRY_JELLY_3,
  MATCH3_ENTRY_CRATE_4,
  MATCH3_ENTRY_JELLY_4,
  MATCH3_ENTRY_CRATE_5,
  MATCH3_ENTRY_JELLY_5,
  MATCH3_N_ENTRIES,
} Match3Entry;

/* By Match3Entry. */
extern const PbChoice match3_entries[];

/* A cell with nothing but @entry. */
PbStack match3_entry_to_stack (int entry);
/* "Red leaf · Lock · Jelly", translated. @cell is on the board. */
char *match3_level_describe_cell (const Match3Level *level, PbCell cell);

/* What both ends of a portal are marked with: "A" to "Z", then "AA" and so on. */
typedef struct
{
  char text[3];
} Match3PortalName;

/* @index is into Match3Routes.portals. */
Match3PortalName match3_name_portal (int index);

/* @cell is on the board or, from row -1 up, in a queue, which keeps nothing but a tile. */
PbStack match3_level_get_stack (gconstpointer body, PbCell cell);
void match3_level_set_stack (gpointer body, PbCell cell, PbStack stack);

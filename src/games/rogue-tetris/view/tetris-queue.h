/* Where the scripted pieces lie on the editor's sheet: in slots beside the well, in reading order.
 * There is always a free slot after the last piece. */

#pragma once

#include "tetris-level.h"

#define TETRIS_SLOT_SIDE 2
#define TETRIS_NO_SLOT (-1)

/* The cells of all slots. A long queue has longer rows, so that it stays about square. */
PbArea tetris_queue_get_area (const TetrisLevel *level);
int tetris_queue_count_columns (const TetrisLevel *level);
int tetris_queue_count_slots (const TetrisLevel *level);
PbArea tetris_queue_get_slot (const TetrisLevel *level, int slot);
/* The slot at @cell, or TETRIS_NO_SLOT. */
int tetris_queue_find_slot (const TetrisLevel *level, PbCell cell);
/* TETRIS_NONE for a free slot, and for TETRIS_NO_SLOT. */
TetrisKind tetris_queue_get (const TetrisLevel *level, int slot);

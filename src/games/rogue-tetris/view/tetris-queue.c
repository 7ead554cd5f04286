#include "tetris-queue.h"

#define FIRST_COL (TETRIS_COLS + 1)
#define FIRST_ROW 14
#define MIN_ROWS 3

int
tetris_queue_count_columns (const TetrisLevel *level)
{
  guint length = level->sequence->len;

  if (length < 42)
    return 7;
  if (length < 100)
    return 10;
  if (length < 400)
    return 20;
  return length < 2500 ? 50 : 100;
}

int
tetris_queue_count_slots (const TetrisLevel *level)
{
  int n_columns = tetris_queue_count_columns (level);

  return n_columns * MAX (MIN_ROWS, (int) level->sequence->len / n_columns + 1);
}

PbArea
tetris_queue_get_area (const TetrisLevel *level)
{
  int n_columns = tetris_queue_count_columns (level);

  return (PbArea){ FIRST_COL, FIRST_ROW, n_columns * TETRIS_SLOT_SIDE,
                   tetris_queue_count_slots (level) / n_columns * TETRIS_SLOT_SIDE };
}

PbArea
tetris_queue_get_slot (const TetrisLevel *level, int slot)
{
  int n_columns = tetris_queue_count_columns (level);

  return (PbArea){ FIRST_COL + slot % n_columns * TETRIS_SLOT_SIDE,
                   FIRST_ROW + slot / n_columns * TETRIS_SLOT_SIDE, TETRIS_SLOT_SIDE,
                   TETRIS_SLOT_SIDE };
}

int
tetris_queue_find_slot (const TetrisLevel *level, PbCell cell)
{
  if (!pb_area_contains (tetris_queue_get_area (level), cell))
    return TETRIS_NO_SLOT;
  return (cell.row - FIRST_ROW) / TETRIS_SLOT_SIDE * tetris_queue_count_columns (level)
         + (cell.col - FIRST_COL) / TETRIS_SLOT_SIDE;
}

TetrisKind
tetris_queue_get (const TetrisLevel *level, int slot)
{
  return slot >= 0 && slot < (int) level->sequence->len ? level->sequence->data[slot] : TETRIS_NONE;
}

/* The well, and the pieces that move in it.
 *
 * Rows 0 to 19 are visible, and the hidden ones above them are negative. A row is a word with a bit
 * for each column, walls included, so a piece is tested against four rows in one operation.
 */

#pragma once

#include "pb-geometry.h"

#include <string.h>

#define TETRIS_COLS 10
#define TETRIS_ROWS 20
#define TETRIS_HIDDEN_ROWS 4
/* A piece turns within a square of this side. */
#define TETRIS_BOX 4
#define TETRIS_N_TURNS 4

/* Column c is bit TETRIS_WALL + c of a row. */
#define TETRIS_WALL 3
#define TETRIS_EMPTY_ROW 0xe007
#define TETRIS_FULL_ROW 0xffff

typedef enum
{
  TETRIS_NONE,
  TETRIS_I,
  TETRIS_O,
  TETRIS_T,
  TETRIS_S,
  TETRIS_Z,
  TETRIS_J,
  TETRIS_L,
  TETRIS_RUBBLE, /* only a block of a starting board */
  TETRIS_BOMB,   /* only a piece */
  TETRIS_N_KINDS,
} TetrisKind;

/* By TetrisKind. */
#define TETRIS_BLOCK_LETTERS ".IOTSZJL#"
#define TETRIS_LETTERS TETRIS_BLOCK_LETTERS "B"

typedef struct
{
  TetrisKind kind;
  int turns; /* clockwise, from 0 to 3 */
  PbCell at; /* the top left of its box */
} TetrisPiece;

typedef struct
{
  /* Both from the top hidden row. Under the floor are full rows. */
  guint16 bits[TETRIS_HIDDEN_ROWS + TETRIS_ROWS + TETRIS_BOX];
  guint64 kinds[TETRIS_HIDDEN_ROWS + TETRIS_ROWS]; /* four bits for each column */
} TetrisBoard;

/* By kind and turns: the rows of the box, with bit c for its column c. */
extern const guint16 tetris_shapes[TETRIS_N_KINDS][TETRIS_N_TURNS][TETRIS_BOX];

/* The visible rows, or the hidden ones too. */
#define TETRIS_VISIBLE ((PbArea){ 0, 0, TETRIS_COLS, TETRIS_ROWS })
#define TETRIS_WELL                                                                                \
  ((PbArea){ 0, -TETRIS_HIDDEN_ROWS, TETRIS_COLS, TETRIS_HIDDEN_ROWS + TETRIS_ROWS })

static inline guint16
tetris_board_get_row (const TetrisBoard *board, int row)
{
  return board->bits[TETRIS_HIDDEN_ROWS + row];
}

/* @cell is within TETRIS_WELL. */
static inline TetrisKind
tetris_board_get (const TetrisBoard *board, PbCell cell)
{
  return board->kinds[TETRIS_HIDDEN_ROWS + cell.row] >> 4 * cell.col & 0xf;
}

static inline gboolean
tetris_board_fits (const TetrisBoard *board, TetrisPiece piece)
{
  guint64 shape;
  guint64 rows;

  if (piece.at.col < -TETRIS_WALL || piece.at.col >= TETRIS_COLS
      || piece.at.row < -TETRIS_HIDDEN_ROWS || piece.at.row > TETRIS_ROWS)
    return FALSE;

  memcpy (&shape, tetris_shapes[piece.kind][piece.turns], sizeof shape);
  memcpy (&rows, &board->bits[TETRIS_HIDDEN_ROWS + piece.at.row], sizeof rows);
  return (shape << (TETRIS_WALL + piece.at.col) & rows) == 0;
}

static inline TetrisPiece
tetris_piece_shifted (TetrisPiece piece, int across, int down)
{
  piece.at = pb_cell_add (piece.at, (PbCell){ across, down });
  return piece;
}

/* Where a piece appears: in the hidden rows, just above the visible ones. */
static inline TetrisPiece
tetris_piece_new (TetrisKind kind)
{
  return (TetrisPiece){ kind, 0, { 3, -2 } };
}

/* Returns how many cells it has: four, or one for a bomb. They are in reading order. */
int tetris_piece_get_cells (TetrisPiece piece, PbCell cells[TETRIS_BOX]);
/* The kind of a letter in either case; TETRIS_N_KINDS if it is none. */
TetrisKind tetris_kind_parse (char letter);
/* Exchanges S with Z, and J with L. */
TetrisKind tetris_kind_mirror (TetrisKind kind);

void tetris_board_clear (TetrisBoard *board);
/* Does nothing outside TETRIS_WELL. */
void tetris_board_set (TetrisBoard *board, PbCell cell, TetrisKind kind);
/* The rows above it come down. */
void tetris_board_remove_row (TetrisBoard *board, int row);
/* The highest row with a block, or TETRIS_ROWS. */
int tetris_board_get_top (const TetrisBoard *board);

/* Turns @piece clockwise with the wall kicks of the Super Rotation System, if any of them fits. */
gboolean tetris_board_rotate (const TetrisBoard *board, TetrisPiece *piece);
/* @piece where it would land. */
TetrisPiece tetris_board_drop (const TetrisBoard *board, TetrisPiece piece);

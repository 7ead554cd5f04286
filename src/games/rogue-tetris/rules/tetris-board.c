#include "tetris-board.h"

#define N_KICKS 5

/* The lowest bit is the left column, so these read mirrored. */
const guint16 tetris_shapes[TETRIS_N_KINDS][TETRIS_N_TURNS][TETRIS_BOX] = {
  [TETRIS_I] = { { 0, 15 }, { 4, 4, 4, 4 }, { 0, 0, 15 }, { 2, 2, 2, 2 } },
  [TETRIS_O] = { { 6, 6 }, { 6, 6 }, { 6, 6 }, { 6, 6 } },
  [TETRIS_T] = { { 2, 7 }, { 2, 6, 2 }, { 0, 7, 2 }, { 2, 3, 2 } },
  [TETRIS_S] = { { 6, 3 }, { 2, 6, 4 }, { 0, 6, 3 }, { 1, 3, 2 } },
  [TETRIS_Z] = { { 3, 6 }, { 4, 6, 2 }, { 0, 3, 6 }, { 2, 3, 1 } },
  [TETRIS_J] = { { 1, 7 }, { 6, 2, 2 }, { 0, 7, 4 }, { 2, 2, 3 } },
  [TETRIS_L] = { { 4, 7 }, { 2, 2, 6 }, { 0, 7, 1 }, { 3, 2, 2 } },
  [TETRIS_BOMB] = { { 0, 2 }, { 0, 2 }, { 0, 2 }, { 0, 2 } },
};

/* By the turns before the rotation, as columns to the right and rows down. */
static const PbCell kicks[TETRIS_N_TURNS][N_KICKS] = {
  { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } },
  { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } },
  { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
  { { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } },
};

static const PbCell long_kicks[TETRIS_N_TURNS][N_KICKS] = {
  { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, 1 }, { 1, -2 } },
  { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, -2 }, { 2, 1 } },
  { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, -1 }, { -1, 2 } },
  { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, 2 }, { -2, -1 } },
};

int
tetris_piece_get_cells (TetrisPiece piece, PbCell cells[TETRIS_BOX])
{
  int n_cells = 0;

  for (int row = 0; row < TETRIS_BOX; row++)
    for (guint bits = tetris_shapes[piece.kind][piece.turns][row]; bits != 0; bits &= bits - 1)
      cells[n_cells++] = pb_cell_add (piece.at, (PbCell){ __builtin_ctz (bits), row });
  return n_cells;
}

TetrisKind
tetris_kind_parse (char letter)
{
  TetrisKind kind = TETRIS_NONE;

  while (kind < TETRIS_N_KINDS && TETRIS_LETTERS[kind] != g_ascii_toupper (letter))
    kind++;
  return kind;
}

TetrisKind
tetris_kind_mirror (TetrisKind kind)
{
  return tetris_kind_parse (".IOTZSLJ#B"[kind]);
}

void
tetris_board_clear (TetrisBoard *board)
{
  memset (board->kinds, 0, sizeof board->kinds);
  for (guint i = 0; i < G_N_ELEMENTS (board->bits); i++)
    board->bits[i] = i < G_N_ELEMENTS (board->kinds) ? TETRIS_EMPTY_ROW : TETRIS_FULL_ROW;
}

void
tetris_board_set (TetrisBoard *board, PbCell cell, TetrisKind kind)
{
  int index = TETRIS_HIDDEN_ROWS + cell.row;

  if (!pb_area_contains (TETRIS_WELL, cell))
    return;

  board->kinds[index] &= ~((guint64) 0xf << 4 * cell.col);
  board->kinds[index] |= (guint64) kind << 4 * cell.col;
  board->bits[index] &= ~(1U << (TETRIS_WALL + cell.col));
  board->bits[index] |= (guint) (kind != TETRIS_NONE) << (TETRIS_WALL + cell.col);
}

void
tetris_board_remove_row (TetrisBoard *board, int row)
{
  gsize n_above = TETRIS_HIDDEN_ROWS + row;

  memmove (board->bits + 1, board->bits, n_above * sizeof *board->bits);
  memmove (board->kinds + 1, board->kinds, n_above * sizeof *board->kinds);
  board->bits[0] = TETRIS_EMPTY_ROW;
  board->kinds[0] = 0;
}

int
tetris_board_get_top (const TetrisBoard *board)
{
  int row = -TETRIS_HIDDEN_ROWS;

  while (tetris_board_get_row (board, row) == TETRIS_EMPTY_ROW)
    row++;
  return row;
}

gboolean
tetris_board_rotate (const TetrisBoard *board, TetrisPiece *piece)
{
  const PbCell *shifts = piece->kind == TETRIS_I ? long_kicks[piece->turns] : kicks[piece->turns];

  for (int i = 0; i < N_KICKS; i++)
    {
      TetrisPiece turned = { piece->kind, (piece->turns + 1) % TETRIS_N_TURNS,
                             pb_cell_add (piece->at, shifts[i]) };

      if (tetris_board_fits (board, turned))
        {
          *piece = turned;
          return TRUE;
        }
    }
  return FALSE;
}

TetrisPiece
tetris_board_drop (const TetrisBoard *board, TetrisPiece piece)
{
  while (tetris_board_fits (board, tetris_piece_shifted (piece, 0, 1)))
    piece.at.row++;
  return piece;
}

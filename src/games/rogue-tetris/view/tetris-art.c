#include "tetris-art.h"

#include "pb-layer.h"

#define BLOCK_GAP 0.035
#define BLOCK_RADIUS 0.14

PbColor
tetris_get_kind_color (TetrisKind kind)
{
  static const PbColor colors[TETRIS_N_KINDS] = {
    [TETRIS_I] = 0x2cc0dd, [TETRIS_O] = 0xf5c528,      [TETRIS_T] = 0xab5fdc,
    [TETRIS_S] = 0x4cc35c, [TETRIS_Z] = 0xea4b55,      [TETRIS_J] = 0x4479e8,
    [TETRIS_L] = 0xf58a2b, [TETRIS_RUBBLE] = 0x8d9099, [TETRIS_BOMB] = 0xff6a2b,
  };

  return colors[kind];
}

static void
path_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
path_mark (cairo_t *cr, TetrisKind kind)
{
  const double reach = 0.15;

  switch (kind)
    {
    case TETRIS_I:
      path_line (cr, -reach, 0, reach, 0);
      break;
    case TETRIS_O:
      pb_path_circle (cr, (PbPoint){ 0, 0 }, reach);
      break;
    case TETRIS_T:
      path_line (cr, -reach, -reach, reach, -reach);
      path_line (cr, 0, -reach, 0, reach);
      break;
    case TETRIS_S:
      path_line (cr, -reach, reach, reach, -reach);
      break;
    case TETRIS_Z:
      path_line (cr, -reach, -reach, reach, reach);
      break;
    case TETRIS_J:
    case TETRIS_L:
      path_line (cr, -reach, reach, reach, reach);
      cairo_move_to (cr, kind == TETRIS_J ? reach : -reach, reach);
      cairo_rel_line_to (cr, 0, -2 * reach);
      break;
    default:
      path_line (cr, -0.2, -0.14, 0.02, -0.02);
      cairo_line_to (cr, -0.04, 0.2);
      path_line (cr, 0.02, -0.02, 0.2, -0.1);
      break;
    }
}

static void
draw_bomb (cairo_t *cr, double alpha)
{
  PbColor spark = tetris_get_kind_color (TETRIS_BOMB);

  path_line (cr, 0.1, -0.1, 0.32, -0.34);
  pb_stroke (cr, 0xb08a56, alpha, 0.1);
  pb_path_circle (cr, (PbPoint){ -0.04, 0.07 }, 0.37);
  pb_fill_preserve (cr, 0x24262d, alpha);
  pb_stroke (cr, spark, alpha, 0.07);
  pb_path_circle (cr, (PbPoint){ -0.16, -0.05 }, 0.08);
  pb_fill (cr, PB_WHITE, 0.7 * alpha);
  pb_path_circle (cr, (PbPoint){ 0.34, -0.35 }, 0.13);
  pb_fill (cr, spark, alpha);
  pb_path_circle (cr, (PbPoint){ 0.34, -0.35 }, 0.07);
  pb_fill (cr, 0xffe27a, alpha);
}

static void
draw_brick (cairo_t *cr, TetrisKind kind, double alpha)
{
  PbColor color = tetris_get_kind_color (kind);
  PbColor shade = pb_color_mix (color, PB_BLACK, 0.28);
  double edge = BLOCK_GAP - 0.5;
  double side = 1 - 2 * BLOCK_GAP;

  pb_path_rounded (cr, (PbRect){ edge, edge, side, side }, BLOCK_RADIUS);
  pb_fill (cr, shade, alpha);
  pb_path_rounded (cr, (PbRect){ edge + 0.03, edge + 0.02, side - 0.06, side - 0.11 },
                   BLOCK_RADIUS - 0.02);
  pb_fill (cr, color, alpha);
  path_line (cr, -0.3, -0.36, 0.3, -0.36);
  pb_stroke (cr, PB_WHITE, 0.4 * alpha, 0.06);
  path_mark (cr, kind);
  pb_stroke (cr, shade, 0.85 * alpha, 0.08);
}

void
tetris_draw_block (cairo_t *cr, TetrisKind kind, PbPoint corner, double alpha)
{
  if (kind == TETRIS_NONE)
    return;

  cairo_save (cr);
  cairo_translate (cr, corner.x + 0.5, corner.y + 0.5);
  if (kind == TETRIS_BOMB)
    draw_bomb (cr, alpha);
  else
    draw_brick (cr, kind, alpha);
  cairo_restore (cr);
}

void
tetris_draw_piece (cairo_t *cr, TetrisKind kind, PbPoint centre, double size)
{
  PbCell cells[TETRIS_BOX];
  int n_cells = tetris_piece_get_cells ((TetrisPiece){ .kind = kind }, cells);
  int left = TETRIS_BOX;
  int right = 0;

  if (n_cells == 0)
    return;

  for (int i = 0; i < n_cells; i++)
    {
      left = MIN (left, cells[i].col);
      right = MAX (right, cells[i].col + 1);
    }

  pb_save_at (cr, centre, size);
  cairo_translate (cr, (left + right) / -2.0, (cells[0].row + cells[n_cells - 1].row + 1) / -2.0);
  for (int i = 0; i < n_cells; i++)
    tetris_draw_block (cr, kind, (PbPoint){ cells[i].col, cells[i].row }, 1);
  cairo_restore (cr);
}

void
tetris_draw_well (cairo_t *cr, const PbTheme *theme, const TetrisBoard *board)
{
  pb_draw_board (cr, theme, TETRIS_VISIBLE);
  for (int col = 1; col < TETRIS_COLS; col += 2)
    cairo_rectangle (cr, col, 0, 1, TETRIS_ROWS);
  pb_fill (cr, theme->board_alt, 0.7);
  for (int row = 1; row < TETRIS_ROWS; row++)
    cairo_rectangle (cr, 0, row - 0.015, TETRIS_COLS, 0.03);
  pb_fill (cr, theme->grid, 0.4);

  PB_FOR_EACH_CELL (cell, TETRIS_VISIBLE)
    tetris_draw_block (cr, tetris_board_get (board, cell), (PbPoint){ cell.col, cell.row }, 1);
}

static void
draw_empty_well (cairo_t *cr, gconstpointer dark)
{
  TetrisBoard board;

  tetris_board_clear (&board);
  tetris_draw_well (cr, pb_theme_get (*(const gboolean *) dark), &board);
}

/* The key is one of TetrisBoard.kinds, so a row that comes down keeps its pixels. */
static void
draw_row (cairo_t *cr, gconstpointer kinds)
{
  TetrisBoard board = { .kinds[TETRIS_HIDDEN_ROWS] = *(const guint64 *) kinds };

  for (int col = 0; col < TETRIS_COLS; col++)
    tetris_draw_block (cr, tetris_board_get (&board, (PbCell){ col, 0 }), (PbPoint){ col, 0 }, 1);
}

void
tetris_draw_kept_well (cairo_t *cr, const PbTheme *theme)
{
  pb_layer_draw (cr, (PbPoint){ 0, 0 }, pb_area_rect (TETRIS_VISIBLE, 0.25), draw_empty_well,
                 &theme->dark, sizeof theme->dark);
}

void
tetris_draw_kept_blocks (cairo_t *cr, const TetrisBoard *board)
{
  for (int row = tetris_board_get_top (board); row < TETRIS_ROWS; row++)
    pb_layer_draw (cr, (PbPoint){ 0, row }, (PbRect){ 0, -0.1, TETRIS_COLS, 1.2 }, draw_row,
                   &board->kinds[TETRIS_HIDDEN_ROWS + row], sizeof *board->kinds);
}

/* The well in play. What seldom changes is drawn as layers, here and in the panels and cards. */

#include "tetris-play.h"

#include "tetris-art.h"

/* A stack that reaches above this row is in danger. */
#define DANGER_ROW 4

static void
draw_stack (cairo_t *cr, const PbTheme *theme, const TetrisBoard *board)
{
  int top = tetris_board_get_top (board);

  tetris_draw_kept_well (cr, theme);
  if (top < DANGER_ROW)
    {
      cairo_rectangle (cr, 0, -0.1, TETRIS_COLS, 0.14);
      pb_fill (cr, theme->error, 0.9);
      cairo_rectangle (cr, 0, 0, TETRIS_COLS, DANGER_ROW);
      pb_fill (cr, theme->error, 0.08);
    }

  tetris_draw_kept_blocks (cr, board);
}

/* A bomb's ghost is all that it will blast. */
static void
draw_ghost (cairo_t *cr, const PbTheme *theme, TetrisPiece landed)
{
  PbColor color = tetris_get_kind_color (landed.kind);
  int reach = landed.kind == TETRIS_BOMB ? 1 : 0;
  PbCell cells[TETRIS_BOX];
  int n_cells = tetris_piece_get_cells (landed, cells);

  for (int i = 0; i < n_cells; i++)
    {
      PbCell from = pb_area_clamp (TETRIS_WELL, pb_cell_add (cells[i], (PbCell){ -reach, -reach }));
      PbCell to = pb_area_clamp (TETRIS_WELL, pb_cell_add (cells[i], (PbCell){ reach, reach }));

      pb_path_rounded (cr, pb_area_rect (pb_area_between (from, to), -0.09), 0.12);
    }
  pb_fill_preserve (cr, color, 0.18);
  pb_stroke (cr, pb_color_mix (color, theme->ink, 0.15), 0.85, 0.08);
}

static void
draw_falling (cairo_t *cr, TetrisPiece piece)
{
  PbCell cells[TETRIS_BOX];
  int n_cells = tetris_piece_get_cells (piece, cells);

  for (int i = 0; i < n_cells; i++)
    tetris_draw_block (cr, piece.kind, (PbPoint){ cells[i].col, cells[i].row }, 1);
}

void
tetris_play_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const TetrisState *state = (const TetrisState *) moment->state;

  tetris_panels_draw (cr, scene, state);
  draw_stack (cr, scene->theme, &state->board);
  if (state->piece.kind != TETRIS_NONE && state->base.status == PB_STATUS_PLAYING
      && !tetris_is_choosing (state))
    {
      draw_ghost (cr, scene->theme, tetris_board_drop (&state->board, state->piece));
      draw_falling (cr, state->piece);
    }

  tetris_effects_draw (cr, scene, moment);
  if (tetris_is_choosing (state))
    tetris_cards_draw (cr, scene, state);
}

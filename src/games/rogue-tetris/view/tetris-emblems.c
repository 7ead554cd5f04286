/* The upgrades' emblems: a white line drawing on a tile in the category's colour. */

#include "tetris-art.h"

/* Each is drawn on a grid from -5 to 5: "M x y" moves, "L x y" draws a line, and "O x y r" a
 * circle. */
#define GRID_STEP 0.06

static const char *const drawings[TETRIS_N_UPGRADES] = {
  [TETRIS_SCORE_MULTIPLIER] = "M -3.5 -3.5 L 3.5 3.5 M 3.5 -3.5 L -3.5 3.5",
  [TETRIS_COMBO_BONUS] = "O -2 2 2.8 O 2 -2 2.8",
  [TETRIS_TETRIS_BONUS] = "M -4.5 -4.2 L 4.5 -4.2 M -4.5 -1.4 L 4.5 -1.4 "
                          "M -4.5 1.4 L 4.5 1.4 M -4.5 4.2 L 4.5 4.2",
  [TETRIS_SLOW_FALL] = "M -3.5 -4.5 L 3.5 -4.5 L -3.5 4.5 L 3.5 4.5 L -3.5 -4.5",
  [TETRIS_EXTRA_PREVIEW] =
    "M -5.5 0 L -2 -3.3 L 2 -3.3 L 5.5 0 L 2 3.3 L -2 3.3 L -5.5 0 O 0 0 0.7",
  [TETRIS_HOLD] = "M -4.5 0 L -4.5 4.5 L 4.5 4.5 L 4.5 0 M 0 -5 L 0 1.5 M -2 -0.8 L 0 1.5 L 2 -0.8",
  [TETRIS_SWEEPER] = "M 0 -5 L 0 0 M -4.5 4.5 L -3 0 L 3 0 L 4.5 4.5 M -1.5 4.5 L -1.2 2.4 "
                     "M 1.5 4.5 L 1.2 2.4",
  [TETRIS_BOMBS] = "O -1 1.3 3.4 O -1 1.3 2 O -1 1.3 0.7 M 1.4 -1.4 L 3 -3.4 O 4 -4.2 0.5",
  [TETRIS_EXP_BOOST] = "M -4 -0.5 L 0 -4.5 L 4 -0.5 M -4 4.2 L 0 0.2 L 4 4.2",
  [TETRIS_LAST_STAND] = "M 0 -5 L 4.2 -3.5 L 3.7 1.8 L 0 5 L -3.7 1.8 L -4.2 -3.5 L 0 -5 L 0 5",
  [TETRIS_DECOMPRESS] = "M -4.5 4.5 L 4.5 4.5 M 0 1.5 L 0 -5 M -3 -2 L 0 -5 L 3 -2",
  [TETRIS_STABILIZE] = "M -4.5 -4.5 L 4.5 -4.5 L 4.5 4.5 L -4.5 4.5 L -4.5 -4.5 M -1.8 0 L 1.8 0 "
                       "M 0 -1.8 L 0 1.8",
  [TETRIS_MORE_CHOICES] = "M -5 -2 L 1.5 -2 L 1.5 5 L -5 5 L -5 -2 M -1.5 -5 L 4.7 -5 L 4.7 2",
  [TETRIS_GAMBLER] = "M -4.8 -4.8 L 4.8 -4.8 L 4.8 4.8 L -4.8 4.8 L -4.8 -4.8 O -2 -2 0.2 "
                     "O 0 0 0.2 O 2 2 0.2",
  [TETRIS_RESHAPE] = "M -5 -3.5 L 1.7 -3.5 L 1.7 0 L 5 0 L 5 3.5 L -1.7 3.5 L -1.7 0 L -5 0 "
                     "L -5 -3.5",
};

PbColor
tetris_get_upgrade_color (TetrisUpgrade upgrade)
{
  static const PbColor colors[] = { 0xc27c0a, 0x2b74d6, 0xd9483b, 0x249258, 0x914fcb };

  return colors[upgrade / TETRIS_UPGRADES_PER_CATEGORY];
}

static void
path_drawing (cairo_t *cr, const char *drawing)
{
  while (*drawing != '\0')
    {
      char *rest;
      PbPoint point;

      point.x = GRID_STEP * g_ascii_strtod (drawing + 1, &rest);
      point.y = GRID_STEP * g_ascii_strtod (rest, &rest);
      if (*drawing == 'M')
        cairo_move_to (cr, point.x, point.y);
      else if (*drawing == 'L')
        cairo_line_to (cr, point.x, point.y);
      else
        pb_path_circle (cr, point, GRID_STEP * g_ascii_strtod (rest, &rest));
      drawing = rest + (*rest == ' ');
    }
}

void
tetris_draw_emblem (cairo_t *cr, TetrisUpgrade upgrade)
{
  pb_path_rounded (cr, (PbRect){ -0.48, -0.48, 0.96, 0.96 }, 0.24);
  pb_fill (cr, tetris_get_upgrade_color (upgrade), 1);
  path_drawing (cr, drawings[upgrade]);
  pb_stroke (cr, PB_WHITE, 1, 0.09);
}

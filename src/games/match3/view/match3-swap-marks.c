#include "match3-swap-marks.h"

#include "match3-level.h"

/* Marks grow on a small board until they are this wide, or would touch each other. */
#define READABLE_PX 22.0
#define MIN_WIDTH 0.46
#define MAX_WIDTH 0.64

/* The same in both themes, so that the symbols on them keep their contrast. */
#define WIN_COLOR 0x1b8553
#define LOSS_COLOR 0xc01c28
#define UNKNOWN_COLOR 0xf6c12d
#define DARK_INK 0x241f31

static PbPoint
get_middle (Match3Swap swap)
{
  return pb_point_mix (pb_cell_centre (swap.a), pb_cell_centre (swap.b), 0.5);
}

static void
draw_arrows (cairo_t *cr, const PbTheme *theme, Match3Swap swap)
{
  pb_save_at (cr, get_middle (swap), 1);
  cairo_rotate (cr, swap.a.col == swap.b.col ? G_PI_2 : 0);
  pb_path_rounded (cr, (PbRect){ -0.18, -0.105, 0.36, 0.21 }, 0.105);
  pb_fill (cr, theme->accent, 1);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0.06 * side, -0.05);
      cairo_line_to (cr, 0.115 * side, 0);
      cairo_line_to (cr, 0.06 * side, 0.05);
      cairo_move_to (cr, 0.115 * side, 0);
      cairo_line_to (cr, 0, 0);
    }
  pb_stroke (cr, theme->board, 1, 0.028);
  cairo_restore (cr);
}

static void
draw_spark (cairo_t *cr, const PbTheme *theme, Match3Swap swap)
{
  pb_save_at (cr, get_middle (swap), 1);
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.15);
  pb_fill (cr, theme->accent, 1);
  pb_path_star (cr, (PbPoint){ 0, 0 }, 4, 0.125, 0.04);
  pb_fill (cr, theme->board, 1);
  cairo_restore (cr);
}

/* The signs below are about one unit wide around the origin. */

static void
fill_sign (cairo_t *cr, const PbTheme *theme, PbColor color)
{
  pb_set_color (cr, theme->board, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.16);
  cairo_stroke_preserve (cr);
  pb_fill (cr, color, 1);
}

static void
draw_win (cairo_t *cr, const PbTheme *theme)
{
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.5);
  fill_sign (cr, theme, WIN_COLOR);
  cairo_move_to (cr, -0.23, 0.02);
  cairo_line_to (cr, -0.06, 0.19);
  cairo_line_to (cr, 0.24, -0.17);
  pb_stroke (cr, PB_WHITE, 1, 0.14);
}

static void
draw_loss (cairo_t *cr, const PbTheme *theme)
{
  pb_path_rounded (cr, (PbRect){ -0.37, -0.37, 0.74, 0.74 }, 0.1);
  fill_sign (cr, theme, LOSS_COLOR);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, -0.16, -0.16 * side);
      cairo_line_to (cr, 0.16, 0.16 * side);
    }
  pb_stroke (cr, PB_WHITE, 1, 0.12);
}

static void
draw_unknown (cairo_t *cr, const PbTheme *theme)
{
  for (int i = 0; i < 4; i++)
    cairo_line_to (cr, 0.55 * pb_directions[i].col, 0.55 * pb_directions[i].row);
  cairo_close_path (cr);
  fill_sign (cr, theme, UNKNOWN_COLOR);
  cairo_arc (cr, 0, -0.12, 0.13, G_PI, 2.5 * G_PI);
  cairo_line_to (cr, 0, 0.07);
  cairo_move_to (cr, 0, 0.25);
  cairo_close_path (cr);
  pb_stroke (cr, DARK_INK, 1, 0.1);
}

static void
draw_outcome (cairo_t *cr, const PbScene *scene, Match3Swap swap, const char *outcome)
{
  double width = CLAMP (READABLE_PX / scene->cell_px, MIN_WIDTH, MAX_WIDTH);

  pb_save_at (cr, get_middle (swap), width);
  cairo_new_path (cr);
  if (g_str_equal (outcome, "win"))
    draw_win (cr, scene->theme);
  else if (g_str_equal (outcome, "loss"))
    draw_loss (cr, scene->theme);
  else
    draw_unknown (cr, scene->theme);
  cairo_restore (cr);
}

static gboolean
names_cell (JsonNode *name, PbCell cell)
{
  PbCell named;

  return pb_json_text (name) != NULL && pb_cell_parse (pb_json_text (name), &named)
         && pb_cell_equal (named, cell);
}

static const char *
find_outcome (JsonNode *first_moves, Match3Swap swap)
{
  for (guint i = 0; i < pb_json_length (first_moves); i++)
    {
      JsonNode *move = pb_json_at (first_moves, i);

      if (names_cell (pb_json_get (move, "a"), swap.a)
          && names_cell (pb_json_get (move, "b"), swap.b))
        return pb_json_text (pb_json_get (move, "outcome"));
    }
  return NULL;
}

void
match3_draw_swap_marks (cairo_t *cr, const PbScene *scene)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  const Match3Board *board = &level->board;
  /* With random cells, the solver has played a board that is not the one on show. */
  JsonNode *first_moves = match3_has_random_cells (level)
                            ? NULL
                            : pb_json_get (scene->solved, "firstMoves");
  Match3Swaps swaps;
  int n_swaps = match3_level_find_swaps (level, board, &level->layers, &swaps);

  for (int i = 0; i < n_swaps; i++)
    {
      Match3Swap swap = match3_swaps_get (&swaps, board, i);
      const char *outcome = find_outcome (first_moves, swap);

      if (outcome != NULL)
        draw_outcome (cr, scene, swap, outcome);
      else if (match3_layers_combine (&level->layers, board, swap))
        draw_spark (cr, scene->theme, swap);
      else
        draw_arrows (cr, scene->theme, swap);
    }
}

/* The parts of a generated board that decide where its tiles go. */

#include "match3-canvas.h"

/* How far below a blocker a cell still counts as remote. */
#define SHADOW_ROWS 2

static Match3Square *
get_square (Match3Canvas *canvas, PbCell cell)
{
  return &canvas->squares[cell.col][cell.row];
}

/* Whether tiles can be at @cell, which may lie outside the board, at once or later. */
static gboolean
is_open (Match3Canvas *canvas, PbCell cell)
{
  return pb_area_contains (match3_canvas_area (canvas), cell)
         && get_square (canvas, cell)->content.thing != MATCH3_HOLE
         && get_square (canvas, cell)->content.thing != MATCH3_STONE;
}

/* Moves @cell by @step rows at a time until it is open. Returns FALSE if it leaves the board. */
static gboolean
find_open (Match3Canvas *canvas, PbCell *cell, int step)
{
  for (; cell->row >= 0 && cell->row < canvas->rows; cell->row += step)
    if (is_open (canvas, *cell))
      return TRUE;
  return FALSE;
}

static void
cut_out (Match3Canvas *canvas, PbCell cell)
{
  *get_square (canvas, cell) = (Match3Square){ .content.thing = MATCH3_HOLE };
}

/* On a narrow board a shape can have a tip that no run could ever include. */
static void
cut_tips (Match3Canvas *canvas)
{
  Match3Board filled = { .cols = canvas->cols, .rows = canvas->rows };
  Match3Marks runs;

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    if (is_open (canvas, cell))
      match3_board_set (&filled, cell, MATCH3_RED);

  match3_board_find_runs (&filled, &runs);
  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    if (is_open (canvas, cell) && !match3_marks_has (&runs, &filled, cell))
      cut_out (canvas, cell);
}

/* Puts @thing on @cell, if that is open, and makes the @n_rows below it remote. */
static void
block (Match3Canvas *canvas, PbCell cell, Match3Thing thing, int n_rows)
{
  if (!is_open (canvas, cell))
    return;

  *get_square (canvas, cell) = (Match3Square){ .content.thing = thing };
  for (int row = cell.row + 1; row <= cell.row + n_rows && row < canvas->rows; row++)
    canvas->squares[cell.col][row].is_remote = TRUE;
}

typedef enum
{
  LEDGE_MIDDLE,
  LEDGE_SIDES,
  LEDGE_ROOF,
  LEDGE_STEPS,
  N_LEDGES,
} Ledge;

/* The ledge is in row @top, or begins there. */
static gboolean
is_ledge (Ledge ledge, Match3Place at, int top, int cols)
{
  int reach = (cols - 1) / 4;

  switch (ledge)
    {
    case LEDGE_SIDES:
      return at.top == top && at.side > 0 && at.across > (cols - 7) / 4;
    case LEDGE_ROOF:
      return at.top == top - 1 + at.across && at.across <= reach + 1 && at.side > 0;
    case LEDGE_STEPS:
      return at.side > 0 && at.top == (at.across < reach ? top + 1 : top - 1);
    case LEDGE_MIDDLE:
    default:
      return at.top == top && at.side > (cols - 4) / 4;
    }
}

static void
build_ledges (Match3Canvas *canvas, Match3Thing crate)
{
  Ledge ledge = pb_rng_below (canvas->rng, N_LEDGES);
  int top = pb_rng_between (canvas->rng, canvas->rows / 2 - 1, canvas->rows / 2);

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    if (is_ledge (ledge, match3_canvas_locate (canvas, cell.col, cell.row), top, canvas->cols))
      block (canvas, cell, crate, SHADOW_ROWS);
}

typedef enum
{
  STONES_POSTS,
  STONES_FENCE,
  STONES_ARROW,
  STONES_PAIRS,
  N_STONE_PATTERNS,
} StonePattern;

/* No three lie side by side, so a tile can slide under each. */
static gboolean
is_stone (StonePattern pattern, Match3Place at, int top, int cols)
{
  int reach = (cols + 1) / 4;

  switch (pattern)
    {
    case STONES_FENCE:
      return at.top == top && at.across % 2 == 1;
    case STONES_ARROW:
      return at.across % 2 == 0 && at.side > 0 && at.top == top + 1 - at.across / 2;
    case STONES_PAIRS:
      return at.top == top && (at.across == reach || at.across == reach - 1);
    case STONES_POSTS:
    default:
      return at.across == reach && (at.top == top - 1 || at.top == top + 2) && at.bottom > 0;
    }
}

static void
build_stones (Match3Canvas *canvas)
{
  StonePattern pattern = pb_rng_below (canvas->rng, N_STONE_PATTERNS);
  int top = pb_rng_between (canvas->rng, canvas->rows / 2 - 1, canvas->rows / 2);

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    if (is_stone (pattern, match3_canvas_locate (canvas, cell.col, cell.row), top, canvas->cols))
      block (canvas, cell, MATCH3_STONE, SHADOW_ROWS);
}

/* A line of crates from side to side, straight or bent, with nothing below it. */
static void
build_dam (Match3Canvas *canvas)
{
  int slope = pb_rng_between (canvas->rng, -1, 1);
  Match3Thing crate = pb_rng_between (canvas->rng, MATCH3_CRATE_1, MATCH3_CRATE_2);

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    {
      Match3Place at = match3_canvas_locate (canvas, cell.col, cell.row);
      int dam_row = canvas->rows / 2 + (slope != 0 && (at.across <= at.side) == (slope > 0));

      if (cell.row == dam_row)
        block (canvas, cell, crate, canvas->rows);
      else if (cell.row > dam_row)
        get_square (canvas, cell)->starts_empty = is_open (canvas, cell);
    }
}

/* Spawners head some of the columns. What no tile can slide to from there is cut away. */
static void
build_spawners (Match3Canvas *canvas)
{
  int spacing = pb_rng_between (canvas->rng, 2, 4);
  int first = pb_rng_below (canvas->rng, MIN (spacing, 3));
  gboolean is_fed[MATCH3_MAX_SIDE] = { FALSE };
  gboolean is_direct[MATCH3_MAX_SIDE] = { FALSE };

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    {
      Match3Square *square = get_square (canvas, cell);

      if (!is_open (canvas, cell))
        continue;

      if (!is_fed[cell.col])
        {
          square->is_spawner = match3_canvas_locate (canvas, cell.col, cell.row).across % spacing
                               == first;
          is_direct[cell.col] = square->is_spawner;
          is_fed[cell.col] = square->is_spawner
                             || is_open (canvas, (PbCell){ cell.col - 1, cell.row - 1 })
                             || is_open (canvas, (PbCell){ cell.col + 1, cell.row - 1 });
        }
      square->is_remote = !is_direct[cell.col];
      if (!is_fed[cell.col])
        cut_out (canvas, cell);
    }
}

/* From the first open cell from @from upwards to the first from @to downwards. */
static void
add_portal (Match3Canvas *canvas, PbCell from, PbCell to, int *n_portals)
{
  if (!find_open (canvas, &from, -1) || !find_open (canvas, &to, 1))
    return;

  ++*n_portals;
  get_square (canvas, from)->portal_from = *n_portals;
  get_square (canvas, to)->portal_to = *n_portals;
  for (; to.row < canvas->rows; to.row++)
    get_square (canvas, to)->is_remote = TRUE;
}

/* Two rooms, one above the other, and each column goes on in its mirror image. */
static void
build_storeys (Match3Canvas *canvas)
{
  int wall = (canvas->rows - 1) / 2;
  int n_portals = 0;

  for (int col = 0; col < canvas->cols; col++)
    block (canvas, (PbCell){ col, wall }, MATCH3_STONE, 0);
  cut_tips (canvas);
  for (int col = 0; col < canvas->cols; col++)
    add_portal (canvas, (PbCell){ col, wall }, (PbCell){ canvas->cols - 1 - col, wall },
                &n_portals);
}

/* Two rooms side by side, and the feet of the left one lead to the heads of the right one. */
static void
build_wings (Match3Canvas *canvas)
{
  int width = (canvas->cols - 1) / 2;
  int n_portals = 0;

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    if (cell.col >= width && cell.col < canvas->cols - width)
      cut_out (canvas, cell);
  cut_tips (canvas);
  for (int col = 0; col < width; col++)
    add_portal (canvas, (PbCell){ col, canvas->rows - 1 },
                (PbCell){ canvas->cols - width + col, 0 }, &n_portals);
}

void
match3_canvas_build (Match3Canvas *canvas, Match3Structure structure)
{
  cut_tips (canvas);
  switch (structure)
    {
    case MATCH3_STRUCTURE_LEDGES:
      build_ledges (canvas, MATCH3_CRATE_2);
      break;
    case MATCH3_STRUCTURE_STRONG_LEDGES:
      build_ledges (canvas, MATCH3_CRATE_3);
      break;
    case MATCH3_STRUCTURE_STONES:
      build_stones (canvas);
      cut_tips (canvas);
      break;
    case MATCH3_STRUCTURE_DAM:
      build_dam (canvas);
      break;
    case MATCH3_STRUCTURE_SPAWNERS:
      build_spawners (canvas);
      break;
    case MATCH3_STRUCTURE_ROOMS:
      if (pb_rng_below (canvas->rng, 2) == 0)
        build_storeys (canvas);
      else
        build_wings (canvas);
      break;
    case MATCH3_STRUCTURE_NONE:
    default:
      break;
    }
}

#include "match3-motif.h"

/* Greater than any distance on a board. */
#define FAR (2 * MATCH3_MAX_SIDE)
#define NO_ROOM G_MAXINT

/* Orders in which cells are filled. */
typedef enum
{
  PATTERN_DIAMOND,
  PATTERN_SQUARE,
  PATTERN_FLOOR,
  PATTERN_BAND,
  PATTERN_SALTIRE,
  PATTERN_PLUS,
  PATTERN_WREATH,
  PATTERN_PILLARS,
  PATTERN_CHEVRON,
  N_PATTERNS,
  PATTERN_TOP = N_PATTERNS, /* for acorns only */
} Pattern;

/* A cell by its distances, which are the same for its mirror image. */
typedef struct
{
  int side; /* to the nearer of the left and right edges */
  int end;  /* to the nearer of the top and the bottom */
  int top;
  int bottom;
  int across; /* to the middle column */
  int down;   /* to the middle row */
} Place;

typedef struct
{
  Match3Cell cells[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE]; /* by column, then row */
  int cols;
  int rows;
  int n_cells; /* that are no holes */
  PbRng *rng;
} Canvas;

typedef gboolean (*HasRoom) (Match3Cell cell);
/* For each cell its turn in a pattern, or NO_ROOM. */
typedef struct
{
  int turns[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE];
} Order;

static Place
locate (const Canvas *canvas, int col, int row)
{
  Place place = { .side = MIN (col, canvas->cols - 1 - col),
                  .top = row,
                  .bottom = canvas->rows - 1 - row };

  place.end = MIN (place.top, place.bottom);
  place.across = (canvas->cols - 1) / 2 - place.side;
  place.down = (canvas->rows - 1) / 2 - place.end;
  return place;
}

/* @size is the board's shorter side. */
static gboolean
is_hole (Match3Shape shape, Place at, int size)
{
  int notch = (size + 1) / 4;
  gboolean is_corner = at.side + at.end == 0;

  switch (shape)
    {
    case MATCH3_SHAPE_ROUNDED:
      return at.side + at.end < size / 4;
    case MATCH3_SHAPE_DIAMOND:
      return at.side + at.end < (size - 2) / 2;
    case MATCH3_SHAPE_CROSS:
      return MAX (at.side, at.end) < notch;
    case MATCH3_SHAPE_RING:
      return is_corner || MAX (at.across, at.down) < (size + 1) / 5;
    case MATCH3_SHAPE_HOURGLASS:
      return at.side + at.down < notch;
    case MATCH3_SHAPE_BUTTERFLY:
      return at.end + at.across < notch || at.side + at.down == 0;
    case MATCH3_SHAPE_HEART:
      return is_corner || at.top + at.across < size / 4 || at.bottom + at.side < (size - 1) / 2;
    case MATCH3_SHAPE_PYRAMID:
      return at.top / 2 + at.side < size / 3;
    case MATCH3_SHAPE_ARCH:
      return at.top + at.side < notch || (at.bottom < size / 3 && at.across < (size + 1) / 5);
    case MATCH3_SHAPE_WINDOWS:
      return is_corner || (at.side == size / 4 && at.end == at.side);
    default:
      return FALSE;
    }
}

static void
cut (Canvas *canvas, Match3Shape shape)
{
  Match3Board filled = { .cols = canvas->cols, .rows = canvas->rows };
  Match3Marks runs;
  if (shape == MATCH3_SHAPE_VARIED)
    shape = pb_rng_between (canvas->rng, MATCH3_SHAPE_ROUNDED, MATCH3_SHAPE_VARIED - 1);

  for (int col = 0; col < canvas->cols; col++)
    for (int row = 0; row < canvas->rows; row++)
      if (!is_hole (shape, locate (canvas, col, row), MIN (canvas->cols, canvas->rows)))
        match3_board_set (&filled, (PbCell){ col, row }, MATCH3_RED);

  /* On a narrow board a shape can have a tip that no run could ever include. */
  match3_board_find_runs (&filled, &runs);
  for (int col = 0; col < canvas->cols; col++)
    for (int row = 0; row < canvas->rows; row++)
      if (match3_marks_has (&runs, &filled, (PbCell){ col, row }))
        canvas->n_cells++;
      else
        canvas->cells[col][row].thing = MATCH3_HOLE;
}

static int
get_distance (Pattern pattern, Place at, int size)
{
  switch (pattern)
    {
    case PATTERN_SQUARE:
      return MAX (at.across, at.down);
    case PATTERN_FLOOR:
      return at.bottom;
    case PATTERN_BAND:
      return at.down;
    case PATTERN_SALTIRE:
      return ABS (at.across - at.down);
    case PATTERN_PLUS:
      return MIN (at.across, at.down);
    case PATTERN_WREATH:
      return ABS (at.across + at.down - size / 3);
    case PATTERN_PILLARS:
      return ABS (at.across - size / 4);
    case PATTERN_CHEVRON:
      return ABS (at.bottom - at.across - 1);
    case PATTERN_TOP:
      return at.top + ABS (at.across - size / 4) / 2 + (at.side == 0);
    case PATTERN_DIAMOND:
    default:
      return at.across + at.down;
    }
}

static Order
order_cells (const Canvas *canvas, Pattern pattern, HasRoom has_room)
{
  Order order = { 0 };

  for (int col = 0; col < canvas->cols; col++)
    for (int row = 0; row < canvas->rows; row++)
      {
        Place at = locate (canvas, col, row);
        int distance = get_distance (pattern, at, MIN (canvas->cols, canvas->rows));

        order.turns[col][row] = has_room (canvas->cells[col][row])
                                  ? FAR * distance
                                      + (pattern == PATTERN_TOP ? at.top : at.across + at.down)
                                  : NO_ROOM;
      }
  return order;
}

static Order
order_anyhow (const Canvas *canvas, HasRoom has_room)
{
  return order_cells (canvas, pb_rng_below (canvas->rng, N_PATTERNS), has_room);
}

/* The last turn to fill so that nearest to @wanted cells are, and at least one. */
static int
find_last_turn (const Canvas *canvas, const Order *order, int wanted)
{
  int last = -1;
  int n_filled = 0;

  while (n_filled < MAX (wanted, 1))
    {
      int next = NO_ROOM;
      int n_next = 0;

      for (int col = 0; col < canvas->cols; col++)
        for (int row = 0; row < canvas->rows; row++)
          {
            int turn = order->turns[col][row];

            if (turn <= last || turn > next)
              continue;
            n_next = turn == next ? n_next + 1 : 1;
            next = turn;
          }
      if (next == NO_ROOM || (n_filled > 0 && n_next > 2 * (wanted - n_filled)))
        break;
      last = next;
      n_filled += n_next;
    }
  return last;
}

/* Calls @add on @percent of the cells, and again on ever fewer of them, @depth times in all. */
static void
spread (Canvas *canvas, int percent, int depth, HasRoom has_room, void (*add) (Match3Cell *cell))
{
  Order order;

  if (percent == 0)
    return;

  order = order_anyhow (canvas, has_room);
  for (int share = depth; share > 0; share--)
    {
      int last = find_last_turn (canvas, &order, canvas->n_cells * percent * share / (100 * depth));

      for (int col = 0; col < canvas->cols; col++)
        for (int row = 0; row < canvas->rows; row++)
          if (order.turns[col][row] <= last)
            add (&canvas->cells[col][row]);
    }
}

/* Puts @thing on the first cell of @order in the columns @from to @to, and on its mirror image.
 * Returns FALSE if there is no room. */
static gboolean
put_mirrored (Canvas *canvas, Order *order, int from, int to, Match3Thing thing)
{
  PbCell best = { 0, 0 };
  int best_turn = NO_ROOM;

  for (int col = from; col <= to; col++)
    for (int row = canvas->rows - 1; row >= 0; row--)
      if (order->turns[col][row] < best_turn)
        {
          best = (PbCell){ col, row };
          best_turn = order->turns[col][row];
        }
  if (best_turn == NO_ROOM)
    return FALSE;

  order->turns[best.col][best.row] = NO_ROOM;
  canvas->cells[best.col][best.row].thing = thing;
  canvas->cells[canvas->cols - 1 - best.col][best.row].thing = thing;
  return TRUE;
}

/* Puts @count things, each pair of the next kind from @first to @last. */
static void
scatter (Canvas *canvas, Order order, int count, Match3Thing first, Match3Thing last)
{
  int middle = canvas->cols / 2;
  int n_kinds = (int) (last - first) + 1;
  int kind = pb_rng_below (canvas->rng, n_kinds);

  if (count % 2 == 1 && canvas->cols % 2 == 1
      && put_mirrored (canvas, &order, middle, middle, first + kind++ % n_kinds))
    count--;
  while (count > 0 && put_mirrored (canvas, &order, 0, middle - 1, first + kind++ % n_kinds))
    count -= 2;
}

static gboolean
is_on_board (Match3Cell cell)
{
  return cell.thing != MATCH3_HOLE;
}

static void
add_jelly (Match3Cell *cell)
{
  cell->jelly++;
}

static void
add_crate_point (Match3Cell *cell)
{
  cell->thing = cell->thing == MATCH3_PLAIN ? MATCH3_CRATE_1 : cell->thing + 1;
}

static void
add_lock (Match3Cell *cell)
{
  cell->locked = TRUE;
}

Match3Layers
match3_motif_draw (const Match3Motif *motif, const Match3Board *board, PbRng *rng)
{
  Canvas canvas = { .cols = board->cols, .rows = board->rows, .rng = rng };
  Match3Layers layers = { .rows = board->rows };

  cut (&canvas, motif->shape);
  if (motif->n_acorns > 0)
    scatter (&canvas, order_cells (&canvas, PATTERN_TOP, match3_cell_is_bare), motif->n_acorns,
             MATCH3_ACORN, MATCH3_ACORN);
  spread (&canvas, motif->crate_percent, motif->crate_points, match3_cell_is_bare, add_crate_point);
  if (motif->n_vines > 0)
    scatter (&canvas, order_anyhow (&canvas, match3_cell_is_bare), motif->n_vines, MATCH3_VINE,
             MATCH3_VINE);
  spread (&canvas, motif->lock_percent, 1, match3_cell_is_bare, add_lock);
  if (motif->n_specials > 0)
    scatter (&canvas, order_anyhow (&canvas, match3_cell_is_bare), motif->n_specials,
             MATCH3_ROW_CLEARER, MATCH3_COLOR_CLEARER);
  spread (&canvas, motif->jelly_percent, motif->jelly_layers, is_on_board, add_jelly);

  PB_FOR_EACH_CELL (cell, match3_board_area (board))
    match3_layers_set (&layers, cell, canvas.cells[cell.col][cell.row]);
  return layers;
}

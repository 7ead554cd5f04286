#include "match3-motif.h"

#include "match3-canvas.h"

/* Greater than any distance on a board. */
#define FAR (2 * MATCH3_MAX_SIDE)
#define NO_ROOM G_MAXINT

typedef gboolean (*HasRoom) (const Match3Square *square);

/* For each cell its turn in a pattern, or NO_ROOM. */
typedef struct
{
  int turns[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE];
} Order;

/* @size is the board's shorter side. */
static gboolean
is_hole (Match3Shape shape, Match3Place at, int size)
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
cut (Match3Canvas *canvas, Match3Shape shape)
{
  if (shape == MATCH3_SHAPE_VARIED)
    shape = pb_rng_between (canvas->rng, MATCH3_SHAPE_ROUNDED, MATCH3_SHAPE_VARIED - 1);

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    if (is_hole (shape, match3_canvas_locate (canvas, cell.col, cell.row),
                 MIN (canvas->cols, canvas->rows)))
      canvas->squares[cell.col][cell.row].content.thing = MATCH3_HOLE;
}

static gboolean
is_on_board (const Match3Square *square)
{
  return square->content.thing != MATCH3_HOLE && square->content.thing != MATCH3_STONE;
}

static gboolean
is_remote (const Match3Square *square)
{
  return is_on_board (square) && square->is_remote;
}

static gboolean
is_bare (const Match3Square *square)
{
  return match3_cell_is_bare (square->content) && !square->content.has_fuse
         && !square->starts_empty;
}

static Order
order_cells (const Match3Canvas *canvas, Match3Pattern pattern, HasRoom has_room)
{
  Order order = { 0 };

  for (int col = 0; col < canvas->cols; col++)
    for (int row = 0; row < canvas->rows; row++)
      {
        Match3Place at = match3_canvas_locate (canvas, col, row);
        int distance = match3_pattern_get_distance (pattern, at, MIN (canvas->cols, canvas->rows));

        order.turns[col][row] =
          has_room (&canvas->squares[col][row])
            ? FAR * distance + (pattern == MATCH3_PATTERN_TOP ? at.top : at.across + at.down)
            : NO_ROOM;
      }
  return order;
}

static Order
order_anyhow (const Match3Canvas *canvas, HasRoom has_room)
{
  return order_cells (canvas, pb_rng_below (canvas->rng, MATCH3_N_PATTERNS), has_room);
}

/* The last turn to fill so that nearest to @wanted cells are, and at least one. */
static int
find_last_turn (const Match3Canvas *canvas, const Order *order, int wanted)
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
spread (Match3Canvas *canvas,
        int percent,
        int depth,
        HasRoom has_room,
        void (*add) (Match3Cell *cell))
{
  int n_cells = 0;
  Order order;

  if (percent == 0)
    return;

  PB_FOR_EACH_CELL (cell, match3_canvas_area (canvas))
    n_cells += is_on_board (&canvas->squares[cell.col][cell.row]);

  order = order_anyhow (canvas, has_room);
  for (int share = depth; share > 0; share--)
    {
      int last = find_last_turn (canvas, &order, n_cells * percent * share / (100 * depth));

      for (int col = 0; col < canvas->cols; col++)
        for (int row = 0; row < canvas->rows; row++)
          if (order.turns[col][row] <= last)
            add (&canvas->squares[col][row].content);
    }
}

/* Puts @content on the first cell of @order in the columns @from to @to, and on its mirror image.
 * Returns FALSE if there is no room. */
static gboolean
put_mirrored (Match3Canvas *canvas, Order *order, int from, int to, Match3Cell content)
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
  canvas->squares[best.col][best.row].content = content;
  canvas->squares[canvas->cols - 1 - best.col][best.row].content = content;
  return TRUE;
}

/* Fills @count cells, each pair with the next of the @n_kinds of @kinds. */
static void
scatter (Match3Canvas *canvas, Order order, int count, const Match3Cell *kinds, int n_kinds)
{
  int middle = canvas->cols / 2;
  int kind = pb_rng_below (canvas->rng, n_kinds);

  if (count % 2 == 1 && canvas->cols % 2 == 1
      && put_mirrored (canvas, &order, middle, middle, kinds[kind++ % n_kinds]))
    count--;
  while (count > 0 && put_mirrored (canvas, &order, 0, middle - 1, kinds[kind++ % n_kinds]))
    count -= 2;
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

static void
copy_to_grid (const Match3Canvas *canvas, PbGrid *grid)
{
  Match3Layers layers = { .rows = canvas->rows };

  PB_FOR_EACH_CELL (cell, pb_grid_area (grid))
    {
      const Match3Square *square = &canvas->squares[cell.col][cell.row];

      match3_layers_set (&layers, cell, square->content);
      if (square->starts_empty)
        pb_grid_set (grid, MATCH3_LAYER_BOARD, cell, MATCH3_EMPTY_START_VALUE);
      pb_grid_set (grid, MATCH3_LAYER_SPAWNERS, cell, square->is_spawner);
      pb_grid_set (grid, MATCH3_LAYER_FUSES, cell, square->content.fuse);
      pb_grid_set (grid, MATCH3_LAYER_PORTAL_FROM, cell, square->portal_from);
      pb_grid_set (grid, MATCH3_LAYER_PORTAL_TO, cell, square->portal_to);
    }
  match3_grid_unpack (grid, &(Match3Board){ .cols = canvas->cols, .rows = canvas->rows }, &layers);
}

void
match3_motif_draw (const Match3Motif *motif, PbGrid *grid, PbRng *rng)
{
  static const Match3Cell acorn = { .thing = MATCH3_ACORN };
  static const Match3Cell vine = { .thing = MATCH3_VINE };
  static const Match3Cell fuse = { .has_fuse = TRUE, .fuse = MATCH3_MAX_FUSE };
  static const Match3Cell specials[] = {
    { .thing = MATCH3_ROW_CLEARER },
    { .thing = MATCH3_COLUMN_CLEARER },
    { .thing = MATCH3_BOMB },
    { .thing = MATCH3_COLOR_CLEARER },
  };
  /* At an edge, luck alone decides whether a fuse is put out. */
  static const Match3Pattern fuse_patterns[] = { MATCH3_PATTERN_DIAMOND, MATCH3_PATTERN_BAND,
                                                 MATCH3_PATTERN_SALTIRE, MATCH3_PATTERN_WREATH,
                                                 MATCH3_PATTERN_PILLARS };
  Match3Canvas canvas = { .cols = grid->cols, .rows = grid->rows, .rng = rng };

  cut (&canvas, motif->shape);
  match3_canvas_build (&canvas, motif->structure);
  if (motif->n_acorns > 0)
    scatter (&canvas, order_cells (&canvas, MATCH3_PATTERN_TOP, is_bare), motif->n_acorns, &acorn,
             1);
  spread (&canvas, motif->crate_percent, motif->crate_points, is_bare, add_crate_point);
  if (motif->n_vines > 0)
    scatter (&canvas, order_anyhow (&canvas, is_bare), motif->n_vines, &vine, 1);
  spread (&canvas, motif->lock_percent, 1, is_bare, add_lock);
  if (motif->n_specials > 0)
    scatter (&canvas, order_anyhow (&canvas, is_bare), motif->n_specials, specials,
             G_N_ELEMENTS (specials));
  if (motif->n_fuses > 0)
    scatter (&canvas,
             order_cells (&canvas, fuse_patterns[pb_rng_below (rng, G_N_ELEMENTS (fuse_patterns))],
                          is_bare),
             motif->n_fuses, &fuse, 1);
  spread (&canvas, motif->jelly_percent, motif->jelly_layers,
          motif->structure != MATCH3_STRUCTURE_NONE ? is_remote : is_on_board, add_jelly);
  copy_to_grid (&canvas, grid);
}

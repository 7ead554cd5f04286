#include "match3-fall.h"

typedef struct
{
  const Match3Routes *routes;
  Match3Board *board;
  Match3Layers *layers;
  const Match3Source *source;
  const Match3Watcher *watcher;
  Match3Landing landing;
} Fall;

/* Sets of the cells of one column */

/* What nothing passes. */
static inline guint64
mark_fixed (const Match3Routes *routes, const Match3Layers *layers, int col)
{
  if (routes->gravity == MATCH3_GRAVITY_THROUGH)
    return 0;
  return match3_column_at_least (layers->things[col], MATCH3_STONE)
         | (layers->covers[col] & ~match3_column_at_least (layers->things[col], MATCH3_HOLE)
            & MATCH3_MARK_BITS);
}

/* Single cells */

static inline gboolean
is_vacant (const Match3Board *board, const Match3Layers *layers, Match3Spot spot)
{
  return (match3_layers_mark_vacant (layers, board, match3_spot_col (spot))
          & match3_spot_mark (spot))
         != 0;
}

/* Whether things fall past it. */
static inline gboolean
is_passed (const Match3Routes *routes, const Match3Layers *layers, Match3Spot spot)
{
  int col = match3_spot_col (spot);

  return ((match3_layers_mark_loose (layers, col) | mark_fixed (routes, layers, col))
          & match3_spot_mark (spot))
         == 0;
}

static inline void
report (const Fall *fall, Match3ShiftKind kind, Match3Spot from, Match3Spot to)
{
  if (fall->watcher != NULL)
    fall->watcher->watch ((Match3Shift){ kind, match3_board_cell (fall->board, from),
                                         match3_board_cell (fall->board, to) },
                          fall->watcher->user_data);
}

/* Returns the bits of the two columns. */
static guint
move (Fall *fall, Match3ShiftKind kind, Match3Spot from, Match3Spot to)
{
  match3_layers_swap (
    fall->layers, fall->board,
    (Match3Swap){ match3_board_cell (fall->board, from), match3_board_cell (fall->board, to) });
  report (fall, kind, from, to);
  return 1U << match3_spot_col (from) | 1U << match3_spot_col (to);
}

/* Falling straight down */

/* Moves the bits of @cells down by @distance bits, to where @column has none. */
static inline guint64
lower (guint64 column, guint64 cells, int distance)
{
  return (column & ~cells) | (column & cells) >> distance;
}

/* Lets the adjoining cells of @block fall together, until the lowest is at @to. */
static inline void
drop_block (Fall *fall, int col, guint64 block, guint64 to)
{
  Match3Layers *layers = fall->layers;
  guint64 *tiles = &fall->board->columns[MATCH3_PADDING + col];
  int distance = match3_column_shift (block) - match3_column_shift (to);

  *tiles = lower (*tiles, match3_column_widen (block), distance);
  layers->things[col] = lower (layers->things[col], match3_column_widen (block), distance);

  for (; (layers->has_fuses || fall->watcher != NULL) && block != 0; block &= block - 1)
    {
      Match3Spot spot = match3_spot_at (col, block);

      layers->fuses[spot - distance / 4] = layers->fuses[spot];
      layers->fuses[spot] = 0;
      report (fall, MATCH3_SHIFT_FALL, spot, spot - distance / 4);
    }
}

/* The lowest of @marks, and those above it as far as there is no gap. */
static inline guint64
mark_lowest_block (guint64 marks)
{
  return marks & ~(match3_column_widen (marks) + (match3_column_lowest (marks) >> 3));
}

/* Lets @movers fall into @room, in a part of a column in which nothing stops them. */
static inline void
fall_in_stretch (Fall *fall, int col, guint64 movers, guint64 room)
{
  guint64 exit_mark = fall->routes->exits.columns[col];

  while (movers != 0)
    {
      guint64 from = match3_column_lowest (movers);
      guint64 to = match3_column_lowest (room | from);
      guint64 block = mark_lowest_block (movers);
      int distance = match3_column_shift (from) - match3_column_shift (to);

      if (to == exit_mark && match3_column_get (fall->layers->things[col], from) == MATCH3_ACORN)
        {
          fall->layers->things[col] &= ~match3_column_widen (from);
          fall->landing.n_dropped++;
          report (fall, MATCH3_SHIFT_LEAVE, match3_spot_at (col, from), match3_spot_at (col, to));
          block = from;
          room |= from;
        }
      else if (distance > 0)
        {
          /* It parts where the cells that it comes to are parted by one that it passes. */
          block &= mark_lowest_block (room | block) << distance;
          drop_block (fall, col, block, to);
          room = (room | block) ^ block >> distance;
        }
      movers ^= block;
    }
}

static void
fall_in_column (Fall *fall, int col)
{
  const Match3Routes *routes = fall->routes;
  guint64 movers = match3_layers_mark_movable (fall->layers, fall->board, col);
  guint64 room = match3_layers_mark_vacant (fall->layers, fall->board, col);
  /* The cells out of which nothing falls straight down. */
  guint64 bottoms = (mark_fixed (routes, fall->layers, col) | routes->portal_ends.columns[col]) << 4
                    | routes->portal_starts.columns[col];

  while (movers != 0)
    {
      guint64 stretch = match3_column_lowest (bottoms) - 1;

      fall_in_stretch (fall, col, movers & stretch, room & stretch);
      movers &= ~stretch;
      room &= ~stretch;
      bottoms &= bottoms - 1;
    }
}

/* The first cell from @spot on, by the table @way, that things do not fall past. */
static Match3Spot
skip_passed (const Fall *fall, Match3Spot spot, const gint16 *way)
{
  while (spot != MATCH3_NOWHERE && is_passed (fall->routes, fall->layers, spot))
    spot = way[spot];
  return spot;
}

/* Lets one thing through @portal if it can. Returns the bits of the columns that have changed. */
static guint
pass_portal (Fall *fall, Match3Portal portal)
{
  Match3Spot start = match3_board_spot (fall->board, portal.from);
  Match3Spot to = skip_passed (fall, fall->routes->next[start], fall->routes->next);
  Match3Spot from;

  if (to == MATCH3_NOWHERE || !is_vacant (fall->board, fall->layers, to))
    return 0;

  from = skip_passed (fall, start, fall->routes->previous);
  if (from == MATCH3_NOWHERE
      || !(match3_layers_mark_movable (fall->layers, fall->board, match3_spot_col (from))
           & match3_spot_mark (from)))
    return 0;
  return move (fall, MATCH3_SHIFT_FALL, from, to);
}

static void
fall_straight (Fall *fall, guint columns)
{
  do
    {
      for (; columns != 0; columns &= columns - 1)
        fall_in_column (fall, __builtin_ctz (columns));
      for (int i = 0; i < fall->routes->n_portals; i++)
        columns |= pass_portal (fall, fall->routes->portals[i]);
    }
  while (columns != 0);
}

/* Entering */

/* Fills @spots with the vacant cells whose nearest open way up leads to @spawner, the nearest
 * first. */
static int
list_fed (const Match3Routes *routes,
          const Match3Board *board,
          const Match3Layers *layers,
          Match3Spot spawner,
          Match3Spot *spots)
{
  Match3Spot spot = spawner;
  int n_spots = 0;

  do
    {
      if (is_vacant (board, layers, spot))
        spots[n_spots++] = spot;
      else if (!is_passed (routes, layers, spot))
        break;
      spot = routes->next[spot];
    }
  while (spot != MATCH3_NOWHERE && !match3_marks_has_spot (&routes->spawners, spot));
  return n_spots;
}

int
match3_list_unfilled (const Match3Routes *routes,
                      const Match3Board *board,
                      const Match3Layers *layers,
                      int col,
                      PbCell *cells)
{
  Match3Spot spots[MATCH3_MAX_CELLS];
  int n_cells = 0;

  for (guint64 spawners = routes->spawners.columns[col]; spawners != 0; spawners &= spawners - 1)
    for (int i = list_fed (routes, board, layers, match3_spot_at (col, spawners), spots); i > 0;
         i--)
      cells[n_cells++] = match3_board_cell (board, spots[i - 1]);
  return n_cells;
}

/* Returns the bits of the columns that have got an acorn, which may be at its exit already. */
static guint
spawn (Fall *fall, Match3Spot spawner)
{
  Match3Spot spots[MATCH3_MAX_CELLS];
  guint columns = 0;

  for (int i = list_fed (fall->routes, fall->board, fall->layers, spawner, spots); i > 0; i--)
    {
      PbCell cell = match3_board_cell (fall->board, spots[i - 1]);
      Match3Stack stack = { MATCH3_EMPTY };

      if (!fall->source->draw (match3_spot_col (spawner), &stack, fall->source->user_data))
        {
          fall->landing.has_run_dry = TRUE;
          break;
        }

      match3_board_set (fall->board, cell, stack.tile);
      fall->layers->things[cell.col] |= (guint64) stack.cell.thing
                                        << match3_board_shift (fall->board, cell.row);
      columns |= (guint) (stack.cell.thing == MATCH3_ACORN) << cell.col;
      report (fall, MATCH3_SHIFT_ENTER, spawner, spots[i - 1]);
    }
  return columns;
}

/* Returns the same. */
static guint
refill (Fall *fall, guint columns)
{
  guint with_acorns = 0;

  for (; columns != 0; columns &= columns - 1)
    {
      int col = __builtin_ctz (columns);

      for (guint64 left = fall->routes->spawners.columns[col]; left != 0; left &= left - 1)
        with_acorns |= spawn (fall, match3_spot_at (col, left));
    }
  return with_acorns;
}

/* Sliding */

/* Whether the vacant @spot has an open way up to a spawner. */
static gboolean
is_fed (const Fall *fall, Match3Spot spot)
{
  for (; spot != MATCH3_NOWHERE
         && (is_vacant (fall->board, fall->layers, spot)
             || is_passed (fall->routes, fall->layers, spot));
       spot = fall->routes->previous[spot])
    if (match3_marks_has_spot (&fall->routes->spawners, spot))
      return TRUE;
  return FALSE;
}

/* The cells of the neighbouring columns that have something movable of @col diagonally above. */
static inline guint64
mark_slopes (const Fall *fall, int col)
{
  return col >= 0 && col < fall->board->cols
           ? match3_layers_mark_movable (fall->layers, fall->board, col) >> 4
           : 0;
}

/* Fills @shaded with the cells that tiles may not reach by falling straight from a spawner, and
 * returns the bits of the columns that have any. They stay the same throughout a fall. */
static guint
mark_shaded (const Fall *fall, guint64 *shaded)
{
  const Match3Routes *routes = fall->routes;
  guint columns = 0;

  for (int col = 0; col < fall->board->cols; col++)
    {
      guint64 under_fixed = match3_column_highest (mark_fixed (routes, fall->layers, col) | 1) - 1;

      shaded[col] = (routes->indirect.columns[col] | under_fixed)
                    & ~routes->portal_ends.columns[col]
                    & match3_layers_mark_loose (fall->layers, col);
      columns |= (guint) (shaded[col] != 0) << col;
    }
  return columns;
}

/* Finds the lowest and then leftmost of the @shaded cells that something can slide into. */
static gboolean
find_slide (const Fall *fall,
            const guint64 *shaded,
            guint columns,
            Match3Spot *from,
            Match3Spot *to)
{
  guint64 lower_cells = G_MAXUINT64; /* than the best so far */

  for (; columns != 0; columns &= columns - 1)
    {
      int col = __builtin_ctz (columns);
      guint64 cells = shaded[col] & lower_cells
                      & match3_layers_mark_vacant (fall->layers, fall->board, col);
      guint64 from_left;

      if (cells == 0)
        continue;

      from_left = mark_slopes (fall, col - 1);
      cells &= from_left | mark_slopes (fall, col + 1);
      while (cells != 0 && fall->source == NULL && is_fed (fall, match3_spot_at (col, cells)))
        cells &= cells - 1;
      if (cells == 0)
        continue;

      *to = match3_spot_at (col, cells);
      *from = match3_spot_at (match3_column_lowest (cells) & from_left ? col - 1 : col + 1, cells)
              + 1;
      lower_cells = match3_column_lowest (cells) - 1;
    }
  return lower_cells != G_MAXUINT64;
}

/* A whole fall */

static inline void
fall_and_refill (Fall *fall, guint columns)
{
  guint all = (1U << fall->board->cols) - 1;

  do
    {
      fall_straight (fall, columns & all);
      columns = fall->source != NULL
                  ? refill (fall, fall->routes->n_portals > 0 ? all : columns & all)
                  : 0;
    }
  while (columns != 0 && !fall->landing.has_run_dry);
}

static void
slide (Fall *fall)
{
  int n_cells = fall->board->cols * fall->board->rows;
  guint64 shaded[MATCH3_MAX_SIDE];
  guint columns = mark_shaded (fall, shaded);
  Match3Spot from = MATCH3_NOWHERE;
  Match3Spot to = MATCH3_NOWHERE;

  for (int n_slides = 0;
       !fall->landing.has_run_dry && find_slide (fall, shaded, columns, &from, &to); n_slides++)
    {
      if (n_slides == MATCH3_SLIDES_PER_CELL * (n_cells + fall->landing.n_dropped))
        {
          fall->landing.is_endless = TRUE;
          return;
        }
      fall_and_refill (fall, move (fall, MATCH3_SHIFT_SLIDE, from, to));
    }
}

Match3Landing
match3_fall (const Match3Routes *routes,
             Match3Board *board,
             Match3Layers *layers,
             guint columns,
             const Match3Source *source,
             const Match3Watcher *watcher)
{
  Fall fall = { routes, board, layers, source, watcher };

  fall_and_refill (&fall, columns);
  if (routes->gravity == MATCH3_GRAVITY_SLIDE)
    slide (&fall);
  return fall.landing;
}

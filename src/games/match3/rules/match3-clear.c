#include "match3-clear.h"

#include "match3-births.h"

typedef struct
{
  Match3Clear *clear;
  const Match3Board *board;
  const Match3Layers *layers;
  Match3Marks spent; /* specials that have gone off */
} Plan;

static void
add_blast (Plan *plan, PbCell cell, int reach_across, int reach_down, Match3Tile color)
{
  PbArea board = match3_board_area (plan->board);
  PbCell reach = { reach_across, reach_down };

  plan->clear->blasts[plan->clear->n_blasts++] = (Match3Blast){
    cell,
    pb_area_between (pb_area_clamp (board, pb_cell_subtract (cell, reach)),
                     pb_area_clamp (board, pb_cell_add (cell, reach))),
    color,
  };
}

static void
spend (Plan *plan, PbCell cell)
{
  match3_marks_set (&plan->spent, plan->board, cell, TRUE);
  plan->clear->n_set_off++;
}

static void
set_off (Plan *plan, PbCell cell, Match3Thing special)
{
  spend (plan, cell);
  if (special == MATCH3_ROW_CLEARER)
    add_blast (plan, cell, MATCH3_MAX_SIDE, 0, MATCH3_EMPTY);
  else if (special == MATCH3_COLUMN_CLEARER)
    add_blast (plan, cell, 0, MATCH3_MAX_SIDE, MATCH3_EMPTY);
  else if (special == MATCH3_BOMB)
    add_blast (plan, cell, 1, 1, MATCH3_EMPTY);
  else
    add_blast (plan, cell, MATCH3_MAX_SIDE, MATCH3_MAX_SIDE, match3_board_get (plan->board, cell));
}

/* Hits some cells of a column, whose specials go off from the top down. A lock takes the hit for
 * its special. */
static inline void
hit (Plan *plan, int col, guint64 cells)
{
  guint64 specials = cells & match3_layers_mark_specials (plan->layers, col)
                     & ~(plan->layers->covers[col] | plan->spent.columns[col]);

  plan->clear->hit.columns[col] |= cells;
  plan->clear->columns |= (guint) (cells != 0) << col;
  while (specials != 0)
    {
      guint64 special = match3_column_highest (specials);

      set_off (plan, match3_board_cell (plan->board, match3_spot_at (col, special)),
               match3_column_get (plan->layers->things[col], special));
      specials ^= special;
    }
}

/* Each plain, unlocked tile of @color goes off as @special; line clearers lie chequered. */
static void
convert (Plan *plan, Match3Tile color, Match3Thing special)
{
  PB_FOR_EACH_CELL (cell, match3_board_area (plan->board))
    {
      Match3Cell content = match3_layers_get (plan->layers, cell);
      Match3Thing line = (cell.col + cell.row) % 2 == 0 ? MATCH3_ROW_CLEARER
                                                        : MATCH3_COLUMN_CLEARER;

      if (match3_board_get (plan->board, cell) == color && match3_cell_is_bare (content))
        set_off (plan, cell, special == MATCH3_BOMB ? special : line);
    }
}

static void
combine_color (Plan *plan, PbCell clearer, PbCell other)
{
  Match3Thing partner = match3_layers_get (plan->layers, other).thing;
  Match3Tile color = match3_board_get (plan->board, other);

  spend (plan, clearer);
  if (partner == MATCH3_COLOR_CLEARER)
    {
      spend (plan, other);
      color = MATCH3_EMPTY;
    }
  else if (partner != MATCH3_PLAIN)
    convert (plan, color, partner);
  add_blast (plan, clearer, MATCH3_MAX_SIDE, MATCH3_MAX_SIDE, color);
}

/* Two bombs make a 5x5 one, two line clearers a cross, and one of each a cross three cells wide.
 * The centre is the right or lower cell: the solver and the bots know a swap only as a pair of
 * cells, so its direction must not matter. */
static void
combine_shapes (Plan *plan, Match3Swap swap)
{
  PbCell centre = { MAX (swap.a.col, swap.b.col), MAX (swap.a.row, swap.b.row) };
  int n_bombs = (match3_layers_get (plan->layers, swap.a).thing == MATCH3_BOMB)
                + (match3_layers_get (plan->layers, swap.b).thing == MATCH3_BOMB);

  spend (plan, swap.a);
  spend (plan, swap.b);
  if (n_bombs == 2)
    add_blast (plan, centre, 2, 2, MATCH3_EMPTY);
  else
    {
      add_blast (plan, centre, MATCH3_MAX_SIDE, n_bombs, MATCH3_EMPTY);
      add_blast (plan, centre, n_bombs, MATCH3_MAX_SIDE, MATCH3_EMPTY);
    }
}

static void
combine (Plan *plan, Match3Swap swap)
{
  if (match3_layers_get (plan->layers, swap.b).thing == MATCH3_COLOR_CLEARER)
    combine_color (plan, swap.b, swap.a);
  else if (match3_layers_get (plan->layers, swap.a).thing == MATCH3_COLOR_CLEARER)
    combine_color (plan, swap.a, swap.b);
  else
    combine_shapes (plan, swap);

  hit (plan, swap.a.col, match3_board_mark (plan->board, swap.a));
  hit (plan, swap.b.col, match3_board_mark (plan->board, swap.b));
}

static inline void
hit_crates (Plan *plan, int col, guint64 cells)
{
  guint64 crates = cells & match3_layers_mark_crates (plan->layers, col);

  plan->clear->hit.columns[col] |= crates;
  plan->clear->columns |= (guint) (crates != 0) << col;
}

/* And the crates beside them. Returns how many the matched cells are. */
static int
hit_matched (Plan *plan)
{
  int n_matched = 0;

  for (int col = 0; col < plan->board->cols; col++)
    {
      guint64 matched = plan->clear->matched.columns[col];

      if (matched == 0)
        continue;

      n_matched += match3_column_count (matched);
      hit (plan, col, matched);
      hit_crates (plan, col, matched << 4 | matched >> 4);
      if (col > 0)
        hit_crates (plan, col - 1, matched);
      if (col + 1 < plan->board->cols)
        hit_crates (plan, col + 1, matched);
    }
  return n_matched;
}

static void
spread_blast (Plan *plan, Match3Blast blast)
{
  PbArea area = blast.area;
  guint64 rows = match3_column_all (area.rows)
                 << match3_board_shift (plan->board, area.row + area.rows - 1);

  for (int col = area.col; col < area.col + area.cols; col++)
    {
      guint64 others = match3_column_filled (plan->board->columns[MATCH3_PADDING + col]
                                             ^ blast.color * MATCH3_ONE_BITS);

      hit (plan, col, blast.color == MATCH3_EMPTY ? rows : rows & ~others);
    }
}

gboolean
match3_clear_plan (Match3Clear *clear,
                   const Match3Board *board,
                   const Match3Layers *layers,
                   const Match3Swap *swap,
                   gboolean makes_specials)
{
  gboolean combines = swap != NULL && match3_layers_combine (layers, board, *swap);
  Plan plan;
  int n_matched;

  clear->hit = (Match3Marks){ 0 };
  clear->columns = 0;
  clear->n_set_off = clear->n_blasts = clear->n_births = 0;
  if (!match3_board_find_runs (board, &clear->matched) && !combines)
    return FALSE;

  plan = (Plan){ clear, board, layers };
  if (combines)
    combine (&plan, *swap);
  n_matched = hit_matched (&plan);

  /* The list grows as blasts set off more specials. */
  for (int i = 0; i < clear->n_blasts; i++)
    spread_blast (&plan, clear->blasts[i]);

  if (makes_specials && n_matched > 3)
    match3_find_births (clear, board, layers, swap);
  return TRUE;
}

static void
damage_crates (Match3Layers *layers, int col, guint64 crates, Match3Haul *haul)
{
  for (; crates != 0; crates &= crates - 1)
    {
      Match3Thing crate = match3_column_get (layers->things[col], crates);
      gboolean breaks = crate <= MATCH3_CRATE_1;

      haul->crate_points++;
      haul->crates += breaks;
      haul->vines += crate == MATCH3_VINE;
      layers->things[col] -= (guint64) (breaks ? crate : 1) << match3_column_shift (crates);
    }
}

static void
clear_tiles (Match3Board *board, Match3Layers *layers, int col, guint64 tiles, Match3Haul *haul)
{
  guint64 *column = &board->columns[MATCH3_PADDING + col];
  guint64 jelly = tiles & match3_layers_mark_jelly (layers, col);

  for (guint64 left = tiles; left != 0; left &= left - 1)
    {
      haul->tiles[match3_column_get (*column, left)]++;
      haul->n_tiles++;
      layers->fuses[match3_spot_at (col, left)] = 0;
    }
  *column &= ~match3_column_widen (tiles);
  layers->things[col] &= ~match3_column_widen (tiles);

  if (jelly != 0)
    {
      layers->covers[col] -= jelly >> 3;
      haul->jelly += match3_column_count (jelly);
      haul->jelly_cells += match3_column_count (jelly & ~match3_layers_mark_jelly (layers, col));
    }
}

void
match3_clear_apply (const Match3Clear *clear,
                    Match3Board *board,
                    Match3Layers *layers,
                    Match3Haul *haul)
{
  for (guint columns = clear->columns; columns != 0; columns &= columns - 1)
    {
      int col = __builtin_ctz (columns);
      guint64 locks = clear->hit.columns[col] & match3_layers_mark_locks (layers, col);
      guint64 rest = clear->hit.columns[col] ^ locks;

      layers->covers[col] ^= locks;
      haul->locks += match3_column_count (locks);
      damage_crates (layers, col, rest & match3_layers_mark_crates (layers, col), haul);
      clear_tiles (board, layers, col,
                   rest & match3_column_filled (board->columns[MATCH3_PADDING + col]), haul);
    }
  haul->specials += clear->n_set_off;

  for (const Match3Birth *birth = clear->births; birth < clear->births + clear->n_births; birth++)
    {
      match3_board_set (board, birth->cell, birth->tile);
      layers->things[birth->cell.col] |= (guint64) birth->special
                                         << match3_board_shift (board, birth->cell.row);
    }
}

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
set_off (Plan *plan, PbCell cell, Match3Thing special)
{
  if (match3_marks_has (&plan->spent, plan->board, cell))
    return;

  match3_marks_set (&plan->spent, plan->board, cell, TRUE);
  if (special == MATCH3_ROW_CLEARER)
    add_blast (plan, cell, MATCH3_MAX_SIDE, 0, MATCH3_EMPTY);
  else if (special == MATCH3_COLUMN_CLEARER)
    add_blast (plan, cell, 0, MATCH3_MAX_SIDE, MATCH3_EMPTY);
  else if (special == MATCH3_BOMB)
    add_blast (plan, cell, 1, 1, MATCH3_EMPTY);
  else
    add_blast (plan, cell, MATCH3_MAX_SIDE, MATCH3_MAX_SIDE, match3_board_get (plan->board, cell));
}

/* A lock takes the hit for its special. */
static void
hit (Plan *plan, PbCell cell)
{
  Match3Cell content = match3_layers_get (plan->layers, cell);

  match3_marks_set (&plan->clear->hit, plan->board, cell, TRUE);
  if (match3_is_special (content.thing) && !content.locked)
    set_off (plan, cell, content.thing);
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

  match3_marks_set (&plan->spent, plan->board, clearer, TRUE);
  if (partner == MATCH3_COLOR_CLEARER)
    {
      match3_marks_set (&plan->spent, plan->board, other, TRUE);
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

  match3_marks_set (&plan->spent, plan->board, swap.a, TRUE);
  match3_marks_set (&plan->spent, plan->board, swap.b, TRUE);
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

  hit (plan, swap.a);
  hit (plan, swap.b);
}

static void
hit_matched (Plan *plan, PbCell cell)
{
  hit (plan, cell);
  for (guint i = 0; i < G_N_ELEMENTS (pb_directions); i++)
    {
      PbCell beside = pb_cell_add (cell, pb_directions[i]);

      if (pb_area_contains (match3_board_area (plan->board), beside)
          && match3_is_crate (match3_layers_get (plan->layers, beside).thing))
        hit (plan, beside);
    }
}

static void
spread_blast (Plan *plan, Match3Blast blast)
{
  PbArea area = blast.area;

  for (PbCell cell = { area.col, area.row }; cell.col < area.col + area.cols; cell.col++)
    for (cell.row = area.row; cell.row < area.row + area.rows; cell.row++)
      if (blast.color == MATCH3_EMPTY || match3_board_get (plan->board, cell) == blast.color)
        hit (plan, cell);
}

gboolean
match3_clear_plan (Match3Clear *clear,
                   const Match3Board *board,
                   const Match3Layers *layers,
                   const Match3Swap *swap,
                   gboolean makes_specials)
{
  gboolean combines = swap != NULL && match3_layers_combine (layers, board, *swap);
  Plan plan = { clear, board, layers };

  clear->hit = (Match3Marks){ 0 };
  clear->n_blasts = clear->n_births = 0;
  if (!match3_board_find_runs (board, &clear->matched) && !combines)
    return FALSE;

  if (combines)
    combine (&plan, *swap);

  for (PbCell cell = { 0, 0 }; cell.col < board->cols; cell.col++)
    for (cell.row = 0; clear->matched.columns[cell.col] != 0 && cell.row < board->rows; cell.row++)
      if (match3_marks_has (&clear->matched, board, cell))
        hit_matched (&plan, cell);

  /* The list grows as blasts set off more specials. */
  for (int i = 0; i < clear->n_blasts; i++)
    spread_blast (&plan, clear->blasts[i]);

  if (makes_specials)
    match3_find_births (clear, board, layers, swap);
  return TRUE;
}

static void
damage (Match3Board *board, Match3Cell *content, PbCell cell, Match3Haul *haul)
{
  Match3Tile tile = match3_board_get (board, cell);

  if (content->locked)
    {
      content->locked = FALSE;
      haul->locks++;
    }
  else if (match3_is_crate (content->thing))
    {
      gboolean breaks = content->thing <= MATCH3_CRATE_1;

      haul->crate_points++;
      haul->crates += breaks;
      haul->vines += content->thing == MATCH3_VINE;
      content->thing = breaks ? MATCH3_PLAIN : content->thing - 1;
    }
  else if (tile != MATCH3_EMPTY)
    {
      haul->tiles[tile]++;
      haul->n_tiles++;
      haul->jelly += content->jelly > 0;
      content->jelly -= content->jelly > 0;
      content->thing = MATCH3_PLAIN;
      match3_board_set (board, cell, MATCH3_EMPTY);
    }
}

void
match3_clear_apply (const Match3Clear *clear,
                    Match3Board *board,
                    Match3Layers *layers,
                    Match3Haul *haul)
{
  const Match3Board before = *board;

  for (PbCell cell = { 0, 0 }; cell.col < board->cols; cell.col++)
    for (cell.row = 0; clear->hit.columns[cell.col] != 0 && cell.row < board->rows; cell.row++)
      if (match3_marks_has (&clear->hit, board, cell))
        damage (board, match3_layers_at (layers, cell), cell, haul);

  for (const Match3Birth *birth = clear->births; birth < clear->births + clear->n_births; birth++)
    {
      match3_board_set (board, birth->cell, match3_board_get (&before, birth->cell));
      match3_layers_at (layers, birth->cell)->thing = birth->special;
    }
}

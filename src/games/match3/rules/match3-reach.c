#include "match3-reach.h"

#include "match3-rules.h"

static gboolean
has (const Match3Reach *reach, const Match3Marks *marks, PbCell cell)
{
  return pb_area_contains (match3_board_area (&reach->level->board), cell)
         && match3_marks_has (marks, &reach->level->board, cell);
}

/* Returns whether that is news. */
static gboolean
add (const Match3Reach *reach, Match3Marks *marks, PbCell cell)
{
  gboolean is_new = !has (reach, marks, cell);

  match3_marks_set (marks, &reach->level->board, cell, TRUE);
  return is_new;
}

static gboolean
lies_in_line (const Match3Reach *reach, PbCell cell)
{
  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    {
      PbCell next = pb_cell_add (cell, pb_directions[side]);

      if (has (reach, &reach->open, next)
          && (has (reach, &reach->open, pb_cell_add (next, pb_directions[side]))
              || has (reach, &reach->open, pb_cell_subtract (cell, pb_directions[side]))))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_beside_match (const Match3Reach *reach, PbCell cell)
{
  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    if (has (reach, &reach->matchable, pb_cell_add (cell, pb_directions[side])))
      return TRUE;
  return FALSE;
}

static gboolean
survey_cell (Match3Reach *reach, PbCell cell)
{
  Match3Thing thing = match3_layers_get (&reach->level->layers, cell).thing;

  if (match3_is_special (thing) && !reach->has_specials)
    {
      reach->has_specials = TRUE;
      return TRUE;
    }

  if (has (reach, &reach->open, cell))
    return lies_in_line (reach, cell) && add (reach, &reach->matchable, cell);
  return thing != MATCH3_HOLE
         && (!match3_is_crate (thing) || reach->has_specials || is_beside_match (reach, cell))
         && add (reach, &reach->open, cell);
}

Match3Reach
match3_reach_survey (const Match3Level *level)
{
  Match3Reach reach = { level, level->makes_specials };
  gboolean has_grown;

  /* Each crate that breaks makes room for more matches. */
  do
    {
      has_grown = FALSE;
      PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
        has_grown |= survey_cell (&reach, cell);
    }
  while (has_grown);
  return reach;
}

gboolean
match3_reach_can_open (const Match3Reach *reach, PbCell cell)
{
  return has (reach, &reach->open, cell);
}

gboolean
match3_reach_can_clear (const Match3Reach *reach, PbCell cell)
{
  return has (reach, reach->has_specials ? &reach->open : &reach->matchable, cell);
}

static gboolean
can_be_loose (const Match3Reach *reach, PbCell cell)
{
  return has (reach, &reach->open, cell)
         && (!match3_layers_get (&reach->level->layers, cell).locked
             || match3_reach_can_clear (reach, cell));
}

static gboolean
is_floor (const Match3Reach *reach, PbCell cell)
{
  return cell.row
         == match3_layers_get_floor (&reach->level->layers, &reach->level->board, cell.col);
}

/* By a clear, or on the floor by another acorn that leaves. */
static gboolean
can_be_vacated (const Match3Reach *reach, PbCell cell)
{
  return match3_reach_can_clear (reach, cell)
         || (is_floor (reach, cell) && can_be_loose (reach, cell)
             && (match3_layers_get (&reach->level->layers, cell).thing == MATCH3_ACORN
                 || is_beside_match (reach, cell)));
}

static gboolean
leads_to_floor (const Match3Reach *reach, PbCell cell, Match3Marks *seen)
{
  gboolean has_room = FALSE;

  if (!can_be_loose (reach, cell) || !add (reach, seen, cell))
    return FALSE;
  if (is_floor (reach, cell))
    return TRUE;

  for (PbCell below = { cell.col, reach->level->board.rows - 1 }; below.row > cell.row; below.row--)
    {
      has_room |= can_be_vacated (reach, below);
      if (has_room && leads_to_floor (reach, below, seen))
        return TRUE;
    }

  /* A swap moves an acorn only if the tile that takes its place makes a run. */
  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    if (has (reach, &reach->matchable, cell)
        && leads_to_floor (reach, pb_cell_add (cell, pb_directions[side]), seen))
      return TRUE;
  return FALSE;
}

gboolean
match3_reach_can_drop (const Match3Reach *reach, PbCell cell)
{
  return leads_to_floor (reach, cell, &(Match3Marks){ 0 });
}

/* The best case is one long cascade of the smallest clears, which uses up every queue. */
int
match3_reach_bound_score (const Match3Reach *reach)
{
  const Match3Level *level = reach->level;
  int n_locks = match3_layers_count (&level->layers, &level->board).locks;
  int n_tiles = 0;
  gint64 score = 0;

  if (level->refills_at_random)
    return G_MAXINT;

  /* Each cleared tile takes one from a queue, but for the one in four that stays as a special. */
  for (int col = 0; col < level->board.cols; col++)
    n_tiles += (int) level->queues[col]->len;
  if (level->makes_specials)
    n_tiles += (n_tiles + n_locks) / 3;

  /* A clear step takes three tiles or locks. Only a swap of specials makes do with two. */
  for (int i = 0; i < n_tiles; i++)
    {
      gint64 step = 1 + (i + n_locks + reach->has_specials) / 3;

      score += MATCH3_TILE_SCORE * MIN (step, MATCH3_MAX_CLEAR_STEPS);
    }
  return (int) MIN (score, G_MAXINT);
}

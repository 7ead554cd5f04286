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

static Match3Cell
get_content (const Match3Reach *reach, PbCell cell)
{
  return match3_layers_get (&reach->level->layers, cell);
}

static gboolean
starts_empty (const Match3Reach *reach, PbCell cell)
{
  return has (reach, &reach->level->starts_empty, cell);
}

/* Whether what is at @cell, if anything, is ever free to move. */
static gboolean
can_be_loose (const Match3Reach *reach, PbCell cell)
{
  return has (reach, &reach->unblocked, cell)
         && (!get_content (reach, cell).locked || match3_reach_can_unlock (reach, cell));
}

/* Moves @cell on by the table @way. Returns FALSE where a fall ends or is stopped for good. */
static gboolean
follow (const Match3Reach *reach, const gint16 *way, PbCell *cell)
{
  const Match3Board *board = &reach->level->board;
  Match3Spot spot = way[match3_board_spot (board, *cell)];

  if (spot == MATCH3_NOWHERE)
    return FALSE;

  *cell = match3_board_cell (board, spot);
  return reach->level->gravity == MATCH3_GRAVITY_THROUGH
         || get_content (reach, *cell).thing == MATCH3_HOLE || can_be_loose (reach, *cell);
}

static gboolean
can_slide (const Match3Reach *reach, PbCell from, PbCell to)
{
  return reach->level->gravity == MATCH3_GRAVITY_SLIDE && can_be_loose (reach, from)
         && can_be_loose (reach, to) && !has (reach, &reach->level->routes.portal_ends, to);
}

/* Whether a spawner, or what @sources hold, can fill @cell. */
static gboolean
receives (const Match3Reach *reach, const Match3Marks *sources, PbCell cell)
{
  const Match3Routes *routes = &reach->level->routes;

  if (has (reach, &routes->spawners, cell))
    return TRUE;

  for (PbCell above = { cell.col - 1, cell.row - 1 }; above.col <= cell.col + 1; above.col += 2)
    if (has (reach, sources, above) && can_slide (reach, above, cell))
      return TRUE;

  while (follow (reach, routes->previous, &cell))
    if (has (reach, &routes->spawners, cell)
        || (has (reach, sources, cell) && can_be_loose (reach, cell)))
      return TRUE;
  return FALSE;
}

/* Returns whether there is news. */
static gboolean
survey_cell (Match3Reach *reach, PbCell cell)
{
  Match3Thing thing = get_content (reach, cell).thing;
  gboolean has_grown = FALSE;

  if (thing == MATCH3_HOLE || thing == MATCH3_STONE
      || (match3_is_crate (thing) && !reach->has_specials && !is_beside_match (reach, cell)))
    return FALSE;

  has_grown |= add (reach, &reach->unblocked, cell);
  if (!has (reach, &reach->supplied, cell) && receives (reach, &reach->supplied, cell))
    has_grown |= add (reach, &reach->supplied, cell);
  if (!has (reach, &reach->entered, cell) && receives (reach, &reach->open, cell))
    has_grown |= add (reach, &reach->entered, cell);
  if (has (reach, &reach->entered, cell)
      || (!match3_is_crate (thing) && !starts_empty (reach, cell)))
    has_grown |= add (reach, &reach->open, cell);
  if (has (reach, &reach->open, cell) && lies_in_line (reach, cell))
    has_grown |= add (reach, &reach->matchable, cell);
  return has_grown;
}

Match3Reach
match3_reach_survey (const Match3Level *level)
{
  Match3Reach reach = {
    level, level->makes_specials || match3_layers_count (&level->layers, &level->board).specials > 0
  };
  gboolean has_grown;

  /* Each crate or lock that breaks makes room for more tiles and more matches. */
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
  return has (reach, &reach->unblocked, cell);
}

gboolean
match3_reach_can_clear (const Match3Reach *reach, PbCell cell)
{
  return has (reach, reach->has_specials ? &reach->open : &reach->matchable, cell);
}

gboolean
match3_reach_can_unlock (const Match3Reach *reach, PbCell cell)
{
  return reach->has_specials || has (reach, &reach->matchable, cell)
         || (match3_is_crate (get_content (reach, cell).thing) && is_beside_match (reach, cell));
}

gboolean
match3_reach_is_cut_off (const Match3Reach *reach, PbCell cell)
{
  return can_be_loose (reach, cell) && !has (reach, &reach->supplied, cell);
}

/* A tile that comes back as a special can clear a second layer. */
gboolean
match3_reach_starves_jelly (const Match3Reach *reach, PbCell cell)
{
  int n_layers = get_content (reach, cell).jelly;

  if (n_layers == 0 || !can_be_loose (reach, cell) || has (reach, &reach->entered, cell))
    return FALSE;
  return !has (reach, &reach->open, cell) || (n_layers > 1 && !reach->level->makes_specials);
}

gboolean
match3_reach_can_pass (const Match3Reach *reach, PbCell from)
{
  gboolean is_passed = reach->level->gravity == MATCH3_GRAVITY_THROUGH
                       || get_content (reach, from).thing == MATCH3_HOLE;

  if (!(can_be_loose (reach, from) ? has (reach, &reach->open, from)
                                   : is_passed && receives (reach, &reach->open, from)))
    return FALSE;

  while (follow (reach, reach->level->routes.next, &from))
    if (can_be_loose (reach, from))
      return TRUE;
  return FALSE;
}

/* By a clear, a slide, or at an exit by an acorn that leaves; or it has no tile to begin with. */
static gboolean
can_be_vacated (const Match3Reach *reach, PbCell cell)
{
  Match3Thing thing = get_content (reach, cell).thing;

  return can_be_loose (reach, cell)
         && (match3_reach_can_clear (reach, cell) || starts_empty (reach, cell)
             || match3_is_crate (thing)
             || can_slide (reach, cell, (PbCell){ cell.col - 1, cell.row + 1 })
             || can_slide (reach, cell, (PbCell){ cell.col + 1, cell.row + 1 })
             || (has (reach, &reach->level->routes.exits, cell)
                 && (thing == MATCH3_ACORN || is_beside_match (reach, cell))));
}

/* Whether @cell can be vacated, or what it holds can fall on. */
static gboolean
can_make_room (const Match3Reach *reach, PbCell cell)
{
  while (!can_be_vacated (reach, cell))
    if (!follow (reach, reach->level->routes.next, &cell))
      return FALSE;
  return TRUE;
}

/* The search for a way that one tile or acorn can go. */
typedef struct
{
  const Match3Reach *reach;
  const Match3Marks *targets;
  gboolean is_tile;
  Match3Marks seen;
} Journey;

static gboolean leads_to_target (Journey *journey, PbCell cell);

static gboolean
falls_to_target (Journey *journey, PbCell cell)
{
  while (follow (journey->reach, journey->reach->level->routes.next, &cell))
    if (!has (journey->reach, &journey->seen, cell) && can_make_room (journey->reach, cell)
        && leads_to_target (journey, cell))
      return TRUE;
  return FALSE;
}

static gboolean
leads_to_target (Journey *journey, PbCell cell)
{
  const Match3Reach *reach = journey->reach;

  if (!can_be_loose (reach, cell) || !add (reach, &journey->seen, cell))
    return FALSE;
  if (has (reach, journey->targets, cell) || falls_to_target (journey, cell))
    return TRUE;

  for (PbCell below = { cell.col - 1, cell.row + 1 }; below.col <= cell.col + 1; below.col += 2)
    if (can_slide (reach, cell, below) && can_make_room (reach, below)
        && leads_to_target (journey, below))
      return TRUE;

  /* A swap needs a run, which only a tile can make. */
  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    {
      PbCell beside = pb_cell_add (cell, pb_directions[side]);

      if (has (reach, &reach->open, beside)
          && (has (reach, &reach->matchable, cell)
              || (journey->is_tile && has (reach, &reach->matchable, beside)))
          && leads_to_target (journey, beside))
        return TRUE;
    }
  return FALSE;
}

gboolean
match3_reach_can_drop (const Match3Reach *reach, PbCell cell)
{
  return leads_to_target (&(Journey){ reach, &reach->level->routes.exits }, cell);
}

gboolean
match3_reach_can_drop_supply (const Match3Reach *reach)
{
  const Match3Level *level = reach->level;
  Journey journey = { reach, &level->routes.exits };

  PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
    {
      gboolean lets_pass = level->gravity == MATCH3_GRAVITY_THROUGH
                           || get_content (reach, cell).thing == MATCH3_HOLE
                           || can_be_loose (reach, cell);

      if (has (reach, &level->routes.spawners, cell) && lets_pass && can_make_room (reach, cell)
          && (leads_to_target (&journey, cell) || falls_to_target (&journey, cell)))
        return TRUE;
    }
  return FALSE;
}

gboolean
match3_reach_can_defuse (const Match3Reach *reach, PbCell cell)
{
  return reach->has_specials
         || leads_to_target (&(Journey){ reach, &reach->matchable, TRUE }, cell);
}

/* Whether each cell that a clear empties must be filled again. */
static gboolean
always_refills (const Match3Level *level)
{
  return level->is_plain
         || (level->gravity == MATCH3_GRAVITY_THROUGH && level->routes.n_portals == 0
             && level->acorn_supply == 0
             && pb_grid_count (&level->grid, MATCH3_LAYER_SPAWNERS, NULL) == 0);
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
  if (!always_refills (level))
    n_tiles += level->board.cols * level->board.rows;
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

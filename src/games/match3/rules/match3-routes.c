#include "match3-routes.h"

#include "match3-rows.h"

int
match3_grid_list_portals (const PbGrid *grid, Match3Portal *portals)
{
  int n_portals = 0;

  PB_FOR_EACH_CELL (cell, pb_grid_area (grid))
    {
      int from = pb_grid_get (grid, MATCH3_LAYER_PORTAL_FROM, cell);
      int to = pb_grid_get (grid, MATCH3_LAYER_PORTAL_TO, cell);

      if (from > 0)
        portals[from - 1].from = cell;
      if (to > 0)
        portals[to - 1].to = cell;
      n_portals += from > 0;
    }
  return n_portals;
}

static void
join (Match3Routes *routes,
      const Match3Board *board,
      const Match3Layers *layers,
      PbCell from,
      PbCell to)
{
  if (routes->gravity != MATCH3_GRAVITY_THROUGH
      && (match3_layers_get (layers, from).thing == MATCH3_STONE
          || match3_layers_get (layers, to).thing == MATCH3_STONE))
    return;

  routes->next[match3_board_spot (board, from)] = (gint16) match3_board_spot (board, to);
  routes->previous[match3_board_spot (board, to)] = (gint16) match3_board_spot (board, from);
}

static void
join_cells (Match3Routes *routes, const Match3Board *board, const Match3Layers *layers)
{
  for (Match3Spot spot = 0; spot < MATCH3_MAX_CELLS; spot++)
    routes->next[spot] = routes->previous[spot] = MATCH3_NOWHERE;

  for (const Match3Portal *portal = routes->portals; portal < routes->portals + routes->n_portals;
       portal++)
    {
      match3_marks_set (&routes->portal_starts, board, portal->from, TRUE);
      match3_marks_set (&routes->portal_ends, board, portal->to, TRUE);
      join (routes, board, layers, portal->from, portal->to);
    }

  PB_FOR_EACH_CELL (cell, match3_board_area (board))
    {
      PbCell below = { cell.col, cell.row + 1 };

      if (below.row < board->rows && !match3_marks_has (&routes->portal_starts, board, cell)
          && !match3_marks_has (&routes->portal_ends, board, below))
        join (routes, board, layers, cell, below);
    }
}

/* No cell is fed by two, so a way either has a beginning or is a loop. */
static void
cut_loops (Match3Routes *routes, const Match3Board *board)
{
  for (int col = 0; col < board->cols; col++)
    routes->loops.columns[col] = match3_column_all (board->rows);

  for (Match3Spot first = 0; first < MATCH3_MAX_CELLS; first++)
    if (routes->previous[first] == MATCH3_NOWHERE)
      for (Match3Spot spot = first; spot != MATCH3_NOWHERE; spot = routes->next[spot])
        routes->loops.columns[match3_spot_col (spot)] &= ~match3_spot_mark (spot);

  for (const Match3Portal *portal = routes->portals; portal < routes->portals + routes->n_portals;
       portal++)
    if (match3_marks_has (&routes->loops, board, portal->from))
      {
        routes->next[match3_board_spot (board, portal->from)] = MATCH3_NOWHERE;
        routes->previous[match3_board_spot (board, portal->to)] = MATCH3_NOWHERE;
      }
}

/* A portal takes the place of a column's usual spawner or exit. */
static void
mark_column_ends (Match3Routes *routes, const Match3Layers *layers, int col, gboolean has_spawners)
{
  guint64 cells = match3_column_all (layers->rows)
                  & ~match3_layers_mark (layers, col, MATCH3_HOLE, MATCH3_HOLE);
  guint64 bottom = match3_column_lowest (cells);

  if (cells == 0)
    return;

  if (!has_spawners && routes->portal_ends.columns[col] < match3_column_highest (cells))
    routes->spawners.columns[col] = match3_column_highest (cells);
  if ((routes->portal_starts.columns[col] & (bottom | (bottom - 1))) == 0)
    routes->exits.columns[col] = bottom;
}

/* The cells that are known to have a way to an exit, in the order of finding. */
typedef struct
{
  Match3Routes *routes;
  Match3Marks unknown;
  Match3Spot spots[MATCH3_MAX_CELLS];
  int n_spots;
} Ways;

/* Leads @spot to @onward, and all that falls into it after it. */
static void
add_way (Ways *ways, Match3Spot spot, Match3Spot onward)
{
  while (spot != MATCH3_NOWHERE && match3_marks_has_spot (&ways->unknown, spot))
    {
      ways->unknown.columns[match3_spot_col (spot)] ^= match3_spot_mark (spot);
      ways->spots[ways->n_spots++] = spot;
      ways->routes->onward[spot] = (gint16) onward;
      onward = spot;
      spot = ways->routes->previous[spot];
    }
}

static gboolean
can_hold_acorn (const Match3Board *board, const Match3Layers *layers, PbCell cell)
{
  return pb_area_contains (match3_board_area (board), cell)
         && match3_layers_get (layers, cell).thing != MATCH3_HOLE
         && match3_layers_get (layers, cell).thing != MATCH3_STONE;
}

static void
add_ways_from_aside (Ways *ways,
                     const Match3Board *board,
                     const Match3Layers *layers,
                     Match3Spot to)
{
  const Match3Routes *routes = ways->routes;
  PbCell cell = match3_board_cell (board, to);
  gboolean takes_slides = routes->gravity == MATCH3_GRAVITY_SLIDE
                          && match3_marks_has_spot (&routes->indirect, to)
                          && !match3_marks_has_spot (&routes->portal_ends, to);

  for (int up = 0; up <= takes_slides && can_hold_acorn (board, layers, cell); up++)
    for (int side = -1; side <= 1; side += 2)
      {
        PbCell from = { cell.col + side, cell.row - up };

        if (can_hold_acorn (board, layers, from))
          add_way (ways, match3_board_spot (board, from), to);
      }
}

static void
find_ways_out (Match3Routes *routes, const Match3Board *board, const Match3Layers *layers)
{
  Ways ways = { routes };

  for (Match3Spot spot = 0; spot < MATCH3_MAX_CELLS; spot++)
    routes->onward[spot] = MATCH3_NOWHERE;
  for (int col = 0; col < board->cols; col++)
    ways.unknown.columns[col] = match3_column_all (board->rows);

  for (int col = 0; col < board->cols; col++)
    if ((routes->exits.columns[col] & ~match3_layers_mark (layers, col, MATCH3_STONE, MATCH3_STONE))
        != 0)
      add_way (&ways, match3_spot_at (col, routes->exits.columns[col]), MATCH3_NOWHERE);
  for (int i = 0; i < ways.n_spots; i++)
    add_ways_from_aside (&ways, board, layers, ways.spots[i]);

  PB_FOR_EACH_CELL (cell, match3_board_area (board))
    {
      Match3Spot spot = match3_board_spot (board, cell);

      match3_marks_set (&routes->turns, board, cell,
                        cell.row == board->rows - 1 || routes->onward[spot] != spot - 1);
    }
}

void
match3_routes_init (Match3Routes *routes,
                    Match3Gravity gravity,
                    const PbGrid *grid,
                    const Match3Board *board,
                    const Match3Layers *layers)
{
  gboolean has_spawners = pb_grid_count (grid, MATCH3_LAYER_SPAWNERS, NULL) > 0;

  *routes = (Match3Routes){ .gravity = gravity };
  routes->n_portals = match3_grid_list_portals (grid, routes->portals);
  join_cells (routes, board, layers);
  cut_loops (routes, board);

  for (PbCell cell = { 0, 0 }; cell.col < board->cols; cell.col++)
    {
      gboolean is_direct = FALSE;

      mark_column_ends (routes, layers, cell.col, has_spawners);
      for (cell.row = 0; cell.row < board->rows; cell.row++)
        {
          Match3Spot spot = match3_board_spot (board, cell);

          if (pb_grid_get (grid, MATCH3_LAYER_SPAWNERS, cell) != 0)
            match3_marks_set (&routes->spawners, board, cell, TRUE);
          is_direct = match3_marks_has (&routes->spawners, board, cell)
                      || (is_direct && routes->previous[spot] == spot + 1);
          match3_marks_set (&routes->indirect, board, cell, !is_direct);
        }
    }
  find_ways_out (routes, board, layers);
}

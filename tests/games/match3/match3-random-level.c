#include "match3-random-level.h"

#include "match3-reference.h"
#include "support.h"

#define QUEUE_LENGTH 20

static gboolean
happens (PbRng *rng, guint is_on, int rarity)
{
  return is_on && pb_rng_below (rng, rarity) == 0;
}

static void
scatter (Reference *game, PbCell cell, Mechanics used, PbRng *rng)
{
  char *tile = &AT (game->tiles, cell);

  if (used & JELLY)
    AT (game->jelly, cell) = (char) pb_rng_below (rng, used & THICK ? 6 : 3);
  AT (game->locks, cell) = (char) happens (rng, used & LOCKS, 8);

  if (happens (rng, used & HOLES, 10))
    *tile = '.';
  else if (happens (rng, used & CRATES, 10))
    *tile = "12345"[pb_rng_below (rng, used & THICK ? 5 : 3)];
  else if (happens (rng, used & VINES, 20))
    *tile = '#';
  else if (happens (rng, used & ACORNS, 10))
    *tile = 'A';
  else if (happens (rng, used & STONES, 8))
    *tile = 'X';
  else if (happens (rng, used & EMPTIES && !AT (game->locks, cell), 6))
    *tile = REFERENCE_VACANT;
  else
    {
      if (happens (rng, used & EXTRA_MECHANIC, 4))
        AT (game->placed, cell) = "-|*@"[pb_rng_below (rng, 4)];
      if (happens (rng, used & FUSES, 10))
        AT (game->fuses, cell) = pb_rng_between (rng, 2, 12);
    }
}

static JsonNode *
draw_spawners (const Reference *game, PbRng *rng)
{
  JsonNode *rows = pb_json_array ();

  for (int row = 0; row < game->rows; row++)
    {
      char text[REFERENCE_MAX_SIDE + 1] = "";

      for (int col = 0; col < game->cols; col++)
        text[col] = happens (rng, TRUE, row == 0 ? 2 : 12) ? 'S' : '.';
      pb_json_add (rows, pb_json_string (text));
    }
  return rows;
}

static JsonNode *
draw_portals (Reference *game, PbRng *rng)
{
  JsonNode *portals = pb_json_array ();

  for (int n_tries = 0; n_tries < 4; n_tries++)
    {
      PbCell *ends = game->portals[game->n_portals++];
      gboolean is_bad = FALSE;

      for (int end = 0; end < 2; end++)
        {
          ends[end].col = pb_rng_below (rng, game->cols);
          ends[end].row = pb_rng_below (rng, game->rows);
          for (int i = 0; i + 1 < game->n_portals; i++)
            is_bad |= pb_cell_equal (game->portals[i][end], ends[end]);
        }

      if (is_bad || reference_has_loop (game))
        game->n_portals--;
      else
        pb_json_add (portals, test_json ("{'from': 'r%dc%d', 'to': 'r%dc%d'}", ends[0].row + 1,
                                         ends[0].col + 1, ends[1].row + 1, ends[1].col + 1));
    }
  return portals;
}

static JsonNode *
draw_goals (Mechanics used, PbRng *rng)
{
  g_autoptr (JsonNode) all = test_json (
    "[{'type': 'jelly'}, {'type': 'crates'}, {'type': 'locks'}, {'type': 'jelly', 'need': 5},"
    " {'type': 'crates', 'need': 2}, {'type': 'locks', 'need': 2}, {'type': 'specials', 'count': "
    "%d},"
    " {'tile': 'R', 'count': 999999}]",
    used & WINNABLE ? 2 : 999);
  JsonNode *goals;

  if (!(used & WINNABLE))
    return g_steal_pointer (&all);

  goals = test_json ("[{'type': 'score', 'count': %d}]", pb_rng_between (rng, 40, 200));
  pb_json_add (goals, happens (rng, used & (ACORNS | SUPPLY), 2)
                        ? test_json ("{'type': 'drop', 'count': 1}")
                        : json_node_ref (pb_json_at (all, pb_rng_below (rng, 7))));
  return goals;
}

JsonNode *
match3_random_level (int cols,
                     int rows,
                     int n_colors,
                     gboolean refills_at_random,
                     Mechanics used,
                     PbRng *rng)
{
  char queues[REFERENCE_MAX_SIDE][QUEUE_LENGTH + 1] = { 0 };
  Reference game = { cols, rows };
  JsonNode *data;

  FOR_EACH_CELL (cell, &game)
    {
      do
        AT (game.tiles, cell) = REFERENCE_TILES[pb_rng_below (rng, n_colors)];
      while (reference_is_in_run (&game, cell));
      scatter (&game, cell, used, rng);
    }
  for (int col = 0; col < cols; col++)
    {
      game.queues[col] = queues[col];
      for (int i = pb_rng_between (rng, 3, QUEUE_LENGTH) - 1; i >= 0; i--)
        queues[col][i] = REFERENCE_TILES[pb_rng_below (rng, n_colors)];
    }

  data = reference_board_to_json (&game);
  pb_json_set (data, "goals", draw_goals (used, rng));
  pb_json_set (data, "moves", pb_json_int (used & WINNABLE ? 3 : 20));
  pb_json_set (data, "refill", pb_json_string (refills_at_random ? "random" : "queue"));
  pb_json_set (data, "colors", pb_json_string ("RTGVB"));
  if (used & WINNABLE)
    pb_json_set (data, "moveBonus", pb_json_int (70));
  if (used & SPECIALS)
    pb_json_set (data, "specials", pb_json_bool (TRUE));
  if (used & (STOP | SLIDE))
    pb_json_set (
      data, "gravity",
      pb_json_string (used & SLIDE && !happens (rng, used & STOP, 3) ? "slide" : "stop"));
  if (used & SPAWNERS)
    pb_json_set (data, "spawners", draw_spawners (&game, rng));
  if (used & PORTALS)
    pb_json_set (data, "portals", draw_portals (&game, rng));
  if (used & SUPPLY)
    pb_json_set (data, "acornSupply",
                 test_json ("{'count': 4, 'percent': %d}", pb_rng_between (rng, 1, 100)));
  if (used & TIME)
    pb_json_set (data, "timeLimit", pb_json_int (pb_rng_between (rng, 1, used & WINNABLE ? 2 : 6)));
  return data;
}

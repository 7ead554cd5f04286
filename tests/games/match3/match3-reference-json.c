/* The reference, from a level's data and as the keys of a state. */

#include "match3-reference.h"

#include <string.h>

static int
get_int (JsonNode *data, const char *key)
{
  return pb_json_lookup (data, key) != NULL ? (int) json_node_get_int (pb_json_lookup (data, key))
                                            : 0;
}

static gboolean
is_text (JsonNode *data, const char *key, const char *text)
{
  return g_strcmp0 (pb_json_text (pb_json_get (data, key)), text) == 0;
}

static PbCell
get_cell (JsonNode *entry, const char *key)
{
  PbCell cell;

  g_assert_true (pb_cell_parse (pb_json_text (pb_json_get (entry, key)), &cell));
  return cell;
}

/* 0 for a blank. */
static char
get_letter (JsonNode *data, const char *key, PbCell cell)
{
  const char *row = pb_json_text (pb_json_at (pb_json_get (data, key), cell.row));

  return (char) (row != NULL && row[cell.col] != '.' ? row[cell.col] : 0);
}

Reference
reference_from_json (JsonNode *data, guint64 seed)
{
  JsonNode *board = pb_json_get (data, "board");
  Reference game = {
    .cols = (int) strlen (pb_json_text (pb_json_at (board, 0))),
    .rows = (int) pb_json_length (board),
    .colors = is_text (data, "refill", "random") ? pb_json_text (pb_json_get (data, "colors"))
                                                 : NULL,
    .makes_specials = pb_json_get (data, "specials") != NULL,
    .rng = { seed },
    .n_portals = (int) pb_json_length (pb_json_get (data, "portals")),
    .acorns_to_come = get_int (data, "acornSupply.count"),
    .acorn_percent = get_int (data, "acornSupply.percent"),
    .goals = pb_json_get (data, "goals"),
    .moves = get_int (data, "moves"),
    .time_limit_ms = 1000 * get_int (data, "timeLimit"),
    .move_bonus = get_int (data, "moveBonus"),
  };

  if (is_text (data, "gravity", "stop"))
    game.gravity = REFERENCE_STOP;
  if (is_text (data, "gravity", "slide"))
    game.gravity = REFERENCE_SLIDE;

  FOR_EACH_CELL (cell, &game)
    {
      const char *queue = pb_json_text (pb_json_at (pb_json_get (data, "queues"), cell.col));

      game.queues[cell.col] = queue != NULL ? queue : "";
      AT (game.tiles, cell) = pb_json_text (pb_json_at (board, cell.row))[cell.col];
      AT (game.jelly, cell) = (char) MAX (0, get_letter (data, "jelly", cell) - '0');
      AT (game.locks, cell) = (char) (get_letter (data, "locks", cell) != 0);
      AT (game.placed, cell) = get_letter (data, "placed", cell);
      AT (game.spawners, cell) = get_letter (data, "spawners", cell);
      game.has_spawners |= AT (game.spawners, cell) != 0;
    }

  for (int i = 0; i < game.n_portals; i++)
    {
      game.portals[i][REFERENCE_FROM] = get_cell (pb_json_at (pb_json_get (data, "portals"), i),
                                                  "from");
      game.portals[i][REFERENCE_TO] = get_cell (pb_json_at (pb_json_get (data, "portals"), i),
                                                "to");
    }
  for (guint i = 0; i < pb_json_length (pb_json_get (data, "fuses")); i++)
    {
      JsonNode *fuse = pb_json_at (pb_json_get (data, "fuses"), i);
      PbCell cell = get_cell (fuse, "cell");

      AT (game.fuses, cell) = get_int (fuse, "moves");
    }
  return game;
}

/* @letters spells the values of a layer that holds numbers, and is NULL if it holds letters. */
static JsonNode *
layer_to_json (const Reference *game, const char (*layer)[REFERENCE_MAX_SIDE], const char *letters)
{
  JsonNode *rows = pb_json_array ();

  for (int row = 0; row < game->rows; row++)
    {
      char text[REFERENCE_MAX_SIDE + 1] = "";

      memset (text, '.', game->cols);
      for (int col = 0; col < game->cols; col++)
        if (layer[row][col] != 0)
          text[col] = *(letters != NULL ? &letters[(guchar) layer[row][col]] : &layer[row][col]);
      pb_json_add (rows, pb_json_string (text));
    }
  return rows;
}

JsonNode *
reference_board_to_json (const Reference *game)
{
  JsonNode *json = pb_json_object ();
  JsonNode *rows = pb_json_set (json, "board", pb_json_array ());
  JsonNode *queues = pb_json_set (json, "queues", pb_json_array ());
  JsonNode *fuses = pb_json_set (json, "fuses", pb_json_array ());

  for (int row = 0; row < game->rows; row++)
    pb_json_add (rows, pb_json_string (game->tiles[row]));
  for (int col = 0; col < game->cols; col++)
    pb_json_add (queues, pb_json_string (game->queues[col]));
  pb_json_set (json, "jelly", layer_to_json (game, game->jelly, ".12345"));
  pb_json_set (json, "locks", layer_to_json (game, game->locks, ".L"));
  pb_json_set (json, "placed", layer_to_json (game, game->placed, NULL));

  FOR_EACH_CELL (cell, game)
    if (AT (game->fuses, cell) > 0)
      {
        JsonNode *fuse = pb_json_add (fuses, pb_json_object ());
        g_autofree char *name = pb_cell_name (cell);

        pb_json_set (fuse, "cell", pb_json_string (name));
        pb_json_set (fuse, "moves", pb_json_int (AT (game->fuses, cell) - game->n_moves));
      }
  return json;
}

int
reference_still_needed (const Reference *game, JsonNode *goal)
{
  int need = get_int (goal, "need");
  int count = get_int (goal, "count");
  int n_left = 0;

  FOR_EACH_CELL (cell, game)
    n_left += is_text (goal, "type", "jelly") * AT (game->jelly, cell)
              + is_text (goal, "type", "locks") * AT (game->locks, cell)
              + is_text (goal, "type", "crates") * reference_holds (game, cell, REFERENCE_CRATES);

  if (is_text (goal, "type", "jelly"))
    return need > 0 ? MAX (0, need - game->seen[SEEN_JELLY_GONE]) : n_left;
  if (is_text (goal, "type", "locks"))
    return need > 0 ? MAX (0, need - game->seen[SEEN_LOCK_BROKEN]) : n_left;
  if (is_text (goal, "type", "crates"))
    return need > 0 ? MAX (0, need - game->seen[SEEN_CRATE_BROKEN] - game->seen[SEEN_VINE_CLEARED])
                    : n_left;
  if (is_text (goal, "type", "specials"))
    return MAX (0, count - game->n_set_off);
  if (is_text (goal, "type", "score"))
    return MAX (0, count - game->score);
  if (is_text (goal, "type", "drop"))
    return MAX (0, count - game->collected['A']);
  return MAX (0, count - game->collected[(guchar) *pb_json_text (pb_json_get (goal, "tile"))]);
}

JsonNode *
reference_state_to_json (const Reference *game)
{
  JsonNode *json = reference_board_to_json (game);
  JsonNode *needed = pb_json_set (json, "needed", pb_json_array ());
  JsonNode *collected = pb_json_set (json, "collected", pb_json_object ());
  const char *status = g_strcmp0 (game->reason, "goals-met") == 0 ? "won" : "lost";

  if (game->empty_column > 0 || game->is_endless)
    status = "halted";
  pb_json_set (json, "status", pb_json_string (game->reason != NULL ? status : "playing"));
  pb_json_set (json, "reason", pb_json_string (game->reason));
  pb_json_set (json, "timeMs", pb_json_int (game->time_ms));
  pb_json_set (json, "movesLeft",
               game->time_limit_ms > 0 ? pb_json_null ()
                                       : pb_json_int (game->moves - game->n_moves));
  pb_json_set (json, "movesMade", pb_json_int (game->n_moves));
  pb_json_set (json, "timeLeftMs", pb_json_int (MAX (0, game->time_limit_ms - game->time_ms)));
  pb_json_set (json, "score", pb_json_int (game->score));
  pb_json_set (json, "dropped", pb_json_int (game->collected['A']));
  pb_json_set (json, "acornsToCome", pb_json_int (game->acorns_to_come));
  pb_json_set (json, "column", pb_json_int (game->empty_column));
  pb_json_set (json, "clearStep", pb_json_int (game->clear_step));
  for (const char *tile = REFERENCE_TILES; *tile != '\0'; tile++)
    pb_json_set (collected, (char[]){ *tile, '\0' }, pb_json_int (game->collected[(guchar) *tile]));
  for (guint i = 0; i < pb_json_length (game->goals); i++)
    pb_json_add (needed, pb_json_int (reference_still_needed (game, pb_json_at (game->goals, i))));
  return json;
}

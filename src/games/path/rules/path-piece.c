#include "path-piece.h"

static PbCell
read_cell (const PbReader *reader, const char *key)
{
  PbReader cell = pb_reader_member (reader, key);

  return pb_reader_cell (&cell, PATH_MAX_COORDINATE);
}

PathPiece
path_piece_read (const PbReader *reader)
{
  static const char *const used_keys[][5] = {
    [PATH_PIECE_TURN] = { "type", "cell", "direction", "once" },
    [PATH_PIECE_WALL] = { "type", "cell", "opensAfter" },
    [PATH_PIECE_HOLE] = { "type", "cell" },
    [PATH_PIECE_TUNNEL] = { "type", "cell", "to" },
  };
  g_autoptr (JsonNode) typed = pb_params_read (path_piece_params, reader);
  g_autoptr (JsonNode) extra = pb_json_object ();
  PathPiece piece = { .type = pb_reader_choice (reader, "type", path_piece_types) };

  piece.cell = read_cell (reader, "cell");
  if (piece.type == PATH_PIECE_TURN)
    {
      piece.direction = pb_directions[pb_reader_choice (reader, "direction", path_ways)];
      piece.is_once = pb_reader_has (reader, "once") && pb_reader_bool (reader, "once");
    }
  if (piece.type == PATH_PIECE_WALL && pb_reader_has (reader, "opensAfter"))
    piece.opens_after = pb_reader_int (reader, "opensAfter", 0, PATH_MAX_NUMBER);
  /* One that leads nowhere is a problem of the level, which still opens. */
  if (piece.type == PATH_PIECE_TUNNEL)
    piece.to = pb_reader_has (reader, "to") ? read_cell (reader, "to") : piece.cell;

  pb_json_merge (extra, typed, used_keys[piece.type]);
  if (json_object_get_size (json_node_get_object (extra)) > 0)
    piece.extra = g_steal_pointer (&extra);
  return piece;
}

JsonNode *
path_piece_to_json (const PathPiece *piece)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "type", pb_json_string (path_piece_types[piece->type].value));
  pb_json_set (json, "cell", pb_json_cell (piece->cell));
  if (piece->type == PATH_PIECE_TURN)
    pb_json_set (json, "direction",
                 pb_json_string (path_ways[path_way_find (piece->direction)].value));
  if (piece->is_once)
    pb_json_set (json, "once", pb_json_bool (TRUE));
  if (piece->opens_after > 0)
    pb_json_set (json, "opensAfter", pb_json_int (piece->opens_after));
  if (piece->type == PATH_PIECE_TUNNEL)
    pb_json_set (json, "to", pb_json_cell (piece->to));
  if (piece->extra != NULL)
    pb_json_merge (json, piece->extra, NULL);
  return json;
}

PathPiece
path_piece_copy (const PathPiece *piece)
{
  if (piece->extra != NULL)
    json_node_ref (piece->extra);
  return *piece;
}

void
path_piece_clear (gpointer pointer)
{
  PathPiece *piece = pointer;

  g_clear_pointer (&piece->extra, json_node_unref);
}

gboolean
path_piece_equal (const PathPiece *a, const PathPiece *b)
{
  return a->type == b->type && pb_cell_equal (a->cell, b->cell)
         && pb_cell_equal (a->direction, b->direction) && a->is_once == b->is_once
         && a->opens_after == b->opens_after && pb_cell_equal (a->to, b->to)
         && pb_json_equal (a->extra, b->extra);
}

void
path_piece_transform (PathPiece *piece, PbTransform transform)
{
  piece->cell = path_cell_transform (piece->cell, transform);
  piece->direction = path_step_transform (piece->direction, transform);
  if (piece->type == PATH_PIECE_TUNNEL)
    piece->to = path_cell_transform (piece->to, transform);
}

int
path_piece_get_cells (const PathPiece *piece, PbCell cells[2])
{
  cells[0] = piece->cell;
  cells[1] = piece->type == PATH_PIECE_TUNNEL ? piece->to : piece->cell;
  return pb_cell_equal (cells[0], cells[1]) ? 1 : 2;
}

void
path_piece_append_cells (const PathPiece *piece, GArray *cells)
{
  PbCell own[2];
  int n_cells = path_piece_get_cells (piece, own);

  g_array_append_vals (cells, own, n_cells);
}

gboolean
path_piece_lies_in (const PathPiece *piece, PbArea area)
{
  return pb_area_contains (area, piece->cell)
         && (piece->type != PATH_PIECE_TUNNEL || pb_area_contains (area, piece->to));
}

#include "path-mechanics.h"

#include "path-keys.h"
#include "path-level.h"

#include <glib/gi18n-lib.h>

static const char *const limit_keys[] = { "max click", "max tap",    "max move", "click limit",
                                          "tap limit", "move limit", NULL };
static const char *const wall_keys[] = { "wall", "obstacle", NULL };
static const char *const group_keys[] = { "color group", "link group", NULL };
static const char *const two_head_keys[] = { "two head",    "two headed",    "is two headed",
                                             "double head", "double headed", "is double headed",
                                             NULL };

static gboolean
is_whole (JsonNode *value, double min, double max)
{
  double number = pb_json_is_number (value) ? json_node_get_double (value) : min - 1;

  return number >= min && number <= max && number == (int) number;
}

/* Anything more in a point may say what kind of wall it is. */
static gboolean
is_bare_point (JsonNode *point)
{
  gboolean is_named = JSON_NODE_HOLDS_OBJECT (point);

  return (is_named ? json_object_get_size (json_node_get_object (point)) : pb_json_length (point))
           == 2
         && is_whole (is_named ? pb_json_get (point, "x") : pb_json_at (point, 0), 0, PATH_MAX_SIDE)
         && is_whole (is_named ? pb_json_get (point, "y") : pb_json_at (point, 1), 0,
                      PATH_MAX_SIDE);
}

static gboolean
read_walls (const PathReading *reading, JsonNode *list, JsonNode *data)
{
  int rows = (int) json_node_get_int (pb_json_get (data, "rows"));
  JsonNode *pieces = pb_json_get (data, "pieces");

  if (pb_json_length (list) == 0
      || pb_json_length (pieces) + pb_json_length (list) > PATH_MAX_PIECES)
    return FALSE;
  for (guint i = 0; i < pb_json_length (list); i++)
    if (!is_bare_point (pb_json_at (list, i)))
      return FALSE;

  if (pieces == NULL)
    pieces = pb_json_set (data, "pieces", pb_json_array ());
  for (guint i = 0; i < pb_json_length (list); i++)
    {
      g_autoptr (GError) error = NULL;
      PbReader point = pb_reader_root (pb_json_at (list, i), &error);
      PbCell cell = path_reading_place (reading, path_reading_read_point (reading, &point, NULL),
                                        rows);

      pb_json_add (pieces, path_piece_to_json (&(PathPiece){ PATH_PIECE_WALL, cell }));
    }
  return TRUE;
}

gboolean
path_mechanics_read_level_key (const PathReading *reading,
                               const char *key,
                               JsonNode *value,
                               JsonNode *data)
{
  if (path_key_is_one_of (key, wall_keys))
    return read_walls (reading, value, data);

  if (!path_key_is_one_of (key, limit_keys) || pb_json_get (data, "maxClicks") != NULL
      || !is_whole (value, 1, pb_params_find (path_params, "maxClicks")->max))
    return FALSE;

  pb_json_set (data, "maxClicks", json_node_ref (value));
  return TRUE;
}

gboolean
path_mechanics_read_arrow_key (const PathReading *reading,
                               const char *key,
                               JsonNode *value,
                               JsonNode *line)
{
  if (path_key_is_one_of (key, two_head_keys) && json_node_get_value_type (value) == G_TYPE_BOOLEAN
      && json_node_get_boolean (value))
    {
      pb_json_set (line, "twoHeaded", pb_json_bool (TRUE));
      return TRUE;
    }

  if (!path_key_is_one_of (key, group_keys) || pb_json_get (line, "link") != NULL
      || !is_whole (value, reading->counts_groups_from_zero ? 0 : 1, PATH_MAX_NUMBER))
    return FALSE;

  pb_json_set (line, "link", json_node_ref (value));
  path_reading_remark (reading, _ ("Arrows with the same “%s” are linked, and leave together."),
                       key);
  return TRUE;
}

gboolean
path_mechanics_count_groups_from_zero (JsonNode *arrows)
{
  for (guint i = 0; i < pb_json_length (arrows); i++)
    {
      PbJsonMembers members = pb_json_members (pb_json_at (arrows, i));
      const char *key;
      JsonNode *value;

      while (pb_json_next (&members, &key, &value))
        if (is_whole (value, -1, -1) && path_key_is_one_of (key, group_keys))
          return TRUE;
    }
  return FALSE;
}

gboolean
path_mechanics_shape_has_gap (JsonNode *data)
{
  JsonNode *mask = pb_json_get (data, "mask");
  int runs_in_col[PATH_MAX_SIDE] = { 0 };

  for (guint row = 0; row < pb_json_length (mask); row++)
    {
      const char *cells = pb_json_text (pb_json_at (mask, row));
      const char *above = row > 0 ? pb_json_text (pb_json_at (mask, row - 1)) : NULL;
      int n_runs = 0;

      for (int col = 0; cells[col] != '\0'; col++)
        {
          n_runs += cells[col] == '#' && (col == 0 || cells[col - 1] != '#');
          runs_in_col[col] += cells[col] == '#' && (above == NULL || above[col] != '#');
          if (n_runs > 1 || runs_in_col[col] > 1)
            return TRUE;
        }
    }
  return FALSE;
}

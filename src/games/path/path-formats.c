#include "path-formats.h"

#include "path-level.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_COORDINATE 100000

/* Takes @fields and @data. */
static void
add_level (const PbReader *place, JsonNode *fields, JsonNode *data, GPtrArray *levels)
{
  g_autoptr (JsonNode) json = fields;
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (json, &error);
  PbLevel *level;

  pb_json_set (json, "data", data);
  if (pb_reader_failed (place))
    return;

  level = pb_level_read (&path_game, &reader);
  if (level != NULL)
    g_ptr_array_add (levels, level);
  else
    pb_reader_fail (place, "%s", error->message);
}

static void
share_member (JsonNode *to, const char *to_key, const PbReader *from, const char *from_key)
{
  PbReader member = pb_reader_member (from, from_key);

  if (member.node != NULL)
    pb_json_set (to, to_key, json_node_ref (member.node));
}

/* raw-level */

static const char *const raw_keys[] = { "name",      "row",        "col", "arrows",
                                        "levelTime", "background", NULL };

static gboolean
recognise_raw (const PbSource *source)
{
  JsonNode *first = pb_json_length (source->json) > 0 ? pb_json_at (source->json, 0) : source->json;

  return pb_json_get (first, "arrows") != NULL
         && (pb_json_get (first, "row") != NULL || pb_json_get (first, "col") != NULL);
}

static PbCell
flip_row (PbCell cell, int rows)
{
  return (PbCell){ cell.col, rows - 1 - cell.row };
}

static JsonNode *
read_arrow (const PbReader *arrow, int rows)
{
  JsonNode *line = pb_json_object ();
  JsonNode *points = pb_json_set (line, "points", pb_json_array ());

  for (guint i = 0; i < pb_reader_length (arrow); i++)
    {
      PbReader point = pb_reader_element (arrow, i);

      pb_json_add (points, pb_json_cell (flip_row (pb_reader_cell (&point, MAX_COORDINATE), rows)));
    }
  return line;
}

static void
read_raw_level (const PbReader *raw, GPtrArray *levels)
{
  PbReader arrows = pb_reader_member (raw, "arrows");
  int rows = pb_reader_int (raw, "row", 1, PATH_MAX_SIDE);
  JsonNode *fields = pb_json_object ();
  JsonNode *data = pb_json_object ();
  JsonNode *paths = pb_json_set (data, "paths", pb_json_array ());

  pb_json_set (data, "rows", pb_json_int (rows));
  pb_json_set (data, "cols", pb_json_int (pb_reader_int (raw, "col", 1, PATH_MAX_SIDE)));
  if (pb_reader_has (raw, "levelTime"))
    pb_json_set (data, "levelTime", pb_json_number (pb_reader_number (raw, "levelTime")));
  share_member (data, "background", raw, "background");
  share_member (fields, "name", raw, "name");

  if (arrows.node == NULL)
    pb_reader_fail_expected (&arrows, _ ("a list"));
  for (guint i = 0; i < pb_reader_length (&arrows); i++)
    {
      PbReader arrow = pb_reader_element (&arrows, i);

      pb_json_add (paths, read_arrow (&arrow, rows));
    }

  if (!pb_reader_failed (raw))
    pb_json_merge (data, raw->node, raw_keys);
  add_level (raw, fields, data, levels);
}

static void
read_raw (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  if (!JSON_NODE_HOLDS_ARRAY (root->node))
    {
      read_raw_level (root, levels);
      return;
    }

  for (guint i = 0; i < pb_reader_length (root); i++)
    {
      PbReader element = pb_reader_element (root, i);

      read_raw_level (&element, levels);
    }
}

/* The game numbers its levels, so a name that is a number goes out as one. */
static JsonNode *
write_name (const char *name)
{
  gint64 number;

  if (g_ascii_isdigit (name[0]) && (name[0] != '0' || name[1] == '\0')
      && g_ascii_string_to_signed (name, 10, 0, G_MAXINT, &number, NULL))
    return pb_json_int (number);
  return pb_json_string (name);
}

static char *
write_raw (const PbLevel *source)
{
  const PathLevel *level = pb_level_get_body (source);
  JsonNode *params = pb_level_get_params (source);
  g_autoptr (JsonNode) raw = pb_json_object ();
  JsonNode *arrows;

  pb_json_set (raw, "name", write_name (pb_level_get_title (source)));
  pb_json_set (raw, "row", pb_json_int (level->rows));
  pb_json_set (raw, "col", pb_json_int (level->cols));
  arrows = pb_json_set (raw, "arrows", pb_json_array ());
  pb_json_set (raw, "levelTime",
               pb_json_get (params, "levelTime") != NULL
                 ? json_node_ref (pb_json_get (params, "levelTime"))
                 : pb_json_int (0));
  /* The background, and the keys that Playbench does not know. */
  pb_json_merge (raw, params, (const char *[]){ "lives", "chainWindowMs", NULL });

  for (int index = 0; index < path_level_length (level); index++)
    {
      const GArray *points = path_level_line (level, index)->points;
      JsonNode *arrow = pb_json_add (arrows, pb_json_array ());

      for (guint i = 0; i < points->len; i++)
        pb_json_add (arrow,
                     pb_json_cell (flip_row (g_array_index (points, PbCell, i), level->rows)));
    }
  return pb_json_write (raw);
}

const PbFormat path_raw_level_format = {
  .id = "raw-level",
  .title = N_ ("RawLevelJson"),
  .summary = N_ ("A folder with a JSON file for each level, y running up"),
  .recognise = recognise_raw,
  .read = read_raw,
  .write_level = write_raw,
  .extension = "json",
  .carried_keys = (const char *const[]){ "cols", "rows", "levelTime", "paths.points", "background",
                                         NULL },
};

/* PGS */

static gboolean
recognise_pgs (const PbSource *source)
{
  return pb_json_get (source->json, "testCases") != NULL;
}

static void
read_grid (const PbReader *grid, JsonNode *data)
{
  g_auto (GStrv) sides = g_regex_split_simple ("\\s*[×xX*]\\s*", pb_reader_string (grid, NULL), 0,
                                               0);
  gint64 cols = 1;
  gint64 rows = 1;

  if (g_strv_length (sides) != 2
      || !g_ascii_string_to_signed (sides[0], 10, 1, PATH_MAX_SIDE, &cols, NULL)
      || !g_ascii_string_to_signed (sides[1], 10, 1, PATH_MAX_SIDE, &rows, NULL))
    pb_reader_fail_expected (grid, _ ("columns × rows, each from 1 to 128"));

  pb_json_set (data, "cols", pb_json_int (cols));
  pb_json_set (data, "rows", pb_json_int (rows));
}

static JsonNode *
read_initial_state (const PbReader *initial)
{
  PbReader grid = pb_reader_member (initial, "grid");
  PbReader list = pb_reader_member (initial, "paths");
  JsonNode *data = pb_json_object ();
  JsonNode *paths = pb_json_set (data, "paths", pb_json_array ());

  read_grid (&grid, data);
  share_member (data, "lives", initial, "lives");
  share_member (data, "levelTime", initial, "levelTime");
  share_member (data, "chainWindowMs", initial, "chainWindowMs");

  for (guint i = 0; i < pb_reader_length (&list); i++)
    {
      PbReader path = pb_reader_element (&list, i);
      PbReader head = pb_reader_member (&path, "head");
      JsonNode *points = pb_json_get (path.node, "points");
      JsonNode *line = pb_json_add (paths, pb_json_object ());

      /* "head" and "direction" follow from the points. */
      if (head.node != NULL
          && !pb_json_equal (head.node, pb_json_at (points, pb_json_length (points) - 1)))
        pb_reader_fail_expected (&head, _ ("the path’s last point"));
      share_member (line, "points", &path, "points");
      share_member (line, "color", &path, "color");
    }
  return data;
}

/* A case that clears the board and expects "gameOver": false can only mean "not lost". */
static JsonNode *
read_expected_state (const PbReader *expected)
{
  JsonNode *expect = pb_json_object ();
  gboolean means_lost = !pb_reader_has (expected, "win");

  if (!pb_reader_object (expected))
    return expect;

  pb_json_merge (expect, expected->node, means_lost ? (const char *[]){ "gameOver", NULL } : NULL);
  if (means_lost)
    share_member (expect, "lost", expected, "gameOver");
  return expect;
}

static void
read_case (const PbReader *test_case, GPtrArray *levels)
{
  PbReader initial = pb_reader_member (test_case, "initialState");
  PbReader expected = pb_reader_member (test_case, "expectedState");
  JsonNode *fields = pb_json_object ();
  JsonNode *test = pb_json_add (pb_json_set (fields, "tests", pb_json_array ()), pb_json_object ());

  share_member (fields, "id", test_case, "id");
  share_member (fields, "notes", test_case, "description");
  share_member (test, "name", test_case, "id");
  share_member (test, "actions", test_case, "actions");
  pb_json_set (test, "expect", read_expected_state (&expected));
  add_level (test_case, fields, read_initial_state (&initial), levels);
}

static void
read_pgs (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  PbReader cases = pb_reader_member (root, "testCases");

  for (guint i = 0; i < pb_reader_length (&cases); i++)
    {
      PbReader test_case = pb_reader_element (&cases, i);

      read_case (&test_case, levels);
    }
}

const PbFormat path_pgs_format = {
  .id = "pgs",
  .title = N_ ("PlayCraft Gameplay Schema"),
  .recognise = recognise_pgs,
  .read = read_pgs,
};

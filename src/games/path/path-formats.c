#include "path-formats.h"

#include "path-layouts.h"
#include "path-level.h"
#include "pb-keys.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* raw-level */

static const char *const raw_keys[] = { "name",      "row",        "col", "arrows",
                                        "levelTime", "background", NULL };

static gboolean
recognise_raw (const PbSource *source)
{
  return path_layout_has_key (source, "arrows")
         && (path_layout_has_key (source, "row") || path_layout_has_key (source, "col"));
}

static PbCell
flip_row (PbCell cell, int rows)
{
  return (PbCell){ cell.col, rows - 1 - cell.row };
}

static void
read_raw_level (const PathLayout *layout, const PbReader *raw, GPtrArray *levels)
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
  path_layout_share (data, "background", raw, "background");
  path_layout_share (fields, "name", raw, "name");

  if (arrows.node == NULL)
    pb_reader_fail_expected (&arrows, _ ("a list"));
  for (guint i = 0; i < pb_reader_length (&arrows); i++)
    {
      PbReader arrow = pb_reader_element (&arrows, i);

      pb_json_add (paths, path_layout_read_line (layout, &arrow, rows));
    }

  if (!pb_reader_failed (raw))
    pb_keys_merge (data, raw->node, raw_keys);
  path_layout_add_level (raw, fields, data, levels);
}

static void
read_raw (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  path_layout_read_all (path_y_up_options, read_raw_level, source, root, levels);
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
  .outline = { .sizes = { { "col" }, { "row" } }, .max_side = PATH_MAX_SIDE },
  .options = path_y_up_options,
  .write_level = write_raw,
  .extension = "json",
  .carried_keys = (const char *const[]){ "cols", "rows", "levelTime", "paths.points", "background",
                                         NULL },
};

/* PGS */

static gboolean
recognise_pgs (const PbSource *source)
{
  return pb_keys_get (source->json, "testCases") != NULL;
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
  path_layout_share (data, "lives", initial, "lives");
  path_layout_share (data, "levelTime", initial, "levelTime");
  path_layout_share (data, "chainWindowMs", initial, "chainWindowMs");

  for (guint i = 0; i < pb_reader_length (&list); i++)
    {
      PbReader path = pb_reader_element (&list, i);
      PbReader head = pb_reader_member (&path, "head");
      PbReader points = pb_reader_member (&path, "points");
      PbReader last = pb_reader_element (&points, MAX (pb_reader_length (&points), 1) - 1);
      JsonNode *line = pb_json_add (paths, pb_json_object ());

      /* "head" and "direction" follow from the points. */
      if (head.node != NULL
          && !pb_cell_equal (pb_reader_cell (&head, PATH_MAX_COORDINATE),
                             pb_reader_cell (&last, PATH_MAX_COORDINATE)))
        pb_reader_fail_expected (&head, _ ("the path’s last point"));
      path_layout_share (line, "points", &path, "points");
      path_layout_share (line, "color", &path, "color");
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

  pb_keys_merge (expect, expected->node, (const char *[]){ means_lost ? "gameOver" : NULL, NULL });
  if (means_lost)
    path_layout_share (expect, "lost", expected, "gameOver");
  return expect;
}

static void
read_case (const PbReader *test_case, GPtrArray *levels)
{
  PbReader initial = pb_reader_member (test_case, "initialState");
  PbReader expected = pb_reader_member (test_case, "expectedState");
  JsonNode *fields = pb_json_object ();
  JsonNode *test = pb_json_add (pb_json_set (fields, "tests", pb_json_array ()), pb_json_object ());

  path_layout_share (fields, "id", test_case, "id");
  path_layout_share (fields, "notes", test_case, "description");
  path_layout_share (test, "name", test_case, "id");
  path_layout_share (test, "actions", test_case, "actions");
  pb_json_set (test, "expect", read_expected_state (&expected));
  path_layout_add_level (test_case, fields, read_initial_state (&initial), levels);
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
  .outline = { .list_key = "testCases",
               .holder_key = "initialState",
               .sizes = { { "grid", PB_SIZE_TEXT } },
               .max_side = PATH_MAX_SIDE },
};

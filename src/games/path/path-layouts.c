#include "path-layouts.h"

#include "path-level.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_COORDINATE 100000

static const PbChoice axes_choices[] = { { "xy", N_ ("x, y") },
                                         { "rowcol", N_ ("Row, column") },
                                         { NULL } };
static const PbChoice y_choices[] = { { "up", N_ ("Up") }, { "down", N_ ("Down") }, { NULL } };
static const PbChoice head_choices[] = { { "first", N_ ("First point") },
                                         { "last", N_ ("Last point") },
                                         { NULL } };

#define OPTION(name, title, values, usual)                                                         \
  {                                                                                                \
    .key = (name), .type = PB_PARAM_ENUM, .label = (title), .choices = (values),                   \
    .fallback_text = (usual)                                                                       \
  }
#define OPTIONS(axes, y, head)                                                                     \
  {                                                                                                \
    OPTION ("axes", N_ ("A point is"), axes_choices, axes),                                        \
      OPTION ("y", N_ ("Rows count"), y_choices, y),                                               \
      OPTION ("head", N_ ("The head is the"), head_choices, head),                                 \
    {                                                                                              \
      NULL                                                                                         \
    }                                                                                              \
  }

const PbParam path_y_up_options[] = OPTIONS ("xy", "up", "last");
static const PbParam head_first_options[] = OPTIONS ("rowcol", "down", "first");
static const PbParam cells_options[] = OPTIONS ("rowcol", "down", "last");

gboolean
path_layout_has_key (const PbSource *source, const char *key)
{
  JsonNode *first = pb_json_length (source->json) > 0 ? pb_json_at (source->json, 0) : source->json;

  return pb_keys_get (first, key) != NULL;
}

void
path_layout_read_all (const PbParam *options,
                      PathLayoutReadFunc read_level,
                      const PbSource *source,
                      const PbReader *root,
                      GPtrArray *levels)
{
  PathLayout layout = {
    .row_first = g_str_equal (pb_params_get_text (options, source->options, "axes"), "rowcol"),
    .y_up = g_str_equal (pb_params_get_text (options, source->options, "y"), "up"),
    .head_first = g_str_equal (pb_params_get_text (options, source->options, "head"), "first"),
    .remarks = source->remarks,
  };

  if (!JSON_NODE_HOLDS_ARRAY (root->node))
    {
      read_level (&layout, root, levels);
      return;
    }

  for (guint i = 0; i < pb_reader_length (root); i++)
    {
      PbReader element = pb_reader_element (root, i);

      read_level (&layout, &element, levels);
    }
}

/* With y still as the file counts it. */
static PbCell
read_point (const PathLayout *layout, const PbReader *point)
{
  PbCell cell;

  if (point->node != NULL && JSON_NODE_HOLDS_OBJECT (point->node))
    {
      cell.col = pb_reader_int (point, "x", -MAX_COORDINATE, MAX_COORDINATE);
      cell.row = pb_reader_int (point, "y", -MAX_COORDINATE, MAX_COORDINATE);
    }
  else
    cell = pb_reader_cell (point, MAX_COORDINATE);
  return layout->row_first ? (PbCell){ cell.row, cell.col } : cell;
}

static PbCell
place (const PathLayout *layout, PbCell cell, int rows)
{
  return layout->y_up ? (PbCell){ cell.col, rows - 1 - cell.row } : cell;
}

JsonNode *
path_layout_read_line (const PathLayout *layout, const PbReader *points, int rows)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  JsonNode *line = pb_json_object ();

  for (guint i = 0; i < pb_reader_length (points); i++)
    {
      PbReader point = pb_reader_element (points, i);
      PbCell cell = place (layout, read_point (layout, &point), rows);

      g_array_append_val (cells, cell);
    }

  if (path_line_find_diagonal (&(PathLine){ .points = cells }) >= 0)
    pb_text_add_once (
      layout->remarks,
      g_strdup (_ ("Some arrows have diagonal steps. They are kept, and are errors here.")));
  if (layout->head_first)
    pb_cells_reverse (cells);
  pb_json_set (line, "points", pb_json_cells (cells));
  return line;
}

void
path_layout_share (JsonNode *to, const char *to_key, const PbReader *from, const char *from_key)
{
  PbReader member = pb_reader_member (from, from_key);

  if (member.node != NULL)
    pb_json_set (to, to_key, json_node_ref (member.node));
}

void
path_layout_add_level (const PbReader *place, JsonNode *fields, JsonNode *data, GPtrArray *levels)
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

/* The three layouts of other games */

static int
read_channel (const PbReader *color, const char *key)
{
  PbReader channel = pb_reader_member (color, key);
  double share = pb_reader_number (&channel, NULL);

  if (share < 0 || share > 1)
    pb_reader_fail_expected (&channel, _ ("a number from 0 to 1"));
  return (int) lround (CLAMP (share, 0, 1) * 255);
}

static void
read_color (const PathLayout *layout, const PbReader *color, JsonNode *line)
{
  const char *text = pb_json_text (color->node);
  guint32 rgb = 0;
  char hex[sizeof "#rrggbb"];

  if (JSON_NODE_HOLDS_OBJECT (color->node))
    for (const char *channel = "rgb"; *channel != '\0'; channel++)
      rgb = rgb << 8 | read_channel (color, (char[]){ *channel, '\0' });
  else if (text == NULL || !pb_color_parse (text, &rgb))
    {
      pb_text_add_once (
        layout->remarks,
        g_strdup (_ ("Colours that are neither “#rrggbb” nor {r, g, b} were left out.")));
      return;
    }

  g_snprintf (hex, sizeof hex, "#%06x", rgb);
  pb_json_set (line, "color", pb_json_string (hex));
}

/* A list of points, or an object that has one. */
static JsonNode *
read_arrow (const PathLayout *layout, const PbReader *arrow, int rows)
{
  const char *key = pb_keys_get (arrow->node, "path") != NULL ? "path" : "points";
  PbReader points;
  PbReader color;
  JsonNode *line;

  if (arrow->node == NULL || !JSON_NODE_HOLDS_OBJECT (arrow->node))
    return path_layout_read_line (layout, arrow, rows);

  points = pb_reader_member (arrow, key);
  color = pb_reader_member (arrow, "color");
  if (points.node == NULL)
    pb_reader_fail_expected (&points, _ ("a list"));

  line = path_layout_read_line (layout, &points, rows);
  if (color.node != NULL)
    read_color (layout, &color, line);
  pb_keys_merge (line, arrow->node, (const char *[]){ key, "color", NULL });
  return line;
}

/* Keeps the keys of @level that are not @known. A list among them holds pieces that its own game
 * has and this one lacks. */
static void
keep_extras (const PathLayout *layout,
             const PbReader *level,
             const char *const *known,
             JsonNode *data)
{
  PbJsonMembers members = pb_json_members (level->node);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    {
      if (pb_keys_find (known, key) != NULL || pb_json_get (data, key) != NULL
          || (JSON_NODE_HOLDS_ARRAY (value) && pb_json_length (value) == 0))
        continue;

      pb_json_set (data, key, json_node_ref (value));
      if (JSON_NODE_HOLDS_ARRAY (value))
        pb_text_add_once (
          layout->remarks,
          g_strdup_printf (_ ("“%s” is kept in the level’s data, but its pieces are not played."),
                           key));
    }
}

/* @data has the board's size, and is taken. */
static void
finish_level (const PathLayout *layout,
              const PbReader *level,
              const char *arrows_key,
              JsonNode *data,
              GPtrArray *levels)
{
  const char *const known[] = { arrows_key,         "width", "height", "cells", "name",
                                "timeLimitSeconds", NULL };
  PbReader arrows = pb_reader_member (level, arrows_key);
  int rows = (int) json_node_get_int (pb_json_get (data, "rows"));
  JsonNode *fields = pb_json_object ();
  JsonNode *paths = pb_json_set (data, "paths", pb_json_array ());

  if (arrows.node == NULL)
    pb_reader_fail_expected (&arrows, _ ("a list"));
  for (guint i = 0; i < pb_reader_length (&arrows); i++)
    {
      PbReader arrow = pb_reader_element (&arrows, i);

      pb_json_add (paths, read_arrow (layout, &arrow, rows));
    }

  path_layout_share (fields, "name", level, "name");
  path_layout_share (data, "levelTime", level, "timeLimitSeconds");
  keep_extras (layout, level, known, data);
  path_layout_add_level (level, fields, data, levels);
}

static JsonNode *
data_new (int cols, int rows)
{
  JsonNode *data = pb_json_object ();

  pb_json_set (data, "cols", pb_json_int (cols));
  pb_json_set (data, "rows", pb_json_int (rows));
  return data;
}

static JsonNode *
read_size (const PbReader *level)
{
  int cols = pb_reader_int (level, "width", 1, PATH_MAX_SIDE);

  return data_new (cols, pb_reader_int (level, "height", 1, PATH_MAX_SIDE));
}

static JsonNode *
write_mask (const PathLayout *layout, const GArray *cells, int cols, int rows)
{
  g_autofree char *letters = g_strnfill ((gsize) cols * rows, '.');
  JsonNode *mask;

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = place (layout, g_array_index (cells, PbCell, i), rows);

      letters[cell.row * cols + cell.col] = '#';
    }
  if (strchr (letters, '.') == NULL)
    return pb_json_null ();

  mask = pb_json_array ();
  for (gsize row = 0; row < (gsize) rows; row++)
    {
      g_autofree char *text = g_strndup (letters + row * cols, cols);

      pb_json_add (mask, pb_json_string (text));
    }
  return mask;
}

/* The board reaches as far as its cells do, and they are its shape. */
static JsonNode *
read_shape (const PathLayout *layout, const PbReader *level)
{
  PbReader list = pb_reader_member (level, "cells");
  g_autoptr (GArray) cells = pb_cells_new ();
  PbCell last = { 0, 0 };
  JsonNode *data;

  if (pb_reader_length (&list) == 0)
    pb_reader_fail_expected (&list, _ ("a list of cells"));

  for (guint i = 0; i < pb_reader_length (&list); i++)
    {
      PbReader point = pb_reader_element (&list, i);
      PbCell cell = read_point (layout, &point);

      if (!pb_area_contains ((PbArea){ 0, 0, PATH_MAX_SIDE, PATH_MAX_SIDE }, cell))
        {
          pb_reader_fail_expected (&point, _ ("a cell of a board of at most 128×128"));
          break;
        }
      last = (PbCell){ MAX (last.col, cell.col), MAX (last.row, cell.row) };
      g_array_append_val (cells, cell);
    }

  data = data_new (last.col + 1, last.row + 1);
  pb_json_set (data, "mask", write_mask (layout, cells, last.col + 1, last.row + 1));
  return data;
}

static gboolean
recognise_head_first (const PbSource *source)
{
  return path_layout_has_key (source, "arrowData");
}

static void
read_head_first_level (const PathLayout *layout, const PbReader *level, GPtrArray *levels)
{
  finish_level (layout, level, "arrowData", read_size (level), levels);
}

static void
read_head_first (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  path_layout_read_all (head_first_options, read_head_first_level, source, root, levels);
}

const PbFormat path_head_first_format = {
  .id = "arrows-head-first",
  .title = N_ ("Arrows, head first"),
  .recognise = recognise_head_first,
  .read = read_head_first,
  .outline = { .sizes = { { "width" }, { "height" } }, .max_side = PATH_MAX_SIDE },
  .options = head_first_options,
  .wants_preview = TRUE,
};

static gboolean
recognise_unity_points (const PbSource *source)
{
  return path_layout_has_key (source, "arrows")
         && (path_layout_has_key (source, "width") || path_layout_has_key (source, "height"));
}

static void
read_unity_points_level (const PathLayout *layout, const PbReader *level, GPtrArray *levels)
{
  finish_level (layout, level, "arrows", read_size (level), levels);
}

static void
read_unity_points (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  path_layout_read_all (path_y_up_options, read_unity_points_level, source, root, levels);
}

const PbFormat path_unity_points_format = {
  .id = "arrows-unity-points",
  .title = N_ ("Arrows as Unity points"),
  .recognise = recognise_unity_points,
  .read = read_unity_points,
  .outline = { .sizes = { { "width" }, { "height" } }, .max_side = PATH_MAX_SIDE },
  .options = path_y_up_options,
  .wants_preview = TRUE,
};

static gboolean
recognise_cells (const PbSource *source)
{
  return path_layout_has_key (source, "arrows") && path_layout_has_key (source, "cells");
}

static void
read_cells_level (const PathLayout *layout, const PbReader *level, GPtrArray *levels)
{
  finish_level (layout, level, "arrows", read_shape (layout, level), levels);
}

static void
read_cells (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  path_layout_read_all (cells_options, read_cells_level, source, root, levels);
}

const PbFormat path_cells_format = {
  .id = "arrows-cells",
  .title = N_ ("Arrows on a list of cells"),
  .recognise = recognise_cells,
  .read = read_cells,
  .outline = { .sizes = { { "cells", PB_SIZE_CELLS } }, .max_side = PATH_MAX_SIDE },
  .options = cells_options,
  .wants_preview = TRUE,
};

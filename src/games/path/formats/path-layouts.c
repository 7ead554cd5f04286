#include "path-layouts.h"

#include "path-arrow.h"
#include "path-level.h"
#include "path-mechanics.h"
#include "pb-board-limit.h"
#include "pb-grid-text.h"
#include "pb-keys.h"

#include <glib/gi18n-lib.h>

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

static gboolean
option_is (const PathLayout *layout, JsonNode *options, const char *key, const char *value)
{
  return g_str_equal (pb_params_get_text (layout->options, options, key), value);
}

/* "Up" says which way y runs. Turning the arrows round instead would make another puzzle. */
static void
settle_y (PathReading *reading, const PathLayout *layout, const PbSource *source)
{
  JsonNode *root = source->json;
  PathPoll poll = { 0 };

  path_poll_add (&poll, reading, pb_keys_get (root, layout->arrows_key));
  for (guint i = 0; i < pb_json_length (root); i++)
    path_poll_add (&poll, reading, pb_keys_get (pb_json_at (root, i), layout->arrows_key));
  if (path_poll_count (&poll, reading->y_up) >= path_poll_count (&poll, !reading->y_up))
    return;

  reading->y_up = !reading->y_up;
  pb_json_set (source->settled, "y", pb_json_string (reading->y_up ? "up" : "down"));
  path_reading_remark (reading, "%s",
                       reading->y_up ? _ ("Rows count upwards, as the arrows’ directions show.")
                                     : _ ("Rows count downwards, as the arrows’ directions show."));
}

static void
check_sizes (const PathLayout *layout, const PbReader *root)
{
  gboolean is_list = JSON_NODE_HOLDS_ARRAY (root->node);

  for (guint i = 0; i < (is_list ? pb_reader_count_levels (root) : 1); i++)
    {
      PbReader level = is_list ? pb_reader_element (root, i) : *root;

      pb_board_check_key (&path_game, &level, layout->side_keys[0]);
      pb_board_check_key (&path_game, &level, layout->side_keys[1]);
    }
}

void
path_layout_read_all (const PathLayout *layout,
                      const PbSource *source,
                      const PbReader *root,
                      GPtrArray *levels)
{
  PathReading reading;

  check_sizes (layout, root);
  if (pb_reader_failed (root))
    return;

  path_reading_init (&reading, source);
  reading.arrows_key = layout->arrows_key;
  reading.row_first = option_is (layout, source->options, "axes", "rowcol");
  reading.swaps_xy = reading.row_first && option_is (layout, NULL, "axes", "xy");
  reading.y_up = option_is (layout, source->options, "y", "up");
  reading.head_first = option_is (layout, source->options, "head", "first");
  reading.is_foreign = layout->is_foreign;
  if (pb_json_get (source->options, "y") == NULL)
    settle_y (&reading, layout, source);

  if (JSON_NODE_HOLDS_ARRAY (root->node))
    for (guint i = 0; i < pb_reader_length (root); i++)
      {
        PbReader element = pb_reader_element (root, i);

        layout->read_level (&reading, &element, levels);
      }
  else
    layout->read_level (&reading, root, levels);
  path_reading_finish (&reading);
}

static int
get_side (JsonNode *data, const char *key)
{
  return (int) json_node_get_int (pb_json_get (data, key));
}

void
path_layout_read_paths (const PathReading *reading, const PbReader *level, JsonNode *data)
{
  PbReader arrows = pb_reader_member (level, reading->arrows_key);
  PathReading own = *reading;

  if (pb_reader_has (level, "headFirst"))
    own.head_first = pb_reader_bool (level, "headFirst");
  if (pb_reader_has (level, "isHeadFirst"))
    own.head_first = pb_reader_bool (level, "isHeadFirst");
  own.counts_groups_from_zero = path_mechanics_count_groups_from_zero (arrows.node);
  if (arrows.node == NULL)
    pb_reader_fail_expected (&arrows, _ ("a list"));
  pb_json_set (data, "paths", path_arrows_read (&own, &arrows, get_side (data, "rows")));
}

/* The three layouts of other games */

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

/* The cells in @list, with y as the file counts it. */
static GArray *
read_cell_list (const PathReading *reading, const PbReader *list, int cols, int rows)
{
  GArray *cells = pb_cells_new ();

  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader point = pb_reader_element (list, i);
      PbCell cell = path_reading_read_point (reading, &point, NULL);

      if (MIN (cols, rows) == PATH_MAX_SIDE)
        pb_board_check_side (&path_game, &point, MAX (cell.col, cell.row) + 1);
      if (pb_area_contains ((PbArea){ 0, 0, cols, rows }, cell))
        g_array_append_val (cells, cell);
      else
        pb_reader_fail (&point, _ ("this cell is not on a board of %d×%d"), cols, rows);
    }
  return cells;
}

static void
set_mask (const PathReading *reading, const GArray *cells, JsonNode *data)
{
  static const PbGridLayer layers[] = { { .symbols = ".#" }, { NULL } };
  g_auto (PbGrid) mask = pb_grid_new (layers, get_side (data, "cols"), get_side (data, "rows"));

  for (guint i = 0; i < cells->len; i++)
    pb_grid_set (&mask, 0,
                 path_reading_place (reading, g_array_index (cells, PbCell, i), mask.rows), TRUE);
  if (cells->len > 0 && pb_grid_count (&mask, 0, ".") > 0)
    pb_json_set (data, "mask", pb_grid_layer_to_json (&mask, 0, NULL));
}

/* A board of a stated size, of which the list @shape_key may be the shape. */
static JsonNode *
read_sized_board (const PathReading *reading, const PbReader *level, const char *shape_key)
{
  JsonNode *data = read_size (level);
  PbReader list = pb_reader_member (level, shape_key);
  g_autoptr (GArray) cells = NULL;

  if (pb_reader_has (level, "hasCustomShape") && !pb_reader_bool (level, "hasCustomShape"))
    {
      if (pb_json_length (list.node) > 0)
        path_reading_share (data, shape_key, level, shape_key);
      return data;
    }

  cells = read_cell_list (reading, &list, get_side (data, "cols"), get_side (data, "rows"));
  set_mask (reading, cells, data);
  return data;
}

/* A board that reaches as far as its cells do. */
static JsonNode *
read_listed_board (const PathReading *reading, const PbReader *level)
{
  PbReader list = pb_reader_member (level, "cells");
  g_autoptr (GArray) cells = read_cell_list (reading, &list, PATH_MAX_SIDE, PATH_MAX_SIDE);
  PbArea bounds = pb_cells_bounds (cells);
  JsonNode *data;

  if (cells->len == 0)
    pb_reader_fail_expected (&list, _ ("a list of cells"));
  data = data_new (MAX (bounds.col + bounds.cols, 1), MAX (bounds.row + bounds.rows, 1));
  set_mask (reading, cells, data);
  return data;
}

/* @data has the board, from the list @shape_key if it has a shape, and is taken. */
static void
finish_level (const PathReading *reading,
              const PbReader *level,
              const char *shape_key,
              JsonNode *data,
              GPtrArray *levels)
{
  const char *const read[] = {
    reading->arrows_key, shape_key,          "width",  "height",         "name", "isHeadFirst",
    "headFirst",         "timeLimitSeconds", "hearts", "hasCustomShape", NULL
  };
  JsonNode *fields = pb_json_object ();

  path_layout_read_paths (reading, level, data);
  path_reading_share (fields, "name", level, "name");
  path_reading_share (data, "levelTime", level, "timeLimitSeconds");
  path_reading_share (data, "lives", level, "hearts");
  path_reading_keep_level_keys (reading, level, read, data);
  path_reading_add_level (reading, level, fields, data, levels);
}

static gboolean
recognise_head_first (const PbSource *source)
{
  return path_layout_has_key (source, "arrowData");
}

static void
read_sized_level (const PathReading *reading, const PbReader *level, GPtrArray *levels)
{
  finish_level (reading, level, "activeCells", read_sized_board (reading, level, "activeCells"),
                levels);
}

static void
read_head_first (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  static const PathLayout layout = {
    .options = head_first_options,
    .arrows_key = "arrowData",
    .side_keys = { "width", "height" },
    .is_foreign = TRUE,
    .read_level = read_sized_level,
  };

  path_layout_read_all (&layout, source, root, levels);
}

const PbFormat path_head_first_format = {
  .id = "arrows-head-first",
  .title = N_ ("Arrows, head first"),
  .recognise = recognise_head_first,
  .read = read_head_first,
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
read_unity_points (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  static const PathLayout layout = {
    .options = path_y_up_options,
    .arrows_key = "arrows",
    .side_keys = { "width", "height" },
    .is_foreign = TRUE,
    .read_level = read_sized_level,
  };

  path_layout_read_all (&layout, source, root, levels);
}

const PbFormat path_unity_points_format = {
  .id = "arrows-unity-points",
  .title = N_ ("Arrows as Unity points"),
  .recognise = recognise_unity_points,
  .read = read_unity_points,
  .options = path_y_up_options,
  .wants_preview = TRUE,
};

static gboolean
recognise_cells (const PbSource *source)
{
  return path_layout_has_key (source, "arrows") && path_layout_has_key (source, "cells");
}

/* A level that is stored with this mark still shows it in the designer's language. */
G_GNUC_UNUSED static const char *const stored_phrase = N_ ("exits at missing cells");

static void
read_cells_level (const PathReading *reading, const PbReader *level, GPtrArray *levels)
{
  gboolean has_size = pb_reader_has (level, "width") || pb_reader_has (level, "height");
  JsonNode *data = has_size ? read_sized_board (reading, level, "cells")
                            : read_listed_board (reading, level);

  /* In this layout's game a path leaves at the first missing cell, which only tells at a gap. */
  if (path_mechanics_shape_has_gap (data))
    pb_json_set (data, "exit", pb_json_string ("shape"));
  finish_level (reading, level, "cells", data, levels);
}

static void
read_cells (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  static const PathLayout layout = {
    .options = cells_options,
    .arrows_key = "arrows",
    .side_keys = { "width", "height" },
    .is_foreign = TRUE,
    .read_level = read_cells_level,
  };

  path_layout_read_all (&layout, source, root, levels);
}

const PbFormat path_cells_format = {
  .id = "arrows-cells",
  .title = N_ ("Arrows on a list of cells"),
  .recognise = recognise_cells,
  .read = read_cells,
  .options = cells_options,
  .wants_preview = TRUE,
};

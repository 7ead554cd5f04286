#include "path-level.h"

#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const PbChoice path_palette[] = {
  { "any", N_ ("Any colour") }, { "#e5484d", N_ ("Red") },
  { "#f5821f", N_ ("Orange") }, { "#e0b000", N_ ("Yellow") },
  { "#3fa34d", N_ ("Green") },  { "#12a5a5", N_ ("Teal") },
  { "#3584e4", N_ ("Blue") },   { "#9059d6", N_ ("Violet") },
  { "#e560a8", N_ ("Pink") },   { NULL },
};

static const PbParam line_params[] = {
  { .key = "points",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_HIDDEN,
    .label = N_ ("Points"),
    PB_SHAPE_CELLS },
  { .key = "color",
    .type = PB_PARAM_COLOR,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Path colour") },
  { NULL },
};

static const PbParam background_params[] = {
  { .key = "imageKey",
    .type = PB_PARAM_TEXT,
    .label = N_ ("Image key"),
    .help = N_ ("The name under which the game finds the picture") },
  { .key = "dataUrl",
    .type = PB_PARAM_PICTURE,
    .label = N_ ("Picture"),
    .help = N_ ("A PNG or JPEG picture, stored in the level") },
  { .key = "opacity",
    .type = PB_PARAM_NUMBER,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Opacity"),
    .max = 1,
    .step = 0.05,
    .fallback = 1 },
  { NULL },
};

const PbParam path_params[] = {
  {
    .key = "cols",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Columns"),
    .min = 1,
    .max = PATH_MAX_SIDE,
    .fallback = 8,
  },
  {
    .key = "rows",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Rows"),
    .min = 1,
    .max = PATH_MAX_SIDE,
    .fallback = 10,
  },
  {
    .key = "lives",
    .type = PB_PARAM_INT,
    .label = N_ ("Lives"),
    .help = N_ ("A click on a blocked path costs one"),
    .min = 1,
    .max = 999,
    .fallback = 3,
  },
  {
    .key = "levelTime",
    .type = PB_PARAM_NUMBER,
    .flags = PB_PARAM_ZERO_IS_UNLIMITED,
    .label = N_ ("Time limit"),
    .help = N_ ("0 for no limit"),
    .unit = N_ ("s"),
    .max = 86400,
  },
  {
    .key = "chainWindowMs",
    .type = PB_PARAM_INT,
    .label = N_ ("Combo window"),
    .help = N_ ("The longest time from click to click that keeps a combo going"),
    .unit = N_ ("ms"),
    .max = 600000,
    .step = 100,
    .fallback = 2000,
  },
  {
    .key = "paths",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Paths"),
    .item = &(const PbParam){ .type = PB_PARAM_RECORD, .fields = line_params },
  },
  {
    .key = "mask",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN | PB_PARAM_COSMETIC,
    .label = N_ ("Shape"),
    PB_SHAPE_ROWS,
    .max = PATH_MAX_SIDE,
  },
  {
    .key = "background",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Background"),
    .fields = background_params,
  },
  { NULL },
};

/* Lines */

static PbCell
point_at (const PathLine *line, guint index)
{
  return g_array_index (line->points, PbCell, index);
}

static gboolean
is_diagonal (PbCell from, PbCell to)
{
  return (from.col != to.col) & (from.row != to.row);
}

/* Keeps corners only: a point that goes straight on replaces the one before it. */
static void
append_point (PathLine *line, PbCell point)
{
  guint length = line->points->len;

  if (length > 0 && pb_cell_equal (point, point_at (line, length - 1)))
    return;

  if (length > 1 && !is_diagonal (point_at (line, length - 1), point)
      && pb_cell_equal (path_line_direction (line),
                        pb_cell_direction (point_at (line, length - 1), point)))
    g_array_index (line->points, PbCell, length - 1) = point;
  else
    g_array_append_val (line->points, point);
}

void
path_line_set_cells (PathLine *line, const GArray *cells)
{
  g_array_set_size (line->points, 0);
  for (guint i = 0; i < cells->len; i++)
    append_point (line, g_array_index (cells, PbCell, i));
}

void
path_line_reverse (PathLine *line)
{
  pb_cells_reverse (line->points);
}

void
path_line_remove (PathLine *line)
{
  g_clear_pointer (&line->points, g_array_unref);
}

PbCell
path_line_tail (const PathLine *line)
{
  return point_at (line, 0);
}

PbCell
path_line_head (const PathLine *line)
{
  return point_at (line, line->points->len - 1);
}

PbCell
path_line_direction (const PathLine *line)
{
  if (line->points->len < 2
      || is_diagonal (point_at (line, line->points->len - 2), path_line_head (line)))
    return (PbCell){ 0, 0 };
  return pb_cell_direction (point_at (line, line->points->len - 2), path_line_head (line));
}

int
path_line_find_off_board (const PathLine *line, PbArea board)
{
  for (guint i = 0; i < line->points->len; i++)
    if (!pb_area_contains (board, point_at (line, i)))
      return (int) i;
  return -1;
}

int
path_line_find_diagonal (const PathLine *line)
{
  for (guint i = 1; i < line->points->len; i++)
    if (is_diagonal (point_at (line, i - 1), point_at (line, i)))
      return (int) i;
  return -1;
}

gboolean
path_line_is_sound (const PathLine *line, PbArea board)
{
  return line->points != NULL && line->points->len >= 2 && path_line_find_diagonal (line) < 0
         && path_line_find_off_board (line, board) < 0;
}

/* A pack has millions of points but few different ones, so all levels share their nodes. */
static JsonNode *
ref_point (PbCell point)
{
  static JsonNode *nodes[PATH_MAX_SIDE][PATH_MAX_SIDE];

  if (!pb_area_contains ((PbArea){ 0, 0, PATH_MAX_SIDE, PATH_MAX_SIDE }, point))
    return pb_json_cell (point);

  if (g_once_init_enter (&nodes[point.row][point.col]))
    {
      JsonNode *node = pb_json_cell (point);

      json_node_seal (node);
      g_once_init_leave (&nodes[point.row][point.col], node);
    }
  return json_node_ref (nodes[point.row][point.col]);
}

JsonNode *
path_line_to_json (const PathLine *line)
{
  JsonNode *json = pb_json_object ();
  JsonNode *points = pb_json_set (json, "points", pb_json_array ());

  for (guint i = 0; i < line->points->len; i++)
    pb_json_add (points, ref_point (point_at (line, i)));

  if (line->color != NULL)
    pb_json_set (json, "color", pb_json_string (line->color));
  if (line->extra != NULL)
    pb_json_merge (json, line->extra, NULL);
  return json;
}

static void
line_clear (gpointer pointer)
{
  PathLine *line = pointer;

  path_line_remove (line);
  g_free (line->color);
  g_clear_pointer (&line->extra, json_node_unref);
}

/* Levels */

void
path_level_add_line (PathLevel *level, const GArray *cells, const char *color)
{
  PathLine line = { .points = pb_cells_new (), .color = g_strdup (color) };

  path_line_set_cells (&line, cells);
  g_array_append_val (level->lines, line);
}

/* Reads all but the points. */
static void
read_line_keys (PathLine *line, const PbReader *reader)
{
  g_autoptr (JsonNode) typed = pb_params_read (line_params, reader);
  g_autoptr (JsonNode) extra = pb_json_object ();

  line->color = g_strdup (pb_json_text (pb_json_get (typed, "color")));
  pb_json_merge (extra, typed, (const char *[]){ "points", "color", NULL });
  if (json_object_get_size (json_node_get_object (extra)) > 0)
    line->extra = g_steal_pointer (&extra);
}

static void
read_line (PathLevel *level, const PbReader *reader)
{
  const char *color = pb_json_text (pb_json_get (reader->node, "color"));
  PathLine line = { .points = pb_cells_new () };
  PbReader points = pb_reader_member (reader, "points");
  guint32 rgb;

  /* Nearly every line has points, a good colour and nothing else, and needs no typed copy. */
  if (points.node != NULL && color != NULL && pb_color_parse (color, &rgb)
      && json_object_get_size (json_node_get_object (reader->node)) == 2)
    line.color = g_strdup (color);
  else
    read_line_keys (&line, reader);

  if (points.node == NULL)
    pb_reader_fail_expected (&points, _ ("a list of [col, row] points"));
  if (pb_reader_length (&points) > PATH_MAX_LINES)
    pb_reader_fail (&points, _ ("the limit is %d points"), PATH_MAX_LINES);

  for (guint i = 0; i < pb_reader_length (&points); i++)
    {
      PbReader point = pb_reader_element (&points, i);

      append_point (&line, pb_reader_cell (&point, PATH_MAX_COORDINATE));
    }
  g_array_append_val (level->lines, line);
}

void
path_level_read_lines (PathLevel *level, const PbReader *list)
{
  if (level->lines->len + pb_reader_length (list) > PATH_MAX_LINES)
    pb_reader_fail (list, _ ("the limit is %d paths"), PATH_MAX_LINES);

  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader element = pb_reader_element (list, i);

      read_line (level, &element);
    }
}

static void
fail_mask_row (const PbReader *row, const char *text, int n_good, int cols)
{
  pb_reader_fail (row, _ ("expected %d characters, each “#” or “.”"), cols);
}

static const PbGridLayer layers[] = {
  [PATH_LAYER_LINES] = { .symbols = ".>v<^o*", .directions = ">v<^" },
  [PATH_LAYER_MASK] = { .key = "mask",
                        .symbols = ".#",
                        .is_cosmetic = TRUE,
                        .fail_row = fail_mask_row },
  { NULL },
};

static void
read_grid (PathLevel *level, const PbReader *data)
{
  PbReader mask = pb_reader_member (data, "mask");

  level->grid = pb_grid_new (layers, level->cols, level->rows);
  level->has_mask = mask.node != NULL;
  if (level->has_mask && pb_reader_length (&mask) != (guint) level->rows)
    pb_reader_fail (&mask, _ ("expected as many rows as the board has, %d"), level->rows);
  pb_grid_read (&level->grid, data);
}

static int
read_side (const PbReader *data, const char *key)
{
  if (!pb_reader_has (data, key))
    return pb_params_get_int (path_params, NULL, key);
  return pb_reader_int (data, key, 1, PATH_MAX_SIDE);
}

gpointer
path_level_read (const PbReader *data)
{
  PathLevel *level = g_new0 (PathLevel, 1);
  PbReader paths = pb_reader_member (data, "paths");
  double seconds = pb_params_get_number (path_params, data->node, "levelTime");

  level->cols = read_side (data, "cols");
  level->rows = read_side (data, "rows");
  level->lives = pb_params_get_int (path_params, data->node, "lives");
  level->time_limit_ms = seconds > 0 ? (int) MAX (1, lround (seconds * 1000)) : 0;
  level->chain_window_ms = pb_params_get_int (path_params, data->node, "chainWindowMs");
  level->lines = g_array_new (FALSE, FALSE, sizeof (PathLine));
  g_array_set_clear_func (level->lines, line_clear);

  path_level_read_lines (level, &paths);
  read_grid (level, data);
  path_level_prepare (level);
  return level;
}

void
path_level_write (gconstpointer body, JsonNode *data)
{
  const PathLevel *level = body;
  JsonNode *paths = pb_json_set (data, "paths", pb_json_array ());

  pb_json_set (data, "cols", pb_json_int (level->cols));
  pb_json_set (data, "rows", pb_json_int (level->rows));
  for (int i = 0; i < path_level_length (level); i++)
    pb_json_add (paths, path_line_to_json (path_level_line (level, i)));

  pb_grid_write (&level->grid, data);
  /* An empty shape is not the same as none. */
  if (level->has_mask && pb_json_get (data, "mask") == NULL)
    pb_json_set (data, "mask", pb_grid_layer_to_json (&level->grid, PATH_LAYER_MASK, NULL));
}

gpointer
path_level_copy (gconstpointer body)
{
  PathLevel *copy = g_memdup2 (body, sizeof *copy);
  gsize n_cells = (gsize) copy->cols * copy->rows;

  copy->grid = pb_grid_copy (&copy->grid);
  copy->owners = g_memdup2 (copy->owners, n_cells * sizeof *copy->owners);
  copy->graph = NULL;
  copy->lines = g_array_copy (copy->lines);
  g_array_set_clear_func (copy->lines, line_clear);
  for (int index = 0; index < path_level_length (copy); index++)
    {
      PathLine *line = path_level_line (copy, index);

      line->points = g_array_copy (line->points);
      line->color = g_strdup (line->color);
      if (line->extra != NULL)
        json_node_ref (line->extra);
    }
  return copy;
}

static gboolean
lines_equal (const PathLine *a, const PathLine *b)
{
  return pb_cells_equal (a->points, b->points) && g_strcmp0 (a->color, b->color) == 0
         && pb_json_equal (a->extra, b->extra);
}

gboolean
path_level_equal (gconstpointer a, gconstpointer b)
{
  const PathLevel *one = a;
  const PathLevel *other = b;

  if (one->has_mask != other->has_mask || !pb_grid_equal (&one->grid, &other->grid)
      || one->lines->len != other->lines->len)
    return FALSE;

  for (int index = 0; index < path_level_length (one); index++)
    if (!lines_equal (path_level_line (one, index), path_level_line (other, index)))
      return FALSE;
  return TRUE;
}

void
path_level_free (gpointer body)
{
  PathLevel *level = body;

  g_array_unref (level->lines);
  pb_grid_clear (&level->grid);
  g_free (level->owners);
  g_clear_pointer (&level->graph, path_graph_free);
  g_free (level);
}

void
path_level_walk (const PathLevel *level, int index, GArray *cells)
{
  const PathLine *line = path_level_line (level, index);
  PbArea rim = { -1, -1, level->cols + 2, level->rows + 2 };
  PbCell from = { 0, 0 };

  for (guint i = 0; line->points != NULL && i < line->points->len; i++)
    {
      PbCell to = pb_area_clamp (rim, point_at (line, i));

      if (i == 0 || is_diagonal (from, to))
        g_array_append_val (cells, to);
      else
        pb_cells_append_walk (cells, from, to);
      from = to;
    }
}

int
path_level_distance_to_exit (const PathLevel *level, int index)
{
  PbCell head = path_line_head (path_level_line (level, index));
  PbCell direction = path_line_direction (path_level_line (level, index));

  if (direction.col != 0)
    return direction.col > 0 ? level->cols - head.col : head.col + 1;
  return direction.row > 0 ? level->rows - head.row : head.row + 1;
}

gboolean
path_level_aims_at_itself (const PathLevel *level, int index, PbCell *where)
{
  PbCell direction = path_line_direction (path_level_line (level, index));

  for (PbCell cell = pb_cell_add (path_line_head (path_level_line (level, index)), direction);
       pb_area_contains (path_level_board (level), cell); cell = pb_cell_add (cell, direction))
    if (path_level_owner (level, cell) == index)
      {
        if (where != NULL)
          *where = cell;
        return TRUE;
      }
  return FALSE;
}

static void
claim (PathLevel *level, int index, int offset)
{
  level->overlaps |= level->owners[offset] != PATH_NONE;
  level->owners[offset] = (gint16) index;
}

/* A sound line needs neither a list of its cells nor a test of the bounds. */
static void
claim_sound_line (PathLevel *level, int index)
{
  const PathLine *line = path_level_line (level, index);
  int offset = path_level_offset (level, point_at (line, 0));

  claim (level, index, offset);
  for (guint i = 1; i < line->points->len; i++)
    {
      int step = path_level_offset (level,
                                    pb_cell_direction (point_at (line, i - 1), point_at (line, i)));

      for (int end = path_level_offset (level, point_at (line, i)); offset != end;)
        claim (level, index, offset += step);
    }
}

static void
find_owners (PathLevel *level)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  gsize n_cells = (gsize) level->cols * level->rows;

  level->owners = g_renew (gint16, level->owners, n_cells);
  level->overlaps = FALSE;
  for (gsize i = 0; i < n_cells; i++)
    level->owners[i] = PATH_NONE;

  for (int index = 0; index < path_level_length (level); index++)
    {
      if (path_line_is_sound (path_level_line (level, index), path_level_board (level)))
        {
          claim_sound_line (level, index);
          continue;
        }

      g_array_set_size (cells, 0);
      path_level_walk (level, index, cells);
      for (guint i = 0; i < cells->len; i++)
        if (pb_area_contains (path_level_board (level), g_array_index (cells, PbCell, i)))
          claim (level, index, path_level_offset (level, g_array_index (cells, PbCell, i)));
    }
}

static void
find_blockers (PathLevel *level, int index)
{
  const PathLine *line = path_level_line (level, index);
  const gint16 *head;
  int step;

  if (!path_line_is_sound (line, path_level_board (level)))
    return;

  head = &level->owners[path_level_offset (level, path_line_head (line))];
  step = path_level_offset (level, path_line_direction (line));
  for (int distance = 1, end = path_level_distance_to_exit (level, index); distance < end;
       distance++)
    {
      int owner = head[(gssize) distance * step];

      if (owner != PATH_NONE && owner != index)
        path_graph_add_block (level->graph, index, owner, distance);
    }
}

static void
drop_removed_lines (PathLevel *level)
{
  int n_kept = 0;

  for (int index = 0; index < path_level_length (level); index++)
    {
      PathLine line = *path_level_line (level, index);

      *path_level_line (level, index) = (PathLine){ NULL };
      if (line.points != NULL)
        *path_level_line (level, n_kept++) = line;
      else
        line_clear (&line);
    }
  g_array_set_size (level->lines, n_kept);
}

void
path_level_prepare (gpointer body)
{
  PathLevel *level = body;

  drop_removed_lines (level);
  find_owners (level);

  g_clear_pointer (&level->graph, path_graph_free);
  level->graph = path_graph_new (path_level_length (level));
  for (int index = 0; index < path_level_length (level); index++)
    find_blockers (level, index);
  path_graph_finish (level->graph);
}

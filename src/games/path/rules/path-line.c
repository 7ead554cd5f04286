#include "path-line.h"

#include <glib/gi18n-lib.h>

int
path_way_find (PbCell step)
{
  for (int way = 0; way < 4; way++)
    if (pb_cell_equal (step, pb_directions[way]))
      return way;
  return PATH_NONE;
}

PbCell
path_cell_transform (PbCell cell, PbTransform transform)
{
  PbArea readable = { -PATH_MAX_COORDINATE, -PATH_MAX_COORDINATE, 2 * PATH_MAX_COORDINATE + 1,
                      2 * PATH_MAX_COORDINATE + 1 };

  return pb_area_clamp (readable, pb_transform_apply (transform, cell));
}

PbCell
path_step_transform (PbCell step, PbTransform transform)
{
  transform.shift = (PbCell){ 0, 0 };
  return pb_transform_apply (transform, step);
}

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

/* (0, 0) for a diagonal. */
static PbCell
step_between (PbCell from, PbCell to)
{
  return is_diagonal (from, to) ? (PbCell){ 0, 0 } : pb_cell_direction (from, to);
}

static PbCell
last_step (const PathLine *line)
{
  if (line->points->len < 2)
    return (PbCell){ 0, 0 };
  return step_between (point_at (line, line->points->len - 2), path_line_head (line));
}

/* Keeps corners only: a point that goes straight on replaces the one before it. */
static void
append_point (PathLine *line, PbCell point)
{
  guint length = line->points->len;

  if (length > 0 && pb_cell_equal (point, point_at (line, length - 1)))
    return;

  if (length > 1 && !is_diagonal (point_at (line, length - 1), point)
      && pb_cell_equal (last_step (line), pb_cell_direction (point_at (line, length - 1), point)))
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
  PbCell none = { 0, 0 };

  pb_cells_reverse (line->points);
  line->direction = line->points->len == 1 ? pb_cell_subtract (none, line->direction) : none;
}

void
path_line_transform (PathLine *line, PbTransform transform)
{
  g_autoptr (GArray) points = g_array_copy (line->points);

  for (guint i = 0; i < points->len; i++)
    g_array_index (points, PbCell, i) = path_cell_transform (point_at (line, i), transform);
  /* Clamped points may have come to lie on one another. */
  path_line_set_cells (line, points);
  line->direction = path_step_transform (line->direction, transform);
}

void
path_line_remove (PathLine *line)
{
  g_clear_pointer (&line->points, g_array_unref);
}

int
path_line_count_cells (const PathLine *line)
{
  const PbCell *points = &g_array_index (line->points, PbCell, 0);
  int count = 1;

  for (guint i = 1; i < line->points->len; i++)
    count += pb_cell_distance (points[i - 1], points[i]);
  return count;
}

PbCell
path_line_direction (const PathLine *line)
{
  return path_line_states_direction (line) ? line->direction : last_step (line);
}

gboolean
path_line_has_turned_head (const PathLine *line)
{
  PathLine unturned = { .points = line->points };

  return line->points->len > 0
         && !pb_cell_equal (path_line_direction (line), path_line_direction (&unturned));
}

PbCell
path_line_tail_direction (const PathLine *line)
{
  return step_between (point_at (line, 1), point_at (line, 0));
}

PathEnd
path_line_find_nearer_end (const PathLine *line, PbCell cell)
{
  int from_tail = 0;
  int length = 0;

  for (guint i = 1; i < line->points->len; i++)
    {
      if (pb_area_contains (pb_area_between (point_at (line, i - 1), point_at (line, i)), cell))
        from_tail = length + pb_cell_distance (point_at (line, i - 1), cell);
      length += pb_cell_distance (point_at (line, i - 1), point_at (line, i));
    }
  return 2 * from_tail < length ? PATH_END_TAIL : PATH_END_HEAD;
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
  return line->points != NULL && line->points->len >= path_line_min_length (line)
         && path_line_find_diagonal (line) < 0 && path_line_find_off_board (line, board) < 0;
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
  if (path_line_states_direction (line))
    pb_json_set (json, "direction",
                 pb_json_string (path_ways[path_way_find (line->direction)].value));
  if (line->is_two_headed)
    pb_json_set (json, "twoHeaded", pb_json_bool (TRUE));
  if (line->has_link)
    pb_json_set (json, "link", pb_json_int (line->link));
  if (line->extra != NULL)
    pb_json_merge (json, line->extra, NULL);
  return json;
}

static void
read_keys (PathLine *line, const PbReader *reader)
{
  static const char *const known[] = { "points", "color", "direction", "twoHeaded", "link", NULL };
  g_autoptr (JsonNode) typed = pb_params_read (path_line_params, reader);
  g_autoptr (JsonNode) extra = pb_json_object ();
  int way = pb_choices_find (path_ways, pb_json_text (pb_json_get (typed, "direction")));
  int link = pb_json_get (typed, "link") != NULL
               ? pb_reader_int (reader, "link", PATH_NONE, PATH_MAX_NUMBER)
               : PATH_NONE;

  line->color = g_strdup (pb_json_text (pb_json_get (typed, "color")));
  if (way >= 0)
    line->direction = pb_directions[way];
  line->is_two_headed = pb_json_get (typed, "twoHeaded") != NULL
                        && pb_reader_bool (reader, "twoHeaded");
  line->has_link = link != PATH_NONE;
  line->link = MAX (link, 0);

  pb_json_merge (extra, typed, known);
  if (json_object_get_size (json_node_get_object (extra)) > 0)
    line->extra = g_steal_pointer (&extra);
}

PathLine
path_line_read (const PbReader *reader)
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
    read_keys (&line, reader);

  if (points.node == NULL)
    pb_reader_fail_expected (&points, _ ("a list of [col, row] points"));
  if (pb_reader_length (&points) > PATH_MAX_LINES)
    pb_reader_fail (&points, _ ("the limit is %d points"), PATH_MAX_LINES);

  for (guint i = 0; i < pb_reader_length (&points); i++)
    {
      PbReader point = pb_reader_element (&points, i);

      append_point (&line, pb_reader_cell (&point, PATH_MAX_COORDINATE));
    }
  return line;
}

PathLine
path_line_copy (const PathLine *line)
{
  PathLine copy = *line;

  copy.points = g_array_copy (line->points);
  copy.color = g_strdup (line->color);
  if (line->extra != NULL)
    json_node_ref (line->extra);
  return copy;
}

gboolean
path_line_equal (const PathLine *a, const PathLine *b)
{
  return pb_cells_equal (a->points, b->points) && g_strcmp0 (a->color, b->color) == 0
         && pb_cell_equal (a->direction, b->direction) && a->is_two_headed == b->is_two_headed
         && a->has_link == b->has_link && (!a->has_link || a->link == b->link)
         && pb_json_equal (a->extra, b->extra);
}

void
path_line_clear (gpointer pointer)
{
  PathLine *line = pointer;

  path_line_remove (line);
  g_free (line->color);
  g_clear_pointer (&line->extra, json_node_unref);
}

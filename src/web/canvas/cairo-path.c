#include "pb-cairo.h"

/* Cairo gives a line without length its caps, and a canvas leaves it out. */
#define DOT_PX 0.01

static int
count_points (cairo_path_data_type_t type)
{
  return type == CAIRO_PATH_CURVE_TO ? 3 : type == CAIRO_PATH_CLOSE_PATH ? 0 : 1;
}

static void
add_segment (PbCairoPath *path, const PbSegment *segment)
{
  for (int i = 0; i < count_points (segment->type); i++)
    {
      PbPoint point = segment->points[i];

      path->box = pb_box_unite (path->box, (PbBox){ point.x, point.y, point.x, point.y });
      path->point = point;
    }
  if (segment->type == CAIRO_PATH_MOVE_TO)
    path->start = path->point;
  else if (segment->type == CAIRO_PATH_CLOSE_PATH)
    path->point = path->start;
  path->has_point = TRUE;
  g_array_append_vals (path->segments, segment, 1);
}

static void
add_move (PbCairoPath *path, PbPoint to)
{
  add_segment (path, &(PbSegment){ CAIRO_PATH_MOVE_TO, { to } });
}

static void
add_line (PbCairoPath *path, PbPoint to)
{
  add_segment (path,
               &(PbSegment){ path->has_point ? CAIRO_PATH_LINE_TO : CAIRO_PATH_MOVE_TO, { to } });
}

static PbPoint
place (cairo_t *cr, double x, double y)
{
  return pb_matrix_apply (&cr->state.matrix, x, y);
}

static PbPoint
place_relative (cairo_t *cr, double dx, double dy)
{
  const cairo_matrix_t *matrix = &cr->state.matrix;

  return (PbPoint){ cr->path.point.x + matrix->xx * dx + matrix->xy * dy,
                    cr->path.point.y + matrix->yx * dx + matrix->yy * dy };
}

void
cairo_new_path (cairo_t *cr)
{
  g_array_set_size (cr->path.segments, 0);
  g_array_set_size (cr->path.texts, 0);
  cr->path.box = PB_EMPTY_BOX;
  cr->path.has_point = FALSE;
}

void
cairo_new_sub_path (cairo_t *cr)
{
  cr->path.has_point = FALSE;
}

cairo_bool_t
cairo_has_current_point (cairo_t *cr)
{
  return cr->path.has_point;
}

void
cairo_move_to (cairo_t *cr, double x, double y)
{
  add_move (&cr->path, place (cr, x, y));
}

void
cairo_rel_move_to (cairo_t *cr, double dx, double dy)
{
  add_move (&cr->path, place_relative (cr, dx, dy));
}

void
cairo_line_to (cairo_t *cr, double x, double y)
{
  add_line (&cr->path, place (cr, x, y));
}

void
cairo_rel_line_to (cairo_t *cr, double dx, double dy)
{
  add_line (&cr->path, place_relative (cr, dx, dy));
}

void
cairo_curve_to (cairo_t *cr, double x1, double y1, double x2, double y2, double x3, double y3)
{
  if (!cr->path.has_point)
    cairo_move_to (cr, x1, y1);
  add_segment (&cr->path,
               &(PbSegment){ CAIRO_PATH_CURVE_TO,
                             { place (cr, x1, y1), place (cr, x2, y2), place (cr, x3, y3) } });
}

void
cairo_rel_curve_to (cairo_t *cr,
                    double dx1,
                    double dy1,
                    double dx2,
                    double dy2,
                    double dx3,
                    double dy3)
{
  add_segment (&cr->path,
               &(PbSegment){ CAIRO_PATH_CURVE_TO,
                             { place_relative (cr, dx1, dy1), place_relative (cr, dx2, dy2),
                               place_relative (cr, dx3, dy3) } });
}

void
cairo_close_path (cairo_t *cr)
{
  if (cr->path.has_point)
    add_segment (&cr->path, &(PbSegment){ CAIRO_PATH_CLOSE_PATH });
}

void
cairo_rectangle (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, x + width, y);
  cairo_line_to (cr, x + width, y + height);
  cairo_line_to (cr, x, y + height);
  cairo_close_path (cr);
}

/* As curves of a quarter turn at most, which any matrix can be applied to. */
void
cairo_arc (cairo_t *cr, double xc, double yc, double radius, double angle1, double angle2)
{
  double sweep = angle2 - angle1;
  PbPoint from = { MAX (radius, 0) * cos (angle1), MAX (radius, 0) * sin (angle1) };
  int n_curves;
  double handle;
  PbPoint turn;

  if (sweep < 0)
    sweep -= 2 * G_PI * floor (sweep / (2 * G_PI));
  cairo_line_to (cr, xc + from.x, yc + from.y);
  n_curves = (int) ceil (sweep / G_PI_2 - 1e-9);
  if (n_curves == 0)
    return;

  handle = 4.0 / 3 * tan (sweep / n_curves / 4);
  turn = (PbPoint){ cos (sweep / n_curves), sin (sweep / n_curves) };
  for (int i = 0; i < n_curves; i++)
    {
      PbPoint to = { from.x * turn.x - from.y * turn.y, from.x * turn.y + from.y * turn.x };

      cairo_curve_to (cr, xc + from.x - handle * from.y, yc + from.y + handle * from.x,
                      xc + to.x + handle * to.y, yc + to.y - handle * to.x, xc + to.x, yc + to.y);
      from = to;
    }
}

cairo_path_t *
cairo_copy_path (cairo_t *cr)
{
  cairo_matrix_t to_user = pb_matrix_invert (&cr->state.matrix);
  cairo_path_t *copy = g_new0 (cairo_path_t, 1);

  copy->data = g_new (cairo_path_data_t, 4 * cr->path.segments->len);
  for (guint i = 0; i < cr->path.segments->len; i++)
    {
      const PbSegment *segment = &g_array_index (cr->path.segments, PbSegment, i);
      int n_points = count_points (segment->type);

      copy->data[copy->num_data++] =
        (cairo_path_data_t){ .header = { segment->type, 1 + n_points } };
      for (int j = 0; j < n_points; j++)
        {
          PbPoint point = pb_matrix_apply (&to_user, segment->points[j].x, segment->points[j].y);

          copy->data[copy->num_data++] = (cairo_path_data_t){ .point = { point.x, point.y } };
        }
    }
  return copy;
}

void
cairo_append_path (cairo_t *cr, const cairo_path_t *path)
{
  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      const cairo_path_data_t *points = &path->data[i + 1];
      PbSegment segment = { path->data[i].header.type };

      for (int j = 0; j < count_points (segment.type); j++)
        segment.points[j] = place (cr, points[j].point.x, points[j].point.y);
      add_segment (&cr->path, &segment);
    }
}

void
cairo_path_destroy (cairo_path_t *path)
{
  g_free (path->data);
  g_free (path);
}

void
pb_path_add_text (cairo_t *cr, int layout, PbPoint origin, PbBox box)
{
  PbPathText text = { layout, cr->state.matrix };

  origin = place (cr, origin.x, origin.y);
  text.matrix.x0 = origin.x;
  text.matrix.y0 = origin.y;
  text.box = pb_matrix_apply_to_box (&text.matrix, box);
  g_array_append_val (cr->path.texts, text);
}

gboolean
pb_path_is_box (const PbCairoPath *path)
{
  const PbSegment *sides = (const PbSegment *) path->segments->data;

  if (path->segments->len != 5 || sides[4].type != CAIRO_PATH_CLOSE_PATH)
    return FALSE;

  for (int i = 1; i < 4; i++)
    if (sides[i].type != CAIRO_PATH_LINE_TO)
      return FALSE;
  return sides[0].points->y == sides[1].points->y && sides[1].points->x == sides[2].points->x
         && sides[2].points->y == sides[3].points->y && sides[3].points->x == sides[0].points->x;
}

void
pb_path_select (const PbCairoPath *path, gboolean snaps_to_pixels)
{
  static const PbCommand commands[] = {
    [CAIRO_PATH_MOVE_TO] = PB_COMMAND_MOVE,
    [CAIRO_PATH_LINE_TO] = PB_COMMAND_LINE,
    [CAIRO_PATH_CURVE_TO] = PB_COMMAND_CURVE,
    [CAIRO_PATH_CLOSE_PATH] = PB_COMMAND_CLOSE,
  };
  const PbSegment *segments = (const PbSegment *) path->segments->data;

  PB_COMMANDS_ADD (PB_COMMAND_NEW_PATH);
  for (const PbSegment *segment = segments; segment < segments + path->segments->len; segment++)
    {
      int n_points = count_points (segment->type);
      double *numbers = pb_commands_extend (1 + 2 * n_points);

      numbers[0] = commands[segment->type];
      for (int i = 0; i < n_points; i++)
        {
          PbPoint point = segment->points[i];

          numbers[1 + 2 * i] = snaps_to_pixels ? floor (point.x + 0.5) : point.x;
          numbers[2 + 2 * i] = snaps_to_pixels ? floor (point.y + 0.5) : point.y;
        }

      if (segment->type == CAIRO_PATH_LINE_TO && segment[-1].type == CAIRO_PATH_MOVE_TO
          && segment->points->x == segment[-1].points->x
          && segment->points->y == segment[-1].points->y)
        numbers[1] += DOT_PX;
    }
}

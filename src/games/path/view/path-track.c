#include "path-track.h"

#include <math.h>

/* From the middle of the cell: a one-cell arrow's tail and head, and a head that is turned. */
#define STUB_LENGTH 0.27
#define STUB_LEAD 0.09
#define TURNED_LEAD 0.33

typedef struct
{
  PbPoint at;
  double distance;
  gboolean is_jump; /* nothing joins it to the corner before */
} Corner;

static const Corner *
corner_at (const PathTrack *track, guint index)
{
  return &g_array_index (track->corners, Corner, index);
}

static PbPoint
last_point (const PathTrack *track)
{
  return corner_at (track, track->corners->len - 1)->at;
}

static void
add_corner (PathTrack *track, PbPoint at, gboolean is_jump)
{
  if (track->corners->len > 0 && !is_jump)
    track->length += hypot (at.x - last_point (track).x, at.y - last_point (track).y);
  g_array_append_vals (track->corners, &(Corner){ at, track->length, is_jump }, 1);
}

static PbPoint
point_ahead (PbPoint from, PbCell step, double distance)
{
  return (PbPoint){ from.x + step.col * distance, from.y + step.row * distance };
}

static PbPoint
drawable_centre (PbCell cell)
{
  /* Cairo's fixed-point coordinates cannot hold a point that is far off the board. */
  PbArea drawable = { -PATH_MAX_SIDE, -PATH_MAX_SIDE, 3 * PATH_MAX_SIDE, 3 * PATH_MAX_SIDE };

  return pb_cell_centre (pb_area_clamp (drawable, cell));
}

PathTrack
path_track_new (const PathLine *line, PathEnd end)
{
  PathTrack track = { g_array_new (FALSE, FALSE, sizeof (Corner)), .direction = { 1, 0 } };
  guint n_points = line->points->len;
  gboolean is_aimed = end == PATH_END_HEAD && path_line_states_direction (line);
  PbPoint aim = { line->direction.col, line->direction.row };

  if (is_aimed && n_points == 1)
    add_corner (
      &track, point_ahead (drawable_centre (path_line_head (line)), line->direction, -STUB_LENGTH),
      FALSE);
  for (guint i = 0; i < n_points; i++)
    add_corner (&track,
                drawable_centre (g_array_index (line->points, PbCell,
                                                end == PATH_END_HEAD ? i : n_points - 1 - i)),
                FALSE);

  if (track.length > 0)
    path_track_locate (&track, track.length - STUB_LENGTH / 2, &track.direction);
  if (is_aimed && (n_points == 1 || track.direction.x * aim.x + track.direction.y * aim.y < 0.5))
    {
      track.is_turned = n_points > 1;
      track.lead = track.is_turned ? TURNED_LEAD : STUB_LEAD;
      add_corner (&track, point_ahead (last_point (&track), line->direction, track.lead), FALSE);
      track.direction = aim;
    }
  track.head = track.length;
  return track;
}

void
path_track_add_exit (PathTrack *track, const GArray *steps, double beyond)
{
  PbCell direction = { 0, 0 };

  for (guint i = 0; i < steps->len; i++)
    {
      const PathStep *step = &g_array_index (steps, PathStep, i);

      add_corner (track, drawable_centre (step->cell), step->is_jump);
      direction = step->direction;
    }
  add_corner (track, point_ahead (last_point (track), direction, beyond), FALSE);
}

void
path_track_clear (PathTrack *track)
{
  g_clear_pointer (&track->corners, g_array_unref);
}

/* On the leg that ends in the corner @index, and has a length. */
static PbPoint
point_on_leg (const PathTrack *track, guint index, double distance)
{
  const Corner *from = corner_at (track, index - 1);
  const Corner *to = corner_at (track, index);

  return pb_point_mix (from->at, to->at,
                       CLAMP ((distance - from->distance) / (to->distance - from->distance), 0, 1));
}

PbPoint
path_track_locate (const PathTrack *track, double distance, PbPoint *direction)
{
  PbPoint at = corner_at (track, 0)->at;
  PbPoint way = track->direction;

  for (guint i = 1; i < track->corners->len; i++)
    {
      const Corner *from = corner_at (track, i - 1);
      const Corner *to = corner_at (track, i);
      double length = to->distance - from->distance;

      if (length <= 0)
        continue;

      at = point_on_leg (track, i, distance);
      way = (PbPoint){ (to->at.x - from->at.x) / length, (to->at.y - from->at.y) / length };
      if (distance < to->distance)
        break;
    }

  if (direction != NULL)
    *direction = way;
  return at;
}

void
path_track_trace (const PathTrack *track, cairo_t *cr, double from, double to)
{
  cairo_new_path (cr);
  for (guint i = 1; i < track->corners->len && corner_at (track, i - 1)->distance < to; i++)
    {
      const Corner *corner = corner_at (track, i);
      PbPoint point;

      if (corner->is_jump)
        cairo_new_sub_path (cr);
      if (corner->distance <= MAX (from, corner_at (track, i - 1)->distance))
        continue;

      if (!cairo_has_current_point (cr))
        {
          point = point_on_leg (track, i, from);
          cairo_move_to (cr, point.x, point.y);
        }
      point = point_on_leg (track, i, to);
      cairo_line_to (cr, point.x, point.y);
    }
}

/* The lit area is traced with rays, which close in on every corner that casts a shadow. */

#include "thuai6-fog.h"

#include "thuai6-art-map.h"
#include "thuai6-space.h"

#include <math.h>

#define N_RAYS 128
#define FINEST_ANGLE 0.0008
#define FOG 0x10121f
#define OUT_OF_RANGE (-1)

typedef struct
{
  const Thuai6Map *map;
  PbPoint position;
  double range;
} Eye;

typedef struct
{
  double angle;
  PbPoint end;
  int face; /* the same for all rays that end on one grid line */
} Ray;

/* How far a ray goes from @from until it leaves the cell @index along one axis. */
static double
distance_to_line (double from, double direction, int index)
{
  return direction == 0 ? G_MAXDOUBLE : (index + (direction > 0) - from) / direction;
}

static Ray
cast (const Eye *eye, double angle)
{
  PbPoint way = { cos (angle), sin (angle) };
  PbCell cell = pb_point_cell (eye->position);
  double length = 0;
  int face = OUT_OF_RANGE;

  while (length < eye->range && thuai6_map_get (eye->map, cell) != THUAI6_WALL)
    {
      double across = distance_to_line (eye->position.x, way.x, cell.col);
      double down = distance_to_line (eye->position.y, way.y, cell.row);

      length = MIN (across, down);
      face = across < down ? 2 * cell.col : 2 * cell.row + 1;
      if (across < down)
        cell.col += way.x > 0 ? 1 : -1;
      else
        cell.row += way.y > 0 ? 1 : -1;
    }

  if (length >= eye->range)
    {
      length = eye->range;
      face = OUT_OF_RANGE;
    }
  return (
    Ray){ angle, { eye->position.x + way.x * length, eye->position.y + way.y * length }, face };
}

/* The last ray from @from towards @to that ends on the same face, and in @beyond the next one. */
static Ray
find_corner (const Eye *eye, Ray from, Ray to, Ray *beyond)
{
  while (to.angle - from.angle > FINEST_ANGLE)
    {
      Ray middle = cast (eye, (from.angle + to.angle) / 2);

      if (middle.face == from.face)
        from = middle;
      else
        to = middle;
    }
  *beyond = to;
  return from;
}

static void
path_sight (cairo_t *cr, const Eye *eye)
{
  Ray ray = cast (eye, 0);

  cairo_move_to (cr, ray.end.x, ray.end.y);
  for (int i = 1; i <= N_RAYS; i++)
    {
      Ray next = cast (eye, i * 2 * G_PI / N_RAYS);

      while (ray.face != next.face)
        {
          Ray corner = find_corner (eye, ray, next, &ray);

          cairo_line_to (cr, corner.end.x, corner.end.y);
          cairo_line_to (cr, ray.end.x, ray.end.y);
        }
      if (next.face == OUT_OF_RANGE)
        cairo_line_to (cr, next.end.x, next.end.y);
      ray = next;
    }
  cairo_close_path (cr);
}

/* One sees across grass, but not into it. */
static void
path_hiding_grass (cairo_t *cr, const Thuai6State *state, const Thuai6Level *level, int seat)
{
  PbArea shown = thuai6_art_get_shown_cells (cr);

  PB_FOR_EACH_CELL (cell, shown)
    if (level->map.codes[cell.row][cell.col] == THUAI6_GRASS
        && !thuai6_sees_point (state, level, seat, thuai6_centre_of (cell)))
      cairo_rectangle (cr, cell.col, cell.row, 1, 1);
}

void
thuai6_fog_draw (cairo_t *cr, const PbScene *scene, const Thuai6State *state, int seat)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);
  Eye eye = { &level->map, thuai6_point_of (state->players[seat].position),
              (double) thuai6_traits_of (level, seat)->view / THUAI6_CELL };

  /* The cells end on whole pixels. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  path_hiding_grass (cr, state, level, seat);
  pb_fill (cr, FOG, 0.2);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, THUAI6_SIDE, THUAI6_SIDE);
  path_sight (cr, &eye);
  pb_fill (cr, FOG, scene->theme->dark ? 0.48 : 0.3);
  cairo_restore (cr);
}

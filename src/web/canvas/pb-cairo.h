/* The part of Cairo that the views call, on the page's canvas.
 *
 * Cairo's state stays here: the matrix, the path, the source and the pen. Only what paints or clips
 * becomes a command. A call that no view makes is not there. */

#pragma once

#include "pb-commands.h"
#include "pb-draw.h"

#include <math.h>

#define PB_MAX_DASHES 8
#define PB_MAX_COLOR_STOPS 4

#define PB_IDENTITY ((cairo_matrix_t){ .xx = 1, .yy = 1 })
#define PB_EMPTY_BOX ((PbBox){ INFINITY, INFINITY, -INFINITY, -INFINITY })

typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} PbBox;

/* It can be drawn on once, and is a source after that. */
struct _cairo_surface
{
  int n_refs;
  guint image; /* what the commands call it; 0 for the page's canvas */
  PbBox box;
};

typedef struct
{
  double is_radial;
  double circles[6];
  double n_stops;
  double stops[PB_MAX_COLOR_STOPS][3];
} PbGradient; /* the arguments of PB_COMMAND_MAKE_GRADIENT */

struct _cairo_pattern
{
  int n_refs;
  PbGradient gradient;
};

/* A gradient, a surface, or else a colour. */
typedef struct
{
  cairo_pattern_t *pattern;
  cairo_surface_t *surface;
  cairo_matrix_t matrix; /* from either of them to pixels */
  PbColor color;
  double alpha;
} PbSource;

/* What cairo_save() keeps. */
typedef struct
{
  cairo_matrix_t matrix;
  PbSource source;
  cairo_fill_rule_t fill_rule;
  cairo_antialias_t antialias;
  double line_width;
  cairo_line_cap_t line_cap;
  cairo_line_join_t line_join;
  int n_dashes;
  double dashes[PB_MAX_DASHES];
  double dash_offset;
  PbBox clip;
  int n_clips;
  /* Only in the state that cairo_push_group() has saved: */
  guint group_at; /* where the box of its PB_COMMAND_BEGIN_IMAGE is */
  PbBox outer_inked;
} PbCairoState;

typedef struct
{
  cairo_path_data_type_t type;
  PbPoint points[3];
} PbSegment;

/* A canvas gives no outlines of letters, so a path holds text as such. */
typedef struct
{
  int layout;
  cairo_matrix_t matrix;
  PbBox box;
} PbPathText;

/* In pixels. */
typedef struct
{
  GArray *segments; /* of PbSegment */
  GArray *texts;    /* of PbPathText */
  PbBox box;        /* of the segments */
  gboolean has_point;
  PbPoint point;
  PbPoint start; /* of the last sub-path */
} PbCairoPath;

struct _cairo
{
  cairo_surface_t *target;
  PbCairoState state;
  GArray *saved; /* of PbCairoState */
  PbCairoPath path;
  PbBox inked; /* what has been painted since the innermost group began */
};

static inline gboolean
pb_box_is_empty (PbBox box)
{
  return !(box.left < box.right && box.top < box.bottom);
}

static inline PbBox
pb_box_unite (PbBox a, PbBox b)
{
  return (PbBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                  MAX (a.bottom, b.bottom) };
}

static inline PbBox
pb_box_intersect (PbBox a, PbBox b)
{
  return (PbBox){ MAX (a.left, b.left), MAX (a.top, b.top), MIN (a.right, b.right),
                  MIN (a.bottom, b.bottom) };
}

/* Cairo counts in 256ths of a pixel, so what rounds to none of those takes no further pixel. */
static inline PbBox
pb_box_round_out (PbBox box)
{
  const double slack = 0.5 / 256;

  return (PbBox){ floor (box.left + slack), floor (box.top + slack), ceil (box.right - slack),
                  ceil (box.bottom - slack) };
}

static inline PbPoint
pb_matrix_apply (const cairo_matrix_t *matrix, double x, double y)
{
  return (PbPoint){ matrix->xx * x + matrix->xy * y + matrix->x0,
                    matrix->yx * x + matrix->yy * y + matrix->y0 };
}

PbBox pb_matrix_apply_to_box (const cairo_matrix_t *matrix, PbBox box);
cairo_matrix_t pb_matrix_invert (const cairo_matrix_t *matrix);
/* How much longer it makes a line, in the mean of all directions. */
double pb_matrix_get_scale (const cairo_matrix_t *matrix);

/* A surface with a number of its own, which has no pixels yet. */
cairo_surface_t *pb_surface_new (PbBox box);
void pb_source_clear (PbSource *source);
/* Adds the command that makes a gradient or a colour the one to paint with. */
void pb_source_select (const PbSource *source, double alpha);

/* Adds the page's @layout, which stays within @box, in user space. */
void pb_path_add_text (cairo_t *cr, int layout, PbPoint origin, PbBox box);
/* Whether its segments make up just its box. */
gboolean pb_path_is_box (const PbCairoPath *path);
/* Adds the commands that make it the canvas's path. */
void pb_path_select (const PbCairoPath *path, gboolean snaps_to_pixels);

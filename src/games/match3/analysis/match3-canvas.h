/* A generated board while it is laid out. */

#pragma once

#include "match3-motif.h"

typedef struct
{
  Match3Cell content;
  gboolean starts_empty;
  gboolean is_spawner;
  gboolean is_remote; /* the structure is in the way of the tiles that come here */
  int portal_from;    /* a label, or 0 */
  int portal_to;
} Match3Square;

typedef struct
{
  Match3Square squares[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE]; /* by column, then row */
  int cols;
  int rows;
  PbRng *rng;
} Match3Canvas;

/* A cell by its distances, which are the same for its mirror image. */
typedef struct
{
  int side; /* to the nearer of the left and right edges */
  int end;  /* to the nearer of the top and the bottom */
  int top;
  int bottom;
  int across; /* to the middle column */
  int down;   /* to the middle row */
} Match3Place;

static inline Match3Place
match3_canvas_locate (const Match3Canvas *canvas, int col, int row)
{
  Match3Place place = { .side = MIN (col, canvas->cols - 1 - col),
                        .top = row,
                        .bottom = canvas->rows - 1 - row };

  place.end = MIN (place.top, place.bottom);
  place.across = (canvas->cols - 1) / 2 - place.side;
  place.down = (canvas->rows - 1) / 2 - place.end;
  return place;
}

static inline PbArea
match3_canvas_area (const Match3Canvas *canvas)
{
  return (PbArea){ .cols = canvas->cols, .rows = canvas->rows };
}

/* Builds @structure on a canvas that has nothing but holes so far. Cells that no run could include
 * become holes too. */
void match3_canvas_build (Match3Canvas *canvas, Match3Structure structure);

/* A generated board while it is laid out. */

#pragma once

#include "match3-motif.h"
#include "match3-pattern.h"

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

static inline Match3Place
match3_canvas_locate (const Match3Canvas *canvas, int col, int row)
{
  return match3_place_locate (canvas->cols, canvas->rows, (PbCell){ col, row });
}

static inline PbArea
match3_canvas_area (const Match3Canvas *canvas)
{
  return (PbArea){ .cols = canvas->cols, .rows = canvas->rows };
}

/* Builds @structure on a canvas that has nothing but holes so far. Cells that no run could include
 * become holes too. */
void match3_canvas_build (Match3Canvas *canvas, Match3Structure structure);

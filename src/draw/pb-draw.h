/* Cairo helpers. Views draw in cell units: the cell (col, row) spans col..col+1 and row..row+1. */

#pragma once

#include "pb-geometry.h"
#include "pb-theme.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

typedef struct
{
  double x;
  double y;
} PbPoint;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} PbRect;

static inline PbPoint
pb_cell_centre (PbCell cell)
{
  return (PbPoint){ cell.col + 0.5, cell.row + 0.5 };
}

static inline PbPoint
pb_point_mix (PbPoint a, PbPoint b, double amount)
{
  return (PbPoint){ a.x + (b.x - a.x) * amount, a.y + (b.y - a.y) * amount };
}

PbCell pb_point_cell (PbPoint point);
/* @area with @margin more on every side. */
PbRect pb_area_rect (PbArea area, double margin);
/* The pixels per cell at which @bounds just fits into @width by @height. */
double pb_rect_fit (PbRect bounds, double width, double height);

/* The transformation that puts @bounds into the middle of @frame at that size. */
cairo_matrix_t pb_rect_place (PbRect bounds, PbRect frame);

/* How far @time has come through the @duration from @start: 0 before, 1 after. */
double pb_progress (double time, double start, double duration);
/* Slow at both ends. */
double pb_ease (double progress);

/* Saves @cr, and makes a unit around the origin @size wide around @centre until cairo_restore(). */
void pb_save_at (cairo_t *cr, PbPoint centre, double size);

void pb_set_color (cairo_t *cr, PbColor color, double alpha);
void pb_fill (cairo_t *cr, PbColor color, double alpha);
/* Keeps the path, for an outline. */
void pb_fill_preserve (cairo_t *cr, PbColor color, double alpha);
/* With round caps and joins. */
void pb_stroke (cairo_t *cr, PbColor color, double alpha, double width);
/* Fills a shape of about one unit around the origin with lit @color, and outlines it. */
void pb_fill_glossy (cairo_t *cr, PbColor color);

/* These add to the current path. */
void pb_path_circle (cairo_t *cr, PbPoint centre, double radius);
void pb_path_rounded (cairo_t *cr, PbRect rect, double radius);
void pb_path_polygon (cairo_t *cr, const PbPoint *corners, gsize n_corners);
/* One of its points is straight up. */
void pb_path_star (cairo_t *cr, PbPoint centre, int n_points, double outer, double inner);

/* The sheet that a board lies on. */
void pb_draw_board (cairo_t *cr, const PbTheme *theme, PbArea board);
/* The keyboard's cursor, on a canvas of @cell_px. */
void pb_draw_cursor (cairo_t *cr, const PbTheme *theme, PbCell cell, double cell_px);
/* Tints and outlines @cells. */
void pb_draw_cells (cairo_t *cr, const GArray *cells, PbColor color, double line_width);
/* Outlines cells that have changed. They keep their colours, and a rim sets the line off. */
void pb_draw_changes (cairo_t *cr, const PbTheme *theme, const GArray *cells, double cell_px);
/* Hatches and outlines @cells, which stay visible underneath. */
void pb_draw_hatched (cairo_t *cr,
                      const PbTheme *theme,
                      const GArray *cells,
                      double cell_px,
                      double alpha);

/* Icons that any game's HUD may use, one unit wide around the origin: "heart", "heart-lost",
 * "clock", "bolt" and "moves"; and for buttons "go-up", "go-down", "go-left", "go-right",
 * "go-bottom", "rotate" and "stop". Returns FALSE if @id is none of them. */
gboolean pb_draw_common_icon (cairo_t *cr, const PbTheme *theme, const char *id);

#include "match3-sheet.h"

#include "match3-art.h"
#include "match3-props.h"
#include "pb-draw-text.h"
#include "pb-layer.h"

#define RIM 0.1
/* Room for the numbers, which lie outside the rim. */
#define MARGIN 0.8

/* All that the empty board's look depends on, as the key of a layer. */
typedef struct
{
  const PbTheme *theme;
  double number_size; /* 0 for none */
  int cols;
  int rows;
  guint64 solid[MATCH3_MAX_SIDE]; /* for each column, a bit for each row */
} Shape;

static gboolean
is_solid (const Shape *shape, PbCell cell)
{
  return pb_area_contains ((PbArea){ 0, 0, shape->cols, shape->rows }, cell)
         && (shape->solid[cell.col] >> cell.row & 1);
}

/* A rounded strip for each unbroken stretch of a row or a column. Together they have straight
 * edges and round outer corners. */
static void
path_shape (cairo_t *cr, const Shape *shape, double lowered)
{
  for (PbCell cell = { 0, 0 }; cell.row < shape->rows; cell.row++)
    for (cell.col = 0; cell.col < shape->cols; cell.col++)
      for (int axis = 0; axis < 2; axis++)
        {
          PbCell step = pb_directions[axis];
          PbCell end = cell;
          PbRect strip;

          if (!is_solid (shape, cell) || is_solid (shape, pb_cell_subtract (cell, step)))
            continue;

          while (is_solid (shape, pb_cell_add (end, step)))
            end = pb_cell_add (end, step);
          strip = pb_area_rect (pb_area_between (cell, end), RIM);
          strip.y += lowered;
          pb_path_rounded (cr, strip, 0.22);
        }
}

static void
draw_shape (cairo_t *cr, const Shape *shape)
{
  const PbTheme *theme = shape->theme;

  path_shape (cr, shape, 0.05);
  pb_fill (cr, PB_BLACK, theme->dark ? 0.35 : 0.1);
  /* The fill covers the strips' inner edges, which leaves a line around the shape. */
  path_shape (cr, shape, 0);
  pb_set_color (cr, theme->grid, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke_preserve (cr);
  pb_fill (cr, theme->board, 1);

  for (PbCell cell = { 0, 0 }; cell.row < shape->rows; cell.row++)
    for (cell.col = cell.row % 2; cell.col < shape->cols; cell.col += 2)
      if (is_solid (shape, cell))
        pb_path_rounded (cr, (PbRect){ cell.col, cell.row, 1, 1 }, 0.12);
  pb_fill (cr, theme->board_alt, 1);
}

/* Cells are named r3c4, so the rows and columns carry their numbers. */
static void
draw_numbers (cairo_t *cr, const Shape *shape)
{
  double size = shape->number_size;

  pb_set_color (cr, shape->theme->ink, 0.5);
  for (int i = 0; i < MAX (shape->cols, shape->rows); i++)
    {
      char number[16];

      g_snprintf (number, sizeof number, "%d", i + 1);
      if (i < shape->cols)
        pb_draw_text (cr, number, (PbPoint){ i + 0.5, shape->rows + 0.2 + size * 0.6 }, size);
      if (i < shape->rows)
        pb_draw_text (cr, number, (PbPoint){ -0.15 - size * 0.7, i + 0.5 }, size);
    }
}

/* An arrow under each column, where acorns leave. */
static void
draw_exits (cairo_t *cr, const Match3Level *level)
{
  PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
    if (match3_marks_has (&level->routes.exits, &level->board, cell))
      {
        cairo_move_to (cr, cell.col + 0.36, cell.row + 1);
        cairo_rel_line_to (cr, 0.28, 0);
        cairo_rel_line_to (cr, -0.14, 0.16);
        cairo_close_path (cr);
      }
  pb_fill (cr, MATCH3_WOOD_COLOR, 1);
}

static void
draw_numbered_shape (cairo_t *cr, gconstpointer key)
{
  const Shape *shape = key;

  draw_shape (cr, shape);
  if (shape->number_size > 0)
    draw_numbers (cr, shape);
}

static void
draw_empty_board (cairo_t *cr, const PbScene *scene, const Match3Level *level)
{
  Shape shape = { .theme = scene->theme, .cols = level->board.cols, .rows = level->board.rows };

  for (PbCell cell = { 0, 0 }; cell.row < shape.rows; cell.row++)
    for (cell.col = 0; cell.col < shape.cols; cell.col++)
      if (match3_layers_get (&level->layers, cell).thing != MATCH3_HOLE)
        shape.solid[cell.col] |= G_GUINT64_CONSTANT (1) << cell.row;

  if (scene->purpose == PB_PURPOSE_THUMBNAIL)
    {
      draw_shape (cr, &shape);
      return;
    }

  if (scene->purpose != PB_PURPOSE_PLAYTEST)
    shape.number_size = CLAMP (13 / scene->cell_px, 0.1, 0.4);
  pb_layer_draw (cr, (PbPoint){ 0, 0 }, pb_area_rect (match3_board_area (&level->board), MARGIN),
                 draw_numbered_shape, &shape, sizeof shape);
}

typedef struct
{
  const PbTheme *theme;
  gsize depth;
} Jelly;

static void
draw_jelly (cairo_t *cr, gconstpointer key)
{
  const Jelly *jelly = key;

  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.5);
  match3_draw_jelly (cr, jelly->theme, (int) jelly->depth);
  cairo_restore (cr);
}

void
match3_draw_sheet (cairo_t *cr, const PbScene *scene, const Match3Layers *layers)
{
  const Match3Level *level = pb_level_get_body (scene->level);

  draw_empty_board (cr, scene, level);
  if (match3_level_count_acorns (level) > 0)
    draw_exits (cr, level);

  PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
    {
      Match3Cell content = match3_layers_get (layers, cell);
      Jelly jelly = { scene->theme, content.jelly };

      cairo_save (cr);
      cairo_new_path (cr);
      cairo_translate (cr, cell.col + 0.5, cell.row + 0.5);
      if (content.thing == MATCH3_HOLE && scene->purpose == PB_PURPOSE_EDIT)
        match3_draw_hole (cr, scene->theme, 0.14);
      if (content.jelly > 0 && scene->purpose == PB_PURPOSE_THUMBNAIL)
        match3_draw_jelly (cr, scene->theme, content.jelly);
      else if (content.jelly > 0)
        pb_layer_draw (cr, (PbPoint){ -0.5, -0.5 }, (PbRect){ 0, 0, 1, 1 }, draw_jelly, &jelly,
                       sizeof jelly);
      cairo_restore (cr);
    }
}

void
match3_draw_chute (cairo_t *cr, const PbScene *scene, int col, int n_slots)
{
  if (n_slots == 0 || scene->purpose == PB_PURPOSE_PLAYTEST)
    return;

  pb_path_rounded (cr, (PbRect){ col + 0.1, 0.06 - n_slots, 0.8, n_slots - 0.2 }, 0.2);
  pb_fill (cr, scene->theme->board, scene->theme->dark ? 0.6 : 0.55);
}

/* How many of a queue's tiles can be on the canvas, for queues that are thousands long. */
static int
count_visible (cairo_t *cr, int length)
{
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return (int) CLAMP (MATCH3_MAX_SIDE - top, 0, length);
}

void
match3_draw_in_column (cairo_t *cr, Match3Stack stack, int col, double y)
{
  double queued = pb_progress (-y, 0, 1);

  match3_art_draw_stack (cr, stack, (PbPoint){ col + 0.5, y + 0.5 - 0.05 * queued },
                         1 - (1 - MATCH3_QUEUED_SIZE) * queued);
}

void
match3_draw_queue (cairo_t *cr, const PbScene *scene, int col, int n_drawn, double raised)
{
  const GByteArray *queue = ((const Match3Level *) pb_level_get_body (scene->level))->queues[col];
  int n_visible = scene->purpose == PB_PURPOSE_PLAYTEST
                    ? 0
                    : count_visible (cr, (int) queue->len - n_drawn);

  for (int i = 0; i < n_visible; i++)
    match3_draw_in_column (cr, (Match3Stack){ queue->data[n_drawn + i] }, col, -1 - i - raised);
}

void
match3_draw_marks (cairo_t *cr, const Match3Board *board, const Match3Marks *marks, PbColor color)
{
  g_autoptr (GArray) cells = pb_cells_new ();

  match3_marks_list (marks, board, cells);
  pb_draw_cells (cr, cells, color, 0.05);
}

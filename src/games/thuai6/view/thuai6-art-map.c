/* The map is drawn in square chunks that are kept as pixels, so a frame or a stroke of the brush
 * redraws only those that have changed. */

#include "thuai6-art-map.h"

#include "pb-draw-text.h"
#include "pb-layer.h"
#include "thuai6-space.h"

#include <math.h>

#define CHUNK_SIDE 5
#define RULER_STEP 5

typedef struct
{
  guint8 col;
  guint8 row;
  guint8 is_dark;
  Thuai6Tile tiles[CHUNK_SIDE][CHUNK_SIDE];
} Chunk;

typedef struct
{
  char text[4];
  PbColor color;
} Label;

PbArea
thuai6_art_get_shown_cells (cairo_t *cr)
{
  double left;
  double top;
  double right;
  double bottom;
  PbArea area;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  area.col = (int) CLAMP (left, 0, THUAI6_SIDE);
  area.row = (int) CLAMP (top, 0, THUAI6_SIDE);
  area.cols = (int) ceil (CLAMP (right, 0, THUAI6_SIDE)) - area.col;
  area.rows = (int) ceil (CLAMP (bottom, 0, THUAI6_SIDE)) - area.row;
  return area;
}

static Thuai6Look
get_look (const Thuai6Level *level, const Thuai6State *state, PbCell cell)
{
  int object = level->object_at[cell.row][cell.col];

  if (object == state->hidden_exit)
    return thuai6_exit_is_open (state) ? THUAI6_LOOK_DONE : THUAI6_LOOK_READY;
  if (state->objects[object].done)
    return THUAI6_LOOK_DONE;
  return thuai6_map_get (&level->map, cell) == THUAI6_GATE
             && state->generators_done >= level->numbers.generators_for_gates
           ? THUAI6_LOOK_READY
           : THUAI6_LOOK_PLAIN;
}

/* Once the hidden exit has appeared, its other sites are mere floor. */
static gboolean
is_spent_site (const Thuai6Level *level, const Thuai6State *state, PbCell cell)
{
  return thuai6_map_get (&level->map, cell) == THUAI6_EXIT && state->hidden_exit != THUAI6_NO_OBJECT
         && state->hidden_exit != level->object_at[cell.row][cell.col];
}

static Thuai6Tile
get_tile (const Thuai6Level *level, const Thuai6State *state, PbCell cell)
{
  Thuai6Tile tile = { .code = thuai6_map_get (&level->map, cell) };

  if (state != NULL && is_spent_site (level, state, cell))
    return (Thuai6Tile){ .code = THUAI6_LAND };

  for (guint side = 0; tile.code >= THUAI6_WALL && side < G_N_ELEMENTS (pb_directions); side++)
    if (thuai6_map_get (&level->map, pb_cell_add (cell, pb_directions[side])) == THUAI6_WALL)
      tile.joined |= 1U << side;
  if (state != NULL && tile.code >= THUAI6_GENERATOR)
    tile.look = get_look (level, state, cell);
  return tile;
}

/* A cell is stretched to whole pixels, or seams would show between walls. */
static void
draw_cell (cairo_t *cr, const PbTheme *theme, Thuai6Tile tile, PbCell cell)
{
  PbPoint first = { cell.col, cell.row };
  PbPoint last = { cell.col + 1, cell.row + 1 };

  cairo_user_to_device (cr, &first.x, &first.y);
  cairo_user_to_device (cr, &last.x, &last.y);
  first = (PbPoint){ floor (first.x + 0.5), floor (first.y + 0.5) };
  last = (PbPoint){ floor (last.x + 0.5), floor (last.y + 0.5) };
  if (last.x <= first.x || last.y <= first.y)
    return;

  cairo_save (cr);
  cairo_set_matrix (cr, &(cairo_matrix_t){ .xx = last.x - first.x,
                                           .yy = last.y - first.y,
                                           .x0 = (first.x + last.x) / 2,
                                           .y0 = (first.y + last.y) / 2 });
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  pb_fill (cr, thuai6_art_ground_color (theme, (cell.col + cell.row) % 2), 1);
  thuai6_art_draw_tile (cr, theme, tile);
  cairo_restore (cr);
}

static void
draw_chunk (cairo_t *cr, gconstpointer key)
{
  const Chunk *chunk = key;

  for (int row = 0; row < CHUNK_SIDE; row++)
    for (int col = 0; col < CHUNK_SIDE; col++)
      draw_cell (cr, pb_theme_get (chunk->is_dark), chunk->tiles[row][col],
                 (PbCell){ chunk->col + col, chunk->row + row });
}

static void
place_chunk (cairo_t *cr, const PbScene *scene, const Thuai6State *state, PbCell corner)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);
  Chunk chunk = { .col = corner.col, .row = corner.row, .is_dark = scene->theme->dark };

  for (int row = 0; row < CHUNK_SIDE; row++)
    for (int col = 0; col < CHUNK_SIDE; col++)
      chunk.tiles[row][col] = get_tile (level, state, pb_cell_add (corner, (PbCell){ col, row }));

  if (scene->purpose == PB_PURPOSE_THUMBNAIL)
    draw_chunk (cr, &chunk);
  else
    pb_layer_draw (cr, (PbPoint){ 0, 0 },
                   (PbRect){ corner.col, corner.row, CHUNK_SIDE, CHUNK_SIDE }, draw_chunk, &chunk,
                   sizeof chunk);
}

void
thuai6_art_draw_map (cairo_t *cr, const PbScene *scene, const Thuai6State *state)
{
  PbArea shown = thuai6_art_get_shown_cells (cr);

  for (int row = shown.row - shown.row % CHUNK_SIDE; row < shown.row + shown.rows;
       row += CHUNK_SIDE)
    for (int col = shown.col - shown.col % CHUNK_SIDE; col < shown.col + shown.cols;
         col += CHUNK_SIDE)
      place_chunk (cr, scene, state, (PbCell){ col, row });
}

static void
draw_label (cairo_t *cr, gconstpointer key)
{
  const Label *label = key;

  pb_set_color (cr, label->color, 1);
  pb_draw_text (cr, label->text, (PbPoint){ 0, 0 }, 1);
}

static void
place_label (cairo_t *cr, const PbScene *scene, const char *text, PbPoint centre)
{
  Label label = { .color = pb_color_mix (scene->theme->ink, scene->theme->backdrop, 0.3) };
  double size = MIN (12 / scene->cell_px, 0.9);

  g_strlcpy (label.text, text, sizeof label.text);
  pb_save_at (cr, centre, size);
  pb_layer_draw (cr, (PbPoint){ 0, 0 }, (PbRect){ -1, -0.7, 2, 1.4 }, draw_label, &label,
                 sizeof label);
  cairo_restore (cr);
}

void
thuai6_art_draw_rulers (cairo_t *cr, const PbScene *scene)
{
  double out = -MIN (13 / scene->cell_px, THUAI6_RULER_WIDTH / 2);
  int step = scene->cell_px < 24 ? RULER_STEP : 1;

  for (int i = 0; i < THUAI6_SIDE - 1; i += step)
    {
      char number[4];

      g_snprintf (number, sizeof number, "%d", i);
      place_label (cr, scene, number, (PbPoint){ i + 0.5, out });
      place_label (cr, scene, number, (PbPoint){ out, i + 0.5 });
    }
  place_label (cr, scene, "y", (PbPoint){ THUAI6_SIDE - 0.5, out });
  place_label (cr, scene, "x", (PbPoint){ out, THUAI6_SIDE - 0.5 });
}

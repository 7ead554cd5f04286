/* The ground is kept as pixels in square plots, so a step redraws one plot or two. A plot in turn
 * is put together from kept tiles. */

#include "farmix-art-ground.h"

#include "pb-layer.h"

#include <math.h>

#define PLOT 8
/* Of so many cells of meadow, one has a flower and a few have a tuft. */
#define MEADOW_ODDS 48
#define MEADOW_VARIANTS 8
#define NIGHT 0x08262e
#define DUSK 0x2b1608
/* From a fence to the side of its cell. */
#define INSET 0.13

typedef enum
{
  SOIL_NONE,
  SOIL_MEADOW,
  SOIL_CROPS,
  SOIL_TRAIL,
  SOIL_LANE, /* the border, on which nothing grows */
} Soil;

typedef struct
{
  guint8 soil;
  guint8 mask;
  guint8 variant;
  guint8 dark;
} Tile;

typedef struct
{
  PbCell origin;
  Tile tiles[PLOT][PLOT];
} Plot;

static PbColor
tint (const Tile *tile, PbColor color)
{
  /* Gold turns to mud if it is dimmed as much as green. */
  static const double depths[] = {
    [SOIL_MEADOW] = 0.58, [SOIL_CROPS] = 0.27, [SOIL_TRAIL] = 0.15, [SOIL_LANE] = 0.36
  };

  return tile->dark
           ? pb_color_mix (color, tile->soil == SOIL_MEADOW ? NIGHT : DUSK, depths[tile->soil])
           : color;
}

static PbColor
get_soil_color (const Tile *tile, PbCell cell)
{
  static const PbColor colors[][2] = {
    [SOIL_MEADOW] = { 0x93cf66, 0x8cc960 },
    [SOIL_CROPS] = { 0xe9bb55, 0xe3b24b },
    [SOIL_TRAIL] = { 0x9a5f35, 0x9a5f35 },
    [SOIL_LANE] = { 0xe2c896, 0xe2c896 },
  };

  return tint (tile, colors[tile->soil][(cell.row + (tile->soil == SOIL_MEADOW) * cell.col) % 2]);
}

static void
draw_meadow (cairo_t *cr, const Tile *tile)
{
  PbPoint at = { 0.3 + 0.2 * (tile->variant % 3), 0.45 + 0.25 * (tile->variant % 2) };

  if (tile->variant == 1)
    {
      for (int i = 0; i < 5; i++)
        pb_path_circle (
          cr, (PbPoint){ at.x + 0.09 * sin (i * 0.4 * G_PI), at.y - 0.09 * cos (i * 0.4 * G_PI) },
          0.055);
      pb_fill (cr, tint (tile, PB_WHITE), 0.85);
      pb_path_circle (cr, at, 0.05);
      pb_fill (cr, tint (tile, 0xffc928), 1);
      return;
    }

  for (int blade = -1; blade <= 1; blade++)
    {
      cairo_move_to (cr, at.x + 0.06 * blade, at.y);
      cairo_rel_line_to (cr, 0.09 * blade, blade == 0 ? -0.24 : -0.16);
    }
  pb_stroke (cr, tint (tile, 0x6cb048), 1, 0.055);
}

static void
draw_wheat (cairo_t *cr, const Tile *tile)
{
  for (int ear = 0; ear < 2; ear++)
    {
      double x = 0.28 + 0.44 * ear;
      double y = 0.14 + 0.12 * ((ear + tile->variant) % 2);

      cairo_move_to (cr, x, y + 0.64);
      cairo_line_to (cr, x, y + 0.1);
      pb_stroke (cr, tint (tile, 0xb98529), 1, 0.055);

      cairo_move_to (cr, x, y);
      cairo_rel_line_to (cr, 0, 0.06);
      for (int grain = 0; grain < 2; grain++)
        {
          cairo_move_to (cr, x - 0.09, y + 0.12 + 0.16 * grain);
          cairo_rel_line_to (cr, 0.09, 0.1);
          cairo_rel_line_to (cr, 0.09, -0.1);
        }
      pb_stroke (cr, tint (tile, 0xfce594), 1, 0.09);
    }
}

static void
draw_specks (cairo_t *cr, const Tile *tile, PbColor color)
{
  pb_path_circle (cr, (PbPoint){ 0.38, 0.38 + 0.22 * (tile->variant % 2) }, 0.06);
  pb_path_circle (cr, (PbPoint){ 0.62, 0.6 - 0.22 * (tile->variant % 2) }, 0.045);
  pb_fill (cr, color, 1);
}

/* A rail along each side in the mask. It ends at the rail that it meets, or else runs on into the
 * next cell. */
static void
draw_fence (cairo_t *cr, const Tile *tile, PbColor wood, PbColor shade)
{
  for (int is_post = 0; is_post < 2; is_post++)
    for (int is_lit = 0; is_lit < 2; is_lit++)
      {
        double half = (is_post ? 0.125 : 0.08) - 0.04 * is_lit;

        for (int way = 0; way < FARMIX_N_WAYS; way++)
          {
            double left = tile->mask & 1U << (way + 3) % FARMIX_N_WAYS ? INSET - 0.5 : -0.54;
            double right = tile->mask & 1U << (way + 1) % FARMIX_N_WAYS ? 0.5 - INSET : 0.54;
            double y = INSET - 0.5 - half;

            if (!(tile->mask & 1U << way))
              continue;

            cairo_save (cr);
            cairo_translate (cr, 0.5, 0.5);
            cairo_rotate (cr, way * G_PI_2);
            if (!is_post)
              cairo_rectangle (cr, left, y, right - left, 2 * half);
            else
              {
                cairo_rectangle (cr, -half, y, 2 * half, 2 * half);
                if (right < 0.5)
                  cairo_rectangle (cr, right - half, y, 2 * half, 2 * half);
              }
            cairo_restore (cr);
          }
        pb_fill (cr, is_lit ? wood : shade, 1);
      }
}

static void
draw_tile (cairo_t *cr, gconstpointer key)
{
  const Tile *tile = key;

  if (tile->soil == SOIL_MEADOW)
    draw_meadow (cr, tile);
  else if (tile->soil == SOIL_TRAIL)
    {
      /* It stays bright at night: it is what the player must watch. */
      draw_specks (cr, tile, 0xb5e061);
      draw_fence (cr, tile, 0xfffaf0, 0xd9622b);
    }
  else
    {
      if (tile->soil == SOIL_CROPS)
        draw_wheat (cr, tile);
      else if (tile->variant != 0)
        draw_specks (cr, tile, tint (tile, 0xc9ab76));
      draw_fence (cr, tile, tile->dark ? 0xb98a57 : 0xc98f52, tint (tile, 0x6e4220));
    }
}

static void
draw_plot (cairo_t *cr, gconstpointer key)
{
  const Plot *plot = key;

  /* Smoothed edges would show as seams. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int i = 0; i < PLOT * PLOT; i++)
    {
      const Tile *tile = &plot->tiles[i / PLOT][i % PLOT];
      PbCell cell = pb_cell_add (plot->origin, (PbCell){ i % PLOT, i / PLOT });

      if (tile->soil == SOIL_NONE)
        continue;
      /* The cells to come cover what is too much. */
      cairo_rectangle (cr, cell.col - 0.01, cell.row - 0.01, 1.02, 1.02);
      pb_fill (cr, get_soil_color (tile, cell), 1);
    }
  cairo_restore (cr);

  for (int i = 0; i < PLOT * PLOT; i++)
    {
      const Tile *tile = &plot->tiles[i / PLOT][i % PLOT];
      PbCell cell = pb_cell_add (plot->origin, (PbCell){ i % PLOT, i / PLOT });

      if (tile->soil != SOIL_NONE && (tile->soil != SOIL_MEADOW || tile->variant != 0))
        pb_layer_draw (cr, (PbPoint){ cell.col, cell.row }, (PbRect){ -0.1, -0.1, 1.2, 1.2 },
                       draw_tile, tile, sizeof *tile);
    }
}

static Tile
get_tile (const FarmixField *field, PbCell cell, gboolean dark)
{
  guint hash = (guint) cell.col * 0x9e3779b1U ^ (guint) cell.row * 0x85ebca6bU;
  guint chance = ((hash ^ hash >> 15) * 0x2c1b3c6dU >> 20) % MEADOW_ODDS;
  FarmixGround ground = farmix_field_get (field, cell);
  Tile tile = { .dark = dark != FALSE };

  if (!pb_area_contains (farmix_field_area (field), cell))
    return tile;

  if (ground == FARMIX_EMPTY)
    {
      tile.soil = SOIL_MEADOW;
      tile.variant = chance < MEADOW_VARIANTS ? chance : 0;
      return tile;
    }

  tile.mask = farmix_field_get_mask (field, cell);
  if (pb_area_contains (farmix_field_inner (field), cell))
    tile.soil = ground == FARMIX_TRAIL ? SOIL_TRAIL : SOIL_CROPS;
  else
    {
      tile.soil = SOIL_LANE;
      tile.variant = chance % 3;
    }
  return tile;
}

PbArea
farmix_ground_get_visible (cairo_t *cr, const FarmixField *field)
{
  PbPoint from;
  PbPoint to;

  cairo_clip_extents (cr, &from.x, &from.y, &to.x, &to.y);
  return pb_area_between (
    (PbCell){ (int) CLAMP (from.x, 0, field->width - 1),
              (int) CLAMP (from.y, 0, field->height - 1) },
    (PbCell){ (int) CLAMP (to.x, 0, field->width - 1), (int) CLAMP (to.y, 0, field->height - 1) });
}

/* It reaches a little under the plots. Boxes are much faster than a rounded line of this size. */
static void
draw_frame (cairo_t *cr, const PbTheme *theme, const FarmixField *field)
{
  PbRect line = pb_area_rect (farmix_field_area (field), FARMIX_FRAME / 4);

  cairo_save (cr);
  cairo_rectangle (cr, line.x, line.y, line.width, line.height);
  pb_set_color (cr, theme->dark ? 0x5c4528 : 0xa9824f, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_line_width (cr, FARMIX_FRAME * 1.5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
farmix_ground_draw (cairo_t *cr, const PbTheme *theme, const FarmixField *field)
{
  PbArea visible = farmix_ground_get_visible (cr, field);

  draw_frame (cr, theme, field);

  for (int row = visible.row / PLOT * PLOT; row < visible.row + visible.rows; row += PLOT)
    for (int col = visible.col / PLOT * PLOT; col < visible.col + visible.cols; col += PLOT)
      {
        Plot plot = { .origin = { col, row } };

        for (int i = 0; i < PLOT * PLOT; i++)
          plot.tiles[i / PLOT][i % PLOT] = get_tile (
            field, (PbCell){ col + i % PLOT, row + i / PLOT }, theme->dark);
        pb_layer_draw (cr, (PbPoint){ 0, 0 }, (PbRect){ col, row, PLOT, PLOT }, draw_plot, &plot,
                       sizeof plot);
      }
}

void
farmix_ground_draw_icon (cairo_t *cr, const PbTheme *theme, FarmixGround ground)
{
  Tile tile = { .soil = ground == FARMIX_EMPTY ? SOIL_MEADOW : SOIL_CROPS, .variant = 4 };

  cairo_save (cr);
  cairo_scale (cr, 0.88, 0.88);
  cairo_translate (cr, -0.5, -0.5);
  pb_path_rounded (cr, (PbRect){ 0, 0, 1, 1 }, 0.14);
  pb_fill (cr,
           pb_color_mix (get_soil_color (&tile, (PbCell){ 0, 0 }), NIGHT, theme->dark ? 0.2 : 0.08),
           1);
  draw_tile (cr, &tile);
  if (ground == FARMIX_EMPTY)
    {
      tile.variant = 1;
      cairo_translate (cr, 0.18, 0.03);
      draw_tile (cr, &tile);
    }
  cairo_restore (cr);
}

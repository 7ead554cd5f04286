/* The pictures of THUAI6's things. Each is one unit wide around the origin. */

#pragma once

#include "pb-view.h"
#include "thuai6-state.h"

#define THUAI6_OUTLINE 0x2b2733
#define THUAI6_GOLD 0xf6c026
#define THUAI6_GREEN 0x2eb866
#define THUAI6_RED 0xe5384b
#define THUAI6_BLUE 0x3b9cf0
#define THUAI6_VIOLET 0xa05ae0
#define THUAI6_STEEL 0xc3ccd6

#define THUAI6_PATH(cr, ...)                                                                       \
  pb_path_polygon ((cr), (const PbPoint[]){ __VA_ARGS__ },                                         \
                   sizeof ((const PbPoint[]){ __VA_ARGS__ }) / sizeof (PbPoint))

typedef enum
{
  THUAI6_LOOK_PLAIN,
  THUAI6_LOOK_READY, /* a gate has power, or the hidden exit is revealed */
  THUAI6_LOOK_DONE,  /* as Thuai6Object.done; the hidden exit is open */
} Thuai6Look;

/* All that decides the picture of a cell. */
typedef struct
{
  guint8 code;
  guint8 joined; /* a bit for each of pb_directions in which a wall goes on */
  guint8 look;
} Thuai6Tile;

/* The game's x is the row. */
static inline PbPoint
thuai6_point_of (Thuai6Vector position)
{
  return (PbPoint){ (double) position.y / THUAI6_CELL, (double) position.x / THUAI6_CELL };
}

/* Fills the path, and outlines it in a darker shade. */
void thuai6_art_fill (cairo_t *cr, PbColor color);

/* Of the doors and the key of a building, counted from 0. */
PbColor thuai6_art_building_color (int building);
const char *thuai6_art_building_name (int building);
PbColor thuai6_art_ground_color (const PbTheme *theme, gboolean is_odd);

/* Without the ground under it. Of a spawn, only the pad. */
void thuai6_art_draw_tile (cairo_t *cr, const PbTheme *theme, Thuai6Tile tile);

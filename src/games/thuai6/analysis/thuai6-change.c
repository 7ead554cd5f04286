/* Changes to a map, for suggestions: which stroke is made, its mirror images, and what it must
 * leave intact. "Easier" speaks of the students. The border, gates, hidden exits and spawns stay.
 */

#include "thuai6-change.h"

#include "thuai6-analysis.h"
#include "thuai6-survey.h"

#define N_TRIES 60
#define TRIES_PER_STROKE 10

typedef enum
{
  LAYER_SHAPE,
  LAYER_WALLS,
  LAYER_GRASS,
  LAYER_GENERATORS,
  LAYER_CHESTS,
  N_LAYERS,
} Layer;

/* The keys that doors take, like the spawns, have no twins. */
static const PbGridLayer layout_layers[] = {
  [LAYER_SHAPE] = { .symbols = " ." },  [LAYER_WALLS] = { .symbols = ".#WD" },
  [LAYER_GRASS] = { .symbols = ".," },  [LAYER_GENERATORS] = { .symbols = ".G" },
  [LAYER_CHESTS] = { .symbols = ".C" }, { NULL },
};

static const PbPaint paints[THUAI6_N_CODES] = {
  [THUAI6_WALL] = { LAYER_WALLS, 1 },           [THUAI6_WINDOW] = { LAYER_WALLS, 2 },
  [THUAI6_DOOR3] = { LAYER_WALLS, 3 },          [THUAI6_DOOR5] = { LAYER_WALLS, 3 },
  [THUAI6_DOOR6] = { LAYER_WALLS, 3 },          [THUAI6_GRASS] = { LAYER_GRASS, 1 },
  [THUAI6_GENERATOR] = { LAYER_GENERATORS, 1 }, [THUAI6_CHEST] = { LAYER_CHESTS, 1 },
};

static const Thuai6Stroke easier[] = {
  thuai6_move_generator_out, thuai6_move_generator_out, thuai6_open_window,   thuai6_open_window,
  thuai6_plant_grass,        thuai6_grow_grass,         thuai6_lengthen_wall, thuai6_open_door,
  thuai6_move_opening,       thuai6_move_chest,
};

static const Thuai6Stroke harder[] = {
  thuai6_move_generator_in, thuai6_move_generator_in, thuai6_close_window, thuai6_close_window,
  thuai6_trim_grass,        thuai6_trim_grass,        thuai6_shorten_wall, thuai6_close_door,
  thuai6_move_opening,      thuai6_move_chest,
};

static PbGrid
draw_layout (const Thuai6Map *map)
{
  PbGrid layout = pb_grid_new (layout_layers, THUAI6_SIDE, THUAI6_SIDE);

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      PbPaint paint = paints[thuai6_map_get (map, cell)];

      pb_grid_set (&layout, paint.layer, cell, paint.value);
      pb_grid_set (&layout, LAYER_SHAPE, cell, 1);
    }
  return layout;
}

PbGrid
thuai6_dup_layout (gconstpointer body)
{
  return draw_layout (&((const Thuai6Level *) body)->map);
}

gboolean
thuai6_plot_pick_fitting (Thuai6Plot *plot,
                          gboolean (*fits) (const Thuai6Plot *plot, PbCell cell),
                          PbCell *picked)
{
  int n_fitting = 0;

  PB_FOR_EACH_CELL (cell, THUAI6_GROUNDS)
    if (fits (plot, cell) && pb_rng_below (&plot->rng, ++n_fitting) == 0)
      *picked = cell;
  return n_fitting > 0;
}

static gboolean
are_alike (Thuai6Code a, Thuai6Code b)
{
  return a == b || (thuai6_is_door (a) && thuai6_is_door (b));
}

/* The symmetry that a change from @was to @code must keep, with the further @images. */
static PbTwins
get_twins (Thuai6Code was, Thuai6Code code, guint images, const PbChangeRequest *request)
{
  PbTwins twins = { THUAI6_BOARD, images };

  if (paints[was].value != 0)
    twins.images |= request->twins[paints[was].layer].images;
  if (paints[code].value != 0)
    twins.images |= request->twins[paints[code].layer].images;
  return twins;
}

/* The kind of the door that is nearest to @cell. */
static Thuai6Code
find_door (const Thuai6Map *map, PbCell cell)
{
  Thuai6Code nearest = THUAI6_DOOR3;
  int least = G_MAXINT;

  PB_FOR_EACH_CELL (other, THUAI6_BOARD)
    if (thuai6_is_door (thuai6_map_get (map, other)) && pb_cell_distance (cell, other) < least)
      {
        nearest = thuai6_map_get (map, other);
        least = pb_cell_distance (cell, other);
      }
  return nearest;
}

/* Repeats at their twins the differences between @before and @map, which it leaves alone if it
 * fails. A new door takes the key of the nearest one. Returns FALSE if a twin is kept, or is not
 * like its cell. */
static gboolean
mirror (Thuai6Map *map, const Thuai6Map *before, guint images, const PbChangeRequest *request)
{
  Thuai6Map mirrored = *map;

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      Thuai6Code was = thuai6_map_get (before, cell);
      Thuai6Code code = thuai6_map_get (map, cell);
      PbCell twins[PB_N_IMAGES];
      int n_twins = was != code
                      ? pb_twins_list_cells (get_twins (was, code, images, request), cell, twins)
                      : 0;

      for (const PbCell *twin = twins; twin < twins + n_twins; twin++)
        {
          if (pb_grid_get (request->kept, 0, *twin) != 0
              || !are_alike (thuai6_map_get (before, *twin), was))
            return FALSE;
          mirrored.codes[twin->row][twin->col] = thuai6_is_door (code) ? find_door (before, *twin)
                                                                       : code;
        }
    }
  *map = mirrored;
  return TRUE;
}

/* What a change must not make more of. */
typedef struct
{
  int n_regions;
  int n_regions_on_foot; /* without climbing */
  int n_dead_end_cells;
  int n_strays;  /* cells of wall or grass that touch no other */
  int n_crowded; /* windows, doors and generators that have another right beside them */
  int n_unused_keys;
} Flaws;

static int
count_around (const Thuai6Map *map, PbCell cell, Layer layer, int least_value)
{
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (thuai6_ring); i++)
    {
      PbPaint paint = paints[thuai6_map_get (map, pb_cell_add (cell, thuai6_ring[i]))];

      count += paint.layer == (int) layer && paint.value >= least_value;
    }
  return count;
}

static int
count_regions (Thuai6Map map, gboolean over_windows)
{
  Thuai6Reach reach;
  int n_regions = 0;

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    if (!over_windows && thuai6_map_get (&map, cell) == THUAI6_WINDOW)
      map.codes[cell.row][cell.col] = THUAI6_WALL;
  thuai6_reach_init (&reach, &map);
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    n_regions = MAX (n_regions, thuai6_reach_get_region (&reach, cell));
  return n_regions;
}

static Flaws
count_flaws (const Thuai6Map *map)
{
  Flaws flaws = { .n_regions = count_regions (*map, TRUE),
                  .n_regions_on_foot = count_regions (*map, FALSE) };
  Thuai6Grid passages;

  thuai6_survey_passages (map, &passages);
  PB_FOR_EACH_CELL (cell, THUAI6_GROUNDS)
    {
      Thuai6Code code = thuai6_map_get (map, cell);
      PbPaint paint = paints[code];

      flaws.n_dead_end_cells += (thuai6_grid_get (&passages, cell) & THUAI6_PASSAGE_DEAD_END) != 0;
      if (code == THUAI6_WALL || code == THUAI6_GRASS)
        flaws.n_strays += count_around (map, cell, paint.layer, 1) == 0;
      else if (paint.value != 0)
        flaws.n_crowded += count_around (map, cell, paint.layer, paint.value) > 0;
    }
  for (Thuai6Code door = THUAI6_DOOR3; door <= THUAI6_DOOR6; door++)
    flaws.n_unused_keys += thuai6_map_count (map, door) == 0;
  return flaws;
}

static gboolean
is_acceptable (const Thuai6Map *map, const Thuai6Map *before, const PbChangeRequest *request)
{
  g_auto (PbGrid) layout = draw_layout (map);
  Flaws flaws;
  Flaws earlier;

  for (Layer layer = 0; layer < N_LAYERS; layer++)
    if (!pb_twins_hold (request->twins[layer], &layout, layer))
      return FALSE;
  if (thuai6_map_count (map, THUAI6_GENERATOR) != thuai6_map_count (before, THUAI6_GENERATOR)
      || thuai6_map_count (map, THUAI6_CHEST) != thuai6_map_count (before, THUAI6_CHEST))
    return FALSE;

  flaws = count_flaws (map);
  earlier = count_flaws (before);
  return flaws.n_regions <= earlier.n_regions
         && flaws.n_regions_on_foot <= earlier.n_regions_on_foot
         && flaws.n_dead_end_cells <= earlier.n_dead_end_cells && flaws.n_strays <= earlier.n_strays
         && flaws.n_crowded <= earlier.n_crowded && flaws.n_unused_keys <= earlier.n_unused_keys;
}

gboolean
thuai6_change (gpointer body, const PbChangeRequest *request)
{
  Thuai6Level *level = body;
  Thuai6Stroke stroke = NULL;

  for (int i = 0; i < N_TRIES; i++)
    {
      Thuai6Plot plot = { .map = level->map, .rng = { pb_rng_next (request->rng) } };

      if (i % TRIES_PER_STROKE == 0)
        stroke = request->is_harder ? harder[pb_rng_below (request->rng, G_N_ELEMENTS (harder))]
                                    : easier[pb_rng_below (request->rng, G_N_ELEMENTS (easier))];
      /* Where the walls mirror and the grass or the objects do not quite, these follow if they can.
       */
      if (stroke (&plot)
          && (mirror (&plot.map, &level->map, request->twins[LAYER_WALLS].images, request)
              || mirror (&plot.map, &level->map, 0, request))
          && is_acceptable (&plot.map, &level->map, request))
        {
          level->map = plot.map;
          return TRUE;
        }
    }
  return FALSE;
}

void
thuai6_restore (gpointer body, gconstpointer earlier, const GArray *cells)
{
  Thuai6Level *level = body;
  const Thuai6Level *other = earlier;

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);

      level->map.codes[cell.row][cell.col] = thuai6_map_get (&other->map, cell);
    }
}

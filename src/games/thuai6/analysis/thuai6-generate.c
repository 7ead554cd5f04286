#include "thuai6-analysis.h"

#include "pb-error.h"
#include "thuai6-check.h"
#include "thuai6-generate-walls.h"
#include "thuai6-new-level.h"
#include "thuai6-reach.h"

#include <glib/gi18n-lib.h>

#define MAX_BUILDINGS 8
#define N_EXITS 4
#define N_DRAFTS 500
#define N_PLACE_TRIES 600
#define N_CANDIDATES 12
#define MIN_SPAWN_DISTANCE 14
#define MIN_OBJECT_DISTANCE 4
#define GATE_TO_CORNER 6

static const PbChoice symmetries[] = {
  { "none", N_ ("None") },
  { "mirror", N_ ("Mirror") },
  { "rotation", N_ ("Half turn") },
  { NULL },
};

static const PbFlip symmetry_flips[] = { PB_FLIP_NONE, PB_FLIP_HORIZONTAL,
                                         PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL };

const PbParam thuai6_generator_params[] = {
  {
    .key = "buildings",
    .type = PB_PARAM_INT,
    .label = N_ ("Buildings"),
    .help = N_ ("Classrooms, halls and cloisters. With symmetry they come in pairs"),
    .min = 3,
    .max = MAX_BUILDINGS,
    .fallback = 5,
  },
  {
    .key = "grass",
    .type = PB_PARAM_INT,
    .label = N_ ("Grass"),
    .help = N_ ("How much of the map is covered by patches to hide in"),
    .unit = "%",
    .max = 30,
    .fallback = 8,
  },
  {
    .key = "walls",
    .type = PB_PARAM_INT,
    .label = N_ ("Loose walls"),
    .help = N_ ("Free-standing walls to run around, as many as there is room for"),
    .max = 30,
    .fallback = 14,
  },
  {
    .key = "generators",
    .type = PB_PARAM_INT,
    .label = N_ ("Generators"),
    .help = N_ ("The rules call for 10; any other number gets a warning"),
    .min = 7,
    .max = 16,
    .fallback = THUAI6_USUAL_GENERATORS,
  },
  {
    .key = "chests",
    .type = PB_PARAM_INT,
    .label = N_ ("Chests"),
    .help = N_ ("Each holds two props"),
    .min = THUAI6_MIN_CHESTS,
    .max = 20,
    .fallback = THUAI6_MIN_CHESTS,
  },
  {
    .key = "symmetry",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Symmetry"),
    .help = N_ ("Of everything but the spawns and the keys that doors take"),
    .choices = symmetries,
    .fallback_text = "none",
  },
  { NULL },
};

static const PbArea middle = { 17, 17, 16, 16 };

static int
get_setting (const PbRecipe *recipe, const char *key)
{
  return pb_params_get_int (thuai6_generator_params, recipe->settings, key);
}

/* How far @cell is from the nearest thing like @code, in steps. */
static int
get_clearance (const Thuai6Plot *plot, PbCell cell, Thuai6Code code)
{
  int least = G_MAXINT;

  if (plot->symmetry != PB_FLIP_NONE && !thuai6_is_spawn (code))
    least = pb_cell_distance (cell, thuai6_plot_get_twin (plot, cell));

  PB_FOR_EACH_CELL (other, THUAI6_BOARD)
    {
      Thuai6Code found = plot->map.codes[other.row][other.col];

      if (found == code || (thuai6_is_spawn (code) && thuai6_is_spawn (found)))
        least = MIN (least, pb_cell_distance (cell, other));
    }
  return least;
}

/* Of some suitable cells in @area, takes the one farthest from the like of @code. */
static gboolean
place (Thuai6Plot *plot, PbArea area, Thuai6Code code, gboolean with_twin)
{
  int most = (thuai6_is_spawn (code) ? MIN_SPAWN_DISTANCE : MIN_OBJECT_DISTANCE) - 1;
  int n_candidates = 0;
  PbCell best = { -1, -1 };

  for (int i = 0; i < N_PLACE_TRIES && n_candidates < N_CANDIDATES; i++)
    {
      PbCell cell = thuai6_plot_pick_cell (plot, area);
      int clearance;

      if (!thuai6_plot_suits (plot, cell, code)
          || (with_twin && !thuai6_plot_suits (plot, thuai6_plot_get_twin (plot, cell), code)))
        continue;

      n_candidates++;
      if ((clearance = get_clearance (plot, cell, code)) > most)
        {
          most = clearance;
          best = cell;
        }
    }

  if (!thuai6_on_map (best))
    return FALSE;
  if (with_twin)
    thuai6_plot_put (plot, best, code);
  else
    plot->map.codes[best.row][best.col] = code;
  return TRUE;
}

/* One goes into each of @buildings that has room, until half are indoors; the rest go anywhere. */
static gboolean
scatter (Thuai6Plot *plot, Thuai6Code code, int count, const PbArea *buildings, int n_buildings)
{
  int n_left;

  for (int i = 0; i < n_buildings && thuai6_map_count (&plot->map, code) < count / 2; i++)
    place (plot, thuai6_plot_grow (buildings[i], -1), code, TRUE);

  while ((n_left = count - thuai6_map_count (&plot->map, code)) > 0)
    if (!place (plot, code == THUAI6_CHEST ? THUAI6_GROUNDS : thuai6_plot_grow (THUAI6_GROUNDS, -2),
                code, n_left > 1))
      return FALSE;
  return TRUE;
}

static PbArea
trim_ends (PbArea line, int length)
{
  return line.rows == 1 ? (PbArea){ line.col + length, line.row, line.cols - 2 * length, 1 }
                        : (PbArea){ line.col, line.row + length, 1, line.rows - 2 * length };
}

/* On opposite sides, each between two posts. */
static void
add_gates (Thuai6Plot *plot)
{
  int side = plot->symmetry == PB_FLIP_HORIZONTAL ? 0 : pb_rng_below (&plot->rng, 2);

  for (int i = 0; i < 2; i += thuai6_plot_count_copies (plot))
    {
      PbArea wall = thuai6_plot_get_side (THUAI6_GROUNDS, side + 2 * i);
      PbCell gate = thuai6_plot_pick_cell (plot, trim_ends (wall, GATE_TO_CORNER));
      PbCell along = pb_directions[side + 1];
      PbArea porch = pb_area_between (pb_cell_subtract (gate, along), pb_cell_add (gate, along));

      thuai6_plot_fill (plot, porch, THUAI6_WALL);
      thuai6_plot_put (plot, gate, THUAI6_GATE);
      thuai6_plot_claim (plot, thuai6_plot_grow (porch, 1));
    }
}

static void
add_grass (Thuai6Plot *plot, int percent)
{
  int wanted = THUAI6_SIDE * THUAI6_SIDE * percent / 100;

  /* The structures bring some of their own. */
  for (int row = 0; row < THUAI6_SIDE && percent == 0; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      if (plot->map.codes[row][col] == THUAI6_GRASS)
        plot->map.codes[row][col] = THUAI6_LAND;

  for (int i = 0; i < N_PLACE_TRIES && thuai6_map_count (&plot->map, THUAI6_GRASS) < wanted; i++)
    {
      PbCell centre = thuai6_plot_pick_cell (plot, THUAI6_GROUNDS);

      if (plot->claimed[centre.row][centre.col])
        continue;
      thuai6_plot_add_tuft (plot, centre);
      thuai6_plot_add_tuft (
        plot,
        pb_cell_add (centre, thuai6_ring[pb_rng_below (&plot->rng, G_N_ELEMENTS (thuai6_ring))]));
    }
}

/* The tricker starts near the middle, and the students far from it and from each other. */
static gboolean
add_spawns (Thuai6Plot *plot)
{
  if (!place (plot, middle, THUAI6_SPAWN + THUAI6_TRICKER, FALSE))
    return FALSE;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (!place (plot, THUAI6_GROUNDS, THUAI6_SPAWN + seat, FALSE))
      return FALSE;
  return TRUE;
}

static gboolean
is_one_region (const Thuai6Map *map)
{
  Thuai6Reach reach;

  thuai6_reach_init (&reach, map);
  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      if (reach.regions[row][col] > THUAI6_NO_REGION + 1)
        return FALSE;
  return TRUE;
}

/* Returns FALSE if something found no room. */
static gboolean
draft (Thuai6Plot *plot, const PbRecipe *recipe)
{
  int n_copies = thuai6_plot_count_copies (plot);
  int n_buildings = (get_setting (recipe, "buildings") + n_copies - 1) / n_copies;
  PbArea buildings[MAX_BUILDINGS];

  add_gates (plot);
  for (int i = 0; i < n_buildings; i++)
    if (!thuai6_plot_add_building (plot, i, &buildings[i]))
      return FALSE;
  for (int i = 0; i < get_setting (recipe, "walls"); i += n_copies)
    thuai6_plot_add_loose_wall (plot);

  if (!scatter (plot, THUAI6_GENERATOR, get_setting (recipe, "generators"), buildings, n_buildings)
      || !scatter (plot, THUAI6_CHEST, get_setting (recipe, "chests"), buildings, n_buildings)
      || !scatter (plot, THUAI6_EXIT, N_EXITS, NULL, 0) || !add_spawns (plot))
    return FALSE;

  add_grass (plot, get_setting (recipe, "grass"));
  return is_one_region (&plot->map);
}

static gboolean
passes_check (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);

  for (guint i = 0; i < problems->len; i++)
    if (!g_str_equal (((PbProblem *) problems->pdata[i])->code, "thuai6-generator-count"))
      return FALSE;
  return TRUE;
}

PbLevel *
thuai6_generate (const PbRecipe *recipe, GError **error)
{
  const char *symmetry = pb_params_get_text (thuai6_generator_params, recipe->settings, "symmetry");

  for (int i = 0; i < N_DRAFTS; i++)
    {
      g_autoptr (PbLevel) level = NULL;
      Thuai6Plot plot;

      if (g_cancellable_set_error_if_cancelled (recipe->cancellable, error))
        return NULL;

      thuai6_plot_init (&plot, symmetry_flips[pb_choices_find (symmetries, symmetry)],
                        pb_seed_derive (recipe->seed, i));
      if (!draft (&plot, recipe))
        continue;

      level = thuai6_level_new_for_map (&plot.map, error);
      if (level == NULL || passes_check (level))
        return g_steal_pointer (&level);
    }

  g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                       _ ("there is no room for all of this; ask for fewer buildings or walls"));
  return NULL;
}

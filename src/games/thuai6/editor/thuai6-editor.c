/* The table that says how a THUAI6 map is edited. A palette entry is a Thuai6Code. */

#include "pb-cell-tools.h"
#include "thuai6-check.h"
#include "thuai6-level.h"
#include "thuai6-reach.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  int least; /* 0 if any number will do */
  int most;
} Quota;

static int
get_cell (gconstpointer body, PbCell cell)
{
  return thuai6_map_get (&((const Thuai6Level *) body)->map, cell);
}

/* From the map, since the prepared counts are out of date during an edit. */
static int
count (const Thuai6Level *level, Thuai6Code code)
{
  return thuai6_map_count (&level->map, code);
}

static void
set_cell (gpointer body, PbCell cell, int code)
{
  pb_grid_set_stack (body, cell, (PbStack){ { code } });
}

static char *
describe_count (gconstpointer body, int entry, gboolean *in_order)
{
  static const Quota quotas[THUAI6_N_CODES] = {
    [THUAI6_GENERATOR] = { THUAI6_USUAL_GENERATORS, THUAI6_USUAL_GENERATORS },
    [THUAI6_GATE] = { 1, G_MAXINT },
    [THUAI6_EXIT] = { THUAI6_MIN_USUAL_EXITS, THUAI6_MAX_USUAL_EXITS },
    [THUAI6_CHEST] = { THUAI6_MIN_CHESTS, G_MAXINT },
  };
  Quota quota = thuai6_is_spawn (entry) ? (Quota){ 1, 1 } : quotas[entry];
  int n_cells = count (body, entry);

  *in_order = quota.least == 0 || (n_cells >= quota.least && n_cells <= quota.most);
  if (quota.least == 0)
    return NULL;
  if (quota.most == quota.least)
    return g_strdup_printf ("%d/%d", n_cells, quota.least);
  if (quota.most == G_MAXINT)
    /* Translators: how many there are, and how many there must be at least. */
    return g_strdup_printf (_ ("%d/%d+"), n_cells, quota.least);
  /* Translators: how many there are, and the range in which that should lie. */
  return g_strdup_printf (_ ("%d/%d–%d"), n_cells, quota.least, quota.most);
}

/* Returns FALSE if the map has no @code inside its border. */
static gboolean
find_nearest (gconstpointer body, Thuai6Code code, PbCell to, PbCell *found)
{
  int least = G_MAXINT;

  for (PbCell cell = { 1, 1 }; cell.row < THUAI6_SIDE - 1; cell.row++)
    for (cell.col = 1; cell.col < THUAI6_SIDE - 1; cell.col++)
      if (get_cell (body, cell) == (int) code && pb_cell_distance (cell, to) < least)
        {
          least = pb_cell_distance (cell, to);
          *found = cell;
        }
  return least < G_MAXINT;
}

static char *
wall_in (gpointer body, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);
      int code = get_cell (body, cell);
      PbCell inside;

      if (thuai6_is_spawn (code) && find_nearest (body, THUAI6_LAND, cell, &inside))
        set_cell (body, inside, code);
      set_cell (body, cell, THUAI6_WALL);
    }
  return cells->len > 0 ? g_strdup (_ ("Wall the Border")) : NULL;
}

static char *
settle_spawns (gpointer body)
{
  PbCell centre = { THUAI6_SIDE / 2, THUAI6_SIDE / 2 };
  gboolean changed = FALSE;

  for (int spawn = THUAI6_SPAWN; thuai6_is_spawn (spawn); spawn++)
    {
      PbCell cell;

      if (count (body, spawn) != 1
          && (find_nearest (body, spawn, centre, &cell)
              || find_nearest (body, THUAI6_LAND, centre, &cell)))
        {
          set_cell (body, cell, spawn);
          changed = TRUE;
        }
    }
  return changed ? g_strdup (_ ("Give Each Seat One Spawn")) : NULL;
}

/* Land amid bare ground, where something solid closes no way and hides nothing from a command. */
static gboolean
is_clearing (const Thuai6Map *map, PbCell cell)
{
  for (int i = 0; i < 25; i++)
    {
      PbCell step = { i % 5 - 2, i / 5 - 2 };
      Thuai6Code code = thuai6_map_get (map, pb_cell_add (cell, step));
      gboolean is_beside = MAX (ABS (step.col), ABS (step.row)) < 2;

      if (code != THUAI6_LAND && code != THUAI6_GRASS && (is_beside || code != THUAI6_WALL))
        return FALSE;
    }
  return thuai6_map_get (map, cell) == THUAI6_LAND;
}

static int
distance_to_nearest (const GArray *cells, PbCell from)
{
  int least = 2 * THUAI6_SIDE;

  for (guint i = 0; i < cells->len; i++)
    least = MIN (least, pb_cell_distance (from, g_array_index (cells, PbCell, i)));
  return least;
}

/* Adds @code until there are @wanted: each in the clearing within the first student's reach that is
 * farthest from the others and from the spawns. Returns @label, or NULL if it finds no room. */
static char *
top_up (Thuai6Level *level, Thuai6Code code, int wanted, const char *label)
{
  g_autoptr (GArray) shunned = pb_cells_new ();
  Thuai6Reach reach;
  int region;

  if (count (level, code) >= wanted)
    return NULL;

  thuai6_reach_init (&reach, &level->map);
  region = thuai6_reach_get_region (&reach, level->spawns[0]);
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    if (get_cell (level, cell) == (int) code || thuai6_is_spawn (get_cell (level, cell)))
      g_array_append_val (shunned, cell);

  for (int n_missing = wanted - count (level, code); n_missing > 0; n_missing--)
    {
      PbCell best = { 0, 0 };
      int farthest = 0;

      PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
        if (thuai6_reach_get_region (&reach, cell) == region
            && distance_to_nearest (shunned, cell) > farthest && is_clearing (&level->map, cell))
          {
            farthest = distance_to_nearest (shunned, cell);
            best = cell;
          }
      if (farthest == 0)
        return NULL;

      set_cell (level, best, (int) code);
      g_array_append_val (shunned, best);
    }
  return g_strdup (label);
}

static char *
add_generators (Thuai6Level *level)
{
  return top_up (level, THUAI6_GENERATOR,
                 MAX (THUAI6_USUAL_GENERATORS, level->numbers.generators_for_gates),
                 _ ("Add the Missing Generators"));
}

/* The code also stands for things that are walled in, which more of them would not mend. */
static char *
make_escapable (Thuai6Level *level, const GArray *cells)
{
  if (count (level, THUAI6_GENERATOR) < level->numbers.generators_for_gates
      && (int) cells->len == count (level, THUAI6_GENERATOR))
    return add_generators (level);
  return cells->len == 0 ? top_up (level, THUAI6_GATE, 1, _ ("Add a Gate")) : NULL;
}

static char *
fix (gpointer body, const PbProblem *problem)
{
  if (g_str_equal (problem->code, "thuai6-chests"))
    return top_up (body, THUAI6_CHEST, THUAI6_MIN_CHESTS, _ ("Add the Missing Chests"));
  if (g_str_equal (problem->code, "thuai6-no-hidden-exit")
      || g_str_equal (problem->code, "thuai6-exit-count"))
    return top_up (body, THUAI6_EXIT, THUAI6_MIN_USUAL_EXITS, _ ("Add the Missing Sites"));
  if (g_str_equal (problem->code, "thuai6-generator-count"))
    return add_generators (body);
  if (g_str_equal (problem->code, "thuai6-unreachable"))
    return make_escapable (body, problem->cells);
  if (g_str_equal (problem->code, "thuai6-border"))
    return wall_in (body, problem->cells);
  if (g_str_equal (problem->code, "thuai6-spawn"))
    return settle_spawns (body);
  return NULL;
}

const PbEditor thuai6_editor = {
  .first_step = N_ (
    "Paint walls, then place what the palette counts in red. Or press Ctrl+G to generate a map."),
  .palette = thuai6_palette,
  .tools = (const PbTool *const[]){ &pb_brush_tool, &pb_line_tool, &pb_rectangle_tool,
                                    &pb_room_tool, &pb_fill_tool, &pb_eraser_tool, &pb_select_tool,
                                    &pb_stamp_tool, NULL },
  .eraser = &pb_eraser_tool,
  .cells = &(const PbCellAccess){ .layers = thuai6_layers,
                                  .get = pb_grid_level_get,
                                  .set = pb_grid_level_set },
  .first_entry = THUAI6_WALL,
  .min_side = THUAI6_SIDE,
  .max_side = THUAI6_SIDE,
  .turns = TRUE,

  .get_area = pb_grid_level_get_board,
  .describe_count = describe_count,
  PB_CELL_MEMBERS,

  .flip = pb_grid_level_flip,
  .fixes = { .fix = fix },
};

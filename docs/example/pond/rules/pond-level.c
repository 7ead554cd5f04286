#include "pond-level.h"

#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

const PbGridLayer pond_layers[] = {
  [POND_LAYER_BOARD] = { .key = "board", .symbols = ".O#F", .unique = "F" },
  [POND_LAYER_FLIES] = { .key = "flies", .symbols = ".*", .lies_on = "O" },
  { NULL },
};

const PbParam pond_params[] = {
  { .key = "board",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Board"),
    .max = POND_MAX_SIDE,
    PB_SHAPE_ROWS },
  { .key = "flies",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Flies"),
    .max = POND_MAX_SIDE,
    PB_SHAPE_ROWS },
  { .key = "hops", .type = PB_PARAM_INT, .label = N_ ("Hops"), .min = 1, .max = 99, .fallback = 8 },
  { NULL },
};

gpointer
pond_level_read (const PbReader *data)
{
  PondLevel *level = g_new (PondLevel, 1);

  level->grid = pb_grid_read_board (pond_layers, data, POND_MIN_SIDE, POND_MAX_SIDE);
  level->hops = pb_params_get_int (pond_params, data->node, "hops");
  return level;
}

gpointer
pond_level_copy (gconstpointer body)
{
  PondLevel *copy = g_memdup2 (body, sizeof *copy);

  copy->grid = pb_grid_copy (&copy->grid);
  return copy;
}

void
pond_level_check (gconstpointer body, PbProblems *problems)
{
  const PbGrid *grid = &((const PondLevel *) body)->grid;

  if (pb_grid_count (grid, POND_LAYER_BOARD, "F") != 1)
    pb_problems_add (problems, PB_SEVERITY_FATAL, "pond-frog", "/board",
                     _ ("A level needs exactly one frog. Place it with the brush."));
  if (pb_grid_count (grid, POND_LAYER_FLIES, NULL) == 0)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "pond-no-flies", "/flies",
                     _ ("There is nothing to catch. Put a fly on a pad."));

  for (PbCell cell = { 0, 0 }; cell.row < grid->rows; cell.row++)
    for (cell.col = 0; cell.col < grid->cols; cell.col++)
      if (pb_grid_get (grid, POND_LAYER_FLIES, cell) != 0
          && pb_grid_get (grid, POND_LAYER_BOARD, cell) != POND_PAD)
        {
          PbProblem *problem = pb_problems_add (
            problems, PB_SEVERITY_ERROR, "pond-stray-fly", "/flies",
            _ ("This fly cannot be caught. Paint a pad under it."));

          g_array_append_val (problem->cells, cell);
        }
}

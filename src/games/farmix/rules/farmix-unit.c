/* What all that walks has in common: a cell, and the time of its next step. */

#include "farmix-turn.h"

static gint64
get_clock_us (const FarmixState *state)
{
  return farmix_get_clock_ms (state) * 1000;
}

void
farmix_unit_place (FarmixUnit *unit, const FarmixState *state, PbCell cell, gint64 period_us)
{
  unit->cell = unit->from = cell;
  unit->doomed = FALSE;
  unit->stepped_ms = state->base.time_ms;
  unit->due_us = get_clock_us (state) + period_us;
}

gboolean
farmix_unit_is_due (const FarmixUnit *unit, const FarmixState *state, gint64 period_us)
{
  return period_us > 0 && unit->due_us <= get_clock_us (state);
}

void
farmix_unit_book (FarmixUnit *unit, const FarmixState *state, gint64 period_us)
{
  gboolean has_waited = get_clock_us (state) - unit->due_us >= (gint64) FARMIX_TICK_MS * 1000;

  unit->due_us = (has_waited ? get_clock_us (state) : unit->due_us) + period_us;
}

void
farmix_unit_move (FarmixUnit *unit, const FarmixState *state, FarmixWay way)
{
  unit->from = unit->cell;
  unit->cell = farmix_neighbour (unit->cell, way);
  unit->facing = way;
  unit->stepped_ms = state->base.time_ms;
}

gboolean
farmix_units_hold (const FarmixUnit *units, int n_units, PbCell cell)
{
  for (int i = 0; i < n_units; i++)
    if (pb_cell_equal (units[i].cell, cell))
      return TRUE;
  return FALSE;
}

int
farmix_units_drop_doomed (FarmixUnit *units, int n_units)
{
  int n_left = 0;

  for (int i = 0; i < n_units; i++)
    if (!units[i].doomed)
      units[n_left++] = units[i];
  return n_left;
}

FarmixWay
farmix_draw_way (PbRng *rng, guint mask)
{
  FarmixWay ways[FARMIX_N_WAYS] = { FARMIX_UP };
  int n_ways = 0;

  for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
    if (mask & (1U << way))
      ways[n_ways++] = way;
  return ways[n_ways > 1 ? pb_rng_below (rng, n_ways) : 0];
}

#include "pb-heat.h"

static gsize
count_cells (PbArea board)
{
  return (gsize) board.cols * board.rows;
}

PbHeat *
pb_heat_new (const PbLevel *level)
{
  PbHeat *heat = g_new0 (PbHeat, 1);

  heat->game = pb_level_get_game (level);
  heat->board = pb_level_get_board (level);
  for (const PbEventType *type = heat->game->event_types; type->label != NULL; type++)
    heat->length += count_cells (heat->board);
  heat->counts = g_new0 (gint64, 2 * heat->length + 1);
  return heat;
}

void
pb_heat_free (PbHeat *heat)
{
  g_free (heat->counts);
  g_free (heat);
}

void
pb_heat_count (PbHeat *heat, const GArray *events)
{
  heat->n_runs++;
  for (guint i = 0; i < events->len; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);
      PbCell cells[2];
      int n_cells = pb_game_place_event (heat->game, event, cells);

      for (const PbCell *cell = cells; cell < cells + n_cells; cell++)
        if (pb_area_contains (heat->board, *cell))
          {
            gsize place = event->type * count_cells (heat->board)
                          + (gsize) cell->row * heat->board.cols + cell->col;

            heat->counts[place]++;
            heat->counts[heat->length + place] += event->value;
          }
    }
}

void
pb_heat_add (PbHeat *heat, const PbHeat *other)
{
  g_return_if_fail (heat->length == other->length);

  heat->n_runs += other->n_runs;
  for (gsize i = 0; i < 2 * heat->length; i++)
    heat->counts[i] += other->counts[i];
}

const gint64 *
pb_heat_get_counts (const PbHeat *heat, int event_type)
{
  return heat->counts + event_type * count_cells (heat->board);
}

const gint64 *
pb_heat_get_values (const PbHeat *heat, int event_type)
{
  return pb_heat_get_counts (heat, event_type) + heat->length;
}

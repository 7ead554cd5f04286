#include "pb-game.h"

#include "pb-text.h"

const char *
pb_status_name (PbStatus status)
{
  static const char *const names[] = {
    [PB_STATUS_PLAYING] = "playing",
    [PB_STATUS_WON] = "won",
    [PB_STATUS_LOST] = "lost",
    [PB_STATUS_HALTED] = "halted",
  };

  return names[status];
}

const PbGame *
pb_games_find (const PbGame *const *games, const char *id)
{
  for (; *games != NULL; games++)
    if (g_ascii_strcasecmp ((*games)->id, id) == 0)
      return *games;
  return NULL;
}

char *
pb_games_list_ids (const PbGame *const *games)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (; *games != NULL; games++)
    g_ptr_array_add (ids, (gpointer) (*games)->id);
  return pb_text_join (ids, G_MAXUINT);
}

char *
pb_game_name_cell (const PbGame *game, PbCell cell)
{
  return game->name_cell != NULL ? game->name_cell (cell) : pb_cell_name (cell);
}

int
pb_game_place_event (const PbGame *game, const PbEvent *event, PbCell cells[2])
{
  cells[0] = event->cell;
  if (!game->event_types[event->type].has_partner)
    return 1;

  cells[1] = pb_cell_add (event->cell, pb_directions[event->value]);
  return 2;
}

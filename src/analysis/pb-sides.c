#include "pb-sides.h"

int
pb_seat_get_side (const PbGame *game, int seat)
{
  /* A web page has the analysis table only of a game with several seats. */
  return pb_game_count_seats (game) > 1 && pb_game_get_analysis (game)->sides.names != NULL
           ? pb_game_get_analysis (game)->sides.side_of (seat)
           : 0;
}

gboolean
pb_seat_has_won (const PbLevel *level, const PbState *state, int seat)
{
  const PbGame *game = pb_level_get_game (level);
  const PbAnalyzable *analysis = pb_game_get_analysis (game);
  gint64 values[PB_MAX_METRICS] = { 0 };

  if (pb_seat_get_side (game, seat) == 0)
    return state->status == PB_STATUS_WON;

  analysis->measure (state, pb_level_get_body (level), values);
  return state->status == PB_STATUS_LOST
         && values[analysis->sides.score_metrics[1]] > values[analysis->sides.score_metrics[0]];
}

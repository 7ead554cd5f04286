#include "pb-outcome.h"

#include "pb-sides.h"
#include "pb-view.h"

#include <glib/gi18n-lib.h>

const PbChoice *
pb_outcome_get_sides (const PbGame *game)
{
  /* A web page has the analysis table only of a game with several seats. */
  return pb_game_count_seats (game) > 1 ? pb_game_get_analysis (game)->sides.names : NULL;
}

gboolean
pb_outcome_is_endless (const PbLevel *level)
{
  const PbRating *rating = &pb_game_get_view (pb_level_get_game (level))->rating;

  return rating->is_endless != NULL && rating->is_endless (pb_level_get_body (level));
}

gboolean
pb_outcome_is_win (const PbRun *run, int seat)
{
  return pb_seat_has_won (pb_run_get_level (run), pb_run_get_state (run), seat);
}

int
pb_outcome_count_stars (const PbRun *run, int seat)
{
  const PbLevel *level = pb_run_get_level (run);
  const PbRating *rating = &pb_game_get_view (pb_level_get_game (level))->rating;
  int n_stars = PB_MAX_STARS;

  if (!pb_outcome_is_win (run, seat))
    return 0;

  if (rating->count_stars != NULL)
    n_stars = rating->count_stars (pb_run_get_state (run), pb_level_get_body (level), seat);
  return CLAMP (n_stars, 1, PB_MAX_STARS);
}

char *
pb_outcome_dup_title (const PbRun *run)
{
  static const char *const titles[] = {
    [PB_STATUS_WON] = N_ ("Level Won"),
    [PB_STATUS_LOST] = N_ ("Level Lost"),
    [PB_STATUS_HALTED] = N_ ("Halted"),
  };
  const PbState *state = pb_run_get_state (run);
  const PbGame *game = pb_level_get_game (pb_run_get_level (run));

  if (pb_outcome_is_endless (pb_run_get_level (run)))
    return g_strdup_printf (_ ("Final Score: %.0f"),
                            (double) pb_game_get_view (game)->rating.get_score (state));

  /* "Won" speaks of the first side, which may not be the player's. */
  return g_strdup (pb_outcome_get_sides (game) != NULL ? _ (game->reasons[state->reason].label)
                                                       : _ (titles[state->status]));
}

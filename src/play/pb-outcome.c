#include "pb-outcome.h"

#include "pb-analyzable.h"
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

/* A draw is lost for the first side, but no win for the second. */
static gboolean
is_second_side_ahead (const PbRun *run)
{
  const PbLevel *level = pb_run_get_level (run);
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  gint64 values[PB_MAX_METRICS] = { 0 };

  analysis->measure (pb_run_get_state (run), pb_level_get_body (level), values);
  return values[analysis->sides.score_metrics[1]] > values[analysis->sides.score_metrics[0]];
}

gboolean
pb_outcome_is_win (const PbRun *run, int seat)
{
  const PbGame *game = pb_level_get_game (pb_run_get_level (run));
  PbStatus status = pb_run_get_state (run)->status;

  if (pb_outcome_get_sides (game) != NULL && pb_game_get_analysis (game)->sides.side_of (seat) != 0)
    return status == PB_STATUS_LOST && is_second_side_ahead (run);
  return status == PB_STATUS_WON;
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

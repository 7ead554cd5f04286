#include "pb-stars.h"

#include "pb-script.h"

#include <math.h>

/* By how much a rounder score may change the share that earns a star. */
#define ROUNDING_SHARE 0.01
/* How far apart stars are put that would otherwise meet. */
#define LEAST_GAP 10
/* Nor does rounding take more than this part off a score. */
#define ROUNDING_PART 0.05

static const PbStarInfo *
get_info (const PbLevel *level)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));

  return analysis != NULL && analysis->stars.key != NULL ? &analysis->stars : NULL;
}

static int
get_int (const PbLevel *level, const char *key)
{
  return pb_params_get_int (pb_level_get_game (level)->params, pb_level_get_params (level), key);
}

static int
clamp_score (const PbLevel *level, double score)
{
  const PbParam *list = pb_params_find (pb_level_get_game (level)->params, get_info (level)->key);

  return (int) CLAMP (score, list->item->min, list->item->max);
}

PbStars
pb_level_get_stars (const PbLevel *level)
{
  const PbStarInfo *info = get_info (level);
  JsonNode *list = info != NULL ? pb_json_get (pb_level_get_params (level), info->key) : NULL;
  PbStars stars = { (int) MIN (pb_json_length (list), PB_MAX_STAR_SCORES) };

  for (int i = 0; i < stars.length; i++)
    stars.scores[i] = clamp_score (level, json_node_get_double (pb_json_at (list, i)));
  return stars;
}

PbLevel *
pb_level_with_stars (const PbLevel *level, PbStars stars)
{
  JsonNode *list = pb_json_array ();

  for (int i = 0; i < stars.length; i++)
    pb_json_add (list, pb_json_int (clamp_score (level, stars.scores[i])));
  return pb_level_with_param (level, get_info (level)->key, list, NULL);
}

gboolean
pb_stars_equal (PbStars a, PbStars b)
{
  return a.length == b.length && memcmp (a.scores, b.scores, a.length * sizeof (int)) == 0;
}

char *
pb_stars_describe (PbStars stars)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < stars.length; i++)
    g_string_append_printf (text, i > 0 ? " / %d" : "%d", stars.scores[i]);
  return g_string_free (text, FALSE);
}

static PbStars
make_rising (PbStars stars)
{
  for (int i = 1; i < stars.length; i++)
    if (stars.scores[i] <= stars.scores[i - 1])
      stars.scores[i] = MIN (stars.scores[i - 1], G_MAXINT - LEAST_GAP) + LEAST_GAP;
  return stars;
}

/* The scores of wins */

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

static int
score_at (const GArray *scores, guint index)
{
  return g_array_index (scores, int, index);
}

GArray *
pb_win_scores_new (const PbBatchResult *result, const PbGame *game)
{
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < result->batch.n_runs; i++)
    if (result->outcomes[i].status == PB_STATUS_WON)
      {
        int score =
          (int) result->outcomes[i].values[pb_game_get_analysis (game)->stars.score_metric];

        g_array_append_val (scores, score);
      }
  g_array_sort (scores, compare_scores);
  return scores;
}

double
pb_win_scores_get_share (const GArray *scores, int score)
{
  guint n_below = 0;

  while (n_below < scores->len && score_at (scores, n_below) < score)
    n_below++;
  return (double) (scores->len - n_below) / scores->len;
}

/* Of the scores that occur, the one whose share is nearest to @share. */
static int
find_score (const GArray *scores, double share)
{
  double wanted_below = (1 - share) * scores->len;
  guint best = 0;

  for (guint i = 1; i < scores->len; i++)
    if (score_at (scores, i) > score_at (scores, i - 1)
        && fabs (i - wanted_below) < fabs (best - wanted_below))
      best = i;
  return score_at (scores, best);
}

static int
choose_score (const GArray *scores, double share)
{
  static const int steps[] = { 100, 50, 10 };
  int score = find_score (scores, share);
  double most = pb_win_scores_get_share (scores, score) + ROUNDING_SHARE;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (score % steps[i] <= ROUNDING_PART * score
        && pb_win_scores_get_share (scores, score - score % steps[i]) <= most)
      return score - score % steps[i];
  return score;
}

PbStars
pb_win_scores_choose_stars (const GArray *scores, const double *shares, int n_shares)
{
  PbStars stars = { MIN (n_shares, PB_MAX_STAR_SCORES) };

  for (int i = 0; i < stars.length; i++)
    stars.scores[i] = choose_score (scores, shares[i]);
  return make_rising (stars);
}

/* Following the moves */

static gboolean
counts_moves (const PbLevel *level)
{
  return pb_params_is_shown (pb_level_get_game (level)->params, pb_level_get_params (level),
                             get_info (level)->moves_key);
}

gboolean
pb_stars_are_stale (const PbLevel *before, const PbLevel *after)
{
  const PbStarInfo *info = get_info (after);
  PbStars stars = pb_level_get_stars (after);

  return stars.length > 0 && get_int (before, info->moves_key) != get_int (after, info->moves_key)
         && pb_stars_equal (stars, pb_level_get_stars (before)) && counts_moves (before)
         && counts_moves (after);
}

PbLevel *
pb_stars_estimate (const PbLevel *before, PbLevel *after)
{
  const PbStarInfo *info = get_info (after);
  PbStars stars = pb_level_get_stars (after);
  double gain;

  if (!pb_stars_are_stale (before, after))
    return pb_level_ref (after);

  gain = (double) get_int (after, info->bonus_key)
         * (get_int (after, info->moves_key) - get_int (before, info->moves_key));
  /* The first is for a win on the last move, which has no bonus. */
  for (int i = 1; i < stars.length; i++)
    stars.scores[i] = clamp_score (after, stars.scores[i] + gain);
  return pb_level_with_stars (after, make_rising (stars));
}

/* It is empty for a level that cannot be played. */
static GArray *
play_for_scores (PbLevel *level, PbWork *work, GError **error)
{
  const PbGame *game = pb_level_get_game (level);
  PbBatch batch = { pb_bots_find (game, PB_DEFAULT_BOT, NULL), PB_DEFAULT_SEED, 0,
                    pb_batch_usual_runs (game) };
  g_autoptr (PbBatchResult) result = NULL;

  if (!pb_level_check_playable (level, NULL))
    return g_array_new (FALSE, FALSE, sizeof (int));

  result = pb_batch_record (level, batch, work, error);
  return result != NULL ? pb_win_scores_new (result, game) : NULL;
}

static int
carry_star (PbStars stars, int star, const GArray *before, const GArray *after)
{
  gint64 score = stars.scores[star];
  double share = pb_win_scores_get_share (before, stars.scores[star]);

  /* A star beyond every win stays as far beyond, and a higher one below them all as far below. */
  if (share == 0)
    return (int) MIN (score + score_at (after, after->len - 1) - score_at (before, before->len - 1),
                      G_MAXINT);
  if (share == 1 && star > 0)
    return (int) (score + score_at (after, 0) - score_at (before, 0));

  if (pb_win_scores_get_share (after, stars.scores[star]) == share)
    return stars.scores[star];
  return choose_score (after, share);
}

/* Chance in the runs must not move a star against the moves. A first star that every win earned
 * may always fall, so that every win still does. */
static int
follow_star (PbStars stars, int star, const GArray *before, const GArray *after, gboolean has_fewer)
{
  int own = stars.scores[star];
  int carried = carry_star (stars, star, before, after);

  if (has_fewer || (star == 0 && own <= score_at (before, 0)))
    return MIN (carried, own);
  return MAX (carried, own);
}

PbLevel *
pb_stars_follow (PbLevel *before, PbLevel *after, PbWork *work, GError **error)
{
  PbStars stars = pb_level_get_stars (after);
  g_autoptr (GArray) old_scores = NULL;
  g_autoptr (GArray) new_scores = NULL;
  gboolean has_fewer;

  if (!pb_stars_are_stale (before, after))
    return pb_level_ref (after);

  if ((old_scores = play_for_scores (before, work, error)) == NULL
      || (new_scores = play_for_scores (after, work, error)) == NULL)
    return NULL;
  if (MIN (old_scores->len, new_scores->len) < PB_MIN_STAR_WINS)
    return pb_stars_estimate (before, after);

  has_fewer = get_int (after, get_info (after)->moves_key)
              < get_int (before, get_info (after)->moves_key);
  for (int i = 0; i < stars.length; i++)
    stars.scores[i] = follow_star (stars, i, old_scores, new_scores, has_fewer);
  return pb_level_with_stars (after, make_rising (stars));
}

/* Stars from shares, and how they follow the moves. */

#include "forced-match3.h"
#include "pb-stars.h"
#include "pb-tune.h"
#include "support.h"

#define assert_stars(stars, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text = pb_stars_describe (stars);                                             \
                                                                                                   \
    g_assert_cmpstr (text, ==, expected);                                                          \
  }                                                                                                \
  G_STMT_END

static const PbGame *
get_game (void)
{
  return pb_games_find (pb_games, "match3");
}

/* 100 scores, from @first on and @step apart. */
static GArray *
make_scores (int first, int step)
{
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < 100; i++)
    g_array_append_vals (scores, (int[]){ first + i * step }, 1);
  return scores;
}

static void
test_from_shares (void)
{
  static const double shares[] = { 1, 0.7, 0.25 };
  g_autoptr (GArray) hundreds = make_scores (100, 100);
  g_autoptr (GArray) odd = make_scores (1030, 100);
  g_autoptr (GArray) close = make_scores (1000, 1);
  g_autoptr (GArray) equal = make_scores (500, 0);

  g_assert_cmpfloat (pb_win_scores_get_share (hundreds, 3100), ==, 0.7);
  g_assert_cmpfloat (pb_win_scores_get_share (hundreds, 10001), ==, 0);
  assert_stars (pb_win_scores_choose_stars (hundreds, shares, 3), "100 / 3100 / 7600");
  assert_stars (pb_win_scores_choose_stars (hundreds, shares, 2), "100 / 3100");
  /* They are as round as the shares allow, and always rise. */
  assert_stars (pb_win_scores_choose_stars (odd, shares, 3), "1000 / 4000 / 8500");
  assert_stars (pb_win_scores_choose_stars (close, shares, 3), "1000 / 1030 / 1075");
  assert_stars (pb_win_scores_choose_stars (equal, shares, 3), "500 / 510 / 520");
}

static PbStars
follow (PbLevel *level, int moves)
{
  g_autoptr (PbLevel) changed = pb_level_with_number (level, "moves", moves, NULL);
  g_autoptr (PbLevel) followed = pb_stars_follow (level, changed, NULL, NULL);

  g_assert_cmpfloat (pb_level_get_number (followed, "moves"), ==, moves);
  return pb_level_get_stars (followed);
}

/* A win scores 90, and 100 for each move beyond the third. */
static void
test_follow_by_hand (void)
{
  g_autoptr (PbLevel) level = test_level (
    get_game (),
    "{" FORCED_ROW ", " FORCED_GOALS ", 'moves': 5, 'moveBonus': 100, 'stars': [50, 290, 400]}");

  assert_stars (follow (level, 7), "50 / 490 / 600");
  assert_stars (follow (level, 3), "50 / 90 / 200");
  /* Nobody wins, so only the bonus for three moves is taken off, and the stars stay apart. */
  assert_stars (follow (level, 2), "50 / 60 / 100");
}

static void
test_left_alone (void)
{
  static const char *const pairs[][2] = {
    { "'moves': 5", "'moves': 7" },
    { "'moves': 5, 'stars': [50, 290]", "'moves': 7, 'stars': [50, 300]" },
    { "'moves': 5, 'stars': [50, 290]", "'moves': 5, 'stars': [50, 290], 'specials': true" },
    { "'moves': 5, 'stars': [50, 290], 'timeLimit': 60",
      "'moves': 7, 'stars': [50, 290], 'timeLimit': 60" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (PbLevel) before = test_level (
        get_game (), "{" FORCED_ROW ", " FORCED_GOALS ", 'moveBonus': 100, %s}", pairs[i][0]);
      g_autoptr (PbLevel) after = test_level (
        get_game (), "{" FORCED_ROW ", " FORCED_GOALS ", 'moveBonus': 100, %s}", pairs[i][1]);
      g_autoptr (PbLevel) followed = pb_stars_follow (before, after, NULL, NULL);

      g_assert_true (followed == after);
    }
}

/* By the stars that the rules award, on seeds that following never saw. */
static double
measure_share (PbLevel *level, int n_stars)
{
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run,
                                                     pb_bots_find (get_game (), "casual", NULL));
  int n_wins = 0;
  int n_earning = 0;

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (JsonNode) state = NULL;

      pb_autoplay_run (autoplay, 99, i);
      if (pb_run_get_state (run)->status != PB_STATUS_WON)
        continue;

      state = pb_run_state_to_json (run);
      n_wins++;
      n_earning += json_node_get_int (pb_json_get (state, "stars")) >= n_stars;
    }
  return (double) n_earning / n_wins;
}

static void
test_shares_are_kept (void)
{
  g_autoptr (PbLevel) level = test_level (
    get_game (), "{'board': ['?????\?', '?????\?', '?????\?', '?????\?', '?????\?', '?????\?'], "
                 "'colors': 'RTGVB', 'refill': 'random', 'moves': 15, 'moveBonus': 300, "
                 "'goals': [{'tile': 'R', 'count': 25}], 'stars': [500, 1900, 2800]}");
  g_autoptr (PbLevel) stale = pb_level_with_number (level, "moves", 22, NULL);
  g_autoptr (PbLevel) followed = pb_stars_follow (level, stale, NULL, NULL);

  g_assert_cmpfloat (measure_share (stale, 3), >, measure_share (level, 3) + 0.3);
  /* Four samples of 600 wins or more go into each difference: 0.08 is twice its standard error at
   * the very most. */
  for (int n_stars = 1; n_stars <= 3; n_stars++)
    g_assert_cmpfloat_with_epsilon (measure_share (followed, n_stars),
                                    measure_share (level, n_stars), 0.08);
}

/* Without a bonus, a move changes the scores by less than chance does. */
static void
test_never_against_the_moves (void)
{
  g_autoptr (PbLevel) level = test_level (
    get_game (), "{'board': ['?????\?', '?????\?', '?????\?', '?????\?', '?????\?', '?????\?'], "
                 "'colors': 'RTGVB', 'refill': 'random', 'moves': 15, "
                 "'goals': [{'tile': 'R', 'count': 25}], 'stars': [500, 1100, 1400]}");
  PbStars own = pb_level_get_stars (level);
  PbStars fewer = follow (level, 14);
  PbStars more = follow (level, 16);

  for (int i = 0; i < own.length; i++)
    {
      g_assert_cmpint (fewer.scores[i], <=, own.scores[i]);
      g_assert_cmpint (more.scores[i], >=, own.scores[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stars/from-shares", test_from_shares);
  g_test_add_func ("/stars/follow-by-hand", test_follow_by_hand);
  g_test_add_func ("/stars/left-alone", test_left_alone);
  g_test_add_func ("/stars/shares-are-kept", test_shares_are_kept);
  g_test_add_func ("/stars/never-against-the-moves", test_never_against_the_moves);
  return g_test_run ();
}

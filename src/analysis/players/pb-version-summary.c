#include "pb-version-summary.h"

#include "pb-results-private.h"
#include "pb-sides.h"

#include <glib/gi18n-lib.h>

#define BOTH_SIDES PB_N_SIDES

typedef struct
{
  guint64 id;                          /* in tables */
  PbAttempts attempts[PB_N_SIDES + 1]; /* on each side, and on BOTH_SIDES */
  gint64 first_win;                    /* as in PbPlayerTotal */
} Player;

PbVersionSummary *
pb_version_summary_new (PbLevel *level)
{
  PbVersionSummary *summary = g_new0 (PbVersionSummary, 1);

  summary->level = pb_level_ref (level);
  summary->hash = pb_level_dup_hash (level);
  summary->first_wins = g_array_new (FALSE, FALSE, sizeof (PbFirstWin));
  summary->runs = g_array_new (FALSE, FALSE, sizeof (PbListedRun));
  summary->reviews = g_array_new (FALSE, FALSE, sizeof (PbListedReview));
  summary->tables = g_ptr_array_new ();
  return summary;
}

void
pb_version_summary_free (PbVersionSummary *summary)
{
  pb_level_unref (summary->level);
  g_free (summary->hash);
  g_array_unref (summary->first_wins);
  g_array_unref (summary->runs);
  g_array_unref (summary->reviews);
  g_ptr_array_unref (summary->tables);
  g_clear_pointer (&summary->heat, pb_heat_free);
  g_free (summary);
}

/* Players */

/* @first_win counts from the first of the attempts that are added. */
static void
add_attempts (Player *player, int side, PbAttempts more, gint64 first_win)
{
  PbAttempts *sums[] = { &player->attempts[side], &player->attempts[BOTH_SIDES] };

  if (player->first_win == 0)
    player->first_win = first_win > 0 ? player->attempts[BOTH_SIDES].attempts + first_win
                                      : first_win;
  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      sums[i]->attempts += more.attempts;
      sums[i]->wins += more.wins;
      sums[i]->undecided += more.undecided;
    }
}

static void
add_testers (PbVersionSummary *summary, GPtrArray *players)
{
  const PbTester *tester = NULL;
  Player *player = NULL;

  for (guint i = 0; i < summary->runs->len; i++)
    {
      PbListedRun *listed = &g_array_index (summary->runs, PbListedRun, i);
      const PbTesterRun *run = listed->run;
      gboolean has_won = run->ending == PB_ENDING_WON;

      if (player == NULL || listed->tester != tester)
        {
          tester = listed->tester;
          player = g_new0 (Player, 1);
          g_ptr_array_add (players, player);
        }
      add_attempts (player, pb_seat_get_side (pb_level_get_game (summary->level), run->seat),
                    (PbAttempts){ 1, has_won, run->ending == PB_ENDING_HALTED }, has_won);
      listed->number = (int) player->attempts[BOTH_SIDES].attempts;
      summary->n_gave_up += run->ending == PB_ENDING_GAVE_UP;
    }
}

/* An id in two tables is one player. */
static void
add_tables (PbVersionSummary *summary, GPtrArray *players, Player *anonymous)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_int64_hash, g_int64_equal);

  g_hash_table_add (known, anonymous);
  for (guint i = 0; i < summary->tables->len; i++)
    {
      const GArray *totals = ((const PbTableLevel *) summary->tables->pdata[i])->totals;

      for (guint j = 0; j < totals->len; j++)
        {
          const PbPlayerTotal *total = &g_array_index (totals, PbPlayerTotal, j);
          Player *player = g_hash_table_lookup (known, &total->player);

          if (player == NULL)
            {
              player = g_memdup2 (&(Player){ total->player }, sizeof (Player));
              g_ptr_array_add (players, player);
              g_hash_table_add (known, player);
            }
          add_attempts (player, 0, (PbAttempts){ total->attempts, total->wins }, total->first_win);
          summary->n_gave_up += total->gave_up;
        }
    }
}

static PbPassRate
estimate_side (const PbVersionSummary *summary,
               const GPtrArray *players,
               const Player *anonymous,
               int side)
{
  g_autofree PbAttempts *attempts = g_new (PbAttempts, players->len + 1);
  int n_players = 0;
  PbPassRate pass;

  for (guint i = 0; i < players->len; i++)
    if (((const Player *) players->pdata[i])->attempts[side].attempts > 0)
      attempts[n_players++] = ((const Player *) players->pdata[i])->attempts[side];

  pass = pb_pass_rate_estimate (attempts, n_players, anonymous->attempts[side]);
  if (summary->tally.is_endless)
    return (PbPassRate){ pass.players, pass.attempts, pass.wins, pass.undecided, pass.anonymous };
  return pass;
}

static void
count_players (PbVersionSummary *summary)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func (g_free);
  Player anonymous = { 0 };

  add_testers (summary, players);
  add_tables (summary, players, &anonymous);
  summary->pass = estimate_side (summary, players, &anonymous, BOTH_SIDES);
  for (int side = 0; side < PB_N_SIDES; side++)
    summary->sides[side] = estimate_side (summary, players, &anonymous, side);

  for (guint i = 0; !summary->tally.is_endless && i < players->len; i++)
    {
      const Player *player = players->pdata[i];
      PbFirstWin first_win = { player->first_win > 0 ? player->first_win
                                                     : player->attempts[BOTH_SIDES].attempts,
                               player->first_win > 0 };

      summary->n_never_won += player->attempts[BOTH_SIDES].wins == 0;
      if (player->first_win >= 0)
        g_array_append_val (summary->first_wins, first_win);
    }
}

/* Runs */

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
find_median (GArray *numbers)
{
  gint64 middle_two;

  if (numbers->len == 0)
    return 0;

  g_array_sort (numbers, compare_numbers);
  middle_two = g_array_index (numbers, gint64, (numbers->len - 1) / 2)
               + g_array_index (numbers, gint64, numbers->len / 2);
  return (double) middle_two / 2;
}

static void
count_ending (PbVersionSummary *summary, PbEnding ending)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < summary->runs->len; i++)
    {
      const PbTesterRun *run = g_array_index (summary->runs, PbListedRun, i).run;

      if (run->ending == ending)
        {
          g_array_append_vals (times, &run->outcome.time_ms, 1);
          g_array_append_vals (inputs, &(gint64){ run->n_inputs }, 1);
        }
    }
  summary->endings[ending] = (int) times->len;
  summary->median_ms[ending] = find_median (times);
  summary->median_inputs[ending] = find_median (inputs);
}

static void
count_runs (PbVersionSummary *summary)
{
  if (summary->runs->len > 0)
    summary->heat = pb_heat_new (summary->level);

  for (guint i = 0; i < summary->runs->len; i++)
    {
      const PbTesterRun *run = g_array_index (summary->runs, PbListedRun, i).run;

      pb_tally_count (&summary->tally, &run->outcome);
      pb_heat_count (summary->heat, run->events);
    }
  for (PbEnding ending = 0; ending < PB_N_ENDINGS; ending++)
    count_ending (summary, ending);
}

/* Reviews */

static int
compare_reviews (gconstpointer a, gconstpointer b)
{
  return pb_compare_times (((const PbListedReview *) b)->review->at,
                           ((const PbListedReview *) a)->review->at);
}

static void
count_reviews (PbVersionSummary *summary)
{
  double sum = 0;

  g_array_sort (summary->reviews, compare_reviews);
  for (guint i = 0; i < summary->reviews->len; i++)
    {
      int rating = g_array_index (summary->reviews, PbListedReview, i).review->rating;

      summary->n_ratings += rating > 0;
      sum += rating;
    }
  summary->mean_rating = sum / MAX (summary->n_ratings, 1);
}

void
pb_version_summary_finish (PbVersionSummary *summary, gboolean other_rules)
{
  summary->tally.is_endless = pb_level_is_endless (summary->level);
  /* A table comes from the designer's own game, which plays all of the level. */
  summary->tally.other_rules = other_rules && summary->runs->len > 0;
  count_players (summary);
  count_runs (summary);
  count_reviews (summary);
}

char *
pb_version_summary_describe (const PbVersionSummary *summary)
{
  g_autofree char *rate = NULL;

  g_return_val_if_fail (summary->pass.attempts > 0, NULL);

  if (summary->tally.is_endless)
    return summary->tally.runs > 0
             ? pb_tally_describe (&summary->tally, pb_level_get_game (summary->level))
             : g_strdup (_ ("endless"));

  rate = pb_pass_rate_describe (&summary->pass);
  return summary->tally.other_rules ? g_strdup_printf (_ ("%s (under other rules)"), rate)
                                    : g_steal_pointer (&rate);
}

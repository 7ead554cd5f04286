/* How soon a win rate follows an edit, on the last level of each sample pack. */

#include "pb-batch.h"
#include "support.h"

#define N_TRIES 7
#define MIN_SPEED_UP 1.7
/* A usual batch can end within milliseconds, which is too short to time a ratio. */
#define LONG_BATCH_SECONDS 1.0

static double
time_batch (PbLevel *level, int n_runs, int n_threads)
{
  PbBatch batch = { pb_bots_find (pb_level_get_game (level), PB_DEFAULT_BOT, NULL), .seed = 1,
                    .n_runs = n_runs };
  gint64 start = g_get_monotonic_time ();

  pb_batch_tally (level, batch, &(PbWork){ .n_threads = n_threads }, &(PbTally){ 0 }, NULL);
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static gboolean
measure (const PbGame *game)
{
  g_autofree char *relative = g_strdup_printf ("levels/%s.json", game->id);
  g_autofree char *path = test_source_path (relative);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  PbLevel *level = pb_pack_get_level (pack, pb_pack_get_length (pack) - 1);
  double seconds = time_batch (level, PB_DEFAULT_RUNS, 2);
  int n_long = (int) (PB_DEFAULT_RUNS * MAX (LONG_BATCH_SECONDS / seconds, 1));
  double one = G_MAXDOUBLE;
  double two = G_MAXDOUBLE;

  for (int i = 0; i < N_TRIES; i++)
    {
      double alone = time_batch (level, n_long, 1);
      double together = time_batch (level, n_long, 2);

      one = MIN (one, alone);
      two = MIN (two, together);
    }

  g_print ("%s, %s: %d casual runs take %.3f s on two threads; %d go %.2f times as "
           "fast as on one (at least %.1f)\n",
           game->id, pb_level_get_id (level), PB_DEFAULT_RUNS, seconds, n_long, one / two,
           MIN_SPEED_UP);
  return one / two >= MIN_SPEED_UP;
}

int
main (void)
{
  gboolean all_met = TRUE;

  /* A game with long runs has a benchmark of its own. */
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    if (pb_game_get_analysis (*game) != NULL && pb_batch_usual_runs (*game) == PB_DEFAULT_RUNS)
      all_met &= measure (*game);
  return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}

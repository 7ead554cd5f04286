/* The speed of whole Farmix games: the casual bot on the default level. */

#include "pb-batch.h"
#include "pb-games.h"

#include <stdlib.h>
#include <time.h>

#define N_RUNS 1000

int
main (void)
{
  const PbGame *game = pb_games_find (pb_games, "farmix");
  g_autoptr (PbLevel) level = pb_level_new_default (game);
  PbBatch batch = { .bot = pb_bots_find (game, "casual", NULL), .seed = 1, .n_runs = N_RUNS };
  PbTally tally = { 0 };
  clock_t start = clock ();
  double games_per_s;

  pb_batch_tally (level, batch, &(PbWork){ .n_threads = 1 }, &tally, NULL);
  games_per_s = (double) N_RUNS * CLOCKS_PER_SEC / (double) (clock () - start);

  g_print ("%.0f casual games per CPU second, %.0f%% of them won\n", games_per_s,
           100 * pb_tally_get_win_rate (&tally));
  return tally.undecided == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

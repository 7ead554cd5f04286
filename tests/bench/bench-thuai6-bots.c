/* The speed of THUAI6's bots, in CPU time on one thread. */

#include "pb-autoplay.h"
#include "thuai6-analysis.h"
#include "thuai6-level.h"

#include <stdlib.h>
#include <time.h>

#define N_MAPS 10
#define N_MATCHES_PER_MAP 4

/* Returns the CPU seconds that the matches took. */
static double
play_map (guint64 seed)
{
  g_autoptr (JsonNode) settings = pb_json_object ();
  g_autoptr (PbLevel) level = pb_game_get_analysis (&thuai6_game)
                                ->generator.generate (
                                  &(PbRecipe){ .settings = settings, .seed = seed }, NULL);
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, &thuai6_bots[THUAI6_BOT_CASUAL]);
  clock_t start = clock ();

  for (int i = 0; i < N_MATCHES_PER_MAP; i++)
    pb_autoplay_run (autoplay, seed, i);
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  double seconds = 0;

  for (int seed = 0; seed < N_MAPS; seed++)
    seconds += play_map (seed);

  g_print ("Casual matches on generated maps: %.1f a second\n",
           N_MAPS * N_MATCHES_PER_MAP / seconds);
  return EXIT_SUCCESS;
}

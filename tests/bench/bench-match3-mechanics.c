/* How long the casual bot takes over a match-3 level with every optional mechanic. */

#include "pb-batch.h"
#include "pb-games.h"

#include <stdlib.h>
#include <time.h>

#define N_THREADS 2
#define N_ROUNDS 3

/* The score is out of reach, so that every run makes all of its moves. */
static const char level_data[] =
  "{\"board\": [\".?A???A?.\", \"?????????\", \"?????????\", \"?????????\", \"????.????\","
  " \"?????????\", \"?????????\", \"?1?232?1?\", \".#?????#.\"],"
  " \"jelly\": [\".........\", \".........\", \"..11111..\", \"..12221..\", \"..12.21..\","
  " \"..12221..\", \"..11111..\", \".........\", \".........\"],"
  " \"locks\": [\".........\", \".........\", \".........\", \"L.......L\", \"LL.....LL\","
  " \"L.......L\", \".........\", \".........\", \".........\"],"
  " \"placed\": [\".........\", \"..-.@.|..\", \".........\", \".........\", \".........\","
  " \".........\", \"....*....\", \".........\", \".........\"],"
  " \"colors\": \"RTGVB\", \"refill\": \"random\", \"specials\": true, \"moves\": 30,"
  " \"stars\": [1000, 2000, 3000], \"goals\": [{\"type\": \"jelly\"}, {\"type\": \"crates\"},"
  " {\"type\": \"drop\"}, {\"tile\": \"R\", \"count\": 40},"
  " {\"type\": \"score\", \"count\": 999999}]}";

int
main (void)
{
  const PbGame *game = pb_games_find (pb_games, "match3");
  g_autoptr (PbLevel) level = pb_level_new (game, pb_json_parse (level_data, NULL), NULL);
  PbBatch batch = { .bot = pb_bots_find (game, "casual", NULL),
                    .seed = 1,
                    .n_runs = PB_DEFAULT_RUNS };
  double seconds = G_MAXDOUBLE;
  double cpu_seconds = G_MAXDOUBLE;

  for (int i = 0; i < N_ROUNDS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      clock_t cpu_start = clock ();

      pb_batch_tally (level, batch, &(PbWork){ .n_threads = N_THREADS }, &(PbTally){ 0 }, NULL);
      seconds = MIN (seconds, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
      cpu_seconds = MIN (cpu_seconds, (double) (clock () - cpu_start) / CLOCKS_PER_SEC);
    }

  g_print ("%d casual runs take %.2f s on two threads, and %.2f s of CPU time\n", batch.n_runs,
           seconds, cpu_seconds);
  return EXIT_SUCCESS;
}

/* The speed of match-3 through the real rules, against a plain array engine on the same work.
 *
 * Usage: bench-match3 [BASELINE-PROGRAM]
 */

#include "pb-batch.h"
#include "pb-games.h"

#include <stdlib.h>
#include <time.h>

#define WANTED_RATIO 4.0
#define EXIT_SKIP 77
/* The two take turns, and each counts with its best round, so a busy machine hurts both alike. */
#define N_ROUNDS 7
#define BASELINE_MOVES "100000"
#define N_RUNS 400

/* The goal is out of reach, so that every run makes all of its moves. */
static const char level_data[] =
  "{\"board\": [\"????????\", \"????????\", \"????????\", \"????????\", \"????????\","
  " \"????????\", \"????????\", \"????????\"], \"colors\": \"RTGVB\", \"refill\": \"random\","
  " \"moves\": 1000, \"goals\": [{\"tile\": \"R\", \"count\": 999999}]}";

static double
sum_of (const PbGame *game, const PbTally *tally, const char *key)
{
  for (int i = 0; i < pb_metrics_count (game); i++)
    if (g_str_equal (pb_metrics_get (game, i)->key, key))
      return (double) tally->sums[i];
  g_assert_not_reached ();
}

/* Both in moves for each second of CPU time. */

static double
time_playbench (PbLevel *level, PbTally *tally)
{
  const PbGame *game = pb_level_get_game (level);
  PbBatch batch = { .bot = pb_bots_find (game, "random", NULL), .seed = 1, .n_runs = N_RUNS };
  clock_t start = clock ();

  *tally = (PbTally){ 0 };
  pb_batch_tally (level, batch, &(PbWork){ .n_threads = 1 }, tally, NULL);
  return sum_of (game, tally, "moves") * CLOCKS_PER_SEC / (double) (clock () - start);
}

static double
time_baseline (char *program)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  int status;

  if (!g_spawn_sync (NULL, (char *[]){ program, BASELINE_MOVES, NULL }, NULL, G_SPAWN_DEFAULT, NULL,
                     NULL, &output, NULL, &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("The baseline failed: %s", error->message);
  return g_ascii_strtod (output, NULL);
}

int
main (int argc, char **argv)
{
  const PbGame *game = pb_games_find (pb_games, "match3");
  g_autoptr (PbLevel) level = pb_level_new (game, pb_json_parse (level_data, NULL), NULL);
  double ours = 0;
  double baseline = 0;
  PbTally tally;

  for (int i = 0; i < N_ROUNDS; i++)
    {
      double our_round = time_playbench (level, &tally);
      double their_round = argc > 1 ? time_baseline (argv[1]) : 0;

      ours = MAX (ours, our_round);
      baseline = MAX (baseline, their_round);
    }

  g_print ("Playbench: %.0f moves per CPU second, %.3f tiles and %.3f steps a move\n", ours,
           sum_of (game, &tally, "cleared") / sum_of (game, &tally, "moves"),
           sum_of (game, &tally, "clearSteps") / sum_of (game, &tally, "moves"));
  if (argc < 2)
    {
      g_print ("Skipped: ../shared/bench/match3-baseline.c is not there to compare with\n");
      return EXIT_SKIP;
    }

  g_print ("Baseline: %.0f moves per CPU second\n", baseline);
  g_print ("Ratio: %.2f (target: at least %.0f)\n", ours / baseline, WANTED_RATIO);
  return baseline > 0 && ours >= WANTED_RATIO * baseline ? EXIT_SUCCESS : EXIT_FAILURE;
}

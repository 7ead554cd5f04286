/* The speed targets of arrow paths, in CPU time on one thread. */

#include "path-level.h"
#include "pb-autoplay.h"
#include "pb-solve.h"

#include <stdlib.h>
#include <time.h>

#define MAX_SOLVE_MS 1.0
#define MIN_LEVELS_PER_S 450.0
#define MAX_THOUSAND_RUNS_S 0.5

#define N_SOLVES 1000
#define N_LEVELS 500

static double
cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static PbLevel *
generate (const char *settings, guint64 seed)
{
  g_autoptr (JsonNode) json = pb_json_parse (settings, NULL, NULL);

  return pb_game_get_analysis (&path_game)
    ->generator.generate (&(PbRecipe){ .settings = json, .seed = seed }, NULL);
}

static gboolean
judge (gboolean is_met)
{
  g_print (": %s\n", is_met ? "met" : "MISSED");
  return is_met;
}

/* All that follows an edit: the tables, the check, the solver and the replay of its solution. */
static gboolean
measure_solving (void)
{
  g_autoptr (PbLevel) level = generate (
    "{\"cols\": 39, \"rows\": 55, \"minLength\": 5, \"maxLength\": 22}", 1);
  g_autoptr (PathLevel) body = pb_level_dup_body (level);
  double start = cpu_seconds ();
  gboolean is_solved = TRUE;
  double ms;

  for (int i = 0; i < N_SOLVES; i++)
    {
      g_autoptr (PbProblems) problems = NULL;
      g_autoptr (PbSolution) solution = NULL;

      path_level_prepare (body);
      problems = pb_level_check (level);
      solution = pb_solve (level, &(PbSearch){ .budget = PB_QUICK_BUDGET });
      is_solved &= problems->len == 0 && solution->verdict == PB_VERDICT_SOLVED;
    }

  ms = (cpu_seconds () - start) * 1000 / N_SOLVES;
  g_print ("Check and solve 39x55 with %d paths: %.3f ms (target: under %.0f)",
           path_level_length (body), ms, MAX_SOLVE_MS);
  return judge (is_solved && ms < MAX_SOLVE_MS);
}

static gboolean
measure_generating (void)
{
  double start = cpu_seconds ();
  double rate;

  for (int seed = 0; seed < N_LEVELS; seed++)
    pb_level_unref (generate ("{\"cols\": 40, \"rows\": 40}", seed));

  rate = N_LEVELS / (cpu_seconds () - start);
  g_print ("Generate 40x40: %.0f levels a second (target: %.0f)", rate, MIN_LEVELS_PER_S);
  return judge (rate >= MIN_LEVELS_PER_S);
}

static gboolean
measure_playing (void)
{
  g_autoptr (PbLevel) level = generate ("{\"cols\": 40, \"rows\": 40}", 1);
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run,
                                                     pb_bots_find (&path_game, "casual", NULL));
  double start = cpu_seconds ();
  double seconds;

  for (int i = 0; i < 1000; i++)
    pb_autoplay_run (autoplay, 1, i);

  seconds = cpu_seconds () - start;
  g_print ("1,000 casual runs of 40x40: %.3f s (target: under %.1f)", seconds, MAX_THOUSAND_RUNS_S);
  return judge (seconds < MAX_THOUSAND_RUNS_S);
}

int
main (void)
{
  gboolean is_met = measure_solving ();

  is_met &= measure_generating ();
  is_met &= measure_playing ();
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The speed of arrow paths, in CPU time on one thread. */

#include "path-level.h"
#include "pb-solve.h"

#include <stdlib.h>
#include <time.h>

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
  g_autoptr (JsonNode) json = pb_json_parse (settings, NULL);

  return pb_game_get_analysis (&path_game)
    ->generator.generate (&(PbRecipe){ .settings = json, .seed = seed }, NULL);
}

/* All that follows an edit: the tables, the check, the solver and the replay of its solution. */
static void
measure_solving (void)
{
  g_autoptr (PbLevel) level = generate (
    "{\"cols\": 39, \"rows\": 55, \"minLength\": 5, \"maxLength\": 22}", 1);
  g_autoptr (PathLevel) body = pb_level_dup_body (level);
  double start = cpu_seconds ();

  for (int i = 0; i < N_SOLVES; i++)
    {
      g_autoptr (PbProblems) problems = NULL;
      g_autoptr (PbSolution) solution = NULL;

      path_level_prepare (body);
      problems = pb_level_check (level);
      solution = pb_solve (level, &(PbSearch){ .budget = PB_QUICK_BUDGET });
      g_assert_true (problems->len == 0 && solution->verdict == PB_VERDICT_SOLVED);
    }

  g_print ("Check and solve 39x55 with %d paths: %.3f ms\n", path_level_length (body),
           (cpu_seconds () - start) * 1000 / N_SOLVES);
}

static void
measure_generating (void)
{
  double start = cpu_seconds ();

  for (int seed = 0; seed < N_LEVELS; seed++)
    pb_level_unref (generate ("{\"cols\": 40, \"rows\": 40}", seed));

  g_print ("Generate 40x40: %.0f levels a second\n", N_LEVELS / (cpu_seconds () - start));
}

int
main (void)
{
  measure_solving ();
  measure_generating ();
  return EXIT_SUCCESS;
}

/* The speed of arrow paths, in CPU time on one thread. */

#include "path-big-level.h"
#include "path-level.h"
#include "pb-solve.h"

#include <stdlib.h>
#include <time.h>

#define N_SOLVES 1000
#define N_SEARCHES 100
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

typedef struct
{
  int n_verdicts[3]; /* by PbVerdict */
  gint64 most_steps;
  double seconds;
  double most_seconds;
} Searches;

static PbVerdict
search (PbLevel *level, Searches *searches)
{
  double start = cpu_seconds ();
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .budget = PB_QUICK_BUDGET });
  double seconds = cpu_seconds () - start;
  JsonNode *steps = pb_json_get (solution->details, "steps");

  searches->n_verdicts[solution->verdict]++;
  searches->seconds += seconds;
  searches->most_seconds = MAX (searches->most_seconds, seconds);
  if (steps != NULL)
    searches->most_steps = MAX (searches->most_steps, json_node_get_int (steps));
  return solution->verdict;
}

static void
print_searches (const char *title, const Searches *searches)
{
  const int *counts = searches->n_verdicts;

  g_print ("%s: %d solved, %d impossible, %d unknown; %.2f ms each, at most %.1f ms and "
           "%" G_GINT64_FORMAT " of %d steps\n",
           title, counts[PB_VERDICT_SOLVED], counts[PB_VERDICT_IMPOSSIBLE],
           counts[PB_VERDICT_UNKNOWN],
           searches->seconds * 1000 / (counts[0] + counts[1] + counts[2]),
           searches->most_seconds * 1000, searches->most_steps, PB_QUICK_BUDGET);
}

/* Each level is then spoiled, change by change, until no win is found. */
static void
measure_searching (void)
{
  Searches winnable = { 0 };
  Searches spoiled = { 0 };

  for (int seed = 0; seed < N_SEARCHES; seed++)
    {
      g_autoptr (PbLevel) level = big_level_new (seed);
      PbVerdict verdict = search (level, &winnable);
      PbRng rng = { seed };

      while (verdict == PB_VERDICT_SOLVED)
        {
          g_autoptr (PbLevel) before = level;

          level = big_level_spoil (before, &rng);
          verdict = search (level, &spoiled);
        }
    }

  print_searches ("36x36 with 125 paths and 60 single-use turners", &winnable);
  print_searches ("The same, spoiled", &spoiled);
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
  measure_searching ();
  measure_generating ();
  return EXIT_SUCCESS;
}

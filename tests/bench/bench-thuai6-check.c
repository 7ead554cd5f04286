/* The speed of a full check of a THUAI6 map, in CPU time on one thread. */

#include "thuai6-analysis.h"
#include "thuai6-new-level.h"

#include <stdlib.h>
#include <time.h>

#define N_CHECKS 500
#define N_MAPS 200

static double
cpu_ms (void)
{
  return (double) clock () * 1000 / CLOCKS_PER_SEC;
}

static PbLevel *
generate (guint64 seed)
{
  g_autoptr (JsonNode) settings = pb_json_object ();

  return thuai6_generate (&(PbRecipe){ .settings = settings, .seed = seed }, NULL);
}

/* Random cells, which have hundreds of objects with every flaw. */
static PbLevel *
make_noise (void)
{
  PbRng rng = { 1 };
  Thuai6Map map;

  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      map.codes[row][col] = pb_rng_between (&rng, THUAI6_WALL, THUAI6_CHEST);
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    map.codes[THUAI6_SIDE / 2][THUAI6_SIDE / 2 + seat] = THUAI6_SPAWN + seat;
  return thuai6_level_new_for_map (&map, NULL);
}

static void
measure_checking (const char *title, const PbLevel *level)
{
  double start = cpu_ms ();

  for (int i = 0; i < N_CHECKS; i++)
    g_ptr_array_unref (pb_level_check (level));
  g_print ("Check %s: %.3f ms\n", title, (cpu_ms () - start) / N_CHECKS);
}

static void
measure_generating (void)
{
  double start = cpu_ms ();

  for (int seed = 0; seed < N_MAPS; seed++)
    pb_level_unref (generate (seed));
  g_print ("Generate a map: %.2f ms\n", (cpu_ms () - start) / N_MAPS);
}

int
main (void)
{
  g_autoptr (PbLevel) generated = generate (1);
  g_autoptr (PbLevel) noise = make_noise ();

  measure_checking ("a generated map", generated);
  measure_checking ("random cells", noise);
  measure_generating ();
  return EXIT_SUCCESS;
}

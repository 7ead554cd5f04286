/* How soon suggestions arrive for each sample level of the games that have a solver, on two
 * threads. Each level is made easier and harder by its win rate, and by its difficulty if it has
 * one. Arguments name other packs. */

#include "pb-pack-measure.h"
#include "pb-suggest.h"
#include "support.h"

#include <locale.h>
#include <stdlib.h>
#include <time.h>

#define N_THREADS 2
#define FIRST_LIMIT_S 2
#define ALL_LIMIT_S 10

static const char *const samples[] = { "levels/path.json", "levels/match3-puzzles.json",
                                       "levels/match3.json", "levels/rogue-tetris.json" };

typedef struct
{
  gint64 start_us;
  int n_reached;
  int n_cells;
  double first_s;
  double last_s;
} Arrivals;

typedef struct
{
  int n_searches;
  int n_with_any;
  int n_with_all;
  double worst_first_s;
  double worst_all_s;
} Summary;

static void
note_arrival (const PbVariant *variant, gpointer user_data)
{
  Arrivals *arrivals = user_data;

  if (!variant->reached)
    return;

  arrivals->last_s = (double) (g_get_monotonic_time () - arrivals->start_us) / G_USEC_PER_SEC;
  arrivals->n_cells += (int) variant->cells->len;
  if (++arrivals->n_reached == 1)
    arrivals->first_s = arrivals->last_s;
}

static void
time_search (PbLevel *level, const PbMeasure *measure, PbAim aim, Summary *summary)
{
  const PbGame *game = pb_level_get_game (level);
  Arrivals arrivals = { g_get_monotonic_time () };
  PbSuggestRequest request = {
    .aim = aim,
    .measure = measure,
    .batch = { pb_bots_find (game, PB_DEFAULT_BOT, NULL), PB_DEFAULT_SEED, 0,
               pb_batch_usual_runs (game) },
    .count = PB_USUAL_VARIANTS,
    .on_variant = note_arrival,
    .user_data = &arrivals,
  };
  clock_t start = clock ();
  g_autoptr (PbSuggestions) suggestions = pb_suggest (level, &request,
                                                      &(PbWork){ .n_threads = N_THREADS }, NULL);

  g_print ("  %-20s %-6s %d variants of %2d cells, first %5.2f s, last %5.2f s; %5.2f CPU s  %s\n",
           pb_level_get_id (level), aim == PB_AIM_EASIER ? "easier" : "harder", arrivals.n_reached,
           arrivals.n_cells / MAX (arrivals.n_reached, 1), arrivals.first_s, arrivals.last_s,
           (double) (clock () - start) / CLOCKS_PER_SEC,
           arrivals.n_reached == 0 ? suggestions->why_not : "");

  summary->n_searches++;
  summary->n_with_any += arrivals.n_reached > 0;
  summary->n_with_all += arrivals.n_reached == PB_USUAL_VARIANTS;
  summary->worst_first_s = MAX (summary->worst_first_s, arrivals.first_s);
  summary->worst_all_s = MAX (summary->worst_all_s, arrivals.last_s);
}

static gboolean
time_measure (const PbPack *pack, PbMeasure measure)
{
  Summary summary = { 0 };

  g_print ("%s, by %s\n", pb_pack_get_name (pack), pb_measure_get_key (&measure));
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (pb_suggest_check (pb_pack_get_level (pack, i), NULL))
      for (PbAim aim = PB_AIM_EASIER; aim <= PB_AIM_HARDER; aim++)
        time_search (pb_pack_get_level (pack, i), &measure, aim, &summary);

  g_print ("Of %d searches, %d give a variant and %d give six. The slowest first one takes %.2f s "
           "(limit %d), and the slowest last one %.2f s (limit %d).\n\n",
           summary.n_searches, summary.n_with_any, summary.n_with_all, summary.worst_first_s,
           FIRST_LIMIT_S, summary.worst_all_s, ALL_LIMIT_S);
  return summary.worst_first_s <= FIRST_LIMIT_S && summary.worst_all_s <= ALL_LIMIT_S;
}

static gboolean
time_pack (const char *path)
{
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  PbMeasure difficulty;
  gboolean is_in_time = time_measure (pack, (PbMeasure){ PB_MEASURE_WIN_RATE });

  if (pb_pack_find_measure (pack, "difficulty", &difficulty, NULL))
    is_in_time &= time_measure (pack, difficulty);
  return is_in_time;
}

int
main (int argc, char **argv)
{
  gboolean is_in_time = TRUE;

  setlocale (LC_CTYPE, "");
  for (int i = 1; i < argc; i++)
    is_in_time &= time_pack (argv[i]);
  for (guint i = 0; argc == 1 && i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = test_source_path (samples[i]);

      is_in_time &= time_pack (path);
    }
  return is_in_time ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* A terminal game on libplaybench.
 *
 *   cc game.c $(pkg-config --cflags --libs playbench) -o game
 *   ./game PACK [LEVEL-ID [SEED]]
 *
 * It reads an action from each line of input, tells what happens, and ends with the state.
 */

#include <playbench.h>
#include <stdio.h>
#include <stdlib.h>

static void
complain (char *error)
{
  fprintf (stderr, "%s\n", error);
  playbench_free (error);
}

static void
play (PlaybenchRun *run)
{
  char action[1024];
  char *state;

  while (playbench_run_get_status (run) == PLAYBENCH_PLAYING
         && fgets (action, sizeof action, stdin) != NULL)
    {
      PlaybenchEvent event;
      char *error;

      if (!playbench_run_play (run, action, &error))
        complain (error);

      while (playbench_run_next_event (run, &event))
        printf ("%7.2f s  %s at %d, %d\n", (double) event.time_ms / 1000, event.type, event.col,
                event.row);
    }

  state = playbench_run_dup_state (run);
  puts (state);
  playbench_free (state);
}

int
main (int argc, char **argv)
{
  PlaybenchPack *pack;
  PlaybenchRun *run = NULL;
  char *error;

  if (argc < 2)
    {
      fputs ("Usage: game PACK [LEVEL-ID [SEED]]\n", stderr);
      return EXIT_FAILURE;
    }

  pack = playbench_pack_load (argv[1], &error);
  if (pack != NULL)
    run = playbench_run_start (pack, argc > 2 ? playbench_pack_find_level (pack, argv[2]) : 0,
                               argc > 3 ? strtoull (argv[3], NULL, 10) : 1, &error);
  playbench_pack_free (pack);

  if (run == NULL)
    {
      complain (error);
      return EXIT_FAILURE;
    }

  play (run);
  playbench_run_free (run);
  return EXIT_SUCCESS;
}

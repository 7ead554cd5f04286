/* The speed of Rogue Tetris's expert on the endless level, key by key through the real rules. */

#include "pb-autoplay.h"
#include "tetris-rules.h"

#include <stdlib.h>
#include <time.h>

#define N_PIECES 400000

int
main (void)
{
  g_autoptr (PbLevel) level = pb_level_new (&rogue_tetris_game, pb_json_object (), NULL);
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (
    run, pb_bots_find (&rogue_tetris_game, "expert", NULL));
  const TetrisState *state = (const TetrisState *) pb_run_get_state (run);
  clock_t start = clock ();
  int n_pieces = 0;
  int n_runs = 0;
  int n_lost = 0;
  double pieces_per_s;

  for (; n_pieces < N_PIECES; n_runs++)
    {
      pb_autoplay_run (autoplay, 1, n_runs);
      n_pieces += state->pieces;
      n_lost += state->base.status == PB_STATUS_LOST;
    }
  pieces_per_s = (double) n_pieces * CLOCKS_PER_SEC / (double) (clock () - start);

  g_print ("%.0f expert pieces per CPU second; %d of %d runs lost\n", pieces_per_s, n_lost, n_runs);
  return EXIT_SUCCESS;
}

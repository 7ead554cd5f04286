#include "tetris-analysis.h"

#include "tetris-bounds.h"

#include <glib/gi18n-lib.h>

#define MAX_HOLES 4

const PbParam tetris_generator_params[] = {
  {
    .key = "rows",
    .type = PB_PARAM_INT,
    .label = N_ ("Rubble rows"),
    .help = N_ ("The goal is twice as many lines"),
    .min = 1,
    .max = 12,
    .fallback = 4,
  },
  {
    .key = "holes",
    .type = PB_PARAM_INT,
    .label = N_ ("Holes in a row"),
    .min = 1,
    .max = MAX_HOLES,
    .fallback = 1,
  },
  {
    .key = "messiness",
    .type = PB_PARAM_INT,
    .label = N_ ("Messiness"),
    .help = N_ ("The chance that a hole is not under the one above. 0 makes straight shafts"),
    .unit = N_ ("%"),
    .max = 100,
    .step = 5,
    .fallback = 40,
  },
  {
    .key = "sparePieces",
    .type = PB_PARAM_INT,
    .label = N_ ("Spare pieces"),
    .help = N_ (
      "The piece limit is this many more than the fewest that have the cells for the goal"),
    .max = 999,
    .fallback = 12,
  },
  { NULL },
};

static int
setting (const PbRecipe *recipe, const char *key)
{
  return pb_params_get_int (tetris_generator_params, recipe->settings, key);
}

/* The holes are the first @n_holes of @cols. One that moves changes places with a later column. */
static void
move_holes (int cols[TETRIS_COLS], int n_holes, int percent, PbRng *rng)
{
  for (int i = 0; i < n_holes; i++)
    if (pb_rng_below (rng, 100) < percent)
      {
        int other = pb_rng_between (rng, n_holes, TETRIS_COLS - 1);
        int col = cols[i];

        cols[i] = cols[other];
        cols[other] = col;
      }
}

static void
heap_rubble (TetrisBoard *board, const PbRecipe *recipe)
{
  int n_holes = setting (recipe, "holes");
  int cols[TETRIS_COLS] = { 0 };
  PbRng rng = { recipe->seed };

  for (int col = 1; col < TETRIS_COLS; col++)
    {
      int place = pb_rng_below (&rng, col + 1);

      cols[col] = cols[place];
      cols[place] = col;
    }

  tetris_board_clear (board);
  for (int row = TETRIS_ROWS - setting (recipe, "rows"); row < TETRIS_ROWS; row++)
    {
      for (int i = n_holes; i < TETRIS_COLS; i++)
        tetris_board_set (board, (PbCell){ cols[i], row }, TETRIS_RUBBLE);
      move_holes (cols, n_holes, setting (recipe, "messiness"), &rng);
    }
}

PbLevel *
tetris_generate (const PbRecipe *recipe, GError **error)
{
  /* The pieces that dig also pile up, so a goal of the rubble's rows alone would be met half-way
   * down. */
  int n_lines = 2 * setting (recipe, "rows");
  JsonNode *data = pb_json_object ();
  TetrisBoard board;
  int n_pieces;

  heap_rubble (&board, recipe);
  n_pieces = (tetris_board_count_missing (&board, n_lines) + TETRIS_BOX - 1) / TETRIS_BOX;

  pb_json_set (data, "board", tetris_board_to_json (&board, tetris_board_get_top (&board)));
  pb_json_set (pb_json_set (data, "goal", pb_json_object ()), "lines", pb_json_int (n_lines));
  pb_json_set (data, "maxPieces", pb_json_int (n_pieces + setting (recipe, "sparePieces")));
  return pb_level_new (&rogue_tetris_game, data, error);
}

/* Rogue Tetris reads no other format, but knows the boards of other games by sight. */

#include "pb-format.h"

#include <glib/gi18n-lib.h>

static const PbLookalike lookalikes[] = {
  {
    .signs = { "\\b[vmd]11[05]@[\\w+/?]" },
    .advice = N_ (
      "It looks like a fumen code for a Tetris board. Write that board as rows of ten cells, with "
      "“.” for an empty one and “#” for a block, and paste them into a Rogue Tetris level."),
  },
  {
    .signs = { "^(?=.*[#XIOTSZJL])(?=.*[._])[._#XIOTSZJLG]{10}\\r?$" },
    .advice = N_ ("It looks like a Tetris board. Paste its rows alone into a Rogue Tetris level, "
                  "with “.” for an empty cell and “#” or a piece’s letter for a block."),
  },
  { .advice = NULL },
};

const PbGameFormats rogue_tetris_formats = {
  .lookalikes = lookalikes,
};

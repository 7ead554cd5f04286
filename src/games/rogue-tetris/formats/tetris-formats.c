/* Rogue Tetris reads other formats only through adapters, but knows such boards by sight. */

#include "pb-format.h"

#include <glib/gi18n-lib.h>

static const PbLookalike lookalikes[] = {
  {
    .signs = { "\\b[vmd]11[05]@[\\w+/?]" },
    .description = N_ ("It looks like a fumen code for a Tetris board."),
  },
  {
    .signs = { "^(?=.*[#XIOTSZJL])(?=.*[._])[._#XIOTSZJLG]{10}\\r?$" },
    .description = N_ ("It looks like a Tetris board."),
  },
  { .description = NULL },
};

const PbGameFormats rogue_tetris_formats = {
  .lookalikes = lookalikes,
};

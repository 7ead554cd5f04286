/* Files of other games, which cannot be read but can be told apart. */

#pragma once

#include "pb-game.h"

/* A kind of file that a game's levels come in elsewhere. An array ends with NULL advice. */
typedef struct
{
  /* Regular expressions that must all match near the text's start, in any case and on any line. */
  const char *signs[2];
  const char *advice; /* whole sentences: what it looks like, and what to do next */
} PbLookalike;

/* The advice for @text, translated, and the @game that it resembles. NULL if it resembles none of
 * @games, which ends with NULL. */
const char *pb_lookalike_advise (const PbGame *const *games, const char *text, const PbGame **game);

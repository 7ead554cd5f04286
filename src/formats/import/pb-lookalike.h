/* Files of other games, which cannot be read but can be told apart. */

#pragma once

#include "pb-game.h"

/* A kind of file that a game's levels come in elsewhere. An array ends with a NULL description. */
typedef struct
{
  /* Regular expressions that must all match near the text's start, in any case and on any line. */
  const char *signs[2];
  const char *description; /* a whole sentence */
} PbLookalike;

/* Translated sentences on what @text looks like, and what to do next. @game is the one of @games,
 * which ends with NULL, that it resembles, or NULL. */
char *pb_lookalike_advise (const PbGame *const *games, const char *text, const PbGame **game);

/* People's wins over their attempts, and how far chance may have moved that. One player's attempts
 * are alike, so they tell less than as many attempts by different players. */

#pragma once

#include "pb-tally.h"

typedef struct
{
  gint64 attempts;
  gint64 wins;
  gint64 undecided; /* halted */
} PbAttempts;

typedef struct
{
  int players;
  gint64 attempts;
  gint64 wins;
  gint64 undecided;
  gint64 anonymous; /* attempts by players whom a table does not name; they count as independent */

  gboolean is_known;   /* there are attempts, and the level has a win. If not, the rest is 0. */
  double rate;         /* wins over attempts */
  PbInterval interval; /* 95%; its high end takes the undecided attempts for wins */
  /* How many independent attempts these are worth. 0 if over a tenth are undecided, since the rate
   * is then only a lower bound. */
  double effective_attempts;
} PbPassRate;

/* @players has each player's attempts, of which there must be some. */
PbPassRate pb_pass_rate_estimate (const PbAttempts *players, int n_players, PbAttempts anonymous);
/* "23% (10–40%)", or "10–75% (4 undecided)". The rate must be known. */
char *pb_pass_rate_describe (const PbPassRate *rate);

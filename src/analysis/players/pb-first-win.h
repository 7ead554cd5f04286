/* How many attempts people need for their first win. Those who never won would have needed more
 * than they made, which Kaplan and Meier's estimate allows for. */

#pragma once

#include <glib.h>

typedef struct
{
  gint64 attempts; /* up to and with the first win, or all of them */
  gboolean has_won;
} PbFirstWin;

/* The attempt by which half of such players have won, from a GArray of PbFirstWin. 0 if they
 * stopped before that. */
gint64 pb_first_wins_get_median (const GArray *first_wins);
/* "3", or "more than 5". There must be a player. */
char *pb_first_wins_describe (const GArray *first_wins);

#include "pb-first-win.h"

#include <glib/gi18n-lib.h>

#define HALF (0.5 + 1e-9) /* despite rounding */

/* One who stopped after an attempt could still have won that attempt, so comes after those who did.
 */
static int
compare_attempts (gconstpointer a, gconstpointer b)
{
  const PbFirstWin *first = a;
  const PbFirstWin *second = b;

  if (first->attempts != second->attempts)
    return first->attempts < second->attempts ? -1 : 1;
  return second->has_won - first->has_won;
}

gint64
pb_first_wins_get_median (const GArray *first_wins)
{
  g_autoptr (GArray) sorted = g_array_copy ((GArray *) first_wins);
  double without_win = 1;

  g_array_sort (sorted, compare_attempts);
  for (guint i = 0; i < sorted->len; i++)
    {
      const PbFirstWin *player = &g_array_index (sorted, PbFirstWin, i);

      if (player->has_won)
        without_win *= 1 - 1.0 / (sorted->len - i);
      if (without_win <= HALF)
        return player->attempts;
    }
  return 0;
}

char *
pb_first_wins_describe (const GArray *first_wins)
{
  gint64 median = pb_first_wins_get_median (first_wins);
  gint64 most = 0;

  if (median > 0)
    return g_strdup_printf ("%" G_GINT64_FORMAT, median);

  for (guint i = 0; i < first_wins->len; i++)
    most = MAX (most, g_array_index (first_wins, PbFirstWin, i).attempts);
  /* Translators: how many attempts a first win takes. */
  return g_strdup_printf (_ ("more than %lld"), (long long) most);
}

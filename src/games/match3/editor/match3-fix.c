#include "match3-fix.h"

#include "match3-remedies.h"
#include "match3-rules.h"

#include <glib/gi18n-lib.h>

PbLevel *
match3_fix (const PbLevel *level, const PbProblem *problem, char **label)
{
  for (const Match3Remedy *remedy = match3_remedies; remedy->code != NULL; remedy++)
    if (g_str_equal (remedy->code, problem->code))
      {
        g_autofree char *name = NULL;
        g_autoptr (PbLevel) mended = remedy->apply (level, problem, &name);

        if (mended != NULL && pb_editor_fix_holds (level, problem, mended))
          {
            *label = g_steal_pointer (&name);
            return g_steal_pointer (&mended);
          }
      }
  return NULL;
}

char *
match3_unhalt (gpointer body, const PbState *base)
{
  Match3Level *level = body;
  Match3Board board = ((const Match3State *) base)->board;
  int n_added = 0;

  if (base->reason != MATCH3_REASON_QUEUE_EMPTY)
    return NULL;

  for (int col = 0; col < board.cols; col++)
    {
      GByteArray *queue = level->queues[col];
      PbCell cells[MATCH3_MAX_CELLS];
      int n_cells = match3_list_unfilled (&level->routes, &board,
                                          &((const Match3State *) base)->layers, col, cells);

      for (int i = 0; i < n_cells; i++)
        {
          Match3Tile tile = match3_choose_quiet_tile (level, &board, cells[i],
                                                      col + (int) queue->len);

          if (queue->len == MATCH3_MAX_QUEUE)
            return NULL;
          match3_board_set (&board, cells[i], tile);
          g_byte_array_append (queue, (guint8[]){ tile }, 1);
          n_added++;
        }
    }

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Extend the Queue by %d Tile",
                                       "Extend the Queues by %d Tiles", n_added),
                          n_added);
}

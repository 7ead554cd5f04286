#include "path-mistakes.h"

#include "path-rules.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  KIND_PATH,
  KIND_WALL, /* by its index among the pieces */
  KIND_LOOP, /* an exit line that comes back to itself, by the index of its path */
} Kind;

const char *const path_thing_kinds[] = {
  [KIND_PATH] = "path",
  [KIND_WALL] = "wall",
  [KIND_LOOP] = "loop",
  NULL,
};

char *
path_name_thing (PbThing thing)
{
  if (thing.kind == KIND_PATH)
    return g_strdup_printf (_ ("Path %d"), thing.index);
  /* Translators: these follow “blocked by”. */
  return g_strdup (thing.kind == KIND_WALL ? _ ("a wall") : _ ("a loop in its way out"));
}

void
path_list_thing_cells (gconstpointer body, PbThing thing, GArray *cells)
{
  if (thing.kind == KIND_PATH)
    path_level_walk (body, thing.index, cells);
  else if (thing.kind == KIND_WALL)
    path_piece_append_cells (path_level_piece (body, thing.index), cells);
}

/* Returns FALSE if @head is free. */
static gboolean
find_blocker (const PathBoard *board, int head, PbThing *blocker)
{
  PathExit exit = path_board_find_exit (board, head);

  if (exit.ending == PATH_ENDING_PATH)
    *blocker = (PbThing){ KIND_PATH, exit.blocker };
  else if (exit.ending == PATH_ENDING_WALL)
    *blocker = (PbThing){ KIND_WALL, exit.piece };
  else if (exit.ending == PATH_ENDING_LOOP)
    *blocker = (PbThing){ KIND_LOOP, path_head_line (head) };
  return !path_ending_is_free (exit.ending);
}

/* A path that is free itself is held by what blocks a partner. */
static PbMistake
explain_bump (const PathBoard *board, const PbEvent *bump)
{
  int line = bump->value;
  int head = path_level_find_head (board->level, bump->cell);
  PbMistake mistake = { bump->time_ms, { KIND_PATH, line } };

  if (!find_blocker (board, head, &mistake.blocker))
    PATH_FOR_EACH_IN_GROUP (member, board->level, line)
      if (find_blocker (board, path_board_choose_head (board, member, head), &mistake.blocker))
        break;
  return mistake;
}

void
path_list_mistakes (const PbState *base, gconstpointer body, const GArray *events, GArray *mistakes)
{
  /* The last state has the order in which paths left, and so the board at any earlier moment. */
  PathBoard board = { body, ((const PathState *) base)->slots, 0 };
  PbMistake mistake = { 0 };

  for (guint i = 0; i < events->len; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);

      if (event->type == PATH_EVENT_REMOVED)
        board.n_removed++;
      else if (event->type == PATH_EVENT_BUMP)
        mistake = explain_bump (&board, event);
      else if (event->type == PATH_EVENT_LIFE_LOST)
        g_array_append_val (mistakes, mistake);
    }
}

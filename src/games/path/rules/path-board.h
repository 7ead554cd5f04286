/* The board at one moment of play: what is still on it, where exit lines lead, what a click does.
 * The rules, the solver and the bots all ask here. */

#pragma once

#include "path-level.h"

#define PATH_NEVER G_MAXINT16

/* A view of slots that belong to a state or to a search. With only its level set, it is the board
 * at the start. With a lower @n_removed, it is the same play at that earlier moment. */
typedef struct
{
  const PathLevel *level;
  /* For each line, how many had left before its group, or PATH_NEVER. Then for each line the
   * PathEnd by which it last moved. Then for each piece the line that used it up, or PATH_NONE. */
  const gint16 *slots;
  int n_removed;
} PathBoard;

/* How an exit line ends. */
typedef enum
{
  PATH_ENDING_EDGE, /* free, at the edge of the board or the shape */
  PATH_ENDING_HOLE, /* free */
  PATH_ENDING_PATH,
  PATH_ENDING_WALL,
  PATH_ENDING_LOOP, /* at a cell that it has crossed before */
} PathEnding;

typedef struct
{
  PathEnding ending;
  int blocker;  /* the line in the way, or PATH_NONE */
  int piece;    /* the wall or the hole, or PATH_NONE */
  int distance; /* in steps from the head; a tunnel's jump is none */
  int n_bends;  /* turns and jumps on the way */
} PathExit;

/* One cell of an exit line. */
typedef struct
{
  PbCell cell;
  PbCell direction; /* in which the line arrives */
  int piece;        /* that acts on the line there, or PATH_NONE */
  gboolean is_jump; /* it is the far end of a tunnel, and not beside the cell before it */
} PathStep;

static inline gboolean
path_ending_is_free (PathEnding ending)
{
  return ending == PATH_ENDING_EDGE || ending == PATH_ENDING_HOLE;
}

static inline gsize
path_board_count_slots (const PathLevel *level)
{
  return 2 * (gsize) path_level_length (level) + path_level_count_pieces (level);
}

void path_board_reset (const PathLevel *level, gint16 *slots);

/* How many lines had left before the click that sent @line off, or PATH_NEVER. */
static inline int
path_board_left_at (const PathBoard *board, int line)
{
  return board->slots != NULL ? board->slots[line] : PATH_NEVER;
}

static inline gboolean
path_board_is_gone (const PathBoard *board, int line)
{
  return path_board_left_at (board, line) < board->n_removed;
}

/* The head by which @line left, or bumped last. */
static inline int
path_board_moved_head (const PathBoard *board, int line)
{
  return path_head (line, board->slots[path_level_length (board->level) + line]);
}

/* The line that has used up the turner @piece, or PATH_NONE while it stands. */
static inline int
path_board_used_by (const PathBoard *board, int piece)
{
  int line = board->slots != NULL ? board->slots[2 * path_level_length (board->level) + piece]
                                  : PATH_NONE;

  return line != PATH_NONE && path_board_is_gone (board, line) ? line : PATH_NONE;
}

/* The board as it was when @line, which is gone or leaving, was clicked. */
static inline PathBoard
path_board_before (const PathBoard *board, int line)
{
  return (PathBoard){ board->level, board->slots, path_board_left_at (board, line) };
}

/* Whether @other, which may be PATH_NONE, blocks an exit line of @line that meets it. */
static inline gboolean
path_board_blocks (const PathBoard *board, int line, int other)
{
  return other != PATH_NONE && !path_board_is_gone (board, other)
         && path_level_leader (board->level, other) != path_level_leader (board->level, line);
}

/* These take the head of a sound line, in a prepared level. */

PathExit path_board_find_exit (const PathBoard *board, int head);
/* The same, and appends to @steps, unless that is NULL, a PathStep for each cell after the head.
 * The last is where the line ends: the first cell beyond the edge, the hole, the blocker's or the
 * wall's cell, or the one that it comes back to. */
PathExit path_board_trace (const PathBoard *board, int head, GArray *steps);

/* The head by which @line goes when @clicked, a head of its group, is. A partner with two takes
 * its tail only if that alone is free. */
int path_board_choose_head (const PathBoard *board, int line, int clicked);
/* Whether a click on @head would send its group off. */
gboolean path_board_can_leave (const PathBoard *board, int head);
gboolean path_board_has_move (const PathBoard *board);
/* Writes a click on @head into @slots, which are those of @board, and returns whether the group
 * leaves. It is gone, with the turners that it uses up, once the caller adds it to n_removed. */
gboolean path_board_click (const PathBoard *board, gint16 *slots, int head);

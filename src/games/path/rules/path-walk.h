/* Following an exit line cell by cell: while (path_walk_next (&walk)).
 *
 * A walk obeys turners, tunnels and holes. It goes through paths and walls, which are for its
 * caller to judge. */

#pragma once

#include "path-board.h"

#include <string.h>

typedef struct
{
  const PathBoard *board;
  /* Where it stands. A caller may set step.piece to PATH_NONE to go on as if that were gone. */
  PathStep step;
  int owner;       /* the line that began the level on that cell, or PATH_NONE */
  int used_turner; /* the turner that stood there, or PATH_NONE */
  int distance;
  int n_bends;
  PathEnding ending; /* once it is over: the edge, a hole or a loop */
  guint8 crossed[PATH_MAX_SIDE * PATH_MAX_SIDE / 8];
} PathWalk;

/* @cell itself does not count as crossed. */
static inline void
path_walk_start_at (PathWalk *walk, const PathBoard *board, PbCell cell, PbCell direction)
{
  walk->board = board;
  walk->step = (PathStep){ cell, direction, PATH_NONE };
  walk->distance = 0;
  walk->n_bends = 0;
  walk->ending = PATH_ENDING_EDGE;
  /* Only pieces can bring a line back. */
  if (board->level->piece_at != NULL)
    memset (walk->crossed, 0, (board->level->cols * board->level->rows + 7) / 8);
}

static inline void
path_walk_start (PathWalk *walk, const PathBoard *board, int head)
{
  path_walk_start_at (walk, board, path_level_head_cell (board->level, head),
                      path_level_head_direction (board->level, head));
}

/* The piece that acts on the line where it stands, or NULL. */
static inline const PathPiece *
path_walk_piece (const PathWalk *walk)
{
  return walk->step.piece != PATH_NONE ? path_level_piece (walk->board->level, walk->step.piece)
                                       : NULL;
}

static inline gboolean
path_walk_enter (PathWalk *walk)
{
  const PathLevel *level = walk->board->level;
  int offset;
  int piece;

  walk->step.piece = walk->used_turner = PATH_NONE;
  if (level->exits_at_shape ? !path_level_in_shape (level, walk->step.cell)
                            : !pb_area_contains (path_level_board (level), walk->step.cell))
    return FALSE;

  offset = path_level_offset (level, walk->step.cell);
  walk->owner = level->owners[offset];
  if (level->piece_at == NULL)
    return TRUE;

  if (walk->crossed[offset / 8] & 1 << offset % 8)
    {
      walk->ending = PATH_ENDING_LOOP;
      return FALSE;
    }
  walk->crossed[offset / 8] |= 1 << offset % 8;

  piece = level->piece_at[offset];
  if (piece != PATH_NONE && path_board_used_by (walk->board, piece) != PATH_NONE)
    walk->used_turner = piece;
  else
    walk->step.piece = piece;
  return TRUE;
}

/* Returns FALSE at the end. The step is then the hole that it was on, or the cell not entered. */
static inline gboolean
path_walk_next (PathWalk *walk)
{
  const PathPiece *piece = path_walk_piece (walk);
  PathStep *step = &walk->step;

  if (piece != NULL && piece->type == PATH_PIECE_HOLE)
    {
      walk->ending = PATH_ENDING_HOLE;
      return FALSE;
    }

  if (piece != NULL && piece->type == PATH_PIECE_TURN)
    {
      walk->n_bends += !pb_cell_equal (step->direction, piece->direction);
      step->direction = piece->direction;
    }

  step->is_jump = piece != NULL && piece->type == PATH_PIECE_TUNNEL && !step->is_jump;
  if (step->is_jump)
    {
      step->cell = path_piece_other_end (piece, step->cell);
      walk->n_bends++;
    }
  else
    {
      step->cell = pb_cell_add (step->cell, step->direction);
      walk->distance++;
    }
  return path_walk_enter (walk);
}

/* The exit of a line that has this @ending where @walk stands. */
static inline PathExit
path_walk_stop (const PathWalk *walk, PathEnding ending)
{
  return (PathExit){ ending, ending == PATH_ENDING_PATH ? walk->owner : PATH_NONE, walk->step.piece,
                     walk->distance, walk->n_bends };
}

/* Small random changes that bring a mechanic into a filled board.
 *
 * A change is only a proposal: path-feature.c keeps it if the rules find the level still good. A
 * cell is *spare* if it is in the shape and empty, or is the tail of a new line that can do
 * without it. */

#pragma once

#include "path-graph.h"

/* What the generator may change. */
typedef struct
{
  int n_kept_lines; /* the first lines are the designer's, and stay as they are */
  int n_kept_pieces;
  int min_length; /* no line is cut shorter */
  PbRng *rng;
} PathLeeway;

typedef struct
{
  const PathLeeway *leeway;
  const PathLevel *before; /* prepared, and can be cleared */
  int line;                /* the new line that the change is about */
  PathLevel *after;        /* NULL until a change has something to propose */
} PathChange;

/* Each of these sets @change->after to a changed copy that is yet to be prepared, or leaves it NULL
 * if the line does not lend itself. A new piece is the last. */

/* A piece on the line's way out. */
void path_change_add_turner (PathChange *change);
void path_change_add_once_turner (PathChange *change);
void path_change_add_wall (PathChange *change);

/* The line is turned round, and a piece gives it a new way out. */
void path_change_reverse_to_once_turner (PathChange *change);
void path_change_reverse_to_hole (PathChange *change);
void path_change_reverse_to_tunnel (PathChange *change);
/* The line is turned round to aim across a gap in the shape. */
void path_change_reverse_to_gap (PathChange *change);
/* The line is turned round, and its old head becomes the second. */
void path_change_add_head (PathChange *change);

/* With a line that leaves a little later. */
void path_change_link (PathChange *change);
void path_change_turn_head (PathChange *change);
/* The line's tail becomes an arrow of one cell. */
void path_change_split_tail (PathChange *change);

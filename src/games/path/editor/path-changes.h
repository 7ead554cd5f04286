/* The small changes to a level that might mend a problem. */

#pragma once

#include "path-level.h"

typedef enum
{
  PATH_CHANGE_REVERSE,
  PATH_CHANGE_SHORTEN,
  PATH_CHANGE_TRIM, /* to the board */
  PATH_CHANGE_DELETE,
  PATH_CHANGE_UNLINK,
  PATH_CHANGE_STRAIGHTEN_HEAD,
  PATH_CHANGE_DROP_SECOND_HEAD,
  /* These are about a piece. */
  PATH_CHANGE_OPEN_WALL,
  PATH_CHANGE_TURN,
  PATH_CHANGE_MAKE_PERMANENT,
  PATH_CHANGE_REMOVE_PIECE,
} PathChangeType;

typedef struct
{
  PathChangeType type;
  int index; /* of the line or the piece */
  int cost;  /* how much of the designer's work it takes away */
  int first; /* the cells that a shortened line keeps, counted from its tail */
  int last;
  int value; /* a wall's count, or a turner's place in pb_directions */
} PathChange;

/* PathChange, the cheapest first. None has been checked. */
GArray *path_changes_list (const PathLevel *level, const PbProblem *problem);
void path_change_apply (PathChange change, PathLevel *level);
/* Translated. @level is the one before the change. */
char *path_change_dup_label (PathChange change, const PathLevel *level);

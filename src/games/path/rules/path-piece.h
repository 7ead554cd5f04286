/* What stands on the board beside the paths. */

#pragma once

#include "path-line.h"

#define PATH_MAX_PIECES 4096

typedef enum
{
  PATH_PIECE_TURN,
  PATH_PIECE_WALL,
  PATH_PIECE_HOLE,
  PATH_PIECE_TUNNEL,
} PathPieceType;

/* The members that its type does not use are zero. */
typedef struct
{
  PathPieceType type;
  PbCell cell;
  PbCell direction;    /* a turner's, as a step */
  gboolean is_once;    /* the turner is used up by the first path that leaves through it */
  int opens_after;     /* the paths that a wall waits for; 0 if it never opens */
  PbCell to;           /* a tunnel's other end */
  gboolean is_removed; /* by an editor: it keeps its index until the level is prepared */
  JsonNode *extra;     /* the keys that mean nothing to Playbench, or NULL */
} PathPiece;

/* By PathPieceType. */
extern const PbChoice path_piece_types[];
extern const PbParam path_piece_params[];

/* The result needs path_piece_clear(), even after a failure. */
PathPiece path_piece_read (const PbReader *reader);
JsonNode *path_piece_to_json (const PathPiece *piece);
PathPiece path_piece_copy (const PathPiece *piece);
void path_piece_clear (gpointer pointer);
gboolean path_piece_equal (const PathPiece *a, const PathPiece *b);
void path_piece_transform (PathPiece *piece, PbTransform transform);

/* Fills @cells with its own and, for a tunnel that leads elsewhere, the other end. Returns how many
 * they are. */
int path_piece_get_cells (const PathPiece *piece, PbCell cells[2]);
void path_piece_append_cells (const PathPiece *piece, GArray *cells);
gboolean path_piece_lies_in (const PathPiece *piece, PbArea area);

/* The end of @tunnel that is not @cell. */
static inline PbCell
path_piece_other_end (const PathPiece *tunnel, PbCell cell)
{
  return pb_cell_equal (cell, tunnel->cell) ? tunnel->to : tunnel->cell;
}

/* Whether it is a wall that still blocks when @n_removed paths have left. */
static inline gboolean
path_piece_is_shut (const PathPiece *piece, int n_removed)
{
  return piece->type == PATH_PIECE_WALL
         && (piece->opens_after == 0 || n_removed < piece->opens_after);
}

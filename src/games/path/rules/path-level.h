/* A level of arrow paths. */

#pragma once

#include "path-piece.h"
#include "pb-game.h"
#include "pb-grid.h"

typedef struct _PathGraph PathGraph;

typedef enum
{
  PATH_LAYER_BOARD, /* blank: a grid's first layer is always saved, and the shape is optional */
  PATH_LAYER_MASK,  /* whether a cell is in the shape */
} PathLayer;

typedef struct
{
  PbGrid grid; /* as large as the board, by PathLayer */
  int cols;
  int rows;
  GArray *lines;     /* PathLine */
  GArray *pieces;    /* PathPiece */
  gboolean has_mask; /* if not, PATH_LAYER_MASK is blank and the shape is the whole board */
  int lives;
  int time_limit_ms; /* 0 for none */
  int chain_window_ms;
  int max_clicks; /* 0 for no limit */
  gboolean exits_at_shape;
  gboolean takes_body_clicks;

  /* Prepared */
  gint16 *owners;    /* for each cell, the last line on it, or PATH_NONE */
  gint16 *piece_at;  /* likewise the last piece; NULL if the level has none */
  gboolean overlaps; /* of lines */
  gboolean has_once; /* some turner is for a single use, so the order of play matters */
  int n_groups;      /* which is the number of clicks in a win without a bump */
  PathGraph *graph;  /* NULL in a copy until that is prepared */
} PathLevel;

extern const PbGame path_game;
extern const PbParam path_params[];

#define PATH_N_COLORS 8

typedef enum
{
  PATH_ENTRY_ANY_COLOR, /* a different one of the colours after it each time */
  PATH_ENTRY_TURNER = 1 + PATH_N_COLORS,
  PATH_ENTRY_SINGLE_USE_TURNER,
  PATH_ENTRY_WALL,
  PATH_ENTRY_OPENING_WALL,
  PATH_ENTRY_HOLE,
  PATH_ENTRY_TUNNEL,
  PATH_ENTRY_LINK,
  PATH_ENTRY_TWO_HEADS,
  PATH_ENTRY_TURNED_HEAD,
  PATH_ENTRY_ONE_CELL,
} PathEntry;

/* The editor's, by PathEntry. */
extern const PbChoice path_palette[];

static inline PathLine *
path_level_line (const PathLevel *level, int index)
{
  return &g_array_index (level->lines, PathLine, index);
}

static inline int
path_level_length (const PathLevel *level)
{
  return (int) level->lines->len;
}

static inline PathPiece *
path_level_piece (const PathLevel *level, int index)
{
  return &g_array_index (level->pieces, PathPiece, index);
}

static inline int
path_level_count_pieces (const PathLevel *level)
{
  return (int) level->pieces->len;
}

static inline int
path_level_leader (const PathLevel *level, int line)
{
  return path_level_line (level, line)->leader;
}

/* A loop over the group of @line, in the order of the level. */
#define PATH_FOR_EACH_IN_GROUP(member, level, line)                                                \
  for (gint member = path_level_leader (level, line); (member) != PATH_NONE;                       \
       (member) = path_level_line (level, member)->next_partner)

/* A *head* is a number for one end of a line, below twice the level's length. */
static inline int
path_head (int line, PathEnd end)
{
  return 2 * line + (int) end;
}

static inline int
path_head_line (int head)
{
  return head >> 1;
}

static inline PathEnd
path_head_end (int head)
{
  return head & 1;
}

/* A loop over the one or two heads of @line. */
#define PATH_FOR_EACH_HEAD(head, level, line)                                                      \
  for (gint head = path_head (line, PATH_END_HEAD);                                                \
       (head)                                                                                      \
       < path_head (line, PATH_END_HEAD) + path_line_count_heads (path_level_line (level, line));  \
       (head)++)

static inline PbCell
path_level_head_cell (const PathLevel *level, int head)
{
  const PathLine *line = path_level_line (level, path_head_line (head));

  return path_head_end (head) == PATH_END_HEAD ? path_line_head (line) : path_line_tail (line);
}

static inline PbCell
path_level_head_direction (const PathLevel *level, int head)
{
  const PathLine *line = path_level_line (level, path_head_line (head));

  return path_head_end (head) == PATH_END_HEAD ? path_line_direction (line)
                                               : path_line_tail_direction (line);
}

static inline PbArea
path_level_board (const PathLevel *level)
{
  return (PbArea){ 0, 0, level->cols, level->rows };
}

static inline int
path_level_offset (const PathLevel *level, PbCell cell)
{
  return cell.row * level->cols + cell.col;
}

/* The line on @cell, or PATH_NONE. */
static inline int
path_level_owner (const PathLevel *level, PbCell cell)
{
  return pb_area_contains (path_level_board (level), cell)
           ? level->owners[path_level_offset (level, cell)]
           : PATH_NONE;
}

/* The index of the piece on @cell, or PATH_NONE. */
static inline int
path_level_piece_at (const PathLevel *level, PbCell cell)
{
  return level->piece_at != NULL && pb_area_contains (path_level_board (level), cell)
           ? level->piece_at[path_level_offset (level, cell)]
           : PATH_NONE;
}

/* Without a mask, the shape is the whole board. */
static inline gboolean
path_level_in_shape (const PathLevel *level, PbCell cell)
{
  return pb_area_contains (path_level_board (level), cell)
         && (!level->has_mask || pb_grid_get (&level->grid, PATH_LAYER_MASK, cell));
}

gpointer path_level_read (const PbReader *data);
void path_level_write (gconstpointer body, JsonNode *data);
gpointer path_level_copy (gconstpointer body);
void path_level_prepare (gpointer body);
gboolean path_level_equal (gconstpointer a, gconstpointer b);
void path_level_free (gpointer body);
void path_level_check (gconstpointer body, PbProblems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PathLevel, path_level_free)

/* Appends a line through @cells. @color may be NULL. */
void path_level_add_line (PathLevel *level, const GArray *cells, const char *color);
/* Append the lines, or the pieces, of the JSON list at @list. */
void path_level_read_lines (PathLevel *level, const PbReader *list);
void path_level_read_pieces (PathLevel *level, const PbReader *list);
/* Appends every cell of a line, from tail to head. Parts off the board are pulled in to its rim. */
void path_level_walk (const PathLevel *level, int index, GArray *cells);
/* The head that a click on @cell moves, in a playable level, or PATH_NONE. */
int path_level_find_head (const PathLevel *level, PbCell cell);

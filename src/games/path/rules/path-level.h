/* A level of arrow paths. */

#pragma once

#include "path-graph.h"
#include "pb-game.h"
#include "pb-grid.h"

#define PATH_MAX_SIDE 128
#define PATH_MAX_LINES (PATH_MAX_SIDE * PATH_MAX_SIDE)
/* A point this far out is a mistake to report; one further is not worth the arithmetic. */
#define PATH_MAX_COORDINATE 1000000
#define PATH_NONE (-1)

typedef enum
{
  PATH_LAYER_LINES, /* blank in a level: path-compare.c draws the lines into a copy */
  PATH_LAYER_MASK,  /* whether a cell is in the shape */
} PathLayer;

/* One arrow path. */
typedef struct
{
  GArray *points;  /* PbCell: its corners, from tail to head; NULL once an editor has removed it */
  char *color;     /* NULL if it has none */
  JsonNode *extra; /* the keys that Playbench does not know, or NULL */
} PathLine;

typedef struct
{
  PbGrid grid; /* as large as the board, by PathLayer */
  int cols;
  int rows;
  GArray *lines;     /* PathLine */
  gboolean has_mask; /* if not, PATH_LAYER_MASK is blank and the shape is the whole board */
  int lives;
  int time_limit_ms; /* 0 for none */
  int chain_window_ms;

  /* Prepared */
  gint16 *owners; /* for each cell, the last line on it, or PATH_NONE */
  gboolean overlaps;
  PathGraph *graph; /* NULL in a copy until that is prepared */
} PathLevel;

extern const PbGame path_game;
extern const PbParam path_params[];
/* The editor's colours. The first stands for a different one of the others each time. */
extern const PbChoice path_palette[];
#define PATH_N_COLORS 8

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
/* Appends the lines of the JSON list at @list. */
void path_level_read_lines (PathLevel *level, const PbReader *list);
/* Appends every cell of a line, from tail to head. Parts off the board are pulled in to its rim. */
void path_level_walk (const PathLevel *level, int index, GArray *cells);
/* The steps from a sound line's head to the first cell off the board. */
int path_level_distance_to_exit (const PathLevel *level, int index);
/* Whether a sound line's body lies on its exit line. @where, which may be NULL, gets the cell. */
gboolean path_level_aims_at_itself (const PathLevel *level, int index, PbCell *where);

JsonNode *path_line_to_json (const PathLine *line);
void path_line_set_cells (PathLine *line, const GArray *cells);
void path_line_reverse (PathLine *line);
/* The line keeps its index until the level is prepared. */
void path_line_remove (PathLine *line);

/* These need a point at least. */
PbCell path_line_tail (const PathLine *line);
PbCell path_line_head (const PathLine *line);
/* A step in the direction of the head; (0, 0) if the line has none. */
PbCell path_line_direction (const PathLine *line);

/* The index of the first point that is off @board, or that is reached by a diagonal; -1 if none. */
int path_line_find_off_board (const PathLine *line, PbArea board);
int path_line_find_diagonal (const PathLine *line);
/* Whether it has two cells or more, no diagonal, and lies on @board. */
gboolean path_line_is_sound (const PathLine *line, PbArea board);

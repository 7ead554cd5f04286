/* One arrow path. */

#pragma once

#include "pb-param.h"

#define PATH_MAX_SIDE 128
#define PATH_MAX_LINES (PATH_MAX_SIDE * PATH_MAX_SIDE)
/* A point this far out is a mistake to report; one further is not worth the arithmetic. */
#define PATH_MAX_COORDINATE 1000000
/* Of a link, and of the paths that a wall waits for. */
#define PATH_MAX_NUMBER 999999
#define PATH_NONE (-1)

typedef enum
{
  PATH_END_HEAD, /* the last point */
  PATH_END_TAIL, /* the first, which is a head too if the line has two */
} PathEnd;

/* With only its points set, it is a plain path. */
typedef struct
{
  GArray *points;   /* PbCell: its corners, from tail to head; NULL once an editor has removed it */
  char *color;      /* NULL if it has none */
  JsonNode *extra;  /* the keys that Playbench does not know, or NULL */
  PbCell direction; /* the step that its head takes, or (0, 0) to go on as the last step does */
  gboolean is_two_headed;
  gboolean has_link;
  int link;

  /* Prepared. A *group* is the lines of one link, or one line without a link. */
  int leader;       /* the first line of its group */
  int next_partner; /* the one after it, or PATH_NONE */
  int group_size;
} PathLine;

extern const PbParam path_line_params[];
/* The names of pb_directions. */
extern const PbChoice *const path_ways;

/* The place of @step in pb_directions, or PATH_NONE. */
int path_way_find (PbCell step);
/* @cell after @transform, but no further out than a file may have it. */
PbCell path_cell_transform (PbCell cell, PbTransform transform);
PbCell path_step_transform (PbCell step, PbTransform transform);

/* The result needs path_line_clear(), even after a failure. */
PathLine path_line_read (const PbReader *reader);
JsonNode *path_line_to_json (const PathLine *line);
PathLine path_line_copy (const PathLine *line);
gboolean path_line_equal (const PathLine *a, const PathLine *b);
void path_line_clear (gpointer pointer);

void path_line_set_cells (PathLine *line, const GArray *cells);
/* A stated direction turns round on one cell, and is dropped on more. */
void path_line_reverse (PathLine *line);
void path_line_transform (PathLine *line, PbTransform transform);
/* The line keeps its index until the level is prepared. */
void path_line_remove (PathLine *line);

static inline gboolean
path_line_states_direction (const PathLine *line)
{
  return line->direction.col != 0 || line->direction.row != 0;
}

/* The fewest cells that it may have. */
static inline guint
path_line_min_length (const PathLine *line)
{
  return path_line_states_direction (line) ? 1 : 2;
}

/* One cell has room for one head. */
static inline int
path_line_count_heads (const PathLine *line)
{
  return line->is_two_headed && line->points->len > 1 ? 2 : 1;
}

/* These need a point at least. */

static inline PbCell
path_line_tail (const PathLine *line)
{
  return g_array_index (line->points, PbCell, 0);
}

static inline PbCell
path_line_head (const PathLine *line)
{
  return g_array_index (line->points, PbCell, line->points->len - 1);
}

/* Of a sound line. */
int path_line_count_cells (const PathLine *line);
/* A step in the direction of the head; (0, 0) if the line has none. */
PbCell path_line_direction (const PathLine *line);
/* Whether that is not the way in which its last step goes on. */
gboolean path_line_has_turned_head (const PathLine *line);
/* The direction of the tail of a line with two heads. */
PbCell path_line_tail_direction (const PathLine *line);
/* The end that is fewer steps along a sound line from its @cell. A tie goes to the head. */
PathEnd path_line_find_nearer_end (const PathLine *line, PbCell cell);

/* The index of the first point that is off @board, or that is reached by a diagonal; -1 if none. */
int path_line_find_off_board (const PathLine *line, PbArea board);
int path_line_find_diagonal (const PathLine *line);
/* Whether it has a direction, has no diagonal, and lies on @board. */
gboolean path_line_is_sound (const PathLine *line, PbArea board);

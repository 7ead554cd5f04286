/* Files with lists of points that do not say how they are meant. */

#pragma once

#include "path-reading.h"

/* [row, col] with y down, the head first. */
extern const PbFormat path_head_first_format;
/* {x, y} with y up, the head last, and Unity's colours. */
extern const PbFormat path_unity_points_format;
/* [row, col] with y down, the head last, and the board as a list of cells. */
extern const PbFormat path_cells_format;

/* PbFormat.options for [x, y] with y up and the head last. */
extern const PbParam path_y_up_options[];

/* Appends to @levels the level at @reader. */
typedef void (*PathLayoutReadFunc) (const PathReading *reading,
                                    const PbReader *reader,
                                    GPtrArray *levels);

typedef struct
{
  const PbParam *options;
  const char *arrows_key;
  const char *side_keys[2]; /* of the numbers of columns and of rows */
  gboolean is_foreign;      /* as in PathReading */
  PathLayoutReadFunc read_level;
} PathLayout;

/* Whether the level in @source, or the first of its list, has @key. */
gboolean path_layout_has_key (const PbSource *source, const char *key);
/* Reads the level at @root, or each of its list. */
void path_layout_read_all (const PathLayout *layout,
                           const PbSource *source,
                           const PbReader *root,
                           GPtrArray *levels);
/* Sets "paths" in @data, which has the board's size, from the arrows of @level. */
void path_layout_read_paths (const PathReading *reading, const PbReader *level, JsonNode *data);

/* What the files of arrow games share: lists of points that do not say how they are meant. */

#pragma once

#include "pb-format.h"

/* [row, col] with y down, the head first. */
extern const PbFormat path_head_first_format;
/* {x, y} with y up, the head last, and Unity's colours. */
extern const PbFormat path_unity_points_format;
/* [row, col] with y down, the head last, and the board as a list of cells. */
extern const PbFormat path_cells_format;

/* PbFormat.options for [x, y] with y up and the head last. */
extern const PbParam path_y_up_options[];

/* How a file's points are read. */
typedef struct
{
  gboolean row_first;
  gboolean y_up;
  gboolean head_first;
  GPtrArray *remarks;
} PathLayout;

/* Appends to @levels the level at @reader. */
typedef void (*PathLayoutReadFunc) (const PathLayout *layout,
                                    const PbReader *reader,
                                    GPtrArray *levels);

/* Whether the level in @source, or the first of its list, has @key. */
gboolean path_layout_has_key (const PbSource *source, const char *key);
/* Reads the level at @root, or each of its list. @options is that of the format. */
void path_layout_read_all (const PbParam *options,
                           PathLayoutReadFunc read_level,
                           const PbSource *source,
                           const PbReader *root,
                           GPtrArray *levels);
/* {"points": [...]} from the list at @points, on a board of @rows. */
JsonNode *path_layout_read_line (const PathLayout *layout, const PbReader *points, int rows);

/* Sets @to_key to the member @from_key, if that is there. */
void
path_layout_share (JsonNode *to, const char *to_key, const PbReader *from, const char *from_key);
/* Appends the level of @fields and @data, which it takes, unless reading has failed at @place. */
void
path_layout_add_level (const PbReader *place, JsonNode *fields, JsonNode *data, GPtrArray *levels);

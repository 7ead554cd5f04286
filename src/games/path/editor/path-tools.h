/* The tools that draw and change arrow paths. */

#pragma once

#include "path-level.h"
#include "pb-editor.h"

extern const PbTool path_draw_tool;
extern const PbTool path_line_tool;
extern const PbTool path_eraser_tool;
extern const PbTool path_recolor_tool;
extern const PbTool path_reverse_tool;
extern const PbTool path_shape_tool;
extern const PbTool path_fill_shape_tool;

/* The colour that the palette's @entry gives the line @index. */
const char *path_choose_color (int entry, int index);
/* Keeps the longest stretch of a line that lies in @area, or removes the line if that is too short.
 */
void path_trim_line (PathLevel *level, int index, PbArea area);

/* These go by the lines' links, and need no prepared groups. */

/* Makes one group of two lines and their partners. */
void path_link_lines (PathLevel *level, int first, int second);
/* A partner that is left alone loses its link too. */
void path_unlink_line (PathLevel *level, int index);

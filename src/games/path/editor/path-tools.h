/* The tools that draw and change arrow paths. */

#pragma once

#include "pb-editor.h"

extern const PbTool path_draw_tool;
extern const PbTool path_line_tool;
extern const PbTool path_eraser_tool;
extern const PbTool path_recolor_tool;
extern const PbTool path_reverse_tool;
extern const PbTool path_shape_tool;
extern const PbTool path_fill_shape_tool;

/* Painting on a board with layers. */

#pragma once

#include "pb-editor.h"

/* For the shared tools. Setting a palette entry paints it over the cell. Getting a cell gives a
 * number beyond the palette that stands for all of its layers, and setting that replaces them all,
 * so a moved cell takes everything along. */
extern const PbCellAccess match3_cell_access;

extern const PbTool match3_eraser_tool;
extern const PbTool match3_fill_tool;

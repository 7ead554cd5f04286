/* The tool that paints a level's kept cells, in any game. See pb-keep.h. */

#pragma once

#include "pb-editor.h"

/* These two are applied to a mask, in place of a body. An edit session takes the second for a
 * stroke that erases, or that begins on a kept cell. */
extern const PbTool pb_keep_tool;
extern const PbTool pb_release_tool;

/* @level with @cells kept; or released, if all of them that are on the board were kept. */
PbLevel *pb_keep_toggle_cells (const PbLevel *level, const GArray *cells);
/* @level with its kept cells within @area flipped. */
PbLevel *pb_keep_flip (const PbLevel *level, PbArea area, PbFlip flip);

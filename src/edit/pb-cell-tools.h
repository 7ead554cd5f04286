/* Tools and PbEditor members for any game that sets PbEditor.cells.
 *
 * Tools paint one layer, and keep what can stay in the others. A selection holds whole cells, which
 * are on the clipboard as pb-grid-text.h has them.
 */

#pragma once

#include "pb-editor.h"

extern const PbTool pb_brush_tool;
extern const PbTool pb_eraser_tool;
extern const PbTool pb_fill_tool;
extern const PbTool pb_line_tool;
extern const PbTool pb_rectangle_tool;
extern const PbTool pb_room_tool;
extern const PbTool pb_stamp_tool;

/* For tools that do the same under another hint. The eraser takes the top off a cell, or with an
 * entry of a later layer in hand only that layer. */
void pb_cells_brush (gpointer body, const PbStroke *stroke);
void pb_cells_erase (gpointer body, const PbStroke *stroke);

int pb_cells_pick (const PbEditor *editor, gconstpointer body, PbCell cell);
int pb_cells_count (const PbEditor *editor, gconstpointer body, int entry);
int pb_cells_item_at (const PbEditor *editor, gconstpointer body, PbCell cell);
void pb_cells_item_cells (const PbEditor *editor, gconstpointer body, int item, GArray *cells);
char *pb_cells_describe_items (gconstpointer body, const GArray *items);
void pb_cells_remove (const PbEditor *editor, gpointer body, const GArray *items);
void pb_cells_move (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform);
char *pb_cells_copy (const PbEditor *editor, gconstpointer body, const GArray *items);
gboolean pb_cells_paste (const PbEditor *editor,
                         gpointer body,
                         const char *text,
                         const PbCell *at,
                         GArray *items,
                         GError **error);
/* The same with a clip. @origin, which may be NULL, gets the place of its top left. */
gboolean pb_cells_paste_clip (const PbEditor *editor,
                              gpointer body,
                              const PbGrid *clip,
                              const PbCell *at,
                              GArray *items,
                              PbCell *origin,
                              GError **error);

/* Those members, within a PbEditor's initialiser. */
#define PB_CELL_MEMBERS                                                                            \
  .pick = pb_cells_pick, .count = pb_cells_count, .item_at = pb_cells_item_at,                     \
  .item_cells = pb_cells_item_cells, .describe_items = pb_cells_describe_items,                    \
  .remove = pb_cells_remove, .move = pb_cells_move, .copy = pb_cells_copy, .paste = pb_cells_paste

/* For a body that begins with its PbGrid */

PbStack pb_grid_level_get (gconstpointer body, PbCell cell);
void pb_grid_level_set (gpointer body, PbCell cell, PbStack stack);
void pb_grid_level_flip (gpointer body, PbFlip flip);
char *pb_grid_level_resize (gpointer body, PbArea area);

/* All of its editor but the palette, the tools, the first step and the limits of a side. */
#define PB_GRID_MEMBERS(grid_layers)                                                               \
  PB_CELL_MEMBERS,                                                                                 \
    .cells = &(const PbCellAccess){ .layers = (grid_layers),                                       \
                                    .get = pb_grid_level_get,                                      \
                                    .set = pb_grid_level_set },                                    \
    .eraser = &pb_eraser_tool, .get_area = pb_grid_level_get_board, .flip = pb_grid_level_flip,    \
    .resize = pb_grid_level_resize

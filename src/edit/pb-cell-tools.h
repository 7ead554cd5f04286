/* Tools and PbEditor members for any game that sets PbEditor.cells.
 *
 * On the clipboard, cells are rows of their palette entries' one-letter values.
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

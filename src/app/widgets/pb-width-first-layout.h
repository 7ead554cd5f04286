/* The layout of a bin or a button around text that wraps. Its width does not depend on its
 * height, so GTK does not search for the least width that fits, shaping the text at each try.
 * Align the bin and not its child, since GTK also searches for the width of what it aligns. */

#pragma once

#include <adwaita.h>

#define PB_TYPE_WIDTH_FIRST_LAYOUT (pb_width_first_layout_get_type ())
G_DECLARE_FINAL_TYPE (PbWidthFirstLayout,
                      pb_width_first_layout,
                      PB,
                      WIDTH_FIRST_LAYOUT,
                      GtkLayoutManager)

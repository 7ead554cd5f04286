/* Pond is edited with the shared tools alone. */

#include "pb-cell-tools.h"
#include "pond-level.h"

#include <glib/gi18n-lib.h>

const PbEditor pond_editor = {
  .first_step = N_ ("Paint lily pads, and put flies on them. Then press F5 to play."),
  .palette =
    (const PbChoice[]){
      { "O", N_ ("Lily pad") },
      { "*", N_ ("Fly") },
      { "#", N_ ("Rock") },
      { "F", N_ ("Frog") },
      { ".", N_ ("Water") },
      { NULL },
    },
  .tools = (const PbTool *const[]){ &pb_brush_tool, &pb_line_tool, &pb_fill_tool, &pb_eraser_tool,
                                    &pb_select_tool, NULL },
  .min_side = POND_MIN_SIDE,
  .max_side = POND_MAX_SIDE,
  PB_GRID_MEMBERS (pond_layers),
};

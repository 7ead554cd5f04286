/* The designer's desk: the tool in hand, the selection, and the gesture in progress on one level.
 *
 * It never changes a document. Whatever edits returns the new level, or NULL if nothing changed;
 * the caller commits that as one step, and hands it back through pb_desk_set_level().
 */

#pragma once

#include "pb-editor.h"

typedef struct _PbDesk PbDesk;

/* Read and set freely. */
typedef struct
{
  const PbTool *tool;
  int entry;
  PbFlip mirror;
  int n_turns; /* 2 or 4 to repeat each stroke around the board's centre; 0 not to */
} PbDeskOptions;

typedef enum
{
  PB_GESTURE_PLAIN = 0,
  PB_GESTURE_ERASE = 1 << 0,  /* with the eraser, whatever tool is in hand */
  PB_GESTURE_EXTEND = 1 << 1, /* on from where the last one ended; or, adding to the selection */
} PbGestureFlags;

PbDesk *pb_desk_new (const PbEditor *editor);
void pb_desk_free (PbDesk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbDesk, pb_desk_free)

PbDeskOptions *pb_desk_get_options (PbDesk *desk);

/* Takes @tool in hand. A stamp keeps the selected cells, if there are any, as its pattern. */
void pb_desk_take_tool (PbDesk *desk, const PbTool *tool);

/* A stroke goes on in a new version of its level, unless the area has changed. Any other gesture is
 * cancelled if the level differs. The selection stays if its items still stand where they stood. */
void pb_desk_set_level (PbDesk *desk, PbLevel *level);
/* The level as the gesture in progress would leave it. */
PbLevel *pb_desk_get_level (const PbDesk *desk);
PbArea pb_desk_get_area (const PbDesk *desk);

/* Whether a plain press on @cell would pick up a piece: see PbEditor.piece_at. */
gboolean pb_desk_can_grab (const PbDesk *desk, PbCell cell);
void pb_desk_begin (PbDesk *desk, PbCell cell, PbGestureFlags flags);
void pb_desk_extend (PbDesk *desk, PbCell cell);
PbLevel *pb_desk_finish (PbDesk *desk);
void pb_desk_cancel (PbDesk *desk);
gboolean pb_desk_is_busy (const PbDesk *desk);
/* Whether a selection is being dragged out, and over which cells. */
gboolean pb_desk_get_marquee (const PbDesk *desk, PbArea *area);

/* Takes the palette entry at @cell in hand. */
void pb_desk_pick (PbDesk *desk, PbCell cell);

const GArray *pb_desk_get_selection (const PbDesk *desk);
const GArray *pb_desk_get_selected_cells (const PbDesk *desk);
void pb_desk_select_all (PbDesk *desk);
void pb_desk_select_none (PbDesk *desk);

/* NULL if nothing is selected. */
char *pb_desk_copy (const PbDesk *desk);
/* See PbEditor.paste. What was pasted becomes the selection. */
PbLevel *pb_desk_paste (PbDesk *desk, const char *text, const PbCell *at, GError **error);
PbLevel *pb_desk_duplicate (PbDesk *desk);
PbLevel *pb_desk_delete (PbDesk *desk);
PbLevel *pb_desk_nudge (PbDesk *desk, PbCell shift);
PbLevel *pb_desk_run_command (PbDesk *desk, const PbCommand *command);
/* Flips the selection, or without one the whole level. */
PbLevel *pb_desk_flip (PbDesk *desk, PbFlip flip);

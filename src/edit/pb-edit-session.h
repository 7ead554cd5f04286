/* The tool in hand, the selection, and the gesture in progress on one level.
 *
 * It never changes a document. Whatever edits returns the new level, or NULL if nothing changed;
 * the caller commits that as one step, and hands it back through pb_edit_session_set_level().
 */

#pragma once

#include "pb-editor.h"

typedef struct _PbEditSession PbEditSession;

/* Read and set freely. */
typedef struct
{
  const PbTool *tool;
  int entry;
  int amount; /* for an entry that has a PbEntryOptions.amount */
  PbFlip mirror;
  int n_turns; /* 2 or 4 to repeat each stroke around the board's centre; 0 not to */
} PbToolOptions;

typedef enum
{
  PB_GESTURE_PLAIN = 0,
  PB_GESTURE_ERASE = 1 << 0,  /* with the eraser, whatever tool is in hand */
  PB_GESTURE_EXTEND = 1 << 1, /* on from where the last one ended; or, adding to the selection */
} PbGestureFlags;

PbEditSession *pb_edit_session_new (const PbEditor *editor);
void pb_edit_session_free (PbEditSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbEditSession, pb_edit_session_free)

PbToolOptions *pb_edit_session_get_options (PbEditSession *session);

/* Takes @tool in hand. A stamp keeps the selected cells, if there are any, as its pattern. */
void pb_edit_session_take_tool (PbEditSession *session, const PbTool *tool);
/* The amount stays until an entry is taken that has another kind of one. */
void pb_edit_session_take_entry (PbEditSession *session, int entry);
/* What a plain gesture uses: the tool in hand, unless the entry has its own. */
const PbTool *pb_edit_session_get_tool (const PbEditSession *session);

/* A stroke goes on in a new version of its level, unless the area has changed. Any other gesture is
 * cancelled if the level differs. The selection stays if its items still stand where they stood. */
void pb_edit_session_set_level (PbEditSession *session, PbLevel *level);
/* The level as the gesture in progress would leave it. */
PbLevel *pb_edit_session_get_level (const PbEditSession *session);
PbArea pb_edit_session_get_area (const PbEditSession *session);

/* Whether a plain press on @cell would pick up a piece: see PbEditor.piece_at. */
gboolean pb_edit_session_can_grab (const PbEditSession *session, PbCell cell);
void pb_edit_session_begin (PbEditSession *session, PbCell cell, PbGestureFlags flags);
void pb_edit_session_extend (PbEditSession *session, PbCell cell);
PbLevel *pb_edit_session_finish (PbEditSession *session);
void pb_edit_session_cancel (PbEditSession *session);
gboolean pb_edit_session_is_busy (const PbEditSession *session);
/* Whether a selection is being dragged out, and over which cells. */
gboolean pb_edit_session_get_marquee (const PbEditSession *session, PbArea *area);

/* Takes the palette entry at @cell in hand. */
void pb_edit_session_pick (PbEditSession *session, PbCell cell);

const GArray *pb_edit_session_get_selection (const PbEditSession *session);
const GArray *pb_edit_session_get_selected_cells (const PbEditSession *session);
void pb_edit_session_select_all (PbEditSession *session);
void pb_edit_session_select_none (PbEditSession *session);

/* NULL if nothing is selected. */
char *pb_edit_session_copy (const PbEditSession *session);
/* See PbEditor.paste. What was pasted becomes the selection. */
PbLevel *
pb_edit_session_paste (PbEditSession *session, const char *text, const PbCell *at, GError **error);
PbLevel *pb_edit_session_duplicate (PbEditSession *session);
PbLevel *pb_edit_session_delete (PbEditSession *session);
PbLevel *pb_edit_session_nudge (PbEditSession *session, PbCell shift);
PbLevel *pb_edit_session_run_command (PbEditSession *session, const PbCommand *command);
/* Keeps the selected cells, or releases them if all are kept. */
PbLevel *pb_edit_session_toggle_kept (PbEditSession *session);
/* Flips the selection, or without one the whole level with its kept cells. */
PbLevel *pb_edit_session_flip (PbEditSession *session, PbFlip flip);

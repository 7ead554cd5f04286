#include "pb-edit-session.h"

#include "pb-keep-tool.h"
#include "pb-keep.h"
#include "pb-symmetry.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef enum
{
  GESTURE_NONE,
  GESTURE_STROKE,
  GESTURE_MARQUEE,
  GESTURE_MOVE,
} Gesture;

struct _PbEditSession
{
  const PbEditor *editor;
  PbToolOptions options;
  const PbParam *amount_param; /* what the amount among the options stands for */
  PbLevel *level;
  GArray *selection;
  GArray *selected_cells;
  GArray *pattern;

  Gesture gesture;
  const PbTool *gesture_tool;
  GArray *trail; /* outlives its gesture, so that the next can go on from its end */
  GArray *selection_before;
  PbLevel *preview;
};

const PbTool pb_select_tool = {
  .label = N_ ("Select and Move"),
  .hint = N_ ("Click or drag to select; drag the selection to move it"),
  .icon = "pb-select-symbolic",
  .key = 'm',
  .spans = TRUE,
};

PbEditSession *
pb_edit_session_new (const PbEditor *editor)
{
  PbEditSession *session = g_new0 (PbEditSession, 1);

  session->editor = editor;
  session->options.tool = editor->tools[0];
  pb_edit_session_take_entry (session, editor->first_entry);
  session->pattern = g_array_new (FALSE, FALSE, sizeof (PbPatternCell));
  session->selection = pb_items_new ();
  session->selection_before = pb_items_new ();
  session->selected_cells = pb_cells_new ();
  session->trail = pb_cells_new ();
  return session;
}

void
pb_edit_session_free (PbEditSession *session)
{
  g_clear_pointer (&session->level, pb_level_unref);
  g_clear_pointer (&session->preview, pb_level_unref);
  g_array_unref (session->selection);
  g_array_unref (session->selection_before);
  g_array_unref (session->selected_cells);
  g_array_unref (session->pattern);
  g_array_unref (session->trail);
  g_free (session);
}

PbToolOptions *
pb_edit_session_get_options (PbEditSession *session)
{
  return &session->options;
}

PbLevel *
pb_edit_session_get_level (const PbEditSession *session)
{
  return session->preview != NULL ? session->preview : session->level;
}

PbArea
pb_edit_session_get_area (const PbEditSession *session)
{
  return session->editor->get_area (pb_level_get_body (session->level));
}

/* The selection */

static void
assign (GArray *array, const GArray *from)
{
  g_array_set_size (array, 0);
  g_array_append_vals (array, from->data, from->len);
}

/* Finds the selection's cells in @level, and drops the items that have none there. */
static void
locate_selection (PbEditSession *session, const PbLevel *level)
{
  guint n_kept = 0;

  g_array_set_size (session->selected_cells, 0);
  for (guint i = 0; i < session->selection->len; i++)
    {
      int item = g_array_index (session->selection, int, i);
      guint n_cells = session->selected_cells->len;

      session->editor->item_cells (session->editor, pb_level_get_body (level), item,
                                   session->selected_cells);
      if (session->selected_cells->len > n_cells)
        g_array_index (session->selection, int, n_kept++) = item;
    }
  g_array_set_size (session->selection, n_kept);
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
select_area (PbEditSession *session, PbArea area)
{
  g_autoptr (GArray) items = g_array_copy (session->selection);
  int previous = PB_NO_ITEM;

  PB_FOR_EACH_CELL (cell, area)
    {
      int item = session->editor->item_at (session->editor, pb_level_get_body (session->level),
                                           cell);

      g_array_append_val (items, item);
    }

  g_array_sort (items, compare_items);
  g_array_set_size (session->selection, 0);
  for (guint i = 0; i < items->len; i++)
    if (g_array_index (items, int, i) != previous)
      {
        previous = g_array_index (items, int, i);
        g_array_append_val (session->selection, previous);
      }
  locate_selection (session, session->level);
}

const GArray *
pb_edit_session_get_selection (const PbEditSession *session)
{
  return session->selection;
}

const GArray *
pb_edit_session_get_selected_cells (const PbEditSession *session)
{
  return session->selected_cells;
}

void
pb_edit_session_select_none (PbEditSession *session)
{
  g_array_set_size (session->selection, 0);
  g_array_set_size (session->selected_cells, 0);
}

void
pb_edit_session_select_all (PbEditSession *session)
{
  pb_edit_session_cancel (session);
  pb_edit_session_select_none (session);
  select_area (session, pb_level_get_board (session->level));
}

static void update_gesture (PbEditSession *session);

static gboolean
is_same_place (const PbEditSession *session, const PbLevel *level)
{
  PbArea area = pb_edit_session_get_area (session);
  PbArea new_area = session->editor->get_area (pb_level_get_body (level));

  return g_str_equal (pb_level_get_id (session->level), pb_level_get_id (level))
         && memcmp (&area, &new_area, sizeof area) == 0;
}

void
pb_edit_session_set_level (PbEditSession *session, PbLevel *level)
{
  g_autoptr (PbLevel) old = session->level;
  g_autoptr (GArray) old_cells = NULL;

  /* Other gestures hold items, which may be different ones in a changed level. */
  if (pb_edit_session_is_busy (session)
      && (level == old || (session->gesture == GESTURE_STROKE && is_same_place (session, level))))
    {
      session->level = pb_level_ref (level);
      update_gesture (session);
      return;
    }

  pb_edit_session_cancel (session);
  old_cells = g_array_copy (session->selected_cells);
  session->level = pb_level_ref (level);

  locate_selection (session, level);
  if (old_cells->len == 0 || !pb_cells_equal (old_cells, session->selected_cells))
    pb_edit_session_select_none (session);
}

/* Edits */

/* Takes @level. */
static PbLevel *
unless_unchanged (PbEditSession *session, PbLevel *level)
{
  locate_selection (session, level);
  if (!pb_level_equal (level, session->level))
    return level;

  pb_level_unref (level);
  return NULL;
}

/* Takes @body. A pasted board may have another size. */
static PbLevel *
conclude (PbEditSession *session, gpointer body)
{
  g_autoptr (PbLevel) level = pb_level_with_body (session->level, body);

  return unless_unchanged (session, pb_keep_fit (level));
}

static gpointer
begin_edit (PbEditSession *session)
{
  pb_edit_session_cancel (session);
  return pb_level_dup_body (session->level);
}

static void
shift_selection (PbEditSession *session, gpointer body, PbCell shift)
{
  PbArea bounds = pb_cells_bounds (session->selected_cells);

  shift = pb_area_limit_shift (pb_edit_session_get_area (session), bounds, shift);
  session->editor->move (session->editor, body, session->selection,
                         (PbTransform){ .shift = shift });
}

char *
pb_edit_session_copy (const PbEditSession *session)
{
  if (session->selection->len == 0)
    return NULL;
  return session->editor->copy (
    session->editor, pb_level_get_body (pb_edit_session_get_level (session)), session->selection);
}

PbLevel *
pb_edit_session_paste (PbEditSession *session, const char *text, const PbCell *at, GError **error)
{
  g_autoptr (GArray) pasted = pb_items_new ();
  gpointer body = begin_edit (session);

  if (!session->editor->paste (session->editor, body, text, at, pasted, error))
    {
      pb_level_get_game (session->level)->free_level (body);
      return NULL;
    }

  assign (session->selection, pasted);
  return conclude (session, body);
}

/* Whether the selection, moved by @shift, would lie on the board and cover nothing. */
static gboolean
has_room (const PbEditSession *session, PbCell shift)
{
  for (guint i = 0; i < session->selected_cells->len; i++)
    {
      PbCell cell = pb_cell_add (g_array_index (session->selected_cells, PbCell, i), shift);

      if (!pb_area_contains (pb_level_get_board (session->level), cell)
          || (session->editor->cells == NULL
              && session->editor->item_at (session->editor, pb_level_get_body (session->level),
                                           cell)
                   != PB_NO_ITEM))
        return FALSE;
    }
  return TRUE;
}

PbLevel *
pb_edit_session_duplicate (PbEditSession *session)
{
  g_autofree char *text = pb_edit_session_copy (session);
  PbArea bounds = pb_cells_bounds (session->selected_cells);
  PbCell at = { bounds.col + 1, bounds.row + 1 };

  if (text == NULL)
    return NULL;

  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    {
      PbCell shift = { pb_directions[side].col * bounds.cols,
                       pb_directions[side].row * bounds.rows };

      if (has_room (session, shift))
        {
          at = (PbCell){ bounds.col + shift.col, bounds.row + shift.row };
          break;
        }
    }
  return pb_edit_session_paste (session, text, &at, NULL);
}

PbLevel *
pb_edit_session_delete (PbEditSession *session)
{
  gpointer body = begin_edit (session);

  session->editor->remove (session->editor, body, session->selection);
  pb_edit_session_select_none (session);
  return conclude (session, body);
}

PbLevel *
pb_edit_session_nudge (PbEditSession *session, PbCell shift)
{
  gpointer body = begin_edit (session);

  shift_selection (session, body, shift);
  return conclude (session, body);
}

PbLevel *
pb_edit_session_run_command (PbEditSession *session, const PbCommand *command)
{
  gpointer body = begin_edit (session);

  command->apply (body, session->selection);
  return conclude (session, body);
}

PbLevel *
pb_edit_session_toggle_kept (PbEditSession *session)
{
  pb_edit_session_cancel (session);
  return unless_unchanged (session, pb_keep_toggle_cells (session->level, session->selected_cells));
}

/* Takes @body. */
static PbLevel *
flip_level (PbEditSession *session, gpointer body, PbFlip flip)
{
  PbArea area = flip == PB_FLIP_VERTICAL && session->editor->get_upturned_area != NULL
                  ? session->editor->get_upturned_area (body)
                  : pb_level_get_board (session->level);
  g_autoptr (PbLevel) flipped = NULL;

  session->editor->flip (body, flip);
  flipped = pb_level_with_body (session->level, body);
  return unless_unchanged (session, pb_keep_flip (flipped, area, flip));
}

PbLevel *
pb_edit_session_flip (PbEditSession *session, PbFlip flip)
{
  gpointer body = begin_edit (session);

  if (session->selection->len == 0)
    return flip_level (session, body, flip);

  session->editor->move (session->editor, body, session->selection,
                         pb_transform_flip (pb_cells_bounds (session->selected_cells), flip));
  return conclude (session, body);
}

void
pb_edit_session_pick (PbEditSession *session, PbCell cell)
{
  const PbCellAccess *cells = session->editor->cells;
  int entry = session->editor->pick (session->editor, pb_level_get_body (session->level), cell);

  if (entry < 0)
    return;

  pb_edit_session_take_entry (session, entry);
  if (pb_editor_get_entry_options (session->editor, entry)->amount == NULL)
    return;

  if (cells == NULL)
    session->options.amount = session->editor->pick_amount (pb_level_get_body (session->level),
                                                            cell);
  else
    session->options.amount =
      cells->get (pb_level_get_body (session->level), cell)
        .values[pb_paint_find (cells->layers, session->editor->palette[entry].value).layer];
}

void
pb_edit_session_take_entry (PbEditSession *session, int entry)
{
  const PbParam *amount = pb_editor_get_entry_options (session->editor, entry)->amount;

  session->options.entry = entry;
  if (amount != NULL && amount != session->amount_param)
    {
      session->amount_param = amount;
      session->options.amount = (int) amount->fallback;
    }
}

const PbTool *
pb_edit_session_get_tool (const PbEditSession *session)
{
  const PbTool *tool = session->options.tool;
  const PbTool *own = pb_editor_get_entry_options (session->editor, session->options.entry)->tool;

  return own == NULL || tool == session->editor->eraser || tool == &pb_select_tool || tool->stamps
             || tool->ignores_entry
           ? tool
           : own;
}

void
pb_edit_session_take_tool (PbEditSession *session, const PbTool *tool)
{
  PbArea bounds;
  PbCell middle;

  pb_edit_session_cancel (session);
  session->options.tool = tool;
  if (!tool->stamps || session->selected_cells->len == 0)
    return;

  bounds = pb_cells_bounds (session->selected_cells);
  middle = (PbCell){ bounds.col + (bounds.cols - 1) / 2, bounds.row + (bounds.rows - 1) / 2 };
  g_array_set_size (session->pattern, 0);
  for (guint i = 0; i < session->selected_cells->len; i++)
    {
      PbCell cell = g_array_index (session->selected_cells, PbCell, i);
      PbPatternCell part = { pb_cell_subtract (cell, middle),
                             session->editor->cells->get (pb_level_get_body (session->level),
                                                          cell) };

      g_array_append_val (session->pattern, part);
    }
}

/* Gestures */

static PbCell
trail_start (const PbEditSession *session)
{
  return g_array_index (session->trail, PbCell, 0);
}

static PbCell
trail_end (const PbEditSession *session)
{
  return g_array_index (session->trail, PbCell, session->trail->len - 1);
}

static void
apply_stroke (PbEditSession *session, gpointer body)
{
  PbSymmetry symmetry = {
    .board = pb_level_get_board (session->level),
    .mirror = session->options.mirror,
    .n_turns = session->editor->turns ? session->options.n_turns : 0,
  };
  PbStroke stroke = {
    .editor = session->editor,
    .before = pb_level_get_body (session->level),
    .trail = (PbCell *) session->trail->data,
    .length = session->trail->len,
    .entry = session->options.entry,
    .amount = session->options.amount,
    .pattern = session->pattern,
  };

  pb_symmetry_apply (&symmetry, session->gesture_tool, body, &stroke);
}

static void
restore_selection (PbEditSession *session)
{
  assign (session->selection, session->selection_before);
  locate_selection (session, session->level);
}

static PbLevel *
paint_kept (PbEditSession *session)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (session->level);

  apply_stroke (session, &mask);
  return pb_keep_set_mask (session->level, &mask);
}

/* The level as the stroke or the move so far leaves it. */
static PbLevel *
apply_gesture (PbEditSession *session)
{
  gpointer body;

  if (session->gesture_tool == &pb_keep_tool || session->gesture_tool == &pb_release_tool)
    return paint_kept (session);

  body = pb_level_dup_body (session->level);
  if (session->gesture == GESTURE_MOVE)
    shift_selection (session, body, pb_cell_subtract (trail_end (session), trail_start (session)));
  else
    apply_stroke (session, body);
  return pb_level_with_body (session->level, body);
}

static void
update_gesture (PbEditSession *session)
{
  PbArea marquee;

  restore_selection (session);
  if (pb_edit_session_get_marquee (session, &marquee))
    {
      select_area (session, marquee);
      return;
    }

  g_clear_pointer (&session->preview, pb_level_unref);
  session->preview = apply_gesture (session);
  locate_selection (session, session->preview);
}

static gboolean
is_selected (const PbEditSession *session, PbCell cell)
{
  for (guint i = 0; i < session->selected_cells->len; i++)
    if (pb_cell_equal (g_array_index (session->selected_cells, PbCell, i), cell))
      return TRUE;
  return FALSE;
}

static Gesture
begin_selecting (PbEditSession *session, PbCell cell, gboolean adds)
{
  if (adds)
    return GESTURE_MARQUEE;
  if (is_selected (session, cell))
    return GESTURE_MOVE;

  /* A piece is picked up at once. Every cell is an item, so cells must be selected first. */
  pb_edit_session_select_none (session);
  if (session->editor->cells == NULL)
    select_area (session, (PbArea){ cell.col, cell.row, 1, 1 });
  return session->selection->len > 0 ? GESTURE_MOVE : GESTURE_MARQUEE;
}

gboolean
pb_edit_session_can_grab (const PbEditSession *session, PbCell cell)
{
  return session->editor->piece_at != NULL && session->options.tool != session->editor->eraser
         && session->options.tool != &pb_keep_tool
         && session->editor->piece_at (pb_level_get_body (session->level), cell) != PB_NO_ITEM;
}

static Gesture
grab_piece (PbEditSession *session, PbCell cell)
{
  int piece = session->editor->piece_at (pb_level_get_body (session->level), cell);

  /* Within a selection, the piece is a handle for all of it. */
  if (session->options.tool != &pb_select_tool || !is_selected (session, cell))
    {
      pb_edit_session_select_none (session);
      g_array_append_val (session->selection, piece);
    }
  return GESTURE_MOVE;
}

static gboolean
is_kept (const PbEditSession *session, PbCell cell)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (session->level);

  return pb_grid_get (&mask, 0, cell);
}

static const PbTool *
choose_tool (const PbEditSession *session, PbCell cell, gboolean erases)
{
  if (session->options.tool == &pb_keep_tool)
    return erases || is_kept (session, cell) ? &pb_release_tool : &pb_keep_tool;
  return erases ? session->editor->eraser : pb_edit_session_get_tool (session);
}

void
pb_edit_session_begin (PbEditSession *session, PbCell cell, PbGestureFlags flags)
{
  const PbTool *tool = choose_tool (session, cell, (flags & PB_GESTURE_ERASE) != 0);
  PbCell start = cell;

  /* The selection may be newer than the tool in hand. */
  pb_edit_session_take_tool (session, session->options.tool);
  if (flags == PB_GESTURE_PLAIN && pb_edit_session_can_grab (session, cell))
    session->gesture = grab_piece (session, cell);
  else if (tool == &pb_select_tool)
    session->gesture = begin_selecting (session, cell, (flags & PB_GESTURE_EXTEND) != 0);
  else if (tool->spans && !pb_area_contains (pb_edit_session_get_area (session), cell))
    return;
  else
    {
      session->gesture = GESTURE_STROKE;
      pb_edit_session_select_none (session);
      if ((flags & PB_GESTURE_EXTEND) && session->trail->len > 0)
        start = pb_area_clamp (pb_edit_session_get_area (session), trail_end (session));
    }

  session->gesture_tool = tool;
  assign (session->selection_before, session->selection);
  g_array_set_size (session->trail, 0);
  g_array_append_val (session->trail, start);
  pb_cells_append_walk (session->trail, start, cell);
  update_gesture (session);
}

void
pb_edit_session_extend (PbEditSession *session, PbCell cell)
{
  if (session->gesture == GESTURE_NONE)
    return;

  if (session->gesture == GESTURE_STROKE && session->gesture_tool->spans)
    cell = pb_area_clamp (pb_edit_session_get_area (session), cell);
  if (pb_cell_equal (cell, trail_end (session)))
    return;

  pb_cells_append_walk (session->trail, trail_end (session), cell);
  update_gesture (session);
}

PbLevel *
pb_edit_session_finish (PbEditSession *session)
{
  session->gesture = GESTURE_NONE;
  return session->preview != NULL ? unless_unchanged (session, g_steal_pointer (&session->preview))
                                  : NULL;
}

void
pb_edit_session_cancel (PbEditSession *session)
{
  if (session->gesture == GESTURE_NONE)
    return;

  session->gesture = GESTURE_NONE;
  g_clear_pointer (&session->preview, pb_level_unref);
  restore_selection (session);
}

gboolean
pb_edit_session_is_busy (const PbEditSession *session)
{
  return session->gesture != GESTURE_NONE;
}

gboolean
pb_edit_session_get_marquee (const PbEditSession *session, PbArea *area)
{
  if (session->gesture != GESTURE_MARQUEE)
    return FALSE;

  *area = pb_area_between (trail_start (session), trail_end (session));
  return TRUE;
}

#include "pb-desk.h"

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

struct _PbDesk
{
  const PbEditor *editor;
  PbDeskOptions options;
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

static GArray *
items_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

PbDesk *
pb_desk_new (const PbEditor *editor)
{
  PbDesk *desk = g_new0 (PbDesk, 1);

  desk->editor = editor;
  desk->options.tool = editor->tools[0];
  desk->options.entry = editor->first_entry;
  desk->pattern = g_array_new (FALSE, FALSE, sizeof (PbPatternCell));
  desk->selection = items_new ();
  desk->selection_before = items_new ();
  desk->selected_cells = pb_cells_new ();
  desk->trail = pb_cells_new ();
  return desk;
}

void
pb_desk_free (PbDesk *desk)
{
  g_clear_pointer (&desk->level, pb_level_unref);
  g_clear_pointer (&desk->preview, pb_level_unref);
  g_array_unref (desk->selection);
  g_array_unref (desk->selection_before);
  g_array_unref (desk->selected_cells);
  g_array_unref (desk->pattern);
  g_array_unref (desk->trail);
  g_free (desk);
}

PbDeskOptions *
pb_desk_get_options (PbDesk *desk)
{
  return &desk->options;
}

PbLevel *
pb_desk_get_level (const PbDesk *desk)
{
  return desk->preview != NULL ? desk->preview : desk->level;
}

PbArea
pb_desk_get_area (const PbDesk *desk)
{
  return desk->editor->get_area (pb_level_get_body (desk->level));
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
locate_selection (PbDesk *desk, const PbLevel *level)
{
  guint n_kept = 0;

  g_array_set_size (desk->selected_cells, 0);
  for (guint i = 0; i < desk->selection->len; i++)
    {
      int item = g_array_index (desk->selection, int, i);
      guint n_cells = desk->selected_cells->len;

      desk->editor->item_cells (desk->editor, pb_level_get_body (level), item,
                                desk->selected_cells);
      if (desk->selected_cells->len > n_cells)
        g_array_index (desk->selection, int, n_kept++) = item;
    }
  g_array_set_size (desk->selection, n_kept);
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
select_area (PbDesk *desk, PbArea area)
{
  g_autoptr (GArray) items = g_array_copy (desk->selection);
  int previous = PB_NO_ITEM;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int col = area.col; col < area.col + area.cols; col++)
      {
        int item = desk->editor->item_at (desk->editor, pb_level_get_body (desk->level),
                                          (PbCell){ col, row });

        g_array_append_val (items, item);
      }

  g_array_sort (items, compare_items);
  g_array_set_size (desk->selection, 0);
  for (guint i = 0; i < items->len; i++)
    if (g_array_index (items, int, i) != previous)
      {
        previous = g_array_index (items, int, i);
        g_array_append_val (desk->selection, previous);
      }
  locate_selection (desk, desk->level);
}

const GArray *
pb_desk_get_selection (const PbDesk *desk)
{
  return desk->selection;
}

const GArray *
pb_desk_get_selected_cells (const PbDesk *desk)
{
  return desk->selected_cells;
}

void
pb_desk_select_none (PbDesk *desk)
{
  g_array_set_size (desk->selection, 0);
  g_array_set_size (desk->selected_cells, 0);
}

void
pb_desk_select_all (PbDesk *desk)
{
  pb_desk_cancel (desk);
  pb_desk_select_none (desk);
  select_area (desk, pb_level_get_board (desk->level));
}

static void update_gesture (PbDesk *desk);

static gboolean
is_same_place (const PbDesk *desk, const PbLevel *level)
{
  PbArea area = pb_desk_get_area (desk);
  PbArea new_area = desk->editor->get_area (pb_level_get_body (level));

  return g_str_equal (pb_level_get_id (desk->level), pb_level_get_id (level))
         && memcmp (&area, &new_area, sizeof area) == 0;
}

void
pb_desk_set_level (PbDesk *desk, PbLevel *level)
{
  g_autoptr (PbLevel) old = desk->level;
  g_autoptr (GArray) old_cells = NULL;

  /* Other gestures hold items, which may be different ones in a changed level. */
  if (pb_desk_is_busy (desk)
      && (level == old || (desk->gesture == GESTURE_STROKE && is_same_place (desk, level))))
    {
      desk->level = pb_level_ref (level);
      update_gesture (desk);
      return;
    }

  pb_desk_cancel (desk);
  old_cells = g_array_copy (desk->selected_cells);
  desk->level = pb_level_ref (level);

  locate_selection (desk, level);
  if (old_cells->len == 0 || old_cells->len != desk->selected_cells->len
      || memcmp (old_cells->data, desk->selected_cells->data, old_cells->len * sizeof (PbCell))
           != 0)
    pb_desk_select_none (desk);
}

/* Edits */

/* Takes @level. */
static PbLevel *
unless_unchanged (PbDesk *desk, PbLevel *level)
{
  locate_selection (desk, level);
  if (!pb_level_data_equal (level, desk->level))
    return level;

  pb_level_unref (level);
  return NULL;
}

/* Takes @body. */
static PbLevel *
conclude (PbDesk *desk, gpointer body)
{
  return unless_unchanged (desk, pb_level_with_body (desk->level, body));
}

static gpointer
begin_edit (PbDesk *desk)
{
  pb_desk_cancel (desk);
  return pb_level_dup_body (desk->level);
}

static void
shift_selection (PbDesk *desk, gpointer body, PbCell shift)
{
  PbArea bounds = pb_cells_bounds (desk->selected_cells);

  shift = pb_area_limit_shift (pb_desk_get_area (desk), bounds, shift);
  desk->editor->move (desk->editor, body, desk->selection, (PbTransform){ .shift = shift });
}

char *
pb_desk_copy (const PbDesk *desk)
{
  if (desk->selection->len == 0)
    return NULL;
  return desk->editor->copy (desk->editor, pb_level_get_body (pb_desk_get_level (desk)),
                             desk->selection);
}

PbLevel *
pb_desk_paste (PbDesk *desk, const char *text, const PbCell *at, GError **error)
{
  g_autoptr (GArray) pasted = items_new ();
  gpointer body = begin_edit (desk);

  if (!desk->editor->paste (desk->editor, body, text, at, pasted, error))
    {
      pb_level_get_game (desk->level)->free_level (body);
      return NULL;
    }

  assign (desk->selection, pasted);
  return conclude (desk, body);
}

/* Whether the selection, moved by @shift, would lie on the board and cover nothing. */
static gboolean
has_room (const PbDesk *desk, PbCell shift)
{
  for (guint i = 0; i < desk->selected_cells->len; i++)
    {
      PbCell cell = pb_cell_add (g_array_index (desk->selected_cells, PbCell, i), shift);

      if (!pb_area_contains (pb_level_get_board (desk->level), cell)
          || (desk->editor->cells == NULL
              && desk->editor->item_at (desk->editor, pb_level_get_body (desk->level), cell)
                   != PB_NO_ITEM))
        return FALSE;
    }
  return TRUE;
}

PbLevel *
pb_desk_duplicate (PbDesk *desk)
{
  g_autofree char *text = pb_desk_copy (desk);
  PbArea bounds = pb_cells_bounds (desk->selected_cells);
  PbCell at = { bounds.col + 1, bounds.row + 1 };

  if (text == NULL)
    return NULL;

  for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
    {
      PbCell shift = { pb_directions[side].col * bounds.cols,
                       pb_directions[side].row * bounds.rows };

      if (has_room (desk, shift))
        {
          at = (PbCell){ bounds.col + shift.col, bounds.row + shift.row };
          break;
        }
    }
  return pb_desk_paste (desk, text, &at, NULL);
}

PbLevel *
pb_desk_delete (PbDesk *desk)
{
  gpointer body = begin_edit (desk);

  desk->editor->remove (desk->editor, body, desk->selection);
  pb_desk_select_none (desk);
  return conclude (desk, body);
}

PbLevel *
pb_desk_nudge (PbDesk *desk, PbCell shift)
{
  gpointer body = begin_edit (desk);

  shift_selection (desk, body, shift);
  return conclude (desk, body);
}

PbLevel *
pb_desk_run_command (PbDesk *desk, const PbCommand *command)
{
  gpointer body = begin_edit (desk);

  command->apply (body, desk->selection);
  return conclude (desk, body);
}

PbLevel *
pb_desk_flip (PbDesk *desk, PbFlip flip)
{
  gpointer body = begin_edit (desk);

  if (desk->selection->len > 0)
    desk->editor->move (desk->editor, body, desk->selection,
                        pb_transform_flip (pb_cells_bounds (desk->selected_cells), flip));
  else
    desk->editor->flip (body, flip);
  return conclude (desk, body);
}

void
pb_desk_pick (PbDesk *desk, PbCell cell)
{
  int entry = desk->editor->pick (pb_level_get_body (desk->level), cell);

  if (entry >= 0)
    desk->options.entry = entry;
}

void
pb_desk_take_tool (PbDesk *desk, const PbTool *tool)
{
  PbArea bounds;
  PbCell middle;

  pb_desk_cancel (desk);
  desk->options.tool = tool;
  if (!tool->stamps || desk->selected_cells->len == 0)
    return;

  bounds = pb_cells_bounds (desk->selected_cells);
  middle = (PbCell){ bounds.col + (bounds.cols - 1) / 2, bounds.row + (bounds.rows - 1) / 2 };
  g_array_set_size (desk->pattern, 0);
  for (guint i = 0; i < desk->selected_cells->len; i++)
    {
      PbCell cell = g_array_index (desk->selected_cells, PbCell, i);
      PbPatternCell part = { pb_cell_subtract (cell, middle),
                             desk->editor->cells->get (pb_level_get_body (desk->level), cell) };

      g_array_append_val (desk->pattern, part);
    }
}

/* Gestures */

static PbCell
trail_start (const PbDesk *desk)
{
  return g_array_index (desk->trail, PbCell, 0);
}

static PbCell
trail_end (const PbDesk *desk)
{
  return g_array_index (desk->trail, PbCell, desk->trail->len - 1);
}

static void
apply_stroke (PbDesk *desk, gpointer body)
{
  PbSymmetry symmetry = {
    .board = pb_level_get_board (desk->level),
    .mirror = desk->options.mirror,
    .n_turns = desk->editor->turns ? desk->options.n_turns : 0,
  };
  PbStroke stroke = {
    .editor = desk->editor,
    .before = pb_level_get_body (desk->level),
    .trail = (PbCell *) desk->trail->data,
    .length = desk->trail->len,
    .entry = desk->options.entry,
    .pattern = desk->pattern,
  };

  pb_symmetry_apply (&symmetry, desk->gesture_tool, body, &stroke);
}

static void
restore_selection (PbDesk *desk)
{
  assign (desk->selection, desk->selection_before);
  locate_selection (desk, desk->level);
}

static void
update_gesture (PbDesk *desk)
{
  gpointer body;
  PbArea marquee;

  restore_selection (desk);
  if (pb_desk_get_marquee (desk, &marquee))
    {
      select_area (desk, marquee);
      return;
    }

  body = pb_level_dup_body (desk->level);
  if (desk->gesture == GESTURE_MOVE)
    shift_selection (desk, body, pb_cell_subtract (trail_end (desk), trail_start (desk)));
  else
    apply_stroke (desk, body);

  g_clear_pointer (&desk->preview, pb_level_unref);
  desk->preview = pb_level_with_body (desk->level, body);
  locate_selection (desk, desk->preview);
}

static gboolean
is_selected (const PbDesk *desk, PbCell cell)
{
  for (guint i = 0; i < desk->selected_cells->len; i++)
    if (pb_cell_equal (g_array_index (desk->selected_cells, PbCell, i), cell))
      return TRUE;
  return FALSE;
}

static Gesture
begin_selecting (PbDesk *desk, PbCell cell, gboolean adds)
{
  if (adds)
    return GESTURE_MARQUEE;
  if (is_selected (desk, cell))
    return GESTURE_MOVE;

  /* A piece is picked up at once. Every cell is an item, so cells must be selected first. */
  pb_desk_select_none (desk);
  if (desk->editor->cells == NULL)
    select_area (desk, (PbArea){ cell.col, cell.row, 1, 1 });
  return desk->selection->len > 0 ? GESTURE_MOVE : GESTURE_MARQUEE;
}

gboolean
pb_desk_can_grab (const PbDesk *desk, PbCell cell)
{
  return desk->editor->piece_at != NULL && desk->options.tool != desk->editor->eraser
         && desk->editor->piece_at (pb_level_get_body (desk->level), cell) != PB_NO_ITEM;
}

static Gesture
grab_piece (PbDesk *desk, PbCell cell)
{
  int piece = desk->editor->piece_at (pb_level_get_body (desk->level), cell);

  /* Within a selection, the piece is a handle for all of it. */
  if (desk->options.tool != &pb_select_tool || !is_selected (desk, cell))
    {
      pb_desk_select_none (desk);
      g_array_append_val (desk->selection, piece);
    }
  return GESTURE_MOVE;
}

void
pb_desk_begin (PbDesk *desk, PbCell cell, PbGestureFlags flags)
{
  const PbTool *tool = flags & PB_GESTURE_ERASE ? desk->editor->eraser : desk->options.tool;
  PbCell start = cell;

  /* The selection may be newer than the tool in hand. */
  pb_desk_take_tool (desk, desk->options.tool);
  if (flags == PB_GESTURE_PLAIN && pb_desk_can_grab (desk, cell))
    desk->gesture = grab_piece (desk, cell);
  else if (tool == &pb_select_tool)
    desk->gesture = begin_selecting (desk, cell, (flags & PB_GESTURE_EXTEND) != 0);
  else if (tool->spans && !pb_area_contains (pb_desk_get_area (desk), cell))
    return;
  else
    {
      desk->gesture = GESTURE_STROKE;
      pb_desk_select_none (desk);
      if ((flags & PB_GESTURE_EXTEND) && desk->trail->len > 0)
        start = pb_area_clamp (pb_desk_get_area (desk), trail_end (desk));
    }

  desk->gesture_tool = tool;
  assign (desk->selection_before, desk->selection);
  g_array_set_size (desk->trail, 0);
  g_array_append_val (desk->trail, start);
  pb_cells_append_walk (desk->trail, start, cell);
  update_gesture (desk);
}

void
pb_desk_extend (PbDesk *desk, PbCell cell)
{
  if (desk->gesture == GESTURE_NONE)
    return;

  if (desk->gesture == GESTURE_STROKE && desk->gesture_tool->spans)
    cell = pb_area_clamp (pb_desk_get_area (desk), cell);
  if (pb_cell_equal (cell, trail_end (desk)))
    return;

  pb_cells_append_walk (desk->trail, trail_end (desk), cell);
  update_gesture (desk);
}

PbLevel *
pb_desk_finish (PbDesk *desk)
{
  desk->gesture = GESTURE_NONE;
  return desk->preview != NULL ? unless_unchanged (desk, g_steal_pointer (&desk->preview)) : NULL;
}

void
pb_desk_cancel (PbDesk *desk)
{
  if (desk->gesture == GESTURE_NONE)
    return;

  desk->gesture = GESTURE_NONE;
  g_clear_pointer (&desk->preview, pb_level_unref);
  restore_selection (desk);
}

gboolean
pb_desk_is_busy (const PbDesk *desk)
{
  return desk->gesture != GESTURE_NONE;
}

gboolean
pb_desk_get_marquee (const PbDesk *desk, PbArea *area)
{
  if (desk->gesture != GESTURE_MARQUEE)
    return FALSE;

  *area = pb_area_between (trail_start (desk), trail_end (desk));
  return TRUE;
}

#include "random-edits.h"

#include "saved-form.h"

static PbCell
draw_cell (const PbEditSession *session, PbRng *rng)
{
  PbArea area = pb_edit_session_get_area (session);
  int col = pb_rng_between (rng, area.col - 1, area.col + area.cols);

  return (PbCell){ col, pb_rng_between (rng, MAX (area.row, -4) - 1, area.row + area.rows) };
}

PbLevel *
test_drag_at_random (PbEditSession *session, const PbEditor *editor, PbRng *rng)
{
  PbToolOptions *options = pb_edit_session_get_options (session);
  PbCell start = draw_cell (session, rng);
  const PbLevel *before = pb_edit_session_get_level (session);
  PbLevel *after;
  gboolean is_unchanged;
  int n_tools = 0;
  int n_entries = 0;

  while (editor->tools[n_tools] != NULL)
    n_tools++;
  while (editor->palette[n_entries].value != NULL)
    n_entries++;

  options->tool = editor->tools[pb_rng_below (rng, n_tools)];
  options->entry = pb_rng_below (rng, n_entries);
  options->mirror = pb_rng_below (rng, 4);
  if (editor->turns)
    options->n_turns = 2 * pb_rng_below (rng, 3);
  pb_edit_session_begin (session, start,
                         pb_rng_below (rng, 3) == 0 ? pb_rng_below (rng, 4) : PB_GESTURE_PLAIN);
  for (int i = pb_rng_below (rng, 3); i > 0; i--)
    pb_edit_session_extend (session, draw_cell (session, rng));

  is_unchanged = test_saved_forms_equal (pb_edit_session_get_level (session), before);
  after = pb_edit_session_finish (session);
  g_assert_cmpint (after == NULL, ==, is_unchanged);
  return after;
}

PbLevel *
test_edit_at_random (PbEditSession *session, const PbEditor *editor, PbRng *rng)
{
  PbLevel *level = pb_edit_session_get_level (session);
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autofree char *text = NULL;
  PbCell cell = draw_cell (session, rng);

  switch (pb_rng_below (rng, 14))
    {
    case 0:
      return pb_edit_session_flip (session,
                                   pb_rng_between (rng, PB_FLIP_HORIZONTAL, PB_FLIP_VERTICAL));
    case 1:
      return pb_edit_session_nudge (session, pb_directions[pb_rng_below (rng, 4)]);
    case 2:
      return pb_edit_session_duplicate (session);
    case 3:
      return pb_edit_session_delete (session);
    case 4:
      text = pb_edit_session_copy (session);
      return text != NULL ? pb_edit_session_paste (session, text,
                                                   pb_rng_below (rng, 3) > 0 ? &cell : NULL, NULL)
                          : NULL;
    case 5:
      if (editor->resize == NULL)
        return NULL;
      return pb_editor_resize (editor, level,
                               CLAMP (cell.col + 2, editor->min_side, editor->max_side),
                               CLAMP (cell.row + 2, editor->min_side, editor->max_side),
                               (PbCell){ ABS (cell.row) % 3, ABS (cell.col) % 3 }, &text);
    case 6:
      return problems->len > 0 ? pb_editor_fix (editor, level, problems->pdata[0], &text) : NULL;
    case 7:
      pb_edit_session_select_all (session);
      return editor->commands != NULL ? pb_edit_session_run_command (session, editor->commands)
                                      : NULL;
    default:
      return test_drag_at_random (session, editor, rng);
    }
}

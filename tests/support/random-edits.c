#include "random-edits.h"

static PbCell
draw_cell (const PbDesk *desk, PbRng *rng)
{
  PbArea area = pb_desk_get_area (desk);
  int col = pb_rng_between (rng, area.col - 1, area.col + area.cols);

  return (PbCell){ col, pb_rng_between (rng, MAX (area.row, -4) - 1, area.row + area.rows) };
}

PbLevel *
test_drag_at_random (PbDesk *desk, const PbEditor *editor, PbRng *rng)
{
  PbDeskOptions *options = pb_desk_get_options (desk);
  PbCell start = draw_cell (desk, rng);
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
  pb_desk_begin (desk, start,
                 pb_rng_below (rng, 3) == 0 ? pb_rng_below (rng, 4) : PB_GESTURE_PLAIN);
  for (int i = pb_rng_below (rng, 3); i > 0; i--)
    pb_desk_extend (desk, draw_cell (desk, rng));
  return pb_desk_finish (desk);
}

PbLevel *
test_edit_at_random (PbDesk *desk, const PbEditor *editor, PbRng *rng)
{
  PbLevel *level = pb_desk_get_level (desk);
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autofree char *text = NULL;
  PbCell cell = draw_cell (desk, rng);

  switch (pb_rng_below (rng, 14))
    {
    case 0:
      return pb_desk_flip (desk, pb_rng_between (rng, PB_FLIP_HORIZONTAL, PB_FLIP_VERTICAL));
    case 1:
      return pb_desk_nudge (desk, pb_directions[pb_rng_below (rng, 4)]);
    case 2:
      return pb_desk_duplicate (desk);
    case 3:
      return pb_desk_delete (desk);
    case 4:
      text = pb_desk_copy (desk);
      return text != NULL
               ? pb_desk_paste (desk, text, pb_rng_below (rng, 3) > 0 ? &cell : NULL, NULL)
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
      pb_desk_select_all (desk);
      return editor->commands != NULL ? pb_desk_run_command (desk, editor->commands) : NULL;
    default:
      return test_drag_at_random (desk, editor, rng);
    }
}

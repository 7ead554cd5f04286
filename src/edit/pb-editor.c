#include "pb-editor.h"

#include "pb-keep.h"

const PbEntryOptions *
pb_editor_get_entry_options (const PbEditor *editor, int entry)
{
  static const PbEntryOptions none = { NULL };

  for (const PbEntryOptions *options = editor->entry_options;
       options != NULL && options->value != NULL; options++)
    if (g_str_equal (options->value, editor->palette[entry].value))
      return options;
  return &none;
}

PbLevel *
pb_editor_resize (const PbEditor *editor,
                  const PbLevel *level,
                  int cols,
                  int rows,
                  PbCell anchor,
                  char **cut)
{
  PbArea board = pb_level_get_board (level);
  PbArea area = { (board.cols - cols) * anchor.col / 2, (board.rows - rows) * anchor.row / 2, cols,
                  rows };
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);
  g_auto (PbGrid) moved_mask = pb_grid_crop (&mask, area);
  g_autoptr (PbLevel) resized = NULL;
  gpointer body;

  g_return_val_if_fail (editor->resize != NULL, NULL);
  g_return_val_if_fail (
    MIN (cols, rows) >= editor->min_side && MAX (cols, rows) <= editor->max_side, NULL);

  body = pb_level_dup_body (level);
  *cut = editor->resize (body, area);
  resized = pb_level_with_body (level, body);
  return pb_keep_set_mask (resized, &moved_mask);
}

/* Takes @body. */
static PbLevel *
keep_if_mended (const PbLevel *level, gpointer body, const char *label)
{
  if (label != NULL)
    return pb_level_with_body (level, body);

  pb_level_get_game (level)->free_level (body);
  return NULL;
}

PbLevel *
pb_editor_fix (const PbEditor *editor, const PbLevel *level, const PbProblem *problem, char **label)
{
  gpointer body = pb_level_dup_body (level);
  PbLevel *mended;

  *label = editor->fixes.fix != NULL ? editor->fixes.fix (body, problem) : NULL;
  mended = keep_if_mended (level, body, *label);
  if (mended == NULL && editor->fixes.fix_params != NULL)
    mended = editor->fixes.fix_params (level, problem, label);
  return mended;
}

static int
count_alike (const PbProblems *problems, const PbProblem *problem)
{
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *other = problems->pdata[i];

      count += other->severity >= problem->severity && g_str_equal (other->code, problem->code);
    }
  return count;
}

/* Problems are told apart by their codes, since a fix may change their places. */
gboolean
pb_editor_fix_holds (const PbLevel *level, const PbProblem *problem, const PbLevel *mended)
{
  g_autoptr (PbProblems) before = pb_level_check (level);
  g_autoptr (PbProblems) after = pb_level_check (mended);

  for (guint i = 0; i < after->len; i++)
    {
      const PbProblem *other = after->pdata[i];

      if (other->severity >= PB_SEVERITY_ERROR
          && count_alike (after, other) > count_alike (before, other))
        return FALSE;
    }
  return count_alike (after, problem) < count_alike (before, problem);
}

PbLevel *
pb_editor_unhalt (const PbEditor *editor, const PbLevel *level, const PbState *state, char **label)
{
  gpointer body = pb_level_dup_body (level);

  *label = editor->fixes.unhalt != NULL ? editor->fixes.unhalt (body, state) : NULL;
  return keep_if_mended (level, body, *label);
}

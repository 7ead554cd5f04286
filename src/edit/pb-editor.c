#include "pb-editor.h"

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
  gpointer body;

  g_return_val_if_fail (editor->resize != NULL, NULL);
  g_return_val_if_fail (
    MIN (cols, rows) >= editor->min_side && MAX (cols, rows) <= editor->max_side, NULL);

  body = pb_level_dup_body (level);
  *cut = editor->resize (body, area);
  return pb_level_with_body (level, body);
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

PbLevel *
pb_editor_unhalt (const PbEditor *editor, const PbLevel *level, const PbState *state, char **label)
{
  gpointer body = pb_level_dup_body (level);

  *label = editor->fixes.unhalt != NULL ? editor->fixes.unhalt (body, state) : NULL;
  return keep_if_mended (level, body, *label);
}

#include "pb-keep.h"

#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

#define KEPT '#'
/* The mark, and what people write for a free cell. */
#define USUAL_SYMBOLS "#. _-0"

static const PbGridLayer mask_layers[] = { { .symbols = ".#" }, { NULL } };

static const char *
get_row (const PbLevel *level, guint index)
{
  return pb_json_text (pb_json_at (pb_level_get_field (level, PB_KEEP_KEY), index));
}

static guint
count_rows (const PbLevel *level)
{
  return pb_json_length (pb_level_get_field (level, PB_KEEP_KEY));
}

/* The first row that is not as wide as the board, or -1. */
static int
find_misfit (const PbLevel *level)
{
  for (guint i = 0; i < count_rows (level); i++)
    if (g_utf8_strlen (get_row (level, i), -1) != pb_level_get_board (level).cols)
      return (int) i;
  return -1;
}

static gboolean
has_board_size (const PbLevel *level)
{
  return (int) count_rows (level) == pb_level_get_board (level).rows && find_misfit (level) < 0;
}

gboolean
pb_keep_is_painted (const PbLevel *level)
{
  gboolean has_mark = FALSE;
  gboolean is_usual = TRUE;

  for (guint i = 0; i < count_rows (level); i++)
    {
      const char *row = get_row (level, i);

      if (row == NULL)
        return FALSE;
      for (; *row != '\0'; row++)
        {
          has_mark |= *row == KEPT;
          is_usual &= strchr (USUAL_SYMBOLS, *row) != NULL;
        }
    }

  /* A game's own list of texts, such as ["#intro", "sword"], is neither. */
  return count_rows (level) > 0 && (is_usual || (has_mark && has_board_size (level)));
}

gboolean
pb_keep_is_taken (const PbLevel *level)
{
  return pb_level_get_field (level, PB_KEEP_KEY) != NULL && !pb_keep_is_painted (level);
}

gboolean
pb_keep_fits (const PbLevel *level)
{
  return !pb_keep_is_painted (level) || has_board_size (level);
}

PbGrid
pb_keep_dup_mask (const PbLevel *level)
{
  PbArea board = pb_level_get_board (level);
  PbGrid mask = pb_grid_new (mask_layers, board.cols, board.rows);
  int n_rows = pb_keep_is_painted (level) ? (int) count_rows (level) : 0;

  for (int row = 0; row < n_rows; row++)
    {
      const char *text = get_row (level, row);

      for (int col = 0; *text != '\0'; col++, text = g_utf8_next_char (text))
        pb_grid_set (&mask, 0, (PbCell){ col, row }, *text == KEPT);
    }
  return mask;
}

GArray *
pb_keep_dup_cells (const PbLevel *level)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);
  GArray *cells = pb_cells_new ();

  PB_FOR_EACH_CELL (cell, pb_grid_area (&mask))
    if (pb_grid_get (&mask, 0, cell))
      g_array_append_val (cells, cell);
  return cells;
}

PbLevel *
pb_keep_set_mask (const PbLevel *level, const PbGrid *mask)
{
  PbArea board = pb_level_get_board (level);
  g_auto (PbGrid) fitted = pb_grid_crop (mask, (PbArea){ 0, 0, board.cols, board.rows });

  if (pb_keep_is_taken (level) || pb_grid_is_blank (&fitted))
    return pb_keep_clear (level);
  return pb_level_with_field (level, PB_KEEP_KEY, pb_grid_layer_to_json (&fitted, 0, NULL), NULL);
}

PbLevel *
pb_keep_clear (const PbLevel *level)
{
  return pb_keep_is_painted (level) ? pb_level_with_field (level, PB_KEEP_KEY, NULL, NULL)
                                    : pb_level_ref ((PbLevel *) level);
}

PbLevel *
pb_keep_fit (const PbLevel *level)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);

  return pb_keep_fits (level) ? pb_level_ref ((PbLevel *) level) : pb_keep_set_mask (level, &mask);
}

void
pb_keep_check (const PbLevel *level, PbProblems *problems)
{
  PbArea board = pb_level_get_board (level);
  int misfit;

  if (pb_keep_fits (level))
    return;

  /* A problem's pointer leads into the data, and the fields lie outside it. */
  misfit = find_misfit (level);
  if (misfit >= 0)
    pb_problems_add (problems, PB_SEVERITY_WARNING, "keep-size", "",
                     _ ("Row %d of the kept cells is %d long, but the board is %d wide. Paint "
                        "them again."),
                     misfit + 1, (int) g_utf8_strlen (get_row (level, misfit), -1), board.cols);
  else
    pb_problems_add (problems, PB_SEVERITY_WARNING, "keep-size", "",
                     _ ("The kept cells end at row %u, but the board ends at row %d. Paint them "
                        "again."),
                     count_rows (level), board.rows);
}

#include "match3-clipboard.h"

#include "match3-palette.h"
#include "pb-cell-tools.h"
#include "pb-error.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  const char *heading;
  Match3Tier tier;
  int first_entry;
  const char *letters; /* for nothing, then for each entry of the tier */
} Section;

static const Section sections[] = {
  { "jelly:", MATCH3_TIER_JELLY, MATCH3_ENTRY_JELLY_1, ".12" },
  { "locks:", MATCH3_TIER_LOCK, MATCH3_ENTRY_LOCK, ".L" },
  { "placed:", MATCH3_TIER_SPECIAL, MATCH3_ENTRY_ROW_CLEARER, ".-|*@" },
};

static int
get_board_entry (gconstpointer body, PbCell cell)
{
  return match3_stack_get (match3_level_get_stack (body, cell), MATCH3_TIER_BOARD);
}

static void
replace_cell (gpointer body, PbCell cell, int entry)
{
  match3_level_set_stack (body, cell, match3_entry_to_stack (entry));
}

/* @editor as the shared code needs it for the rows of "board". */
static PbEditor
narrow_to_board (const PbEditor *editor)
{
  static const PbCellAccess access = { .blank = MATCH3_ENTRY_RANDOM,
                                       .get = get_board_entry,
                                       .set = replace_cell };
  PbEditor narrow = *editor;

  narrow.cells = &access;
  return narrow;
}

static GArray *
list_cells (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  GArray *cells = pb_cells_new ();

  for (guint i = 0; i < items->len; i++)
    pb_cells_item_cells (editor, body, g_array_index (items, int, i), cells);
  return cells;
}

static void
append_section (GString *text, const Section *section, gconstpointer body, const GArray *cells)
{
  PbArea bounds = pb_cells_bounds (cells);
  gsize stride = bounds.cols + 1;
  g_autofree char *rows = g_strnfill (stride * bounds.rows, section->letters[0]);
  gboolean is_used = FALSE;

  for (int row = 1; row <= bounds.rows; row++)
    rows[row * stride - 1] = '\n';

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);
      int entry = match3_stack_get (match3_level_get_stack (body, cell), section->tier);

      if (entry == MATCH3_NO_ENTRY)
        continue;
      rows[(cell.row - bounds.row) * stride + (cell.col - bounds.col)] =
        section->letters[1 + entry - section->first_entry];
      is_used = TRUE;
    }

  if (is_used)
    g_string_append_printf (text, "%s\n%s", section->heading, rows);
}

char *
match3_copy (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  PbEditor narrow = narrow_to_board (editor);
  g_autofree char *board = pb_cells_copy (&narrow, body, items);
  g_autoptr (GArray) cells = list_cells (editor, body, items);
  GString *text = g_string_new (board);

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    append_section (text, &sections[i], body, cells);
  return g_string_free (text, FALSE);
}

/* The text up to the next heading. */
static char *
dup_block (const char *text)
{
  char *block = g_strdup (text);

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      char *heading = strstr (block, sections[i].heading);

      if (heading != NULL)
        *heading = '\0';
    }
  return block;
}

/* Paints the rows at the start of @text over the @block that has just been pasted. */
static gboolean
paste_section (Match3Level *level,
               const Section *section,
               const char *text,
               PbArea block,
               GError **error)
{
  g_autofree char *own_text = dup_block (text);
  g_autoptr (GPtrArray) rows = pb_text_split_rows (own_text);
  gboolean fits = (int) rows->len == block.rows;

  for (guint i = 0; fits && i < rows->len; i++)
    fits = (int) strlen (rows->pdata[i]) == block.cols
           && (int) strspn (rows->pdata[i], section->letters) == block.cols;
  if (!fits)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("After “%s” there must be %d × %d cells, each one of “%s”."),
                   section->heading, block.cols, block.rows, section->letters);
      return FALSE;
    }

  for (int row = 0; row < block.rows; row++)
    for (int col = 0; col < block.cols; col++)
      {
        const char *letter = strchr (section->letters, ((char *) rows->pdata[row])[col]);
        int entry = section->first_entry + (int) (letter - section->letters) - 1;
        PbCell cell = { block.col + col, block.row + row };

        if (letter != section->letters)
          match3_level_set_stack (level, cell,
                                  match3_stack_paint (match3_level_get_stack (level, cell), entry));
      }
  return TRUE;
}

gboolean
match3_paste (const PbEditor *editor,
              gpointer body,
              const char *text,
              const PbCell *at,
              GArray *items,
              GError **error)
{
  PbEditor narrow = narrow_to_board (editor);
  g_autofree char *board = dup_block (text);
  g_autoptr (GPtrArray) rows = pb_text_split_rows (board);
  PbArea area = editor->get_area (body);
  PbCell origin = { 0, 0 };
  PbArea block;

  if (!pb_cells_paste (&narrow, body, board, at, items, error))
    return FALSE;

  block = (PbArea){ .cols = (int) strlen (rows->pdata[0]), .rows = (int) rows->len };
  if (at != NULL)
    origin = pb_area_limit_shift (area, block, *at);
  block.col = origin.col;
  block.row = origin.row;

  for (const Section *section = sections; section < sections + G_N_ELEMENTS (sections); section++)
    {
      const char *heading = strstr (text, section->heading);

      if (heading != NULL
          && !paste_section (body, section, heading + strlen (section->heading), block, error))
        return FALSE;
    }
  return TRUE;
}

#include "pb-cell-tools.h"

#include "pb-error.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* An item is a cell's two coordinates, each moved by this much to make it positive. */
#define ITEM_BIAS (1 << 14)
/* On the clipboard: a cell within the selection's bounds that is not selected. */
#define UNSELECTED '_'

/* The cells above and beside a board are another place, such as refill queues. */
static gboolean
is_on_board (PbCell cell)
{
  return cell.col >= 0 && cell.row >= 0;
}

static void
paint (gpointer body, const PbStroke *stroke, PbCell cell, int entry)
{
  if (pb_area_contains (stroke->editor->get_area (stroke->before), cell))
    stroke->editor->cells->set (body, cell, entry);
}

static gboolean
is_unique (const PbEditor *editor, int entry)
{
  return editor->cells->is_unique != NULL && editor->cells->is_unique (entry);
}

/* Whatever the tool, a unique entry goes to the pointer and leaves no trail. */
static gboolean
place_if_unique (gpointer body, const PbStroke *stroke)
{
  if (!is_unique (stroke->editor, stroke->entry))
    return FALSE;

  if (!stroke->is_echo)
    paint (
      body, stroke,
      pb_area_clamp (stroke->editor->get_area (stroke->before), stroke->trail[stroke->length - 1]),
      stroke->entry);
  return TRUE;
}

static GArray *
pattern_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PbPatternCell));
}

/* Sets those cells of @pattern that are @unique, or the others. The unique ones must go first, so
 * that the cells they leave can be painted. */
static void
lay_pattern (const PbEditor *editor,
             gpointer body,
             const GArray *pattern,
             PbCell origin,
             gboolean unique)
{
  PbArea area = editor->get_area (body);

  for (guint i = 0; i < pattern->len; i++)
    {
      const PbPatternCell *part = &g_array_index (pattern, PbPatternCell, i);
      PbCell cell = pb_cell_add (origin, part->offset);

      if (is_unique (editor, part->entry) == unique && pb_area_contains (area, cell))
        editor->cells->set (body, cell, part->entry);
    }
}

static void
apply_brush (gpointer body, const PbStroke *stroke)
{
  if (place_if_unique (body, stroke))
    return;

  for (guint i = 0; i < stroke->length; i++)
    paint (body, stroke, stroke->trail[i], stroke->entry);
}

static void
apply_eraser (gpointer body, const PbStroke *stroke)
{
  for (guint i = 0; i < stroke->length; i++)
    paint (body, stroke, stroke->trail[i], stroke->editor->cells->blank);
}

/* @total * @step / @n_steps, to the nearest whole number. */
static int
part_of (int total, int step, int n_steps)
{
  return (2 * total * step + (total < 0 ? -n_steps : n_steps)) / (2 * n_steps);
}

static void
apply_line (gpointer body, const PbStroke *stroke)
{
  PbCell from = stroke->trail[0];
  PbCell span = pb_cell_subtract (stroke->trail[stroke->length - 1], from);
  int n_steps = MAX (1, MAX (ABS (span.col), ABS (span.row)));

  if (place_if_unique (body, stroke))
    return;

  for (int i = 0; i <= n_steps; i++)
    paint (body, stroke,
           pb_cell_add (from,
                        (PbCell){ part_of (span.col, i, n_steps), part_of (span.row, i, n_steps) }),
           stroke->entry);
}

static void
apply_rectangle (gpointer body, const PbStroke *stroke)
{
  PbArea area = pb_area_between (stroke->trail[0], stroke->trail[stroke->length - 1]);

  if (place_if_unique (body, stroke))
    return;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int col = area.col; col < area.col + area.cols; col++)
      paint (body, stroke, (PbCell){ col, row }, stroke->entry);
}

static void
apply_room (gpointer body, const PbStroke *stroke)
{
  PbArea area = pb_area_between (stroke->trail[0], stroke->trail[stroke->length - 1]);
  PbArea inside = { area.col + 1, area.row + 1, area.cols - 2, area.rows - 2 };

  if (place_if_unique (body, stroke))
    return;

  for (PbCell cell = { area.col, area.row }; cell.row < area.row + area.rows; cell.row++)
    for (cell.col = area.col; cell.col < area.col + area.cols; cell.col++)
      if (!pb_area_contains (inside, cell))
        paint (body, stroke, cell, stroke->entry);
}

static PbArea
pattern_bounds (const GArray *pattern)
{
  g_autoptr (GArray) offsets = pb_cells_new ();

  for (guint i = 0; i < pattern->len; i++)
    g_array_append_val (offsets, g_array_index (pattern, PbPatternCell, i).offset);
  return pb_cells_bounds (offsets);
}

/* A drag lays copies side by side, like tiles, where it would otherwise smear them. */
static PbCell
tile_at (const PbStroke *stroke, PbArea tile, guint index)
{
  PbCell way = pb_cell_subtract (stroke->trail[index], stroke->trail[0]);

  return pb_cell_add (stroke->trail[0], (PbCell){ part_of (way.col, 1, tile.cols) * tile.cols,
                                                  part_of (way.row, 1, tile.rows) * tile.rows });
}

static void
apply_stamp (gpointer body, const PbStroke *stroke)
{
  PbArea tile = pattern_bounds (stroke->pattern);

  if (stroke->pattern->len == 0)
    return;

  if (!stroke->is_echo)
    lay_pattern (stroke->editor, body, stroke->pattern, tile_at (stroke, tile, stroke->length - 1),
                 TRUE);
  for (guint i = 0; i < stroke->length; i++)
    if (i == 0 || !pb_cell_equal (tile_at (stroke, tile, i), tile_at (stroke, tile, i - 1)))
      lay_pattern (stroke->editor, body, stroke->pattern, tile_at (stroke, tile, i), FALSE);
}

static void
apply_fill (gpointer body, const PbStroke *stroke)
{
  const PbCellAccess *cells = stroke->editor->cells;
  PbArea area = stroke->editor->get_area (stroke->before);
  PbCell start = stroke->trail[0];
  g_autoptr (GArray) pending = pb_cells_new ();
  int old_entry;

  if (place_if_unique (body, stroke) || !pb_area_contains (area, start)
      || (old_entry = cells->get (stroke->before, start)) == stroke->entry)
    return;

  g_array_append_val (pending, start);
  for (guint i = 0; i < pending->len; i++)
    {
      PbCell cell = g_array_index (pending, PbCell, i);

      if (!pb_area_contains (area, cell) || is_on_board (cell) != is_on_board (start)
          || cells->get (body, cell) != old_entry)
        continue;

      cells->set (body, cell, stroke->entry);
      /* Where the entry cannot stand, the cell stays as it was and would be visited for ever. */
      if (cells->get (body, cell) == old_entry)
        continue;

      for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
        {
          PbCell next = pb_cell_add (cell, pb_directions[side]);

          g_array_append_val (pending, next);
        }
    }
}

const PbTool pb_brush_tool = {
  .label = N_ ("Brush"),
  .hint = N_ ("Click or drag to paint"),
  .icon = "pb-brush-symbolic",
  .key = 'b',
  .apply = apply_brush,
};

const PbTool pb_eraser_tool = {
  .label = N_ ("Eraser"),
  .hint = N_ ("Click or drag to erase"),
  .icon = "pb-eraser-symbolic",
  .key = 'e',
  .apply = apply_eraser,
};

const PbTool pb_fill_tool = {
  .label = N_ ("Fill"),
  .hint = N_ ("Click to fill an area of equal cells"),
  .icon = "pb-fill-symbolic",
  .key = 'f',
  .apply = apply_fill,
};

const PbTool pb_line_tool = {
  .label = N_ ("Line"),
  .hint = N_ ("Drag from one end to the other"),
  .icon = "pb-line-symbolic",
  .key = 'l',
  .spans = TRUE,
  .apply = apply_line,
};

const PbTool pb_rectangle_tool = {
  .label = N_ ("Rectangle"),
  .hint = N_ ("Drag from corner to corner"),
  .icon = "pb-rectangle-symbolic",
  .key = 'r',
  .spans = TRUE,
  .apply = apply_rectangle,
};

const PbTool pb_room_tool = {
  .label = N_ ("Room"),
  .hint = N_ ("Drag from corner to corner to paint an outline"),
  .icon = "pb-room-symbolic",
  .key = 'o',
  .spans = TRUE,
  .apply = apply_room,
};

const PbTool pb_stamp_tool = {
  .label = N_ ("Stamp"),
  .hint = N_ ("Select cells, then take the stamp and click or drag to repeat them"),
  .icon = "pb-stamp-symbolic",
  .key = 's',
  .stamps = TRUE,
  .apply = apply_stamp,
};

static int
cell_to_item (PbCell cell)
{
  return (cell.row + ITEM_BIAS) * 2 * ITEM_BIAS + cell.col + ITEM_BIAS;
}

static PbCell
item_to_cell (int item)
{
  return (PbCell){ item % (2 * ITEM_BIAS) - ITEM_BIAS, item / (2 * ITEM_BIAS) - ITEM_BIAS };
}

static PbCell
cell_of (const GArray *items, guint index)
{
  return item_to_cell (g_array_index (items, int, index));
}

int
pb_cells_item_at (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  if (!pb_area_contains (editor->get_area (body), cell)
      || (!is_on_board (cell) && editor->cells->get (body, cell) == editor->cells->blank))
    return PB_NO_ITEM;
  return cell_to_item (cell);
}

void
pb_cells_item_cells (const PbEditor *editor, gconstpointer body, int item, GArray *cells)
{
  PbCell cell = item_to_cell (item);

  if (pb_cells_item_at (editor, body, cell) != PB_NO_ITEM)
    g_array_append_val (cells, cell);
}

char *
pb_cells_describe_items (gconstpointer body, const GArray *items)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u cell", "%u cells", items->len),
                          items->len);
}

void
pb_cells_remove (const PbEditor *editor, gpointer body, const GArray *items)
{
  for (guint i = 0; i < items->len; i++)
    editor->cells->set (body, cell_of (items, i), editor->cells->blank);
}

void
pb_cells_move (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform)
{
  g_autoptr (GArray) moved = pattern_new ();

  for (guint i = 0; i < items->len; i++)
    {
      PbPatternCell part = { pb_transform_apply (transform, cell_of (items, i)),
                             editor->cells->get (body, cell_of (items, i)) };

      g_array_append_val (moved, part);
    }

  lay_pattern (editor, body, moved, (PbCell){ 0, 0 }, TRUE);
  pb_cells_remove (editor, body, items);
  for (guint i = 0; i < items->len; i++)
    {
      const PbPatternCell *part = &g_array_index (moved, PbPatternCell, i);

      if (!is_unique (editor, part->entry))
        editor->cells->set (body, part->offset, part->entry);
      g_array_index (items, int, i) = cell_to_item (part->offset);
    }
}

char *
pb_cells_copy (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  PbArea bounds;
  gsize stride;
  char *text;

  for (guint i = 0; i < items->len; i++)
    pb_cells_item_cells (editor, body, g_array_index (items, int, i), cells);
  bounds = pb_cells_bounds (cells);
  stride = bounds.cols + 1;

  text = g_strnfill (stride * bounds.rows, UNSELECTED);
  for (int row = 1; row <= bounds.rows; row++)
    text[row * stride - 1] = '\n';

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);

      text[(cell.row - bounds.row) * stride + (cell.col - bounds.col)] =
        editor->palette[editor->cells->get (body, cell)].value[0];
    }
  return text;
}

static int
find_entry (const PbEditor *editor, char letter)
{
  return pb_choices_find (editor->palette, (char[]){ letter, '\0' });
}

static GPtrArray *
read_rows (const PbEditor *editor, const char *text, GError **error)
{
  g_autoptr (GPtrArray) rows = pb_text_split_rows (text);

  for (guint i = 0; i < rows->len; i++)
    {
      const char *row = rows->pdata[i];

      for (const char *p = row; *p != '\0'; p++)
        if (*p != UNSELECTED && find_entry (editor, *p) < 0)
          {
            g_autofree char *letter = g_utf8_substring (p, 0, 1);

            g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                         _ ("Row %u has “%s”, which is not in the palette."), i + 1, letter);
            return NULL;
          }

      if (strlen (row) != strlen (rows->pdata[0]))
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("Row %u is not as long as the first row."), i + 1);
          return NULL;
        }
    }

  if (rows->len == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID, _ ("The clipboard holds no cells."));
      return NULL;
    }
  return g_steal_pointer (&rows);
}

gboolean
pb_cells_paste (const PbEditor *editor,
                gpointer body,
                const char *text,
                const PbCell *at,
                GArray *items,
                GError **error)
{
  g_autoptr (GPtrArray) rows = read_rows (editor, text, error);
  g_autoptr (GArray) pattern = pattern_new ();
  PbCell origin = { 0, 0 };
  PbArea block;
  PbArea area;

  if (rows == NULL)
    return FALSE;

  block = (PbArea){ .cols = (int) strlen (rows->pdata[0]), .rows = (int) rows->len };
  if (at == NULL && editor->resize != NULL && MIN (block.cols, block.rows) >= editor->min_side
      && MAX (block.cols, block.rows) <= editor->max_side)
    g_free (editor->resize (body, block));

  area = editor->get_area (body);
  if (block.cols > area.cols || block.rows > area.rows + (at != NULL && at->row < 0 ? 0 : area.row))
    {
      g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("%d × %d cells do not fit on this board."),
                   block.cols, block.rows);
      return FALSE;
    }

  if (at != NULL)
    origin = pb_area_limit_shift (area, block, *at);

  for (PbCell offset = { 0, 0 }; offset.row < block.rows; offset.row++)
    for (offset.col = 0; offset.col < block.cols; offset.col++)
      {
        PbPatternCell part = { offset, find_entry (
                                         editor, ((char *) rows->pdata[offset.row])[offset.col]) };
        int item = cell_to_item (pb_cell_add (origin, offset));

        if (part.entry < 0)
          continue;
        g_array_append_val (pattern, part);
        if (at != NULL)
          g_array_append_val (items, item);
      }

  lay_pattern (editor, body, pattern, origin, TRUE);
  lay_pattern (editor, body, pattern, origin, FALSE);
  return TRUE;
}

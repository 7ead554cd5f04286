#include "pb-cell-tools.h"

#include "pb-error.h"
#include "pb-grid-flood.h"
#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

/* An item is a cell's two coordinates, each moved by this much to make it positive. */
#define ITEM_BIAS (1 << 14)

/* A stroke with its entry looked up, and pointing the way of its image. */
typedef struct
{
  gpointer body;
  const PbStroke *stroke;
  const PbCellAccess *cells;
  PbArea area;
  PbPaint paint;
} Brush;

/* The cells above and beside a board are another place, such as refill queues. */
static gboolean
is_on_board (PbCell cell)
{
  return cell.col >= 0 && cell.row >= 0;
}

static Brush
get_brush (gpointer body, const PbStroke *stroke)
{
  const PbEditor *editor = stroke->editor;
  PbPaint paint = pb_paint_find (editor->cells->layers, editor->palette[stroke->entry].value);
  PbStack alone = { 0 };

  alone.values[paint.layer] = editor->cells->layers[paint.layer].values == PB_GRID_AMOUNTS
                                ? stroke->amount
                                : paint.value;
  paint.value =
    pb_stack_transform (editor->cells->layers, alone, stroke->transform).values[paint.layer];
  return (Brush){ body, stroke, editor->cells, editor->get_area (stroke->before), paint };
}

static void
paint (const Brush *brush, PbCell cell)
{
  const PbCellAccess *cells = brush->cells;

  if (pb_area_contains (brush->area, cell)
      && (cells->takes == NULL || cells->takes (cell, brush->stroke->entry)))
    cells->set (brush->body, cell,
                pb_stack_paint (cells->layers, cells->get (brush->body, cell), brush->paint.layer,
                                brush->paint.value));
}

static gboolean
has_unique (const PbGridLayer *layers, PbStack stack)
{
  for (int layer = 0; layers[layer].symbols != NULL; layer++)
    if (pb_grid_layer_is_among (&layers[layer], stack.values[layer], layers[layer].unique))
      return TRUE;
  return FALSE;
}

/* Whatever the tool, a unique entry goes to the pointer and leaves no trail. */
static gboolean
place_if_unique (const Brush *brush)
{
  const PbGridLayer *layer = &brush->cells->layers[brush->paint.layer];
  const PbStroke *stroke = brush->stroke;

  if (!pb_grid_layer_is_among (layer, brush->paint.value, layer->unique))
    return FALSE;

  if (!stroke->is_echo)
    paint (brush, pb_area_clamp (brush->area, stroke->trail[stroke->length - 1]));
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

      if (has_unique (editor->cells->layers, part->stack) == unique
          && pb_area_contains (area, cell))
        editor->cells->set (body, cell, part->stack);
    }
}

void
pb_cells_brush (gpointer body, const PbStroke *stroke)
{
  Brush brush = get_brush (body, stroke);

  if (place_if_unique (&brush))
    return;

  for (guint i = 0; i < stroke->length; i++)
    paint (&brush, stroke->trail[i]);
}

/* It works from the level as it was, so crossing a cell twice takes no more off it. */
void
pb_cells_erase (gpointer body, const PbStroke *stroke)
{
  Brush brush = get_brush (body, stroke);
  const PbGridLayer *layers = brush.cells->layers;

  for (const PbCell *cell = stroke->trail; cell < stroke->trail + stroke->length; cell++)
    if (pb_area_contains (brush.area, *cell))
      {
        PbStack stack = brush.cells->get (stroke->before, *cell);
        int layer = brush.paint.layer > 0 && is_on_board (*cell) ? brush.paint.layer
                                                                 : pb_stack_get_top (layers, stack);

        brush.cells->set (body, *cell, pb_stack_paint (layers, stack, layer, 0));
      }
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
  Brush brush = get_brush (body, stroke);
  PbCell from = stroke->trail[0];
  PbCell span = pb_cell_subtract (stroke->trail[stroke->length - 1], from);
  int n_steps = MAX (1, MAX (ABS (span.col), ABS (span.row)));

  if (place_if_unique (&brush))
    return;

  for (int i = 0; i <= n_steps; i++)
    paint (&brush, pb_cell_add (from, (PbCell){ part_of (span.col, i, n_steps),
                                                part_of (span.row, i, n_steps) }));
}

static void
apply_rectangle (gpointer body, const PbStroke *stroke)
{
  Brush brush = get_brush (body, stroke);
  PbArea area = pb_area_between (stroke->trail[0], stroke->trail[stroke->length - 1]);

  if (place_if_unique (&brush))
    return;

  PB_FOR_EACH_CELL (cell, area)
    paint (&brush, cell);
}

static void
apply_room (gpointer body, const PbStroke *stroke)
{
  Brush brush = get_brush (body, stroke);
  PbArea area = pb_area_between (stroke->trail[0], stroke->trail[stroke->length - 1]);
  PbArea inside = { area.col + 1, area.row + 1, area.cols - 2, area.rows - 2 };

  if (place_if_unique (&brush))
    return;

  PB_FOR_EACH_CELL (cell, area)
    if (!pb_area_contains (inside, cell))
      paint (&brush, cell);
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

typedef struct
{
  Brush brush;
  PbCell start;
  PbStack old; /* what was there */
} Fill;

static gboolean
is_open_ground (const PbGridLayer *board, PbStack stack)
{
  return stack.values[0] == 0 || pb_grid_layer_is_among (board, stack.values[0], board->colors);
}

/* To a later layer, the blank and all the colours of the first are alike, and the rest a border. */
static gboolean
is_like_start (const Fill *fill, PbCell cell)
{
  const PbGridLayer *board = fill->brush.cells->layers;
  PbStack stack = fill->brush.cells->get (fill->brush.body, cell);
  int layer = fill->brush.paint.layer;

  return stack.values[layer] == fill->old.values[layer]
         && (stack.values[0] == fill->old.values[0]
             || (is_open_ground (board, stack) && is_open_ground (board, fill->old)));
}

static gboolean
fill_cell (PbCell *cell, PbCell way, gpointer data)
{
  const Fill *fill = data;

  if (!pb_area_contains (fill->brush.area, *cell)
      || is_on_board (*cell) != is_on_board (fill->start) || !is_like_start (fill, *cell))
    return FALSE;

  paint (&fill->brush, *cell);
  /* Where the entry cannot stand, the cell stays as it was and would be entered for ever. */
  return !is_like_start (fill, *cell);
}

static void
apply_fill (gpointer body, const PbStroke *stroke)
{
  Fill fill = { get_brush (body, stroke), stroke->trail[0] };
  PbArea area = fill.brush.area;
  g_autofree PbFloodSlot *queue = g_new (PbFloodSlot, (gsize) area.cols * area.rows);

  if (place_if_unique (&fill.brush) || !pb_area_contains (area, fill.start))
    return;

  fill.old = fill.brush.cells->get (stroke->before, fill.start);
  pb_flood (fill.start, PB_FLOOD_EDGES, fill_cell, &fill, queue);
}

const PbTool pb_brush_tool = {
  .label = N_ ("Brush"),
  .hint = N_ ("Click or drag to paint"),
  .icon = "pb-brush-symbolic",
  .key = 'b',
  .apply = pb_cells_brush,
};

const PbTool pb_eraser_tool = {
  .label = N_ ("Eraser"),
  .hint = N_ ("Click or drag to erase"),
  .icon = "pb-eraser-symbolic",
  .key = 'e',
  .apply = pb_cells_erase,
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

/* The palette and the selection */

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
pb_cells_pick (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  PbStack stack;
  int top;

  if (!pb_area_contains (editor->get_area (body), cell))
    return -1;

  stack = editor->cells->get (body, cell);
  top = pb_stack_get_top (editor->cells->layers, stack);
  return pb_grid_layer_find_entry (&editor->cells->layers[top], stack.values[top], editor->palette);
}

int
pb_cells_count (const PbEditor *editor, gconstpointer body, int entry)
{
  PbPaint paint = pb_paint_find (editor->cells->layers, editor->palette[entry].value);
  gboolean is_number = editor->cells->layers[paint.layer].values != PB_GRID_SYMBOLS;
  PbArea area = editor->get_area (body);
  int n_cells = 0;

  for (PbCell cell = { 0, 0 }; cell.row < area.row + area.rows; cell.row++)
    for (cell.col = 0; cell.col < area.col + area.cols; cell.col++)
      {
        int value = editor->cells->get (body, cell).values[paint.layer];

        n_cells += is_number ? value != 0 : value == paint.value;
      }
  return n_cells;
}

int
pb_cells_item_at (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  if (!pb_area_contains (editor->get_area (body), cell)
      || (!is_on_board (cell) && editor->cells->get (body, cell).values[0] == 0))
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
    editor->cells->set (body, cell_of (items, i), (PbStack){ 0 });
}

void
pb_cells_move (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform)
{
  g_autoptr (GArray) moved = pattern_new ();

  for (guint i = 0; i < items->len; i++)
    {
      PbPatternCell part = { pb_transform_apply (transform, cell_of (items, i)),
                             pb_stack_transform (editor->cells->layers,
                                                 editor->cells->get (body, cell_of (items, i)),
                                                 transform) };

      g_array_append_val (moved, part);
    }

  lay_pattern (editor, body, moved, (PbCell){ 0, 0 }, TRUE);
  pb_cells_remove (editor, body, items);
  for (guint i = 0; i < items->len; i++)
    {
      const PbPatternCell *part = &g_array_index (moved, PbPatternCell, i);

      editor->cells->set (body, part->offset, part->stack);
      g_array_index (items, int, i) = cell_to_item (part->offset);
    }
}

char *
pb_cells_copy (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  g_auto (PbGrid) clip = { 0 };
  PbArea bounds;

  for (guint i = 0; i < items->len; i++)
    pb_cells_item_cells (editor, body, g_array_index (items, int, i), cells);
  bounds = pb_cells_bounds (cells);
  clip = pb_grid_new_clip (editor->cells->layers, bounds.cols, bounds.rows);

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);
      PbStack stack = editor->cells->get (body, cell);

      for (int layer = 0; layer < clip.n_layers; layer++)
        pb_grid_set (&clip, layer, (PbCell){ cell.col - bounds.col, cell.row - bounds.row },
                     stack.values[layer]);
    }
  return pb_grid_clip_to_text (&clip);
}

/* Gives the cells of @pattern labels that the level does not use, or none once there are no more.
 */
static void
renew_labels (const PbEditor *editor, gconstpointer body, GArray *pattern)
{
  const PbGridLayer *layers = editor->cells->layers;
  PbArea area = editor->get_area (body);
  gboolean is_used[G_MAXUINT8 + 1] = { FALSE };
  guint8 images[G_MAXUINT8 + 1] = { 0 };
  int next = 1;

  for (int layer = 0; layers[layer].symbols != NULL; layer++)
    if (layers[layer].values == PB_GRID_LABELS)
      PB_FOR_EACH_CELL (cell, area)
        is_used[editor->cells->get (body, cell).values[layer]] = TRUE;

  for (int layer = 0; layers[layer].symbols != NULL; layer++)
    for (guint i = 0; layers[layer].values == PB_GRID_LABELS && i < pattern->len; i++)
      {
        guint8 *label = &g_array_index (pattern, PbPatternCell, i).stack.values[layer];

        for (; *label != 0 && images[*label] == 0 && next <= G_MAXUINT8; next++)
          if (!is_used[next])
            images[*label] = next;
        *label = images[*label];
      }
}

gboolean
pb_cells_paste_clip (const PbEditor *editor,
                     gpointer body,
                     const PbGrid *clip,
                     const PbCell *at,
                     GArray *items,
                     PbCell *origin,
                     GError **error)
{
  g_autoptr (GArray) pattern = pattern_new ();
  PbArea block = pb_grid_area (clip);
  PbCell corner = { 0, 0 };
  PbArea area;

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
    corner = pb_area_limit_shift (area, block, *at);
  if (origin != NULL)
    *origin = corner;

  for (PbCell offset = { 0, 0 }; offset.row < block.rows; offset.row++)
    for (offset.col = 0; offset.col < block.cols; offset.col++)
      {
        PbPatternCell part = { offset, pb_grid_get_stack (clip, offset) };
        int item = cell_to_item (pb_cell_add (corner, offset));

        if (part.stack.values[0] == PB_GRID_UNSELECTED)
          continue;

        /* This leaves out what has nothing to lie on. */
        part.stack = pb_stack_paint (clip->layers, part.stack, 0, part.stack.values[0]);
        g_array_append_val (pattern, part);
        if (at != NULL)
          g_array_append_val (items, item);
      }

  renew_labels (editor, body, pattern);
  lay_pattern (editor, body, pattern, corner, TRUE);
  lay_pattern (editor, body, pattern, corner, FALSE);
  return TRUE;
}

gboolean
pb_cells_paste (const PbEditor *editor,
                gpointer body,
                const char *text,
                const PbCell *at,
                GArray *items,
                GError **error)
{
  g_auto (PbGrid) clip = { 0 };

  return pb_grid_clip_parse (&clip, editor->cells->layers, text, error)
         && pb_cells_paste_clip (editor, body, &clip, at, items, NULL, error);
}

/* Bodies that begin with their grid */

PbStack
pb_grid_level_get (gconstpointer body, PbCell cell)
{
  return pb_grid_get_stack (body, cell);
}

void
pb_grid_level_set (gpointer body, PbCell cell, PbStack stack)
{
  pb_grid_set_stack (body, cell, stack);
}

void
pb_grid_level_flip (gpointer body, PbFlip flip)
{
  pb_grid_flip (body, flip);
}

char *
pb_grid_level_resize (gpointer body, PbArea area)
{
  g_auto (PbGrid) old = pb_grid_resize (body, area);
  int n_cut = 0;

  PB_FOR_EACH_CELL (cell, pb_grid_area (&old))
    {
      PbStack stack = pb_grid_get_stack (&old, cell);

      n_cut += !pb_area_contains (area, cell)
               && stack.values[pb_stack_get_top (old.layers, stack)] != 0;
    }

  if (n_cut == 0)
    return NULL;
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d painted cell is cut off",
                                       "%d painted cells are cut off", n_cut),
                          n_cut);
}

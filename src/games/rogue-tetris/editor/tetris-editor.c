/* The well is edited with the shared cell tools, and the queue slot by slot.
 *
 * A palette entry is a TetrisKind less one, with the blank last. An item is a slot's index, or one
 * of the far greater numbers that pb-cell-tools.h gives to cells. */

#include "pb-cell-tools.h"
#include "pb-error.h"
#include "pb-text.h"
#include "tetris-fix.h"
#include "tetris-queue.h"

#include <glib/gi18n-lib.h>

#define BLANK TETRIS_RUBBLE

static const PbChoice palette[] = {
  { "I", N_ ("I piece") }, { "O", N_ ("O piece") },
  { "T", N_ ("T piece") }, { "S", N_ ("S piece") },
  { "Z", N_ ("Z piece") }, { "J", N_ ("J piece") },
  { "L", N_ ("L piece") }, { "#", N_ ("Rubble") },
  { ".", N_ ("Empty") },   { NULL },
};

static TetrisKind
entry_to_kind (int entry)
{
  return entry == BLANK ? TETRIS_NONE : entry + 1;
}

static PbStack
get_stack (gconstpointer body, PbCell cell)
{
  const TetrisLevel *level = body;

  return (PbStack){ { pb_area_contains (TETRIS_VISIBLE, cell)
                        ? tetris_board_get (&level->board, cell)
                        : tetris_queue_get (level, tetris_queue_find_slot (level, cell)) } };
}

static void
set_stack (gpointer body, PbCell cell, PbStack stack)
{
  if (pb_area_contains (TETRIS_VISIBLE, cell))
    tetris_board_set (&((TetrisLevel *) body)->board, cell, stack.values[0]);
}

/* Unlike a whole level, a stroke or a selection keeps its colours in the mirror. */
static const PbGridLayer layers[] = { { .symbols = TETRIS_BLOCK_LETTERS }, { NULL } };
static const PbCellAccess cell_access = { .layers = layers, .get = get_stack, .set = set_stack };

/* What the shared functions are given, so that they keep to the well. */
static const PbEditor well_editor = { .palette = palette,
                                      .cells = &cell_access,
                                      .get_area = tetris_level_get_board };

static PbArea
get_area (gconstpointer body)
{
  PbArea queue = tetris_queue_get_area (body);

  return (PbArea){ 0, 0, queue.col + queue.cols, queue.row + queue.rows };
}

/* The queue */

static gboolean
is_slot (int item)
{
  return item < TETRIS_MAX_SEQUENCE;
}

/* Those of @items that are @slots, or the others. */
static GArray *
filter_items (const GArray *items, gboolean slots)
{
  GArray *some = pb_items_new ();

  for (guint i = 0; i < items->len; i++)
    if (is_slot (g_array_index (items, int, i)) == slots)
      g_array_append_val (some, g_array_index (items, int, i));
  return some;
}

/* Removes the pieces in @slots, which may repeat or be free, and returns them in their order. */
static GByteArray *
take_pieces (GByteArray *sequence, const GArray *slots)
{
  g_autofree gboolean *is_taken = g_new0 (gboolean, sequence->len + 1);
  GByteArray *taken = g_byte_array_new ();
  guint n_kept = 0;

  for (guint i = 0; i < slots->len; i++)
    is_taken[MIN ((guint) g_array_index (slots, int, i), sequence->len)] = TRUE;

  for (guint i = 0; i < sequence->len; i++)
    if (is_taken[i])
      g_byte_array_append (taken, &sequence->data[i], 1);
    else
      sequence->data[n_kept++] = sequence->data[i];
  g_byte_array_set_size (sequence, n_kept);
  return taken;
}

/* Inserts @pieces as near to @slot as there is a place, and appends their slots to @items. */
static void
insert_pieces (GByteArray *sequence, int slot, const GByteArray *pieces, GArray *items)
{
  int length = (int) sequence->len;

  slot = CLAMP (slot, 0, length);
  g_byte_array_set_size (sequence, length + pieces->len);
  for (int i = length - 1; i >= slot; i--)
    sequence->data[i + pieces->len] = sequence->data[i];
  for (guint i = 0; i < pieces->len; i++, slot++)
    {
      sequence->data[slot] = pieces->data[i];
      g_array_append_val (items, slot);
    }
}

/* The slots that @stroke has passed, each once. None unless it began on one. */
static GArray *
trace_slots (const PbStroke *stroke)
{
  g_autofree gboolean *is_passed = g_new0 (gboolean, tetris_queue_count_slots (stroke->before));
  GArray *slots = pb_items_new ();

  for (guint i = 0; i < stroke->length && !stroke->is_echo && (i == 0 || slots->len > 0); i++)
    {
      int slot = tetris_queue_find_slot (stroke->before, stroke->trail[i]);

      if (slot != TETRIS_NO_SLOT && !is_passed[slot])
        {
          is_passed[slot] = TRUE;
          g_array_append_val (slots, slot);
        }
    }
  return slots;
}

static void
apply_eraser (gpointer body, const PbStroke *stroke)
{
  g_autoptr (GArray) slots = trace_slots (stroke);

  if (slots->len == 0)
    pb_cells_erase (body, stroke);
  else
    g_byte_array_unref (take_pieces (((TetrisLevel *) body)->sequence, slots));
}

/* Moves the piece on which @stroke began to where it ends. */
static void
reorder (TetrisLevel *level, const PbStroke *stroke, GArray *slots)
{
  PbCell end = pb_area_clamp (tetris_queue_get_area (level), stroke->trail[stroke->length - 1]);
  int target = tetris_queue_find_slot (level, end);
  g_autoptr (GByteArray) piece = take_pieces (level->sequence, g_array_set_size (slots, 1));

  insert_pieces (level->sequence, target, piece, slots);
}

static void
apply_brush (gpointer body, const PbStroke *stroke)
{
  GByteArray *sequence = ((TetrisLevel *) body)->sequence;
  g_autoptr (GArray) slots = trace_slots (stroke);
  guint8 kind = entry_to_kind (stroke->entry);
  guint length = sequence->len;

  if (slots->len == 0)
    pb_cells_brush (body, stroke);
  else if (kind == TETRIS_NONE)
    apply_eraser (body, stroke);
  else if (slots->len > 1 && g_array_index (slots, guint, 0) < length)
    reorder (body, stroke, slots);
  else
    for (guint i = 0; i < slots->len && kind != TETRIS_RUBBLE; i++)
      {
        if (g_array_index (slots, guint, i) < length)
          sequence->data[g_array_index (slots, guint, i)] = kind;
        else if (sequence->len < TETRIS_MAX_SEQUENCE)
          g_byte_array_append (sequence, &kind, 1);
      }
}

static const PbTool brush_tool = {
  .label = N_ ("Brush"),
  .hint = N_ ("Paint blocks in the well, or pieces in the queue"),
  .icon = "pb-brush-symbolic",
  .key = 'b',
  .apply = apply_brush,
};

static const PbTool eraser_tool = {
  .label = N_ ("Eraser"),
  .hint = N_ ("Click or drag to erase blocks or queued pieces"),
  .icon = "pb-eraser-symbolic",
  .key = 'e',
  .apply = apply_eraser,
};

/* The palette */

static int
pick (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  int entry = pb_cells_pick (editor, body, cell);

  return entry != BLANK || pb_area_contains (TETRIS_VISIBLE, cell) ? entry : -1;
}

static int
count (const PbEditor *editor, gconstpointer body, int entry)
{
  return pb_cells_count (&well_editor, body, entry);
}

/* The selection */

static int
item_at (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  int slot = tetris_queue_find_slot (body, cell);

  return tetris_queue_get (body, slot) != TETRIS_NONE ? slot
                                                      : pb_cells_item_at (&well_editor, body, cell);
}

static void
item_cells (const PbEditor *editor, gconstpointer body, int item, GArray *cells)
{
  if (!is_slot (item))
    pb_cells_item_cells (&well_editor, body, item, cells);
  else if (tetris_queue_get (body, item) != TETRIS_NONE)
    {
      PbArea slot = tetris_queue_get_slot (body, item);

      PB_FOR_EACH_CELL (cell, slot)
        g_array_append_val (cells, cell);
    }
}

static char *
describe_items (gconstpointer body, const GArray *items)
{
  g_autoptr (GArray) cells = filter_items (items, FALSE);

  if (cells->len > 0)
    return pb_cells_describe_items (body, cells);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u piece", "%u pieces", items->len),
                          items->len);
}

static void
remove_items (const PbEditor *editor, gpointer body, const GArray *items)
{
  g_autoptr (GArray) cells = filter_items (items, FALSE);

  pb_cells_remove (&well_editor, body, cells);
  g_byte_array_unref (take_pieces (((TetrisLevel *) body)->sequence, items));
}

/* Rounded away from 0, so that an arrow key moves a whole slot. */
static int
cells_to_slots (int n_cells)
{
  return (n_cells + (n_cells < 0 ? -1 : 1) * (TETRIS_SLOT_SIDE - 1)) / TETRIS_SLOT_SIDE;
}

/* The pieces end up side by side. A flip reverses their order. */
static void
move_pieces (TetrisLevel *level, GArray *slots, PbTransform transform)
{
  int target = g_array_index (slots, int, 0);
  int n_columns = tetris_queue_count_columns (level);
  g_autoptr (GByteArray) pieces = take_pieces (level->sequence, slots);

  if (transform.flip == PB_FLIP_NONE)
    target += cells_to_slots (transform.shift.row) * n_columns
              + cells_to_slots (transform.shift.col);

  for (guint i = 0; transform.flip != PB_FLIP_NONE && i < pieces->len / 2; i++)
    {
      guint8 kind = pieces->data[i];

      pieces->data[i] = pieces->data[pieces->len - 1 - i];
      pieces->data[pieces->len - 1 - i] = kind;
    }
  insert_pieces (level->sequence, target, pieces, g_array_set_size (slots, 0));
}

/* Of a selection in both the well and the queue, only the well's part moves, and is copied. */
static void
move (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform)
{
  g_autoptr (GArray) in_well = filter_items (items, FALSE);
  g_autoptr (GArray) cells = pb_cells_new ();
  PbArea bounds;

  if (in_well->len == 0)
    {
      if (items->len > 0)
        move_pieces (body, items, transform);
      return;
    }

  for (guint i = 0; i < in_well->len; i++)
    item_cells (editor, body, g_array_index (in_well, int, i), cells);
  bounds = pb_cells_bounds (cells);
  if (transform.flip != PB_FLIP_NONE)
    transform = pb_transform_flip (bounds, transform.flip);
  else
    transform.shift = pb_area_limit_shift (TETRIS_VISIBLE, bounds, transform.shift);

  pb_cells_move (&well_editor, body, in_well, transform);
  g_array_append_vals (g_array_set_size (items, 0), in_well->data, in_well->len);
}

static char *
copy (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  g_autoptr (GArray) cells = filter_items (items, FALSE);
  char *letters;

  if (cells->len > 0)
    return pb_cells_copy (&well_editor, body, cells);

  letters = g_malloc0 (items->len + 1);
  for (guint i = 0; i < items->len; i++)
    letters[i] = TETRIS_LETTERS[tetris_queue_get (body, g_array_index (items, int, i))];
  return letters;
}

/* NULL unless @text is the letters of pieces, with any spaces and commas between them. */
static GByteArray *
parse_pieces (const char *text)
{
  g_autoptr (GByteArray) pieces = g_byte_array_new ();

  for (; *text != '\0'; text++)
    {
      guint8 kind = tetris_kind_parse (*text);

      if (kind >= TETRIS_I && kind <= TETRIS_L)
        g_byte_array_append (pieces, &kind, 1);
      else if (!g_ascii_isspace (*text) && *text != ',')
        return NULL;
    }
  return pieces->len > 0 ? g_steal_pointer (&pieces) : NULL;
}

/* Rows from outside rest on the floor, and replace the board if they are as wide as it. Other
 * programs write X or G for rubble, and _ for an empty cell. */
static gboolean
paste_board (TetrisLevel *level, const char *text, GError **error)
{
  g_autoptr (GArray) items = pb_items_new ();
  g_autoptr (GPtrArray) rows = pb_text_split_rows (text);
  g_autofree char *respelt = g_strdelimit (g_strdelimit (g_strdup (text), "XG", '#'), "_", '.');

  if (rows->len > 0 && strlen (rows->pdata[0]) == TETRIS_COLS)
    tetris_board_clear (&level->board);
  return pb_cells_paste (&well_editor, level, respelt, &(PbCell){ 0, TETRIS_ROWS }, items, error);
}

static gboolean
paste (const PbEditor *editor,
       gpointer body,
       const char *text,
       const PbCell *at,
       GArray *items,
       GError **error)
{
  TetrisLevel *level = body;
  g_autoptr (GByteArray) pieces = parse_pieces (text);
  int slot = at != NULL ? tetris_queue_find_slot (level, *at) : TETRIS_NO_SLOT;

  if (at == NULL && pieces == NULL)
    return paste_board (level, text, error);
  if (at != NULL && slot == TETRIS_NO_SLOT)
    return pb_cells_paste (&well_editor, body, text, at, items, error);

  if (pieces == NULL)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("The queue takes only the letters I, O, T, S, Z, J and L."));
      return FALSE;
    }
  if (level->sequence->len + pieces->len > TETRIS_MAX_SEQUENCE)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("The queue holds at most %d pieces."),
                   TETRIS_MAX_SEQUENCE);
      return FALSE;
    }

  insert_pieces (level->sequence, at != NULL ? slot : G_MAXINT, pieces, items);
  return TRUE;
}

/* Left to right, the pieces become their mirror images too. Upside down, the stack stays on the
 * floor. */
static void
flip_level (gpointer body, PbFlip flip)
{
  TetrisLevel *level = body;
  g_auto (PbGrid) stack = tetris_board_to_grid (&level->board,
                                                tetris_board_get_top (&level->board));

  pb_grid_flip (&stack, flip);
  tetris_board_load (&level->board, &stack);
  for (guint i = 0; flip & PB_FLIP_HORIZONTAL && i < level->sequence->len; i++)
    level->sequence->data[i] = tetris_kind_mirror (level->sequence->data[i]);
}

static PbArea
get_stack_area (gconstpointer body)
{
  int top = tetris_board_get_top (&((const TetrisLevel *) body)->board);

  return (PbArea){ 0, top, TETRIS_COLS, TETRIS_ROWS - top };
}

const PbEditor rogue_tetris_editor = {
  .first_step = N_ (
    "Paint blocks in the well, or pieces in the queue. Then set the goal, and press F5 to play."),
  .palette = palette,
  .tools = (const PbTool *const[]){ &brush_tool, &eraser_tool, &pb_fill_tool, &pb_line_tool,
                                    &pb_rectangle_tool, &pb_stamp_tool, &pb_select_tool, NULL },
  .eraser = &eraser_tool,
  .cells = &cell_access,

  .get_area = get_area,
  .pick = pick,
  .count = count,

  .item_at = item_at,
  .item_cells = item_cells,
  .describe_items = describe_items,
  .remove = remove_items,
  .move = move,
  .copy = copy,
  .paste = paste,

  .flip = flip_level,
  .get_upturned_area = get_stack_area,
  .fixes = { .fix = tetris_fix_board, .fix_params = tetris_fix_params },
};

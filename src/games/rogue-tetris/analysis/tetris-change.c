/* Changes to the stack that a level starts with, for suggestions. Its height, the pieces to come
 * and the cards stay. */

#include "tetris-analysis.h"

#include "pb-solve.h"
#include "tetris-level.h"

#include <glib/gi18n-lib.h>

#define N_TRIES 200
#define TRIES_PER_STROKE 25
/* In the solver's nodes for each piece of a puzzle: what a plain win takes, in which each piece
 * leaves the stack tidy; what a hidden one may take; and what one change spends on its tries. */
#define PLAIN_NODES 250
#define HIDDEN_NODES 5000
#define MAX_SPENT_NODES 3000
#define HIDDEN_ONE_IN 6
/* A stroke reaches this many rows above and below the cell that it starts from. */
#define REACH 3
/* How many more or fewer blocks a row may have than the designer's. */
#define MAX_ROW_DRIFT 2

typedef enum
{
  LAYER_WELL,
  LAYER_BLOCKS,
} Layer;

static const PbGridLayer layout_layers[] = {
  [LAYER_WELL] = { .symbols = " ." },
  [LAYER_BLOCKS] = { .symbols = ".#" },
  { NULL },
};

/* Both grids are layouts of the stack. The stroke reads the first, and changes the second. */
typedef struct
{
  const PbGrid *before;
  PbGrid *after;
  PbArea stack; /* the rows that have blocks */
  const PbChangeRequest *request;
} Sketch;

typedef gboolean (*Stroke) (const Sketch *sketch);

PbGrid
tetris_dup_layout (gconstpointer body)
{
  const TetrisLevel *level = body;
  PbGrid layout = pb_grid_new (layout_layers, TETRIS_COLS, TETRIS_ROWS);

  PB_FOR_EACH_CELL (cell, TETRIS_VISIBLE)
    {
      pb_grid_set (&layout, LAYER_WELL, cell, 1);
      pb_grid_set (&layout, LAYER_BLOCKS, cell,
                   tetris_board_get (&level->board, cell) != TETRIS_NONE);
    }
  return layout;
}

static gboolean
has_block (const PbGrid *layout, PbCell cell)
{
  return pb_grid_get (layout, LAYER_BLOCKS, cell) != 0;
}

static void
set_block (const Sketch *sketch, PbCell cell, gboolean is_there)
{
  PbCell twins[PB_N_IMAGES];

  for (int i = pb_twins_list_cells (sketch->request->twins[LAYER_BLOCKS], cell, twins) - 1; i >= 0;
       i--)
    pb_grid_set (sketch->after, LAYER_BLOCKS, twins[i], is_there);
}

static PbCell
pick_cell (const Sketch *sketch, gboolean with_block)
{
  PbCell picked = { 0, sketch->stack.row };
  int n_cells = 0;

  PB_FOR_EACH_CELL (cell, sketch->stack)
    if (has_block (sketch->before, cell) == with_block
        && pb_rng_below (sketch->request->rng, ++n_cells) == 0)
      picked = cell;
  return picked;
}

/* A hole, or the part of a shaft or a cave that lies within a few rows. */
static GArray *
pick_hole (const Sketch *sketch)
{
  enum
  {
    MARK = 2
  };
  PbRng *rng = sketch->request->rng;
  PbCell start = pick_cell (sketch, FALSE);
  int top = start.row - pb_rng_between (rng, 0, REACH);
  int bottom = start.row + pb_rng_between (rng, 0, REACH);
  PbArea rows = pb_area_between (pb_area_clamp (sketch->stack, (PbCell){ 0, top }),
                                 pb_area_clamp (sketch->stack, (PbCell){ TETRIS_COLS, bottom }));
  g_auto (PbGrid) part = pb_grid_crop (sketch->before, rows);
  GArray *hole = pb_cells_new ();

  pb_grid_fill (&part, LAYER_BLOCKS, (PbCell){ start.col, start.row - rows.row }, MARK);
  PB_FOR_EACH_CELL (cell, rows)
    if (pb_grid_get (&part, LAYER_BLOCKS, (PbCell){ cell.col, cell.row - rows.row }) == MARK)
      g_array_append_val (hole, cell);
  return hole;
}

static int
count_in_row (const PbGrid *layout, int row)
{
  int n_blocks = 0;

  for (PbCell cell = { 0, row }; cell.col < TETRIS_COLS; cell.col++)
    n_blocks += has_block (layout, cell);
  return n_blocks;
}

/* Sideways, and maybe mirrored. Each row keeps its number of blocks. */
static gboolean
move_hole (const Sketch *sketch)
{
  PbRng *rng = sketch->request->rng;
  g_autoptr (GArray) hole = pick_hole (sketch);
  PbArea bounds = pb_cells_bounds (hole);
  PbTransform move = pb_transform_flip (bounds,
                                        pb_rng_below (rng, 2) ? PB_FLIP_HORIZONTAL : PB_FLIP_NONE);

  move.shift.col += pb_rng_between (rng, 0, TETRIS_COLS - bounds.cols) - bounds.col;
  for (guint i = 0; i < hole->len; i++)
    set_block (sketch, g_array_index (hole, PbCell, i), TRUE);
  for (guint i = 0; i < hole->len; i++)
    set_block (sketch, pb_transform_apply (move, g_array_index (hole, PbCell, i)), FALSE);

  for (int row = bounds.row; row < bounds.row + bounds.rows; row++)
    if (count_in_row (sketch->after, row) != count_in_row (sketch->before, row))
      return FALSE;
  return TRUE;
}

/* How often digging down a column comes upon a hole. */
static int
count_covered_holes (const PbGrid *layout)
{
  int n_holes = 0;

  PB_FOR_EACH_CELL (cell, TETRIS_VISIBLE)
    n_holes += !has_block (layout, cell) && has_block (layout, (PbCell){ cell.col, cell.row - 1 });
  return n_holes;
}

static gboolean
join_shafts (const Sketch *sketch)
{
  return move_hole (sketch)
         && count_covered_holes (sketch->after) < count_covered_holes (sketch->before);
}

static gboolean
break_shaft (const Sketch *sketch)
{
  return move_hole (sketch)
         && count_covered_holes (sketch->after) > count_covered_holes (sketch->before);
}

/* Moves one side of a hole by a cell. */
static gboolean
move_side (const Sketch *sketch, gboolean widens)
{
  g_autoptr (GArray) hole = pick_hole (sketch);
  int side = pb_rng_below (sketch->request->rng, 2) ? 1 : -1;

  for (guint i = 0; i < hole->len; i++)
    {
      PbCell cell = g_array_index (hole, PbCell, i);
      PbCell beside = { cell.col + side, cell.row };

      if (has_block (sketch->before, beside))
        set_block (sketch, widens ? beside : cell, !widens);
    }
  return TRUE;
}

static gboolean
widen_hole (const Sketch *sketch)
{
  return move_side (sketch, TRUE);
}

static gboolean
narrow_hole (const Sketch *sketch)
{
  return move_side (sketch, FALSE);
}

/* Takes a block off a column's top, and lays it where it rests on another or on the floor. */
static gboolean
move_block (const Sketch *sketch)
{
  PbCell from = pick_cell (sketch, TRUE);
  PbCell to = pick_cell (sketch, FALSE);

  set_block (sketch, from, FALSE);
  set_block (sketch, to, TRUE);
  return !has_block (sketch->before, (PbCell){ from.col, from.row - 1 })
         && (to.row == TETRIS_ROWS - 1
             || has_block (sketch->after, (PbCell){ to.col, to.row + 1 }));
}

/* The edges between an empty cell of the stack and a block, a wall or the floor. */
static int
measure_outline (const PbGrid *layout, PbArea stack)
{
  int n_edges = 0;

  PB_FOR_EACH_CELL (cell, stack)
    for (guint i = 0; i < G_N_ELEMENTS (pb_directions) && !has_block (layout, cell); i++)
      {
        PbCell beside = pb_cell_add (cell, pb_directions[i]);

        n_edges += has_block (layout, beside) || !pb_area_contains (TETRIS_VISIBLE, beside);
      }
  return n_edges;
}

/* A puzzle's pieces are counted out, so it keeps its number of blocks. To get easier, it gets no
 * more ragged. */
static gboolean
reshape_puzzle (const Sketch *sketch)
{
  return (pb_rng_below (sketch->request->rng, 2) ? move_hole (sketch) : move_block (sketch))
         && (sketch->request->is_harder
             || measure_outline (sketch->after, sketch->stack)
                  <= measure_outline (sketch->before, sketch->stack));
}

/* The blocks that are not joined to the floor by edges. */
static int
count_floating (const PbGrid *layout)
{
  g_auto (PbGrid) rest = pb_grid_copy (layout);

  for (PbCell cell = { 0, TETRIS_ROWS - 1 }; cell.col < TETRIS_COLS; cell.col++)
    if (has_block (&rest, cell))
      pb_grid_fill (&rest, LAYER_BLOCKS, cell, 0);
  return pb_grid_count (&rest, LAYER_BLOCKS, NULL);
}

static gboolean
is_acceptable (const Sketch *sketch, const PbGrid *drawn)
{
  PB_FOR_EACH_CELL (cell, sketch->stack)
    if (has_block (sketch->before, cell) != has_block (sketch->after, cell))
      {
        int n_blocks = count_in_row (sketch->after, cell.row);

        if (pb_grid_get (sketch->request->kept, 0, cell) != 0 || n_blocks == 0
            || n_blocks == TETRIS_COLS
            || ABS (n_blocks - count_in_row (drawn, cell.row)) > MAX_ROW_DRIFT)
          return FALSE;
      }
  return !pb_grid_equal (sketch->before, sketch->after)
         && count_floating (sketch->after) <= count_floating (sketch->before);
}

/* A new block is of the kind of the nearest in its row. */
static TetrisKind
find_kind (const TetrisBoard *board, PbCell cell)
{
  for (int distance = 0; distance < TETRIS_COLS; distance++)
    for (int side = -1; side <= 1; side += 2)
      {
        /* Towards the nearer wall first, so that twins get alike ones. */
        PbCell other = { cell.col + side * distance * (cell.col < TETRIS_COLS / 2 ? 1 : -1),
                         cell.row };

        if (pb_area_contains (TETRIS_VISIBLE, other)
            && tetris_board_get (board, other) != TETRIS_NONE)
          return tetris_board_get (board, other);
      }
  return TETRIS_RUBBLE;
}

/* Allows the solver @n_nodes for each piece, and adds what it takes of them to @n_spent. */
static gboolean
is_solved (const TetrisLevel *level, int n_nodes, int *n_spent)
{
  guint64 n_pieces = level->max_pieces > 0 ? (guint) level->max_pieces : level->sequence->len;
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (PbInput));
  g_autoptr (JsonNode) details = pb_json_object ();
  PbSolution solution = { .inputs = inputs, .details = details };

  tetris_solve (level,
                &(PbSearch){ .seed = 1, .budget = MIN (n_nodes * n_pieces, PB_QUICK_BUDGET) },
                &solution);
  g_free (solution.why);
  *n_spent += (int) (json_node_get_int (pb_json_get (details, "nodes")) / n_pieces);
  return solution.verdict == PB_VERDICT_SOLVED;
}

/* For a dig-out's try number @index. The stack may have no place for the first strokes. */
static Stroke
pick_stroke (int index, const PbChangeRequest *request)
{
  gboolean changes_width = pb_rng_below (request->rng, 4) == 0;

  if (index >= N_TRIES / 2)
    return move_hole;
  if (request->is_harder)
    return changes_width ? widen_hole : break_shaft;
  return changes_width ? narrow_hole : join_shafts;
}

gboolean
tetris_change (gpointer body, const PbChangeRequest *request)
{
  TetrisLevel *level = body;
  const TetrisBoard board = level->board;
  g_auto (PbGrid) drawn = tetris_dup_layout (request->original);
  g_auto (PbGrid) before = tetris_dup_layout (level);
  int top = MAX (0, tetris_board_get_top (&board));
  gboolean is_puzzle = tetris_is_puzzle (level) && !tetris_level_is_endless (level);
  /* An easier puzzle should have a plain win, though the way there may lead over hidden ones. */
  int n_nodes = request->is_harder || pb_rng_below (request->rng, HIDDEN_ONE_IN) == 0 ? HIDDEN_NODES
                                                                                      : PLAIN_NODES;
  int n_spent = 0;
  Stroke stroke = reshape_puzzle;

  for (int i = 0; i < N_TRIES && n_spent < MAX_SPENT_NODES; i++)
    {
      g_auto (PbGrid) after = pb_grid_copy (&before);
      Sketch sketch = { &before, &after, { 0, top, TETRIS_COLS, TETRIS_ROWS - top }, request };

      if (!is_puzzle && i % TRIES_PER_STROKE == 0)
        stroke = pick_stroke (i, request);
      if (!stroke (&sketch) || !is_acceptable (&sketch, &drawn))
        continue;

      PB_FOR_EACH_CELL (cell, sketch.stack)
        tetris_board_set (&level->board, cell,
                          has_block (&after, cell) ? find_kind (&board, cell) : TETRIS_NONE);
      if (!is_puzzle || is_solved (level, n_nodes, &n_spent))
        return TRUE;
    }
  return FALSE;
}

void
tetris_restore (gpointer body, gconstpointer earlier, const GArray *cells)
{
  TetrisLevel *level = body;
  const TetrisLevel *other = earlier;

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);

      tetris_board_set (&level->board, cell, tetris_board_get (&other->board, cell));
    }
}

const char *
tetris_refuse_changes (gconstpointer body)
{
  const TetrisLevel *level = body;

  if (tetris_board_get_top (&level->board) == TETRIS_ROWS)
    return _ ("The well is empty, so there are no holes to move. Paint some rubble first.");
  return NULL;
}

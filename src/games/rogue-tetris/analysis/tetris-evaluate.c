#include "tetris-evaluate.h"

#define WALL ((1U << (TETRIS_HIDDEN_ROWS + TETRIS_ROWS)) - 1)
#define HOLE_WEIGHT 4

/* The compiler's own is a library call unless the build is for a newer processor. */
static inline int
count_bits (guint32 bits)
{
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  return (int) (((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

static inline int
get_height (guint32 column)
{
  return 31 - __builtin_clz (column << 1 | 1);
}

static inline int
sum_wells (guint32 left, guint32 column, guint32 right)
{
  int sum = 0;

  for (guint32 cells = left & ~column & right; cells != 0; cells &= cells >> 1)
    sum += count_bits (cells);
  return sum;
}

int
tetris_kind_count_outlines (TetrisKind kind)
{
  if (kind == TETRIS_O || kind == TETRIS_BOMB)
    return 1;
  return kind == TETRIS_I || kind == TETRIS_S || kind == TETRIS_Z ? 2 : TETRIS_N_TURNS;
}

static TetrisOutline
trace_outline (TetrisKind kind, int turns)
{
  TetrisOutline outline = { .kind = kind, .corner = { TETRIS_BOX, 0 } };
  PbCell cells[TETRIS_BOX];
  int n_cells = tetris_piece_get_cells ((TetrisPiece){ kind, turns, { 0, 0 } }, cells);

  for (int i = 0; i < n_cells; i++)
    outline.corner = (PbCell){ MIN (outline.corner.col, cells[i].col), cells[i].row };
  for (int i = 0; i < n_cells; i++)
    {
      int col = cells[i].col - outline.corner.col;
      int lift = outline.corner.row - cells[i].row;

      outline.columns[col] |= 1U << lift;
      outline.bottoms[col] = lift;
      outline.width = MAX (outline.width, col + 1);
      outline.height = MAX (outline.height, lift + 1);
    }
  /* No piece has a gap within a row or a column. */
  outline.perimeter = 2 * (outline.width + outline.height);
  return outline;
}

const TetrisOutline *
tetris_outline_get (TetrisKind kind, int turns)
{
  static TetrisOutline outlines[TETRIS_N_KINDS][TETRIS_N_TURNS];
  static gsize is_traced;

  if (g_once_init_enter (&is_traced))
    {
      for (TetrisKind each = 0; each < TETRIS_N_KINDS; each++)
        for (int i = 0; i < TETRIS_N_TURNS; i++)
          outlines[each][i] = trace_outline (each, i);
      g_once_init_leave (&is_traced, TRUE);
    }
  return &outlines[kind][turns];
}

int
tetris_features_get_value (TetrisFeatures features)
{
  return TETRIS_POINT
           * (features.eroded_cells - features.row_transitions - features.column_transitions
              - HOLE_WEIGHT * features.holes - features.wells)
         - features.landing_halves;
}

/* Works out the rest of @stack from its columns. */
static TetrisFeatures
survey (TetrisStack *stack)
{
  const guint32 *columns = stack->columns;
  TetrisFeatures features = { .row_transitions = count_bits (columns[TETRIS_COLS] ^ WALL) };

  stack->height = 0;
  for (int i = 1; i <= TETRIS_COLS; i++)
    {
      stack->heights[i] = get_height (columns[i]);
      stack->wells[i] = sum_wells (columns[i - 1], columns[i], columns[i + 1]);
      stack->height = MAX (stack->height, stack->heights[i]);
      features.row_transitions += count_bits (columns[i - 1] ^ columns[i]);
      features.column_transitions += count_bits (columns[i] ^ (columns[i] << 1 | 1));
      features.holes += stack->heights[i] - count_bits (columns[i]);
      features.wells += stack->wells[i];
    }

  stack->full_before[0] = stack->full_after[TETRIS_COLS + 1] = WALL;
  for (int i = 1; i <= TETRIS_COLS; i++)
    {
      int mirrored = TETRIS_COLS + 1 - i;

      stack->full_before[i] = stack->full_before[i - 1] & columns[i];
      stack->full_after[mirrored] = stack->full_after[mirrored + 1] & columns[mirrored];
    }
  stack->holes = features.holes;
  stack->value = tetris_features_get_value (features);
  return features;
}

void
tetris_stack_init (TetrisStack *stack, const TetrisBoard *board)
{
  *stack = (TetrisStack){ .columns = { [0] = WALL, [TETRIS_COLS + 1] = WALL } };
  for (int row = tetris_board_get_top (board); row < TETRIS_ROWS; row++)
    {
      guint32 bits = tetris_board_get_row (board, row) >> TETRIS_WALL;

      for (int col = 0; col < TETRIS_COLS; col++)
        stack->columns[col + 1] = stack->columns[col + 1] << 1 | (bits >> col & 1);
    }
  survey (stack);
}

static void
remove_rows (TetrisStack *stack, guint32 rows)
{
  while (rows != 0)
    {
      guint32 below = (1U << (get_height (rows) - 1)) - 1;

      for (int i = 1; i <= TETRIS_COLS; i++)
        stack->columns[i] = (stack->columns[i] & below) | (stack->columns[i] >> 1 & ~below);
      rows &= below;
    }
}

TetrisFeatures
tetris_stack_place (TetrisStack *stack, const TetrisOutline *outline, TetrisSpot spot)
{
  guint32 full = WALL;
  int own_cells = 0;
  TetrisFeatures features;

  if (outline->kind == TETRIS_BOMB)
    for (int col = MAX (spot.col - 1, 0); col <= MIN (spot.col + 1, TETRIS_COLS - 1); col++)
      stack->columns[col + 1] &= ~(7U << spot.lift >> 1);
  else
    for (int i = 0; i < outline->width; i++)
      stack->columns[spot.col + 1 + i] |= outline->columns[i] << spot.lift;

  for (int i = 1; i <= TETRIS_COLS; i++)
    full &= stack->columns[i];
  for (int i = 0; i < outline->width; i++)
    own_cells += count_bits (outline->columns[i] << spot.lift & full);
  remove_rows (stack, full);

  features = survey (stack);
  features.eroded_cells = count_bits (full) * own_cells;
  /* A bomb leaves nothing where it lands, and does most good high up. */
  features.landing_halves = outline->kind == TETRIS_BOMB ? 0 : 2 * spot.lift + outline->height;
  return features;
}

static int
evaluate_in_full (TetrisStack stack, const TetrisOutline *outline, TetrisSpot spot)
{
  return tetris_features_get_value (tetris_stack_place (&stack, outline, spot));
}

/* A piece that lies on top and clears nothing changes the features only around itself: each side of
 * it makes a transition where it touches nothing, and ends one where it touches a block. */
int
tetris_stack_evaluate (const TetrisStack *stack, const TetrisOutline *outline, TetrisSpot spot)
{
  static const guint8 n_bits[] = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };
  int first = spot.col + 1;
  int last = spot.col + outline->width;
  guint32 full = stack->full_before[first - 1] & stack->full_after[last + 1];
  guint32 columns[TETRIS_COLS + 2];
  gboolean is_tucked = FALSE;
  int cost = outline->perimeter;

  memcpy (columns, stack->columns, sizeof columns);
  for (int i = first; i <= last; i++)
    {
      guint32 cells = outline->columns[i - first];
      int gap = spot.lift + outline->bottoms[i - first] - stack->heights[i];
      int contacts = (gap == 0) + n_bits[stack->columns[i - 1] >> spot.lift & cells]
                     + n_bits[stack->columns[i + 1] >> spot.lift & cells];

      cost += HOLE_WEIGHT * gap - 2 * contacts;
      is_tucked |= gap < 0;
      columns[i] |= cells << spot.lift;
      full &= columns[i];
    }
  if (full != 0 || is_tucked || outline->kind == TETRIS_BOMB)
    return evaluate_in_full (*stack, outline, spot);

  for (int i = MAX (first - 1, 1); i <= MIN (last + 1, TETRIS_COLS); i++)
    cost += sum_wells (columns[i - 1], columns[i], columns[i + 1]) - stack->wells[i];
  return stack->value - TETRIS_POINT * cost - (2 * spot.lift + outline->height);
}

TetrisStack
tetris_stack_narrow (const TetrisStack *stack)
{
  TetrisStack narrowed = *stack;

  narrowed.columns[TETRIS_COLS] = WALL;
  survey (&narrowed);
  memset (narrowed.full_after, 0, sizeof narrowed.full_after);
  narrowed.value = stack->value;
  return narrowed;
}

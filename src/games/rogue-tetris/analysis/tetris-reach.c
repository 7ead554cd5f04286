#include "tetris-reach.h"

typedef struct
{
  guint16 cols[TETRIS_N_TURNS][TETRIS_HIDDEN_ROWS + TETRIS_ROWS + 1];
} Visited;

/* A moment on the way to a landing. */
typedef struct
{
  TetrisState state;
  guint parent;
  TetrisKey key;
} Waypoint;

/* Returns FALSE if @piece has been there before. */
static inline gboolean
visit (Visited *visited, TetrisPiece piece)
{
  guint16 *cols = &visited->cols[piece.turns][TETRIS_HIDDEN_ROWS + piece.at.row];
  guint bit = 1U << (TETRIS_WALL + piece.at.col);

  if (*cols & bit)
    return FALSE;

  *cols |= bit;
  return TRUE;
}

/* Equal for two pieces exactly when they cover the same cells. */
static guint32
get_footprint (TetrisPiece piece)
{
  PbCell cells[TETRIS_BOX];
  int n_cells = tetris_piece_get_cells (piece, cells);
  guint32 footprint = 0;

  for (int i = 0; i < n_cells; i++)
    footprint = footprint << 8 | ((TETRIS_HIDDEN_ROWS + cells[i].row) * TETRIS_COLS + cells[i].col);
  return footprint;
}

int
tetris_list_landings (const TetrisBoard *board,
                      TetrisPiece piece,
                      TetrisPiece landings[TETRIS_N_POSITIONS])
{
  TetrisPiece queue[TETRIS_N_POSITIONS];
  guint32 footprints[TETRIS_N_POSITIONS];
  Visited visited = { 0 };
  int n_queued = 0;
  int n_landings = 0;

  /* While its box is clear of the stack, one row is as good as another. */
  piece.at.row = MAX (piece.at.row, tetris_board_get_top (board) - TETRIS_BOX);
  visit (&visited, piece);
  queue[n_queued++] = piece;

  for (int next = 0; next < n_queued; next++)
    {
      TetrisPiece here = queue[next];
      TetrisPiece below = tetris_piece_shifted (here, 0, 1);
      TetrisPiece moved[] = {
        tetris_piece_shifted (here, -1, 0),
        tetris_piece_shifted (here, 1, 0),
        below,
      };
      TetrisPiece turned = here;

      for (guint i = 0; i < G_N_ELEMENTS (moved); i++)
        if (tetris_board_fits (board, moved[i]) && visit (&visited, moved[i]))
          queue[n_queued++] = moved[i];
      if (tetris_board_rotate (board, &turned) && visit (&visited, turned))
        queue[n_queued++] = turned;

      if (!tetris_board_fits (board, below))
        {
          int first = 0;

          footprints[n_landings] = get_footprint (here);
          while (footprints[first] != footprints[n_landings])
            first++;
          if (first == n_landings)
            landings[n_landings++] = here;
        }
    }
  return n_landings;
}

void
tetris_give (TetrisState *state, const TetrisLevel *level, PbInput input, GArray *inputs)
{
  gboolean is_due;

  if (inputs != NULL)
    g_array_append_val (inputs, input);

  tetris_input (&state->base, level, 0, input, NULL);
  if (state->base.status != PB_STATUS_PLAYING)
    return;

  is_due = tetris_next_step (&state->base, level) <= state->base.time_ms + TETRIS_TICK_MS;
  state->base.time_ms += TETRIS_TICK_MS;
  if (is_due)
    tetris_step (&state->base, level, NULL);
}

static void
append_keys (const GArray *waypoints, guint last, GArray *inputs)
{
  guint start = inputs->len;

  for (guint i = last; i > 0; i = g_array_index (waypoints, Waypoint, i).parent)
    {
      PbInput input = tetris_input_press (g_array_index (waypoints, Waypoint, i).key);

      g_array_insert_val (inputs, start, input);
    }
}

gboolean
tetris_steer_to (TetrisState *state,
                 const TetrisLevel *level,
                 TetrisPiece landing,
                 GArray *inputs,
                 guint64 *n_nodes)
{
  static const TetrisKey keys[] = {
    TETRIS_KEY_ROTATE,
    TETRIS_KEY_LEFT,
    TETRIS_KEY_RIGHT,
    TETRIS_KEY_SOFT_DROP,
  };
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (Waypoint));
  guint32 footprint = get_footprint (landing);
  Visited visited = { 0 };

  visit (&visited, state->piece);
  g_array_append_vals (waypoints, &(Waypoint){ .state = *state }, 1);

  for (guint next = 0; next < waypoints->len; next++)
    {
      TetrisState here = g_array_index (waypoints, Waypoint, next).state;

      ++*n_nodes;
      if (get_footprint (tetris_board_drop (&here.board, here.piece)) == footprint)
        {
          if (inputs != NULL)
            append_keys (waypoints, next, inputs);
          *state = here;
          tetris_give (state, level, tetris_input_press (TETRIS_KEY_HARD_DROP), inputs);
          return TRUE;
        }

      for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
        {
          Waypoint there = { here, next, keys[i] };

          tetris_give (&there.state, level, tetris_input_press (keys[i]), NULL);
          if (there.state.pieces == here.pieces && visit (&visited, there.state.piece))
            g_array_append_val (waypoints, there);
        }
    }
  return FALSE;
}

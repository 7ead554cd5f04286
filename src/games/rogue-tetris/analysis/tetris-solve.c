/* A beam search, piece by piece, that is run again with a wider beam until it wins. A pass that
 * never had to drop a position has seen them all, and so proves that there is no win.
 *
 * At first keys take no time, which is quick and allows all that any player can do. A win is then
 * played with real keys. Only if gravity spoils it is the search repeated with keys throughout.
 */

#include "tetris-analysis.h"

#include "tetris-bounds.h"
#include "tetris-reach.h"

#include <glib/gi18n-lib.h>

#define FIRST_WIDTH 8
#define WIDENING 8
#define MAX_WIDTH 131072
/* A beam is of no use unless the budget pays this many nodes for each of its positions. */
#define NODES_PER_POSITION 16
#define NO_MOVE (-1)

/* Either a card, or some presses of hold and a landing. */
typedef struct
{
  int before; /* its place in Search.moves, or NO_MOVE */
  int card;
  int holds;
  TetrisPiece landing; /* of kind TETRIS_NONE for a card */
} Move;

typedef struct
{
  TetrisState state;
  Move move; /* that led here; its place is not settled until the position is expanded */
  int cost;
} Position;

typedef struct
{
  const TetrisLevel *level;
  const PbSearch *limits;
  TetrisBounds bounds;
  TetrisState start;
  guint64 n_nodes;
  gboolean keys_take_time;

  /* Of one pass. */
  guint width;
  gboolean has_dropped;
  gboolean has_won;
  GArray *moves; /* Move; the first stands for the start, and after a win the last is that win's */

  /* Of the layer that is being filled. */
  GPtrArray *layer;  /* Position */
  GHashTable *known; /* the same, by their states: the transposition table */
  int cutoff;        /* no position of this cost can enter */
} Search;

static guint
hash_state (gconstpointer data)
{
  const TetrisState *state = data;
  PbRng mix = { (guint64) state->score * TETRIS_N_KINDS + state->held };

  for (int row = 0; row < TETRIS_ROWS; row++)
    mix.state = mix.state * 1000003 + tetris_board_get_row (&state->board, row);
  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    mix.state = mix.state * 101 + state->upgrades[upgrade];
  return (guint) pb_rng_next (&mix);
}

/* For states with as many pieces landed. The blocks' colours and the clock do not count. */
static gboolean
states_are_alike (gconstpointer first, gconstpointer second)
{
  const TetrisState *a = first;
  const TetrisState *b = second;

  return memcmp (a->board.bits, b->board.bits, sizeof a->board.bits) == 0
         && a->piece.kind == b->piece.kind && a->held == b->held && a->n_queued == b->n_queued
         && memcmp (a->queue, b->queue, a->n_queued) == 0 && a->n_scripted == b->n_scripted
         && a->since_bomb == b->since_bomb && a->lines == b->lines && a->combo == b->combo
         && a->rank == b->rank && a->score == b->score && a->exp == b->exp
         && memcmp (a->upgrades, b->upgrades, sizeof a->upgrades) == 0
         && a->stands_made == b->stands_made && a->offer.length == b->offer.length
         && memcmp (a->offer.items, b->offer.items, a->offer.length * sizeof *a->offer.items) == 0
         && a->piece_rng.state == b->piece_rng.state && a->offer_rng.state == b->offer_rng.state
         && a->luck_rng.state == b->luck_rng.state;
}

/* Lower is more promising: a tidy stack, and little left to do. It only orders the search. */
static int
estimate_cost (const TetrisState *state, const TetrisGoal *goal)
{
  guint above = TETRIS_EMPTY_ROW;
  guint covered = 0;
  int cost = 2 * tetris_board_count_missing (&state->board, MAX (goal->lines - state->lines, 0));

  for (int row = tetris_board_get_top (&state->board); row < TETRIS_ROWS; row++)
    {
      guint bits = tetris_board_get_row (&state->board, row);

      cost += __builtin_popcount (bits ^ bits >> 1) + __builtin_popcount (bits ^ above)
              + 4 * __builtin_popcount (covered & ~bits);
      covered |= bits;
      above = bits;
    }

  if (state->score < goal->score)
    cost += (int) (200 * (goal->score - state->score) / goal->score);
  return cost + 20 * MAX (goal->level - state->rank, 0);
}

static gboolean
is_spent (const Search *search)
{
  return search->n_nodes >= search->limits->budget;
}

static gboolean
must_stop (const Search *search)
{
  return search->has_won || is_spent (search)
         || g_cancellable_is_cancelled (search->limits->cancellable);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  return (*(Position *const *) a)->cost - (*(Position *const *) b)->cost;
}

/* The sort is stable, so the result is the same everywhere. */
static void
narrow_layer (Search *search)
{
  GPtrArray *layer = search->layer;

  g_ptr_array_sort (layer, compare_costs);
  if (layer->len <= search->width)
    return;

  search->has_dropped = TRUE;
  search->cutoff = ((Position *) layer->pdata[search->width])->cost;
  for (guint i = search->width; i < layer->len; i++)
    g_hash_table_remove (search->known, &((Position *) layer->pdata[i])->state);
  g_ptr_array_set_size (layer, (int) search->width);
}

/* Sets the cost of @position, and returns whether it wins or belongs in the layer. */
static gboolean
is_wanted (const Search *search, Position *position)
{
  const TetrisState *state = &position->state;

  if (state->base.status != PB_STATUS_PLAYING)
    return state->base.status == PB_STATUS_WON;
  if (!tetris_bounds_allow_win (&search->bounds, state))
    return FALSE;

  position->cost = estimate_cost (state, &search->level->goal);
  return position->cost < search->cutoff && !g_hash_table_contains (search->known, state);
}

static void
keep (Search *search, const Position *position)
{
  Position *copy;

  if (position->state.base.status == PB_STATUS_WON)
    {
      search->has_won = TRUE;
      g_array_append_val (search->moves, position->move);
      return;
    }

  copy = g_memdup2 (position, sizeof *position);
  g_ptr_array_add (search->layer, copy);
  g_hash_table_add (search->known, &copy->state);
  if (search->layer->len >= 2 * search->width)
    narrow_layer (search);
}

static void
give (Search *search, TetrisState *state, PbInput input)
{
  search->n_nodes++;
  if (search->keys_take_time)
    tetris_give (state, search->level, input, NULL);
  else
    tetris_input (&state->base, search->level, 0, input, NULL);
}

static PbInput
choose (TetrisUpgrade card)
{
  return (PbInput){ .command = TETRIS_COMMAND_CHOOSE, .a = (int) card };
}

static void
try_cards (Search *search, const TetrisState *state, int before)
{
  for (int i = 0; i < state->offer.length && !search->has_won; i++)
    {
      Position next = { *state, { .before = before, .card = (int) state->offer.items[i] } };

      give (search, &next.state, choose (next.move.card));
      if (is_wanted (search, &next))
        keep (search, &next);
    }
}

static void
try_landings (Search *search, const TetrisState *state, int before)
{
  TetrisPiece landings[TETRIS_N_POSITIONS];
  int n_landings = tetris_list_landings (&state->board, state->piece, landings);

  for (int i = 0; i < n_landings && !search->has_won; i++)
    {
      Position next = { *state,
                        { .before = before, .holds = state->holds, .landing = landings[i] } };

      next.state.piece = landings[i];
      give (search, &next.state, tetris_input_press (TETRIS_KEY_HARD_DROP));
      if (!is_wanted (search, &next))
        continue;

      if (search->keys_take_time)
        {
          next.state = *state;
          if (!tetris_steer_to (&next.state, search->level, landings[i], NULL, &search->n_nodes))
            continue;
        }
      keep (search, &next);
    }
}

static void
try_pieces (Search *search, TetrisState state, int before)
{
  try_landings (search, &state, before);

  while (tetris_can_hold (&state, search->level))
    {
      int holds = state.holds;
      int stands_made = state.stands_made;

      give (search, &state, tetris_input_press (TETRIS_KEY_HOLD));
      if (state.holds == holds || state.base.status != PB_STATUS_PLAYING)
        return;
      try_landings (search, &state, before);

      /* From here on the same two pieces would take turns over the same board. */
      if (state.holds >= 2 && state.stands_made == stands_made)
        return;
    }
}

static gboolean
has_choice (const GPtrArray *layer)
{
  for (guint i = 0; i < layer->len; i++)
    if (tetris_is_choosing (&((Position *) layer->pdata[i])->state))
      return TRUE;
  return FALSE;
}

/* While any position has a card to choose the others wait, so that a layer's positions have all
 * landed as many pieces. Returns FALSE if it had to stop. */
static gboolean
advance (Search *search)
{
  g_autoptr (GPtrArray) layer = search->layer;
  gboolean is_for_cards = has_choice (layer);

  search->layer = g_ptr_array_new_with_free_func (g_free);
  search->cutoff = G_MAXINT;
  g_hash_table_remove_all (search->known);

  for (guint i = 0; i < layer->len; i++)
    {
      Position *position = layer->pdata[i];
      int place = (int) search->moves->len;

      if (must_stop (search))
        return FALSE;

      if (is_for_cards && !tetris_is_choosing (&position->state))
        {
          if (is_wanted (search, position))
            keep (search, position);
          continue;
        }

      g_array_append_val (search->moves, position->move);
      if (is_for_cards)
        try_cards (search, &position->state, place);
      else
        try_pieces (search, position->state, place);
    }

  narrow_layer (search);
  return !search->has_won;
}

/* Returns whether it has seen every position, and none wins. */
static gboolean
run_pass (Search *search)
{
  Position start = { search->start, { .before = NO_MOVE } };

  search->has_dropped = FALSE;
  search->has_won = FALSE;
  search->cutoff = G_MAXINT;
  g_array_set_size (search->moves, 0);
  g_hash_table_remove_all (search->known);
  g_ptr_array_set_size (search->layer, 0);

  if (is_wanted (search, &start))
    keep (search, &start);
  while (search->layer->len > 0)
    if (!advance (search))
      return FALSE;
  return !search->has_dropped && !search->has_won;
}

/* Returns the same as its last pass. */
static gboolean
run_passes (Search *search)
{
  search->width = FIRST_WIDTH;
  while (!run_pass (search))
    {
      guint64 width = MIN ((guint64) search->width * WIDENING, MAX_WIDTH);

      if (must_stop (search))
        return FALSE;

      width = MIN (width, (search->limits->budget - search->n_nodes) / NODES_PER_POSITION);
      if (width <= search->width)
        return FALSE;
      search->width = (guint) width;
    }
  return TRUE;
}

/* Plays the win with real keys, and fills in @solution if it holds. */
static gboolean
play_win (Search *search, PbSolution *solution)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (Move));
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (PbInput));
  const Move *moves = (const Move *) search->moves->data;
  TetrisState state = search->start;

  for (int i = (int) search->moves->len - 1; i > 0; i = moves[i].before)
    g_array_append_vals (line, &moves[i], 1);

  for (guint i = line->len; i-- > 0;)
    {
      const Move *move = &g_array_index (line, Move, i);

      for (int hold = 0; hold < move->holds; hold++)
        tetris_give (&state, search->level, tetris_input_press (TETRIS_KEY_HOLD), inputs);

      if (move->landing.kind == TETRIS_NONE)
        tetris_give (&state, search->level, choose (move->card), inputs);
      else if (!tetris_steer_to (&state, search->level, move->landing, inputs, &search->n_nodes))
        return FALSE;
    }

  solution->verdict = PB_VERDICT_SOLVED;
  solution->why = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d piece meets the goal.",
                                                "%d pieces meet the goal.", state.pieces),
                                   state.pieces);
  g_array_append_vals (solution->inputs, inputs->data, inputs->len);
  pb_json_set (solution->details, "pieces", pb_json_int (state.pieces));
  return TRUE;
}

static void
reach_verdict (Search *search, PbSolution *solution)
{
  gboolean is_exhausted = run_passes (search);

  if (is_exhausted)
    {
      solution->verdict = PB_VERDICT_IMPOSSIBLE;
      solution->why = g_strdup (
        tetris_bounds_allow_win (&search->bounds, &search->start)
          ? _ ("No way of placing the pieces meets the goal.")
          : _ ("The pieces have too few cells to clear the lines that the goal needs."));
      return;
    }

  if (search->has_won)
    {
      if (play_win (search, solution))
        return;

      search->keys_take_time = TRUE;
      is_exhausted = run_passes (search);
      if (search->has_won && play_win (search, solution))
        return;
    }

  solution->spent_budget = !is_exhausted;
  solution->why = g_strdup (
    search->keys_take_time
      ? _ ("The pieces can meet the goal, but they fall too fast for every win that was found.")
      : _ ("The search has found no win, and has not been able to try every placement."));
}

/* NULL if the solver can take the level on. */
static const char *
explain_refusal (const TetrisBounds *bounds)
{
  if (tetris_level_is_endless (bounds->level))
    return _ ("Play is endless. The solver needs a goal, scripted pieces and a piece limit.");
  if (bounds->level->sequence->len == 0)
    return _ ("The pieces are random. The solver needs scripted pieces and a piece limit.");
  if (bounds->max_pieces == 0)
    return _ ("The solver needs a piece limit.");
  return NULL;
}

void
tetris_solve (gconstpointer body, const PbSearch *limits, PbSolution *solution)
{
  Search search = { .level = body, .limits = limits };

  tetris_bounds_init (&search.bounds, body);
  solution->why = g_strdup (explain_refusal (&search.bounds));
  if (solution->why != NULL)
    return;

  tetris_start (&search.start.base, body, limits->seed);
  search.moves = g_array_new (FALSE, FALSE, sizeof (Move));
  search.layer = g_ptr_array_new_with_free_func (g_free);
  search.known = g_hash_table_new (hash_state, states_are_alike);

  reach_verdict (&search, solution);
  pb_json_set (solution->details, "nodes", pb_json_int ((gint64) search.n_nodes));

  g_hash_table_unref (search.known);
  g_ptr_array_unref (search.layer);
  g_array_unref (search.moves);
}

/* The life of a piece: it comes, is steered, falls and locks; then the game decides how to go on.
 */

#include "tetris-turn.h"

static gboolean
is_falling (const TetrisState *state)
{
  return state->base.status == PB_STATUS_PLAYING && !tetris_is_choosing (state);
}

static gboolean
rests (const TetrisState *state)
{
  return !tetris_board_fits (&state->board, tetris_piece_shifted (state->piece, 0, 1));
}

static void
restart_fall (TetrisState *state)
{
  state->fall_us = state->base.time_ms * 1000 + state->fall_period_us;
}

/* A new lowest row calls off the lock, and touching down starts its delay. Rising by a kick does
 * neither, so a piece cannot be kept up for ever. */
static void
watch_lock (TetrisState *state)
{
  if (state->piece.at.row > state->lowest_row)
    {
      state->lowest_row = state->piece.at.row;
      state->lock_ms = PB_NEVER;
    }
  if (state->lock_ms == PB_NEVER && rests (state))
    state->lock_ms = state->base.time_ms + TETRIS_LOCK_MS;
}

static void
top_out (TetrisState *state)
{
  pb_state_finish (&state->base, PB_STATUS_LOST, TETRIS_REASON_TOPPED_OUT);
}

/* It drops its first row at once, which brings it into sight. */
static void
spawn (const TetrisTurn *turn, TetrisKind kind)
{
  TetrisState *state = turn->state;
  TetrisPiece piece = tetris_piece_new (kind);

  while (!tetris_board_fits (&state->board, piece))
    if (!tetris_make_last_stand (turn))
      {
        state->piece.kind = TETRIS_NONE;
        top_out (state);
        return;
      }

  state->piece = piece;
  state->piece.at.row += !rests (state);
  state->lowest_row = state->piece.at.row;
  state->lock_ms = PB_NEVER;
  state->resets = 0;
  restart_fall (state);
  watch_lock (state);
}

static gboolean
goal_is_met (const TetrisState *state, const TetrisLevel *level)
{
  return !tetris_level_is_endless (level) && state->lines >= level->goal.lines
         && state->score >= level->goal.score && state->rank >= level->goal.level;
}

static gboolean
is_out_of_pieces (const TetrisState *state, const TetrisLevel *level)
{
  if (level->max_pieces > 0 && state->pieces >= level->max_pieces)
    return TRUE;
  return state->n_queued == 0 && state->held == TETRIS_NONE && state->piece.kind == TETRIS_NONE;
}

/* With the supply used up, the piece in the hold is the last. */
static TetrisKind
take_next (const TetrisTurn *turn)
{
  TetrisKind kind = tetris_deal (turn);

  if (kind == TETRIS_NONE)
    {
      kind = turn->state->held;
      turn->state->held = TETRIS_NONE;
    }
  return kind;
}

/* Between two pieces: level-ups, the result, and the next piece. A game that is about to end offers
 * no cards. */
static void
go_on (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;

  while (tetris_level_up (turn))
    if (!goal_is_met (state, turn->level) && !is_out_of_pieces (state, turn->level))
      {
        tetris_make_offer (turn);
        if (tetris_is_choosing (state))
          return;
        tetris_decompress (turn);
      }

  if (goal_is_met (state, turn->level))
    pb_state_finish (&state->base, PB_STATUS_WON, TETRIS_REASON_GOAL_MET);
  else if (is_out_of_pieces (state, turn->level))
    pb_state_finish (&state->base, PB_STATUS_LOST, TETRIS_REASON_OUT_OF_PIECES);
  else
    spawn (turn, state->piece.kind != TETRIS_NONE ? state->piece.kind : take_next (turn));
}

static void
lock (const TetrisTurn *turn)
{
  if (tetris_land (turn) || tetris_make_last_stand (turn))
    go_on (turn);
  else
    top_out (turn->state);
}

static void
steer (TetrisState *state, TetrisPiece piece)
{
  state->piece = piece;
  if (state->lock_ms != PB_NEVER && state->resets < TETRIS_MAX_RESETS)
    {
      state->resets++;
      state->lock_ms = PB_NEVER;
    }
  watch_lock (state);
}

static void
hold (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;
  TetrisKind kind;

  if (!tetris_can_hold (state, turn->level))
    return;

  kind = state->held != TETRIS_NONE ? state->held : tetris_deal (turn);
  if (kind == TETRIS_NONE)
    return;

  state->held = state->piece.kind;
  state->holds++;
  tetris_emit (turn, TETRIS_EVENT_HELD, state->piece.at, state->held);
  spawn (turn, kind);
}

static void
press (const TetrisTurn *turn, TetrisKey key)
{
  TetrisState *state = turn->state;
  TetrisPiece piece = state->piece;

  if (!is_falling (state))
    return;

  switch (key)
    {
    case TETRIS_KEY_LEFT:
    case TETRIS_KEY_RIGHT:
      piece.at.col += key == TETRIS_KEY_LEFT ? -1 : 1;
      if (tetris_board_fits (&state->board, piece))
        steer (state, piece);
      break;
    case TETRIS_KEY_ROTATE:
      if (tetris_board_rotate (&state->board, &piece))
        {
          steer (state, piece);
          tetris_emit (turn, TETRIS_EVENT_ROTATED, piece.at, 0);
        }
      break;
    case TETRIS_KEY_SOFT_DROP:
      if (!rests (state))
        {
          state->piece.at.row++;
          restart_fall (state);
          watch_lock (state);
        }
      break;
    case TETRIS_KEY_HARD_DROP:
      state->piece = tetris_board_drop (&state->board, piece);
      tetris_emit (turn, TETRIS_EVENT_HARD_DROP, state->piece.at,
                   state->piece.at.row - piece.at.row);
      lock (turn);
      break;
    case TETRIS_KEY_HOLD:
      hold (turn);
      break;
    default:
      break;
    }
}

/* Of left and right, the one pressed last repeats; the other starts again when that is let go. */
static void
set_keys (const TetrisTurn *turn, guint keys)
{
  TetrisState *state = turn->state;
  gint64 first_repeat_ms = state->base.time_ms + TETRIS_REPEAT_DELAY_MS;

  for (TetrisKey key = 0; key < TETRIS_N_HELD_KEYS; key++)
    {
      TetrisKey opposite = key == TETRIS_KEY_LEFT ? TETRIS_KEY_RIGHT : TETRIS_KEY_LEFT;
      gboolean is_down = (keys & (1U << key)) != 0;

      if (is_down == ((state->keys & (1U << key)) != 0))
        continue;

      state->keys ^= 1U << key;
      if (key != TETRIS_KEY_SOFT_DROP && (state->keys >> opposite) & 1)
        state->repeat_ms[opposite] = is_down ? PB_NEVER
                                             : MIN (state->repeat_ms[opposite], first_repeat_ms);
      state->repeat_ms[key] = is_down ? first_repeat_ms : PB_NEVER;
      if (is_down)
        press (turn, key);
    }
}

static void
choose (const TetrisTurn *turn, PbInput input)
{
  const TetrisOffer *offer = &turn->state->offer;

  for (int i = 0; i < offer->length; i++)
    if (input.a == (input.command == TETRIS_COMMAND_PICK ? i : (int) offer->items[i]))
      {
        tetris_take_card (turn, offer->items[i]);
        tetris_decompress (turn);
        go_on (turn);
        return;
      }
}

void
tetris_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events)
{
  TetrisTurn turn = { (TetrisState *) base, body, events };
  TetrisState *state = turn.state;

  switch (input.command)
    {
    case TETRIS_COMMAND_NONE:
      set_keys (&turn, input.held);
      break;
    case TETRIS_COMMAND_PRESS:
      press (&turn, input.a);
      break;
    case TETRIS_COMMAND_CHOOSE:
    case TETRIS_COMMAND_PICK:
      choose (&turn, input);
      break;
    case TETRIS_SETUP_GRANT:
      if (input.a >= 0 && input.a < TETRIS_N_UPGRADES)
        tetris_grant (&turn, input.a);
      break;
    case TETRIS_SETUP_LEVEL_UP:
      if (is_falling (state))
        {
          state->exp = MAX (state->exp, tetris_level_get_required_exp (turn.level, state->rank));
          go_on (&turn);
        }
      break;
    default:
      break;
    }
}

gint64
tetris_next_step (const PbState *base, gconstpointer body)
{
  const TetrisState *state = (const TetrisState *) base;
  gint64 due_ms;

  if (!is_falling (state))
    return PB_NEVER;

  due_ms = MIN (state->lock_ms, (state->fall_us + 999) / 1000);
  for (TetrisKey key = 0; key < TETRIS_N_HELD_KEYS; key++)
    due_ms = MIN (due_ms, state->repeat_ms[key]);
  return MAX ((due_ms + TETRIS_TICK_MS - 1) / TETRIS_TICK_MS, base->time_ms / TETRIS_TICK_MS + 1)
         * TETRIS_TICK_MS;
}

static void
repeat_keys (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;

  for (TetrisKey key = 0; key < TETRIS_N_HELD_KEYS; key++)
    if (state->repeat_ms[key] <= state->base.time_ms)
      {
        state->repeat_ms[key] = state->base.time_ms + TETRIS_REPEAT_MS;
        press (turn, key);
      }
}

static void
fall (TetrisState *state)
{
  while (state->fall_us <= state->base.time_ms * 1000)
    if (rests (state))
      restart_fall (state);
    else
      {
        state->piece.at.row++;
        state->fall_us += state->fall_period_us;
        watch_lock (state);
      }
}

gboolean
tetris_step (PbState *base, gconstpointer body, PbEvents *events)
{
  TetrisTurn turn = { (TetrisState *) base, body, events };
  TetrisState *state = turn.state;

  if (!is_falling (state))
    return FALSE;

  repeat_keys (&turn);
  fall (state);
  if (base->time_ms < state->lock_ms || !rests (state))
    return FALSE;

  lock (&turn);
  return TRUE;
}

gsize
tetris_state_size (gconstpointer body)
{
  return sizeof (TetrisState);
}

void
tetris_start (PbState *base, gconstpointer body, guint64 seed)
{
  TetrisTurn turn = { (TetrisState *) base, body, NULL };
  TetrisState *state = turn.state;

  state->piece_rng.state = pb_seed_derive (seed, 0);
  state->offer_rng.state = pb_seed_derive (seed, 1);
  state->luck_rng.state = pb_seed_derive (seed, 2);
  state->board = turn.level->board;
  state->fall_period_us = (gint64) turn.level->fall_ms * 1000;
  state->rank = 1;
  for (TetrisKey key = 0; key < TETRIS_N_HELD_KEYS; key++)
    state->repeat_ms[key] = PB_NEVER;

  for (guint i = 0; i < turn.level->start_upgrades->len; i++)
    tetris_grant (&turn, turn.level->start_upgrades->data[i]);
  tetris_fill_queue (&turn);
  go_on (&turn);
}

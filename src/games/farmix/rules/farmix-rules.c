/* The order of a Farmix tick, and the pauses that interrupt it. */

#include "farmix-turn.h"

#include <string.h>

static FarmixTurn
get_turn (PbState *base, const FarmixLevel *level, PbEvents *events)
{
  FarmixState *state = (FarmixState *) base;

  return (FarmixTurn){ state, farmix_edit_field (state), level, &level->config, events };
}

static gboolean
is_running (const FarmixState *state)
{
  return state->base.status == PB_STATUS_PLAYING && state->pause == FARMIX_PAUSE_NONE;
}

static gboolean
has_enough (const FarmixState *state, const FarmixLevel *level)
{
  return state->claimed_cells >= farmix_level_get_cells_to_win (level);
}

void
farmix_begin_pause (FarmixState *state, FarmixPause pause, int duration_ms)
{
  state->pause = pause;
  state->pause_began_ms = state->base.time_ms;
  state->pause_ends_us = (state->base.time_ms + duration_ms) * 1000;
}

static gboolean
begin_pesticide (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;

  for (int i = 0; i < state->n_locusts; i++)
    if (state->locusts[i].doomed)
      {
        farmix_begin_pause (state, FARMIX_PAUSE_PESTICIDE, FARMIX_PESTICIDE_MS);
        farmix_emit (turn, FARMIX_EVENT_LOCUST_KILLED, state->locusts[i].cell, 0);
      }
  return state->pause == FARMIX_PAUSE_PESTICIDE;
}

static void
begin_rescue (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;

  if (farmix_player_is_trapped (state) && !has_enough (state, turn->level))
    {
      farmix_begin_pause (state, FARMIX_PAUSE_BLINK, FARMIX_BLINK_MS);
      farmix_emit (turn, FARMIX_EVENT_RESCUE, state->player.cell, 0);
    }
}

/* Acts on the most urgent thing that has come about. The next has its turn after that pause. */
static void
settle (const FarmixTurn *turn)
{
  if (!is_running (turn->state))
    return;

  if (has_enough (turn->state, turn->level))
    pb_state_finish (&turn->state->base, PB_STATUS_WON, FARMIX_REASON_FIELD_CLAIMED);
  else if (!farmix_strike_player (turn) && !begin_pesticide (turn))
    begin_rescue (turn);
}

static void
go_on_pausing (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  FarmixPause pause = state->pause;

  if (state->base.time_ms * 1000 < state->pause_ends_us)
    return;

  if ((pause == FARMIX_PAUSE_BLINK || pause == FARMIX_PAUSE_RESCUE) && farmix_steer_rescue (turn))
    {
      state->pause = FARMIX_PAUSE_RESCUE;
      state->pause_ends_us += turn->config->player_period_us;
      return;
    }

  state->paused_ms += state->base.time_ms - state->pause_began_ms;
  state->pause = FARMIX_PAUSE_NONE;
  if (pause == FARMIX_PAUSE_DEATH)
    farmix_respawn_player (turn);
  else if (pause == FARMIX_PAUSE_CLEARING)
    farmix_finish_clearing (turn);
  else if (pause == FARMIX_PAUSE_PESTICIDE)
    farmix_drop_locusts (turn);
  settle (turn);
}

static void
time_out (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  gint64 period_us;

  state->timeouts++;
  state->timeout_ms = farmix_get_clock_ms (state) + turn->config->timer_ms;
  farmix_emit (turn, FARMIX_EVENT_TIMEOUT, state->player.cell, state->timeouts);

  /* A very slow bear does not sit out its old period. */
  period_us = turn->config->bear_periods_us[farmix_get_bear_gear (state)];
  for (FarmixUnit *bear = state->bears; bear < state->bears + state->n_bears; bear++)
    bear->due_us = MIN (bear->due_us, farmix_get_clock_ms (state) * 1000 + period_us);

  if (state->timeouts == 1)
    farmix_spawn_extra_bears (turn);
}

static void
run_down_timer (const FarmixTurn *turn)
{
  if (farmix_get_clock_ms (turn->state) >= turn->state->timeout_ms)
    time_out (turn);
}

gboolean
farmix_step (PbState *base, gconstpointer body, PbEvents *events)
{
  FarmixTurn turn = get_turn (base, body, events);
  int claimed_cells = turn.state->claimed_cells;
  int lives = turn.state->lives;

  if (!is_running (turn.state))
    go_on_pausing (&turn);
  else
    {
      /* Settled in between, so that the player and a bear cannot pass through each other. */
      farmix_move_player (&turn);
      settle (&turn);
      if (is_running (turn.state))
        {
          farmix_move_wolves (&turn);
          farmix_move_bears (&turn);
          farmix_move_locusts (&turn);
          farmix_try_locust (&turn);
          run_down_timer (&turn);
          settle (&turn);
        }
    }

  return turn.state->claimed_cells > claimed_cells || turn.state->lives < lives;
}

static gint64
get_first_due_us (const FarmixUnit *units, int n_units, gint64 period_us, gint64 due_us)
{
  for (int i = 0; i < n_units && period_us > 0; i++)
    due_us = MIN (due_us, units[i].due_us);
  return due_us;
}

/* On the field clock. */
static gint64
get_next_deadline_us (const FarmixState *state, const FarmixLevel *level)
{
  const FarmixConfig *config = &level->config;
  gint64 due_us = MIN (state->timeout_ms, state->locust_try_ms) * 1000;

  /* A level can start won, or with a bear on the player. */
  if (has_enough (state, level))
    return 0;
  if (farmix_is_safe (state))
    due_us = MIN (due_us, state->safe_until_ms * 1000);
  else if (farmix_units_hold (state->bears, state->n_bears, state->player.cell))
    return 0;
  if (state->held != 0)
    due_us = MIN (due_us, state->player.due_us);

  due_us = get_first_due_us (state->wolves, state->n_wolves, config->wolf_period_us, due_us);
  due_us = get_first_due_us (state->locusts, state->n_locusts, config->locust_period_us, due_us);
  return get_first_due_us (state->bears, state->n_bears,
                           config->bear_periods_us[farmix_get_bear_gear (state)], due_us);
}

gint64
farmix_next_step (const PbState *base, gconstpointer body)
{
  const FarmixState *state = (const FarmixState *) base;
  const gint64 tick_us = (gint64) FARMIX_TICK_MS * 1000;
  gint64 due_us = is_running (state) ? get_next_deadline_us (state, body) + state->paused_ms * 1000
                                     : state->pause_ends_us;

  return MAX ((due_us + tick_us - 1) / tick_us, base->time_ms / FARMIX_TICK_MS + 1)
         * FARMIX_TICK_MS;
}

static void
place_player (const FarmixTurn *turn, PbCell cell)
{
  if (!pb_area_contains (farmix_field_area (turn->field), cell)
      || farmix_field_get (turn->field, cell) != FARMIX_CLAIMED)
    return;

  farmix_wipe_trail (turn);
  farmix_unit_place (&turn->state->player, turn->state, cell, 0);
  settle (turn);
}

void
farmix_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events)
{
  FarmixTurn turn = get_turn (base, body, events);

  if (input.command == FARMIX_COMMAND_NONE)
    {
      turn.state->held = input.held;
      turn.state->is_barred = FALSE;
    }
  else if (input.command == FARMIX_COMMAND_CARRY && input.a > 0 && input.b >= 0)
    {
      turn.state->lives = input.a;
      turn.state->score = input.b;
    }
  else if (!is_running (turn.state))
    return;
  else if (input.command == FARMIX_SETUP_PLACE)
    place_player (&turn, (PbCell){ input.a, input.b });
  else if (input.command == FARMIX_SETUP_TIMEOUT)
    time_out (&turn);
  else if (input.command == FARMIX_SETUP_LOCUST)
    farmix_spawn_locust (&turn);
}

gboolean
farmix_takes_input (const PbState *base, gconstpointer body, int seat)
{
  return is_running ((const FarmixState *) base);
}

gsize
farmix_state_size (gconstpointer body)
{
  return sizeof (FarmixState) + farmix_field_size (((const FarmixLevel *) body)->field);
}

void
farmix_start (PbState *base, gconstpointer body, guint64 seed)
{
  FarmixTurn turn = get_turn (base, body, NULL);
  FarmixState *state = turn.state;

  memcpy (turn.field, turn.level->field, farmix_field_size (turn.level->field));
  state->rng = (PbRng){ seed };
  state->lives = turn.config->lives;
  state->claimed_cells = farmix_field_count (turn.field, FARMIX_CLAIMED);
  state->timeout_ms = turn.config->timer_ms;
  state->locust_try_ms = turn.config->locust_interval_ms;
  farmix_spawn_all (&turn, seed);
  begin_rescue (&turn);
}

FarmixState *
farmix_preview_new (const FarmixLevel *level)
{
  FarmixState *state = g_malloc0 (farmix_state_size (level));

  farmix_start (&state->base, level, level->preview_seed);
  return state;
}

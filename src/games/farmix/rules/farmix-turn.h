/* What the files of the rules share. */

#pragma once

#include "farmix-rules.h"

/* All that a stage of a step works on. */
typedef struct
{
  FarmixState *state;
  FarmixField *field;
  const FarmixLevel *level;
  const FarmixConfig *config;
  PbEvents *events;
} FarmixTurn;

static inline void
farmix_emit (const FarmixTurn *turn, FarmixEvent type, PbCell cell, int value)
{
  pb_events_emit (turn->events, &turn->state->base, type, cell, value);
}

/* farmix-unit.c */

/* One that stands at @cell and takes its first step a period from now. */
void farmix_unit_place (FarmixUnit *unit, const FarmixState *state, PbCell cell, gint64 period_us);
gboolean farmix_unit_is_due (const FarmixUnit *unit, const FarmixState *state, gint64 period_us);
/* Books the next step. What the tick has overshot is carried over, so that speeds are exact. */
void farmix_unit_book (FarmixUnit *unit, const FarmixState *state, gint64 period_us);
void farmix_unit_move (FarmixUnit *unit, const FarmixState *state, FarmixWay way);
gboolean farmix_units_hold (const FarmixUnit *units, int n_units, PbCell cell);
/* Returns how many are left. */
int farmix_units_drop_doomed (FarmixUnit *units, int n_units);
/* One of the ways in @mask, which is not 0. */
FarmixWay farmix_draw_way (PbRng *rng, guint mask);

/* farmix-spawn.c */

void farmix_spawn_all (const FarmixTurn *turn, guint64 seed);
void farmix_spawn_extra_bears (const FarmixTurn *turn);

/* farmix-player.c */

void farmix_move_player (const FarmixTurn *turn);
void farmix_lose_life (const FarmixTurn *turn, FarmixCause cause, PbCell cell);
void farmix_wipe_trail (const FarmixTurn *turn);
void farmix_respawn_player (const FarmixTurn *turn);
gboolean farmix_player_is_trapped (const FarmixState *state);
/* One step of the autopilot. Returns FALSE if there is none left to make. */
gboolean farmix_steer_rescue (const FarmixTurn *turn);

/* farmix-closure.c */

/* The player has come back to claimed ground. */
void farmix_close_trail (const FarmixTurn *turn);
/* The rest of that, after a pause in which separated wolves were cleared. */
void farmix_finish_clearing (const FarmixTurn *turn);

/* farmix-hunters.c */

void farmix_move_wolves (const FarmixTurn *turn);
void farmix_move_bears (const FarmixTurn *turn);
gboolean farmix_wolves_cover (const FarmixTurn *turn, PbCell cell);
/* Takes a life if a wolf touches the trail or a bear the player, and returns whether it has. */
gboolean farmix_strike_player (const FarmixTurn *turn);

/* farmix-locusts.c */

void farmix_spawn_locust (const FarmixTurn *turn);
void farmix_try_locust (const FarmixTurn *turn);
void farmix_move_locusts (const FarmixTurn *turn);
/* Removes the doomed ones, and starts the cooldown. */
void farmix_drop_locusts (const FarmixTurn *turn);

/* farmix-rules.c */

void farmix_begin_pause (FarmixState *state, FarmixPause pause, int duration_ms);

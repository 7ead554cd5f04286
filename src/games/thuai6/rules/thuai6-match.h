/* What the parts of the rules share. Nothing outside them includes this. */

#pragma once

#include "thuai6-rules.h"

/* Everything that a rule needs at hand. */
typedef struct
{
  Thuai6State *state;
  const Thuai6Level *level;
  const Thuai6Numbers *numbers;
  PbEvents *events;
} Thuai6Match;

static inline Thuai6Player *
thuai6_player (const Thuai6Match *match, int seat)
{
  return &match->state->players[seat];
}

static inline void
thuai6_report (const Thuai6Match *match, Thuai6EventType type, int seat)
{
  pb_events_emit (match->events, &match->state->base, type,
                  thuai6_cell_of (thuai6_player (match, seat)->position), seat);
}

/* thuai6-player.c: a player's state and health */

/* Ends what @seat was doing, with all that follows from that, and begins @activity. */
void thuai6_begin (const Thuai6Match *match,
                   int seat,
                   Thuai6Activity activity,
                   int target,
                   int duration_ms);
void thuai6_rest (const Thuai6Match *match, int seat);
void thuai6_grant (const Thuai6Match *match, int seat, Thuai6Buff buff, int duration_ms);
/* Ends a buff, and returns whether it was on. */
gboolean thuai6_spend (const Thuai6Match *match, int seat, Thuai6Buff buff);
/* Returns whether it took. It pays @by, unless that is THUAI6_NO_SEAT. */
gboolean thuai6_stun (const Thuai6Match *match, int seat, int duration_ms, int by);
void thuai6_hit_student (const Thuai6Match *match, int seat, int damage, gboolean has_spear);
void thuai6_addict (const Thuai6Match *match, int seat);
void thuai6_wake (const Thuai6Match *match, int seat, int by);
void thuai6_pay_healing (const Thuai6Match *match, int healer, int hp);
/* Addiction, meditation and pinning down, for one tick. */
void thuai6_step_student (const Thuai6Match *match, int seat);

/* thuai6-move.c */

void thuai6_steer (const Thuai6Match *match, int seat, Thuai6Vector direction);
void thuai6_walk (const Thuai6Match *match, int seat);
void thuai6_begin_climb (const Thuai6Match *match, int seat, int window);
void thuai6_step_climb (const Thuai6Match *match, int seat);
Thuai6Vector thuai6_get_landing (const Thuai6Match *match, int seat);

/* thuai6-work.c: generators, gates, doors, chests, healing and waking */

void thuai6_interact (const Thuai6Match *match, int seat, Thuai6Command command);
/* Whether anybody is at @activity on @target. */
gboolean thuai6_is_in_use (const Thuai6State *state, Thuai6Activity activity, int target);
void thuai6_step_work (const Thuai6Match *match, int seat);
void thuai6_study (const Thuai6Match *match, int seat, int generator, int points);
void thuai6_finish_generator (const Thuai6Match *match, int generator);

/* thuai6-attack.c */

void thuai6_attack (const Thuai6Match *match, Thuai6Vector direction);
void thuai6_step_bullets (const Thuai6Match *match);
void thuai6_end_wind_up (const Thuai6Match *match);
void thuai6_cancel_wind_up (const Thuai6Match *match);

/* thuai6-props.c */

void thuai6_fill_chests (const Thuai6Match *match);
void thuai6_lay_prop (const Thuai6Match *match, Thuai6Vector position, Thuai6Prop prop);
void thuai6_pick_up (const Thuai6Match *match, int seat, Thuai6Prop wanted);
void thuai6_drop (const Thuai6Match *match, int seat, Thuai6Prop wanted);
void thuai6_use (const Thuai6Match *match, int seat, Thuai6Prop wanted);

/* thuai6-skills.c */

void thuai6_cast (const Thuai6Match *match, int seat, int slot);

/* What the parts of the bots share. Nothing outside them includes this.
 *
 * A bot tries its behaviours in order of urgency. Each returns whether it has made the decision.
 */

#pragma once

#include "pb-analyzable.h"
#include "thuai6-route.h"
#include "thuai6-rules.h"

#define THUAI6_MAX_PATH 256
#define THUAI6_MAX_SHUNNED 8
#define THUAI6_N_BEARINGS 8

typedef struct
{
  int reaction_ms;   /* between two looks at the game */
  int lapse_percent; /* of missing a chance to use a skill or a prop */
  int whim_ms;       /* the most by which it misjudges what a job or a patrol is worth */

  int wary_range;      /* a student runs from a tricker this near */
  int listening_range; /* and from one that it only hears, this near */

  int aim_error;           /* the most by which the tricker misjudges where a student is */
  int lead_percent;        /* how much of a student's motion it allows for */
  int trail_ms;            /* how long it looks for one that it has lost */
  int guard_ms;            /* how long it stays by one that is addicted */
  int spoil_points;        /* the least progress for which it strikes a generator */
  gboolean spares_teacher; /* it knows that the Teacher takes twenty hits */
} Thuai6BotSkill;

/* A route that is being walked. */
typedef struct
{
  guint16 nodes[THUAI6_MAX_PATH];
  int length; /* 0 if there is none */
  int reached;
  int aimed; /* the index that @waypoint stands for */
  gboolean has_waypoint;
  Thuai6Vector waypoint;
  int goal;
  int reach;
  int planned_ms;
} Thuai6Path;

/* An opponent, as it was last noticed. */
typedef struct
{
  gboolean is_known;
  gboolean is_down;
  Thuai6Vector position;
  Thuai6Vector heading;
  int changed_ms; /* when the tricker last moved, or when a student went down */
} Thuai6Sighting;

typedef enum
{
  THUAI6_JOB_NONE,
  THUAI6_JOB_WORK,   /* to give a command beside an object or a teammate */
  THUAI6_JOB_FETCH,  /* a loose prop */
  THUAI6_JOB_ATTEND, /* to wait near a place */
} Thuai6JobKind;

typedef struct
{
  Thuai6JobKind kind;
  Thuai6Command command;
  int target; /* an object or a seat */
  int node;
} Thuai6Job;

/* All zero is a bot that has just sat down, at any moment of a match. */
typedef struct
{
  gboolean has_ground;
  guint64 temper; /* the seed of its lasting misjudgements */
  Thuai6Ground ground;
  Thuai6Routes routes;
  Thuai6Path path;

  int looked_ms;
  Thuai6Vector looked_from;
  int bumped_ms;
  int n_bumps; /* in close succession */
  int sidestep_ends_ms;
  int pause_ends_ms;
  struct
  {
    int node;
    int until_ms;
  } shunned[THUAI6_MAX_SHUNNED];

  Thuai6Sighting sightings[THUAI6_N_SEATS];
  int heard_distance; /* of the nearest opponent; 0 in silence */
  Thuai6Vector heard_from;

  /* A student's */
  Thuai6Job job;
  int rethink_ms;
  int calm_ms;  /* it flees or hides until then */
  int n_scares; /* in close succession */
  int reflee_ms;
  int hps[THUAI6_N_STUDENTS];
  Thuai6Routes tricker_routes;

  /* The tricker's */
  int prey;
  int prey_seen_ms;
  gboolean has_met[THUAI6_N_STUDENTS];
  int studied; /* the node of a generator that it has heard */
  int suspect; /* the node that a sound seems to come from */
  int listened_ms;
  int search_ends_ms;
  Thuai6Vector haunt; /* where it has been walking about since @haunted_ms */
  int haunted_ms;
  int detour_ends_ms;
  int last_distance; /* that it heard at its last look */
  int spoilt_points; /* the progress of the generator that it last struck at */
  int station;       /* the node that it patrols to */
  int visited_ms[THUAI6_N_NODES];
} Thuai6Memory;

/* One look at the game. */
typedef struct
{
  const Thuai6State *state;
  const Thuai6Level *level;
  const Thuai6BotSkill *skill;
  Thuai6Memory *memory;
  PbRng *rng;
  int seat;
  const Thuai6Player *me;
  int now_ms;
  PbDecision decision;
} Thuai6Bot;

static inline gboolean
thuai6_bot_sees (const Thuai6Bot *bot, int seat)
{
  return !(bot->state->unseen_seats & 1U << seat) && !thuai6_is_gone (&bot->state->players[seat]);
}

static inline gboolean
thuai6_is_walking (const Thuai6Player *player)
{
  return (player->heading.x != 0 || player->heading.y != 0) && thuai6_can_act (player);
}

/* A Teacher, for as long as it can afford to be hit. */
static inline gboolean
thuai6_is_sturdy (const Thuai6Player *player)
{
  return player->hp > 2 * thuai6_traits[THUAI6_STRAIGHT_A].max_hp;
}

static inline gboolean
thuai6_is_within (Thuai6Vector a, Thuai6Vector b, int distance)
{
  return thuai6_distance_squared (a, b) <= thuai6_square (distance);
}

/* thuai6-bot.c: single acts */

gboolean thuai6_bot_give (Thuai6Bot *bot, Thuai6Command command, int a, int b);
/* Carries on with what it is doing. */
gboolean thuai6_bot_pass (Thuai6Bot *bot);
/* Whether, by chance, it overlooks an opening. */
gboolean thuai6_bot_has_lapse (Thuai6Bot *bot);
gboolean thuai6_bot_has_skill (const Thuai6Bot *bot, Thuai6Skill skill);
/* These two do nothing if it lacks the means, or has a lapse. */
gboolean thuai6_bot_cast (Thuai6Bot *bot, Thuai6Skill skill);
gboolean thuai6_bot_use (Thuai6Bot *bot, Thuai6Prop prop);
gboolean thuai6_bot_wants (const Thuai6Bot *bot, Thuai6Prop prop);
/* How far off the opponent is that @signal speaks of; 0 if that cannot be told. */
int thuai6_bot_hear_distance (const Thuai6Bot *bot, Thuai6Bgm signal);
/* Roughly, without finding a route. */
int thuai6_bot_travel_ms (const Thuai6Bot *bot, int seat, Thuai6Vector to);

/* thuai6-bot-walk.c */

extern const Thuai6Vector thuai6_bearings[THUAI6_N_BEARINGS];

gboolean thuai6_bot_stand (Thuai6Bot *bot);
gboolean thuai6_bot_head_for (Thuai6Bot *bot, Thuai6Vector point, int tolerance);
/* Leaves its path for a short step, if the way is clear. */
gboolean thuai6_bot_step_aside (Thuai6Bot *bot, Thuai6Vector direction, int length);
/* Steps aside if it has run into something. */
gboolean thuai6_bot_get_unstuck (Thuai6Bot *bot);
/* Brings the memory's ground up to date, with those in the way who are not at @goal. */
void thuai6_bot_survey (Thuai6Bot *bot, int goal);
/* Takes the route to @end out of the memory's routes. */
void thuai6_bot_set_path (Thuai6Bot *bot, int end);
/* FALSE at the path's end. */
gboolean thuai6_bot_follow_path (Thuai6Bot *bot);
/* FALSE once it is there, or if there is no way: it then shuns @goal for a while. */
gboolean thuai6_bot_go (Thuai6Bot *bot, int goal, int reach, int danger);
void thuai6_bot_shun (Thuai6Bot *bot, int node);
gboolean thuai6_bot_shuns (const Thuai6Bot *bot, int node);

/* thuai6-bot-student.c, thuai6-bot-escape-route.c and thuai6-bot-jobs.c */

void thuai6_bot_play_student (Thuai6Bot *bot);
gboolean thuai6_bot_flee (Thuai6Bot *bot);
/* Where the tricker was a moment ago, or THUAI6_NO_NODE. */
int thuai6_bot_get_danger (const Thuai6Bot *bot);
/* Thinks over the memory's job, unless it has just done so. */
void thuai6_bot_choose_job (Thuai6Bot *bot);
gboolean thuai6_bot_work (Thuai6Bot *bot);

/* thuai6-bot-tricker.c, thuai6-bot-aim.c and thuai6-bot-search.c */

void thuai6_bot_play_tricker (Thuai6Bot *bot);
/* Where it expects @seat to be in @ms. */
Thuai6Vector thuai6_bot_predict (const Thuai6Bot *bot, int seat, int ms);
gboolean thuai6_bot_strike (Thuai6Bot *bot, int seat);
gboolean thuai6_bot_spoil_generator (Thuai6Bot *bot);
gboolean thuai6_bot_follow_studying (Thuai6Bot *bot);
gboolean thuai6_bot_follow_footsteps (Thuai6Bot *bot);
gboolean thuai6_bot_search_nearby (Thuai6Bot *bot);
gboolean thuai6_bot_strike_blindly (Thuai6Bot *bot);
gboolean thuai6_bot_patrol (Thuai6Bot *bot);

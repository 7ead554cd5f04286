/* A moment of a THUAI6 match, and the input that changes it.
 *
 * Positions are in the game's own terms: a cell is 1000 units, x runs down and y to the right.
 */

#pragma once

#include "thuai6-level.h"

#define THUAI6_TICK_MS 10
#define THUAI6_CELL 1000
#define THUAI6_RADIUS 400
#define THUAI6_BULLET_RADIUS 200
/* The length of a direction. */
#define THUAI6_UNIT 10000

#define THUAI6_N_SLOTS 3
#define THUAI6_MAX_BULLETS 16
#define THUAI6_MAX_LOOSE_PROPS 64
#define THUAI6_NO_SEAT (-1)

typedef struct
{
  int x;
  int y;
} Thuai6Vector;

/* The 17 states of a player. From THUAI6_BEING_RESCUED on, it cannot act. */
typedef enum
{
  THUAI6_IDLE,
  THUAI6_STUDYING,
  THUAI6_BEING_HEALED,
  THUAI6_HEALING,
  THUAI6_USING_DOOR,
  THUAI6_OPENING_CHEST,
  THUAI6_USING_SKILL,
  THUAI6_OPENING_GATE,
  THUAI6_RESCUING,
  THUAI6_BEING_RESCUED,
  THUAI6_ADDICTED,
  THUAI6_OUT,
  THUAI6_ESCAPED,
  THUAI6_STUNNED,
  THUAI6_WIND_UP,
  THUAI6_BACKSWING,
  THUAI6_CLIMBING,
} Thuai6Activity;

typedef enum
{
  THUAI6_BUFF_SPEED,
  THUAI6_BUFF_INSPIRED,
  THUAI6_BUFF_CHARGE,
  THUAI6_BUFF_SHIELD, /* the tricker's is a spear */
  THUAI6_BUFF_LIFE,   /* the tricker's is extra damage */
  THUAI6_BUFF_DAMAGE,
  THUAI6_BUFF_CLAIRAUDIENCE,
  THUAI6_BUFF_INVISIBLE,
  THUAI6_BUFF_KNIFE,
  THUAI6_BUFF_BOMB,
  THUAI6_N_BUFFS,
} Thuai6Buff;

typedef enum
{
  THUAI6_MELEE,
  THUAI6_KNIFE,
  THUAI6_BOMB,
  THUAI6_BOMBLET,
} Thuai6Weapon;

typedef enum
{
  THUAI6_BGM_TRICKER_NEAR, /* heard by students */
  THUAI6_BGM_STUDENT_NEAR, /* these two by the tricker */
  THUAI6_BGM_STUDYING,
  THUAI6_N_BGM,
} Thuai6Bgm;

/* Times are the match's, in ms. */
typedef struct
{
  Thuai6Vector position;
  Thuai6Vector facing;
  Thuai6Vector heading; /* where it wants to walk; zero to stand */
  Thuai6Vector carry;   /* the fractions of a unit that it has walked */

  Thuai6Activity activity;
  int target;              /* of the activity: an object or a seat */
  int began_ms;            /* of the activity, or of a climb's second stage */
  int ends_ms;             /* if it ends by itself */
  Thuai6Vector climb_step; /* one cell, in the direction of the climb */
  gboolean on_sill;        /* in the second stage of a climb */

  int hp;
  int addiction;
  int heal_progress;
  int meditation;
  int pinned_ms; /* of this unbroken spell near the tricker */
  gint64 studied;
  gint64 healed;
  int score;

  guint8 props[THUAI6_N_SLOTS]; /* Thuai6Prop */
  int buff_ends_ms[THUAI6_N_BUFFS];
  int skill_ready_ms[THUAI6_MAX_SKILLS];
  int attack_ready_ms;
} Thuai6Player;

typedef enum
{
  THUAI6_FLYING,
  THUAI6_STRUCK, /* it has met something, and waits for the wind-up to end */
  THUAI6_SPENT,  /* it has flown its range; a bomblet then lies in wait */
} Thuai6Flight;

typedef struct
{
  Thuai6Weapon weapon;
  Thuai6Flight flight;
  Thuai6Vector origin;
  Thuai6Vector direction;
  Thuai6Vector position;
  int fired_ms;
  int damage;
  gboolean has_spear;
  gboolean winding_up; /* it belongs to the tricker's wind-up, and goes if that is interrupted */
  int struck_seat;
  int struck_object;
} Thuai6Bullet;

typedef struct
{
  int progress;        /* a generator's points, or a gate's milliseconds */
  guint8 done;         /* a generator is finished, a gate or chest open, a door locked */
  guint8 scored_seats; /* a bit for each seat that a door has paid */
  guint8 props[2];     /* in a shut chest */
} Thuai6Object;

typedef struct
{
  Thuai6Vector position;
  Thuai6Prop prop;
} Thuai6LooseProp;

typedef struct
{
  PbState base;
  PbRng rng;
  Thuai6Player players[THUAI6_N_SEATS];
  int generators_done;
  int hidden_exit; /* the object, once it is revealed */
  int n_bullets;
  Thuai6Bullet bullets[THUAI6_MAX_BULLETS];
  int n_loose_props;
  Thuai6LooseProp loose_props[THUAI6_MAX_LOOSE_PROPS];

  /* Only in a copy that was concealed for a bot: a bit for each seat that it cannot see, whose
   * player is then zeroed, and what it hears. */
  guint unseen_seats;
  int heard[THUAI6_N_BGM];

  Thuai6Object objects[];
} Thuai6State;

typedef enum
{
  THUAI6_COMMAND_MOVE, /* a, b: a direction as x and y, of any length; both 0 to stand */
  THUAI6_COMMAND_STUDY,
  THUAI6_COMMAND_HEAL,
  THUAI6_COMMAND_RESCUE,
  THUAI6_COMMAND_OPEN_GATE,
  THUAI6_COMMAND_ESCAPE,
  THUAI6_COMMAND_OPEN_DOOR,
  THUAI6_COMMAND_LOCK_DOOR,
  THUAI6_COMMAND_CLIMB,
  THUAI6_COMMAND_OPEN_CHEST,
  THUAI6_COMMAND_STOP,
  THUAI6_COMMAND_PICK_UP, /* these three: a is a Thuai6Prop, or none for a random one */
  THUAI6_COMMAND_DROP,
  THUAI6_COMMAND_USE,
  THUAI6_COMMAND_SKILL,  /* a: the slot */
  THUAI6_COMMAND_ATTACK, /* a, b: a direction; both 0 for the way it faces */

  /* A test's set-up. They are no part of the game, and no bot uses them. */
  THUAI6_SETUP_PLACE,      /* a, b: x and y */
  THUAI6_SETUP_GIVE,       /* a: a Thuai6Prop */
  THUAI6_SETUP_GENERATORS, /* a: how many are to be finished, in row order; see Thuai6Amount */
  THUAI6_SETUP_HP,         /* a: the student's health; likewise */
} Thuai6Command;

/* In a set-up's b: an amount that depends on the level, and takes the place of its a. */
typedef enum
{
  THUAI6_AMOUNT_GIVEN,
  THUAI6_AMOUNT_HALF_HEALTH,
  THUAI6_AMOUNT_FOR_EXIT,
  THUAI6_AMOUNT_FOR_GATES,
} Thuai6Amount;

typedef enum
{
  THUAI6_REASON_STUDENTS_AHEAD,
  THUAI6_REASON_TRICKER_AHEAD,
  THUAI6_REASON_DRAW,
} Thuai6Reason;

/* Unless noted, an event's value is the seat that it happens to, and its cell is that seat's. */
typedef enum
{
  THUAI6_EVENT_STUDENT_WALKS, /* on entering a cell */
  THUAI6_EVENT_TRICKER_WALKS,
  THUAI6_EVENT_ATTACK,
  THUAI6_EVENT_HIT,
  THUAI6_EVENT_SHIELDED,
  THUAI6_EVENT_BLAST, /* where a bomb or bomblet bursts */
  THUAI6_EVENT_STUNNED,
  THUAI6_EVENT_ADDICTED,
  THUAI6_EVENT_WOKEN,
  THUAI6_EVENT_HEALED,
  THUAI6_EVENT_OUT,
  THUAI6_EVENT_ESCAPED,
  THUAI6_EVENT_GENERATOR_DONE, /* at the generator; value: the how-manieth, from 1 */
  THUAI6_EVENT_GATE_OPEN,      /* at the gate */
  THUAI6_EVENT_EXIT_REVEALED,  /* at the exit */
  THUAI6_EVENT_SKILL,          /* value: the Thuai6Skill */
} Thuai6EventType;

static inline PbCell
thuai6_cell_of (Thuai6Vector position)
{
  return (PbCell){ position.y / THUAI6_CELL, position.x / THUAI6_CELL };
}

static inline Thuai6Vector
thuai6_centre_of (PbCell cell)
{
  return (Thuai6Vector){ cell.row * THUAI6_CELL + THUAI6_CELL / 2,
                         cell.col * THUAI6_CELL + THUAI6_CELL / 2 };
}

static inline Thuai6Vector
thuai6_way (Thuai6Vector from, Thuai6Vector to)
{
  return (Thuai6Vector){ to.x - from.x, to.y - from.y };
}

/* @direction is THUAI6_UNIT long. */
static inline Thuai6Vector
thuai6_point_along (Thuai6Vector from, Thuai6Vector direction, int distance)
{
  return (Thuai6Vector){ from.x + direction.x * distance / THUAI6_UNIT,
                         from.y + direction.y * distance / THUAI6_UNIT };
}

static inline gint64
thuai6_square (int length)
{
  return (gint64) length * length;
}

static inline gint64
thuai6_distance_squared (Thuai6Vector a, Thuai6Vector b)
{
  return thuai6_square (a.x - b.x) + thuai6_square (a.y - b.y);
}

static inline int
thuai6_now (const Thuai6State *state)
{
  return (int) state->base.time_ms;
}

static inline gboolean
thuai6_can_act (const Thuai6Player *player)
{
  return player->activity < THUAI6_BEING_RESCUED;
}

/* Addicted, whether or not someone is waking it. */
static inline gboolean
thuai6_is_down (const Thuai6Player *player)
{
  return player->activity == THUAI6_ADDICTED || player->activity == THUAI6_BEING_RESCUED;
}

static inline gboolean
thuai6_is_gone (const Thuai6Player *player)
{
  return player->activity == THUAI6_OUT || player->activity == THUAI6_ESCAPED;
}

static inline gboolean
thuai6_has_buff (const Thuai6State *state, int seat, Thuai6Buff buff)
{
  int ends_ms = state->players[seat].buff_ends_ms[buff];

  /* Up to its end, since the step at that time stands for the tick before it. */
  return ends_ms > 0 && thuai6_now (state) <= ends_ms;
}

/* The first slot that holds @prop, or -1. With THUAI6_PROP_NONE, the first free one. */
static inline int
thuai6_find_prop (const Thuai6Player *player, Thuai6Prop prop)
{
  for (int slot = 0; slot < THUAI6_N_SLOTS; slot++)
    if (player->props[slot] == prop)
      return slot;
  return -1;
}

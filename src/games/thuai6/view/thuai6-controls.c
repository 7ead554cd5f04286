#include "thuai6-controls.h"

#include "thuai6-reach.h"
#include "thuai6-rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* This far from a cell's centre line, a body still fits into a corridor. */
#define LEEWAY (THUAI6_CELL / 2 - THUAI6_RADIUS)
/* From this far off the centre of an obstacle, one is led round it. */
#define GLANCING 200
/* A detour ends only when the way is free for this long, or it would end and begin on every tick.
 */
#define CLEAR_WAY 150
/* Of the stick, in cells. */
#define DEAD_ZONE 0.75

const PbControl thuai6_controls[] = {
  { "w KP_8 KP_Up Up", N_ ("Walk up"), .held = THUAI6_HELD_UP },
  { "s KP_2 KP_Down Down", N_ ("Walk down"), .held = THUAI6_HELD_DOWN },
  { "a KP_4 KP_Left Left", N_ ("Walk left"), .held = THUAI6_HELD_LEFT },
  { "d KP_6 KP_Right Right", N_ ("Walk right"), .held = THUAI6_HELD_RIGHT },
  { "j", N_ ("Attack upwards"), .input = { .command = THUAI6_COMMAND_ATTACK, .a = -1 } },
  { "k", N_ ("Study"), .input = { .command = THUAI6_COMMAND_STUDY } },
  { "r", N_ ("Wake an addicted student"), .input = { .command = THUAI6_COMMAND_RESCUE } },
  { "t", N_ ("Heal a student"), .input = { .command = THUAI6_COMMAND_HEAL } },
  { "g", N_ ("Escape"), .input = { .command = THUAI6_COMMAND_ESCAPE } },
  { "h", N_ ("Open a gate"), .input = { .command = THUAI6_COMMAND_OPEN_GATE } },
  { "o", N_ ("Open a door"), .input = { .command = THUAI6_COMMAND_OPEN_DOOR } },
  { "p", N_ ("Lock a door"), .input = { .command = THUAI6_COMMAND_LOCK_DOOR } },
  { "u", N_ ("Climb through a window"), .input = { .command = THUAI6_COMMAND_CLIMB } },
  { "i", N_ ("Open a chest"), .input = { .command = THUAI6_COMMAND_OPEN_CHEST } },
  { "e", N_ ("Stop"), .input = { .command = THUAI6_COMMAND_STOP } },
  { "f", N_ ("Pick up a prop"), .input = { .command = THUAI6_COMMAND_PICK_UP } },
  { "c", N_ ("Drop a prop"), .input = { .command = THUAI6_COMMAND_DROP } },
  { "v", N_ ("Use a prop"), .input = { .command = THUAI6_COMMAND_USE } },
  { "b", N_ ("First skill"), .input = { .command = THUAI6_COMMAND_SKILL, .a = 0 } },
  { "n", N_ ("Second skill"), .input = { .command = THUAI6_COMMAND_SKILL, .a = 1 } },
  { "m", N_ ("Third skill"), .input = { .command = THUAI6_COMMAND_SKILL, .a = 2 } },
  { NULL },
};

const PbSetup thuai6_setups[] = {
  { N_ ("Give the Key to Building 3"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_KEY3 } },
  { N_ ("Give the Key to Building 5"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_KEY5 } },
  { N_ ("Give the Key to Building 6"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_KEY6 } },
  { N_ ("Give Speed"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_SPEED } },
  { N_ ("Give Extra Life or Damage"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_LIFE } },
  { N_ ("Give Health or Damage"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_HP } },
  { N_ ("Give a Shield or Spear"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_SHIELD } },
  { N_ ("Give Recovery from a Stun"), { .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_RECOVERY } },
  { N_ ("Reveal the Hidden Exit"),
    { .command = THUAI6_SETUP_GENERATORS, .b = THUAI6_AMOUNT_FOR_EXIT } },
  { N_ ("Power the Gates"), { .command = THUAI6_SETUP_GENERATORS, .b = THUAI6_AMOUNT_FOR_GATES } },
  { N_ ("Leave Half Health"), { .command = THUAI6_SETUP_HP, .b = THUAI6_AMOUNT_HALF_HEALTH } },
  { N_ ("Take All Health"), { .command = THUAI6_SETUP_HP, .a = 0 } },
  { NULL },
};

/* Steering. The rules stop whoever touches a wall, so the way round is found here. A *way* is one
 * of the eight steps to a neighbouring cell. */

typedef struct
{
  const Thuai6State *state;
  const Thuai6Level *level;
  const Thuai6Player *player;
  int stride; /* a little more than it walks in a tick */
} Walker;

static gboolean
is_open (const Walker *walker, PbCell way)
{
  return !thuai6_stops_players (walker->state, walker->level,
                                pb_cell_add (thuai6_cell_of (walker->player->position), way));
}

static Thuai6Vector
heading_of (PbCell way)
{
  return thuai6_direction ((Thuai6Vector){ way.row, way.col });
}

static gboolean
is_heading (const Walker *walker, PbCell way)
{
  Thuai6Vector heading = heading_of (way);

  return heading.x == walker->player->heading.x && heading.y == walker->player->heading.y;
}

static gboolean
fits (const Walker *walker, PbCell way, int distance)
{
  Thuai6Vector from = walker->player->position;
  Thuai6Vector heading = heading_of (way);
  Thuai6Vector to = { from.x + heading.x * distance / THUAI6_UNIT,
                      from.y + heading.y * distance / THUAI6_UNIT };

  for (int i = 0; i < 9; i++)
    {
      PbCell beside = { i % 3 - 1, i / 3 - 1 };
      PbCell cell = pb_cell_add (thuai6_cell_of (from), beside);

      if (!is_open (walker, beside) && thuai6_overlaps_cell (to, THUAI6_RADIUS, cell)
          && !thuai6_overlaps_cell (from, THUAI6_RADIUS, cell))
        return FALSE;
    }
  return TRUE;
}

static gboolean
can_walk (const Walker *walker, PbCell way)
{
  return fits (walker, way, walker->stride);
}

static gboolean
can_cut_across (const Walker *walker, PbCell way)
{
  return can_walk (walker, way) && (is_heading (walker, way) || fits (walker, way, CLEAR_WAY));
}

/* How far it stands from its cell's centre along @way, which is no diagonal. */
static int
get_offset (const Walker *walker, PbCell way)
{
  Thuai6Vector position = walker->player->position;
  Thuai6Vector offset = thuai6_way (thuai6_centre_of (thuai6_cell_of (position)), position);

  return offset.x * way.row + offset.y * way.col;
}

static PbCell
reverse (PbCell way)
{
  return (PbCell){ -way.col, -way.row };
}

/* A body that straddles two lanes, of which only one goes on, is led into that one. */
static PbCell
steer_straight (const Walker *walker, PbCell ahead)
{
  PbCell side = { ahead.row, ahead.col };
  gboolean own_is_open = is_open (walker, ahead);

  if (get_offset (walker, side) < 0)
    side = reverse (side);

  if (get_offset (walker, side) <= (own_is_open ? LEEWAY : GLANCING)
      || get_offset (walker, ahead) < -CLEAR_WAY
      || own_is_open == is_open (walker, pb_cell_add (ahead, side)))
    return ahead;

  if (own_is_open)
    side = reverse (side);
  return can_cut_across (walker, pb_cell_add (ahead, side)) ? pb_cell_add (ahead, side) : side;
}

/* Along a wall, the half of the diagonal that is free. Against a corner, round its nearer side. */
static PbCell
steer_diagonally (const Walker *walker, PbCell way)
{
  PbCell across = { way.col, 0 };
  PbCell down = { 0, way.row };
  gboolean across_is_open = is_open (walker, across);

  if (can_cut_across (walker, way))
    return way;
  if (across_is_open && is_open (walker, down))
    return steer_straight (walker,
                           get_offset (walker, across) > get_offset (walker, down) ? across : down);
  if (across_is_open || is_open (walker, down))
    return across_is_open ? across : down;
  if (can_walk (walker, across))
    return across;
  return can_walk (walker, down) ? down : way;
}

gboolean
thuai6_controls_steer (const PbState *base,
                       gconstpointer body,
                       int seat,
                       guint held,
                       gboolean changed,
                       PbInput *input)
{
  const Thuai6State *state = (const Thuai6State *) base;
  Walker walker = { state, body, &state->players[seat],
                    thuai6_get_speed (state, body, seat) * THUAI6_TICK_MS / 1000 + 3 };
  PbCell way = { !!(held & THUAI6_HELD_RIGHT) - !!(held & THUAI6_HELD_LEFT),
                 !!(held & THUAI6_HELD_DOWN) - !!(held & THUAI6_HELD_UP) };

  /* A command has ended the walk, and a key that is still down must not undo it. */
  if (thuai6_is_gone (walker.player) || (!changed && is_heading (&walker, (PbCell){ 0, 0 })))
    return FALSE;

  if (way.col != 0 && way.row != 0)
    way = steer_diagonally (&walker, way);
  else if (way.col != 0 || way.row != 0)
    way = steer_straight (&walker, way);

  if (is_heading (&walker, way))
    return FALSE;

  *input = (PbInput){ .command = THUAI6_COMMAND_MOVE, .a = way.row, .b = way.col };
  return TRUE;
}

/* The nearest of eight ways. */
guint
thuai6_controls_tilt (PbPoint drag)
{
  double reach = hypot (drag.x, drag.y);
  double least = reach * sin (G_PI / 8);

  if (reach < DEAD_ZONE)
    return 0;
  return (drag.x > least ? THUAI6_HELD_RIGHT : 0) | (drag.x < -least ? THUAI6_HELD_LEFT : 0)
         | (drag.y > least ? THUAI6_HELD_DOWN : 0) | (drag.y < -least ? THUAI6_HELD_UP : 0);
}

gboolean
thuai6_controls_aim (const PbState *base,
                     gconstpointer body,
                     int seat,
                     PbPoint point,
                     PbInput *input)
{
  Thuai6Vector target = { (int) lround (point.y * THUAI6_CELL),
                          (int) lround (point.x * THUAI6_CELL) };
  Thuai6Vector way = thuai6_way (((const Thuai6State *) base)->players[seat].position, target);

  if (seat != THUAI6_TRICKER)
    return FALSE;

  *input = (PbInput){ .command = THUAI6_COMMAND_ATTACK, .a = way.x, .b = way.y };
  return TRUE;
}

static void
add_hint (GString *hints, const char *hint)
{
  g_string_append_printf (hints, "%s%s", hints->len > 0 ? " · " : "", hint);
}

static gboolean
can_use_a_prop (const Thuai6Player *player)
{
  if (player->activity == THUAI6_STUNNED)
    return thuai6_find_prop (player, THUAI6_PROP_RECOVERY) >= 0;

  for (int slot = 0; slot < THUAI6_N_SLOTS; slot++)
    if (player->props[slot] > THUAI6_PROP_KEY6 && player->props[slot] != THUAI6_PROP_RECOVERY)
      return thuai6_can_act (player);
  return FALSE;
}

gboolean
thuai6_controls_offer (const Thuai6State *state,
                       const Thuai6Level *level,
                       int seat,
                       Thuai6Command command)
{
  const Thuai6Player *player = &state->players[seat];
  gboolean has_room = thuai6_find_prop (player, THUAI6_PROP_NONE) >= 0;

  switch (command)
    {
    case THUAI6_COMMAND_PICK_UP:
    case THUAI6_COMMAND_DROP:
      return thuai6_can_act (player) && thuai6_find_loose_prop (state, seat, THUAI6_PROP_NONE) >= 0
             && has_room == (command == THUAI6_COMMAND_PICK_UP);
    case THUAI6_COMMAND_USE:
      return can_use_a_prop (player);
    case THUAI6_COMMAND_ATTACK:
      return thuai6_can_act (player) && seat == THUAI6_TRICKER
             && thuai6_now (state) >= player->attack_ready_ms;
    case THUAI6_COMMAND_STOP:
      return thuai6_can_act (player) && player->activity != THUAI6_IDLE;
    default:
      return thuai6_find_target (state, level, seat, command) >= 0;
    }
}

char *
thuai6_controls_hint (const PbState *base, gconstpointer body, int seat)
{
  static const struct
  {
    Thuai6Command command;
    const char *text;
  } offers[] = {
    { THUAI6_COMMAND_STUDY, N_ ("K: study") },
    { THUAI6_COMMAND_HEAL, N_ ("T: heal") },
    { THUAI6_COMMAND_RESCUE, N_ ("R: wake") },
    { THUAI6_COMMAND_OPEN_GATE, N_ ("H: open the gate") },
    { THUAI6_COMMAND_ESCAPE, N_ ("G: escape") },
    { THUAI6_COMMAND_OPEN_DOOR, N_ ("O: open the door") },
    { THUAI6_COMMAND_LOCK_DOOR, N_ ("P: lock the door") },
    { THUAI6_COMMAND_CLIMB, N_ ("U: climb") },
    { THUAI6_COMMAND_OPEN_CHEST, N_ ("I: open the chest") },
    { THUAI6_COMMAND_PICK_UP, N_ ("F: pick up") },
    { THUAI6_COMMAND_DROP, N_ ("C: drop a prop") },
    { THUAI6_COMMAND_USE, N_ ("V: use a prop") },
    { THUAI6_COMMAND_ATTACK, N_ ("Double-click: attack") },
    { THUAI6_COMMAND_STOP, N_ ("E: stop") },
  };
  GString *hints = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (offers); i++)
    if (thuai6_controls_offer ((const Thuai6State *) base, body, seat, offers[i].command))
      add_hint (hints, _ (offers[i].text));
  return g_string_free (hints, FALSE);
}

gboolean
thuai6_controls_place (gconstpointer body, PbCell cell, PbInput *input)
{
  Thuai6Code code = thuai6_map_get (&((const Thuai6Level *) body)->map, cell);
  Thuai6Vector centre = thuai6_centre_of (cell);

  if (!thuai6_reach_is_floor (code))
    return FALSE;

  *input = (PbInput){ .command = THUAI6_SETUP_PLACE, .a = centre.x, .b = centre.y };
  return TRUE;
}

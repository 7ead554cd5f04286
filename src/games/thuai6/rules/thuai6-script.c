#include "thuai6-rules.h"

#include <math.h>

#define MAX_MOVE_MS 3600000
#define MAX_COMPONENT 1000000

/* From THUAI6_COMMAND_STUDY on. */
static const PbChoice commands[] = {
  { "study" },    { "heal" },  { "rescue" },    { "openGate" }, { "escape" }, { "openDoor" },
  { "lockDoor" }, { "climb" }, { "openChest" }, { "stop" },     { "pickUp" }, { "drop" },
  { "use" },      { "skill" }, { "attack" },    { NULL },
};

/* As on the screen, in the order of pb_directions. */
static const PbChoice directions[] = { { "right" }, { "down" }, { "left" }, { "up" }, { NULL } };

static gboolean
has_direction (const PbReader *reader)
{
  return pb_reader_has (reader, "dir") || pb_reader_has (reader, "angle")
         || pb_reader_has (reader, "dx") || pb_reader_has (reader, "dy");
}

/* An angle is measured from the x axis, which runs down, towards the y axis, which runs right. */
static void
read_direction (const PbReader *reader, PbInput *input)
{
  if (pb_reader_has (reader, "angle"))
    {
      input->a = (int) lround (MAX_COMPONENT * cos (pb_reader_number (reader, "angle")));
      input->b = (int) lround (MAX_COMPONENT * sin (pb_reader_number (reader, "angle")));
    }
  else if (pb_reader_has (reader, "dx") || pb_reader_has (reader, "dy"))
    {
      input->a = pb_reader_int (reader, "dx", -G_MAXINT, G_MAXINT);
      input->b = pb_reader_int (reader, "dy", -G_MAXINT, G_MAXINT);
    }
  else
    {
      PbCell step = pb_directions[pb_reader_choice (reader, "dir", directions)];

      input->a = step.row;
      input->b = step.col;
    }
}

static Thuai6Prop
read_prop (const PbReader *reader)
{
  return THUAI6_PROP_KEY3 + pb_reader_choice (reader, "prop", thuai6_prop_choices);
}

static gboolean
names_prop (Thuai6Command command)
{
  return command >= THUAI6_COMMAND_PICK_UP && command <= THUAI6_COMMAND_USE;
}

static void
read_command (const PbReader *reader, PbInput *input)
{
  input->command = THUAI6_COMMAND_STUDY + pb_reader_choice (reader, "command", commands);

  if (input->command == THUAI6_COMMAND_ATTACK && has_direction (reader))
    read_direction (reader, input);
  else if (input->command == THUAI6_COMMAND_SKILL && pb_reader_has (reader, "slot"))
    input->a = pb_reader_int (reader, "slot", 0, THUAI6_MAX_SKILLS - 1);
  else if (names_prop (input->command) && pb_reader_has (reader, "prop"))
    input->a = (int) read_prop (reader);
}

static void
read_setup (const PbReader *reader, PbInput *input)
{
  if (pb_reader_has (reader, "prop"))
    *input = (PbInput){ .command = THUAI6_SETUP_GIVE, .a = (int) read_prop (reader) };
  else if (pb_reader_has (reader, "generatorsDone"))
    *input =
      (PbInput){ .command = THUAI6_SETUP_GENERATORS,
                 .a = pb_reader_int (reader, "generatorsDone", 0, THUAI6_SIDE * THUAI6_SIDE) };
  else if (pb_reader_has (reader, "hp"))
    *input = (PbInput){ .command = THUAI6_SETUP_HP,
                        .a = pb_reader_int (reader, "hp", 0, G_MAXINT) };
  else
    {
      input->command = THUAI6_SETUP_PLACE;
      input->a = pb_reader_int (reader, "x", 0, THUAI6_SIDE * THUAI6_CELL);
      input->b = pb_reader_int (reader, "y", 0, THUAI6_SIDE * THUAI6_CELL);
    }
}

gboolean
thuai6_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  if (g_str_equal (type, "move"))
    {
      read_direction (reader, &action->input);
      action->extent = pb_reader_has (reader, "ms") ? pb_reader_int (reader, "ms", 1, MAX_MOVE_MS)
                                                    : 0;
    }
  else if (g_str_equal (type, "command"))
    read_command (reader, &action->input);
  else if (g_str_equal (type, "setup"))
    read_setup (reader, &action->input);
  else
    return FALSE;

  if (action->input.command != THUAI6_SETUP_GENERATORS || pb_reader_has (reader, "seat"))
    action->seat = pb_reader_int (reader, "seat", 0, THUAI6_TRICKER);
  return TRUE;
}

gboolean
thuai6_holds (const PbAction *action, const PbState *pressed, const PbState *state)
{
  return state->time_ms - pressed->time_ms < action->extent;
}

static JsonNode *
prop_to_json (int prop)
{
  return pb_json_string (thuai6_prop_choices[prop - THUAI6_PROP_KEY3].value);
}

static void
set_pair (JsonNode *json, const char *first, const char *second, int a, int b)
{
  pb_json_set (json, first, pb_json_int (a));
  pb_json_set (json, second, pb_json_int (b));
}

void
thuai6_write_action (const PbAction *action, gconstpointer body, JsonNode *json)
{
  PbInput input = action->input;
  const char *type = input.command >= THUAI6_SETUP_PLACE ? "setup" : "command";

  pb_json_set (json, "type", pb_json_string (input.command == THUAI6_COMMAND_MOVE ? "move" : type));
  pb_json_set (json, "seat", pb_json_int (action->seat));
  if (input.command >= THUAI6_COMMAND_STUDY && input.command <= THUAI6_COMMAND_ATTACK)
    pb_json_set (json, "command",
                 pb_json_string (commands[input.command - THUAI6_COMMAND_STUDY].value));

  if (input.command == THUAI6_COMMAND_MOVE || input.command == THUAI6_COMMAND_ATTACK)
    set_pair (json, "dx", "dy", input.a, input.b);
  else if (input.command == THUAI6_SETUP_PLACE)
    set_pair (json, "x", "y", input.a, input.b);
  else if (input.command == THUAI6_COMMAND_SKILL)
    pb_json_set (json, "slot", pb_json_int (input.a));
  else if (input.command == THUAI6_SETUP_GENERATORS || input.command == THUAI6_SETUP_HP)
    pb_json_set (json, input.command == THUAI6_SETUP_HP ? "hp" : "generatorsDone",
                 pb_json_int (thuai6_get_setup_amount (body, action->seat, input)));
  else if ((names_prop (input.command) || input.command == THUAI6_SETUP_GIVE)
           && input.a != THUAI6_PROP_NONE)
    pb_json_set (json, "prop", prop_to_json (input.a));

  if (action->extent > 0)
    pb_json_set (json, "ms", pb_json_int (action->extent));
}

static JsonNode *
player_to_json (const Thuai6State *state, const Thuai6Level *level, int seat)
{
  static const char *const signals[] = { "trickerNear", "studentNear", "studying" };
  const Thuai6Player *player = &state->players[seat];
  JsonNode *json = pb_json_object ();
  JsonNode *props;
  JsonNode *sees;
  JsonNode *bgm;

  set_pair (json, "x", "y", player->position.x, player->position.y);
  pb_json_set (json, "state", pb_json_string (thuai6_activities[player->activity].value));
  set_pair (json, "hp", "addiction", player->hp, player->addiction);
  pb_json_set (json, "score", pb_json_int (player->score));

  props = pb_json_set (json, "props", pb_json_array ());
  for (int slot = 0; slot < THUAI6_N_SLOTS; slot++)
    if (player->props[slot] != THUAI6_PROP_NONE)
      pb_json_add (props, prop_to_json (player->props[slot]));

  sees = pb_json_set (json, "sees", pb_json_array ());
  for (int other = 0; other < THUAI6_N_SEATS; other++)
    if ((seat == THUAI6_TRICKER) != (other == THUAI6_TRICKER)
        && thuai6_knows_player (state, level, seat, other))
      pb_json_add (sees, pb_json_int (other));

  bgm = pb_json_set (json, "bgm", pb_json_object ());
  for (Thuai6Bgm signal = 0; signal < THUAI6_N_BGM; signal++)
    pb_json_set (bgm, signals[signal],
                 pb_json_number (thuai6_hear (state, level, seat, signal) / 1000.0));
  return json;
}

static void
write_objects (const Thuai6State *state, const Thuai6Level *level, JsonNode *json)
{
  JsonNode *generators = pb_json_set (json, "generators", pb_json_array ());
  JsonNode *gates = pb_json_set (json, "openGates", pb_json_array ());
  JsonNode *doors = pb_json_set (json, "lockedDoors", pb_json_array ());
  JsonNode *loose = pb_json_set (json, "looseProps", pb_json_array ());

  for (int object = 0; object < level->n_objects; object++)
    {
      Thuai6Code code = thuai6_object_code (level, object);

      if (code == THUAI6_GENERATOR)
        pb_json_add (generators, pb_json_int (state->objects[object].progress));
      else if (state->objects[object].done && code != THUAI6_CHEST)
        pb_json_add (code == THUAI6_GATE ? gates : doors, pb_json_cell (level->objects[object]));
    }

  for (int i = 0; i < state->n_loose_props; i++)
    {
      JsonNode *entry = pb_json_add (loose, pb_json_object ());

      pb_json_set (entry, "prop", prop_to_json ((int) state->loose_props[i].prop));
      set_pair (entry, "x", "y", state->loose_props[i].position.x,
                state->loose_props[i].position.y);
    }

  pb_json_set (json, "hiddenExit",
               state->hidden_exit != THUAI6_NO_OBJECT
                 ? pb_json_cell (level->objects[state->hidden_exit])
                 : pb_json_null ());
}

void
thuai6_write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  const Thuai6State *state = (const Thuai6State *) base;
  JsonNode *players = pb_json_set (json, "players", pb_json_array ());

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    pb_json_add (players, player_to_json (state, body, seat));

  pb_json_set (json, "generatorsDone", pb_json_int (state->generators_done));
  set_pair (json, "escaped", "out", thuai6_count_students (state, THUAI6_ESCAPED),
            thuai6_count_students (state, THUAI6_OUT));
  set_pair (pb_json_set (json, "scores", pb_json_object ()), "students", "tricker",
            thuai6_get_students_score (state), state->players[THUAI6_TRICKER].score);
  write_objects (state, body, json);
}

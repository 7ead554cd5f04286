#include "race-game.h"

#define STUN_MS 100

typedef struct
{
  PbState base;
  gint64 stunned_until_ms[2];
  int held[2];
  int places[2];
} RaceState;

static const PbParam params[] = {
  { .key = "length",
    .type = PB_PARAM_INT,
    .label = "Length",
    .min = 1,
    .max = 9999,
    .fallback = 10 },
  { NULL },
};

static gpointer
read_level (const PbReader *data)
{
  int length = pb_params_get_int (params, data->node, "length");

  return g_memdup2 (&length, sizeof length);
}

static void
write_level (gconstpointer body, JsonNode *data)
{
}

static void
check (gconstpointer body, PbProblems *problems)
{
}

static gsize
state_size (gconstpointer body)
{
  return sizeof (RaceState);
}

static void
start (PbState *state, gconstpointer body, guint64 seed)
{
}

static gboolean
takes_input (const PbState *base, gconstpointer body, int seat)
{
  return base->time_ms >= ((const RaceState *) base)->stunned_until_ms[seat];
}

static void
input (PbState *base, gconstpointer body, int seat, PbInput given, PbEvents *events)
{
  RaceState *state = (RaceState *) base;

  if (!takes_input (base, body, seat))
    return;

  state->held[seat] = given.held;
  if (given.command == RACE_COMMAND_TRIP)
    {
      state->stunned_until_ms[1 - seat] = base->time_ms + STUN_MS;
      pb_events_emit (events, base, 0, (PbCell){ 0, seat }, 0);
    }
}

static gboolean
step (PbState *base, gconstpointer body, PbEvents *events)
{
  RaceState *state = (RaceState *) base;
  int length = *(const int *) body;

  for (int seat = 0; seat < 2; seat++)
    if (state->held[seat] == RACE_HELD_RUN && base->time_ms > state->stunned_until_ms[seat])
      state->places[seat]++;

  if (MAX (state->places[0], state->places[1]) == length)
    pb_state_finish (base, state->places[0] == length ? PB_STATUS_WON : PB_STATUS_LOST, 0);
  return FALSE;
}

static gboolean
read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  if (g_str_equal (type, "run"))
    action->input.held = RACE_HELD_RUN;
  else if (g_str_equal (type, "trip"))
    action->input.command = RACE_COMMAND_TRIP;
  else if (!g_str_equal (type, "stop"))
    return FALSE;

  action->seat = pb_reader_int (reader, "seat", 0, 1);
  if (pb_reader_has (reader, "distance"))
    action->extent = pb_reader_int (reader, "distance", 1, 9999);
  return TRUE;
}

static void
write_action (const PbAction *action, gconstpointer body, JsonNode *json)
{
  const char *type = action->input.held != 0 ? "run" : "stop";

  pb_json_set (json, "type", pb_json_string (action->input.command != 0 ? "trip" : type));
  pb_json_set (json, "seat", pb_json_int (action->seat));
}

static gboolean
holds (const PbAction *action, const PbState *pressed, const PbState *base)
{
  const RaceState *state = (const RaceState *) base;
  int covered = state->places[action->seat] - ((const RaceState *) pressed)->places[action->seat];

  return state->held[action->seat] != 0 && covered < action->extent;
}

static void
write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  JsonNode *places = pb_json_set (json, "places", pb_json_array ());

  for (int seat = 0; seat < 2; seat++)
    pb_json_add (places, pb_json_int (((const RaceState *) base)->places[seat]));
}

const PbGame race_game = {
  .id = "race",
  .n_seats = 2,

  .params = params,
  .reasons = (const PbChoice[]){ { "finish", "A runner has finished." }, { NULL } },
  .event_types = (const PbEventType[]){ { "trip", "Trip" }, { NULL } },

  .parts = &(const PbGameParts){ NULL },
  .read_level = read_level,
  .write_level = write_level,
  .free_level = g_free,
  .check = check,

  .state_size = state_size,
  .start = start,
  .input = input,

  .read_action = read_action,
  .write_action = write_action,
  .write_state = write_state,

  .clock = { .tick_ms = 20,
             .is_real_time = TRUE,
             .step = step,
             .takes_input = takes_input,
             .holds = holds },
};

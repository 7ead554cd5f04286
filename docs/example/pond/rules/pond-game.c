/* The table that presents Pond to the rest of Playbench. */

#include "pb-grid-text.h"
#include "pond-rules.h"

#include <glib/gi18n-lib.h>

/* As in pb_directions. */
static const PbChoice directions[] = { { "right" }, { "down" }, { "left" }, { "up" }, { NULL } };

static gsize
state_size (gconstpointer body)
{
  return sizeof (PondState);
}

static gboolean
read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  if (!g_str_equal (type, "hop"))
    return FALSE;

  action->input = pond_input_hop (pb_reader_choice (reader, "direction", directions));
  return TRUE;
}

static void
write_action (const PbAction *action, gconstpointer body, JsonNode *json)
{
  pb_json_set (json, "type", pb_json_string ("hop"));
  pb_json_set (json, "direction", pb_json_string (directions[action->input.a].value));
}

static void
write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  const PondState *state = (const PondState *) base;

  pb_json_set (json, "frog", pb_json_cell (state->frog));
  pb_json_set (json, "hopsLeft", pb_json_int (state->hops_left));
  pb_json_set (json, "fliesLeft", pb_json_int (state->flies_left));
}

static PbInput
random_input (const PbState *state, gconstpointer body, int seat, PbRng *rng)
{
  return pond_input_hop (pb_rng_below (rng, 4));
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const PondState *state = (const PondState *) base;

  if (state->sunk[state->frog.row][state->frog.col])
    return "the frog's pad floats";
  return MIN (state->hops_left, state->flies_left) < 0 ? "no count falls below zero" : NULL;
}

extern const PbGameParts pond_parts;

const PbGame pond_game = {
  .id = "pond",
  .title = N_ ("Pond"),
  .summary = N_ ("Hop from pad to sinking pad, and catch every fly"),

  .params = pond_params,
  .new_level = "{\"board\": [\".....\", \".F.O.\", \".....\", \"...O.\", \".....\"],"
               " \"flies\": [\".....\", \".....\", \".....\", \"...*.\", \".....\"]}",
  .reasons =
    (const PbChoice[]){
      [POND_REASON_FED] = { "fed", N_ ("Every fly is caught.") },
      [POND_REASON_OUT_OF_HOPS] = { "out-of-hops", N_ ("No hops are left.") },
      [POND_REASON_STRANDED] = { "stranded", N_ ("No pad is in reach.") },
      { NULL },
    },
  .event_types =
    (const PbEventType[]){
      [POND_EVENT_HOP] = { "hop", N_ ("Hop"), PB_TONE_NEUTRAL, .is_move = TRUE,
                           .heat_label = N_ ("Landings") },
      [POND_EVENT_CATCH] = { "catch", N_ ("A fly is caught"), PB_TONE_GOOD },
      { NULL },
    },
  .tested_keys = (const char *const[]){ "frog", "hopsLeft", "fliesLeft", NULL },
  .tuned_key = "hops",
  .parts = &pond_parts,

  PB_GRID_LEVEL_MEMBERS,
  .read_level = pond_level_read,
  .copy_level = pond_level_copy,
  .check = pond_level_check,

  .state_size = state_size,
  .start = pond_start,
  .input = pond_input,

  .read_action = read_action,
  .write_action = write_action,
  .write_state = write_state,

  .random_input = random_input,
  .audit = audit,
};

#include "farmix-rules.h"

#define MAX_STEPS 1000000

static const PbChoice ways[] = { { "up" }, { "right" }, { "down" }, { "left" }, { NULL } };

static const PbChoice commands[] = {
  [FARMIX_COMMAND_NONE] = { "hold" },   [FARMIX_COMMAND_CARRY] = { "carry" },
  [FARMIX_SETUP_PLACE] = { "place" },   [FARMIX_SETUP_TIMEOUT] = { "timeout" },
  [FARMIX_SETUP_LOCUST] = { "locust" }, { NULL },
};

static const char *const pauses[] = {
  [FARMIX_PAUSE_NONE] = NULL,           [FARMIX_PAUSE_DEATH] = "death",
  [FARMIX_PAUSE_CLEARING] = "clearing", [FARMIX_PAUSE_PESTICIDE] = "pesticide",
  [FARMIX_PAUSE_BLINK] = "blink",       [FARMIX_PAUSE_RESCUE] = "rescue",
};

static guint
read_held (const PbReader *reader)
{
  PbReader keys = pb_reader_member (reader, "keys");
  guint held = 0;

  for (guint i = 0; i < pb_reader_length (&keys); i++)
    {
      PbReader key = pb_reader_element (&keys, i);

      held |= 1U << pb_reader_choice (&key, NULL, ways);
    }
  if (pb_reader_has (reader, "tilt"))
    held |= FARMIX_TILT (pb_reader_choice (reader, "tilt", ways));
  return held;
}

gboolean
farmix_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  int command = pb_choices_find (commands, type);
  PbInput *input = &action->input;

  if (g_str_equal (type, "move"))
    {
      input->held = 1U << pb_reader_choice (reader, "dir", ways);
      action->extent = pb_reader_has (reader, "steps")
                         ? pb_reader_int (reader, "steps", 1, MAX_STEPS)
                         : 1;
      return TRUE;
    }
  if (command < 0)
    return FALSE;

  input->command = command;
  if (command == FARMIX_COMMAND_NONE)
    input->held = read_held (reader);
  else if (command == FARMIX_COMMAND_CARRY)
    {
      input->a = pb_reader_int (reader, "lives", 1, G_MAXINT32);
      input->b = pb_reader_int (reader, "score", 0, G_MAXINT32);
    }
  else if (command == FARMIX_SETUP_PLACE)
    {
      PbReader at = pb_reader_member (reader, "cell");
      PbCell cell = pb_reader_cell (&at, FARMIX_MAX_SIDE);

      input->a = cell.col;
      input->b = cell.row;
    }
  return TRUE;
}

static void
write_held (guint held, JsonNode *json)
{
  JsonNode *keys = pb_json_set (json, "keys", pb_json_array ());

  for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
    {
      if (held & (1U << way))
        pb_json_add (keys, pb_json_string (ways[way].value));
      if (held & FARMIX_TILT (way))
        pb_json_set (json, "tilt", pb_json_string (ways[way].value));
    }
}

void
farmix_write_action (const PbAction *action, gconstpointer body, JsonNode *json)
{
  PbInput input = action->input;

  pb_json_set (json, "type",
               pb_json_string (action->extent > 0 ? "move" : commands[input.command].value));
  if (action->extent > 0)
    {
      pb_json_set (json, "dir", pb_json_string (ways[g_bit_nth_lsf (input.held, -1)].value));
      pb_json_set (json, "steps", pb_json_int (action->extent));
    }
  else if (input.command == FARMIX_COMMAND_NONE)
    write_held (input.held, json);
  else if (input.command == FARMIX_COMMAND_CARRY)
    {
      pb_json_set (json, "lives", pb_json_int (input.a));
      pb_json_set (json, "score", pb_json_int (input.b));
    }
  else if (input.command == FARMIX_SETUP_PLACE)
    pb_json_set (json, "cell", pb_json_cell ((PbCell){ input.a, input.b }));
}

/* After the last step the key stays down until just before the next would come, so that n steps
 * take n periods. */
gboolean
farmix_holds (const PbAction *action, const PbState *pressed, const PbState *base)
{
  const FarmixState *before = (const FarmixState *) pressed;
  const FarmixState *state = (const FarmixState *) base;

  if (state->is_barred || state->lives < before->lives)
    return FALSE;
  return state->steps - before->steps < action->extent
         || (state->pause == FARMIX_PAUSE_NONE
             && (farmix_get_clock_ms (state) + FARMIX_TICK_MS) * 1000 < state->player.due_us);
}

static JsonNode *
units_to_json (const FarmixUnit *units, int n_units)
{
  JsonNode *cells = pb_json_array ();

  for (int i = 0; i < n_units; i++)
    pb_json_add (cells, pb_json_cell (units[i].cell));
  return cells;
}

void
farmix_write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  const FarmixState *state = (const FarmixState *) base;
  const FarmixLevel *level = body;
  PbArea inner = farmix_field_inner (level->field);
  JsonNode *sheep;

  pb_json_set (json, "player", pb_json_cell (state->player.cell));
  pb_json_set (json, "lives", pb_json_int (state->lives));
  pb_json_set (json, "score", pb_json_int (state->score));
  pb_json_set (json, "claimedCells", pb_json_int (state->claimed_cells));
  pb_json_set (json, "occupancy",
               pb_json_number ((double) state->claimed_cells / (inner.cols * inner.rows)));
  pb_json_set (json, "seals", pb_json_int (state->seals));
  pb_json_set (json, "timeouts", pb_json_int (state->timeouts));
  pb_json_set (json, "bearSpeed",
               pb_json_number (level->config.bear_speeds[farmix_get_bear_gear (state)]));

  sheep = pb_json_set (json, "sheep", pb_json_array ());
  for (int i = 0; i < state->n_sheep; i++)
    pb_json_add (sheep, pb_json_cell (state->sheep[i]));
  pb_json_set (json, "wolves", units_to_json (state->wolves, state->n_wolves));
  pb_json_set (json, "bears", units_to_json (state->bears, state->n_bears));
  pb_json_set (json, "locusts", units_to_json (state->locusts, state->n_locusts));

  pb_json_set (json, "timerMs", pb_json_int (state->timeout_ms - farmix_get_clock_ms (state)));
  pb_json_set (json, "pause", pb_json_string (pauses[state->pause]));
  pb_json_set (json, "field", farmix_field_to_json (farmix_get_field (state)));
}

#include "pb-script.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define MAX_DELAY_MS 86400000 /* a day */

static void
pass_time (PbRun *run, int ms)
{
  pb_run_advance (run, pb_run_get_state (run)->time_ms + ms);
}

static void
hold (PbRun *run, const PbGame *game, const PbAction *action)
{
  const PbState *state = pb_run_get_state (run);
  g_autofree PbState *pressed = g_memdup2 (state, pb_run_get_state_size (run));

  pb_run_input (run, action->seat, action->input);
  while (state->status == PB_STATUS_PLAYING && game->holds (action, pressed, state))
    pass_time (run, game->tick_ms);
  pb_run_input (run, action->seat, (PbInput){ 0 });
}

static const char *
read_type (const PbReader *reader)
{
  return pb_reader_object (reader) ? pb_reader_string (reader, "type") : "";
}

/* Any action but a wait. Returns FALSE after a failure. */
static gboolean
read_action (const PbLevel *level, const PbReader *reader, PbAction *action)
{
  const PbGame *game = pb_level_get_game (level);
  PbReader type = pb_reader_member (reader, "type");

  if (!game->read_action (reader, read_type (reader), pb_level_get_body (level), action))
    pb_reader_fail (&type, _ ("%s has no action “%s”"), game->id, read_type (reader));
  return !pb_reader_failed (reader);
}

void
pb_script_give_action (PbRun *run, const PbReader *reader)
{
  gboolean waits = g_str_equal (read_type (reader), "wait");
  PbAction action = { 0 };

  if (!waits && !read_action (pb_run_get_level (run), reader, &action))
    return;

  if (waits || action.extent > 0)
    pb_reader_fail (reader, _ ("this action lasts for a time, so it can only be played"));
  else
    pb_run_input (run, action.seat, action.input);
}

void
pb_script_play_action (PbRun *run, const PbReader *reader)
{
  const PbLevel *level = pb_run_get_level (run);
  gboolean waits = g_str_equal (read_type (reader), "wait");
  gboolean has_delay = pb_reader_has (reader, "delayAfterMs");
  int delay_ms = has_delay ? pb_reader_int (reader, "delayAfterMs", 0, MAX_DELAY_MS) : 0;
  PbAction action = { 0 };

  if (waits)
    {
      delay_ms += pb_reader_int (reader, "ms", 0, MAX_DELAY_MS);
      pass_time (run, pb_reader_failed (reader) ? 0 : delay_ms);
      return;
    }

  if (!read_action (level, reader, &action))
    return;

  if (action.extent > 0)
    hold (run, pb_level_get_game (level), &action);
  else
    pb_run_input (run, action.seat, action.input);

  if (has_delay)
    pass_time (run, delay_ms);
  else if (action.extent == 0 || !pb_run_takes_input (run, action.seat))
    pb_run_settle (run, action.seat);
}

guint64
pb_script_read_seed (const PbReader *script)
{
  return pb_reader_has (script, "seed") ? (guint64) pb_reader_int64 (script, "seed")
                                        : PB_DEFAULT_SEED;
}

guint64
pb_script_get_seed (JsonNode *script)
{
  g_autoptr (GError) error = NULL;
  PbReader root = pb_reader_root (script, &error);

  return pb_script_read_seed (&root);
}

PbRun *
pb_script_play (PbLevel *level, JsonNode *script, PbRunLog log, GError **error)
{
  GError *failure = NULL;
  PbReader root = pb_reader_root (script, &failure);
  PbReader actions = pb_reader_member (&root, "actions");
  g_autoptr (PbRun) run = pb_run_new (level, pb_script_read_seed (&root));

  pb_reader_object (&root);
  pb_run_set_log (run, log);
  for (guint i = 0; i < pb_reader_length (&actions); i++)
    {
      PbReader action = pb_reader_element (&actions, i);

      if (failure != NULL
          || g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), &failure))
        break;
      pb_script_play_action (run, &action);
    }

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  return g_steal_pointer (&run);
}

JsonNode *
pb_action_to_json (const PbLevel *level, const PbAction *action)
{
  JsonNode *json = pb_json_object ();

  pb_level_get_game (level)->write_action (action, pb_level_get_body (level), json);
  return json;
}

void
pb_actions_add_wait (JsonNode *actions, gint64 ms)
{
  for (; ms > 0; ms -= MAX_DELAY_MS)
    {
      JsonNode *wait = pb_json_add (actions, pb_json_object ());

      pb_json_set (wait, "type", pb_json_string ("wait"));
      pb_json_set (wait, "ms", pb_json_int (MIN (ms, MAX_DELAY_MS)));
    }
}

JsonNode *
pb_script_record (const PbLevel *level,
                  guint64 seed,
                  const GArray *inputs,
                  guint n_inputs,
                  gint64 end_ms)
{
  const PbTimedInput *log = (const PbTimedInput *) inputs->data;
  JsonNode *script = pb_json_object ();
  JsonNode *actions;

  pb_json_set (script, "seed", pb_json_int ((gint64) seed));
  actions = pb_json_set (script, "actions", pb_json_array ());
  pb_actions_add_wait (actions, n_inputs > 0 ? log[0].time_ms : end_ms);

  for (guint i = 0; i < n_inputs; i++)
    {
      PbAction action = { .seat = log[i].seat, .input = log[i].input };
      JsonNode *json = pb_json_add (actions, pb_action_to_json (level, &action));
      gint64 delay_ms = (i + 1 < n_inputs ? log[i + 1].time_ms : end_ms) - log[i].time_ms;

      pb_json_set (json, "delayAfterMs", pb_json_int (MIN (delay_ms, MAX_DELAY_MS)));
      pb_actions_add_wait (actions, delay_ms - MAX_DELAY_MS);
    }
  return script;
}

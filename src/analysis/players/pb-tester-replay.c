/* Plays a tester's run on our own rules. Nothing that the run says of its outcome is read. */

#include "pb-results-private.h"
#include "pb-script.h"
#include "pb-sides.h"

#include <glib/gi18n-lib.h>

#define MS_PER_HOUR (G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND)

static double
get_number (JsonNode *object, const char *key)
{
  JsonNode *value = pb_json_get (object, key);

  if (pb_json_text (value) != NULL)
    return g_ascii_strtod (pb_json_text (value), NULL);
  return pb_json_is_number (value) ? json_node_get_double (value) : 0;
}

static double
sum_delays (JsonNode *actions)
{
  double total_ms = 0;

  for (guint i = 0; i < pb_json_length (actions); i++)
    total_ms += get_number (pb_json_at (actions, i), "ms")
                + get_number (pb_json_at (actions, i), "delayAfterMs");
  return total_ms;
}

/* A game that waits for the player costs nothing to replay while it waits. */
static void
check_time (const PbGame *game, const PbReader *actions, double time_ms)
{
  if (game->clock.is_real_time && time_ms > (double) (PB_MAX_RUN_HOURS * MS_PER_HOUR))
    pb_reader_fail (actions, _ ("the limit for a run is %d hours"), PB_MAX_RUN_HOURS);
}

/* Empties @log. */
static void
keep_events (PbTesterRun *run, const PbGame *game, GArray *log)
{
  for (guint i = 0; i < log->len; i++)
    {
      const PbEvent *event = &g_array_index (log, PbEvent, i);
      const PbEventType *type = &game->event_types[event->type];

      if (type->is_move || (type->is_footstep && event->value == run->seat))
        run->last_cell = event->cell;
      if (type->heat_label != NULL)
        g_array_append_vals (run->events, event, 1);
    }
  g_array_set_size (log, 0);
}

/* Takes the carry out of @log, which has the inputs of a run's first action. */
static PbInput
take_carry (const PbGame *game, const PbState *state, GArray *log)
{
  PbInput first = log->len > 0 ? g_array_index (log, PbTimedInput, 0).input : (PbInput){ 0 };

  if (game->carry == NULL || first.command != game->carry (state).command)
    return (PbInput){ 0 };

  g_array_remove_index (log, 0);
  return first;
}

/* Empties @log, which has the inputs of @action. */
static void
count_inputs (PbTesterRun *run, const PbGame *game, const PbReader *action, GArray *log)
{
  for (guint i = 0; i < log->len; i++)
    {
      const PbTimedInput *given = &g_array_index (log, PbTimedInput, i);

      if (game->first_setup_command > 0 && given->input.command >= game->first_setup_command)
        pb_reader_fail (action, _ ("this action is for tests; no player can give it"));
      run->n_inputs += given->seat == run->seat;
    }
  g_array_set_size (log, 0);
}

static PbEnding
find_ending (const PbTesterRun *run, const PbState *state)
{
  if (state->status == PB_STATUS_PLAYING)
    return run->gave_up ? PB_ENDING_GAVE_UP : PB_ENDING_UNFINISHED;
  if (state->status == PB_STATUS_HALTED)
    return PB_ENDING_HALTED;
  return pb_seat_has_won (run->version->level, state, run->seat) ? PB_ENDING_WON : PB_ENDING_LOST;
}

PbCarries
pb_tester_run_replay (PbTesterRun *run, const PbReader *script, GCancellable *cancellable)
{
  PbLevel *level = run->version->level;
  const PbGame *game = pb_level_get_game (level);
  PbReader actions = pb_reader_member (script, "actions");
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbRun) replay = pb_run_new (level, (guint64) pb_reader_int64 (script, "seed"));
  const PbState *state = pb_run_get_state (replay);
  PbCarries carries = { 0 };

  if (actions.node == NULL)
    pb_reader_fail_expected (&actions, _ ("a list"));
  if (pb_reader_length (&actions) > PB_MAX_RUN_ACTIONS)
    pb_reader_fail (&actions, _ ("the limit for a run is %d actions"), PB_MAX_RUN_ACTIONS);
  check_time (game, &actions, sum_delays (actions.node));

  run->events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  run->last_cell = (PbCell){ -1, -1 };
  pb_run_set_log (replay, (PbRunLog){ .inputs = inputs, .events = events });
  for (guint i = 0; i < pb_reader_length (&actions) && !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      PbReader action = pb_reader_element (&actions, i);

      pb_script_play_action (replay, &action);
      if (i == 0)
        carries.brought = take_carry (game, state, inputs);
      count_inputs (run, game, &action, inputs);
      keep_events (run, game, events);
      /* An action may also last until something has happened. */
      check_time (game, &actions, (double) state->time_ms);
    }

  run->outcome = pb_outcome_of (level, state);
  run->ending = find_ending (run, state);
  if (game->carry != NULL && run->ending == PB_ENDING_WON)
    carries.earned = game->carry (state);
  return carries;
}

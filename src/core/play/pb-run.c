#include "pb-run.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _PbRun
{
  PbLevel *level;
  const PbGame *game;
  gconstpointer body;
  PbState *state;
  gsize state_size;
  PbRunLog log;
  PbEvents *events; /* NULL unless the log wants them */
};

PbRun *
pb_run_new (PbLevel *level, guint64 seed)
{
  PbRun *run = g_new0 (PbRun, 1);

  run->level = pb_level_ref (level);
  run->game = pb_level_get_game (level);
  run->body = pb_level_get_body (level);
  run->state_size = run->game->state_size (run->body);
  run->state = g_malloc (run->state_size);
  pb_run_restart (run, seed);
  return run;
}

void
pb_run_free (PbRun *run)
{
  pb_level_unref (run->level);
  g_free (run->state);
  g_free (run->events);
  g_free (run);
}

GArray *
pb_inputs_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PbTimedInput));
}

void
pb_run_restart (PbRun *run, guint64 seed)
{
  memset (run->state, 0, run->state_size);
  run->game->start (run->state, run->body, seed);
}

void
pb_run_set_log (PbRun *run, PbRunLog log)
{
  run->log = log;
  g_free (run->events);
  run->events = log.events != NULL ? g_new0 (PbEvents, 1) : NULL;
}

PbLevel *
pb_run_get_level (const PbRun *run)
{
  return run->level;
}

const PbState *
pb_run_get_state (const PbRun *run)
{
  return run->state;
}

gsize
pb_run_get_state_size (const PbRun *run)
{
  return run->state_size;
}

void
pb_run_set_state (PbRun *run, const PbState *state)
{
  memcpy (run->state, state, run->state_size);
}

JsonNode *
pb_run_state_to_json (const PbRun *run)
{
  const PbState *state = run->state;
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "status", pb_json_string (pb_status_name (state->status)));
  pb_json_set (json, "reason",
               pb_json_string (state->status != PB_STATUS_PLAYING
                                 ? run->game->reasons[state->reason].value
                                 : NULL));
  pb_json_set (json, "timeMs", pb_json_int (state->time_ms));
  run->game->write_state (state, run->body, json);
  return json;
}

char *
pb_run_explain (const PbRun *run)
{
  char *details;

  g_return_val_if_fail (run->state->status != PB_STATUS_PLAYING, NULL);

  details = run->game->explain != NULL ? run->game->explain (run->state, run->body) : NULL;
  return details != NULL ? details : g_strdup (_ (run->game->reasons[run->state->reason].label));
}

static void
flush_events (PbRun *run)
{
  if (run->events == NULL)
    return;

  g_array_append_vals (run->log.events, run->events->items, run->events->length);
  run->events->length = 0;
}

static void
end_stage (PbRun *run)
{
  if (run->log.trace != NULL)
    pb_json_add (run->log.trace, pb_run_state_to_json (run));
}

void
pb_run_input (PbRun *run, int seat, PbInput input)
{
  g_return_if_fail (seat >= 0 && seat < pb_game_count_seats (run->game));

  if (run->state->status != PB_STATUS_PLAYING)
    return;

  if (run->log.inputs != NULL)
    g_array_append_vals (run->log.inputs, &(PbTimedInput[]){ { run->state->time_ms, seat, input } },
                         1);
  run->game->input (run->state, run->body, seat, input, run->events);
  flush_events (run);
  if (run->game->clock.step != NULL)
    return;

  /* An instant on the timeline lies before its input, so the end needs a later one. */
  if (run->state->status != PB_STATUS_PLAYING)
    run->state->time_ms++;
  end_stage (run);
}

gboolean
pb_run_takes_input (const PbRun *run, int seat)
{
  return run->state->status == PB_STATUS_PLAYING
         && (run->game->clock.takes_input == NULL
             || run->game->clock.takes_input (run->state, run->body, seat));
}

gint64
pb_run_get_next_step (const PbRun *run)
{
  if (run->state->status != PB_STATUS_PLAYING || run->game->clock.step == NULL)
    return PB_NEVER;
  if (run->game->clock.next_step != NULL)
    return run->game->clock.next_step (run->state, run->body);
  return (run->state->time_ms / pb_game_get_tick_ms (run->game) + 1)
         * pb_game_get_tick_ms (run->game);
}

static void
step (PbRun *run, gint64 time_ms)
{
  gboolean ended_stage;

  run->state->time_ms = time_ms;
  ended_stage = run->game->clock.step (run->state, run->body, run->events);
  flush_events (run);
  if (ended_stage)
    end_stage (run);
}

void
pb_run_advance (PbRun *run, gint64 until_ms)
{
  gint64 due;

  g_return_if_fail (until_ms != PB_NEVER);

  while ((due = pb_run_get_next_step (run)) <= until_ms)
    step (run, due);

  if (run->state->status == PB_STATUS_PLAYING)
    run->state->time_ms = MAX (run->state->time_ms, until_ms);
}

void
pb_run_settle (PbRun *run, int seat)
{
  gint64 due;

  pb_run_advance (run, run->state->time_ms + pb_game_get_tick_ms (run->game));
  while (!pb_run_takes_input (run, seat) && (due = pb_run_get_next_step (run)) != PB_NEVER)
    step (run, due);
}

#include "pb-recording.h"

#include "pb-script.h"

#define FIRST_KEYFRAME_INTERVAL_MS 2000
#define MAX_KEYFRAMES 512

typedef struct
{
  PbState *state;
  guint n_inputs;
  guint n_events;
} Keyframe;

struct _PbRecording
{
  PbRun *run;
  const PbGame *game;
  guint64 seed;
  gint64 end_ms;
  GArray *inputs;
  GArray *events;
  GArray *fresh_events; /* what the run has reported since collect_events() */
  GArray *keyframes;
  gint64 keyframe_interval_ms;
  guint n_past_inputs;
  guint n_past_events;
};

static void
keyframe_clear (gpointer keyframe)
{
  g_free (((Keyframe *) keyframe)->state);
}

static Keyframe *
last_keyframe (const PbRecording *recording)
{
  return &g_array_index (recording->keyframes, Keyframe, recording->keyframes->len - 1);
}

/* Drops every second keyframe, but never the first. */
static void
thin_keyframes (PbRecording *recording)
{
  for (guint i = 1; i < recording->keyframes->len; i++)
    g_array_remove_index (recording->keyframes, i);
  recording->keyframe_interval_ms *= 2;
}

static void
add_keyframe (PbRecording *recording)
{
  Keyframe keyframe = {
    .state = g_memdup2 (pb_run_get_state (recording->run), pb_run_get_state_size (recording->run)),
    .n_inputs = recording->n_past_inputs,
    .n_events = recording->n_past_events,
  };

  if (recording->keyframes->len == MAX_KEYFRAMES)
    thin_keyframes (recording);
  g_array_append_val (recording->keyframes, keyframe);
}

PbRecording *
pb_recording_new (PbLevel *level, guint64 seed)
{
  PbRecording *recording = g_new0 (PbRecording, 1);

  recording->run = pb_run_new (level, seed);
  recording->game = pb_level_get_game (level);
  recording->seed = seed;
  recording->keyframe_interval_ms = FIRST_KEYFRAME_INTERVAL_MS;
  recording->inputs = pb_inputs_new ();
  recording->events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  recording->fresh_events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  recording->keyframes = g_array_new (FALSE, FALSE, sizeof (Keyframe));
  g_array_set_clear_func (recording->keyframes, keyframe_clear);
  pb_run_set_log (recording->run, (PbRunLog){ .events = recording->fresh_events });
  add_keyframe (recording);
  return recording;
}

PbRecording *
pb_recording_new_from_script (PbLevel *level, JsonNode *script, GError **error)
{
  g_autoptr (PbRecording) recording = pb_recording_new (level, pb_script_get_seed (script));
  g_autoptr (PbRun) run = pb_script_play (
    level, script, (PbRunLog){ .inputs = recording->inputs, .events = recording->events }, error);

  if (run == NULL)
    return NULL;

  recording->end_ms = pb_run_get_state (run)->time_ms;
  return g_steal_pointer (&recording);
}

void
pb_recording_free (PbRecording *recording)
{
  pb_run_free (recording->run);
  g_array_unref (recording->inputs);
  g_array_unref (recording->events);
  g_array_unref (recording->fresh_events);
  g_array_unref (recording->keyframes);
  g_free (recording);
}

const PbRun *
pb_recording_get_run (const PbRecording *recording)
{
  return recording->run;
}

guint64
pb_recording_get_seed (const PbRecording *recording)
{
  return recording->seed;
}

gint64
pb_recording_get_time (const PbRecording *recording)
{
  return pb_run_get_state (recording->run)->time_ms;
}

gint64
pb_recording_get_end (const PbRecording *recording)
{
  return recording->end_ms;
}

gboolean
pb_recording_is_replaying (const PbRecording *recording)
{
  return recording->n_past_inputs < recording->inputs->len;
}

const GArray *
pb_recording_get_inputs (const PbRecording *recording, guint *n_past)
{
  if (n_past != NULL)
    *n_past = recording->n_past_inputs;
  return recording->inputs;
}

const GArray *
pb_recording_get_events (const PbRecording *recording, guint *n_past)
{
  if (n_past != NULL)
    *n_past = recording->n_past_events;
  return recording->events;
}

JsonNode *
pb_recording_to_script (const PbRecording *recording)
{
  return pb_script_record (pb_run_get_level (recording->run), recording->seed, recording->inputs,
                           recording->n_past_inputs, pb_recording_get_time (recording));
}

/* A replay reports the events that the recording already has. Only those beyond them are new. */
static void
collect_events (PbRecording *recording)
{
  for (guint i = 0; i < recording->fresh_events->len; i++)
    if (recording->n_past_events++ == recording->events->len)
      g_array_append_val (recording->events, g_array_index (recording->fresh_events, PbEvent, i));
  g_array_set_size (recording->fresh_events, 0);
}

void
pb_recording_cut (PbRecording *recording)
{
  g_array_set_size (recording->inputs, recording->n_past_inputs);
  g_array_set_size (recording->events, recording->n_past_events);
  recording->end_ms = pb_recording_get_time (recording);
  while (last_keyframe (recording)->state->time_ms > recording->end_ms)
    g_array_remove_index (recording->keyframes, recording->keyframes->len - 1);
}

void
pb_recording_input (PbRecording *recording, int seat, PbInput input)
{
  PbTimedInput timed = { pb_recording_get_time (recording), seat, input };

  if (pb_run_get_state (recording->run)->status != PB_STATUS_PLAYING)
    return;

  pb_recording_cut (recording);
  g_array_append_val (recording->inputs, timed);
  recording->n_past_inputs++;
  pb_run_input (recording->run, seat, input);
  collect_events (recording);
  recording->end_ms = pb_recording_get_time (recording);
}

static const PbTimedInput *
next_input (const PbRecording *recording)
{
  return pb_recording_is_replaying (recording)
           ? &g_array_index (recording->inputs, PbTimedInput, recording->n_past_inputs)
           : NULL;
}

gint64
pb_recording_get_next_input_time (const PbRecording *recording)
{
  return next_input (recording) != NULL ? next_input (recording)->time_ms : PB_NEVER;
}

static void
advance_run (PbRecording *recording, gint64 time_ms)
{
  gint64 before_ms = pb_recording_get_time (recording);

  pb_run_advance (recording->run, time_ms);
  collect_events (recording);
  recording->end_ms = MAX (recording->end_ms, pb_recording_get_time (recording));

  /* Time has moved, so no input of this instant is in the keyframe. */
  if (pb_recording_get_time (recording) > before_ms
      && pb_recording_get_time (recording)
           >= last_keyframe (recording)->state->time_ms + recording->keyframe_interval_ms)
    add_keyframe (recording);
}

static void
replay_input (PbRecording *recording)
{
  const PbTimedInput *timed = next_input (recording);

  advance_run (recording, timed->time_ms);
  pb_run_input (recording->run, timed->seat, timed->input);
  recording->n_past_inputs++;
  collect_events (recording);
}

void
pb_recording_open_with (PbRecording *recording, PbInput input)
{
  if (pb_recording_is_replaying (recording))
    replay_input (recording);
  else
    pb_recording_input (recording, 0, input);

  g_array_set_size (recording->keyframes, 0);
  add_keyframe (recording);
}

static void
restore_keyframe (PbRecording *recording, gint64 time_ms)
{
  const Keyframe *keyframe = last_keyframe (recording);

  while (keyframe->state->time_ms > time_ms)
    keyframe--;

  pb_run_set_state (recording->run, keyframe->state);
  recording->n_past_inputs = keyframe->n_inputs;
  recording->n_past_events = keyframe->n_events;
}

void
pb_recording_seek (PbRecording *recording, gint64 time_ms)
{
  time_ms = MAX (time_ms, 0);
  if (time_ms <= pb_recording_get_time (recording))
    restore_keyframe (recording, time_ms);

  while (next_input (recording) != NULL && next_input (recording)->time_ms < time_ms)
    replay_input (recording);
  advance_run (recording, time_ms);
}

static gboolean
waits_for_input (const PbRecording *recording)
{
  for (int seat = 0; seat < pb_game_count_seats (recording->game); seat++)
    if (pb_run_takes_input (recording->run, seat))
      return TRUE;
  return FALSE;
}

void
pb_recording_step_on (PbRecording *recording)
{
  if (!recording->game->clock.is_real_time)
    while (waits_for_input (recording) && pb_recording_is_replaying (recording))
      {
        replay_input (recording);
        if (recording->game->clock.step == NULL)
          break;
      }

  if (!recording->game->clock.is_real_time && !waits_for_input (recording)
      && pb_run_get_next_step (recording->run) != PB_NEVER)
    pb_recording_seek (recording, pb_run_get_next_step (recording->run));
  else
    pb_recording_seek (recording,
                       pb_recording_get_time (recording) + pb_game_get_tick_ms (recording->game));
}

void
pb_recording_step_back (PbRecording *recording)
{
  gint64 now_ms = pb_recording_get_time (recording);
  guint n_before = recording->n_past_events;

  if (recording->game->clock.is_real_time)
    {
      pb_recording_seek (recording, now_ms - pb_game_get_tick_ms (recording->game));
      return;
    }

  while (n_before > 0 && g_array_index (recording->events, PbEvent, n_before - 1).time_ms >= now_ms)
    n_before--;
  pb_recording_seek (
    recording, n_before > 0 ? g_array_index (recording->events, PbEvent, n_before - 1).time_ms : 0);
}

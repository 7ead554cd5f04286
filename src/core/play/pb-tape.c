#include "pb-tape.h"

#include "pb-script.h"

#define FIRST_KEYFRAME_INTERVAL_MS 2000
#define MAX_KEYFRAMES 512

typedef struct
{
  PbState *state;
  guint n_inputs;
  guint n_events;
} Keyframe;

struct _PbTape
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
last_keyframe (const PbTape *tape)
{
  return &g_array_index (tape->keyframes, Keyframe, tape->keyframes->len - 1);
}

/* Drops every second keyframe, but never the first. */
static void
thin_keyframes (PbTape *tape)
{
  for (guint i = 1; i < tape->keyframes->len; i++)
    g_array_remove_index (tape->keyframes, i);
  tape->keyframe_interval_ms *= 2;
}

static void
add_keyframe (PbTape *tape)
{
  Keyframe keyframe = {
    .state = g_memdup2 (pb_run_get_state (tape->run), pb_run_get_state_size (tape->run)),
    .n_inputs = tape->n_past_inputs,
    .n_events = tape->n_past_events,
  };

  if (tape->keyframes->len == MAX_KEYFRAMES)
    thin_keyframes (tape);
  g_array_append_val (tape->keyframes, keyframe);
}

PbTape *
pb_tape_new (PbLevel *level, guint64 seed)
{
  PbTape *tape = g_new0 (PbTape, 1);

  tape->run = pb_run_new (level, seed);
  tape->game = pb_level_get_game (level);
  tape->seed = seed;
  tape->keyframe_interval_ms = FIRST_KEYFRAME_INTERVAL_MS;
  tape->inputs = pb_inputs_new ();
  tape->events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  tape->fresh_events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  tape->keyframes = g_array_new (FALSE, FALSE, sizeof (Keyframe));
  g_array_set_clear_func (tape->keyframes, keyframe_clear);
  pb_run_set_log (tape->run, (PbRunLog){ .events = tape->fresh_events });
  add_keyframe (tape);
  return tape;
}

PbTape *
pb_tape_new_from_script (PbLevel *level, JsonNode *script, GError **error)
{
  g_autoptr (PbTape) tape = pb_tape_new (level, pb_script_get_seed (script));
  g_autoptr (PbRun) run = pb_script_play (
    level, script, (PbRunLog){ .inputs = tape->inputs, .events = tape->events }, error);

  if (run == NULL)
    return NULL;

  tape->end_ms = pb_run_get_state (run)->time_ms;
  return g_steal_pointer (&tape);
}

void
pb_tape_free (PbTape *tape)
{
  pb_run_free (tape->run);
  g_array_unref (tape->inputs);
  g_array_unref (tape->events);
  g_array_unref (tape->fresh_events);
  g_array_unref (tape->keyframes);
  g_free (tape);
}

const PbRun *
pb_tape_get_run (const PbTape *tape)
{
  return tape->run;
}

guint64
pb_tape_get_seed (const PbTape *tape)
{
  return tape->seed;
}

gint64
pb_tape_get_time (const PbTape *tape)
{
  return pb_run_get_state (tape->run)->time_ms;
}

gint64
pb_tape_get_end (const PbTape *tape)
{
  return tape->end_ms;
}

gboolean
pb_tape_is_replaying (const PbTape *tape)
{
  return tape->n_past_inputs < tape->inputs->len;
}

const GArray *
pb_tape_get_events (const PbTape *tape, guint *n_past)
{
  if (n_past != NULL)
    *n_past = tape->n_past_events;
  return tape->events;
}

JsonNode *
pb_tape_to_script (const PbTape *tape)
{
  return pb_script_record (pb_run_get_level (tape->run), tape->seed, tape->inputs,
                           tape->n_past_inputs, pb_tape_get_time (tape));
}

/* A replay reports the events that the tape already has. Only those beyond them are new. */
static void
collect_events (PbTape *tape)
{
  for (guint i = 0; i < tape->fresh_events->len; i++)
    if (tape->n_past_events++ == tape->events->len)
      g_array_append_val (tape->events, g_array_index (tape->fresh_events, PbEvent, i));
  g_array_set_size (tape->fresh_events, 0);
}

void
pb_tape_cut (PbTape *tape)
{
  g_array_set_size (tape->inputs, tape->n_past_inputs);
  g_array_set_size (tape->events, tape->n_past_events);
  tape->end_ms = pb_tape_get_time (tape);
  while (last_keyframe (tape)->state->time_ms > tape->end_ms)
    g_array_remove_index (tape->keyframes, tape->keyframes->len - 1);
}

void
pb_tape_input (PbTape *tape, int seat, PbInput input)
{
  PbTimedInput timed = { pb_tape_get_time (tape), seat, input };

  if (pb_run_get_state (tape->run)->status != PB_STATUS_PLAYING)
    return;

  pb_tape_cut (tape);
  g_array_append_val (tape->inputs, timed);
  tape->n_past_inputs++;
  pb_run_input (tape->run, seat, input);
  collect_events (tape);
}

static const PbTimedInput *
next_input (const PbTape *tape)
{
  return pb_tape_is_replaying (tape)
           ? &g_array_index (tape->inputs, PbTimedInput, tape->n_past_inputs)
           : NULL;
}

static void
advance_run (PbTape *tape, gint64 time_ms)
{
  gint64 before_ms = pb_tape_get_time (tape);

  pb_run_advance (tape->run, time_ms);
  collect_events (tape);
  tape->end_ms = MAX (tape->end_ms, pb_tape_get_time (tape));

  /* Time has moved, so no input of this instant is in the keyframe. */
  if (pb_tape_get_time (tape) > before_ms
      && pb_tape_get_time (tape)
           >= last_keyframe (tape)->state->time_ms + tape->keyframe_interval_ms)
    add_keyframe (tape);
}

static void
replay_input (PbTape *tape)
{
  const PbTimedInput *timed = next_input (tape);

  advance_run (tape, timed->time_ms);
  pb_run_input (tape->run, timed->seat, timed->input);
  tape->n_past_inputs++;
  collect_events (tape);
}

void
pb_tape_open_with (PbTape *tape, PbInput input)
{
  if (pb_tape_is_replaying (tape))
    replay_input (tape);
  else
    pb_tape_input (tape, 0, input);

  g_array_set_size (tape->keyframes, 0);
  add_keyframe (tape);
}

static void
restore_keyframe (PbTape *tape, gint64 time_ms)
{
  const Keyframe *keyframe = last_keyframe (tape);

  while (keyframe->state->time_ms > time_ms)
    keyframe--;

  pb_run_set_state (tape->run, keyframe->state);
  tape->n_past_inputs = keyframe->n_inputs;
  tape->n_past_events = keyframe->n_events;
}

void
pb_tape_seek (PbTape *tape, gint64 time_ms)
{
  time_ms = MAX (time_ms, 0);
  if (time_ms <= pb_tape_get_time (tape))
    restore_keyframe (tape, time_ms);

  while (next_input (tape) != NULL && next_input (tape)->time_ms < time_ms)
    replay_input (tape);
  advance_run (tape, time_ms);
}

static gboolean
waits_for_input (const PbTape *tape)
{
  for (int seat = 0; seat < tape->game->n_seats; seat++)
    if (pb_run_takes_input (tape->run, seat))
      return TRUE;
  return FALSE;
}

void
pb_tape_step_on (PbTape *tape)
{
  if (tape->game->turn_based)
    while (waits_for_input (tape) && pb_tape_is_replaying (tape))
      replay_input (tape);

  if (tape->game->turn_based && !waits_for_input (tape)
      && pb_run_get_next_step (tape->run) != PB_NEVER)
    pb_tape_seek (tape, pb_run_get_next_step (tape->run));
  else
    pb_tape_seek (tape, pb_tape_get_time (tape) + tape->game->tick_ms);
}

void
pb_tape_step_back (PbTape *tape)
{
  gint64 now_ms = pb_tape_get_time (tape);
  guint n_before = tape->n_past_events;

  if (!tape->game->turn_based)
    {
      pb_tape_seek (tape, now_ms - tape->game->tick_ms);
      return;
    }

  while (n_before > 0 && g_array_index (tape->events, PbEvent, n_before - 1).time_ms >= now_ms)
    n_before--;
  pb_tape_seek (tape,
                n_before > 0 ? g_array_index (tape->events, PbEvent, n_before - 1).time_ms : 0);
}

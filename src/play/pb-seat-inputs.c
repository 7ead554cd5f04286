#include "pb-seat-inputs.h"

#include "pb-autoplay.h"
#include "pb-view.h"

#include <string.h>

struct _PbSeatInputs
{
  PbRecording *recording;
  PbHeldKeys *keys;
  PbSeating seating;
  PbAutoplay *bots; /* NULL if there are none */
  gboolean has_steered;
  gint64 played_to_ms; /* if the recording is anywhere else, it has jumped */
};

PbSeatInputs *
pb_seat_inputs_new (PbRecording *recording, PbHeldKeys *keys, PbSeating seating)
{
  PbSeatInputs *inputs = g_new (PbSeatInputs, 1);

  *inputs = (PbSeatInputs){ recording, keys, seating, .played_to_ms = -1 };
  /* The bots only look at the run. Their input goes into the recording. */
  if (seating.bot != NULL)
    inputs->bots = pb_autoplay_new ((PbRun *) pb_recording_get_run (recording), seating.bot);
  return inputs;
}

void
pb_seat_inputs_free (PbSeatInputs *inputs)
{
  g_clear_pointer (&inputs->bots, pb_autoplay_free);
  g_free (inputs);
}

static gboolean
would_ignore (const PbRun *run, int seat, PbInput input)
{
  const PbLevel *level = pb_run_get_level (run);
  g_autofree PbState *trial = g_memdup2 (pb_run_get_state (run), pb_run_get_state_size (run));
  PbEvents events;

  events.length = 0;
  if (trial->status == PB_STATUS_PLAYING)
    pb_level_get_game (level)->input (trial, pb_level_get_body (level), seat, input, &events);
  return events.length == 0
         && memcmp (trial, pb_run_get_state (run), pb_run_get_state_size (run)) == 0;
}

gboolean
pb_seat_inputs_give (PbRecording *recording, int seat, PbInput input)
{
  if (would_ignore (pb_recording_get_run (recording), seat, input))
    return FALSE;

  pb_recording_input (recording, seat, input);
  return TRUE;
}

static void
give_for_bot (int seat, PbInput input, gpointer recording)
{
  pb_seat_inputs_give (recording, seat, input);
}

gboolean
pb_seat_inputs_has_steered (const PbSeatInputs *inputs)
{
  return inputs->has_steered;
}

static void
steer (PbSeatInputs *inputs)
{
  const PbRun *run = pb_recording_get_run (inputs->recording);
  const PbLevel *level = pb_run_get_level (run);
  const PbView *view = pb_game_get_view (pb_level_get_game (level));
  gboolean changed;
  PbInput input;
  guint held;

  if (inputs->keys == NULL || view->controls.steer == NULL || inputs->seating.watches)
    return;

  held = pb_held_keys_poll (inputs->keys, &changed);
  if (view->controls.steer (pb_run_get_state (run), pb_level_get_body (level), inputs->seating.seat,
                            held, changed, &input)
      && pb_seat_inputs_give (inputs->recording, inputs->seating.seat, input))
    inputs->has_steered = TRUE;
}

static gboolean
is_beyond_recording (const PbSeatInputs *inputs)
{
  return pb_recording_get_time (inputs->recording) >= pb_recording_get_end (inputs->recording)
         && !pb_recording_is_replaying (inputs->recording);
}

void
pb_seat_inputs_steer (PbSeatInputs *inputs)
{
  if (is_beyond_recording (inputs))
    steer (inputs);
}

void
pb_seat_inputs_play (PbSeatInputs *inputs, gint64 until_ms)
{
  const PbState *state = pb_run_get_state (pb_recording_get_run (inputs->recording));
  int tick_ms = pb_game_get_tick_ms (
    pb_level_get_game (pb_run_get_level (pb_recording_get_run (inputs->recording))));
  gint64 next_ms;

  while (state->status == PB_STATUS_PLAYING
         && (next_ms = (state->time_ms / tick_ms + 1) * tick_ms) <= until_ms)
    {
      if (is_beyond_recording (inputs))
        {
          if (state->time_ms != inputs->played_to_ms)
            {
              if (inputs->bots != NULL)
                pb_autoplay_begin (
                  inputs->bots,
                  pb_seed_derive (pb_recording_get_seed (inputs->recording), state->time_ms));
              if (inputs->keys != NULL)
                pb_held_keys_touch (inputs->keys);
            }

          steer (inputs);
          if (inputs->bots != NULL)
            pb_autoplay_poll (inputs->bots, inputs->seating.watches ? -1 : inputs->seating.seat,
                              give_for_bot, inputs->recording);
          inputs->played_to_ms = next_ms;
        }
      pb_recording_seek (inputs->recording, next_ms);
    }
}

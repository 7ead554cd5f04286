#include "pb-seat-inputs.h"

#include "pb-autoplay.h"
#include "pb-view.h"

struct _PbSeatInputs
{
  PbRecording *recording;
  PbGameKeys *keys;
  PbSeating seating;
  PbAutoplay *bots;
  gint64 played_to_ms; /* if the recording is anywhere else, it has jumped */
};

PbSeatInputs *
pb_seat_inputs_new (PbRecording *recording, PbGameKeys *keys, PbSeating seating)
{
  PbSeatInputs *inputs = g_new (PbSeatInputs, 1);

  /* The bots only look at the run. Their input goes into the recording. */
  *inputs = (PbSeatInputs){
    recording, keys, seating,
    pb_autoplay_new ((PbRun *) pb_recording_get_run (recording), seating.bot), .played_to_ms = -1
  };
  return inputs;
}

void
pb_seat_inputs_free (PbSeatInputs *inputs)
{
  pb_autoplay_free (inputs->bots);
  g_free (inputs);
}

static void
give (int seat, PbInput input, gpointer recording)
{
  pb_recording_input (recording, seat, input);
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

  held = pb_game_keys_poll (inputs->keys, &changed);
  if (view->controls.steer (pb_run_get_state (run), pb_level_get_body (level), inputs->seating.seat,
                            held, changed, &input))
    give (inputs->seating.seat, input, inputs->recording);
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
              pb_autoplay_begin (
                inputs->bots,
                pb_seed_derive (pb_recording_get_seed (inputs->recording), state->time_ms));
              if (inputs->keys != NULL)
                pb_game_keys_touch (inputs->keys);
            }

          steer (inputs);
          pb_autoplay_poll (inputs->bots, inputs->seating.watches ? -1 : inputs->seating.seat, give,
                            inputs->recording);
          inputs->played_to_ms = next_ms;
        }
      pb_recording_seek (inputs->recording, next_ms);
    }
}

#include "pb-crew.h"

#include "pb-autoplay.h"
#include "pb-registry.h"

struct _PbCrew
{
  PbTape *tape;
  PbGameKeys *keys;
  PbSeating seating;
  PbAutoplay *bots;
  gint64 played_to_ms; /* if the tape is anywhere else, it has jumped */
};

PbCrew *
pb_crew_new (PbTape *tape, PbGameKeys *keys, PbSeating seating)
{
  PbCrew *crew = g_new (PbCrew, 1);

  /* The bots only look at the run. Their input goes through the tape, which records it. */
  *crew = (PbCrew){ tape, keys, seating,
                    pb_autoplay_new ((PbRun *) pb_tape_get_run (tape), seating.bot),
                    .played_to_ms = -1 };
  return crew;
}

void
pb_crew_free (PbCrew *crew)
{
  pb_autoplay_free (crew->bots);
  g_free (crew);
}

static void
give (int seat, PbInput input, gpointer tape)
{
  pb_tape_input (tape, seat, input);
}

static void
steer (PbCrew *crew)
{
  const PbRun *run = pb_tape_get_run (crew->tape);
  const PbLevel *level = pb_run_get_level (run);
  const PbView *view = pb_game_get_view (pb_level_get_game (level));
  gboolean changed;
  PbInput input;
  guint held;

  if (crew->keys == NULL || view->steer == NULL || crew->seating.watches)
    return;

  held = pb_game_keys_poll (crew->keys, &changed);
  if (view->steer (pb_run_get_state (run), pb_level_get_body (level), crew->seating.seat, held,
                   changed, &input))
    give (crew->seating.seat, input, crew->tape);
}

static gboolean
is_beyond_recording (const PbCrew *crew)
{
  return pb_tape_get_time (crew->tape) >= pb_tape_get_end (crew->tape)
         && !pb_tape_is_replaying (crew->tape);
}

void
pb_crew_steer (PbCrew *crew)
{
  if (is_beyond_recording (crew))
    steer (crew);
}

void
pb_crew_play (PbCrew *crew, gint64 until_ms)
{
  const PbState *state = pb_run_get_state (pb_tape_get_run (crew->tape));
  int tick_ms = pb_level_get_game (pb_run_get_level (pb_tape_get_run (crew->tape)))->tick_ms;
  gint64 next_ms;

  while (state->status == PB_STATUS_PLAYING
         && (next_ms = (state->time_ms / tick_ms + 1) * tick_ms) <= until_ms)
    {
      if (is_beyond_recording (crew))
        {
          if (state->time_ms != crew->played_to_ms)
            {
              pb_autoplay_begin (crew->bots,
                                 pb_seed_derive (pb_tape_get_seed (crew->tape), state->time_ms));
              if (crew->keys != NULL)
                pb_game_keys_touch (crew->keys);
            }

          steer (crew);
          pb_autoplay_poll (crew->bots, crew->seating.watches ? -1 : crew->seating.seat, give,
                            crew->tape);
          crew->played_to_ms = next_ms;
        }
      pb_tape_seek (crew->tape, next_ms);
    }
}

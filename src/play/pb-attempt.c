#include "pb-attempt.h"

#include "pb-autoplay.h"
#include "pb-outcome.h"
#include "pb-seat-inputs.h"

#include <string.h>

#define WATCHING_SPEED 20
/* In cells. A tap on the middle of a cell is meant for that cell. */
#define MAX_REACH 0.4

struct _PbAttempt
{
  PbRecording *recording;
  const PbRun *run;
  const PbState *state;
  const PbGame *game;
  const PbView *view;
  gconstpointer body;
  int seat;

  PbSeatInputs *seat_inputs; /* NULL in a turn-based game */
  PbHeldKeys keys;
  PbPointerGrab grab;
  gboolean has_input; /* other than by steering */
  gboolean is_compact;
  double clock_ms; /* the recording's time and the fraction beyond it; it runs on after the end */
  PbHeard heard;
};

PbAttempt *
pb_attempt_new (PbLevel *level, guint64 seed, int seat, const PbInput *carry)
{
  const PbGame *game = pb_level_get_game (level);
  PbRecording *recording = pb_recording_new (level, seed);
  PbAttempt *attempt = g_new (PbAttempt, 1);
  PbSeating seating = { .seat = seat };

  *attempt = (PbAttempt){
    .recording = recording,
    .run = pb_recording_get_run (recording),
    .state = pb_run_get_state (pb_recording_get_run (recording)),
    .game = game,
    .view = pb_game_get_view (game),
    .body = pb_level_get_body (level),
    .seat = seat,
  };

  if (carry != NULL)
    pb_recording_open_with (recording, *carry);
  if (pb_game_count_seats (game) > 1)
    seating.bot = pb_bots_find (game, PB_DEFAULT_BOT, NULL);
  if (game->clock.is_real_time)
    attempt->seat_inputs = pb_seat_inputs_new (recording, &attempt->keys, seating);
  return attempt;
}

void
pb_attempt_free (PbAttempt *attempt)
{
  g_clear_pointer (&attempt->seat_inputs, pb_seat_inputs_free);
  pb_recording_free (attempt->recording);
  g_free (attempt);
}

const PbRecording *
pb_attempt_get_recording (const PbAttempt *attempt)
{
  return attempt->recording;
}

int
pb_attempt_get_seat (const PbAttempt *attempt)
{
  return attempt->seat;
}

gboolean
pb_attempt_has_input (const PbAttempt *attempt)
{
  return attempt->has_input
         || (attempt->seat_inputs != NULL && pb_seat_inputs_has_steered (attempt->seat_inputs));
}

static gboolean
is_over (const PbAttempt *attempt)
{
  return attempt->state->status != PB_STATUS_PLAYING;
}

gboolean
pb_attempt_is_watching (const PbAttempt *attempt)
{
  return !is_over (attempt) && attempt->view->seats.has_left != NULL
         && attempt->view->seats.has_left (attempt->state, attempt->seat);
}

/* Time */

void
pb_attempt_advance (PbAttempt *attempt, double elapsed_ms)
{
  if (attempt->seat_inputs != NULL)
    {
      attempt->clock_ms += MIN (elapsed_ms, PB_MAX_FRAME_MS)
                           * (pb_attempt_is_watching (attempt) ? WATCHING_SPEED : 1);
      pb_seat_inputs_play (attempt->seat_inputs, (gint64) attempt->clock_ms);
      return;
    }

  attempt->clock_ms += elapsed_ms;
  if ((gint64) attempt->clock_ms > attempt->state->time_ms)
    pb_recording_seek (attempt->recording, (gint64) attempt->clock_ms);
}

void
pb_attempt_skip_watching (PbAttempt *attempt)
{
  while (pb_attempt_is_watching (attempt))
    pb_attempt_advance (attempt, PB_MAX_FRAME_MS);
}

PbPace
pb_attempt_get_pace (const PbAttempt *attempt)
{
  if (is_over (attempt))
    return attempt->clock_ms > (double) attempt->state->time_ms + PB_EFFECT_MS ? PB_PACE_FINISHED
                                                                               : PB_PACE_MOVING;

  if (attempt->game->clock.is_real_time || pb_attempt_get_moment (attempt).n_events > 0
      || !pb_run_takes_input (attempt->run, attempt->seat))
    return PB_PACE_MOVING;
  return pb_run_get_next_step (attempt->run) != PB_NEVER ? PB_PACE_COUNTING : PB_PACE_WAITING;
}

PbMoment
pb_attempt_get_moment (const PbAttempt *attempt)
{
  PbMoment moment = pb_moment_at (attempt->recording, attempt->clock_ms);

  moment.seat = attempt->seat;
  moment.sees_all = !attempt->view->seats.has_fog || is_over (attempt)
                    || pb_attempt_is_watching (attempt);
  moment.grab = attempt->grab;
  return moment;
}

PbSound
pb_attempt_listen (PbAttempt *attempt, PbSoundFunc play, gpointer user_data)
{
  pb_heard_catch_up (&attempt->heard, attempt->recording,
                     pb_outcome_is_win (attempt->run, attempt->seat),
                     pb_attempt_is_watching (attempt) ? NULL : play, user_data);
  return pb_run_get_music (attempt->run);
}

/* The screen */

void
pb_attempt_set_compact (PbAttempt *attempt, gboolean is_compact)
{
  attempt->is_compact = is_compact && attempt->view->compact.get_bounds != NULL;
}

PbRect
pb_attempt_get_bounds (const PbAttempt *attempt)
{
  return attempt->is_compact ? attempt->view->compact.get_bounds (attempt->body)
                             : attempt->view->get_bounds (attempt->body, PB_PURPOSE_PLAYTEST);
}

PbScene
pb_attempt_get_scene (const PbAttempt *attempt)
{
  return (PbScene){
    .level = pb_run_get_level (attempt->run),
    .purpose = PB_PURPOSE_PLAYTEST,
    .is_compact = attempt->is_compact,
  };
}

void
pb_attempt_fill_hud (const PbAttempt *attempt, gboolean has_buttons, PbHud *hud)
{
  PbHud all = { 0 };

  if (attempt->is_compact)
    attempt->view->compact.fill_hud (attempt->state, attempt->body, attempt->seat, &all);
  else
    attempt->view->fill_hud (attempt->state, attempt->body, attempt->seat, &all);

  for (int i = 0; i < all.length; i++)
    if (!all.items[i].is_for_designer && !(has_buttons && all.items[i].is_on_button))
      hud->items[hud->length++] = all.items[i];
}

void
pb_attempt_fill_buttons (const PbAttempt *attempt, PbButtons *buttons)
{
  if (attempt->view->controls.fill_buttons != NULL && !pb_attempt_is_watching (attempt))
    attempt->view->controls.fill_buttons (attempt->state, attempt->body, attempt->seat, buttons);
}

/* Input */

static void
give (PbAttempt *attempt, PbInput input)
{
  if (pb_seat_inputs_give (attempt->recording, attempt->seat, input))
    attempt->has_input = TRUE;
}

static void
steer_at_once (PbAttempt *attempt)
{
  if (attempt->view->controls.steers_at_once && attempt->seat_inputs != NULL)
    pb_seat_inputs_steer (attempt->seat_inputs);
}

void
pb_attempt_press (PbAttempt *attempt, guint code, const PbControl *control)
{
  if (!pb_held_keys_press (&attempt->keys, code, control))
    return;

  if (control->held != 0)
    steer_at_once (attempt);
  else if (!control->pauses)
    give (attempt, control->input);
}

void
pb_attempt_release (PbAttempt *attempt, guint code)
{
  const PbControl *control = pb_held_keys_release (&attempt->keys, code);

  if (control != NULL && control->held != 0)
    steer_at_once (attempt);
}

void
pb_attempt_release_all (PbAttempt *attempt)
{
  pb_held_keys_release_all (&attempt->keys);
  attempt->keys.tilt = 0;
}

void
pb_attempt_tilt (PbAttempt *attempt, PbPoint drag)
{
  if (attempt->view->controls.tilt != NULL)
    attempt->keys.tilt = attempt->view->controls.tilt (drag);
}

static gboolean
read_pointer (const PbAttempt *attempt,
              PbPointerGrab *grab,
              PbPointerPhase phase,
              PbPoint point,
              PbInput *input)
{
  PbPointFunc read = attempt->is_compact ? attempt->view->compact.point : attempt->view->point;

  return read != NULL && !is_over (attempt)
         && read (grab, attempt->state, attempt->body, phase, point, input);
}

static void
use_pointer (PbAttempt *attempt, PbPointerPhase phase, PbPoint point)
{
  PbInput input;

  if (read_pointer (attempt, &attempt->grab, phase, point, &input))
    give (attempt, input);
}

/* @point, unless a press does nothing there and exactly one thing within @reach. */
static PbPoint
forgive_miss (const PbAttempt *attempt, PbPoint point, double reach)
{
  PbPoint hit = point;
  gboolean has_hit = FALSE;
  PbInput meant;

  if (read_pointer (attempt, &(PbPointerGrab){ 0 }, PB_POINTER_PRESS, point, &meant))
    return point;

  for (int corner = 0; corner < 4; corner++)
    {
      PbPoint near = { point.x + (corner % 2 ? reach : -reach),
                       point.y + (corner / 2 ? reach : -reach) };
      PbInput input;

      if (!read_pointer (attempt, &(PbPointerGrab){ 0 }, PB_POINTER_PRESS, near, &input))
        continue;
      if (has_hit && memcmp (&input, &meant, sizeof input) != 0)
        return point;

      has_hit = TRUE;
      hit = near;
      meant = input;
    }
  return hit;
}

void
pb_attempt_tap (PbAttempt *attempt, PbPoint point, double reach)
{
  const PbControls *controls = &attempt->view->controls;
  PbInput input;

  point = forgive_miss (attempt, point, MIN (reach, MAX_REACH));
  use_pointer (attempt, PB_POINTER_PRESS, point);
  use_pointer (attempt, PB_POINTER_RELEASE, point);
  if (controls->aim != NULL
      && controls->aim (attempt->state, attempt->body, attempt->seat, point, &input))
    give (attempt, input);
}

gboolean
pb_attempt_grab (PbAttempt *attempt, PbPoint point)
{
  PbInput input;

  pb_attempt_ungrab (attempt);
  read_pointer (attempt, &attempt->grab, PB_POINTER_PRESS, point, &input);
  return attempt->grab.holding;
}

void
pb_attempt_drag (PbAttempt *attempt, PbPoint point)
{
  use_pointer (attempt, PB_POINTER_DRAG, point);
}

void
pb_attempt_ungrab (PbAttempt *attempt)
{
  attempt->grab = (PbPointerGrab){ 0 };
}

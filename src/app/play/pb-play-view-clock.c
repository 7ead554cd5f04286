/* Time in Play: it moves the recording on from frame to frame, and the controls with it. */

#include "pb-play-view-private.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define RESULT_DELAY_MS 400
/* What is left of a tester's pause for thought, once nothing moves. */
#define PAUSE_MS 300

/* As the speed menu lists them. */
static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 8 };

double
pb_play_view_get_speed (PbPlayView *self)
{
  return speeds[gtk_drop_down_get_selected (self->speed)];
}

PbMoment
pb_play_view_get_moment (PbPlayView *self)
{
  PbMoment moment = pb_moment_at (self->recording, self->clock_ms);

  moment.seat = self->seating.seat;
  moment.sees_all = !self->seating.has_fog || is_over (self);
  moment.grab = self->grab;
  return moment;
}

static const char *
choose_note (PbPlayView *self)
{
  if (self->variant_note != NULL)
    return self->variant_note;
  if (is_over (self))
    return "";
  if (self->resume_note != NULL)
    return self->resume_note;
  if (self->keys_rest)
    return _ ("Paused. The same key goes on.");
  if (self->pace == PAUSED)
    return _ ("Paused. F6 goes on, F8 steps.");
  if (self->pace == REWOUND)
    return _ ("Rewound. Play to take over, or press F6 to go on.");
  if (pb_recording_is_replaying (self->recording))
    return _ ("Replaying. Play to take over.");
  return self->seating.watches ? _ ("Bots play every seat.") : _ (self->view->play_hint);
}

static gboolean
is_at_end (PbPlayView *self)
{
  return pb_recording_get_time (self->recording) >= pb_recording_get_end (self->recording);
}

static char *
dup_tester_note (PbPlayView *self)
{
  g_autofree char *whose = g_strdup_printf (
    /* Translators: a tester's name. */
    is_at_end (self) && !is_over (self) ? _ ("%s stopped here") : _ ("Played by %s"), self->tester);

  return self->variant_note != NULL ? g_strjoin (" · ", whose, self->variant_note, NULL)
                                    : g_steal_pointer (&whose);
}

static void
update_controls (PbPlayView *self)
{
  gint64 time_ms = pb_recording_get_time (self->recording);
  g_autofree char *time_text = g_strdup_printf ("%d:%04.1f", (int) (time_ms / 60000),
                                                (double) (time_ms % 60000 - time_ms % 100) / 1000);
  gboolean shows_result = is_over (self)
                          && (self->pace != RUNNING
                              || self->clock_ms >= (double) time_ms + RESULT_DELAY_MS);
  g_autofree char *hint = NULL;
  PbHud hud = { 0 };

  self->view->fill_hud (get_state (self), pb_level_get_body (self->level), self->seating.seat,
                        &hud);
  pb_hud_bar_show (self->hud, self->view, &hud);
  /* Moving the slider lays the bar out again, so it moves only as often as the time beside it. */
  if (self->pace != RUNNING || is_over (self) || time_ms == 0
      || !g_str_equal (gtk_label_get_text (self->time_label), time_text))
    pb_timeline_show (self->timeline, self->recording);
  gtk_label_set_text (self->time_label, time_text);
  if (self->tester != NULL)
    hint = dup_tester_note (self);
  else if (self->view->controls.hint != NULL && self->pace == RUNNING && !self->seating.watches
           && !is_over (self) && !pb_recording_is_replaying (self->recording))
    hint = self->view->controls.hint (get_state (self), pb_level_get_body (self->level),
                                      self->seating.seat);
  gtk_label_set_text (self->note, hint != NULL && *hint != '\0' ? hint : choose_note (self));
  if (self->seating.follows)
    pb_canvas_follow (self->canvas,
                      self->view->seats.locate (get_state (self), self->seating.seat));

  if (shows_result && !gtk_revealer_get_reveal_child (self->result_revealer))
    pb_result_panel_show (self->result, pb_recording_get_run (self->recording), &self->campaign,
                          pb_document_get_pack (self->document));
  gtk_revealer_set_reveal_child (self->result_revealer, shows_result);
  gtk_widget_set_can_target (GTK_WIDGET (self->result_revealer), shows_result);

  /* Unless it is won, the board is the evidence, so it makes way for the panel. */
  if (shows_result && get_state (self)->status != PB_STATUS_WON
      && !pb_level_get_game (self->level)->clock.is_real_time)
    {
      GtkRequisition size;

      gtk_widget_get_preferred_size (GTK_WIDGET (self->result), NULL, &size);
      pb_canvas_set_covered (self->canvas, size.height);
    }
  else
    pb_canvas_set_covered (self->canvas, 0);
}

/* Whether passing time would change nothing but the clock: a puzzle with no timer and no recording
 * ahead, in which nothing moves. The player's next input starts the clock again. */
static gboolean
waits_for_player (PbPlayView *self)
{
  return self->seat_inputs == NULL && !is_over (self)
         && pb_play_view_get_moment (self).n_events == 0
         && pb_run_get_next_step (pb_recording_get_run (self->recording)) == PB_NEVER
         && !pb_recording_is_replaying (self->recording) && is_at_end (self);
}

/* A tester may think about a puzzle or a choice for minutes. Once nothing moves, the clock jumps to
 * just before the next thing that happens. */
static void
skip_thinking (PbPlayView *self)
{
  const PbRun *run = pb_recording_get_run (self->recording);
  gint64 step_ms = pb_run_get_next_step (run);
  gint64 next_ms = MIN (step_ms, pb_recording_get_next_input_time (self->recording));

  if (pb_play_view_get_moment (self).n_events == 0 && pb_run_takes_input (run, self->seating.seat)
      && (step_ms == PB_NEVER || !pb_level_get_game (self->level)->clock.is_real_time))
    self->clock_ms = MAX (
      self->clock_ms, (double) (MIN (next_ms, pb_recording_get_end (self->recording)) - PAUSE_MS));
}

/* Keeps the clock to a tester's run, which pauses where they stopped if it is not over by then.
 * Returns whether the clock has come there. */
static gboolean
follow_tester (PbPlayView *self)
{
  double end_ms = (double) pb_recording_get_end (self->recording);

  if (self->tester == NULL || is_over (self))
    return FALSE;

  /* What follows is not theirs. */
  if (is_at_end (self))
    {
      g_clear_pointer (&self->tester, g_free);
      return FALSE;
    }

  skip_thinking (self);
  if (self->clock_ms < end_ms)
    return FALSE;

  pb_recording_seek (self->recording, (gint64) end_ms);
  if (pb_recording_is_replaying (self->recording))
    pb_recording_seek (self->recording, (gint64) end_ms + 1);
  return !is_over (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer user_data)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  gint64 now_us = gdk_frame_clock_get_frame_time (frame_clock);
  double frame_ms = self->last_frame_us > 0 ? (double) (now_us - self->last_frame_us) / 1000 : 0;
  gboolean was_moving = pb_play_view_get_moment (self).n_events > 0;

  self->last_frame_us = now_us;
  self->clock_ms += MIN (frame_ms, PB_MAX_FRAME_MS) * pb_play_view_get_speed (self);
  if (follow_tester (self))
    {
      pb_play_view_jumped (self, REWOUND);
      return G_SOURCE_REMOVE;
    }

  if (self->seat_inputs != NULL)
    pb_seat_inputs_play (self->seat_inputs, (gint64) self->clock_ms);
  else if ((gint64) self->clock_ms > pb_recording_get_time (self->recording))
    pb_recording_seek (self->recording, (gint64) self->clock_ms);

  /* A puzzle that waits for its player looks the same from frame to frame. */
  if (was_moving || pb_play_view_get_moment (self).n_events > 0
      || pb_level_get_game (self->level)->clock.is_real_time)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  update_controls (self);
  pb_play_view_sound_events (self);

  if (is_over (self)
        ? self->clock_ms <= (double) pb_recording_get_time (self->recording) + PB_EFFECT_MS
        : !waits_for_player (self))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

void
pb_play_view_stop_clock (PbPlayView *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
}

void
pb_play_view_set_pace (PbPlayView *self, Pace pace)
{
  if (pace != self->pace)
    g_clear_pointer (&self->resume_note, g_free);
  self->pace = pace;
  self->keys_rest = self->keys_rest && pace == PAUSED;
  if (pace != RUNNING)
    pb_play_view_stop_clock (self);
  else if (self->tick_id == 0)
    {
      self->last_frame_us = 0;
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }

  gtk_button_set_icon_name (self->pause_button, pace == RUNNING ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  pb_widget_set_name (GTK_WIDGET (self->pause_button),
                      pace == RUNNING ? _ ("Pause (F6)") : _ ("Go On (F6)"));
  if (pace != RUNNING)
    pb_play_view_skip_sounds (self);
  update_controls (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

void
pb_play_view_jumped (PbPlayView *self, Pace pace)
{
  self->clock_ms = (double) pb_recording_get_time (self->recording)
                   + (is_over (self) && pace != RUNNING ? PB_EFFECT_MS : 0);
  self->grab = (PbPointerGrab){ 0 };
  g_clear_pointer (&self->resume_note, g_free);
  pb_play_view_set_pace (self, pace);
  pb_play_view_skip_sounds (self);
}

/* The player's keys and pointer, as input to the game. */

#include "pb-game-keys.h"
#include "pb-play-view-private.h"

#include <math.h>

#define STICK_RADIUS_PX 36.0
#define KNOB_RADIUS_PX 15.0

void
pb_play_view_give (PbPlayView *self, PbInput input)
{
  if (self->recording == NULL || is_over (self))
    return;

  self->is_replay = FALSE;
  g_clear_pointer (&self->tester, g_free);
  g_clear_pointer (&self->resume_note, g_free);
  pb_recording_input (self->recording, self->seating.seat, input);
  pb_play_view_set_pace (self, self->pace == PAUSED ? PAUSED : RUNNING);
}

/* The keys steer only beyond the recorded input. Taking over must first cut that off. */
static void
take_over (PbPlayView *self, PbInput input)
{
  if (self->pace == REWOUND
      || pb_recording_get_time (self->recording) < pb_recording_get_end (self->recording))
    pb_play_view_give (self, input);
}

static void
toggle_pause (PbPlayView *self)
{
  self->keys_rest = self->pace == RUNNING;
  pb_play_view_set_pace (self, self->keys_rest ? PAUSED : RUNNING);
}

static void
press_control (PbPlayView *self, const PbControl *control)
{
  if (control->pauses)
    toggle_pause (self);
  else if (self->keys_rest || self->seating.watches)
    pb_held_keys_forget_taps (self->keys);
  else if (control->held == 0)
    pb_play_view_give (self, control->input);
  else
    take_over (self, control->input);
}

static void
on_control (const PbControl *control, gboolean is_down, gpointer user_data)
{
  PbPlayView *self = user_data;

  if (self->recording == NULL)
    return;

  if (is_down)
    press_control (self, control);
  if (control->held != 0 && self->view->controls.steers_at_once && self->seat_inputs != NULL
      && !self->keys_rest)
    {
      pb_seat_inputs_steer (self->seat_inputs);
      gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
    }
}

static void
on_clicked (PbPlayView *self, int n_press, double x, double y)
{
  PbInput input;

  if (n_press == 2 && self->recording != NULL && self->view->controls.aim != NULL
      && !self->seating.watches
      && self->view->controls.aim (get_state (self), pb_level_get_body (self->level),
                                   self->seating.seat,
                                   pb_canvas_from_widget (self->canvas, (PbPoint){ x, y }), &input))
    pb_play_view_give (self, input);
}

static void
move_stick (PbPlayView *self, const PbCanvasEvent *event)
{
  Stick *stick = &self->stick;
  PbPoint origin;
  guint tilt = 0;

  stick->held = event->phase != PB_POINTER_RELEASE;
  stick->tip_px = pb_canvas_to_widget (self->canvas, event->point);
  if (event->phase == PB_POINTER_PRESS)
    stick->origin_px = stick->tip_px;

  origin = pb_canvas_from_widget (self->canvas, stick->origin_px);
  if (stick->held)
    tilt = self->view->controls.tilt (
      (PbPoint){ event->point.x - origin.x, event->point.y - origin.y });
  self->keys->tilt = tilt;

  /* A click that only gives the canvas the focus should not end a replay. */
  if (tilt != 0 && self->recording != NULL && !self->seating.watches)
    take_over (self, (PbInput){ 0 });
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

void
pb_play_view_draw_stick (PbPlayView *self, cairo_t *cr, const PbScene *scene)
{
  const Stick *stick = &self->stick;
  double reach_px = hypot (stick->tip_px.x - stick->origin_px.x,
                           stick->tip_px.y - stick->origin_px.y);
  PbPoint knob_px = pb_point_mix (stick->origin_px, stick->tip_px,
                                  STICK_RADIUS_PX / MAX (reach_px, STICK_RADIUS_PX));
  double px = 1 / scene->cell_px;

  if (!stick->held || is_over (self))
    return;

  pb_path_circle (cr, pb_canvas_from_widget (self->canvas, stick->origin_px), STICK_RADIUS_PX * px);
  pb_fill (cr, scene->theme->backdrop, 0.45);
  pb_path_circle (cr, pb_canvas_from_widget (self->canvas, stick->origin_px), STICK_RADIUS_PX * px);
  pb_stroke (cr, scene->theme->ink, 0.6, 2 * px);
  pb_path_circle (cr, pb_canvas_from_widget (self->canvas, knob_px), KNOB_RADIUS_PX * px);
  pb_fill (cr, scene->theme->accent, 0.9);
}

static void
on_pointer (PbPlayView *self, const PbCanvasEvent *event)
{
  PbInput input;

  if (event->button != GDK_BUTTON_PRIMARY
      || (event->from_keyboard && event->phase != PB_POINTER_PRESS))
    return;

  if (!event->from_keyboard && self->view->controls.tilt != NULL && self->keys != NULL)
    move_stick (self, event);
  if (self->recording == NULL)
    return;

  if (event->from_keyboard && get_state (self)->status == PB_STATUS_WON
      && gtk_revealer_get_reveal_child (self->result_revealer))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "play.next-level", NULL);
      return;
    }

  /* Where the arrows are the game's, nobody has aimed the cell cursor. */
  if (self->view->point == NULL || is_over (self) || self->keys_rest
      || (event->from_keyboard && self->keys != NULL))
    return;

  /* Input that would be ignored is not recorded, and does not cut off a replay. */
  if (self->view->point (&self->grab, get_state (self), pb_level_get_body (self->level),
                         event->phase, event->point, &input)
      && pb_run_takes_input (pb_recording_get_run (self->recording), self->seating.seat))
    pb_play_view_give (self, input);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

void
pb_play_view_connect_input (PbPlayView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_clicked), self);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (self->canvas, "pointer", G_CALLBACK (on_pointer), self,
                           G_CONNECT_SWAPPED);
  if (self->view->controls.keys != NULL)
    self->keys = pb_game_keys_attach (GTK_WIDGET (self->canvas), self->view->controls.keys,
                                      on_control, self);
}

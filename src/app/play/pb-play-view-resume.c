/* Keeps the run while another view is shown, and takes it along when the level is edited. */

#include "pb-play-view-private.h"
#include "pb-rerun.h"

#include <glib/gi18n.h>

void
pb_play_view_suspend (PbPlayView *self)
{
  self->is_suspended = TRUE;
  pb_play_view_stop_clock (self);
  pb_sound_player_close (&self->sound_player);
  pb_play_view_enable_actions (self);
}

gboolean
pb_play_view_is_on_same_level (PbPlayView *self)
{
  PbLevel *level = pb_document_get_level (self->document);

  return self->source != NULL && level != NULL
         && g_str_equal (pb_level_get_id (level), pb_level_get_id (self->source));
}

/* A new name or test leaves the body alone, and the run with it. */
static gboolean
is_edited (PbPlayView *self)
{
  return pb_level_get_body (pb_document_get_level (self->document))
         != pb_level_get_body (self->source);
}

static gboolean
has_new_seed (PbPlayView *self)
{
  return self->view->get_seed != NULL
         && self->view->get_seed (pb_level_get_body (pb_document_get_level (self->document)))
              != self->view->get_seed (pb_level_get_body (self->source));
}

static gboolean
has_run (PbPlayView *self)
{
  const PbRecording *run = self->recording != NULL ? self->recording : self->waiting;

  return run != NULL && pb_recording_get_inputs (run, NULL)->len > (guint) self->campaign.has_carry;
}

/* A clock that matters waits for the player. Takes @note. */
static void
go_on (PbPlayView *self, char *note)
{
  const PbRun *run = pb_recording_get_run (self->recording);
  gboolean waits = self->seat_inputs != NULL || pb_recording_is_replaying (self->recording)
                   || (pb_run_takes_input (run, self->seating.seat)
                       && pb_run_get_next_step (run) != PB_NEVER);

  pb_play_view_jumped (self, waits || is_over (self) ? REWOUND : RUNNING);
  self->resume_note = note;
  pb_play_view_set_pace (self, self->pace);
}

static char *
describe_rerun (PbRerun rerun)
{
  if (rerun.is_whole)
    return g_strdup (_ ("Your run was replayed on the edited level. F5 starts again."));
  if (rerun.n_applied == rerun.n_moves)
    return g_strdup (_ ("Your run was replayed up to where the edit changes it. F5 starts again."));
  return g_strdup_printf (
    ngettext ("Replayed %u of your %u move: the next no longer applies. F5 starts again.",
              "Replayed %u of your %u moves: the next no longer applies. F5 starts again.",
              rerun.n_moves),
    rerun.n_applied, rerun.n_moves);
}

static void
rerun (PbPlayView *self)
{
  g_autoptr (PbRecording) before = self->recording != NULL ? g_steal_pointer (&self->recording)
                                                           : g_steal_pointer (&self->waiting);

  pb_play_view_restart (self, NULL);
  if (self->recording != NULL)
    go_on (self, describe_rerun (pb_rerun (before, self->recording)));
  else
    self->waiting = g_steal_pointer (&before);
}

void
pb_play_view_follow_edit (PbPlayView *self)
{
  if (!pb_play_view_is_on_same_level (self) || has_new_seed (self))
    pb_play_view_start_afresh (self, NULL);
  else if (is_edited (self) && has_run (self) && self->variant_note == NULL)
    rerun (self);
  else if (is_edited (self))
    pb_play_view_restart (self, NULL);
}

/* A halted run is: the level is mended so that it can go on. */
static gboolean
is_unfinished (PbPlayView *self)
{
  PbStatus status = self->recording != NULL ? get_state (self)->status : PB_STATUS_PLAYING;

  return !self->is_replay && (status == PB_STATUS_PLAYING || status == PB_STATUS_HALTED);
}

void
pb_play_view_resume (PbPlayView *self, PbResume resume)
{
  if (!pb_play_view_is_on_same_level (self) || !has_run (self) || self->variant_note != NULL
      || (resume == PB_RESUME_UNFINISHED && !is_unfinished (self)))
    pb_play_view_start_afresh (self, NULL);
  else if (is_edited (self))
    pb_play_view_follow_edit (self);
  else
    {
      self->is_suspended = FALSE;
      pb_play_view_enable_actions (self);
      if (self->recording != NULL)
        go_on (self, g_strdup (_ ("Your run is as you left it. F5 starts again.")));
    }
}

/* What Play lets you hear: the game's cues and music, while time runs at an ordinary speed. */

#include "pb-play-view-private.h"
#include "pb-settings.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_AUDIBLE_SPEED 2

static gboolean
is_audible (PbPlayView *self)
{
  return self->pace == RUNNING && !self->is_muted
         && pb_play_view_get_speed (self) <= MAX_AUDIBLE_SPEED;
}

void
pb_play_view_sound_events (PbPlayView *self)
{
  gint64 now_us = g_get_monotonic_time ();
  guint n_past;
  const GArray *events = pb_recording_get_events (self->recording, &n_past);

  /* First, since the player drops what comes after too much else. */
  if (is_audible (self) && is_over (self) && !self->heard_end)
    pb_sound_player_play (&self->sound_player,
                          get_state (self)->status == PB_STATUS_WON ? PB_SOUND_WON : PB_SOUND_LOST,
                          now_us);

  for (guint i = self->n_heard; i < n_past && is_audible (self); i++)
    for (const PbCue *cue = self->view->sound.cues; cue != NULL && cue->sound != PB_SOUND_NONE;
         cue++)
      if (cue->event_type == g_array_index (events, PbEvent, i).type)
        pb_sound_player_play (&self->sound_player, cue->sound, now_us);

  pb_play_view_skip_sounds (self);
}

void
pb_play_view_skip_sounds (PbPlayView *self)
{
  gboolean has_music = self->view->sound.get_music != NULL && is_audible (self) && !is_over (self);

  pb_recording_get_events (self->recording, &self->n_heard);
  self->heard_end = is_over (self);
  pb_sound_player_set_music (&self->sound_player, has_music
                                                    ? self->view->sound.get_music (get_state (self))
                                                    : PB_SOUND_NONE);
}

static void
on_muted_changed (PbPlayView *self)
{
  self->is_muted = g_settings_get_boolean (pb_settings_get (), "muted");
  gtk_button_set_icon_name (self->mute_button, self->is_muted ? "audio-volume-muted-symbolic"
                                                              : "audio-volume-high-symbolic");
  pb_widget_set_name (GTK_WIDGET (self->mute_button),
                      self->is_muted ? _ ("Unmute (Ctrl+M)") : _ ("Mute (Ctrl+M)"));
  if (self->is_muted)
    pb_sound_player_close (&self->sound_player);
}

void
pb_play_view_init_sound (PbPlayView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) muted = g_settings_create_action (pb_settings_get (), "muted");

  g_action_map_add_action (G_ACTION_MAP (actions), muted);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sound", G_ACTION_GROUP (actions));
  g_signal_connect_object (pb_settings_get (), "changed::muted", G_CALLBACK (on_muted_changed),
                           self, G_CONNECT_SWAPPED);
  on_muted_changed (self);
}

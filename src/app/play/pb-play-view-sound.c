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

static void
play_sound (PbSound sound, gpointer player)
{
  pb_sound_player_play (player, sound, g_get_monotonic_time ());
}

static void
catch_up (PbPlayView *self, PbSoundFunc play)
{
  const PbRun *run = pb_recording_get_run (self->recording);

  pb_heard_catch_up (&self->heard, self->recording, get_state (self)->status == PB_STATUS_WON, play,
                     &self->sound_player);
  pb_sound_player_set_music (&self->sound_player,
                             is_audible (self) ? pb_run_get_music (run) : PB_SOUND_NONE);
}

void
pb_play_view_sound_events (PbPlayView *self)
{
  catch_up (self, is_audible (self) ? play_sound : NULL);
}

void
pb_play_view_skip_sounds (PbPlayView *self)
{
  catch_up (self, NULL);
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

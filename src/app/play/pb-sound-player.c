#include "pb-sound-player.h"

#include "pb-widgets.h"

/* Within this time an effect does not begin again, and at most MAX_FRESH begin at all. */
#define FRESH_US (120 * G_TIME_SPAN_MILLISECOND)
#define MAX_FRESH 3

static GtkMediaStream *
get_stream (PbSoundPlayer *player, PbSound sound)
{
  if (player->streams[sound] == NULL)
    {
      g_autofree char *path = g_strdup_printf (PB_RESOURCE ("sounds/%s.wav"),
                                               pb_sound_get_name (sound));

      player->streams[sound] = gtk_media_file_new_for_resource (path);
    }
  return player->streams[sound];
}

static gboolean
is_fresh (const PbSoundPlayer *player, PbSound sound, gint64 now_us)
{
  return player->streams[sound] != NULL && now_us - player->began_us[sound] < FRESH_US;
}

void
pb_sound_player_play (PbSoundPlayer *player, PbSound effect, gint64 now_us)
{
  GtkMediaStream *stream;
  int n_fresh = 0;

  for (PbSound sound = 0; sound < PB_N_SOUNDS; sound++)
    n_fresh += is_fresh (player, sound, now_us);
  if (n_fresh >= MAX_FRESH || is_fresh (player, effect, now_us))
    return;

  stream = get_stream (player, effect);
  player->began_us[effect] = now_us;
  if (gtk_media_stream_get_playing (stream))
    gtk_media_stream_seek (stream, 0);
  else
    gtk_media_stream_play (stream);
}

void
pb_sound_player_set_music (PbSoundPlayer *player, PbSound music)
{
  if (music == player->music)
    return;

  if (player->music != PB_SOUND_NONE)
    gtk_media_stream_pause (player->streams[player->music]);

  player->music = music;
  if (music != PB_SOUND_NONE)
    {
      gtk_media_stream_set_loop (get_stream (player, music), TRUE);
      gtk_media_stream_play (player->streams[music]);
    }
}

void
pb_sound_player_close (PbSoundPlayer *player)
{
  player->music = PB_SOUND_NONE;
  for (PbSound sound = 0; sound < PB_N_SOUNDS; sound++)
    g_clear_object (&player->streams[sound]);
}

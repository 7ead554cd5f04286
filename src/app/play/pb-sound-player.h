/* Plays sounds through GTK's media backend. Without one, or without a device, it stays silent.
 *
 * A stream costs several threads, so each is opened when first heard and closed by
 * pb_sound_player_close().
 */

#pragma once

#include "pb-sound.h"

#include <gtk/gtk.h>

/* It begins zeroed. */
typedef struct
{
  GtkMediaStream *streams[PB_N_SOUNDS];
  gint64 began_us[PB_N_SOUNDS];
  PbSound music;
} PbSoundPlayer;

/* Plays an effect, unless the same one or several others have only just begun. */
void pb_sound_player_play (PbSoundPlayer *player, PbSound effect, gint64 now_us);
/* Loops @music from where it was left; PB_SOUND_NONE pauses. */
void pb_sound_player_set_music (PbSoundPlayer *player, PbSound music);
void pb_sound_player_close (PbSoundPlayer *player);

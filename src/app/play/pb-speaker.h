/* Plays sounds through GTK's media backend. Without one, or without a device, it stays silent.
 *
 * A stream costs several threads, so each is opened when first heard and closed by
 * pb_speaker_close().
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
} PbSpeaker;

/* Plays an effect, unless the same one or several others have only just begun. */
void pb_speaker_play (PbSpeaker *speaker, PbSound effect, gint64 now_us);
/* Loops @music from where it was left; PB_SOUND_NONE pauses. */
void pb_speaker_set_music (PbSpeaker *speaker, PbSound music);
void pb_speaker_close (PbSpeaker *speaker);

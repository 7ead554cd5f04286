/* The sounds that games choose from. build-aux/make-sounds synthesizes them. */

#pragma once

typedef enum
{
  PB_SOUND_NONE,

  PB_SOUND_ALARM,
  PB_SOUND_BLAST,
  PB_SOUND_BUMP,
  PB_SOUND_BUZZ,
  PB_SOUND_CHIME,
  PB_SOUND_CLICK,
  PB_SOUND_HURT,
  PB_SOUND_POP,
  PB_SOUND_RISE,
  PB_SOUND_TAP,
  PB_SOUND_WHOOSH,
  /* Play adds these two by itself. */
  PB_SOUND_WON,
  PB_SOUND_LOST,

  /* Loops */
  PB_SOUND_MUSIC,
  PB_SOUND_MUSIC_FAST,

  PB_N_SOUNDS,
} PbSound;

/* The sound of a type of event. An array of these ends with PB_SOUND_NONE. */
typedef struct
{
  PbSound sound;
  int event_type;
} PbCue;

/* The stem of its file. */
const char *pb_sound_get_name (PbSound sound);

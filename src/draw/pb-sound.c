#include "pb-sound.h"

static const char *const names[PB_N_SOUNDS] = {
  [PB_SOUND_ALARM] = "alarm", [PB_SOUND_BLAST] = "blast",   [PB_SOUND_BUMP] = "bump",
  [PB_SOUND_BUZZ] = "buzz",   [PB_SOUND_CHIME] = "chime",   [PB_SOUND_CLICK] = "click",
  [PB_SOUND_HURT] = "hurt",   [PB_SOUND_POP] = "pop",       [PB_SOUND_RISE] = "rise",
  [PB_SOUND_TAP] = "tap",     [PB_SOUND_WHOOSH] = "whoosh", [PB_SOUND_WON] = "won",
  [PB_SOUND_LOST] = "lost",   [PB_SOUND_MUSIC] = "music",   [PB_SOUND_MUSIC_FAST] = "music-fast",
};

const char *
pb_sound_get_name (PbSound sound)
{
  return names[sound];
}

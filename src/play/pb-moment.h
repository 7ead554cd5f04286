/* What there is to see and to hear of a recording that is being played. */

#pragma once

#include "pb-recording.h"
#include "pb-view.h"

/* A frame that comes later than this has stalled, and the player should not pay for that. */
#define PB_MAX_FRAME_MS 250.0

/* The state and its recent events at @clock_ms, which is the recording's time and the fraction
 * beyond it. The caller says who looks. */
PbMoment pb_moment_at (const PbRecording *recording, double clock_ms);

/* How much of a recording has been heard. */
typedef struct
{
  guint n_events;
  gboolean has_ended;
} PbHeard;

typedef void (*PbSoundFunc) (PbSound sound, gpointer user_data);

/* Calls @play (NULL to skip them) with the sounds of what has happened since the last call. The
 * end comes first, and is a win's if @has_won. */
void pb_heard_catch_up (PbHeard *heard,
                        const PbRecording *recording,
                        gboolean has_won,
                        PbSoundFunc play,
                        gpointer user_data);
/* PB_SOUND_NONE if there is none, as after the end. */
PbSound pb_run_get_music (const PbRun *run);

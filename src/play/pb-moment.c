#include "pb-moment.h"

static const PbSoundtrack *
get_soundtrack (const PbRun *run)
{
  return &pb_game_get_view (pb_level_get_game (pb_run_get_level (run)))->sound;
}

PbMoment
pb_moment_at (const PbRecording *recording, double clock_ms)
{
  guint n_past;
  const PbEvent *events = (const PbEvent *) pb_recording_get_events (recording, &n_past)->data;
  guint first = n_past;

  while (first > 0 && (double) events[first - 1].time_ms + PB_EFFECT_MS >= clock_ms)
    first--;

  return (PbMoment){
    .state = pb_run_get_state (pb_recording_get_run (recording)),
    .time_ms = clock_ms,
    .events = first < n_past ? &events[first] : NULL,
    .n_events = n_past - first,
  };
}

void
pb_heard_catch_up (PbHeard *heard,
                   const PbRecording *recording,
                   gboolean has_won,
                   PbSoundFunc play,
                   gpointer user_data)
{
  const PbRun *run = pb_recording_get_run (recording);
  PbHeard before = *heard;
  const GArray *events = pb_recording_get_events (recording, &heard->n_events);

  heard->has_ended = pb_run_get_state (run)->status != PB_STATUS_PLAYING;
  if (play == NULL)
    return;

  /* First, since a sound player drops what comes after too much else. */
  if (heard->has_ended && !before.has_ended)
    play (has_won ? PB_SOUND_WON : PB_SOUND_LOST, user_data);

  for (guint i = before.n_events; i < heard->n_events; i++)
    for (const PbCue *cue = get_soundtrack (run)->cues; cue != NULL && cue->sound != PB_SOUND_NONE;
         cue++)
      if (cue->event_type == g_array_index (events, PbEvent, i).type)
        play (cue->sound, user_data);
}

PbSound
pb_run_get_music (const PbRun *run)
{
  const PbState *state = pb_run_get_state (run);

  return get_soundtrack (run)->get_music != NULL && state->status == PB_STATUS_PLAYING
           ? get_soundtrack (run)->get_music (state)
           : PB_SOUND_NONE;
}

/* A run that can be rewound: its input log, and at most 512 keyframes to replay from.
 *
 * After a rewind, advancing replays the recorded input. New input takes over, and drops what was
 * recorded after it.
 */

#pragma once

#include "pb-run.h"

typedef struct _PbRecording PbRecording;

/* @level must be playable. */
PbRecording *pb_recording_new (PbLevel *level, guint64 seed);
/* A recording of @script, rewound to its start. */
PbRecording *pb_recording_new_from_script (PbLevel *level, JsonNode *script, GError **error);
void pb_recording_free (PbRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbRecording, pb_recording_free)

const PbRun *pb_recording_get_run (const PbRecording *recording);
guint64 pb_recording_get_seed (const PbRecording *recording);
gint64 pb_recording_get_time (const PbRecording *recording);
/* The latest time that was reached. */
gint64 pb_recording_get_end (const PbRecording *recording);
/* Whether recorded input lies ahead. */
gboolean pb_recording_is_replaying (const PbRecording *recording);
/* The time of the first such input, or PB_NEVER. */
gint64 pb_recording_get_next_input_time (const PbRecording *recording);
/* The PbTimedInputs, or the PbEvents, of the whole recording. @n_past (may be NULL) gets how many
 * of them have happened. */
const GArray *pb_recording_get_inputs (const PbRecording *recording, guint *n_past);
const GArray *pb_recording_get_events (const PbRecording *recording, guint *n_past);
/* The script of what has happened up to now. */
JsonNode *pb_recording_to_script (const PbRecording *recording);

/* Makes @input, for seat 0, part of the start: it is recorded, but no rewind goes back before it.
 * The recording must be new, and if it is of a script, that must begin with @input. */
void pb_recording_open_with (PbRecording *recording, PbInput input);

/* Forgets what was recorded after now, as any input does. */
void pb_recording_cut (PbRecording *recording);
void pb_recording_input (PbRecording *recording, int seat, PbInput input);
/* Goes to @time_ms, in either direction: to the moment before any input given at that time. */
void pb_recording_seek (PbRecording *recording, gint64 time_ms);
/* One stage of a turn-based game, or one tick of another. */
void pb_recording_step_on (PbRecording *recording);
void pb_recording_step_back (PbRecording *recording);

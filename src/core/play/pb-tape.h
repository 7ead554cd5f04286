/* A run that can be rewound: its input log, and at most 512 keyframes to replay from.
 *
 * After a rewind, advancing replays the recorded input. New input takes over, and drops what was
 * recorded after it.
 */

#pragma once

#include "pb-run.h"

typedef struct _PbTape PbTape;

/* @level must be playable. */
PbTape *pb_tape_new (PbLevel *level, guint64 seed);
/* A tape of @script, rewound to its start. */
PbTape *pb_tape_new_from_script (PbLevel *level, JsonNode *script, GError **error);
void pb_tape_free (PbTape *tape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTape, pb_tape_free)

const PbRun *pb_tape_get_run (const PbTape *tape);
guint64 pb_tape_get_seed (const PbTape *tape);
gint64 pb_tape_get_time (const PbTape *tape);
/* The latest time that was reached. */
gint64 pb_tape_get_end (const PbTape *tape);
/* Whether recorded input lies ahead. */
gboolean pb_tape_is_replaying (const PbTape *tape);
/* The PbEvents of the whole tape. @n_past (may be NULL) gets how many of them have happened. */
const GArray *pb_tape_get_events (const PbTape *tape, guint *n_past);
/* The script of what has happened up to now. */
JsonNode *pb_tape_to_script (const PbTape *tape);

/* Makes @input, for seat 0, part of the start: it is recorded, but no rewind goes back before it.
 * The tape must be new, and if it is of a script, that must begin with @input. */
void pb_tape_open_with (PbTape *tape, PbInput input);

/* Forgets what was recorded after now, as any input does. */
void pb_tape_cut (PbTape *tape);
void pb_tape_input (PbTape *tape, int seat, PbInput input);
/* Goes to @time_ms, in either direction: to the moment before any input given at that time. */
void pb_tape_seek (PbTape *tape, gint64 time_ms);
/* One stage of a turn-based game, or one tick of another. */
void pb_tape_step_on (PbTape *tape);
void pb_tape_step_back (PbTape *tape);

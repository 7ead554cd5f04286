/* Everyone who plays a real-time game in Play: a person at the keys, and bots in the other seats.
 */

#pragma once

#include "pb-game-keys.h"
#include "pb-recording.h"
#include "pb-seat-bar.h"

typedef struct _PbSeatInputs PbSeatInputs;

/* @recording and @keys (may be NULL) must outlive it. */
PbSeatInputs *pb_seat_inputs_new (PbRecording *recording, PbGameKeys *keys, PbSeating seating);
void pb_seat_inputs_free (PbSeatInputs *inputs);

/* Hands the keys that are down to the game now, between two ticks, unless recorded input lies
 * ahead. */
void pb_seat_inputs_steer (PbSeatInputs *inputs);
/* Moves the recording on, tick by tick, as far as @until_ms. What it holds is replayed; from its
 * end on, the seats give input. */
void pb_seat_inputs_play (PbSeatInputs *inputs, gint64 until_ms);

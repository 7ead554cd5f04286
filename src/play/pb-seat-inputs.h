/* Everyone who plays a real-time game: a person at the keys, and bots in the other seats. */

#pragma once

#include "pb-analyzable.h"
#include "pb-held-keys.h"
#include "pb-recording.h"

typedef struct
{
  int seat;         /* whose eyes and HUD are shown */
  gboolean watches; /* a bot plays that seat too */
  gboolean follows;
  gboolean has_fog;
  const PbBot *bot; /* may be NULL if the person has the only seat */
} PbSeating;

typedef struct _PbSeatInputs PbSeatInputs;

/* @recording and @keys (may be NULL) must outlive it. */
PbSeatInputs *pb_seat_inputs_new (PbRecording *recording, PbHeldKeys *keys, PbSeating seating);
void pb_seat_inputs_free (PbSeatInputs *inputs);

/* Records @input unless the game would ignore it. Returns whether it has. */
gboolean pb_seat_inputs_give (PbRecording *recording, int seat, PbInput input);
/* Whether the keys have given any input. */
gboolean pb_seat_inputs_has_steered (const PbSeatInputs *inputs);

/* Hands the keys that are down to the game now, between two ticks, unless recorded input lies
 * ahead. */
void pb_seat_inputs_steer (PbSeatInputs *inputs);
/* Moves the recording on, tick by tick, as far as @until_ms. What it holds is replayed; from its
 * end on, the seats give input. */
void pb_seat_inputs_play (PbSeatInputs *inputs, gint64 until_ms);

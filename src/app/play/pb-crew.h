/* Everyone who plays a real-time game in Play: a person at the keys, and bots in the other seats.
 */

#pragma once

#include "pb-game-keys.h"
#include "pb-seat-bar.h"
#include "pb-tape.h"

typedef struct _PbCrew PbCrew;

/* @tape and @keys (may be NULL) must outlive it. */
PbCrew *pb_crew_new (PbTape *tape, PbGameKeys *keys, PbSeating seating);
void pb_crew_free (PbCrew *crew);

/* Hands the keys that are down to the game now, between two ticks, unless a recording plays. */
void pb_crew_steer (PbCrew *crew);
/* Moves the tape on, tick by tick, as far as @until_ms. Where it has a recording, that plays and
 * the crew rests; from its end on, they play. */
void pb_crew_play (PbCrew *crew, gint64 until_ms);

/* A tester's attempt at a level: one run from its start, with no way back and nothing of the
 * designer's to see. Casual bots take the other seats. The web page plays through this. */

#pragma once

#include "pb-held-keys.h"
#include "pb-moment.h"

typedef struct _PbAttempt PbAttempt;

typedef enum
{
  PB_PACE_MOVING,   /* each frame looks different */
  PB_PACE_COUNTING, /* the board rests, but a timer runs */
  PB_PACE_WAITING,  /* nothing happens before the next input */
  PB_PACE_FINISHED, /* it is over, and so is the last effect */
} PbPace;

/* @level must be playable. @carry is NULL, or what PbGame.carry made of the level before. */
PbAttempt *pb_attempt_new (PbLevel *level, guint64 seed, int seat, const PbInput *carry);
void pb_attempt_free (PbAttempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbAttempt, pb_attempt_free)

const PbRecording *pb_attempt_get_recording (const PbAttempt *attempt);
int pb_attempt_get_seat (const PbAttempt *attempt);
/* Whether the tester has given input that the game took. */
gboolean pb_attempt_has_input (const PbAttempt *attempt);
/* Whether the tester's seat has left a game that goes on. The rest is played at speed. */
gboolean pb_attempt_is_watching (const PbAttempt *attempt);

/* Time */

/* Lets @elapsed_ms of real time pass. It also passes while a puzzle waits. */
void pb_attempt_advance (PbAttempt *attempt, double elapsed_ms);
/* Plays to the end at once, if the tester only watches. */
void pb_attempt_skip_watching (PbAttempt *attempt);
PbPace pb_attempt_get_pace (const PbAttempt *attempt);
PbMoment pb_attempt_get_moment (const PbAttempt *attempt);
/* Calls @play with the sounds since the last call. Returns the music. */
PbSound pb_attempt_listen (PbAttempt *attempt, PbSoundFunc play, gpointer user_data);

/* The screen */

/* Chooses PbView.compact, if the game has it. */
void pb_attempt_set_compact (PbAttempt *attempt, gboolean is_compact);
PbRect pb_attempt_get_bounds (const PbAttempt *attempt);
/* The caller adds the theme, the scale and the hover. */
PbScene pb_attempt_get_scene (const PbAttempt *attempt);
/* @has_buttons leaves out what the on-screen buttons show. */
void pb_attempt_fill_hud (const PbAttempt *attempt, gboolean has_buttons, PbHud *hud);
void pb_attempt_fill_buttons (const PbAttempt *attempt, PbButtons *buttons);

/* Input. What the game would ignore is not recorded. */

/* A key or a button; @code is as for pb_held_keys_press(). The caller sees to one that pauses. */
void pb_attempt_press (PbAttempt *attempt, guint code, const PbControl *control);
void pb_attempt_release (PbAttempt *attempt, guint code);
/* Lets go of the keys, the buttons and the stick. */
void pb_attempt_release_all (PbAttempt *attempt);
/* How far the stick is pushed, as for PbControls.tilt. */
void pb_attempt_tilt (PbAttempt *attempt, PbPoint drag);
/* A click or a tap: it plays the board there, or aims at it. One that misses by less than @reach
 * cells still counts, if there is no doubt about what was meant. */
void pb_attempt_tap (PbAttempt *attempt, PbPoint point, double reach);
/* Begins a swipe, which gives no input yet. Returns FALSE if there is nothing to drag at @point. */
gboolean pb_attempt_grab (PbAttempt *attempt, PbPoint point);
void pb_attempt_drag (PbAttempt *attempt, PbPoint point);
/* Lets go of what the pointer holds. */
void pb_attempt_ungrab (PbAttempt *attempt);

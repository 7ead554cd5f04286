/* Plays a run again on an edited level, as far as its inputs still apply.
 *
 * In a puzzle, a move applies unless the game now ignores it, or it is now a mistake or the end
 * and was not before. It waits if the board takes longer to settle. In a real-time game the inputs
 * keep their times, and apply until somebody's way or fate differs.
 */

#pragma once

#include "pb-recording.h"

/* How long before the first difference a real-time run stops, to leave time to react. */
#define PB_RERUN_LEAD_MS 1000

typedef struct
{
  gboolean is_whole; /* the run has come as far as it was */
  /* In a puzzle: the moves that were made, and how many of them apply. */
  guint n_moves;
  guint n_applied;
} PbRerun;

/* Gives @onto the inputs that @from has had up to now, and leaves it at its end. @onto is new, but
 * for the input that both open with. */
PbRerun pb_rerun (const PbRecording *from, PbRecording *onto);

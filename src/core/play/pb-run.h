/* The one loop. The window, the command line and the tests all play through it.
 *
 * Input is given at an instant and takes no time. Time passes only in pb_run_advance() and its
 * relatives, which go from one due step to the next, and it stops when the game is over.
 */

#pragma once

#include "pb-level.h"

typedef struct _PbRun PbRun;

/* An entry of an input log. */
typedef struct
{
  gint64 time_ms;
  int seat;
  PbInput input;
} PbTimedInput;

/* Where a run reports what happens. Each may be NULL; the caller owns them. */
typedef struct
{
  GArray *inputs;  /* PbTimedInput */
  GArray *events;  /* PbEvent */
  JsonNode *trace; /* an array, for the state after each stage */
} PbRunLog;

/* @level must pass pb_level_check_playable(). */
PbRun *pb_run_new (PbLevel *level, guint64 seed);
void pb_run_free (PbRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbRun, pb_run_free)

/* An empty GArray of PbTimedInput. */
GArray *pb_inputs_new (void);

void pb_run_restart (PbRun *run, guint64 seed);
void pb_run_set_log (PbRun *run, PbRunLog log);

PbLevel *pb_run_get_level (const PbRun *run);
/* The same pointer for the life of the run. */
const PbState *pb_run_get_state (const PbRun *run);
gsize pb_run_get_state_size (const PbRun *run);
/* Continues from a copy of a state of the same level. */
void pb_run_set_state (PbRun *run, const PbState *state);
JsonNode *pb_run_state_to_json (const PbRun *run);
/* Why a finished game ended, in a translated sentence. */
char *pb_run_explain (const PbRun *run);

void pb_run_input (PbRun *run, int seat, PbInput input);
gboolean pb_run_takes_input (const PbRun *run, int seat);

/* When the next step is due; PB_NEVER if the game is over or waits for input. */
gint64 pb_run_get_next_step (const PbRun *run);
void pb_run_advance (PbRun *run, gint64 until_ms);
/* Runs until @seat's input is taken again, and for one tick at least. */
void pb_run_settle (PbRun *run, int seat);

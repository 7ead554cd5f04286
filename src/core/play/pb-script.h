/* Scripts: {"seed": 1, "actions": [...]}. */

#pragma once

#include "pb-run.h"

#define PB_DEFAULT_SEED 1

/* Plays @script on @level, which must be playable, and returns the run at its end. It fails between
 * two actions if g_cancellable_get_current() is cancelled. */
PbRun *pb_script_play (PbLevel *level, JsonNode *script, PbRunLog log, GError **error);

/* A translated sentence that names the keys that playing @script passes over, or NULL. */
char *pb_script_describe_idle_keys (const PbLevel *level, JsonNode *script);

/* The seed of a script that pb_script_play() accepts. */
guint64 pb_script_get_seed (JsonNode *script);

/* The parts of pb_script_play(), for a script that runs over several levels. */
guint64 pb_script_read_seed (const PbReader *script);
void pb_script_play_action (PbRun *run, const PbReader *reader);
/* Gives an action without letting time pass. One that lasts for a time is a failure. */
void pb_script_give_action (PbRun *run, const PbReader *reader);

/* The script that gives the first @n_inputs of the log @inputs at their times, and ends at @end_ms.
 */
JsonNode *pb_script_record (const PbLevel *level,
                            guint64 seed,
                            const GArray *inputs,
                            guint n_inputs,
                            gint64 end_ms);

JsonNode *pb_action_to_json (const PbLevel *level, const PbAction *action);
/* Appends to the array @actions a wait of @ms, unless that is 0. */
void pb_actions_add_wait (JsonNode *actions, gint64 ms);

/* The rules of Farmix, as PbGame and the view ask for them. */

#pragma once

#include "farmix-state.h"

gsize farmix_state_size (gconstpointer body);
/* A unit whose listed spawn is no place to stand spawns by the rules instead, and one for which
 * there is no room at all is left out, so every level can be started. */
void farmix_start (PbState *base, gconstpointer body, guint64 seed);
void farmix_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events);
gint64 farmix_next_step (const PbState *base, gconstpointer body);
gboolean farmix_step (PbState *base, gconstpointer body, PbEvents *events);
/* FALSE during a pause. What is held is noted even then, and acts when the pause is over. */
gboolean farmix_takes_input (const PbState *base, gconstpointer body, int seat);

/* The start on the level's preview seed. Free it with g_free(). */
FarmixState *farmix_preview_new (const FarmixLevel *level);

/* Where the autopilot, an enclosed bear or a locust is heading from @from. FALSE if nowhere. */
gboolean farmix_route_rescue (const FarmixState *state, PbCell from, FarmixRoute *route);
gboolean farmix_route_bear (const FarmixState *state, PbCell from, FarmixRoute *route);
gboolean farmix_route_locust (const FarmixState *state, PbCell from, FarmixRoute *route);
/* The mask of the ways that a patrolling @bear chooses among for its next step. */
guint farmix_get_bear_ways (const FarmixState *state, const FarmixUnit *bear);

/* Farmix's script actions, and its state as JSON: the members of PbGame of the same names. */
gboolean
farmix_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void farmix_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
gboolean farmix_holds (const PbAction *action, const PbState *pressed, const PbState *base);
void farmix_write_state (const PbState *base, gconstpointer body, JsonNode *json);

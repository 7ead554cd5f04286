/* Asks Play to show a script, which may also say on what variant of the level, and from when. */

#pragma once

#include "pb-level.h"

#include <gtk/gtk.h>

/* Plays @script on the current level of the window that holds @widget. */
void pb_show_replay (GtkWidget *widget, JsonNode *script);

/* Makes @script play on a copy of the level in which the number at @key is @value. */
void pb_replay_set_number (JsonNode *script, const char *key, double value);
/* Or on the copy that PbUpgrades.isolate makes for the upgrade with that @id. */
void pb_replay_set_upgrade (JsonNode *script, const char *id, gboolean has_it);
/* That copy of @level, with a @note on how it differs. If @script (may be NULL) asks for none, it
 * is @level itself and @note is left alone. */
PbLevel *pb_replay_dup_level (JsonNode *script, PbLevel *level, char **note);

/* Where watching begins; 0 unless it was set. @script may be NULL for the getter. */
void pb_replay_set_start (JsonNode *script, gint64 time_ms);
gint64 pb_replay_get_start (JsonNode *script);

/* Asks Play to show a script, which may also say on what variant of the level, from when, and
 * whose run it is. */

#pragma once

#include "pb-level.h"

#include <gtk/gtk.h>

/* Plays @script on the current level of the window that holds @widget. */
void pb_show_replay (GtkWidget *widget, JsonNode *script);

/* Makes @script play on a copy of the level in which the number at @key is @value. */
void pb_replay_set_number (JsonNode *script, const char *key, double value);
/* Or on the copy that PbUpgrades.isolate makes for the upgrade with that @id. */
void pb_replay_set_upgrade (JsonNode *script, const char *id, gboolean has_it);
/* Or on an older @version of the level. */
void pb_replay_set_old_version (JsonNode *script, const PbLevel *version);
/* That copy of @level, with a @note on how it differs. If @script (may be NULL) asks for none, it
 * is @level itself and @note is left alone. */
PbLevel *pb_replay_dup_level (JsonNode *script, PbLevel *level, char **note);

/* Has watching begin a little before @time_ms. */
void pb_replay_set_moment (JsonNode *script, gint64 time_ms);
/* Where watching begins; 0 unless a moment was set. @script may be NULL. */
gint64 pb_replay_get_start (JsonNode *script);

/* Says that the tester called @name has played @script, in @seat. */
void pb_replay_set_tester (JsonNode *script, const char *name, int seat);
/* That name, or NULL if @script (may be NULL) is no tester's. */
const char *pb_replay_get_tester (JsonNode *script);
int pb_replay_get_seat (JsonNode *script);

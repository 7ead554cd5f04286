/* A level: immutable, reference-counted, and safe to use from any thread.
 *
 * It has *fields*, which every game shares (id, name, tags, notes, targetWinRate, notPlayed,
 * tests), and *data*, which is the game's own. Each pb_level_with_*() returns a new level.
 */

#pragma once

#include "pb-game.h"
#include "pb-version.h"

typedef struct _PbLevel PbLevel;

/* Reads a level as a pack holds it. One without an id has the id "" until a pack gives it one. */
PbLevel *pb_level_read (const PbGame *game, const PbReader *reader);
PbLevel *pb_level_read_in_version (const PbGame *game, const PbReader *reader, int version);
/* Takes @data. */
PbLevel *pb_level_new (const PbGame *game, JsonNode *data, GError **error);
/* What "New Level" gives. */
PbLevel *pb_level_new_default (const PbGame *game);
JsonNode *pb_level_to_json (const PbLevel *level);
/* The oldest version of the pack format in which the level plays as it does here. */
int pb_level_get_version (const PbLevel *level);
/* As a pack of @version holds it, which is that one or a later one. */
JsonNode *pb_level_to_json_in_version (const PbLevel *level, int version);

PbLevel *pb_level_ref (PbLevel *level);
void pb_level_unref (PbLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLevel, pb_level_unref)

/* An empty GPtrArray that owns a reference to each level put into it. */
GPtrArray *pb_levels_new (void);

const PbGame *pb_level_get_game (const PbLevel *level);
gconstpointer pb_level_get_body (const PbLevel *level);
PbArea pb_level_get_board (const PbLevel *level);
const char *pb_level_get_id (const PbLevel *level);
/* The name, or the id if it has none. */
const char *pb_level_get_title (const PbLevel *level);
/* NULL if the level has no such field. */
JsonNode *pb_level_get_field (const PbLevel *level, const char *key);
JsonNode *pb_level_dup_data (const PbLevel *level);
/* The data without its PB_PARAM_OWNED keys, at no cost. */
JsonNode *pb_level_get_params (const PbLevel *level);
/* The parameter to offer first for tuning. */
const char *pb_level_get_tuned_key (const PbLevel *level);

/* These take @value; NULL removes the key, which may be dotted. */
PbLevel *
pb_level_with_field (const PbLevel *level, const char *key, JsonNode *value, GError **error);
PbLevel *
pb_level_with_param (const PbLevel *level, const char *key, JsonNode *value, GError **error);
/* The same level, with each default that play depends on written into its data. */
PbLevel *pb_level_with_defaults (const PbLevel *level);
/* Sets "id", "name" or "notes". An empty @text removes it. */
PbLevel *pb_level_with_text (const PbLevel *level, const char *key, const char *text);
/* The fields and parameters of @level, with the PB_PARAM_OWNED keys of @other. */
PbLevel *pb_level_with_board_of (const PbLevel *level, const PbLevel *other);

/* A body of the caller's own, to change and hand back. */
gpointer pb_level_dup_body (const PbLevel *level);
/* Takes @body, which came from pb_level_dup_body() of this level. */
PbLevel *pb_level_with_body (const PbLevel *level, gpointer body);

/* Equal for levels that play alike: a SHA-256, in hex, of all data that is not cosmetic. */
char *pb_level_dup_hash (const PbLevel *level);
/* That of pb_level_with_defaults(), so it stays the same when a default is written out. */
const char *pb_level_get_complete_hash (const PbLevel *level);
/* Returns FALSE if the level has no target win rate. */
gboolean pb_level_get_target (const PbLevel *level, double *low, double *high);
PbLevel *pb_level_with_target (const PbLevel *level, double low, double high);

/* The phrases that name what the level's source file has and these rules do not play, such as
 * "hexagonal grid". While it has any, no verdict or rate speaks of the designer's own game. */
guint pb_level_count_not_played (const PbLevel *level);
const char *pb_level_get_not_played (const PbLevel *level, guint index);
/* The same for people. A phrase is saved in English, and translated if it is one of a reader's. */
const char *pb_level_describe_not_played (const PbLevel *level, guint index);
/* Adds @phrase unless it is there. */
PbLevel *pb_level_with_not_played (const PbLevel *level, const char *phrase);
PbLevel *pb_level_without_not_played (const PbLevel *level, const char *phrase);

gboolean pb_level_equal (const PbLevel *a, const PbLevel *b);
gboolean pb_level_data_equal (const PbLevel *a, const PbLevel *b);

/* While a part of the level is not played, what the rules find is at most a warning, unless it
 * keeps the level from starting. */
PbProblems *pb_level_check (const PbLevel *level);
/* Fails with the message of the level's first fatal problem. */
gboolean pb_level_check_playable (const PbLevel *level, GError **error);

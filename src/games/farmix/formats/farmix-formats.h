/* The game's own LevelConfig, as JSON and inside Unity's files. */

#pragma once

#include "pb-format.h"

/* The field of LevelConfig that is named @key, or NULL. */
const PbParam *farmix_config_find (const char *key);
/* Appends the level of the LevelConfig at @config, which takes the failure. Its floats become the
 * shortest decimals that stand for them. If most of its fields are unknown, they are listed as not
 * played. */
void farmix_config_read (const PbReader *config, GPtrArray *levels);
/* Adds a remark that names the fields of @levels that Playbench does not know, if there are any. */
void farmix_config_remark_on_own_fields (const GPtrArray *levels, GPtrArray *remarks);

/* A set of @keys as "“a”, “b” and “c”", or NULL if it is empty. */
char *farmix_join_keys (GHashTable *keys);

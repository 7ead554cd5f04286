/* Keys as people type them: in any case, and sometimes with a typo. */

#pragma once

#include "pb-param.h"

/* Like pb_json_get(), for @key in any case. It is for recognising; pb_reader_member() also refuses
 * a key that is there twice. */
JsonNode *pb_keys_get (JsonNode *object, const char *key);
/* The one of @keys, which ends with NULL, that is @key in any case, or NULL. */
const char *pb_keys_find (const char *const *keys, const char *key);
/* Like pb_json_merge(), leaving out the @known keys in any case. */
void pb_keys_merge (JsonNode *object, JsonNode *from, const char *const *known);

/* The key of @object that looks like a typo for @known, or NULL. */
const char *pb_keys_find_typo (JsonNode *object, const char *known);
/* Adds the warning "unknown-key" for each key in @object, at any depth, that @schema does not know
 * and that looks like a typo for one that is missing, and that the format @version has. */
void pb_keys_check (const PbParam *schema, int version, JsonNode *object, PbProblems *problems);

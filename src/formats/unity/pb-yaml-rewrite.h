/* Changing values in Unity's YAML, and leaving the rest of the text as it is. */

#pragma once

#include "pb-yaml.h"

typedef struct
{
  const char *key;  /* one that is not indented */
  JsonNode *before; /* what pb_yaml_read_value() gave for it */
  JsonNode *after;
} PbYamlChange;

/* @text with the @changes, which are in its order. @places are those that its reader noted. Fails
 * at a new key that would need quotes. */
char *pb_yaml_rewrite (const char *text, GHashTable *places, const GArray *changes, GError **error);

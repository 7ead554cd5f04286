/* What became of the children of a list or an object, for writers that keep a file's text. */

#pragma once

#include "pb-json.h"

#define PB_NO_ORIGIN G_MAXUINT

/* It borrows from the trees. */
typedef struct
{
  const char *key; /* NULL in a list */
  JsonNode *value;
  guint origin; /* the index of the child that it was, or PB_NO_ORIGIN; no two have the same */
} PbJsonChild;

/* The PbJsonChild of each child of @after, in order. @before is of the same type, or NULL. A member
 * is known by its key. An entry is known by its value, or else by the members that it alone shares
 * with an old one, or else by its place. Takes linear time. */
GArray *pb_json_match (JsonNode *before, JsonNode *after);

/* Like pb_json_equal(), but the order of members counts. */
gboolean pb_json_is_identical (JsonNode *a, JsonNode *b);

/* The members of an object or the entries of a list; 0 for anything else. */
guint pb_json_count_children (JsonNode *node);

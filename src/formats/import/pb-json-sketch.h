/* The top of a JSON text as a small tree, which is enough to tell its format: objects three deep,
 * the first element of each array, and short values. */

#pragma once

#include "pb-json-skim.h"
#include "pb-json.h"

typedef struct
{
  JsonNode *root; /* NULL for a text without members, or with too many to sketch */
  guint n_values;
} PbJsonSketch;

/* Takes each glimpse of a skim. A sketch begins as zeros. */
void pb_json_sketch_add (PbJsonSketch *sketch, const PbJsonGlimpse *glimpse);
void pb_json_sketch_clear (PbJsonSketch *sketch);

/* What a key says, or an element's index. A long key is an ellipsis. */
char *pb_json_key_dup_text (PbJsonKey key);
/* The same for a value. NULL unless it is a string. */
char *pb_json_glimpse_dup_text (const PbJsonGlimpse *glimpse);

/* A file format other than the pack. Games list theirs in PbGame.formats. */

#pragma once

#include "pb-level.h"

/* What is being read. */
typedef struct
{
  const char *text;
  JsonNode *json;     /* NULL unless the text is JSON */
  GPtrArray *remarks; /* readers add translated strings: what they assumed or left out */
} PbSource;

struct _PbFormat
{
  const char *id;
  const char *title;
  const char *summary;

  /* Whether @source is meant to be in this format, well-formed or not. */
  gboolean (*recognise) (const PbSource *source);
  /* Its text may begin as JSON does without being JSON, so it is asked before that is an error. */
  gboolean resembles_json;
  /* Appends to @levels. @root is on the source's JSON, if any, and takes the failure. */
  void (*read) (const PbSource *source, const PbReader *root, GPtrArray *levels);

  /* For a format that is written too, one file a level. */
  char *(*write_level) (const PbLevel *level);
  const char *extension;
  /* Optional: one more file for the folder, which the levels' files refer to. */
  GBytes *(*write_companion) (void);
  const char *companion_name;

  /* The data that must read back unchanged: dotted keys without indices. Ends with NULL. */
  const char *const *carried_keys;
};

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
  /* Appends to @levels. @root is on the source's JSON, if any, and takes the failure. */
  void (*read) (const PbSource *source, const PbReader *root, GPtrArray *levels);

  /* For a format that is written too, one file a level. */
  char *(*write_level) (const PbLevel *level);
  const char *extension;

  /* The data that must read back unchanged: dotted keys without indices. Ends with NULL. */
  const char *const *carried_keys;
};

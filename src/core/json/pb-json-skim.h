/* A quick look over JSON text, which builds nothing. */

#pragma once

#include <glib.h>

#define PB_JSON_SKIM_DEPTH 5
/* Below this, parsing takes a few hundredths of a second whatever the text holds. */
#define PB_JSON_LARGE_BYTES ((gsize) 256 * 1024)

/* A key as it stands between its quotes. That of an array's element is empty. */
typedef struct
{
  const char *start;
  gsize length;
  int index; /* of an array's element; -1 for an object's member */
} PbJsonKey;

/* A value that has just been passed. */
typedef struct
{
  int depth;                          /* 0 for the root */
  PbJsonKey keys[PB_JSON_SKIM_DEPTH]; /* the first @depth lead from the root to it */
  const char *start;
  const char *end;
  gsize length;          /* the members of a container, or the bytes between a string's quotes */
  gboolean has_comments; /* the text has one before @end */
} PbJsonGlimpse;

typedef void (*PbJsonGlimpseFunc) (const PbJsonGlimpse *glimpse, gpointer user_data);

/* Calls @func, which may be NULL, for each value down to PB_JSON_SKIM_DEPTH. Fails only if @text
 * is beyond the limit of nesting or of values: at a flaw in the syntax it just stops. */
gboolean
pb_json_skim (const char *text, PbJsonGlimpseFunc func, gpointer user_data, GError **error);

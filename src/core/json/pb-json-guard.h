/* The guard in front of json-glib.
 *
 * json-glib overflows its stack on deep nesting, wraps large integers, lets a repeated key win in
 * silence and points errors at the wrong token. So one pass checks the text first, and json-glib
 * only ever sees strict JSON within the limits of pb-limits.h.
 */

#pragma once

#include <glib.h>

/* From the offset @start up to @end. */
typedef struct
{
  gsize start;
  gsize end;
} PbJsonSpan;

typedef struct
{
  PbJsonSpan middle; /* the entries after the first few, but for the last one */
  guint length;
  guint number; /* how many lists end before it, not counting those in a middle */
} PbJsonLongList;

/* A text that has passed the guard. A tree takes from 25 to 130 times the room of its text, so the
 * guard also notes where a large one can be parsed in parts (pb-json-parse.h). */
typedef struct
{
  const char *strict; /* the text itself, or @copy if there is one */
  char *copy;         /* with spaces in place of comments and trailing commas */
  gboolean has_comments;
  gsize n_values;
  gsize place;        /* where the value that was asked for begins */
  gsize place_end;    /* and where it ends, if it is a list or an object; else 0 */
  GArray *entries;    /* PbJsonSpan: the entries of that value, if it is a list */
  GArray *long_lists; /* PbJsonLongList, as they end; none that lies in the middle of another */
} PbGuardedJson;

/* @text is UTF-8, and must outlive the result. @pointer, such as "/levels", asks for a value, and
 * may be NULL. Errors give line and column. */
PbGuardedJson *pb_json_guard (const char *text, const char *pointer, GError **error);
void pb_guarded_json_free (PbGuardedJson *json);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbGuardedJson, pb_guarded_json_free)

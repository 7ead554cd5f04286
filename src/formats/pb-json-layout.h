/* Where the parts of a JSON text lie, and how they are spaced. */

#pragma once

#include "pb-json-guard.h"
#include "pb-json.h"

/* What lies between two children, or between a child and a bracket, in the order of the text. The
 * comments belong to a child, and the white space to the place. Any part may be empty. */
typedef struct
{
  PbJsonSpan remark; /* comments before the comma, on the child before */
  PbJsonSpan before_comma;
  gboolean has_comma;
  PbJsonSpan trail; /* comments that end the line, on the child before */
  PbJsonSpan space;
  PbJsonSpan lead; /* comments on the child after, and the white space after them */
} PbJsonGap;

typedef struct
{
  PbJsonGap gap;    /* before it */
  PbJsonSpan key;   /* with its quotes; empty in a list */
  PbJsonSpan value; /* as it is written */
  JsonNode *node;
} PbJsonSlot;

/* The value that takes up all of @json. */
PbJsonSpan pb_json_find_root (const PbGuardedJson *json);

/* A PbJsonSlot for each child of the list or object @node, which is written at @span of @text, and
 * a last one that has only the gap before the closing bracket. */
GArray *
pb_json_find_slots (const char *text, const PbGuardedJson *json, PbJsonSpan span, JsonNode *node);

/* The last line break in @span with what follows it, or an empty span. */
PbJsonSpan pb_json_find_break (const char *text, PbJsonSpan span);

/* Whether the comments in @span end with one that runs to the end of its line. */
gboolean pb_json_ends_in_line_comment (const char *text, PbJsonSpan span);

/* The habits of a whole text, for values that have no sibling to follow. */
typedef struct
{
  const char *newline;
  PbJsonSpan indent; /* one step; empty if no line is indented */
  gboolean has_space_after_colon;
  gboolean has_space_after_comma;
} PbJsonStyle;

PbJsonStyle pb_json_find_style (const char *text, const PbGuardedJson *json);

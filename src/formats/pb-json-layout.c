#include "pb-json-layout.h"

#include "pb-json-match.h"

#include <string.h>

#define SPACES " \t\r\n"

/* Values. These read the guard's strict text, which has spaces in place of comments. */

static gsize
skip_space (const char *text, gsize at)
{
  return at + strspn (text + at, SPACES);
}

static gsize
skip_string (const char *strict, gsize at)
{
  for (at++; strict[at] != '"'; at++)
    at += strict[at] == '\\';
  return at + 1;
}

static gsize
skip_value (const char *strict, gsize at)
{
  int depth = 0;

  if (strchr ("\"[{", strict[at]) == NULL)
    return at + strcspn (strict + at, SPACES ",]}");

  do
    {
      depth += (strict[at] == '[' || strict[at] == '{') - (strict[at] == ']' || strict[at] == '}');
      at = strict[at] == '"' ? skip_string (strict, at) : at + 1;
    }
  while (depth > 0);
  return at;
}

PbJsonSpan
pb_json_find_root (const PbGuardedJson *json)
{
  gsize start = skip_space (json->strict, 0);

  return (PbJsonSpan){ start, skip_value (json->strict, start) };
}

/* Gaps */

static gboolean
is_break (char character)
{
  return character == '\n' || character == '\r';
}

static gsize
skip_comment (const char *text, gsize at)
{
  if (text[at + 1] == '/')
    return at + strcspn (text + at, "\r\n");

  for (at += 2; text[at] != '*' || text[at + 1] != '/';)
    at++;
  return at + 2;
}

/* The end of the last comment that only white space out of @spaces, and other comments, part from
 * @at. */
static gsize
skip_comments (const char *text, gsize at, const char *spaces)
{
  while (text[at + strspn (text + at, spaces)] == '/')
    at = skip_comment (text, at + strspn (text + at, spaces));
  return at;
}

gboolean
pb_json_ends_in_line_comment (const char *text, PbJsonSpan span)
{
  gboolean is_line_comment = FALSE;

  for (gsize at = span.start; at < span.end; at = skip_comment (text, at))
    {
      at = skip_space (text, at);
      is_line_comment = text[at + 1] == '/';
    }
  return is_line_comment;
}

/* Moves @at to @end. */
static PbJsonSpan
take (gsize *at, gsize end)
{
  PbJsonSpan span = { *at, end };

  *at = end;
  return span;
}

static PbJsonGap
read_gap (const char *text, gsize *at, gboolean follows_child)
{
  gsize end = skip_comments (text, *at, SPACES);
  PbJsonGap gap = { .has_comma = text[skip_space (text, end)] == ',' };

  if (gap.has_comma)
    {
      gap.remark = take (at, end);
      gap.before_comma = take (at, skip_space (text, *at));
      ++*at;
    }

  end = skip_comments (text, *at, " \t");
  if (is_break (text[end + strspn (text + end, " \t")]))
    gap.trail = take (at, end);
  else if (follows_child && !gap.has_comma)
    gap.remark = take (at, end);

  gap.space = take (at, skip_space (text, *at));
  gap.lead = take (at, skip_space (text, skip_comments (text, *at, SPACES)));
  return gap;
}

GArray *
pb_json_find_slots (const char *text, const PbGuardedJson *json, PbJsonSpan span, JsonNode *node)
{
  guint n_children = pb_json_count_children (node);
  GArray *slots = g_array_sized_new (FALSE, TRUE, sizeof (PbJsonSlot), n_children + 1);
  PbJsonMembers members = pb_json_members (node);
  gsize at = span.start + 1;

  g_array_set_size (slots, n_children + 1);
  for (guint i = 0; i < n_children; i++)
    {
      PbJsonSlot *slot = &g_array_index (slots, PbJsonSlot, i);

      slot->gap = read_gap (text, &at, i > 0);
      slot->node = pb_json_at (node, i);
      if (pb_json_next (&members, NULL, &slot->node))
        {
          slot->key = take (&at, skip_string (json->strict, at));
          at = skip_space (json->strict, skip_space (json->strict, at) + 1);
        }
      slot->value = take (&at, skip_value (json->strict, at));
    }
  g_array_index (slots, PbJsonSlot, n_children).gap = read_gap (text, &at, n_children > 0);
  return slots;
}

PbJsonSpan
pb_json_find_break (const char *text, PbJsonSpan span)
{
  for (gsize at = span.end; at-- > span.start;)
    if (is_break (text[at]))
      return (PbJsonSpan){ at - (at > span.start && strncmp (text + at - 1, "\r\n", 2) == 0),
                           span.end };
  return (PbJsonSpan){ 0 };
}

/* Style */

/* What follows the first @mark that does not end a line; 0 if there is none. */
static char
find_after (const char *strict, char mark)
{
  for (gsize at = 0; strict[at] != '\0'; at = strict[at] == '"' ? skip_string (strict, at) : at + 1)
    if (strict[at] == mark && !is_break (strict[at + 1 + strspn (strict + at + 1, " \t")]))
      return strict[at + 1];
  return 0;
}

static PbJsonSpan
find_first_indent (const char *text, const char *strict)
{
  for (gsize at = skip_space (strict, 0); strict[at] != '\0';)
    {
      gsize width;

      at += strcspn (strict + at, "\r\n");
      at += strspn (strict + at, "\r\n");
      width = strspn (text + at, " \t");
      if (width > 0 && strchr (SPACES, strict[at + width]) == NULL)
        return (PbJsonSpan){ at, at + width };
    }
  return (PbJsonSpan){ 0 };
}

PbJsonStyle
pb_json_find_style (const char *text, const PbGuardedJson *json)
{
  char after_colon = find_after (json->strict, ':');
  char after_comma = find_after (json->strict, ',');
  PbJsonStyle style = {
    .newline = strstr (json->strict, "\r\n") != NULL ? "\r\n" : "\n",
    .indent = find_first_indent (text, json->strict),
  };

  style.has_space_after_colon = after_colon != 0 ? after_colon == ' '
                                                 : after_comma == 0 || after_comma == ' ';
  style.has_space_after_comma = after_comma != 0 ? after_comma == ' ' : style.has_space_after_colon;
  return style;
}

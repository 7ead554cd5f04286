#include "pb-json-parse.h"

#include "pb-progress.h"

#include <string.h>

/* The share of reading a file that goes into parsing it. */
#define PARSING_SHARE 0.6
#define MIN_ABRIDGED_BYTES ((gsize) 1024 * 1024)
/* An entry's first numbers are compared each by itself, so that an id does not hide an x. The last
 * of these stands for all that follow, too. */
#define N_COMPARED 4
#define MAX_KEPT_BYTES 4096

/* The entry of a long list's middle that has the greatest first number, or second, and so on. */
typedef struct
{
  double number;
  guint index; /* within the middle */
  PbJsonSpan span;
} Greatest;

static void
on_object_parsed (JsonParser *parser, JsonObject *object, gpointer n_lines)
{
  pb_progress_report (
    PARSING_SHARE * json_parser_get_current_line (parser) / GPOINTER_TO_UINT (n_lines), NULL);
}

static void
report_progress (JsonParser *parser, const char *text)
{
  guint n_lines = 1;

  for (const char *at = strchr (text, '\n'); at != NULL; at = strchr (at + 1, '\n'))
    n_lines++;
  g_signal_connect (parser, "object-end", G_CALLBACK (on_object_parsed),
                    GUINT_TO_POINTER (n_lines));
}

static JsonNode *
load (const char *strict, gsize length, gboolean reports_progress, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (reports_progress)
    report_progress (parser, strict);
  if (!json_parser_load_from_data (parser, strict, (gssize) length, error))
    return NULL;
  return json_node_ref (json_parser_get_root (parser));
}

JsonNode *
pb_json_parse_whole (const PbGuardedJson *json, GError **error)
{
  return load (json->strict, strlen (json->strict), TRUE, error);
}

JsonNode *
pb_json_parse_frame (const PbGuardedJson *json, GError **error)
{
  const GArray *entries = json->entries;
  g_autoptr (GString) frame = NULL;

  if (entries->len == 0)
    return pb_json_parse_whole (json, error);

  frame = g_string_new_len (json->strict, (gssize) g_array_index (entries, PbJsonSpan, 0).start);
  g_string_append (frame, json->strict + g_array_index (entries, PbJsonSpan, entries->len - 1).end);
  return load (frame->str, frame->len, FALSE, error);
}

JsonNode *
pb_json_parse_entry (const PbGuardedJson *json, guint index, GError **error)
{
  PbJsonSpan entry = g_array_index (json->entries, PbJsonSpan, index);

  return load (json->strict + entry.start, entry.end - entry.start, FALSE, error);
}

/* Returns where the entry at @at ends, which a comma follows. Numbers in quotes count too. */
static const char *
scan_numbers (const char *at, double numbers[N_COMPARED])
{
  gboolean is_quoted = FALSE;
  int depth = 0;

  for (int n = 0; is_quoted || depth > 0 || *at != ',';)
    if (g_ascii_isdigit (at[*at == '-']))
      {
        double number = g_ascii_strtod (at, (char **) &at);

        numbers[n] = MAX (numbers[n], number);
        n = MIN (n + 1, N_COMPARED - 1);
      }
    else
      {
        is_quoted ^= *at == '"';
        if (!is_quoted)
          depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at += *at == '\\' ? 2 : 1;
      }
  return at;
}

static void
find_greatest (const char *text, PbJsonSpan middle, guint length, Greatest greatest[N_COMPARED])
{
  PbJsonSpan span = { middle.start };

  for (guint index = 0; index < length; index++, span.start = span.end + 1)
    {
      double numbers[N_COMPARED] = { 0 };

      span.end = scan_numbers (text + span.start, numbers) - text;
      for (int i = 0; i < N_COMPARED; i++)
        if (numbers[i] > greatest[i].number && span.end - span.start <= MAX_KEPT_BYTES)
          greatest[i] = (Greatest){ numbers[i], index, span };
    }
}

/* Gives @node, which was parsed without it, the middle of @list. */
static void
fill_middle (const char *text, const PbJsonLongList *list, JsonNode *node)
{
  guint n_first = pb_json_length (node) - 1;
  guint length = list->length - pb_json_length (node);
  JsonNode *last = json_node_ref (pb_json_at (node, n_first));
  Greatest greatest[N_COMPARED] = { 0 };

  find_greatest (text, list->middle, length, greatest);
  json_array_remove_element (json_node_get_array (node), n_first);
  for (guint index = 0; index < length; index++)
    {
      const PbJsonSpan *kept = NULL;

      for (int i = 0; i < N_COMPARED; i++)
        if (greatest[i].number > 0 && greatest[i].index == index)
          kept = &greatest[i].span;
      pb_json_add (node, kept != NULL
                           ? load (text + kept->start, kept->end - kept->start, FALSE, NULL)
                           : json_node_ref (pb_json_at (node, n_first - 1)));
    }
  pb_json_add (node, last);
}

/* Meets the lists in the order in which they end, and counts them in @n_lists. *@next is the first
 * of the long ones to come. */
static void
fill_middles (const PbGuardedJson *json, JsonNode *node, guint *next, guint *n_lists)
{
  const PbJsonLongList *lists = (const PbJsonLongList *) json->long_lists->data;
  PbJsonMembers members = pb_json_members (node);
  JsonNode *child;

  while (pb_json_next (&members, NULL, &child))
    fill_middles (json, child, next, n_lists);
  for (guint i = 0; i < pb_json_length (node); i++)
    fill_middles (json, pb_json_at (node, i), next, n_lists);
  if (JSON_NODE_HOLDS_ARRAY (node) && *next < json->long_lists->len
      && lists[*next].number == (*n_lists)++)
    fill_middle (json->strict, &lists[(*next)++], node);
}

JsonNode *
pb_json_parse_abridged (const PbGuardedJson *json)
{
  const PbJsonLongList *lists = (const PbJsonLongList *) json->long_lists->data;
  g_autofree char *text = NULL;
  gsize n_saved = 0;
  JsonNode *root;

  for (guint i = 0; i < json->long_lists->len; i++)
    n_saved += lists[i].middle.end - lists[i].middle.start;
  if (n_saved < MIN_ABRIDGED_BYTES)
    return NULL;

  text = g_strdup (json->strict);
  for (guint i = 0; i < json->long_lists->len; i++)
    memset (text + lists[i].middle.start, ' ', lists[i].middle.end - lists[i].middle.start);
  root = load (text, strlen (text), FALSE, NULL);
  fill_middles (json, root, &(guint){ 0 }, &(guint){ 0 });
  return root;
}

JsonNode *
pb_json_parse (const char *text, GError **error)
{
  g_autoptr (PbGuardedJson) json = pb_json_guard (text, NULL, error);

  return json != NULL ? pb_json_parse_whole (json, error) : NULL;
}

gboolean
pb_json_validate (const char *text, GError **error)
{
  g_autoptr (PbGuardedJson) json = pb_json_guard (text, NULL, error);

  return json != NULL;
}

gsize
pb_json_count_values (const char *text)
{
  g_autoptr (PbGuardedJson) json = pb_json_guard (text, NULL, NULL);

  return json != NULL ? json->n_values : 0;
}

gboolean
pb_json_has_comments (const char *text)
{
  g_autoptr (PbGuardedJson) json = pb_json_guard (text, NULL, NULL);

  return json != NULL && json->has_comments;
}

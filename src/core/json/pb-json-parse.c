#include "pb-json-parse.h"

#include "pb-progress.h"

#include <string.h>

/* The share of reading a file that goes into parsing it. */
#define PARSING_SHARE 0.6
#define MIN_ABRIDGED_BYTES ((gsize) 1024 * 1024)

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

/* Meets the lists in the order in which they end, and counts them in @n_lists. *@next is the first
 * of the long ones to come, before @end. */
static void
fill_middles (JsonNode *node,
              const PbJsonLongList **next,
              const PbJsonLongList *end,
              guint *n_lists)
{
  PbJsonMembers members = pb_json_members (node);
  guint last = pb_json_length (node) - 1;
  JsonNode *child;

  while (pb_json_next (&members, NULL, &child))
    fill_middles (child, next, end, n_lists);
  for (guint i = 0; i < pb_json_length (node); i++)
    fill_middles (pb_json_at (node, i), next, end, n_lists);
  if (!JSON_NODE_HOLDS_ARRAY (node) || *next == end || (*next)->number != (*n_lists)++)
    return;

  child = json_node_ref (pb_json_at (node, last));
  json_array_remove_element (json_node_get_array (node), last);
  for (guint i = last + 1; i < (*next)->length; i++)
    pb_json_add (node, json_node_ref (pb_json_at (node, last - 1)));
  pb_json_add (node, child);
  ++*next;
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
  fill_middles (root, &lists, lists + json->long_lists->len, &(guint){ 0 });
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

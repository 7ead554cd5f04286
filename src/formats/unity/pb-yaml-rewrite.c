#include "pb-yaml-rewrite.h"

#include "pb-error.h"
#include "pb-json-match.h"
#include "pb-text.h"
#include "pb-yaml-scalar.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define INDENT_STEP 2

typedef struct
{
  GHashTable *places;
  const char *newline;
  GString *out;
  const char *bad_key;
} Writer;

/* A value to be written. */
typedef struct
{
  JsonNode *node;
  JsonNode *old;   /* the value in the text that it takes the place of, or NULL */
  JsonNode *model; /* one in the text that has the same role, or NULL */
  const char *key; /* NULL in a list */
} Value;

static void write_inline (Writer *writer, Value value, gboolean is_in_brackets);
static void write_after_head (Writer *writer, Value value, int indent);

/* The old text */

static const PbYamlPlace *
get_place (const Writer *writer, JsonNode *old)
{
  return g_hash_table_lookup (writer->places, old);
}

static gboolean
is_block (const Writer *writer, JsonNode *old)
{
  return get_place (writer, old)->indent >= 0;
}

/* With the comment that may follow it. */
static const char *
find_line_end (const Writer *writer, JsonNode *old)
{
  const char *end = get_place (writer, old)->end;

  return end + strcspn (end, "\r\n");
}

/* Past the dash, or the colon after the key. */
static const char *
find_head_end (const Writer *writer, Value value)
{
  const char *at = get_place (writer, value.old)->head;

  return value.key != NULL ? strchr (at + strlen (value.key), ':') + 1 : at + 1;
}

static void
copy (Writer *writer, const char *start, const char *end)
{
  g_string_append_len (writer->out, start, end - start);
}

/* Children */

static gboolean
has_layout_for (JsonNode *old, JsonNode *node)
{
  return old != NULL && JSON_NODE_TYPE (old) == JSON_NODE_TYPE (node)
         && pb_json_count_children (old) > 0 && pb_json_count_children (node) > 0;
}

/* The children of a list or a mapping, before and after. */
typedef struct
{
  GArray *before; /* PbJsonChild */
  GArray *after;
  JsonNode *model;
} Children;

static Children
match_children (Value value)
{
  JsonNode *old = has_layout_for (value.old, value.node) ? value.old : NULL;

  return (Children){
    .before = old != NULL ? pb_json_match (NULL, old)
                          : g_array_new (FALSE, FALSE, sizeof (PbJsonChild)),
    .after = pb_json_match (old, value.node),
    .model = has_layout_for (value.model, value.node) ? value.model : old,
  };
}

static void
children_clear (Children *children)
{
  g_array_unref (children->before);
  g_array_unref (children->after);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Children, children_clear)

/* NULL for PB_NO_ORIGIN. */
static JsonNode *
get_old_child (const Children *children, guint index)
{
  return index != PB_NO_ORIGIN ? g_array_index (children->before, PbJsonChild, index).value : NULL;
}

static Value
get_child (const Children *children, guint index)
{
  const PbJsonChild *child = &g_array_index (children->after, PbJsonChild, index);

  return (Value){
    .node = child->value,
    .old = get_old_child (children, child->origin),
    .model = child->key != NULL ? pb_json_get (children->model, child->key)
                                : pb_json_at (children->model, 0),
    .key = child->key,
  };
}

/* The old child before the one that the child at @index was, or NULL. */
static JsonNode *
get_old_neighbour (const Children *children, guint index)
{
  guint origin = g_array_index (children->after, PbJsonChild, index).origin;

  return origin != PB_NO_ORIGIN && origin > 0 ? get_old_child (children, origin - 1) : NULL;
}

static void
write_new_key (Writer *writer, const char *key, gboolean is_in_brackets)
{
  if (!pb_yaml_is_plain (key, is_in_brackets))
    writer->bad_key = key;
  g_string_append_printf (writer->out, "%s:", key);
}

/* Values in line */

static gboolean
is_blank (JsonNode *node)
{
  return JSON_NODE_HOLDS_NULL (node) || g_strcmp0 (pb_json_text (node), "") == 0;
}

static void
write_bracket_child (Writer *writer, Value child)
{
  const PbYamlPlace *place = child.old != NULL ? get_place (writer, child.old) : NULL;

  if (place != NULL)
    copy (writer, place->head, place->start);
  else if (child.key != NULL)
    write_new_key (writer, child.key, TRUE);
  if (child.key != NULL && writer->out->str[writer->out->len - 1] == ':')
    g_string_append_c (writer->out, ' ');

  /* An entry of nothing would be taken for a comma at the end. */
  if (child.key == NULL && is_blank (child.node))
    g_string_append (writer->out, "''");
  else
    write_inline (writer, child, TRUE);
}

static void
write_brackets (Writer *writer, Value value)
{
  g_auto (Children) children = match_children (value);
  const PbYamlPlace *place = children.before->len > 0 ? get_place (writer, value.old) : NULL;
  gboolean is_list = JSON_NODE_HOLDS_ARRAY (value.node);

  if (place != NULL)
    copy (writer, place->start, get_place (writer, get_old_child (&children, 0))->head);
  else
    g_string_append_c (writer->out, is_list ? '[' : '{');

  for (guint i = 0; i < children.after->len; i++)
    {
      Value child = get_child (&children, i);
      JsonNode *neighbour = get_old_neighbour (&children, i);

      if (i > 0 && neighbour != NULL)
        copy (writer, get_place (writer, neighbour)->end, get_place (writer, child.old)->head);
      else if (i > 0)
        g_string_append (writer->out, ", ");
      write_bracket_child (writer, child);
    }

  if (place != NULL)
    copy (writer, get_place (writer, get_old_child (&children, children.before->len - 1))->end,
          place->end);
  else
    g_string_append_c (writer->out, is_list ? ']' : '}');
}

static void
write_inline (Writer *writer, Value value, gboolean is_in_brackets)
{
  JsonNode *node = value.node;

  if (value.old != NULL && pb_json_is_identical (value.old, node))
    copy (writer, get_place (writer, value.old)->start, get_place (writer, value.old)->end);
  else if (JSON_NODE_HOLDS_OBJECT (node) || JSON_NODE_HOLDS_ARRAY (node))
    write_brackets (writer, value);
  else if (JSON_NODE_HOLDS_NULL (node)
           && pb_json_get (value.old != NULL ? value.old : value.model, "fileID") != NULL)
    g_string_append (writer->out, "{fileID: 0}");
  else if (is_blank (node))
    return;
  else if (pb_json_text (node) != NULL)
    pb_yaml_append_text (writer->out, pb_json_text (node), is_in_brackets, FALSE);
  else if (pb_json_is_number (node))
    {
      g_autofree char *number = pb_json_write_line (node);

      g_string_append (writer->out, number);
    }
  else
    g_string_append_c (writer->out, json_node_get_boolean (node) ? '1' : '0');
}

/* Blocks */

/* Unity writes its vectors, colours and references in line, and a game's own types as blocks. */
static gboolean
is_unity_type (JsonNode *node)
{
  static const char *const types[] = {
    "x y ", "x y z ", "x y z w ", "r g b a ", "fileID ", "fileID guid type ", NULL,
  };
  g_autoptr (GString) keys = g_string_new (NULL);
  PbJsonMembers members = pb_json_members (node);
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    g_string_append_printf (keys, "%s ", key);
  return g_strv_contains (types, keys->str);
}

static gboolean
wants_block (const Writer *writer, Value value)
{
  if (has_layout_for (value.old, value.node))
    return is_block (writer, value.old);
  if (has_layout_for (value.model, value.node))
    return is_block (writer, value.model);
  return pb_json_count_children (value.node) > 0 && !is_unity_type (value.node);
}

static void
break_line (Writer *writer, int indent)
{
  g_string_append_printf (writer->out, "%s%*s", writer->newline, indent, "");
}

/* From its first key or dash, which is at @indent, to the end of its last line. */
static void
write_block (Writer *writer, Value value, int indent)
{
  g_auto (Children) children = match_children (value);

  for (guint i = 0; i < children.after->len; i++)
    {
      Value child = get_child (&children, i);
      JsonNode *neighbour = get_old_neighbour (&children, i);

      if (i > 0 && neighbour != NULL)
        copy (writer, find_line_end (writer, neighbour), get_place (writer, child.old)->head);
      else if (i > 0)
        break_line (writer, indent);

      if (child.old != NULL)
        copy (writer, get_place (writer, child.old)->head, find_head_end (writer, child));
      else if (child.key != NULL)
        write_new_key (writer, child.key, FALSE);
      else
        g_string_append_c (writer->out, '-');
      write_after_head (writer, child, indent);
    }
}

static void
write_new_after_head (Writer *writer, Value value, int indent)
{
  /* Unity does not indent a list beyond its key. */
  int step = value.key != NULL && JSON_NODE_HOLDS_ARRAY (value.node) ? 0 : INDENT_STEP;
  gboolean as_block = wants_block (writer, value);

  if (as_block && value.key != NULL)
    break_line (writer, indent + step);
  else
    g_string_append_c (writer->out, ' ');

  if (as_block)
    write_block (writer, value, indent + step);
  else
    write_inline (writer, value, FALSE);
}

/* In place of another value in line, and before the comment that may follow that. */
static void
replace_inline (Writer *writer, Value value)
{
  const char *end = get_place (writer, value.old)->end;
  const char *text = pb_json_text (value.node);

  if (text != NULL)
    pb_yaml_append_text (writer->out, text, FALSE, end[strspn (end, " \t")] == '#');
  else
    write_inline (writer, value, FALSE);
  copy (writer, end, find_line_end (writer, value.old));
}

/* From after its key or dash, which is at @indent, to the end of its last line. */
static void
write_after_head (Writer *writer, Value value, int indent)
{
  const PbYamlPlace *place = value.old != NULL ? get_place (writer, value.old) : NULL;

  if (place != NULL && pb_json_is_identical (value.old, value.node))
    copy (writer, find_head_end (writer, value), find_line_end (writer, value.old));
  else if (place != NULL && place->indent >= 0 && has_layout_for (value.old, value.node))
    {
      copy (writer, find_head_end (writer, value), place->start);
      write_block (writer, value, place->indent);
    }
  else if (place != NULL && place->indent < 0 && place->start < place->end && !is_blank (value.node)
           && !wants_block (writer, value))
    {
      copy (writer, find_head_end (writer, value), place->start);
      replace_inline (writer, value);
    }
  else
    write_new_after_head (writer, value, indent);
}

char *
pb_yaml_rewrite (const char *text, GHashTable *places, const GArray *changes, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  Writer writer = { places, strstr (text, "\r\n") != NULL ? "\r\n" : "\n", out };
  g_autofree char *bad_key = NULL;

  for (guint i = 0; i < changes->len; i++)
    {
      const PbYamlChange *change = &g_array_index (changes, PbYamlChange, i);
      Value value = { .node = change->after, .old = change->before, .key = change->key };

      copy (&writer, text, find_head_end (&writer, value));
      write_after_head (&writer, value, 0);
      text = find_line_end (&writer, value.old);
    }
  if (writer.bad_key == NULL)
    return g_strconcat (out->str, text, NULL);

  bad_key = pb_text_printable (writer.bad_key);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("A Unity asset cannot have the key “%s”."),
               bad_key);
  return NULL;
}

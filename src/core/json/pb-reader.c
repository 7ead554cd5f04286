#include "pb-reader.h"

#include "pb-error.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define MAX_QUOTED_CHARS 40

static JsonNode *
unless_null (JsonNode *node)
{
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

PbReader
pb_reader_root (JsonNode *node, GError **error)
{
  g_assert (error != NULL);

  return (PbReader){ .node = unless_null (node), .error = error };
}

PbReader
pb_reader_member (const PbReader *object, const char *key)
{
  PbJsonMembers members = pb_json_members (object->node);
  const char *found = NULL;
  const char *name;

  if (object->node != NULL)
    pb_reader_object (object);
  if (object->asked != NULL)
    g_ptr_array_add (object->asked, (gpointer) key);

  while (pb_json_next (&members, &name, NULL))
    if (g_ascii_strcasecmp (name, key) == 0)
      {
        if (found != NULL)
          pb_reader_fail (object, _ ("“%s” and “%s” are the same key in another case; remove one"),
                          found, name);
        found = name;
      }

  return (PbReader){
    .node = found != NULL ? unless_null (pb_json_get (object->node, found)) : NULL,
    .parent = object,
    .key = found != NULL ? found : key,
    .error = object->error,
  };
}

PbReader
pb_reader_element (const PbReader *array, guint index)
{
  return (PbReader){
    .node = unless_null (pb_json_at (array->node, index)),
    .parent = array,
    .index = index,
    .error = array->error,
  };
}

static void
append_pointer (GString *pointer, const PbReader *reader)
{
  if (reader->parent == NULL)
    return;

  append_pointer (pointer, reader->parent);
  if (reader->key != NULL)
    g_string_append_printf (pointer, "/%s", reader->key);
  else
    g_string_append_printf (pointer, "/%u", reader->index);
}

void
pb_reader_fail (const PbReader *reader, const char *format, ...)
{
  g_autoptr (GString) message = NULL;
  va_list args;

  if (pb_reader_failed (reader))
    return;

  message = g_string_new (NULL);
  append_pointer (message, reader);
  if (message->len > 0)
    g_string_append (message, ": ");

  va_start (args, format);
  g_string_append_vprintf (message, format, args);
  va_end (args);

  g_set_error_literal (reader->error, PB_ERROR, PB_ERROR_INVALID, message->str);
}

static void
fail_missing (const PbReader *reader, const char *expected)
{
  const char *typo = reader->key != NULL ? pb_keys_find_typo (reader->parent->node, reader->key)
                                         : NULL;

  if (typo != NULL)
    pb_reader_fail (reader, _ ("this is missing, but there is “%s”; did you mean “%s”?"), typo,
                    reader->key);
  else
    pb_reader_fail (reader, _ ("this is missing; expected %s"), expected);
}

void
pb_reader_fail_expected (const PbReader *reader, const char *expected)
{
  g_autofree char *found = NULL;
  g_autofree char *start = NULL;

  if (pb_reader_failed (reader))
    return;

  if (reader->node == NULL)
    {
      fail_missing (reader, expected);
      return;
    }

  found = pb_json_write_line (reader->node);
  start = g_utf8_substring (found, 0, MIN (g_utf8_strlen (found, -1), MAX_QUOTED_CHARS));
  pb_reader_fail (reader, _ ("expected %s, but found %s%s"), expected, start,
                  g_str_equal (start, found) ? "" : "…");
}

gboolean
pb_reader_failed (const PbReader *reader)
{
  return *reader->error != NULL;
}

const char *
pb_reader_get_cause (const GError *error)
{
  const char *colon = *error->message == '/' ? strstr (error->message, ": ") : NULL;

  return colon != NULL ? colon + 2 : error->message;
}

static PbReader
reach (const PbReader *reader, const char *key)
{
  return key != NULL ? pb_reader_member (reader, key) : *reader;
}

static gboolean
holds (const PbReader *reader, GType type)
{
  return reader->node != NULL && json_node_get_value_type (reader->node) == type;
}

static gboolean
get_number (const PbReader *reader, double *number)
{
  if (pb_json_is_number (reader->node))
    {
      *number = json_node_get_double (reader->node);
      return TRUE;
    }
  return holds (reader, G_TYPE_STRING)
         && pb_text_parse_number (pb_json_text (reader->node), number);
}

gboolean
pb_reader_bool (const PbReader *reader, const char *key)
{
  PbReader value = reach (reader, key);
  const char *word = holds (&value, G_TYPE_STRING) ? pb_json_text (value.node) : "";

  if (holds (&value, G_TYPE_BOOLEAN))
    return json_node_get_boolean (value.node);
  if (g_ascii_strcasecmp (word, "true") == 0)
    return TRUE;

  if (g_ascii_strcasecmp (word, "false") != 0)
    pb_reader_fail_expected (&value, _ ("true or false"));
  return FALSE;
}

gint64
pb_reader_int64 (const PbReader *reader, const char *key)
{
  PbReader value = reach (reader, key);
  double number;

  if (holds (&value, G_TYPE_INT64))
    return json_node_get_int (value.node);
  if (get_number (&value, &number) && number == floor (number) && fabs (number) < 1e15)
    return (gint64) number;

  pb_reader_fail_expected (&value, _ ("a whole number"));
  return 0;
}

int
pb_reader_int (const PbReader *reader, const char *key, int min, int max)
{
  PbReader value = reach (reader, key);
  gint64 number = pb_reader_int64 (&value, NULL);
  g_autofree char *expected = NULL;

  if (number >= min && number <= max)
    return (int) number;

  expected = g_strdup_printf (_ ("a whole number from %d to %d"), min, max);
  pb_reader_fail_expected (&value, expected);
  return min;
}

double
pb_reader_number (const PbReader *reader, const char *key)
{
  PbReader value = reach (reader, key);
  double number;

  if (get_number (&value, &number))
    return number;

  pb_reader_fail_expected (&value, _ ("a number"));
  return 0;
}

const char *
pb_reader_string (const PbReader *reader, const char *key)
{
  PbReader value = reach (reader, key);

  if (holds (&value, G_TYPE_STRING))
    return pb_json_text (value.node);

  pb_reader_fail_expected (&value, _ ("text in quotes"));
  return "";
}

gboolean
pb_reader_has (const PbReader *reader, const char *key)
{
  return pb_reader_member (reader, key).node != NULL;
}

gboolean
pb_reader_object (const PbReader *reader)
{
  if (reader->node != NULL && JSON_NODE_HOLDS_OBJECT (reader->node))
    return TRUE;

  pb_reader_fail_expected (reader, _ ("an object"));
  return FALSE;
}

guint
pb_reader_length (const PbReader *reader)
{
  if (reader->node != NULL && !JSON_NODE_HOLDS_ARRAY (reader->node))
    pb_reader_fail_expected (reader, _ ("a list"));
  return pb_reader_failed (reader) ? 0 : pb_json_length (reader->node);
}

PbCell
pb_reader_cell (const PbReader *reader, int limit)
{
  PbReader col = pb_reader_element (reader, 0);
  PbReader row = pb_reader_element (reader, 1);
  PbCell cell;

  if (pb_json_length (reader->node) != 2)
    pb_reader_fail_expected (reader, _ ("a pair of numbers"));

  cell.col = pb_reader_int (&col, NULL, -limit, limit);
  cell.row = pb_reader_int (&row, NULL, -limit, limit);
  return cell;
}

#include "pb-yaml.h"

#include "pb-error.h"
#include "pb-limits.h"
#include "pb-text.h"
#include "pb-yaml-scalar.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_DEPTH 32

/* Lines */

static const char *
find_line_end (const char *text)
{
  return text + strcspn (text, "\r\n");
}

/* The first line from @text on, without those that continue it. */
static PbYamlLine
find_line (const char *text)
{
  while (*text != '\0')
    {
      const char *start = text + strspn (text, " \t");
      const char *end = find_line_end (start);

      if (start < end && *start != '#')
        {
          while (end > start + 1 && g_ascii_isspace (end[-1]))
            end--;
          return (PbYamlLine){ start, end, (int) (start - text) };
        }
      text = end + strspn (end, "\r\n");
    }
  return (PbYamlLine){ .indent = -1 };
}

static gboolean
is_indicator (const char *at, char indicator)
{
  return at[0] == indicator && (at[1] == '\0' || g_ascii_isspace (at[1]));
}

gboolean
pb_yaml_starts_document (PbYamlLine line)
{
  return line.indent == 0 && g_str_has_prefix (line.start, "--")
         && is_indicator (line.start + 2, '-');
}

gboolean
pb_yaml_starts_entry (PbYamlLine line)
{
  return line.start != NULL && is_indicator (line.start, '-');
}

/* Empty if the dash stands alone. */
static PbYamlLine
get_rest_after_dash (PbYamlLine line)
{
  int width = (int) MIN (1 + (gssize) strspn (line.start + 1, " \t"), line.end - line.start);

  return (PbYamlLine){ line.start + width, line.end, line.indent + width };
}

static const char *
find_colon (PbYamlLine line)
{
  if (line.start == NULL || strchr ("'\"{[", *line.start) != NULL || pb_yaml_starts_entry (line))
    return NULL;

  for (const char *p = line.start; p < line.end && *p != '\n' && *p != '\r'; p++)
    if (is_indicator (p, ':'))
      return p;
  return NULL;
}

const char *
pb_yaml_find_value (PbYamlLine line)
{
  const char *colon = find_colon (line);
  const char *value = colon != NULL ? colon + 1 + strspn (colon + 1, " \t") : line.start;

  return value < line.end && *value != '#' ? value : line.end;
}

/* Quoted text runs to its closing quote, which Unity may put in the first column. Any other value
 * runs over the lines that are indented beyond its key or dash. */
static PbYamlLine
add_continuation (PbYamlLine line)
{
  PbYamlLine field = line;
  int owner_indent = G_MAXINT;
  const char *value;
  const char *closing;

  if (line.start == NULL)
    return line;

  for (; field.start < field.end && pb_yaml_starts_entry (field);
       field = get_rest_after_dash (field))
    owner_indent = field.indent;
  if (find_colon (field) != NULL)
    owner_indent = field.indent;
  if ((value = pb_yaml_find_value (field)) == line.end)
    return line;

  if ((closing = pb_yaml_find_closing_quote (value)) != NULL)
    line.end = find_line_end (closing);
  for (PbYamlLine next = find_line (find_line_end (line.end));
       next.start != NULL && next.indent > owner_indent;
       next = find_line (find_line_end (line.end)))
    line.end = next.end;
  return line;
}

PbYamlLine
pb_yaml_first_line (const char *text)
{
  return add_continuation (find_line (text));
}

PbYamlLine
pb_yaml_next_line (PbYamlLine line)
{
  return line.end != NULL ? pb_yaml_first_line (find_line_end (line.end)) : line;
}

PbYamlLine
pb_yaml_skip_dash (PbYamlLine line)
{
  PbYamlLine rest = get_rest_after_dash (line);

  return rest.start < rest.end && *rest.start != '#' ? rest : pb_yaml_next_line (line);
}

char *
pb_yaml_dup_key (PbYamlLine line)
{
  const char *colon = find_colon (line);

  return colon != NULL ? g_strchomp (g_strndup (line.start, colon - line.start)) : NULL;
}

/* Values */

static gboolean
has_failed (const PbYaml *yaml)
{
  return *yaml->error != NULL;
}

void
pb_yaml_fail (PbYaml *yaml, int code, const char *at, const char *format, ...)
{
  g_autofree char *cause = NULL;
  g_autofree char *printable = NULL;
  va_list args;

  if (has_failed (yaml))
    return;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);
  printable = pb_text_printable (cause);
  pb_text_set_error (yaml->error, code, yaml->text, at, printable);
}

static gboolean
admit_value (PbYaml *yaml, const char *at, int depth)
{
  if (depth > MAX_DEPTH)
    pb_yaml_fail (yaml, PB_ERROR_LIMIT, at, _ ("the limit is %d nested values"), MAX_DEPTH);
  if (++yaml->n_values > PB_MAX_JSON_VALUES)
    pb_yaml_fail (yaml, PB_ERROR_LIMIT, at, _ ("the limit is %d values"), PB_MAX_JSON_VALUES);
  return !has_failed (yaml);
}

/* Returns @value. */
static JsonNode *
note_place (PbYaml *yaml, JsonNode *value, const char *start, const char *end, int indent)
{
  PbYamlPlace place = { start, start, end, indent };

  if (yaml->places == NULL)
    return value;

  while (place.end > start && g_ascii_isspace (place.end[-1]))
    place.end--;
  g_hash_table_insert (yaml->places, value, g_memdup2 (&place, sizeof place));
  return value;
}

/* Returns @value. */
static JsonNode *
note_head (PbYaml *yaml, JsonNode *value, const char *head)
{
  if (yaml->places != NULL && !has_failed (yaml))
    {
      PbYamlPlace *place = g_hash_table_lookup (yaml->places, value);

      place->head = head;
      yaml->last_end = place->end;
    }
  return value;
}

/* Takes @value. */
static void
set_member (PbYaml *yaml, JsonNode *object, const char *at, const char *key, JsonNode *value)
{
  if (pb_json_get (object, key) != NULL)
    pb_yaml_fail (yaml, PB_ERROR_INVALID, at, _ ("duplicate key “%s”"), key);
  pb_json_set (object, key, note_head (yaml, value, at));
}

static const char *
skip_space (const char *at, const char *end)
{
  while (at < end && g_ascii_isspace (*at))
    at++;
  return at;
}

static JsonNode *
read_quoted (PbYaml *yaml, const char **at, const char *end)
{
  const char *opening = *at;
  const char *closing = pb_yaml_find_closing_quote (opening);
  g_autofree char *text = NULL;

  if (closing == NULL || closing >= end)
    pb_yaml_fail (yaml, PB_ERROR_INVALID, opening, _ ("this quote is never closed"));
  else if ((text = pb_yaml_unquote (opening, closing)) == NULL)
    pb_yaml_fail (yaml, PB_ERROR_INVALID, opening,
                  _ ("this text has a backslash that stands for no character"));
  else
    *at = closing + 1;
  return pb_json_string (text);
}

/* Up to a comment or one of @stops. */
static char *
read_plain (const char **at, const char *end, const char *stops)
{
  const char *start = *at;

  while (*at < end && strchr (stops, **at) == NULL
         && !(**at == '#' && *at > start && g_ascii_isspace ((*at)[-1])))
    ++*at;
  return pb_yaml_fold (start, *at);
}

/* Moves past @mark if that comes next. */
static gboolean
take_mark (const char **at, const char *end, char mark)
{
  *at = skip_space (*at, end);
  if (*at == end || **at != mark)
    return FALSE;
  *at = skip_space (*at + 1, end);
  return TRUE;
}

static JsonNode *
read_inline (PbYaml *yaml, const char **at, const char *end, const char *stops, int depth);

/* "{x: 1, y: 2}" or "[1, 2]" */
static JsonNode *
read_brackets (PbYaml *yaml, const char **at, const char *end, int depth)
{
  const char *opening = (*at)++;
  char closing = *opening == '{' ? '}' : ']';
  JsonNode *node = closing == '}' ? pb_json_object () : pb_json_array ();
  gboolean has_more = TRUE;

  while (!has_failed (yaml) && !take_mark (at, end, closing))
    {
      const char *start = *at;
      g_autofree char *key = closing == '}' ? read_plain (at, end, ":,{}[]") : NULL;

      if (!has_more || start == end || (key != NULL && !take_mark (at, end, ':')))
        pb_yaml_fail (yaml, PB_ERROR_INVALID, opening,
                      _ ("what begins with this bracket is damaged or cut off"));
      else if (key != NULL)
        set_member (yaml, node, start, key, read_inline (yaml, at, end, ",{}[]", depth + 1));
      else
        pb_json_add (node, read_inline (yaml, at, end, ",{}[]", depth + 1));
      has_more = take_mark (at, end, ',');
    }
  return node;
}

static JsonNode *
read_inline (PbYaml *yaml, const char **at, const char *end, const char *stops, int depth)
{
  const char *start = *at;
  JsonNode *value;

  if (!admit_value (yaml, *at, depth))
    return pb_json_null ();
  if (*at < end && (**at == '\'' || **at == '"'))
    value = read_quoted (yaml, at, end);
  else if (*at < end && (**at == '{' || **at == '['))
    value = read_brackets (yaml, at, end, depth);
  else
    {
      g_autofree char *text = read_plain (at, end, stops);

      value = yaml->keeps_digits && pb_yaml_is_digit_text (text) ? pb_json_string (text)
                                                                 : pb_yaml_convert_plain (text);
    }
  return note_place (yaml, value, start, *at, -1);
}

/* The value that begins at @at and takes the rest of the line. */
static JsonNode *
read_rest_of_line (PbYaml *yaml, const char *at, int depth)
{
  const char *start = at;
  const char *end = yaml->line.end;
  JsonNode *value;

  if (at < end && (*at == '|' || *at == '>'))
    pb_yaml_fail (yaml, PB_ERROR_INVALID, at,
                  _ ("Unity writes no text after “%c”; put the text in quotes"), *at);

  value = read_inline (yaml, &at, end, "", depth);
  /* Unity writes no comments, so a "#" in bare text belongs to it: "Level #3". */
  if (at < end && pb_json_text (value) != NULL && *start != '\'' && *start != '"')
    {
      g_autofree char *text = pb_yaml_fold (start, end);

      json_node_unref (value);
      value = note_place (yaml, pb_json_string (text), start, end, -1);
      at = end;
    }

  at = skip_space (at, end);
  if (at < end && *at == '#')
    at = skip_space (MIN (find_line_end (at), end), end);
  if (at < end)
    pb_yaml_fail (yaml, PB_ERROR_INVALID, at,
                  _ ("this follows a finished value; a quote or an indent is wrong"));

  yaml->line = pb_yaml_next_line (yaml->line);
  return value;
}

char *
pb_yaml_read_key (PbYaml *yaml, int indent)
{
  char *key = yaml->line.indent == indent ? pb_yaml_dup_key (yaml->line) : NULL;

  if (key == NULL)
    pb_yaml_fail (yaml, PB_ERROR_INVALID, yaml->line.start,
                  _ ("expected “key: value”, indented as the other keys are"));
  return key;
}

static JsonNode *read_block (PbYaml *yaml, int depth);

static JsonNode *
read_value (PbYaml *yaml, int depth)
{
  PbYamlLine line = yaml->line;
  PbYamlLine next = pb_yaml_next_line (line);
  const char *value = pb_yaml_find_value (line);

  /* Unity does not indent a list beyond its key. */
  if (value < line.end || next.indent < line.indent
      || (next.indent == line.indent && !pb_yaml_starts_entry (next)))
    return read_rest_of_line (yaml, value, depth);

  yaml->line = next;
  return read_block (yaml, depth);
}

static JsonNode *
read_list (PbYaml *yaml, int depth)
{
  JsonNode *list = pb_json_array ();
  int indent = yaml->line.indent;

  while (!has_failed (yaml) && yaml->line.indent == indent && pb_yaml_starts_entry (yaml->line))
    {
      PbYamlLine dash = yaml->line;
      JsonNode *entry;

      yaml->line = pb_yaml_skip_dash (dash);
      if (yaml->line.indent > indent)
        entry = read_block (yaml, depth + 1);
      else
        entry = read_inline (yaml, &dash.end, dash.end, "", depth + 1);
      pb_json_add (list, note_head (yaml, entry, dash.start));
    }
  return list;
}

static JsonNode *
read_mapping (PbYaml *yaml, int depth)
{
  JsonNode *mapping = pb_json_object ();
  int indent = yaml->line.indent;

  while (!has_failed (yaml) && yaml->line.indent >= indent)
    {
      const char *start = yaml->line.start;
      g_autofree char *key = pb_yaml_read_key (yaml, indent);

      if (key != NULL)
        set_member (yaml, mapping, start, key, read_value (yaml, depth + 1));
    }
  return mapping;
}

static JsonNode *
read_block (PbYaml *yaml, int depth)
{
  PbYamlLine first = yaml->line;
  gboolean is_list = pb_yaml_starts_entry (first);
  JsonNode *block;

  if (!is_list && find_colon (yaml->line) == NULL)
    return read_rest_of_line (yaml, yaml->line.start, depth);
  if (!admit_value (yaml, yaml->line.start, depth))
    return pb_json_null ();

  block = is_list ? read_list (yaml, depth) : read_mapping (yaml, depth);
  return has_failed (yaml) ? block
                           : note_place (yaml, block, first.start, yaml->last_end, first.indent);
}

JsonNode *
pb_yaml_read_value (PbYaml *yaml)
{
  const char *head = yaml->line.start;

  return note_head (yaml, read_value (yaml, 0), head);
}

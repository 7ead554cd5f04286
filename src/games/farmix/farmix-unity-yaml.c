/* Unity writes a narrow part of YAML, one "key: value" a line, so this goes by lines and their
 * indents. All that lies outside a list of levels is passed over unread. */

#include "farmix-unity-yaml.h"

#include "farmix-formats.h"
#include "pb-error.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_REMARKS 50

typedef struct
{
  const char *start; /* after the indent; NULL past the end of the text */
  const char *end;   /* before any trailing space */
  int indent;
} Line;

typedef struct
{
  const PbSource *source;
  const PbReader *root;
  GPtrArray *levels;
  Line line;
} Parser;

/* The first line from @text on that is neither blank nor a comment. */
static Line
find_line (const char *text)
{
  while (*text != '\0')
    {
      const char *start = text + strspn (text, " \t");
      const char *end = start + strcspn (start, "\r\n");

      if (start < end && *start != '#')
        {
          while (end > start && g_ascii_isspace (end[-1]))
            end--;
          return (Line){ start, end, (int) (start - text) };
        }
      text = end + strspn (end, "\r\n");
    }
  return (Line){ .indent = -1 };
}

static Line
next_line (Line line)
{
  return find_line (line.end + strcspn (line.end, "\r\n"));
}

static gboolean
starts_entry (Line line)
{
  return line.start != NULL && line.start[0] == '-'
         && (line.start + 1 == line.end || line.start[1] == ' ');
}

/* The first field of an entry shares its line with the dash. */
static Line
skip_dash (Line line)
{
  int width = 1 + (int) strspn (line.start + 1, " ");

  return line.start + 1 == line.end ? next_line (line)
                                    : (Line){ line.start + width, line.end, line.indent + width };
}

static char *
dup_key (Line line)
{
  return g_strndup (line.start, strcspn (line.start, ":\r\n"));
}

/* Where the value begins, which is the line's end if it has none. */
static const char *
find_value (Line line)
{
  const char *value = line.start + strcspn (line.start, ":\r\n");

  value += strspn (value, ": \t");
  return MIN (value, line.end);
}

static void
fail (Parser *parser, int code, const char *at, const char *cause)
{
  if (!pb_reader_failed (parser->root))
    pb_text_set_error (parser->root->error, code, parser->source->text, at, cause);
}

static void
read_field (Parser *parser, JsonNode *config)
{
  g_autofree char *key = dup_key (parser->line);
  const PbParam *param = farmix_config_find (key);
  const char *at = find_value (parser->line);
  g_autofree char *value = g_strndup (at, strcspn (at, "#\r\n"));
  g_autofree char *cause = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) text = pb_json_string (g_strstrip (g_strdelimit (value, "\"'", ' ')));
  PbReader reader = pb_reader_root (text, &error);

  if (param == NULL)
    {
      if (parser->source->remarks->len < MAX_REMARKS)
        pb_text_add_once (
          parser->source->remarks,
          g_strdup_printf (_ ("“%s” is not a field of LevelConfig and was left out."), key));
      return;
    }

  if (pb_json_get (config, param->key) != NULL)
    {
      cause = g_strdup_printf (_ ("duplicate key “%s”"), key);
      fail (parser, PB_ERROR_INVALID, parser->line.start, cause);
      return;
    }

  pb_json_set (config, param->key,
               param->type == PB_PARAM_INT ? pb_json_int (pb_reader_int64 (&reader, NULL))
                                           : pb_json_number (pb_reader_number (&reader, NULL)));
  if (error == NULL)
    return;

  cause = g_strdup_printf (param->type == PB_PARAM_INT
                             ? _ ("“%s” must be a whole number, and is “%s”")
                             : _ ("“%s” must be a number, and is “%s”"),
                           key, value);
  fail (parser, PB_ERROR_INVALID, at, cause);
}

static void
read_entry (Parser *parser)
{
  g_autoptr (JsonNode) config = pb_json_object ();
  PbReader reader = pb_reader_root (config, parser->root->error);
  int dash_indent = parser->line.indent;
  int field_indent;

  parser->line = skip_dash (parser->line);
  field_indent = parser->line.indent;
  for (; parser->line.indent > dash_indent; parser->line = next_line (parser->line))
    if (parser->line.indent <= field_indent && !starts_entry (parser->line))
      read_field (parser, config);

  farmix_config_read (&reader, parser->levels);
}

/* Whether the list that begins at @first has a field of LevelConfig. Other scripts may have a list
 * of the same name. */
static gboolean
lists_configs (Line first)
{
  for (Line line = first;
       line.indent > first.indent || (line.indent == first.indent && starts_entry (line));
       line = next_line (line))
    {
      Line field = starts_entry (line) ? skip_dash (line) : line;
      g_autofree char *key = field.start != NULL ? dup_key (field) : g_strdup ("");

      if (farmix_config_find (key) != NULL)
        return TRUE;
    }
  return FALSE;
}

static guint
count_entries (Line first)
{
  guint n_entries = 0;

  for (Line line = first;
       line.indent > first.indent || (line.indent == first.indent && starts_entry (line));
       line = next_line (line))
    n_entries += line.indent == first.indent;
  return n_entries;
}

/* Reads on from a "levels:" line. Returns NULL, or why it holds no levels. */
static const char *
read_list (Parser *parser)
{
  Line head = parser->line;
  Line first = next_line (head);

  parser->line = first;
  if (!starts_entry (first) || first.indent < head.indent)
    return _ ("the list “levels” is empty, so the game makes up levels of its own");
  if (g_str_has_prefix (first.start, "- {fileID:"))
    return _ ("the list “levels” only refers to other assets, and holds no levels itself");
  if (!lists_configs (first))
    return _ ("the list “levels” has no field of LevelConfig");

  pb_pack_check_length (parser->levels->len + count_entries (first), parser->root->error);
  while (starts_entry (parser->line) && parser->line.indent == first.indent
         && !pb_reader_failed (parser->root))
    read_entry (parser);
  return NULL;
}

static void
read_yaml (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  Parser parser = { source, root, levels, find_line (source->text) };
  gboolean has_overrides = strstr (source->text, "propertyPath: levels.Array") != NULL;
  const char *cause = has_overrides
                        ? _ ("this file only overrides the levels of a prefab; open the prefab")
                        : _ ("this Unity file has no list “levels”");
  const char *place = source->text;
  int n_lists = 0;

  while (parser.line.start != NULL && !pb_reader_failed (root))
    if (g_ascii_strncasecmp (parser.line.start, "levels:", strlen ("levels:")) == 0)
      {
        const char *head = parser.line.start;
        const char *refusal = read_list (&parser);

        n_lists += refusal == NULL;
        if (refusal != NULL)
          {
            cause = refusal;
            place = head;
          }
      }
    else
      parser.line = next_line (parser.line);

  if (n_lists == 0)
    fail (&parser, PB_ERROR_FORMAT, place, cause);
  if (n_lists > 1)
    g_ptr_array_add (source->remarks,
                     g_strdup (_ ("The file has several lists of levels. They were joined.")));
  if (has_overrides)
    g_ptr_array_add (source->remarks,
                     g_strdup (_ ("The file also overrides the levels of a prefab. Those values "
                                  "were left out.")));
}

static gboolean
recognise (const PbSource *source)
{
  return source->json == NULL
         && (strstr (source->text, "tag:unity3d.com") != NULL
             || strstr (source->text, "MonoBehaviour:") != NULL);
}

const PbFormat farmix_unity_yaml_format = {
  .id = "unity-yaml",
  .title = N_ ("Unity scene, prefab or asset"),
  .recognise = recognise,
  .read = read_yaml,
};

/* The guard in front of json-glib.
 *
 * json-glib overflows its stack on deep nesting, wraps large integers, lets a repeated key win in
 * silence and points errors at the wrong token. So the text is checked here first, and json-glib
 * only ever sees strict JSON within the limits.
 */

#include "pb-error.h"
#include "pb-json-skim.h"
#include "pb-json.h"
#include "pb-limits.h"
#include "pb-progress.h"
#include "pb-text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

typedef struct
{
  const char *text;
  const char *at;
  /* A copy, in which comments and trailing commas are blanked. NULL for a skim, which also leaves
   * out the checks that take time. */
  char *strict;
  int depth;
  int n_values;
  gboolean had_comments;
  GError **error;

  PbJsonGlimpse glimpse;
  PbJsonGlimpseFunc func;
  gpointer user_data;
} Guard;

static gboolean scan_value (Guard *guard);

G_GNUC_PRINTF (3, 4)
static gboolean
fail (Guard *guard, PbError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  pb_text_set_error (guard->error, code, guard->text, guard->at, cause);
  return FALSE;
}

static gboolean
fail_expected (Guard *guard, const char *expected)
{
  g_autofree char *found = NULL;

  if (*guard->at == '\0')
    return fail (guard, PB_ERROR_SYNTAX, _ ("the text ends too early; expected %s"), expected);

  found = g_utf8_substring (guard->at, 0, 1);
  return fail (guard, PB_ERROR_SYNTAX, _ ("expected %s, but found “%s”"), expected, found);
}

static void
blank (Guard *guard, const char *start, const char *end)
{
  if (guard->strict != NULL)
    memset (guard->strict + (start - guard->text), ' ', end - start);
}

static void
skip_space (Guard *guard)
{
  for (;;)
    {
      const char *end;

      while (*guard->at == ' ' || *guard->at == '\n' || *guard->at == '\r' || *guard->at == '\t')
        guard->at++;
      if (guard->at[0] != '/')
        return;

      if (guard->at[1] == '/')
        end = guard->at + strcspn (guard->at, "\r\n");
      else if (guard->at[1] == '*' && (end = strstr (guard->at + 2, "*/")) != NULL)
        end += 2;
      else
        return;

      blank (guard, guard->at, end);
      guard->at = end;
      guard->had_comments = TRUE;
    }
}

static gboolean
read_code_unit (const char *escape, gunichar *unit)
{
  if (escape[0] != '\\' || escape[1] != 'u')
    return FALSE;

  *unit = 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (escape[i]))
        return FALSE;
      *unit = *unit * 16 + g_ascii_xdigit_value (escape[i]);
    }
  return TRUE;
}

static gboolean
scan_escape (Guard *guard, gunichar *character)
{
  static const char letters[] = "\"\\/bfnrt";
  const char *letter = guard->at[1] != '\0' ? strchr (letters, guard->at[1]) : NULL;
  gunichar low;

  if (letter != NULL)
    {
      *character = (guchar) "\"\\/\b\f\n\r\t"[letter - letters];
      guard->at += 2;
      return TRUE;
    }

  if (!read_code_unit (guard->at, character))
    return fail (guard, PB_ERROR_SYNTAX, _ ("this is no JSON escape; write a backslash as \\\\"));
  if (*character == 0)
    return fail (guard, PB_ERROR_SYNTAX, _ ("text cannot hold \\u0000"));

  if (*character >= 0xd800 && *character < 0xe000)
    {
      if (*character >= 0xdc00 || !read_code_unit (guard->at + 6, &low) || low < 0xdc00
          || low >= 0xe000)
        return fail (guard, PB_ERROR_SYNTAX, _ ("this escape is half of a surrogate pair"));
      *character = 0x10000 + ((*character - 0xd800) << 10) + (low - 0xdc00);
      guard->at += 6;
    }
  guard->at += 6;
  return TRUE;
}

/* Appends what the string says to @decoded, if that is not NULL. */
static gboolean
scan_string (Guard *guard, GString *decoded)
{
  for (guard->at++; *guard->at != '"';)
    {
      gunichar character = 0;

      if (*guard->at == '\0')
        return fail_expected (guard, _ ("a closing quote"));
      if ((guchar) *guard->at < 0x20)
        return fail (guard, PB_ERROR_SYNTAX,
                     _ ("a closing quote is missing, or a control character needs an escape"));

      if (*guard->at != '\\')
        {
          if (decoded != NULL)
            g_string_append_c (decoded, *guard->at);
          guard->at++;
        }
      else if (!scan_escape (guard, &character))
        return FALSE;
      else if (decoded != NULL)
        g_string_append_unichar (decoded, character);
    }
  guard->at++;
  return TRUE;
}

static gboolean
scan_digits (Guard *guard)
{
  if (!g_ascii_isdigit (*guard->at))
    return fail_expected (guard, _ ("a digit"));
  while (g_ascii_isdigit (*guard->at))
    guard->at++;
  return TRUE;
}

static gboolean
number_fits (const char *number, gboolean whole)
{
  if (!whole)
    return isfinite (g_ascii_strtod (number, NULL));

  errno = 0;
  g_ascii_strtoll (number, NULL, 10);
  return errno != ERANGE;
}

static gboolean
scan_number (Guard *guard)
{
  const char *start = guard->at;
  const char *whole_end;

  guard->at += *guard->at == '-';
  if (guard->at[0] == '0' && g_ascii_isdigit (guard->at[1]))
    return fail (guard, PB_ERROR_SYNTAX, _ ("a number cannot begin with 0"));
  if (!scan_digits (guard))
    return FALSE;
  whole_end = guard->at;

  if (*guard->at == '.')
    {
      guard->at++;
      if (!scan_digits (guard))
        return FALSE;
    }

  if (*guard->at == 'e' || *guard->at == 'E')
    {
      guard->at += guard->at[1] == '+' || guard->at[1] == '-' ? 2 : 1;
      if (!scan_digits (guard))
        return FALSE;
    }

  if (guard->strict != NULL && (guard->at != whole_end || whole_end - start > 18)
      && !number_fits (start, guard->at == whole_end))
    {
      guard->at = start;
      return fail (guard, PB_ERROR_LIMIT, _ ("this number is too large to hold"));
    }
  return TRUE;
}

/* @keys has those before it, or is NULL in a skim. */
static gboolean
scan_key (Guard *guard, GHashTable *keys)
{
  g_autoptr (GString) key = keys != NULL ? g_string_new (NULL) : NULL;
  const char *start = guard->at;

  if (*guard->at != '"')
    return fail_expected (guard, _ ("a key in double quotes"));
  if (!scan_string (guard, key))
    return FALSE;

  if (guard->depth <= PB_JSON_SKIM_DEPTH)
    guard->glimpse.keys[guard->depth - 1] = (PbJsonKey){ start + 1, guard->at - start - 2, -1 };
  if (keys != NULL && !g_hash_table_add (keys, g_strdup (key->str)))
    {
      guard->at = start;
      return fail (guard, PB_ERROR_SYNTAX, _ ("duplicate key “%s”"), key->str);
    }

  skip_space (guard);
  if (*guard->at != ':')
    return fail_expected (guard, _ ("“:”"));
  guard->at++;
  return TRUE;
}

static gboolean
scan_container (Guard *guard, char close, gsize *length)
{
  g_autoptr (GHashTable) keys = close == '}' && guard->strict != NULL
                                  ? g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL)
                                  : NULL;

  if (++guard->depth > PB_MAX_JSON_DEPTH)
    return fail (guard, PB_ERROR_LIMIT, _ ("the limit is %d levels of nesting"), PB_MAX_JSON_DEPTH);

  guard->at++;
  skip_space (guard);
  while (*guard->at != close)
    {
      const char *comma;

      if (guard->depth <= PB_JSON_SKIM_DEPTH)
        guard->glimpse.keys[guard->depth - 1] = (PbJsonKey){ "", 0, (int) *length };
      if ((close == '}' && !scan_key (guard, keys)) || !scan_value (guard))
        return FALSE;
      ++*length;

      skip_space (guard);
      if (*guard->at == close)
        break;
      if (*guard->at != ',')
        return fail_expected (guard, close == '}' ? _ ("“,” or “}”") : _ ("“,” or “]”"));

      comma = guard->at++;
      skip_space (guard);
      if (*guard->at == close)
        blank (guard, comma, comma + 1);
    }

  guard->at++;
  guard->depth--;
  return TRUE;
}

static gboolean
scan_scalar (Guard *guard)
{
  static const char *const words[] = { "true", "false", "null" };

  if (*guard->at == '"')
    return scan_string (guard, NULL);
  if (*guard->at == '-' || g_ascii_isdigit (*guard->at))
    return scan_number (guard);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (strncmp (guard->at, words[i], strlen (words[i])) == 0)
      {
        guard->at += strlen (words[i]);
        return TRUE;
      }
  return fail_expected (guard, _ ("a value"));
}

static gboolean
scan_value (Guard *guard)
{
  const char *start;
  gsize length = 0;

  skip_space (guard);
  if (++guard->n_values > PB_MAX_JSON_VALUES)
    return fail (guard, PB_ERROR_LIMIT, _ ("the limit is 5,000,000 JSON values"));

  start = guard->at;
  if (*start == '{' || *start == '[' ? !scan_container (guard, *start == '{' ? '}' : ']', &length)
                                     : !scan_scalar (guard))
    return FALSE;

  if (guard->func != NULL && guard->depth <= PB_JSON_SKIM_DEPTH)
    {
      guard->glimpse.depth = guard->depth;
      guard->glimpse.start = start;
      guard->glimpse.end = guard->at;
      guard->glimpse.has_comments = guard->had_comments;
      guard->glimpse.length = *start == '"' ? (gsize) (guard->at - start - 2) : length;
      guard->func (&guard->glimpse, guard->user_data);
    }
  return TRUE;
}

gboolean
pb_json_skim (const char *text, PbJsonGlimpseFunc func, gpointer user_data, GError **error)
{
  g_autoptr (GError) failure = NULL;
  Guard guard = {
    .text = text, .at = text, .error = &failure, .func = func, .user_data = user_data
  };

  if (scan_value (&guard) || failure->code != PB_ERROR_LIMIT)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* Returns @text as strict JSON. */
static char *
guard_text (const char *text, gboolean *had_comments, GError **error)
{
  g_autofree char *copy = NULL;
  Guard guard = { .text = text, .at = text, .error = error };

  /* The limits first: looking for duplicates among millions of keys takes seconds. */
  if (strlen (text) > PB_JSON_LARGE_BYTES && !pb_json_skim (text, NULL, NULL, error))
    return NULL;

  guard.strict = copy = g_strdup (text);
  if (!scan_value (&guard))
    return NULL;

  skip_space (&guard);
  if (*guard.at != '\0')
    {
      fail_expected (&guard, _ ("the end of the text"));
      return NULL;
    }

  if (had_comments != NULL)
    *had_comments = guard.had_comments;
  return g_steal_pointer (&copy);
}

gboolean
pb_json_validate (const char *text, GError **error)
{
  g_autofree char *strict = guard_text (text, NULL, error);

  return strict != NULL;
}

gboolean
pb_json_has_comments (const char *text)
{
  gboolean has_comments = FALSE;

  g_free (guard_text (text, &has_comments, NULL));
  return has_comments;
}

static void
on_object_parsed (JsonParser *parser, JsonObject *object, gpointer n_lines)
{
  pb_progress_report (
    PB_PROGRESS_PARSED * json_parser_get_current_line (parser) / GPOINTER_TO_UINT (n_lines), NULL);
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

JsonNode *
pb_json_parse (const char *text, gboolean *had_comments, GError **error)
{
  g_autofree char *strict = guard_text (text, had_comments, error);
  g_autoptr (JsonParser) parser = json_parser_new ();

  report_progress (parser, text);

  if (strict == NULL || !json_parser_load_from_data (parser, strict, -1, error))
    return NULL;
  return json_node_ref (json_parser_get_root (parser));
}

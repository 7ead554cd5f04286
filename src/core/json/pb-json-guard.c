#include "pb-json-guard.h"

#include "pb-error.h"
#include "pb-limits.h"
#include "pb-text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* More entries than a pack has levels, or a board cells. */
#define LONG_LIST 20000
/* Objects take the most room. After so many, a list within a level is long much sooner. */
#define MANY_OBJECTS 500000
#define LONG_INNER_LIST 8

typedef struct
{
  const char *text;
  const char *at;
  int depth;
  int n_objects;
  guint n_lists;
  GString *key; /* the last one that was passed */
  GStringChunk *all_keys;
  PbGuardedJson *result;
  GError **error;
} Guard;

static gboolean scan_value (Guard *guard, const char *way);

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
  PbGuardedJson *json = guard->result;

  if (json->copy == NULL)
    json->strict = json->copy = g_strdup (guard->text);
  memset (json->copy + (start - guard->text), ' ', end - start);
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
      guard->result->has_comments = TRUE;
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

  if ((guard->at != whole_end || whole_end - start > 18)
      && !number_fits (start, guard->at == whole_end))
    {
      guard->at = start;
      return fail (guard, PB_ERROR_INVALID, _ ("this number is too large to hold"));
    }
  return TRUE;
}

/* *@keys has those before it, and is made when it is needed. */
static gboolean
scan_key (Guard *guard, GHashTable **keys)
{
  const char *start = guard->at;

  if (*guard->at != '"')
    return fail_expected (guard, _ ("a key in double quotes"));
  if (!scan_string (guard, g_string_truncate (guard->key, 0)))
    return FALSE;

  if (*keys == NULL)
    *keys = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_add (*keys, g_string_chunk_insert (guard->all_keys, guard->key->str)))
    {
      guard->at = start;
      return fail (guard, PB_ERROR_SYNTAX, _ ("duplicate key “%s”"), guard->key->str);
    }

  skip_space (guard);
  if (*guard->at != ':')
    return fail_expected (guard, _ ("“:”"));
  guard->at++;
  skip_space (guard);
  return TRUE;
}

/* Passes what follows a value in a container, up to the next one or to @close. */
static gboolean
scan_comma (Guard *guard, char close)
{
  const char *comma;

  skip_space (guard);
  if (*guard->at == close)
    return TRUE;
  if (*guard->at != ',')
    return fail_expected (guard, close == '}' ? _ ("“,” or “}”") : _ ("“,” or “]”"));

  comma = guard->at++;
  skip_space (guard);
  if (*guard->at == close)
    blank (guard, comma, comma + 1);
  return TRUE;
}

/* What is left of the pointer @way below the member or entry @name; NULL if it leads elsewhere. */
static const char *
follow (const char *way, const char *name)
{
  const char *rest = way != NULL && *way == '/' && g_str_has_prefix (way + 1, name)
                       ? way + 1 + strlen (name)
                       : NULL;

  return rest != NULL && (*rest == '/' || *rest == '\0') ? rest : NULL;
}

static gboolean
scan_members (Guard *guard, const char *way)
{
  g_autoptr (GHashTable) keys = NULL;

  for (guard->n_objects++; *guard->at != '}';)
    if (!scan_key (guard, &keys) || !scan_value (guard, follow (way, guard->key->str))
        || !scan_comma (guard, '}'))
      return FALSE;
  return TRUE;
}

static gboolean
scan_entries (Guard *guard, const char *way)
{
  GArray *long_lists = guard->result->long_lists;
  guint n_first = guard->depth > 2 && guard->n_objects > MANY_OBJECTS ? LONG_INNER_LIST : LONG_LIST;
  PbJsonLongList list = { 0 };
  guint n_long_before_middle = 0;
  char name[12] = "";

  for (; *guard->at != ']'; list.length++)
    {
      PbJsonSpan entry = { guard->at - guard->text };

      if (list.length == n_first)
        {
          list.middle.start = entry.start;
          list.number = guard->n_lists;
          n_long_before_middle = long_lists->len;
        }
      else if (list.length > n_first)
        {
          guard->n_lists = list.number;
          g_array_set_size (long_lists, n_long_before_middle);
        }
      list.middle.end = entry.start;

      if (way != NULL && *way != '\0')
        g_snprintf (name, sizeof name, "%u", list.length);
      if (!scan_value (guard, follow (way, name)))
        return FALSE;
      entry.end = guard->at - guard->text;
      if (way != NULL && *way == '\0')
        g_array_append_val (guard->result->entries, entry);
      if (!scan_comma (guard, ']'))
        return FALSE;
    }

  list.number = guard->n_lists++;
  if (list.length > n_first)
    g_array_append_val (long_lists, list);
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

/* @way is the pointer from this value to the one that was asked for, or NULL. */
static gboolean
scan_value (Guard *guard, const char *way)
{
  char first = *guard->at;

  if (way != NULL && *way == '\0')
    guard->result->place = guard->at - guard->text;
  if (++guard->result->n_values > PB_MAX_JSON_VALUES)
    return fail (guard, PB_ERROR_LIMIT, _ ("the limit is 5,000,000 JSON values"));
  if (first != '{' && first != '[')
    return scan_scalar (guard);
  if (++guard->depth > PB_MAX_JSON_DEPTH)
    return fail (guard, PB_ERROR_LIMIT, _ ("the limit is %d levels of nesting"), PB_MAX_JSON_DEPTH);

  guard->at++;
  skip_space (guard);
  if (first == '{' ? !scan_members (guard, way) : !scan_entries (guard, way))
    return FALSE;

  guard->at++;
  guard->depth--;
  if (way != NULL && *way == '\0')
    guard->result->place_end = guard->at - guard->text;
  return TRUE;
}

PbGuardedJson *
pb_json_guard (const char *text, const char *pointer, GError **error)
{
  g_autoptr (PbGuardedJson) json = g_new0 (PbGuardedJson, 1);
  g_autoptr (GString) key = g_string_new (NULL);
  g_autoptr (GStringChunk) all_keys = g_string_chunk_new (4096);
  Guard guard = {
    .text = text, .at = text, .key = key, .all_keys = all_keys, .result = json, .error = error
  };

  json->strict = text;
  json->entries = g_array_new (FALSE, FALSE, sizeof (PbJsonSpan));
  json->long_lists = g_array_new (FALSE, FALSE, sizeof (PbJsonLongList));

  skip_space (&guard);
  if (!scan_value (&guard, pointer))
    return NULL;

  skip_space (&guard);
  if (*guard.at == '\0')
    return g_steal_pointer (&json);

  fail_expected (&guard, _ ("the end of the text"));
  return NULL;
}

void
pb_guarded_json_free (PbGuardedJson *json)
{
  g_free (json->copy);
  g_array_unref (json->entries);
  g_array_unref (json->long_lists);
  g_free (json);
}

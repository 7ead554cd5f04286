/* GLib's functions for C strings and lists of them. */

#include <glib.h>
#include <string.h>

struct _GStringChunk
{
  GPtrArray *strings;
};

char *(g_strdup) (const char *text)
{
  return text != NULL ? g_memdup2 (text, strlen (text) + 1) : NULL;
}

char *
g_strndup (const char *text, gsize length)
{
  return text != NULL ? memcpy (g_malloc0 (length + 1), text, strnlen (text, length)) : NULL;
}

gsize
g_strlcpy (char *buffer, const char *text, gsize size)
{
  return strlcpy (buffer, text, size);
}

int
g_strcmp0 (const char *a, const char *b)
{
  return a != NULL && b != NULL ? strcmp (a, b) : (a != NULL) - (b != NULL);
}

gboolean (g_str_has_prefix) (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

char *
g_strchug (char *text)
{
  const char *start = text;

  while (g_ascii_isspace (*start))
    start++;
  return memmove (text, start, strlen (start) + 1);
}

char *
g_strchomp (char *text)
{
  for (gsize length = strlen (text); length > 0 && g_ascii_isspace (text[length - 1]); length--)
    text[length - 1] = '\0';
  return text;
}

char *
g_strdelimit (char *text, const char *delimiters, char replacement)
{
  for (char *at = text; (at = strpbrk (at, delimiters)) != NULL; at++)
    *at = replacement;
  return text;
}

static char *
join_arguments (const char *separator, const char *first, va_list others)
{
  GString *joined = g_string_new (first);

  for (const char *next; first != NULL && (next = va_arg (others, const char *)) != NULL;)
    {
      g_string_append (joined, separator != NULL ? separator : "");
      g_string_append (joined, next);
    }
  return g_string_free (joined, FALSE);
}

char *
g_strconcat (const char *first, ...)
{
  va_list args;
  char *joined;

  va_start (args, first);
  joined = first != NULL ? join_arguments (NULL, first, args) : NULL;
  va_end (args);
  return joined;
}

char *
g_strjoin (const char *separator, ...)
{
  const char *first;
  va_list args;
  char *joined;

  va_start (args, separator);
  first = va_arg (args, const char *);
  joined = join_arguments (separator, first, args);
  va_end (args);
  return joined;
}

char *
g_strjoinv (const char *separator, char **parts)
{
  GString *joined = g_string_new (NULL);

  for (char **part = parts; *part != NULL; part++)
    {
      g_string_append (joined, part > parts && separator != NULL ? separator : "");
      g_string_append (joined, *part);
    }
  return g_string_free (joined, FALSE);
}

char **
g_strsplit (const char *text, const char *delimiter, gint max_parts)
{
  GPtrArray *parts = g_ptr_array_new ();
  const char *rest = text;

  for (const char *end; (int) parts->len + 1 != max_parts && (end = strstr (rest, delimiter));
       rest = end + strlen (delimiter))
    g_ptr_array_add (parts, g_strndup (rest, end - rest));
  if (*text != '\0')
    g_ptr_array_add (parts, g_strdup (rest));
  g_ptr_array_add (parts, NULL);
  return (char **) g_ptr_array_free (parts, FALSE);
}

void
g_strfreev (char **strings)
{
  for (char **string = strings; strings != NULL && *string != NULL; string++)
    g_free (*string);
  g_free (strings);
}

guint
g_strv_length (char **strings)
{
  guint length = 0;

  while (strings[length] != NULL)
    length++;
  return length;
}

gboolean
g_strv_contains (const char *const *strings, const char *text)
{
  while (*strings != NULL && strcmp (*strings, text) != 0)
    strings++;
  return *strings != NULL;
}

const char *
g_intern_string (const char *text)
{
  static GHashTable *interned;

  if (text == NULL)
    return NULL;

  if (interned == NULL)
    interned = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (interned, text))
    g_hash_table_add (interned, g_strdup (text));
  return g_hash_table_lookup (interned, text);
}

GStringChunk *
g_string_chunk_new (gsize size)
{
  GStringChunk *chunk = g_new (GStringChunk, 1);

  chunk->strings = g_ptr_array_new_with_free_func (g_free);
  return chunk;
}

char *
g_string_chunk_insert (GStringChunk *chunk, const char *text)
{
  char *copy = g_strdup (text);

  g_ptr_array_add (chunk->strings, copy);
  return copy;
}

void
g_string_chunk_free (GStringChunk *chunk)
{
  g_ptr_array_unref (chunk->strings);
  g_free (chunk);
}

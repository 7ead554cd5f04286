/* GString. Text that is put into one must not come from that same one. */

#include <glib.h>
#include <string.h>

#define MIN_ALLOCATED_BYTES 64

GString *
g_string_sized_new (gsize size)
{
  GString *string = g_new0 (GString, 1);

  string->allocated_len = MAX (size + 1, MIN_ALLOCATED_BYTES);
  string->str = g_malloc (string->allocated_len);
  string->str[0] = '\0';
  return string;
}

GString *
g_string_new_len (const char *text, gssize length)
{
  GString *string = g_string_sized_new (0);

  return text != NULL ? g_string_insert_len (string, -1, text, length) : string;
}

GString *
g_string_new (const char *text)
{
  return g_string_new_len (text, -1);
}

char *(g_string_free) (GString *string, gboolean frees_text)
{
  g_autofree char *text = string->str;

  g_free (string);
  return frees_text ? NULL : g_steal_pointer (&text);
}

GString *
g_string_insert_len (GString *string, gssize position, const char *text, gssize length)
{
  gsize at = position < 0 ? string->len : (gsize) position;
  gsize n_bytes = length < 0 ? strlen (text) : (gsize) length;

  if (string->len + n_bytes >= string->allocated_len)
    {
      string->str = g_realloc_n (string->str, 2, string->len + n_bytes);
      string->allocated_len = 2 * (string->len + n_bytes);
    }
  memmove (string->str + at + n_bytes, string->str + at, string->len - at + 1);
  memcpy (string->str + at, text, n_bytes);
  string->len += n_bytes;
  return string;
}

GString *
g_string_insert_c (GString *string, gssize position, char c)
{
  return g_string_insert_len (string, position, &c, 1);
}

GString *
g_string_prepend_c (GString *string, char c)
{
  return g_string_insert_c (string, 0, c);
}

GString *(g_string_append_len) (GString *string, const char *text, gssize length)
{
  return g_string_insert_len (string, -1, text, length);
}

GString *(g_string_append) (GString *string, const char *text)
{
  return g_string_insert_len (string, -1, text, -1);
}

GString *(g_string_truncate) (GString *string, gsize length)
{
  string->len = MIN (string->len, length);
  string->str[string->len] = '\0';
  return string;
}

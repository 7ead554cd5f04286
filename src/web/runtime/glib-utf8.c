/* GLib's functions for valid UTF-8. */

#include <glib.h>
#include <string.h>

static const char lengths[256] = {
  [0x00 ... 0xbf] = 1, [0xc0 ... 0xdf] = 2, [0xe0 ... 0xef] = 3,
  [0xf0 ... 0xf7] = 4, [0xf8 ... 0xff] = 1,
};

const char *const g_utf8_skip = lengths;

/* Stops at the end of @text. */
static const char *
skip_characters (const char *text, gsize n_characters)
{
  for (; n_characters > 0 && *text != '\0'; n_characters--)
    text = g_utf8_next_char (text);
  return text;
}

glong
g_utf8_strlen (const char *text, gssize max_bytes)
{
  const char *end = text + strnlen (text, (gsize) max_bytes);
  glong length = 0;

  while (text < end && (text = g_utf8_next_char (text)) <= end)
    length++;
  return length;
}

char *
g_utf8_substring (const char *text, glong start, glong end)
{
  const char *first = skip_characters (text, start);

  return g_strndup (first, skip_characters (text, (gsize) end) - first);
}

char *
g_utf8_strncpy (char *buffer, const char *text, gsize n_characters)
{
  g_strlcpy (buffer, text, skip_characters (text, n_characters) - text + 1);
  return buffer;
}

GString *
g_string_append_unichar (GString *string, gunichar c)
{
  static const guchar leads[] = { 0x00, 0xc0, 0xe0, 0xf0 };
  int n_more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);

  g_string_append_c (string, (char) (leads[n_more] | c >> 6 * n_more));
  while (n_more-- > 0)
    g_string_append_c (string, (char) (0x80 | (c >> 6 * n_more & 0x3f)));
  return string;
}

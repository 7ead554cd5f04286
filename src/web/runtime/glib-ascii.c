/* GLib's classes of ASCII characters, and its reading of numbers. The C library's locale is "C". */

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <strings.h>

#define VISIBLE (G_ASCII_GRAPH | G_ASCII_PRINT)
#define PUNCTUATION (VISIBLE | G_ASCII_PUNCT)
#define LETTER (VISIBLE | G_ASCII_ALNUM | G_ASCII_ALPHA)

static const guint16 classes[256] = {
  [0x00 ... 0x08] = G_ASCII_CNTRL,
  ['\t' ... '\n'] = G_ASCII_CNTRL | G_ASCII_SPACE,
  ['\v'] = G_ASCII_CNTRL,
  ['\f' ... '\r'] = G_ASCII_CNTRL | G_ASCII_SPACE,
  [0x0e ... 0x1f] = G_ASCII_CNTRL,
  [' '] = G_ASCII_PRINT | G_ASCII_SPACE,
  ['!' ... '/'] = PUNCTUATION,
  ['0' ... '9'] = VISIBLE | G_ASCII_ALNUM | G_ASCII_DIGIT | G_ASCII_XDIGIT,
  [':' ... '@'] = PUNCTUATION,
  ['A' ... 'F'] = LETTER | G_ASCII_UPPER | G_ASCII_XDIGIT,
  ['G' ... 'Z'] = LETTER | G_ASCII_UPPER,
  ['[' ... '`'] = PUNCTUATION,
  ['a' ... 'f'] = LETTER | G_ASCII_LOWER | G_ASCII_XDIGIT,
  ['g' ... 'z'] = LETTER | G_ASCII_LOWER,
  ['{' ... '~'] = PUNCTUATION,
  [0x7f] = G_ASCII_CNTRL,
};

const guint16 *const g_ascii_table = classes;

char
g_ascii_tolower (char c)
{
  return (char) (g_ascii_isupper (c) ? c - 'A' + 'a' : c);
}

char
g_ascii_toupper (char c)
{
  return (char) (g_ascii_islower (c) ? c - 'a' + 'A' : c);
}

gint
g_ascii_xdigit_value (char c)
{
  if (!g_ascii_isxdigit (c))
    return -1;
  return g_ascii_isdigit (c) ? c - '0' : g_ascii_tolower (c) - 'a' + 10;
}

gint
g_ascii_strcasecmp (const char *a, const char *b)
{
  return strcasecmp (a, b);
}

double
g_ascii_strtod (const char *text, char **end)
{
  errno = 0;
  return strtod (text, end);
}

gint64
g_ascii_strtoll (const char *text, char **end, guint base)
{
  return strtoll (text, end, (int) base);
}

guint64
g_ascii_strtoull (const char *text, char **end, guint base)
{
  return strtoull (text, end, (int) base);
}

/* No caller asks why a text is not a number, so @error must be NULL. */
gboolean
g_ascii_string_to_unsigned (const char *text,
                            guint base,
                            guint64 min,
                            guint64 max,
                            guint64 *result,
                            GError **error)
{
  guint64 number;
  char *end;

  g_assert (error == NULL);

  errno = 0;
  number = g_ascii_strtoull (text, &end, base);
  if (!g_ascii_isalnum (*text) || *end != '\0' || errno != 0 || number < min || number > max)
    return FALSE;

  if (result != NULL)
    *result = number;
  return TRUE;
}

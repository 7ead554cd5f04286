/* GLib's printf. The C library's does the work, arguments such as %2$s included, but it knows no
 * decimal mark other than the point. */

#include "pb-wasm.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

/* These stand around each fraction while it is printed. UTF-8 has no such bytes. */
#define FRACTION_START '\xfe'
#define FRACTION_END '\xff'

/* Of the page's language: a point or a comma. */
PB_IMPORT ("runtime", "get_decimal_mark") char pb_host_get_decimal_mark (void);

static char *
print (const char *format, va_list args)
{
  char short_text[128];
  va_list again;
  gsize size;
  char *text;

  va_copy (again, args);
  size = MAX (vsnprintf (short_text, sizeof short_text, format, args), 0) + 1;
  text = g_malloc0 (size);
  if (size <= sizeof short_text)
    memcpy (text, short_text, size - 1);
  else
    vsnprintf (text, size, format, again);
  va_end (again);
  return text;
}

/* Returns the next conversion in @format that prints a double, or NULL, and sets @end after it. */
static const char *
find_fraction (const char *format, const char **end)
{
  for (const char *start; (start = strchr (format, '%')) != NULL; format = *end)
    {
      const char *letter = start + 1 + strspn (start + 1, "0123456789$#+-'*. hlz");

      if (*letter == '\0')
        break;
      *end = letter + 1;
      if (strchr ("efg", *letter) != NULL)
        return start;
    }
  return NULL;
}

static char *
enclose_fractions (const char *format)
{
  GString *enclosed = g_string_new (NULL);

  for (const char *start, *end; (start = find_fraction (format, &end)) != NULL; format = end)
    {
      g_string_append_len (enclosed, format, start - format);
      g_string_append_c (enclosed, FRACTION_START);
      g_string_append_len (enclosed, start, end - start);
      g_string_append_c (enclosed, FRACTION_END);
    }
  g_string_append (enclosed, format);
  return g_string_free (enclosed, FALSE);
}

/* Gives each enclosed fraction in @text the decimal mark @mark, and removes what encloses it. */
static char *
localize_fractions (char *text, char mark)
{
  gboolean is_inside = FALSE;
  char *to = text;

  for (const char *from = text; *from != '\0'; from++)
    if (*from == FRACTION_START || *from == FRACTION_END)
      is_inside = *from == FRACTION_START;
    else if (is_inside && *from == '.')
      *to++ = mark;
    else
      *to++ = *from;
  *to = '\0';
  return text;
}

char *
g_strdup_vprintf (const char *format, va_list args)
{
  g_autofree char *enclosed = NULL;
  const char *end;

  if (find_fraction (format, &end) == NULL)
    return print (format, args);

  enclosed = enclose_fractions (format);
  return localize_fractions (print (enclosed, args), pb_host_get_decimal_mark ());
}

char *
g_strdup_printf (const char *format, ...)
{
  va_list args;
  char *text;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  return text;
}

gint
g_vsnprintf (char *buffer, gulong size, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);

  return (gint) g_strlcpy (buffer, text, size);
}

gint
g_snprintf (char *buffer, gulong size, const char *format, ...)
{
  va_list args;
  int length;

  va_start (args, format);
  length = g_vsnprintf (buffer, size, format, args);
  va_end (args);
  return length;
}

void
g_string_append_vprintf (GString *string, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);

  g_string_append (string, text);
}

void
g_string_append_printf (GString *string, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (string, format, args);
  va_end (args);
}

char *
g_ascii_formatd (char *buffer, gint size, const char *format, double number)
{
  snprintf (buffer, size, format, number);
  return buffer;
}

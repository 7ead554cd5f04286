#include "pb-text.h"

#include "pb-error.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

static const char *
guess_utf16 (const guchar *bytes, gsize length)
{
  if (length < 2)
    return NULL;
  if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
    return "UTF-16LE";
  if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
    return "UTF-16BE";
  return NULL;
}

char *
pb_text_decode (const char *bytes, gsize length, GError **error)
{
  const char *utf16 = guess_utf16 ((const guchar *) bytes, length);
  g_autofree char *converted = NULL;
  const char *end;

  if (utf16 != NULL)
    {
      converted = g_convert (bytes, (gssize) length, "UTF-8", utf16, NULL, &length, NULL);
      if (converted == NULL)
        {
          g_set_error_literal (error, PB_ERROR, PB_ERROR_SYNTAX,
                               _ ("this is not text, or it is damaged UTF-16"));
          return NULL;
        }
      bytes = converted;
    }

  if (length >= 3 && memcmp (bytes, "\xef\xbb\xbf", 3) == 0)
    {
      bytes += 3;
      length -= 3;
    }

  if (!g_utf8_validate_len (bytes, length, &end))
    {
      pb_text_set_error (
        error, PB_ERROR_SYNTAX, bytes, end,
        memchr (bytes, '\0', length) != NULL
          ? _ ("this is not text; the file is of another kind, or damaged")
          : _ ("this is not UTF-8 text; the file is cut off, or must be saved as UTF-8"));
      return NULL;
    }

  return g_strndup (bytes, length);
}

void
pb_text_set_error (GError **error, int code, const char *text, const char *at, const char *cause)
{
  int line = 1;
  int column = 1;

  for (const char *p = text; p < at; p++)
    {
      if (*p == '\n' || (*p == '\r' && p[1] != '\n'))
        {
          line++;
          column = 1;
        }
      else if ((*p & 0xc0) != 0x80)
        column++;
    }

  g_set_error (error, PB_ERROR, code, _ ("line %d, column %d: %s"), line, column, cause);
}

/* "1,000" is a thousand to some and one to others. */
static gboolean
has_doubtful_comma (const char *text)
{
  const char *whole = text + (*text == '-' || *text == '+');
  gsize n_digits = strspn (whole, DIGITS);
  const char *comma = whole + n_digits;

  return n_digits >= 1 && n_digits <= 3 && *whole != '0' && *comma == ','
         && strspn (comma + 1, DIGITS) == 3 && comma[4] == '\0';
}

gboolean
pb_text_parse_number (const char *text, double *number)
{
  g_autofree char *copy = g_strstrip (g_strdup (text));
  char *end;

  if (*copy == '\0' || copy[strspn (copy, DIGITS "+-.,eE")] != '\0' || has_doubtful_comma (copy))
    return FALSE;

  *number = g_ascii_strtod (g_strdelimit (copy, ",", '.'), &end);
  return *end == '\0' && isfinite (*number);
}

char *
pb_text_format_number (double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (number == 0)
    return g_strdup ("0");

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;
  return g_strdup (text);
}

char *
pb_text_format_local_number (double number)
{
  g_autofree char *plain = pb_text_format_number (number);
  GString *text = g_string_new (plain);

  g_string_replace (text, ".", localeconv ()->decimal_point, 1);
  return g_string_free (text, FALSE);
}

gboolean
pb_text_parse_local_number (const char *text, double *number)
{
  g_autoptr (GString) plain = g_string_new (text);

  /* Where the comma is the decimal mark, there is no doubt about "1,125". */
  g_string_replace (plain, localeconv ()->decimal_point, ".", 1);
  return pb_text_parse_number (plain->str, number);
}

GPtrArray *
pb_text_split_rows (const char *text)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) row = g_string_new (NULL);

  do
    {
      if (strchr ("/\r\n", *text) == NULL)
        {
          if (strchr (" \t,;\"", *text) == NULL)
            g_string_append_c (row, *text);
        }
      else if (row->len > 0)
        {
          g_ptr_array_add (rows, g_strdup (row->str));
          g_string_truncate (row, 0);
        }
    }
  while (*text++ != '\0');
  return rows;
}

char *
pb_text_join (const GPtrArray *items, guint max_items)
{
  g_autoptr (GString) first = g_string_new (NULL);
  guint n_first = items->len > max_items ? max_items : items->len - 1;

  if (items->len <= 1)
    return g_strdup (items->len == 1 ? items->pdata[0] : "");

  for (guint i = 0; i < n_first; i++)
    /* Translators: this separates the items of a list. */
    g_string_append_printf (first, "%s%s", i > 0 ? _ (", ") : "", (char *) items->pdata[i]);

  if (items->len > max_items)
    return g_strdup_printf (_ ("%s and %u more"), first->str, items->len - n_first);
  return g_strdup_printf (_ ("%s and %s"), first->str, (char *) items->pdata[n_first]);
}

/* These turn the rest of a line around. */
static gboolean
overrides_direction (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *
pb_text_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_iscntrl (c) || overrides_direction (c))
        g_string_append_printf (printable, "\\u%04x", c);
      else
        g_string_append_unichar (printable, c);
    }
  return g_string_free (printable, FALSE);
}

void
pb_text_add_once (GPtrArray *strings, char *text)
{
  if (g_ptr_array_find_with_equal_func (strings, text, g_str_equal, NULL))
    g_free (text);
  else
    g_ptr_array_add (strings, text);
}

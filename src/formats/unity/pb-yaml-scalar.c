#include "pb-yaml-scalar.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define SPACES " \t\r\n"

const char *
pb_yaml_find_closing_quote (const char *opening)
{
  char quote = *opening;

  if (quote != '\'' && quote != '"')
    return NULL;

  for (const char *p = opening + 1; *p != '\0' && strncmp (p, "\n--- ", 5) != 0; p++)
    {
      if (quote == '"' ? p[0] == '\\' && p[1] != '\0' : p[0] == '\'' && p[1] == '\'')
        p++;
      else if (*p == quote)
        return p;
    }
  return NULL;
}

/* Appends what the white space at @at stands for, and returns its end. A line break is a space,
 * and each blank line after it a line break. */
static const char *
append_space (GString *text, const char *at, const char *end)
{
  const char *start = at;
  int n_breaks = 0;

  for (; at < end && strchr (SPACES, *at) != NULL; at++)
    n_breaks += *at == '\n' || (*at == '\r' && at[1] != '\n');

  if (n_breaks == 0)
    g_string_append_len (text, start, at - start);
  else if (n_breaks == 1)
    g_string_append_c (text, ' ');
  for (int i = 1; i < n_breaks; i++)
    g_string_append_c (text, '\n');
  return at;
}

/* Returns 0 unless there are @n_digits hex digits, which it moves past. */
static gunichar
read_hex (const char **at, int n_digits)
{
  gunichar code = 0;

  for (int i = 0; i < n_digits; i++, ++*at)
    {
      if (!g_ascii_isxdigit (**at))
        return 0;
      code = code << 4 | g_ascii_xdigit_value (**at);
    }
  return code;
}

/* The character of the escape after the backslash at @at, which it moves past, or 0. */
static gunichar
read_escape (const char **at)
{
  static const char letters[] = "abtnvfre \"/\\N_LP";
  static const gunichar characters[] = { '\a', '\b', '\t', '\n', '\v', '\f', '\r',   0x1b,
                                         ' ',  '"',  '/',  '\\', 0x85, 0xa0, 0x2028, 0x2029 };
  char letter = (*at)[1];
  const char *known = strchr (letters, letter);
  gunichar code;

  *at += 2;
  if (known != NULL)
    return characters[known - letters];
  if (strchr ("xuU", letter) == NULL)
    return 0;

  code = read_hex (at, letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
  /* The two halves of a UTF-16 pair. */
  if (code >> 10 == 0xd800 >> 10 && strncmp (*at, "\\u", 2) == 0)
    {
      gunichar low;

      *at += 2;
      low = read_hex (at, 4);
      code = low >> 10 == 0xdc00 >> 10 ? 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff) : 0;
    }
  return g_unichar_validate (code) ? code : 0;
}

char *
pb_yaml_unquote (const char *opening, const char *closing)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *p = opening + 1; p < closing;)
    {
      gunichar escaped;

      if (strchr (SPACES, *p) != NULL)
        p = append_space (text, p, closing);
      else if (*opening == '\'' || *p != '\\')
        {
          g_string_append_c (text, *p);
          p += *p == *opening ? 2 : 1;
        }
      else if (p[1] == '\r' || p[1] == '\n')
        p += 1 + strspn (p + 1, SPACES);
      else if ((escaped = read_escape (&p)) != 0)
        g_string_append_unichar (text, escaped);
      else
        return NULL;
    }
  return g_strdup (text->str);
}

char *
pb_yaml_fold (const char *start, const char *end)
{
  GString *text = g_string_new (NULL);

  while (start < end)
    if (strchr (SPACES, *start) != NULL)
      start = append_space (text, start, end);
    else
      g_string_append_c (text, *start++);
  return g_strstrip (g_string_free (text, FALSE));
}

/* A GUID, and a list of integers, are written as hex digits. So a number has no leading zero, and
 * its exponent has a sign. */
static gboolean
is_number (const char *text)
{
  gsize n_digits;

  text += *text == '-';
  n_digits = strspn (text, DIGITS);
  if (n_digits == 0 || (n_digits > 1 && *text == '0'))
    return FALSE;

  text += n_digits;
  if (text[0] == '.' && g_ascii_isdigit (text[1]))
    text += 1 + strspn (text + 1, DIGITS);
  if (g_ascii_tolower (text[0]) == 'e' && (text[1] == '+' || text[1] == '-')
      && g_ascii_isdigit (text[2]))
    text += 2 + strspn (text + 2, DIGITS);
  return *text == '\0';
}

JsonNode *
pb_yaml_convert_plain (const char *text)
{
  gint64 whole;

  if (is_number (text) && g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &whole, NULL))
    return pb_json_int (whole);
  if (is_number (text) && strpbrk (text, ".eE") != NULL && isfinite (g_ascii_strtod (text, NULL)))
    return pb_json_number (g_ascii_strtod (text, NULL));
  return pb_json_string (text);
}

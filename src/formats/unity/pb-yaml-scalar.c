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

gboolean
pb_yaml_is_digit_text (const char *text)
{
  if (!is_number (text) || strpbrk (text, "eE") != NULL)
    return FALSE;
  if (strchr (text, '.') != NULL)
    return g_str_has_suffix (text, "0");
  return *text != '-' && g_pattern_match_simple ("????0000????0000", text);
}

/* Writing */

static gboolean
is_printable_ascii (const char *text)
{
  while (g_ascii_isprint (*text))
    text++;
  return *text == '\0';
}

gboolean
pb_yaml_is_plain (const char *text, gboolean is_in_brackets)
{
  if (*text == '\0' || !is_printable_ascii (text) || strchr (" #,[]{}&*!|>'\"%@`", *text) != NULL)
    return FALSE;
  if (strchr ("-?", *text) != NULL && (text[1] == '\0' || text[1] == ' '))
    return FALSE;
  if (is_in_brackets && strpbrk (text, ",?:[]{}") != NULL)
    return FALSE;
  return !g_str_has_prefix (text, "---") && !g_str_has_prefix (text, "...")
         && !g_str_has_suffix (text, " ") && !g_str_has_suffix (text, ":")
         && strstr (text, ": ") == NULL && strstr (text, " #") == NULL;
}

/* Whether this reader, or one for all of YAML, would take @text for something else. */
static gboolean
is_ambiguous (const char *text)
{
  static const char *const words[] = { "~", "null", "true", "false", "yes", "no", "on", "off" };
  g_autoptr (JsonNode) value = pb_yaml_convert_plain (text);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return TRUE;
  return pb_json_is_number (value) && !pb_yaml_is_digit_text (text);
}

static void
append_escaped (GString *out, const char *text)
{
  static const char special[] = "\"\\\n\r\t";

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar code = g_utf8_get_char (text);
      const char *known = strchr (special, *text);

      if (known != NULL)
        g_string_append_printf (out, "\\%c", "\"\\nrt"[known - special]);
      else if (g_ascii_isprint (*text))
        g_string_append_c (out, *text);
      else if (code <= 0xff)
        g_string_append_printf (out, "\\x%02X", code);
      else if (code <= 0xffff)
        g_string_append_printf (out, "\\u%04X", code);
      else
        g_string_append_printf (out, "\\U%08X", code);
    }
}

void
pb_yaml_append_text (GString *out, const char *text, gboolean is_in_brackets, gboolean wants_quotes)
{
  if (!wants_quotes && pb_yaml_is_plain (text, is_in_brackets) && !is_ambiguous (text))
    g_string_append (out, text);
  else if (is_printable_ascii (text))
    {
      g_string_append_c (out, '\'');
      for (; *text != '\0'; text++)
        g_string_append_len (out, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
      g_string_append_c (out, '\'');
    }
  else
    {
      g_string_append_c (out, '"');
      append_escaped (out, text);
      g_string_append_c (out, '"');
    }
}

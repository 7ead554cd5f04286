#include "pb-csv.h"

#include "pb-error.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z
#define MAX_NUMBER_BYTES 100

/* A sign, the whole part (plain, or in threes with one kind of separator), decimals, an exponent.
 */
#define NUMBER_PATTERN(separator, mark)                                                            \
  "^([-+\\x{2212}]?)(?=" mark "?[0-9])"                                                            \
  "([0-9]*|[1-9][0-9]{0,2}([" separator " '\\x{a0}\\x{2009}\\x{202f}\\x{2019}])"                   \
  "[0-9]{3}(?:\\3[0-9]{3})*)"                                                                      \
  "(?:" mark "([0-9]*))?(?:[eE]([-+]?[0-9]{1,3}))?$"

enum
{
  GROUP_SIGN = 1,
  GROUP_WHOLE,
  GROUP_SEPARATOR,
  GROUP_DECIMALS,
  GROUP_EXPONENT,
};

gboolean
pb_csv_fail (const PbCsvCell *cell, GError **error, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("line %d, column %d: %s"), cell->line,
               cell->column, cause);
  return FALSE;
}

static gboolean
ends_cell (const PbCsvReader *reader, char c)
{
  return c == reader->delimiter || c == '\r' || c == '\n' || c == '\0';
}

static void
skip_spaces (PbCsvReader *reader)
{
  while (*reader->next == ' ' || (*reader->next == '\t' && reader->delimiter != '\t'))
    reader->next++;
}

static gboolean
skip_line_end (PbCsvReader *reader)
{
  if (*reader->next != '\r' && *reader->next != '\n')
    return FALSE;

  reader->next += reader->next[0] == '\r' && reader->next[1] == '\n' ? 2 : 1;
  reader->line++;
  return TRUE;
}

/* NULL if the quote is never closed. */
static char *
read_quoted (PbCsvReader *reader)
{
  g_autoptr (GString) text = g_string_new (NULL);

  reader->next++;
  while (reader->next[0] != '"' || reader->next[1] == '"')
    {
      if (pb_csv_at_end (reader))
        return NULL;

      if (skip_line_end (reader))
        g_string_append_c (text, '\n');
      else
        {
          g_string_append_c (text, *reader->next);
          reader->next += *reader->next == '"' ? 2 : 1;
        }
    }

  reader->next++;
  skip_spaces (reader);
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static gboolean
is_space (const char *character)
{
  return g_unichar_isspace (g_utf8_get_char (character));
}

static char *
read_bare (PbCsvReader *reader)
{
  const char *start = reader->next;
  const char *end;

  while (!ends_cell (reader, *reader->next))
    reader->next++;

  end = reader->next;
  while (start < end && is_space (start))
    start = g_utf8_next_char (start);
  while (start < end && is_space (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}

static char *
read_cell (PbCsvReader *reader)
{
  PbCsvReader start;
  g_autofree char *quoted = NULL;

  skip_spaces (reader);
  if (*reader->next != '"')
    return read_bare (reader);

  start = *reader;
  quoted = read_quoted (reader);
  if (quoted == NULL || ends_cell (reader, *reader->next))
    return g_steal_pointer (&quoted);

  /* The quotes were part of what someone typed, as in: "Big" level. */
  *reader = start;
  return read_bare (reader);
}

static void
cell_clear (gpointer data)
{
  g_free (((PbCsvCell *) data)->text);
}

GArray *
pb_csv_read_row (PbCsvReader *reader, GError **error)
{
  g_autoptr (GArray) row = g_array_new (FALSE, FALSE, sizeof (PbCsvCell));

  g_array_set_clear_func (row, cell_clear);
  for (;; reader->next++)
    {
      PbCsvCell cell = { .line = reader->line, .column = (int) row->len + 1 };

      if (row->len == PB_CSV_MAX_COLUMNS)
        pb_csv_fail (&cell, error, _ ("the limit is %d columns"), PB_CSV_MAX_COLUMNS);
      else if ((cell.text = read_cell (reader)) == NULL)
        pb_csv_fail (&cell, error, _ ("this quote is never closed; the file may be cut off"));
      if (cell.text == NULL)
        return NULL;

      g_array_append_val (row, cell);
      if (*reader->next != reader->delimiter)
        break;
    }

  skip_line_end (reader);
  return g_steal_pointer (&row);
}

void
pb_csv_append (GString *csv, const char *text)
{
  g_autoptr (GString) escaped = NULL;

  if (*text == '\0'
      || (strpbrk (text, ",;\t|\"\r\n") == NULL && !is_space (text)
          && !is_space (g_utf8_prev_char (text + strlen (text)))))
    {
      g_string_append (csv, text);
      return;
    }

  escaped = g_string_new (text);
  g_string_replace (escaped, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s\"", escaped->str);
}

/* Whether text with a digit in it could be a date, a time or an amount to a spreadsheet in some
 * language: "May 1", "(3)", "12 PM", "EUR 5". It cannot if it begins with an ordinary word. */
static gboolean
may_be_value (const char *text)
{
  /* How months, weekdays and currencies begin. */
  static const char *const beginnings[] = {
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "abr",
    "ago", "aou", "avr", "cze", "des", "dez", "dic", "ene", "fev", "gen", "giu", "gru", "kwi",
    "lip", "lis", "lug", "lut", "maa", "mag", "mai", "maj", "mei", "mrt", "mrz", "okt", "ott",
    "out", "paz", "set", "sie", "sty", "wrz", "mon", "tue", "wed", "thu", "fri", "sat", "sun",
    "am",  "pm",  "chf", "eur", "fr",  "gbp", "kr",  "r",   "rp",  "rs",  "usd", NULL,
  };
  gsize length = strspn (text, LETTERS);
  g_autofree char *beginning = g_ascii_strdown (text, (gssize) MIN (length, 3));

  return length == 0 || text[length] == '$' || (guchar) text[length] >= 0x80
         || g_strv_contains (beginnings, beginning);
}

static gboolean
has_digit (const char *text)
{
  while (*text != '\0' && !g_unichar_isdigit (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text != '\0';
}

/* Apostrophes in front do not count, so text that looks guarded already is guarded once more. */
static gboolean
needs_guard (const char *text)
{
  gboolean truth;

  text += strspn (text, "' \t\r\n");
  /* A formula, or an error value such as #N/A. */
  if (*text != '\0' && strchr ("=+-@#", *text) != NULL)
    return TRUE;
  if (has_digit (text))
    return may_be_value (text);
  /* No spreadsheet converts the short words, such as "no". */
  return strlen (text) > strlen ("yes") && pb_csv_parse_bool (text, &truth);
}

char *
pb_csv_guard (const char *text)
{
  return g_strconcat (needs_guard (text) ? "'" : "", text, NULL);
}

const char *
pb_csv_unguard (const char *text)
{
  return text[0] == '\'' && needs_guard (text) ? text + 1 : text;
}

static gpointer
compile (gpointer pattern)
{
  return g_regex_new (pattern, G_REGEX_DOLLAR_ENDONLY, 0, NULL);
}

static void
append_digits (GString *digits, const char *text)
{
  for (; text != NULL && *text != '\0'; text++)
    if (g_ascii_isdigit (*text))
      g_string_append_c (digits, *text);
}

/* The exponent goes into the text, since 7 / 100.0 need not be the double nearest to 0.07. */
static double
parse_with (const GRegex *regex, const char *text, int exponent)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) plain = NULL;
  g_auto (GStrv) groups = NULL;
  guint n_groups;
  double number;

  if (strlen (text) > MAX_NUMBER_BYTES || !g_regex_match (regex, text, 0, &match))
    return NAN;

  groups = g_match_info_fetch_all (match);
  n_groups = g_strv_length (groups);
  if (n_groups > GROUP_EXPONENT)
    exponent += (int) g_ascii_strtoll (groups[GROUP_EXPONENT], NULL, 10);

  plain = g_string_new (strchr ("+", groups[GROUP_SIGN][0]) != NULL ? "0" : "-0");
  append_digits (plain, groups[GROUP_WHOLE]);
  g_string_append_c (plain, '.');
  append_digits (plain, n_groups > GROUP_DECIMALS ? groups[GROUP_DECIMALS] : NULL);
  g_string_append_printf (plain, "e%d", exponent);

  number = g_ascii_strtod (plain->str, NULL);
  return isfinite (number) ? number : NAN;
}

PbCsvNumber
pb_csv_parse_number (const char *text, int exponent)
{
  static GOnce point = G_ONCE_INIT;
  static GOnce comma = G_ONCE_INIT;

  return (PbCsvNumber){
    parse_with (g_once (&point, compile, (gpointer) NUMBER_PATTERN (",", "\\.")), text, exponent),
    parse_with (g_once (&comma, compile, (gpointer) NUMBER_PATTERN (".", ",")), text, exponent),
  };
}

gboolean
pb_csv_parse_bool (const char *text, gboolean *value)
{
  static const char *const yes[] = {
    "true", "1",    "yes",       "y",          "on",     "t",      "wahr", "vrai",
    "vero", "waar", "verdadero", "verdadeiro", "prawda", "истина", NULL,
  };
  static const char *const no[] = {
    "false", "0", "no", "n", "off", "f", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь", NULL,
  };
  g_autofree char *word = g_utf8_strdown (text, -1);

  *value = g_strv_contains (yes, word);
  return *value || g_strv_contains (no, word);
}

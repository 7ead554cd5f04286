/* One value as the text of a cell, and back. */

#include "pb-table-private.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* Spreadsheets keep 15 digits. */
#define SPREADSHEET_PRECISION 1e-14
#define MAX_QUOTED_CHARACTERS 40
/* The full-width forms of "!" to "~". */
#define WIDE_FIRST 0xff01
#define WIDE_LAST 0xff5e

char *
pb_table_format_value (JsonNode *value, PbTableStyle style)
{
  if (value == NULL)
    return g_strdup ("");
  if (pb_json_text (value) != NULL)
    return pb_csv_guard (pb_json_text (value));
  if (!pb_json_is_number (value))
    return g_strdup (json_node_get_boolean (value) ? "TRUE" : "FALSE");
  return g_strdelimit (pb_json_write_line (value), ".",
                       style == PB_TABLE_DECIMAL_COMMA ? ',' : '.');
}

/* Returns NULL. */
static JsonNode *
fail_expected (const PbCsvCell *cell, const char *expected, GError **error)
{
  g_autofree char *start = g_utf8_substring (
    cell->text, 0, MIN (g_utf8_strlen (cell->text, -1), MAX_QUOTED_CHARACTERS));

  pb_csv_fail (cell, error, _ ("expected %s, not “%s”"), expected, start);
  return NULL;
}

/* Numbers */

static gboolean
cut_suffix (char *text, const char *suffix)
{
  char *end;

  if (suffix == NULL || !g_str_has_suffix (text, suffix))
    return FALSE;

  end = text + strlen (text) - strlen (suffix);
  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return TRUE;
}

/* Chinese and Japanese input methods type digits of their own. */
static char *
dup_narrow (const char *text)
{
  GString *narrow = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (narrow,
                               c >= WIDE_FIRST && c <= WIDE_LAST ? c - WIDE_FIRST + '!' : c);
    }
  return g_string_free (narrow, FALSE);
}

/* A number may be followed by its unit, and a share may be written in per cent. */
static PbCsvNumber
read_digits (const PbParam *param, const char *text)
{
  g_autofree char *digits = g_strstrip (dup_narrow (pb_csv_unguard (text)));
  gboolean is_share = param->type == PB_PARAM_NUMBER && param->max <= 1;

  cut_suffix (digits, param->unit);
  return pb_csv_parse_number (digits, is_share && cut_suffix (digits, "%") ? -2 : 0);
}

void
pb_table_habits_learn (PbTableHabits *habits, const PbParam *param, const char *text)
{
  PbCsvNumber number;

  if ((param->type != PB_PARAM_INT && param->type != PB_PARAM_NUMBER)
      || strpbrk (text, ".,") == NULL)
    return;

  number = read_digits (param, text);
  habits->has_decimal_point |= !isnan (number.with_point) && isnan (number.with_comma);
  habits->has_decimal_comma |= !isnan (number.with_comma) && isnan (number.with_point);
}

/* The one meaning that @number can have in this column of this table, or NAN. */
static double
choose_reading (PbCsvNumber number, const PbParam *param, const PbTableHabits *habits)
{
  gboolean point_is_whole = number.with_point == floor (number.with_point);
  gboolean comma_is_whole = number.with_comma == floor (number.with_comma);
  gboolean point_is_decimal = fabs (number.with_point) < fabs (number.with_comma);

  if (isnan (number.with_point) || number.with_point == number.with_comma)
    return number.with_comma;
  if (isnan (number.with_comma))
    return number.with_point;

  if (habits->has_decimal_comma && !habits->has_decimal_point)
    return number.with_comma;
  /* A spreadsheet that saves semicolons may have carried our decimal points along as text. */
  if (habits->has_decimal_point && !habits->has_decimal_comma && habits->delimiter != ';')
    return number.with_point;
  if (param->type == PB_PARAM_INT && point_is_whole != comma_is_whole)
    return point_is_whole ? number.with_point : number.with_comma;
  if (param->type == PB_PARAM_NUMBER && point_is_decimal && habits->delimiter == ','
      && !habits->has_decimal_comma)
    return number.with_point;
  return NAN;
}

static JsonNode *
fail_ambiguous (const PbCsvCell *cell, PbCsvNumber number, GError **error)
{
  g_autofree char *small = pb_text_format_number (MIN (number.with_point, number.with_comma));
  g_autofree char *large = pb_text_format_number (MAX (number.with_point, number.with_comma));

  pb_csv_fail (cell, error,
               _ ("“%s” could be %s or %s; write it without a thousands separator, or with one "
                  "more decimal"),
               cell->text, small, large);
  return NULL;
}

static JsonNode *
fail_range (const PbParam *param, const PbCsvCell *cell, GError **error)
{
  g_autofree char *min = pb_text_format_number (param->min);
  g_autofree char *max = pb_text_format_number (param->max);
  g_autofree char *expected = g_strdup_printf (
    param->type == PB_PARAM_INT ? _ ("a whole number from %s to %s") : _ ("a number from %s to %s"),
    min, max);

  return fail_expected (cell, expected, error);
}

static JsonNode *
parse_number (const PbParam *param,
              const PbCsvCell *cell,
              JsonNode *current,
              const PbTableHabits *habits,
              GError **error)
{
  PbCsvNumber readings = read_digits (param, cell->text);
  double number = choose_reading (readings, param, habits);

  if (isnan (number) && !isnan (readings.with_point))
    return fail_ambiguous (cell, readings, error);
  if (pb_json_is_number (current)
      && fabs (number - json_node_get_double (current)) <= fabs (number) * SPREADSHEET_PRECISION)
    return json_node_ref (current);
  if (isnan (number) || number < param->min || number > param->max
      || (param->type == PB_PARAM_INT && number != floor (number)))
    return fail_range (param, cell, error);
  return pb_json_number (number);
}

/* The rest */

static JsonNode *
parse_choice (const PbParam *param, const PbCsvCell *cell, const char *text, GError **error)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new ();
  g_autofree char *list = NULL;
  g_autofree char *expected = NULL;
  int index = pb_choices_find (param->choices, text);

  if (index >= 0)
    return pb_json_string (param->choices[index].value);

  for (const PbChoice *choice = param->choices; choice->value != NULL; choice++)
    {
      if (choice->label != NULL && g_ascii_strcasecmp (_ (choice->label), text) == 0)
        return pb_json_string (choice->value);
      g_ptr_array_add (values, (gpointer) choice->value);
    }

  list = pb_text_join (values, G_MAXUINT);
  expected = g_strdup_printf (_ ("one of %s"), list);
  return fail_expected (cell, expected, error);
}

/* Spreadsheets and editors change line ends, the kind of space, and the spaces around a text. */
static char *
dup_essence (const char *text)
{
  GString *essence = g_string_new (text);

  g_string_replace (essence, "\r\n", "\n", 0);
  g_string_replace (essence, "\u00a0", " ", 0);
  return g_strstrip (g_strdelimit (g_string_free (essence, FALSE), "\r", '\n'));
}

static gboolean
is_as_written (const char *text, JsonNode *current, PbTableStyle style)
{
  g_autofree char *written = pb_table_format_value (current, style);
  g_autofree char *ours = dup_essence (pb_csv_unguard (written));
  g_autofree char *theirs = dup_essence (pb_csv_unguard (text));

  return current != NULL && g_str_equal (ours, theirs);
}

JsonNode *
pb_table_parse_value (const PbParam *param,
                      const PbCsvCell *cell,
                      JsonNode *current,
                      const PbTableHabits *habits,
                      GError **error)
{
  g_autofree char *word = dup_essence (pb_csv_unguard (cell->text));
  gboolean truth;

  if (is_as_written (cell->text, current, PB_TABLE_DECIMAL_POINT)
      || is_as_written (cell->text, current, PB_TABLE_DECIMAL_COMMA))
    return json_node_ref (current);

  switch (param->type)
    {
    case PB_PARAM_INT:
    case PB_PARAM_NUMBER:
      return parse_number (param, cell, current, habits, error);
    case PB_PARAM_BOOL:
      return pb_csv_parse_bool (word, &truth) ? pb_json_bool (truth)
                                              : fail_expected (cell, _ ("TRUE or FALSE"), error);
    case PB_PARAM_ENUM:
      return parse_choice (param, cell, word, error);
    default:
      return pb_json_string (pb_csv_unguard (cell->text));
    }
}

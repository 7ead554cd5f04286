/* CSV as spreadsheets read and save it. */

#pragma once

#include <glib.h>

/* As many as a spreadsheet has. */
#define PB_CSV_MAX_COLUMNS 16384

/* Reading */

typedef struct
{
  char *text; /* without its quotes, or the spaces around them; lines end in LF */
  int line;   /* both from 1 */
  int column;
} PbCsvCell;

typedef struct
{
  const char *next;
  char delimiter;
  int line;
} PbCsvReader;

/* A reader at the start of UTF-8 @text, which must outlive it. */
static inline PbCsvReader
pb_csv_reader (const char *text, char delimiter)
{
  return (PbCsvReader){ text, delimiter, 1 };
}

static inline gboolean
pb_csv_at_end (const PbCsvReader *reader)
{
  return *reader->next == '\0';
}

/* The next row, as one or more PbCsvCell. */
GArray *pb_csv_read_row (PbCsvReader *reader, GError **error);

/* Sets @error to "line L, column C: " and the cause. Returns FALSE. */
gboolean pb_csv_fail (const PbCsvCell *cell, GError **error, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Writing */

/* Appends @text as a cell, in quotes if it needs them with any delimiter. */
void pb_csv_append (GString *csv, const char *text);

/* Text */

/* @text behind an apostrophe, if a spreadsheet would take it for a formula, a number, a date or a
 * truth value. */
char *pb_csv_guard (const char *text);
/* Undoes that. The result points into @text. */
const char *pb_csv_unguard (const char *text);

/* Values */

/* What a cell's digits can stand for. "1,250" is 1.25 with a decimal comma, and 1250 without. */
typedef struct
{
  double with_point; /* NAN if it cannot be read with that decimal mark */
  double with_comma;
} PbCsvNumber;

/* Reads @text, which may have its thousands grouped, and multiplies it by ten to the @exponent. */
PbCsvNumber pb_csv_parse_number (const char *text, int exponent);
/* TRUE, yes, 1 and so on, also as spreadsheets translate them. */
gboolean pb_csv_parse_bool (const char *text, gboolean *value);

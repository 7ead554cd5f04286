/* Text as people save, type and read it. */

#pragma once

#include <glib.h>

/* UTF-8 without a byte-order mark, from UTF-8 or UTF-16. Other encodings are refused. */
char *pb_text_decode (const char *bytes, gsize length, GError **error);

/* Sets @error to "line L, column C: @cause", for the character of @text at @at. */
void
pb_text_set_error (GError **error, int code, const char *text, const char *at, const char *cause);

/* A finite number with a decimal point or comma, in any locale. */
gboolean pb_text_parse_number (const char *text, double *number);

/* The shortest decimal that reads back as @number, in any locale. */
char *pb_text_format_number (double number);

/* The same two for a field that shows and takes the locale's decimal mark. A point is taken too. */
char *pb_text_format_local_number (double number);
gboolean pb_text_parse_local_number (const char *text, double *number);

/* The rows of a board written as text: a row a line or split by "/", without spaces or empty rows.
 */
GPtrArray *pb_text_split_rows (const char *text);

/* "a, b and c". After @max_items it says how many more there are. */
char *pb_text_join (const GPtrArray *items, guint max_items);

/* @text with its control characters spelled out, so that it cannot steer a terminal. */
char *pb_text_printable (const char *text);

/* Appends @text, which it takes, to @strings unless an equal one is there. */
void pb_text_add_once (GPtrArray *strings, char *text);

/* Text and numbers as Unity's YAML spells them. */

#pragma once

#include "pb-json.h"

/* NULL if @opening is no quote, or if its document ends first. */
const char *pb_yaml_find_closing_quote (const char *opening);
/* The text between two quotes, or NULL if one of its escapes stands for no character. */
char *pb_yaml_unquote (const char *opening, const char *closing);

/* The text without quotes from @start up to @end, with its lines joined. */
char *pb_yaml_fold (const char *start, const char *end);
/* A number if @text is written as one, and otherwise a string. */
JsonNode *pb_yaml_convert_plain (const char *text);
/* Whether @text looks like a number, but is none that Unity would write: a name such as 1.10, or
 * two small integers that are packed as hex digits. */
gboolean pb_yaml_is_digit_text (const char *text);

/* Whether @text can stand without quotes, apart from being taken for a number. */
gboolean pb_yaml_is_plain (const char *text, gboolean is_in_brackets);
/* Appends @text so that it is read as that text, in quotes if it needs them or @wants_quotes. */
void pb_yaml_append_text (GString *out,
                          const char *text,
                          gboolean is_in_brackets,
                          gboolean wants_quotes);

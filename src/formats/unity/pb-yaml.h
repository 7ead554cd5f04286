/* The narrow part of YAML that Unity writes.
 *
 * A scene is long and mostly about other things, so it is walked by lines and their indents, and
 * only the values that are asked for are parsed.
 */

#pragma once

#include "pb-json.h"

/* A line that is neither blank nor a comment, with the further lines that its value runs over. */
typedef struct
{
  const char *start; /* after the indent; NULL past the end of the text */
  const char *end;
  int indent; /* -1 past the end of the text */
} PbYamlLine;

/* Where a value is written. */
typedef struct
{
  const char *head; /* its key or its dash; its start if it has neither */
  const char *start;
  const char *end;
  int indent; /* of the keys or dashes of a block; -1 for what is written in line */
} PbYamlPlace;

typedef struct
{
  const char *text;
  PbYamlLine line; /* the next to be read */
  guint n_values;
  GError **error;        /* not NULL; it keeps the first failure */
  gboolean keeps_digits; /* what pb_yaml_is_digit_text() accepts is not made a number */
  GHashTable *places;    /* NULL, or it gets the PbYamlPlace of each JsonNode, to g_free() */
  const char *last_end;  /* of the last child that got a place */
} PbYaml;

PbYamlLine pb_yaml_first_line (const char *text);
PbYamlLine pb_yaml_next_line (PbYamlLine line);

/* Whether @line is the "---" before an object. */
gboolean pb_yaml_starts_document (PbYamlLine line);
/* Whether @line begins with a list's dash. */
gboolean pb_yaml_starts_entry (PbYamlLine line);
/* What follows the dash, as a line of its own. */
PbYamlLine pb_yaml_skip_dash (PbYamlLine line);
/* NULL unless @line is "key: value" or "key:". */
char *pb_yaml_dup_key (PbYamlLine line);
/* Where the value after a key begins, which is the line's end if it has none. */
const char *pb_yaml_find_value (PbYamlLine line);

/* Reads the value of the key at yaml->line, and moves past it. Text without quotes becomes a number
 * if it is written as one. After a failure the result means nothing. */
JsonNode *pb_yaml_read_value (PbYaml *yaml);
/* The key at yaml->line. NULL is a failure: the line has none, or lacks the @indent of the others.
 */
char *pb_yaml_read_key (PbYaml *yaml, int indent);

/* Records "line L, column C: cause", with a PbError @code. */
void pb_yaml_fail (PbYaml *yaml, int code, const char *at, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

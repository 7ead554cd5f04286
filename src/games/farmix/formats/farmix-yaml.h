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
} FarmixYamlLine;

typedef struct
{
  const char *text;
  FarmixYamlLine line; /* the next to be read */
  guint n_values;
  GError **error; /* not NULL; it keeps the first failure */
} FarmixYaml;

FarmixYamlLine farmix_yaml_first_line (const char *text);
FarmixYamlLine farmix_yaml_next_line (FarmixYamlLine line);

/* Whether @line is the "---" before an object. */
gboolean farmix_yaml_starts_document (FarmixYamlLine line);
/* Whether @line begins with a list's dash. */
gboolean farmix_yaml_starts_entry (FarmixYamlLine line);
/* What follows the dash, as a line of its own. */
FarmixYamlLine farmix_yaml_skip_dash (FarmixYamlLine line);
/* NULL unless @line is "key: value" or "key:". */
char *farmix_yaml_dup_key (FarmixYamlLine line);
/* Where the value after a key begins, which is the line's end if it has none. */
const char *farmix_yaml_find_value (FarmixYamlLine line);

/* Reads the value of the key at yaml->line, and moves past it. Text without quotes becomes a number
 * if it is written as one. After a failure the result means nothing. */
JsonNode *farmix_yaml_read_value (FarmixYaml *yaml);
/* The key at yaml->line. NULL is a failure: the line has none, or lacks the @indent of the others.
 */
char *farmix_yaml_read_key (FarmixYaml *yaml, int indent);

/* Records "line L, column C: cause", with a PbError @code. */
void farmix_yaml_fail (FarmixYaml *yaml, int code, const char *at, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* JSON trees.
 *
 * A node is never changed once a level holds it, so trees share subtrees, also between threads.
 * Share with json_node_ref(): json_node_copy() touches reference counts that are not atomic.
 */

#pragma once

#include "pb-geometry.h"

#include <json-glib/json-glib.h>

/* Building. Functions that are given a @value take it. */

JsonNode *pb_json_null (void);
JsonNode *pb_json_bool (gboolean value);
JsonNode *pb_json_int (gint64 value);
/* An integer node if @value is whole. */
JsonNode *pb_json_number (double value);
/* A null node if @value is NULL. */
JsonNode *pb_json_string (const char *value);
JsonNode *pb_json_array (void);
JsonNode *pb_json_object (void);
/* [col, row] */
JsonNode *pb_json_cell (PbCell cell);
JsonNode *pb_json_cells (const GArray *cells);

/* Both return @value, which the container now owns. */
JsonNode *pb_json_add (JsonNode *array, JsonNode *value);
JsonNode *pb_json_set (JsonNode *object, const char *key, JsonNode *value);

/* Shares the members of @from that @object lacks, except those named in @except (may be NULL). */
void pb_json_merge (JsonNode *object, JsonNode *from, const char *const *except);

/* Looking. These accept NULL and nodes of any type. */

gboolean pb_json_is_number (JsonNode *node);
/* NULL unless @node is a string. */
const char *pb_json_text (JsonNode *node);
/* 0 unless @node is an array. */
guint pb_json_length (JsonNode *node);
JsonNode *pb_json_at (JsonNode *array, guint index);
JsonNode *pb_json_get (JsonNode *object, const char *key);
/* Follows a dotted key such as "goals.0.count". */
JsonNode *pb_json_lookup (JsonNode *node, const char *key);
/* Compares by value: 1 equals 1.0, and the order of members does not count. */
gboolean pb_json_equal (JsonNode *a, JsonNode *b);

/* The members of an object in order: while (pb_json_next (&members, &key, &value)). */
typedef JsonObjectIter PbJsonMembers;
PbJsonMembers pb_json_members (JsonNode *object);
gboolean pb_json_next (PbJsonMembers *members, const char **key, JsonNode **value);

/* A tree like @node with @value at the dotted @key, or with nothing there if @value is NULL.
 * Missing objects are made on the way, and an index past an array's end appends. */
JsonNode *pb_json_with (JsonNode *node, const char *key, JsonNode *value);

/* Text. */

/* Parses UTF-8 @text within the limits of pb-limits.h. Errors give line and column. Trailing
 * commas and comments are accepted. */
JsonNode *pb_json_parse (const char *text, GError **error);
/* Whether pb_json_parse() would accept @text, at a fraction of its cost. */
gboolean pb_json_validate (const char *text, GError **error);
/* The values in @text, towards PB_MAX_JSON_VALUES; 0 if pb_json_parse() would refuse it. */
gsize pb_json_count_values (const char *text);
/* Whether it would find comments, at the same cost. */
gboolean pb_json_has_comments (const char *text);

/* The canonical text, made for version control: a board row, path or action on each line. */
char *pb_json_write (JsonNode *node);
/* The same on one line, with no newline at the end. */
char *pb_json_write_line (JsonNode *node);

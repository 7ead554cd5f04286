/* Typed reading of a JSON tree, with errors that name their place.
 *
 * A reader is a value on the stack: a node, and the way to it. The first failure is kept in the
 * root's error and later ones are dropped, so code reads on and looks at pb_reader_failed() once.
 * A null counts as a missing value.
 */

#pragma once

#include "pb-json.h"

typedef struct _PbReader PbReader;

struct _PbReader
{
  JsonNode *node; /* NULL if the value is missing */
  const PbReader *parent;
  const char *key; /* NULL for an array's element */
  guint index;
  GError **error;
  GPtrArray *asked; /* optional: gets each key that is looked for in this object, found or not */
};

/* @error must not be NULL. */
PbReader pb_reader_root (JsonNode *node, GError **error);
/* The result must not outlive the reader that it was made from. */
PbReader pb_reader_member (const PbReader *object, const char *key);
PbReader pb_reader_element (const PbReader *array, guint index);

/* Records "/json/pointer: cause". */
void pb_reader_fail (const PbReader *reader, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Records that the value should have been @expected, and what it is instead. */
void pb_reader_fail_expected (const PbReader *reader, const char *expected);
gboolean pb_reader_failed (const PbReader *reader);
/* The message of a reader's @error without its pointer. */
const char *pb_reader_get_cause (const GError *error);

/* These read the member @key of @reader, or with a NULL @key its own value. A value that is
 * missing or of another type is a failure, and gives zero, the lower bound or an empty string.
 * Numbers may be written as strings, and whole ones as 3.0. */
gboolean pb_reader_bool (const PbReader *reader, const char *key);
gint64 pb_reader_int64 (const PbReader *reader, const char *key);
int pb_reader_int (const PbReader *reader, const char *key, int min, int max);
double pb_reader_number (const PbReader *reader, const char *key);
const char *pb_reader_string (const PbReader *reader, const char *key);

gboolean pb_reader_has (const PbReader *reader, const char *key);
/* Whether the value is an object. If not, that is a failure. */
gboolean pb_reader_object (const PbReader *reader);
/* The length of an array. A missing one is empty; after any failure all are. */
guint pb_reader_length (const PbReader *reader);
/* [col, row], each at most @limit away from 0. */
PbCell pb_reader_cell (const PbReader *reader, int limit);

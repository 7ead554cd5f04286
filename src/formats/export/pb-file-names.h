/* What the files of an exported folder are called.
 *
 * A pattern is text with "{id}", "{name}", "{number}" for the level's place from 1, or "{number:3}"
 * for that padded with zeros. A *stem* is a file's name without its extension.
 */

#pragma once

#include "pb-format.h"

#define PB_DEFAULT_FILE_NAMES "{id}"
#define PB_PATTERN_FIELDS "{id}, {name}, {number}, {number:3}"

/* NULL if @pattern has anything else in braces. */
char *pb_pattern_fill (const char *pattern, const char *id, const char *name, guint number);

/* Whether @stem stays in its folder, is not hidden, and is a name on every system. */
gboolean pb_file_names_is_portable (const char *stem);
/* The stem that @pattern gives the level at @index. Fails unless that is portable. */
char *pb_file_names_expand (const char *pattern, const PbPack *pack, guint index, GError **error);
/* The stems of all levels, or NULL for one that is to be named by PB_DEFAULT_FILE_NAMES. A level
 * that @format has read keeps its file's, and a new one among such continues their numbers. */
GPtrArray *pb_file_names_recall (const PbPack *pack, const PbFormat *format);
/* An int for each level: 0 if it has a file of its own. A new level or a copy gets the first number
 * after that of the level before it that no level has in its id. */
GArray *pb_file_names_number_new (const PbPack *pack, const PbFormat *format);
/* Fails if some system would make one file of two of @stems. */
gboolean pb_file_names_check_distinct (const GPtrArray *stems, GError **error);

/* Whether the numbers in @stems give another order than the one they are in. If so, the stem at
 * *@early would be loaded before the one at *@late, though it stands after it. */
gboolean pb_file_names_find_disorder (const GPtrArray *stems, guint *early, guint *late);
/* A pattern that numbers the files by position, and keeps the look of @stems if it can. */
char *pb_file_names_suggest (const GPtrArray *stems);

/* The parameter table: a pack as a spreadsheet sees it, with a row for each level.
 *
 * Its columns are id, name, tags, notes, targetMin and targetMax, those of other targets, then
 * the dotted key of each value that the inspector shows.
 */

#pragma once

#include "pb-pack.h"

typedef enum
{
  PB_TABLE_DECIMAL_POINT, /* with commas between the cells */
  PB_TABLE_DECIMAL_COMMA, /* with semicolons */
} PbTableStyle;

/* CSV, behind the byte-order mark that Excel needs to read UTF-8. */
char *pb_table_write (const PbPack *pack, PbTableStyle style);

typedef struct
{
  char *id;
  char *column;
  JsonNode *before; /* the values in force; NULL for none */
  JsonNode *after;
} PbTableChange;

/* What a table does to a pack. */
typedef struct
{
  PbPack *pack;       /* shares every level that did not change */
  GArray *changes;    /* PbTableChange, in the order of the table's rows */
  guint n_levels;     /* that changed */
  GPtrArray *remarks; /* translated: what was left out */
} PbTableUpdate;

/* Reads the CSV in UTF-8 @text into the levels of @pack that have its rows' ids. Any cell that
 * cannot be read fails the whole, with its line and column. */
PbTableUpdate *pb_table_read (const PbPack *pack, const char *text, GError **error);
PbTableUpdate *pb_table_read_file (const PbPack *pack, const char *path, GError **error);
void pb_table_update_free (PbTableUpdate *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTableUpdate, pb_table_update_free)

/* "Changed 3 values in 2 levels: moves and name", translated. */
char *pb_table_update_describe (const PbTableUpdate *update);

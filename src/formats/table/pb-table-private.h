#pragma once

#include "pb-csv.h"
#include "pb-level-targets.h"
#include "pb-table.h"

/* pb-table.c */

/* The columns that are not the game's. */
extern const PbParam pb_table_fields[];

/* Whether the table leaves @param out. */
gboolean pb_table_omits (const PbParam *param);
/* NULL if @column is not one of pb_table_fields, a target's or in the schema of @game. */
const PbParam *pb_table_find_param (const PbGame *game, const char *column);
/* @name under the dotted @key, which may be "". */
char *pb_table_join_key (const char *key, const char *name);
char *pb_table_join_index (const char *key, guint index);

/* A level's row: an object from column to the value in force, without the empty cells. */
JsonNode *pb_table_dup_row (const PbLevel *level);

/* pb-table-targets.c */

/* What the lowest and the highest end of a target are. */
extern const PbParam pb_table_target_ends[];

char *pb_table_dup_target_column (const PbMetric *metric, int end);
/* Appends those of the pack's measure, and of each in which a level has a target. */
void pb_table_list_target_columns (const PbPack *pack, GPtrArray *columns);
void pb_table_set_target_cells (const PbLevel *level, JsonNode *row);
/* @level with the target that two cells give. Either may be NULL. */
PbLevel *pb_table_apply_target (const PbLevel *level,
                                const PbMetric *metric,
                                JsonNode *low,
                                JsonNode *high,
                                GError **error);

/* pb-table-value.c */

/* What is known of how a table writes its numbers. */
typedef struct
{
  char delimiter;
  gboolean has_decimal_point;
  gboolean has_decimal_comma;
} PbTableHabits;

/* The text of the cell for @value, which may be NULL. */
char *pb_table_format_value (JsonNode *value, PbTableStyle style);
void pb_table_habits_learn (PbTableHabits *habits, const PbParam *param, const char *text);
/* What @cell, which is not empty, says. That is @current (may be NULL) itself if the cell is only
 * that value as a spreadsheet gives it back. */
JsonNode *pb_table_parse_value (const PbParam *param,
                                const PbCsvCell *cell,
                                JsonNode *current,
                                const PbTableHabits *habits,
                                GError **error);

/* pb-table-header.c */

typedef struct
{
  GPtrArray *columns;  /* the column of each cell; NULL for one to leave out */
  GHashTable *places;  /* column → its index + 1 */
  GHashTable *lengths; /* the key of a list → how many of its elements the columns reach */
  GArray *cells;
} PbTableHeader;

/* Finds the delimiter and the header, and leaves @reader on the row after that. Appends to @remarks
 * the headings that it does not know. */
PbTableHeader *pb_table_header_read (const PbGame *game,
                                     const char *text,
                                     PbCsvReader *reader,
                                     GPtrArray *remarks,
                                     GError **error);
void pb_table_header_free (PbTableHeader *header);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTableHeader, pb_table_header_free)

/* The cell of @row in @column; NULL if the table or the row has none. */
const PbCsvCell *
pb_table_header_get_cell (const PbTableHeader *header, const GArray *row, const char *column);

/* pb-table-merge.c */

/* @level with the cells of @row. @current is its pb_table_dup_row(). */
PbLevel *pb_table_merge_row (PbLevel *level,
                             JsonNode *current,
                             const PbTableHeader *header,
                             const GArray *row,
                             const PbTableHabits *habits,
                             GError **error);

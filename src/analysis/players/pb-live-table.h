/* A live game's CSV table of attempts: a row for each, or totals. */

#pragma once

#include "pb-pack.h"
#include "pb-tester.h"

typedef enum
{
  PB_COLUMN_LEVEL,    /* its id, or else its number from 1, or else its name */
  PB_COLUMN_PLAYER,   /* optional */
  PB_COLUMN_WON,      /* true or false, Start, Fail or Complete; or with attempts, a count */
  PB_COLUMN_ATTEMPTS, /* optional: each row is then a total */
  PB_N_COLUMNS,
} PbColumn;

/* Which of a table's columns holds what: indices from 0, or -1 for none. */
typedef struct
{
  int index[PB_N_COLUMNS];
} PbColumns;

/* What a column picker shows. */
typedef struct
{
  GStrv names;     /* the first row, after any title */
  GPtrArray *rows; /* the next few, each a GStrv as long as @names */
  PbColumns guess; /* even the level and the outcome may be -1 */

  /*< private >*/
  char delimiter;
  gsize body_offset; /* where the rows after the names begin */
  int body_line;
} PbTablePreview;

/* @text is UTF-8. It reads only the top, so it is quick. */
PbTablePreview *pb_table_preview_new (const char *text, GError **error);
void pb_table_preview_free (PbTablePreview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTablePreview, pb_table_preview_free)

/* Reads "level=A,player=B,won=C,attempts=D", with the names of the table's columns. */
gboolean pb_table_preview_parse_columns (const PbTablePreview *preview,
                                         const char *text,
                                         PbColumns *columns,
                                         GError **error);
/* The reverse of that. */
char *pb_table_preview_format_columns (const PbTablePreview *preview, const PbColumns *columns);
/* Whether the level and the outcome are chosen, and no column twice. */
gboolean pb_columns_check (const PbColumns *columns, GError **error);

/* One player's attempts at one level. */
typedef struct
{
  guint64 player; /* a digest of the id, which is not kept; 0 for all the rows that name none */
  gint64 attempts;
  gint64 wins;
  gint64 gave_up;   /* started, and never ended */
  gint64 first_win; /* the number of that attempt; 0 if there is none, and -1 if it is not known */
} PbPlayerTotal;

/* A table is taken to speak of the versions that the pack had when it was read. */
typedef struct
{
  char *level_id;
  PbPlayedVersion *version;
  GArray *totals; /* PbPlayerTotal */
} PbTableLevel;

/* Immutable. It belongs to a PbResults, and lives as long. */
typedef struct
{
  char *id;   /* equal for tables with the same cells */
  char *name; /* of its file */
  PbColumns columns;
  gint64 attempts;
  GPtrArray *levels; /* PbTableLevel */
} PbLiveTable;

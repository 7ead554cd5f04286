/* The top of a live game's table: its names, and which column is which. */

#include "pb-csv.h"
#include "pb-error.h"
#include "pb-results-private.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define N_TOP_ROWS 12
#define N_PREVIEW_ROWS 8
#define MAX_LISTED_NAMES 20

const char *const pb_column_keys[PB_N_COLUMNS + 1] = {
  [PB_COLUMN_LEVEL] = "level",
  [PB_COLUMN_PLAYER] = "player",
  [PB_COLUMN_WON] = "won",
  [PB_COLUMN_ATTEMPTS] = "attempts",
};

/* In lower case and without separators, the likeliest first. GameAnalytics has up to three parts of
 * a progression, such as world, stage and level. */
static const char *const *const usual_names[PB_N_COLUMNS] = {
  [PB_COLUMN_LEVEL] =
    (const char *const[]){ "levelid", "level", "levelnumber", "levelnum", "levelno", "levelname",
                           "lvl", "stageid", "stage", "progression3", "progression03",
                           "progression2", "progression02", "progression1", "progression01", NULL },
  [PB_COLUMN_PLAYER] = (const char *const[]){ "playerid", "userpseudoid", "userid", "player",
                                              "user", "uid", "testerid", "tester", "playername",
                                              "username", "accountid", "deviceid", "installid",
                                              "distinctid", NULL },
  [PB_COLUMN_WON] = (const char *const[]){ "won", "wins", "win", "numsuccess", "numwins", "success",
                                           "successes", "iswin", "progressionstatus", "passed",
                                           "passes", "completed", "completes", "completions",
                                           "result", "outcome", "status", NULL },
  [PB_COLUMN_ATTEMPTS] = (const char *const[]){ "attempts", "numattempts", "nattempts",
                                                "totalattempts", "attemptcount", "tries", "plays",
                                                "starts", NULL },
};

static gboolean
is_named (const char *name, const char *usual)
{
  for (; *name != '\0'; name++)
    if (strchr (" _-.", *name) == NULL && g_ascii_tolower (*name) != *usual++)
      return FALSE;
  return *usual == '\0';
}

static gboolean
is_empty (const GPtrArray *rows, int column)
{
  for (guint i = 0; i < rows->len; i++)
    if (*((GStrv) rows->pdata[i])[column] != '\0')
      return FALSE;
  return rows->len > 0;
}

/* A column with nothing in its first rows is taken only for want of another. */
static int
guess_column (const PbTablePreview *preview, PbColumn column)
{
  int empty = -1;

  for (const char *const *usual = usual_names[column]; *usual != NULL; usual++)
    for (int i = 0; preview->names[i] != NULL; i++)
      if (is_named (preview->names[i], *usual))
        {
          if (!is_empty (preview->rows, i))
            return i;
          empty = empty < 0 ? i : empty;
        }
  return empty;
}

static guint
count_filled (const GArray *row)
{
  guint count = 0;

  for (guint i = 0; i < row->len; i++)
    count += *g_array_index (row, PbCsvCell, i).text != '\0';
  return count;
}

static GStrv
dup_texts (const GArray *row, guint length)
{
  GStrv texts = g_new0 (char *, length + 1);

  for (guint i = 0; i < length; i++)
    texts[i] = g_strdup (i < row->len ? g_array_index (row, PbCsvCell, i).text : "");
  return texts;
}

/* The next row that has anything in it. NULL at the end, or if it cannot be read. */
static GArray *
read_filled_row (PbCsvReader *reader)
{
  while (!pb_csv_at_end (reader))
    {
      g_autoptr (GArray) row = pb_csv_read_row (reader, NULL);

      if (row == NULL || count_filled (row) > 0)
        return g_steal_pointer (&row);
    }
  return NULL;
}

/* The preview if @header has the names, and @reader is after it. @rating gets how likely that is:
 * most if the level and the outcome have usual names, and then if no later row is much fuller. */
static PbTablePreview *
try_header (const char *text, const GArray *header, PbCsvReader reader, int *rating)
{
  PbTablePreview *preview = g_new0 (PbTablePreview, 1);
  guint most_filled = 0;

  preview->names = dup_texts (header, header->len);
  preview->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  preview->delimiter = reader.delimiter;
  preview->body_offset = reader.next - text;
  preview->body_line = reader.line;
  while (preview->rows->len < N_PREVIEW_ROWS)
    {
      g_autoptr (GArray) row = read_filled_row (&reader);

      if (row == NULL)
        break;
      most_filled = MAX (most_filled, count_filled (row));
      g_ptr_array_add (preview->rows, dup_texts (row, header->len));
    }

  for (PbColumn column = 0; column < PB_N_COLUMNS; column++)
    preview->guess.index[column] = guess_column (preview, column);
  *rating = 2 * pb_columns_check (&preview->guess, NULL)
            + (3 * count_filled (header) > 2 * most_filled);
  return preview;
}

PbTablePreview *
pb_table_preview_new (const char *text, GError **error)
{
  g_autoptr (PbTablePreview) best = NULL;
  int best_rating = 0;

  for (const char *delimiter = ",;\t|"; *delimiter != '\0'; delimiter++)
    {
      PbCsvReader reader = pb_csv_reader (text, *delimiter);

      for (int i = 0; i < N_TOP_ROWS; i++)
        {
          g_autoptr (GArray) row = read_filled_row (&reader);
          g_autoptr (PbTablePreview) preview = NULL;
          int rating;

          if (row == NULL)
            break;
          if (count_filled (row) < 2)
            continue;

          preview = try_header (text, row, reader, &rating);
          if (best == NULL || rating > best_rating
              || (rating == best_rating && *delimiter != best->delimiter
                  && row->len > g_strv_length (best->names)))
            {
              g_clear_pointer (&best, pb_table_preview_free);
              best = g_steal_pointer (&preview);
              best_rating = rating;
            }
        }
    }

  if (best == NULL)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT,
                         _ ("these are neither a tester’s results nor a CSV table"));
  return g_steal_pointer (&best);
}

void
pb_table_preview_free (PbTablePreview *preview)
{
  g_strfreev (preview->names);
  g_ptr_array_unref (preview->rows);
  g_free (preview);
}

gboolean
pb_columns_check (const PbColumns *columns, GError **error)
{
  if (columns->index[PB_COLUMN_LEVEL] < 0 || columns->index[PB_COLUMN_WON] < 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("one column must tell the level, and one whether it was won"));
      return FALSE;
    }

  for (int i = 0; i < PB_N_COLUMNS; i++)
    for (int j = 0; j < i; j++)
      if (columns->index[i] >= 0 && columns->index[i] == columns->index[j])
        {
          g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                               _ ("one column is chosen for two things"));
          return FALSE;
        }
  return TRUE;
}

/* Case counts only between names that differ in nothing else. */
static int
find_name (const char *const *names, const char *name)
{
  int found = -1;

  for (int i = 0; names[i] != NULL; i++)
    {
      if (g_str_equal (names[i], name))
        return i;
      if (found < 0 && g_ascii_strcasecmp (names[i], name) == 0)
        found = i;
    }
  return found;
}

static gboolean
fail_no_column (const PbTablePreview *preview, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  for (GStrv known = preview->names; *known != NULL; known++)
    g_ptr_array_add (names, g_strdup_printf ("“%s”", *known));
  list = pb_text_join (names, MAX_LISTED_NAMES);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
               _ ("the table has no column “%s”; its columns are %s"), name, list);
  return FALSE;
}

gboolean
pb_table_preview_parse_columns (const PbTablePreview *preview,
                                const char *text,
                                PbColumns *columns,
                                GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  *columns = (PbColumns){ { -1, -1, -1, -1 } };
  for (GStrv part = parts; *part != NULL; part++)
    {
      g_auto (GStrv) pair = g_strsplit (*part, "=", 2);
      int column = g_strv_length (pair) == 2 ? find_name (pb_column_keys, g_strstrip (pair[0]))
                                             : -1;

      if (column < 0)
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("“%s” is not KEY=COLUMN; the keys are level, player, won and attempts"),
                       *part);
          return FALSE;
        }

      columns->index[column] = find_name ((const char *const *) preview->names,
                                          g_strstrip (pair[1]));
      if (columns->index[column] < 0)
        return fail_no_column (preview, pair[1], error);
    }
  return pb_columns_check (columns, error);
}

char *
pb_table_preview_format_columns (const PbTablePreview *preview, const PbColumns *columns)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < PB_N_COLUMNS; i++)
    if (columns->index[i] >= 0)
      g_string_append_printf (text, "%s%s=%s", text->len > 0 ? "," : "", pb_column_keys[i],
                              preview->names[columns->index[i]]);
  return g_string_free (text, FALSE);
}
